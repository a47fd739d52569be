package softlock

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/mdd"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// edgesCompared bounds how many edges of a fatal step are compared to find the one
// that takes the fewest events. They are in the order in which play got to them.
const edgesCompared = 64

// eventCost is what a trapSearch reckons for each event still to come: so much that it
// always heads for the nearest.
const eventCost = 1 << 16

// A trapSearch is the [search.Space] in which a play into one trap is found. Its goals
// are the states from which one fatal step leads to a softlock. It picks a target, the
// goal that takes the fewest events, and keeps to the states that have no other events
// and that still lead to a goal, so that the search never goes astray.
type trapSearch struct {
	*stepper
	fatalEdges map[search.ID][]fatalEdge
	waiting    bool     // the fatal step is a tick
	leads      stateSet // the states from which a goal is reached
	target     []int    // the variables of the goal that takes the fewest events
}

// trap returns a short play that ends with a fatal step.
func (g *symbolicGraph) trap(c Culprit, fatalEdges []fatalEdge) (Trap, error) {
	t, err := g.newTrapSearch(fatalEdges)
	if err != nil {
		return Trap{}, err
	}
	t.waiting = c.Kind == world.Idle
	found := search.AStar(g.counter.budget, t, search.Options{})
	if found.Path == nil {
		return Trap{}, cmp.Or(found.Err, g.err(0), catalog.NoRouteToSoftlock.Err())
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
	return Trap{Culprit: c, Play: g.play(append(edges, t.fatal(found.Path[len(found.Path)-1])))}, nil
}

func (g *symbolicGraph) newTrapSearch(fatalEdges []fatalEdge) (*trapSearch, error) {
	t := &trapSearch{stepper: g.newStepper(), fatalEdges: map[search.ID][]fatalEdge{}, leads: make(stateSet, g.size())}
	fewest := 0
	for _, f := range fatalEdges[:min(len(fatalEdges), edgesCompared)] {
		if values, events := g.Nearest(f.from, g.vars.start, g.vars.oneTime); t.target == nil || events < fewest {
			t.target, fewest = values, events
		}
	}
	noMore := mdd.All // the states with no event that the target lacks
	for v, oneTime := range slices.Backward(g.vars.oneTime) {
		if oneTime && t.target[v] == 0 {
			noMore = g.And(noMore, g.Where(v, func(n int) bool { return n == 0 }))
		}
	}
	for _, f := range fatalEdges {
		id := g.edge(f.edge).from
		t.fatalEdges[id] = append(t.fatalEdges[id], f)
		t.leads[id] = g.Or(t.leads[id], g.And(f.from, noMore))
	}
	return t, g.reachBackward(t.leads, g.stateSet(func(_ search.ID, p *position) mdd.Set { return g.And(p.reached, noMore) }))
}

// fatal returns the fatal edge, if a state is a goal.
func (t *trapSearch) fatal(state []uint64) *edge {
	for _, f := range t.fatalEdges[t.unpack(state)] {
		if t.Has(f.from, t.values) {
			return t.edge(f.edge)
		}
	}
	return nil
}

// Start implements [search.Space].
func (t *trapSearch) Start() []uint64 { return slices.Clone(t.pack(0, t.vars.start)) }

// Won implements [search.Space].
func (t *trapSearch) Won(state []uint64) bool { return t.fatal(state) != nil }

// Expand implements [search.Space].
func (t *trapSearch) Expand(state []uint64, next *search.Successors) {
	for e := range t.next(state) {
		if e.effect != nil && t.Has(t.leads[e.to], t.changed) {
			next.Add(t.state, t.cost(e))
		}
	}
}

// cost is 1, but a play that shows waiting to be fatal should wait rather than do anything.
func (t *trapSearch) cost(e *edge) int {
	if t.waiting && e.step.Kind != world.Idle {
		return 16
	}
	return 1
}

// Estimate implements [search.Space], but is no lower bound: the play need only be short.
func (t *trapSearch) Estimate(state []uint64) int {
	rest := 0
	for v, f := range t.fields {
		if t.vars.oneTime[v] {
			rest += eventCost * (t.target[v] - f.Get(state[1:]))
		}
	}
	return rest
}
