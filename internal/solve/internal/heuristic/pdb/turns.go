package pdb

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// Views returns, for each player who has a part of the map alone, the chart as
// that player's own work: the others' events can be done anywhere, in no time.
// For the others it returns nil.
//
// Players in turns never overlap, so bounds on the views add up; see [Sum].
func Views(c *eventgraph.Chart) []*eventgraph.Chart {
	if len(c.Start) == 1 {
		return []*eventgraph.Chart{c}
	}
	f := newForest(c)
	views := make([]*eventgraph.Chart, len(c.Start))
	for player, start := range c.Start {
		root := f.number[start]
		if f.players[root] != 1 {
			continue
		}
		foreign := func(op eventgraph.Op) bool { return op.From == eventgraph.Anywhere || !f.holds(root, op.From) }
		view := *c
		view.Start = []int{start}
		view.Walks = slices.DeleteFunc(slices.Clone(c.Walks), foreign)
		view.Events = slices.Clone(c.Events)
		for i := range view.Events {
			if op := &view.Events[i]; foreign(*op) {
				op.From, op.To, op.Cost = eventgraph.Anywhere, eventgraph.Anywhere, 0
			}
		}
		views[player] = &view
	}
	return views
}

// Sum adds up a bound for the view of each player.
type Sum []Bound

// Rest implements [Bound].
func (s Sum) Rest(store []uint64, places []int) (rest int) {
	for player, b := range s {
		rest = min(rest+b.Rest(store, places[player:player+1]), search.Never)
	}
	return rest
}
