package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A heuristic is a lower bound on the time left to win.
type heuristic interface {
	// Estimate returns a time within which no play wins from a store with the
	// players at places, or search.Never.
	Estimate(store []uint64, places []int) int
}

// playerViews returns a graph of one player for each who has a part of the map alone,
// and nil for the others. It shows only that player's own work: the others' events can
// be done anywhere, in no time.
//
// Players in turns never act at the same time, so bounds on their views can be added
// up.
func playerViews(g *eventgraph.Graph) []*eventgraph.Graph {
	if len(g.Start) == 1 {
		return []*eventgraph.Graph{g}
	}
	f := g.Forest()
	views := make([]*eventgraph.Graph, len(g.Start))
	for player, start := range g.Start {
		root := f.Number[start]
		if f.Players[root] != 1 {
			continue
		}
		foreign := func(op eventgraph.Op) bool { return op.From == eventgraph.Anywhere || !f.Holds(root, op.From) }
		view := *g
		view.Start = []int{start}
		view.Walks = slices.DeleteFunc(slices.Clone(g.Walks), foreign)
		view.Events = slices.Clone(g.Events)
		for i := range view.Events {
			if op := &view.Events[i]; foreign(*op) {
				op.From, op.To, op.Cost = eventgraph.Anywhere, eventgraph.Anywhere, 0
			}
		}
		slices.SortStableFunc(view.Events, func(a, b eventgraph.Op) int { return a.From - b.From })
		views[player] = &view
	}
	return views
}

// A sum adds up a heuristic for the view of each player. An empty one is always 0.
type sum []heuristic

func (s sum) Estimate(store []uint64, places []int) (total int) {
	for player, h := range s {
		total = min(total+h.Estimate(store, places[player:player+1]), search.Never)
	}
	return total
}
