package bound

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/chart"
)

// exitDistances returns the time from each place to the nearest end, with every door open.
func exitDistances(c *chart.Chart) []int {
	if slices.ContainsFunc(c.Ends, func(end chart.End) bool { return end.Place == chart.Anywhere }) {
		return make([]int, c.Places)
	}
	into := make([][]*chart.Op, c.Places)
	eachCrossing(c, func(op *chart.Op) { into[op.To] = append(into[op.To], op) })
	f := chart.NewFrontier(c.Places)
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
