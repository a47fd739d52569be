package search

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// A tree holds the states seen so far, each with the cheapest known way to it.
type tree struct {
	pool  *Pool
	nodes Column[node]
}

type node struct {
	cost     int
	parent   ID     // the start is its own parent
	estimate uint32 // or noWin
}

// noWin is how a node stores the estimate Never.
const noWin = math.MaxUint32

func newTree(account *budget.Account, words int) tree {
	return tree{NewPool(account, words), NewColumn[node](account, 1)}
}

func (t *tree) node(id ID) *node { return t.nodes.At(int(id)) }

// priority returns the least cost of a win through the node, or Never.
func (n *node) priority() int {
	if n.estimate == noWin {
		return Never
	}
	return n.cost + int(n.estimate)
}

// reachAll records the steps from a parent, reached at cost, to its successors. It
// calls found for each successor that is new or has become cheaper, if its priority is
// less than below.
func (t *tree) reachAll(space Space, parent ID, cost int, next *Successors, below int, found func(priority int, id ID) error) error {
	defer next.Reset()
	for i, step := range next.steps {
		if cost+step.cost+max(0, step.estimate) >= below {
			continue
		}
		state, _ := next.At(i)
		id, n, err := t.reach(space, state, parent, cost+step.cost, step.estimate)
		if n != nil && n.priority() < below {
			err = found(n.priority(), id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// reach records a way to a state. It returns the state's node if no way as
// cheap was known, and otherwise nil.
func (t *tree) reach(space Space, state []uint64, parent ID, cost, estimate int) (ID, *node, error) {
	id, added, err := t.pool.Add(state)
	if err != nil {
		return 0, nil, err
	}
	if !added {
		n := t.node(id)
		if cost >= n.cost {
			return id, nil, nil
		}
		n.cost, n.parent = cost, parent
		return id, n, nil
	}
	row, err := t.nodes.Append()
	if err != nil {
		return 0, nil, err
	}
	row[0] = node{cost, parent, noWin}
	if estimate == notEstimated {
		estimate = space.Estimate(state)
	}
	if estimate < Never {
		row[0].estimate = uint32(min(estimate, noWin-1))
	}
	return id, &row[0], nil
}

func (t *tree) path(id ID) [][]uint64 {
	path := [][]uint64{slices.Clone(t.pool.State(id))}
	for id != 0 {
		id = t.node(id).parent
		path = append(path, slices.Clone(t.pool.State(id)))
	}
	slices.Reverse(path)
	return path
}
