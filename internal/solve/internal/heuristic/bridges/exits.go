package bridges

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// exitDistances returns the time from each place to the nearest end, with every door open.
func exitDistances(g *eventgraph.Graph) []int {
	if slices.ContainsFunc(g.Ends, func(end eventgraph.End) bool { return end.Place == eventgraph.Anywhere }) {
		return make([]int, g.Places)
	}
	into := make([][]*eventgraph.Op, g.Places)
	for op := range g.Crossings() {
		into[op.To] = append(into[op.To], op)
	}
	f := eventgraph.NewFrontier(g.Places)
	for _, end := range g.Ends {
		f.Offer(end.Place, 0, false, 0)
	}
	distances := slices.Repeat([]int{search.Never}, g.Places)
	for at, distance, _, ok := f.Next(); ok; at, distance, _, ok = f.Next() {
		distances[at] = distance
		for _, op := range into[at] {
			f.Offer(op.From, distance+op.Cost, false, 0)
		}
	}
	return distances
}
