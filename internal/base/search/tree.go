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
	cost   int
	parent ID     // the start is its own parent
	rest   uint32 // its estimate, or hopeless
}

const hopeless = math.MaxUint32

func newTree(account *budget.Account, words int) tree {
	return tree{NewPool(account, words), NewColumn[node](account, 1)}
}

func (t *tree) node(id ID) *node { return t.nodes.At(int(id)) }

// priority returns the least cost of a win through the node, or Never.
func (n *node) priority() int {
	if n.rest == hopeless {
		return Never
	}
	return n.cost + int(n.rest)
}

// reachAll records the ways from a parent to its successors. It passes to found
// each state to which no way as cheap was known, if its priority is below the bound.
func (t *tree) reachAll(space Space, parent ID, cost int, next *Successors, below int, found func(priority int, id ID) error) error {
	defer next.Reset()
	for i, step := range next.steps {
		if cost+step.cost+max(0, step.rest) >= below {
			continue
		}
		state, _ := next.At(i)
		id, n, err := t.reach(space, state, parent, cost+step.cost, step.rest)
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
func (t *tree) reach(space Space, state []uint64, parent ID, cost, rest int) (ID, *node, error) {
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
	row[0] = node{cost, parent, hopeless}
	if rest == unestimated {
		rest = space.Estimate(state)
	}
	if rest < Never {
		row[0].rest = uint32(min(rest, hopeless-1))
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
