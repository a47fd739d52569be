package winnable

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// An Oracle says of many states of one graph, with one player, whether they can be won.
// It remembers those that can, and a search ends as soon as it dominates one of them. So
// a drop that the player can climb out of costs the way back up, and not the whole game.
type Oracle struct {
	search  *Search
	winning []*node // the latest last
}

// NewOracle returns the oracle of a graph that was made with ForDominance.
func NewOracle(g *eventgraph.Graph) *Oracle {
	o := &Oracle{search: New(g)}
	o.search.isWon = func(n *node) bool {
		recent := o.winning[max(0, len(o.winning)-latest):]
		o.search.work += len(recent) / 4
		return o.search.canEnd(n) || slices.ContainsFunc(recent, func(known *node) bool { return n.dominates(o.search.dominance, known) })
	}
	return o
}

// CanWin reports whether some play wins from a state. The error is the budget's.
func (o *Oracle) CanWin(b *budget.Budget, store []uint64, place int) (bool, error) {
	won, err := o.search.run(b, &node{store: slices.Clone(store), places: []int{place}})
	if won {
		for _, n := range o.search.stack {
			o.Remember(n.store, n.places[0])
		}
	}
	return won, err
}

// Remember tells the oracle of a state that can be won.
func (o *Oracle) Remember(store []uint64, place int) {
	if len(o.winning) == 2*latest {
		o.winning = slices.Delete(o.winning, 0, latest)
	}
	o.winning = append(o.winning, &node{store: slices.Clone(store), places: []int{place}})
}

// IsUseless reports whether an event leaves a store no better than it was.
func (o *Oracle) IsUseless(store []uint64, event *eventgraph.Op) bool {
	return o.search.try(o.search.next, store, event) == useless
}

// IsHarmless reports whether an event leaves a store no worse than it was.
func (o *Oracle) IsHarmless(store []uint64, event *eventgraph.Op) bool {
	o.search.after(o.search.next, store, event)
	return o.search.dominance.holds(o.search.next, store)
}
