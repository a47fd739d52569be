package winnable

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// Limits on refuting, in states of the budget.
const (
	refuterShare = 4      // what failed tries may cost, for each state of the main search
	longestTry   = 20_000 // for one try
)

// A refuter proves that a state cannot be won, by searching an easier level.
//
// Say that twenty events each shut a door for good, and that only one of them keeps
// the game from being won. A depth-first search would fail with each of the million
// combinations of the others. The refuter lets all such events do no harm from here on,
// but for a few suspects. Every real play is a play of that easier level, so if nothing
// wins it, nothing wins the real one; and its search branches only on the suspects.
//
// An event becomes a suspect when it has led to a failure, and the suspects so far do not
// refute the state before it. This is counterexample-guided abstraction refinement.
type refuter struct {
	graph    *eventgraph.Graph
	search   *Search    // made when it is first wanted
	shutters bitset.Set // the permanent items and flags that hurt
	suspects bitset.Set // those of them that still do in the easier level

	allowance int // what is left for tries that fail
}

func newRefuter(g *eventgraph.Graph) *refuter {
	t := g.Task
	r := &refuter{graph: g, shutters: make(bitset.Set, len(t.Start)), suspects: make(bitset.Set, len(t.Start))}
	for i := range t.Vars {
		if v := &t.Vars[i]; v.Hurts && eventgraph.IsPermanent(v) && (v.Kind == task.Held || v.Kind == task.On) {
			r.shutters.Add(v.Offset())
		}
	}
	return r
}

func (r *refuter) restart() {
	clear(r.suspects)
	r.allowance = 0
}

// refutes reports whether it can prove that nothing wins from a state whose last
// branch has failed.
func (r *refuter) refutes(b *budget.Budget, n *node) bool {
	if n.last == nil || r.allowance <= 0 {
		return false
	}
	var raised []int
	for _, w := range n.last.Writes {
		if bit := r.graph.Task.Vars[w.Var].Offset(); r.shutters.Has(bit) && !bitset.Set(n.store).Has(bit) {
			raised = append(raised, bit)
		}
	}
	if raised == nil {
		return false
	}
	if r.try(b, n) {
		return true
	}
	for _, bit := range raised {
		r.suspects.Add(bit)
	}
	return r.try(b, n)
}

// try searches the easier level from a state, unless it has done so with the same
// suspects, or the level would be no easier.
func (r *refuter) try(b *budget.Budget, n *node) (refuted bool) {
	if n.suspects > r.suspects.Size() {
		return false
	}
	if n.suspects = r.suspects.Size() + 1; r.search == nil {
		r.search = newSearch(r.graph)
	}
	ignored := r.search.dominance.ignored
	for i := range ignored {
		ignored[i] = r.shutters[i] &^ r.suspects[i] &^ n.store[i]
	}
	if ignored.Size() == 0 {
		return false
	}
	part := b.Capped(longestTry, 0)
	won, err := r.search.run(part, &node{store: slices.Clone(n.store), places: n.places})
	if refuted = !won && err == nil; !refuted {
		r.allowance -= int(part.Expanded())
	}
	return refuted
}
