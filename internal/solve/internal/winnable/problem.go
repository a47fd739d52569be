package winnable

import (
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A problem is a graph, with what the search works out about it once.
type problem struct {
	*eventgraph.Graph
	*eventgraph.Adjacency
	dominance *dominance

	// spentOnce marks the items that only one one-time event looks at, such as the fish
	// that is traded for the net. The search lets the event keep them. Nothing can tell
	// the difference, and the trade then counts as harmless.
	spentOnce []bool
	enough    []int // by variable: the most that any one test asks for

	store, least []uint64 // see look

	work int // walks and events tried so far
}

func newProblem(g *eventgraph.Graph) *problem {
	t := g.Task
	p := &problem{Graph: g, Adjacency: g.Adjacency(), dominance: newDominance(g), spentOnce: make([]bool, len(t.Vars)), enough: make([]int, len(t.Vars))}
	p.least = make([]uint64, len(t.Start))
	reader := make([]*eventgraph.Op, len(t.Vars))
	for _, op := range g.Ops() {
		for r := range t.Tests(op.Needs) {
			if v := &t.Vars[r.Index]; reader[r.Index] != op {
				p.spentOnce[r.Index] = reader[r.Index] == nil && v.Kind == task.Held && v.Falls && !v.Hurts && g.OnceMark(op) >= 0
			}
			reader[r.Index], p.enough[r.Index] = op, max(p.enough[r.Index], r.Min)
		}
	}
	return p
}

// look says in which store [problem.allows] tests ops, until that store changes.
func (p *problem) look(store []uint64) {
	p.store = store
	for i, word := range store {
		p.least[i] = word &^ p.dominance.ignored[i]
	}
}

// allows reports whether the needs of an op hold, but for those that ignored variables spoil.
func (p *problem) allows(op *eventgraph.Op) bool { return op.Needs.MayHold(p.least, p.store) }

// after writes into next the store that an event leads to.
func (p *problem) after(next, store []uint64, event *eventgraph.Op) {
	copy(next, store)
	p.Apply(event, next)
	for _, w := range event.Writes {
		if v := &p.Task.Vars[w.Var]; p.spentOnce[w.Var] && w.Add < 0 {
			v.Set(next, v.Get(store))
		}
	}
}

// An outcome is how the store after an event compares with the one before.
type outcome uint8

const (
	useless  outcome = iota // it is no better
	harmless                // it is better
	hoarding                // it is better, but only by a repeated gain of what there is enough of
	risky                   // it is better in some ways and worse in others
)

// try writes into next the store that an event leads to, and judges it.
func (p *problem) try(next, store []uint64, event *eventgraph.Op) outcome {
	p.after(next, store, event)
	isEnough := func(w eventgraph.Write) bool { return p.Task.Vars[w.Var].Get(store) >= p.enough[w.Var] && w.Add > 0 }
	switch {
	case p.dominance.holds(store, next):
		return useless
	case !p.dominance.holds(next, store):
		return risky
	case slices.ContainsFunc(event.Writes, isEnough) && p.OnceMark(event) < 0:
		return hoarding
	}
	return harmless
}
