package search

import (
	"maps"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// A Sweep looks for a path that is cheaper than a given cost. It takes states in the order
// of their cost so far, as Dijkstra's search does, and uses the estimate only to drop them.
//
// If there is no such path, it expands the very states that A* would. But those that wait
// at any moment are all about as far along, so they resemble each other, and the caller
// may stop the sweep to fit the estimate to them.
type Sweep struct {
	budget  *budget.Budget
	space   Space
	tree    tree
	open    queue
	below   int
	dropped bool // by Thin, some state that might have led to such a path
}

// NewSweep begins a sweep for a path that costs less than below.
func NewSweep(b *budget.Budget, account *budget.Account, space Space, below int) (*Sweep, error) {
	start := space.Start()
	s := &Sweep{budget: b, space: space, tree: newTree(account, len(start)), below: below}
	s.open = queue{account: account, buckets: map[int]*bucket{}}
	var first Successors
	first.Add(start, 0)
	return s, s.tree.reachAll(space, 0, 0, &first, below, s.push)
}

func (s *Sweep) push(_ int, id ID) error { return s.open.push(s.tree.node(id).cost, id) }

// Narrow lowers the cost that the sweep seeks to beat, until at most so many states wait.
// The sweep goes on to prove that lower bound. It returns how many waited, up to the width.
func (s *Sweep) Narrow(width int) int {
	waiting := s.Waiting()
	if len(waiting) <= width {
		return len(waiting)
	}
	priorities := make([]int, len(waiting))
	for i, id := range waiting {
		priorities[i] = s.tree.node(id).priority()
	}
	slices.Sort(priorities)
	s.below = priorities[width]
	return width
}

// Thin drops all but so many of the waiting states, those with the most promise. The sweep
// then proves nothing, but is a beam search that may still find a cheaper path.
func (s *Sweep) Thin(width int) {
	waiting := s.Waiting()
	slices.Reverse(waiting) // of equals, keep those that are further on
	slices.SortStableFunc(waiting, func(a, b ID) int { return s.tree.node(a).priority() - s.tree.node(b).priority() })
	for _, id := range waiting[min(width, len(waiting)):] {
		s.tree.node(id).estimate, s.dropped = noWin, true
	}
}

// waits reports whether a state that was queued at some cost is still to be expanded.
func (s *Sweep) waits(id ID, cost int) bool {
	n := s.tree.node(id)
	return n.cost == cost && n.priority() < s.below
}

// Run expands about so many states, with a core for each copy of the space. It reports
// whether the sweep is over: the Result then has a cheapest path, or the bound that was sought.
func (s *Sweep) Run(work int, copies []Space) (result Result, over bool) {
	result.Cost = Never
	var cost int
	for batch := newBatch(s.space, copies); work > 0; work -= len(batch.jobs) {
		if cost = s.open.lowest(); cost == Never {
			return Result{Cost: Never, Bound: s.proved(s.below)}, true
		}
		for batch.reset(); !batch.isFull() && s.open.lowest() == cost; {
			id := s.open.pop()
			if state := s.tree.pool.State(id); !s.waits(id, cost) {
				continue
			} else if s.space.Won(state) {
				return Result{Path: s.tree.path(id), Cost: cost, Bound: s.proved(cost)}, true
			} else {
				batch.add(id, state, cost, s.below)
			}
		}
		batch.expand()
		s.budget.Count(len(batch.jobs))
		for i := range batch.jobs {
			if job := &batch.jobs[i]; result.Err == nil {
				result.Err = s.tree.reachAll(s.space, job.id, job.cost, &job.next, s.below, s.push)
			}
		}
		if result.Err == nil {
			result.Err = s.budget.Err()
		}
		if result.Err != nil {
			return result, true
		}
	}
	return result, false
}

func (s *Sweep) proved(bound int) int {
	if s.dropped {
		return 0
	}
	return bound
}

// Waiting returns the states that are still to be expanded, the cheapest first.
func (s *Sweep) Waiting() (waiting []ID) {
	for _, cost := range slices.Sorted(maps.Keys(s.open.buckets)) {
		b := s.open.buckets[cost]
		b.ids = slices.DeleteFunc(b.ids, func(id ID) bool { return !s.waits(id, cost) })
		waiting = append(waiting, b.ids...)
	}
	return waiting
}

// State returns a state, and its slack: an estimate that high would drop it.
func (s *Sweep) State(id ID) (state []uint64, slack int) {
	return s.tree.pool.State(id), s.below - s.tree.node(id).cost
}

// Raise gives a state another estimate, if that is higher. It may be called on several cores.
func (s *Sweep) Raise(id ID, estimate int) {
	n := s.tree.node(id)
	n.estimate = max(n.estimate, uint32(min(estimate, noWin)))
}

// Below returns the cost that the sweep seeks to beat.
func (s *Sweep) Below() int { return s.below }
