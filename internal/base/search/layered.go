package search

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// A Layered space is one whose paths all pass through the same series of layers, such
// as "no task started, one started, two started", and in which a state can dominate
// another of its layer.
type Layered interface {
	Space
	// Layer returns a state's layer. That of a successor is the same or one more.
	Layer(state []uint64) int
	// KeyWords returns how many leading words two states must share for one of them to dominate
	// the other. They are its key.
	KeyWords() int
	// Dominates reports, of two states with one key, whether for every path from b to a win there is one
	// from a that costs no more in all and has no more steps. It holds between equal
	// states.
	Dominates(a, b []uint64) bool
	// Appraise returns the Estimate of a state, and a rank: among the states of
	// one layer, the lowest is the most promising.
	Appraise(state []uint64) (estimate, rank int)
	// Narrow says that from now on only paths cheaper than below are sought, so
	// that the space may leave out the successors that lie on none.
	Narrow(below int)
}

// LayeredBeam is a beam search whose layers are the layers of the space. In each it
// drops the dominated states and expands at most width of the others, by rank. It
// seeks paths cheaper than below, or any if that is 0, and returns the cheapest it
// meets.
//
// The Bound is the lowest cost plus estimate of any state that the width cut off, so a
// search that cuts nothing is a proof. It holds two layers in memory, and 16 bytes for
// each state that it has expanded.
func LayeredBeam(b *budget.Budget, space Layered, width, below int) Result {
	account := b.Open()
	defer account.Close()
	start := space.Start()
	s := layeredBeam{budget: b, space: space, below: cmp.Or(below, Never), expanded: NewColumn[backPointer](account, 1)}
	s.result = Result{Cost: Never, Bound: Never}
	s.this, s.next = newParetoFront(b, space, len(start)), newParetoFront(b, space, len(start))
	defer func() { s.this.close(); s.next.close() }()
	space.Narrow(s.below)

	s.layer = space.Layer(start)
	err := s.reach(start, 0, noParent)
	for err == nil && s.this.len() > 0 {
		err = s.expandLayer(width)
		s.result.Bound = min(s.result.Bound, s.this.lowestBound())
		s.this.close()
		s.this, s.next = s.next, newParetoFront(b, space, len(start))
		s.layer++
	}
	if s.result.Bound = min(s.result.Bound, s.this.lowestBound(), s.below); err != nil {
		s.result.Err = err
		if s.expanded.Len() == 0 {
			s.result.Bound = 0
		}
	}
	return s.result
}

type layeredBeam struct {
	budget     *budget.Budget
	space      Layered
	below      int
	layer      int
	this, next *paretoFront
	expanded   Column[backPointer]
	successors Successors
	result     Result
}

// A backPointer is all that is kept of an expanded state: its parent, and a hash that
// tells it from the other successors of that parent.
type backPointer struct {
	hash   uint64
	parent int
}

const noParent = -1

func (s *layeredBeam) expandLayer(width int) error {
	for expanded := 0; expanded < width || s.isStuck() && expanded < patience*width; {
		if s.this.open.lowest() == Never {
			break
		}
		id := int(s.this.open.pop())
		if m := *s.this.members.At(id); m.bound < s.below {
			if err := s.expand(s.this.states.Row(id), m); err != nil {
				return err
			}
			expanded++
		}
		s.this.members.At(id).bound = Never
	}
	return nil
}

// patience is how many times the width a layer may expand while the search is stuck.
const patience = 64

// isStuck reports whether the search would end with no win if it left the layer.
func (s *layeredBeam) isStuck() bool { return s.next.len() == 0 && s.below == Never }

func (s *layeredBeam) expand(state []uint64, m member) error {
	s.budget.Count(1)
	row, err := s.expanded.Append()
	if err != nil {
		return err
	}
	row[0] = backPointer{hash(state), m.parent}
	s.successors.Reset()
	s.space.Expand(state, &s.successors)
	for i := range s.successors.Len() {
		if err := s.budget.Err(); err != nil {
			return err
		}
		child, step := s.successors.At(i)
		if err := s.reach(child, m.cost+step, s.expanded.Len()-1); err != nil {
			return err
		}
	}
	return nil
}

func (s *layeredBeam) reach(state []uint64, cost, parent int) error {
	switch {
	case cost >= s.below:
		return nil
	case s.space.Won(state):
		s.result.Path, s.result.Cost = append(s.retrace(parent), slices.Clone(state)), cost
		s.below = cost
		s.space.Narrow(cost)
		return nil
	case s.space.Layer(state) == s.layer:
		return s.this.offer(state, cost, parent, s.below)
	}
	return s.next.offer(state, cost, parent, s.below)
}

// retrace rebuilds the path to an expanded state. The states are no longer in memory,
// so it expands again from the start and follows the hashes.
func (s *layeredBeam) retrace(last int) (path [][]uint64) {
	var hashes []uint64
	for i := last; i != noParent; i = s.expanded.At(i).parent {
		hashes = append(hashes, s.expanded.At(i).hash)
	}
	var next Successors
	next.Add(s.space.Start(), 0)
	for _, want := range slices.Backward(hashes) {
		for i := range next.Len() {
			if state, _ := next.At(i); hash(state) == want {
				path = append(path, slices.Clone(state))
				break
			}
		}
		next.Reset()
		s.space.Expand(path[len(path)-1], &next)
	}
	return path
}
