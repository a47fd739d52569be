package pdb

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// exitDistances returns the time from each place to the nearest end, with every door open.
func exitDistances(c *eventgraph.Chart) []int {
	if slices.ContainsFunc(c.Ends, func(end eventgraph.End) bool { return end.Place == eventgraph.Anywhere }) {
		return make([]int, c.Places)
	}
	into := make([][]*eventgraph.Op, c.Places)
	eachCrossing(c, func(op *eventgraph.Op) { into[op.To] = append(into[op.To], op) })
	f := eventgraph.NewFrontier(c.Places)
	for _, end := range c.Ends {
		f.Offer(end.Place, 0, false, 0)
	}
	distances := slices.Repeat([]int{search.Never}, c.Places)
	for at, distance, _, ok := f.Next(); ok; at, distance, _, ok = f.Next() {
		distances[at] = distance
		for _, op := range into[at] {
			f.Offer(op.From, distance+op.Cost, false, 0)
		}
	}
	return distances
}
