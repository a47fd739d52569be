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
	below := cmp.Or(options.Below, Never)
	start := space.Start()
	t := newTree(account, len(start))
	result, cut := Result{Cost: Never}, Never

	var layer, nextLayer []candidate
	found := func(priority int, id ID) error {
		switch n := t.node(id); {
		case !space.Won(t.pool.State(id)):
			nextLayer = append(nextLayer, candidate{priority, n.estimate, id})
		case n.cost < below:
			// A state on the path may have been reached more cheaply since it was
			// expanded, so the steps along the path may add up to less than this.
			below, result.Cost, result.Path = n.cost, n.cost, t.path(id)
		}
		return nil
	}

	var next Successors
	next.Add(start, 0)
	if result.Err = t.reachAll(space, 0, 0, &next, below, found); result.Err != nil {
		return result
	}
	for len(nextLayer) > 0 {
		layer, nextLayer = nextLayer, layer[:0]
		slices.SortFunc(layer, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.estimate, b.estimate), cmp.Compare(a.id, b.id))
		})
		expanded := 0
		for _, c := range layer {
			n := *t.node(c.id)
			if n.priority() != c.priority || c.priority >= below {
				continue
			}
			if expanded == width || options.Work > 0 && t.pool.Len() >= options.Work {
				cut = min(cut, c.priority)
				break
			}
			if expanded%pollEvery == 0 || len(nextLayer) > pollEvery*expanded {
				if result.Err = b.Err(); result.Err != nil {
					return result
				}
			}
			expanded++
			next.Slack = below - n.cost
			space.Expand(t.pool.State(c.id), &next)
			if result.Err = t.reachAll(space, c.id, n.cost, &next, below, found); result.Err != nil {
				return result
			}
		}
		b.Count(expanded)
	}
	result.Bound = min(cut, below)
	return result
}

// A candidate is a state that the beam may expand.
type candidate struct {
	priority int
	estimate uint32
	id       ID
}
