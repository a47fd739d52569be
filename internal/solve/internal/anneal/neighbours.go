package anneal

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
)

// nearest is how many errands count as near another.
const nearest = 24

// near returns one of the errands nearest to another, the nearer the likelier.
func (a *Annealer) near(e *errand) *errand {
	if e.Place == eventgraph.Anywhere {
		return a.errands[a.random.IntN(len(a.errands))]
	}
	if e.near == nil {
		e.near = slices.Clone(a.errands)
		apart := func(other *errand) int {
			if other.Place == eventgraph.Anywhere {
				return far
			}
			return min(a.atLeast(other.Leaves(0), e.Place), a.atLeast(e.Leaves(0), other.Place))
		}
		e.near = slices.DeleteFunc(e.near, func(other *errand) bool { return other == e && len(a.errands) > 1 })
		slices.SortStableFunc(e.near, func(x, y *errand) int { return cmp.Compare(apart(x), apart(y)) })
		e.near = slices.Clone(e.near[:min(len(e.near), nearest)])
		a.work += len(a.errands)
	}
	return e.near[min(a.random.IntN(len(e.near)), a.random.IntN(len(e.near)))]
}

// rival returns an errand that raises something that another does, if there is one.
func (a *Annealer) rival(e *errand) *errand {
	if e.rivals == nil {
		e.rivals = []*errand{}
		for _, w := range e.Event.Writes {
			if w.Add > 0 {
				e.rivals = append(e.rivals, a.raisers[w.Var]...)
			}
		}
		e.rivals = slices.DeleteFunc(e.rivals, func(other *errand) bool { return other == e })
	}
	if len(e.rivals) == 0 {
		return nil
	}
	return e.rivals[a.random.IntN(len(e.rivals))]
}

// beside returns a gap in the tour, numbered as the visit that follows it, next to a visit
// that is near an errand. It is any gap if it finds none.
func (a *Annealer) beside(e *errand) int {
	for range 4 {
		if other := a.near(e); other.index >= 0 {
			return other.index + a.random.IntN(2)
		}
	}
	return a.random.IntN(len(a.now.visits) + 1)
}
