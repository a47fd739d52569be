package softlock

import (
	"cmp"
	"errors"
	"slices"

	"example.com/wayout/internal/base/mdd"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// brinksCompared bounds how many edges of a fatal step are compared to find the
// one that takes the least doing. They are in the order in which play got to them.
const brinksCompared = 64

// eventCost is what the search for a trail reckons for each event still to come:
// so much that it always heads for the nearest.
const eventCost = 1 << 16

// A trail is the [search.Space] of the single moments of an atlas that lead to
// the brink of one fatal step.
type trail struct {
	*cursor
	brinks  map[search.ID][]brink
	waiting bool   // the fatal step is a tick
	leads   region // the moments from which a brink is reached
	target  []int  // the variables at the brink that takes the fewest events
}

// trap returns a short play that ends with a fatal step.
func (a *atlas) trap(c Culprit, brinks []brink) (Trap, error) {
	t, err := a.newTrail(brinks)
	if err != nil {
		return Trap{}, err
	}
	t.waiting = c.Kind == world.Idle
	found := search.AStar(a.meter.budget, t, search.Options{})
	if found.Path == nil {
		return Trap{}, cmp.Or(found.Err, a.err(0), errors.New("internal error: no route leads to a softlock that was found"))
	}
	var edges []*edge
	for i, state := range found.Path[1:] {
		for e := range t.next(found.Path[i]) {
			if e.effect != nil && slices.Equal(t.state, state) {
				edges = append(edges, e)
				break
			}
		}
	}
	return Trap{Culprit: c, Play: a.play(append(edges, t.fatal(found.Path[len(found.Path)-1])))}, nil
}

func (a *atlas) newTrail(brinks []brink) (*trail, error) {
	t := &trail{cursor: a.newCursor(), brinks: map[search.ID][]brink{}, leads: make(region, a.size())}
	fewest := 0
	for _, b := range brinks[:min(len(brinks), brinksCompared)] {
		if values, events := a.Nearest(b.from, a.vars.start, a.vars.forGood); t.target == nil || events < fewest {
			t.target, fewest = values, events
		}
	}
	noMore := mdd.All // the moments with no event that the target lacks
	for v, forGood := range slices.Backward(a.vars.forGood) {
		if forGood && t.target[v] == 0 {
			noMore = a.And(noMore, a.Where(v, func(n int) bool { return n == 0 }))
		}
	}
	for _, b := range brinks {
		id := a.edge(b.edge).from
		t.brinks[id] = append(t.brinks[id], b)
		t.leads[id] = a.Or(t.leads[id], a.And(b.from, noMore))
	}
	return t, a.extend(t.leads, a.region(func(_ search.ID, p *position) mdd.Set { return a.And(p.reached, noMore) }))
}

// fatal returns the fatal edge, if a state is at a brink.
func (t *trail) fatal(state []uint64) *edge {
	for _, b := range t.brinks[t.unpack(state)] {
		if t.Has(b.from, t.values) {
			return t.edge(b.edge)
		}
	}
	return nil
}

// Start implements [search.Space].
func (t *trail) Start() []uint64 { return slices.Clone(t.pack(0, t.vars.start)) }

// Won implements [search.Space].
func (t *trail) Won(state []uint64) bool { return t.fatal(state) != nil }

// Expand implements [search.Space].
func (t *trail) Expand(state []uint64, next *search.Successors) {
	for e := range t.next(state) {
		if e.effect != nil && t.Has(t.leads[e.to], t.changed) {
			next.Add(t.state, t.cost(e))
		}
	}
}

// cost is 1, but a trail to fatal waiting would rather wait than do anything.
func (t *trail) cost(e *edge) int {
	if t.waiting && e.step.Kind != world.Idle {
		return 16
	}
	return 1
}

// Estimate implements [search.Space], but is no lower bound: a trail need only be short.
func (t *trail) Estimate(state []uint64) int {
	rest := 0
	for v, f := range t.fields {
		if t.vars.forGood[v] {
			rest += eventCost * (t.target[v] - f.Get(state[1:]))
		}
	}
	return rest
}
