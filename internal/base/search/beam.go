package search

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
)

// Beam is beam search: it looks for a cheap path quickly. It goes forward one step at
// a time, and after each keeps only the width states whose cost plus estimate is
// lowest. Its Bound is the lowest such sum among the states that it cut, so a beam
// that cuts nothing is a proof. It uses Below and Work of the options.
func Beam(b *budget.Budget, space Space, width int, options Options) Result {
	account := b.Open()
	defer account.Close()
	start := space.Start()
	s := beam{tree: newTree(account, len(start)), space: space, below: cmp.Or(options.Below, Never), result: Result{Cost: Never}}
	cut := Never

	var next Successors
	next.Add(start, 0)
	if s.result.Err = s.reachAll(space, 0, 0, &next, s.below, s.found); s.result.Err != nil {
		return s.result
	}
	var layer []candidate
	for len(s.candidates) > 0 {
		layer, s.candidates = s.candidates, layer[:0]
		slices.SortFunc(layer, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.estimate, b.estimate), cmp.Compare(a.id, b.id))
		})
		expanded := 0
		for _, c := range layer {
			n := *s.node(c.id)
			if n.priority() != c.priority || c.priority >= s.below {
				continue
			}
			if expanded == width || options.Work > 0 && s.pool.Len() >= options.Work {
				cut = min(cut, c.priority)
				break
			}
			if expanded%pollEvery == 0 || len(s.candidates) > pollEvery*expanded {
				s.result.Err = b.Err()
			}
			if s.result.Err == nil {
				expanded++
				next.Slack = s.below - n.cost
				space.Expand(s.pool.State(c.id), &next)
				s.result.Err = s.reachAll(space, c.id, n.cost, &next, s.below, s.found)
			}
			if s.result.Err != nil {
				return s.result
			}
		}
		b.Count(expanded)
	}
	s.result.Bound = min(cut, s.below)
	return s.result
}

type beam struct {
	tree
	space      Space
	below      int
	candidates []candidate // for the next layer
	result     Result
}

type candidate struct {
	priority int
	estimate uint32
	id       ID
}

// found takes in a state that has just been reached by the cheapest path so far.
func (s *beam) found(priority int, id ID) error {
	switch n := s.node(id); {
	case !s.space.Won(s.pool.State(id)):
		s.candidates = append(s.candidates, candidate{priority, n.estimate, id})
	case n.cost < s.below:
		// A state on the path may have been reached more cheaply since it was
		// expanded, so the steps along the path may add up to less than this.
		s.below, s.result.Cost, s.result.Path = n.cost, n.cost, s.path(id)
	}
	return nil
}
