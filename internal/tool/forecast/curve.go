package forecast

import "example.com/wayout/internal/model/world"

// A curve is the share of games that are won by each of some evenly spaced times.
const (
	CurveSteps = 60
	CurveGrid  = 10 // every so many steps, the time is a round number of ticks
)

// CurveStep returns the ticks of a step, such that the curves of some teams show the time limit
// and most of the wins. A very slow team is not let to squeeze the others.
func CurveStep(teams []*Team) float64 {
	fastest, slowest := 0.0, 0.0
	for _, t := range teams {
		if t.Wins() > 0 {
			if slowest = max(slowest, t.Percentile(0.95)); fastest == 0 || t.Percentile(0.95) < fastest {
				fastest = t.Percentile(0.95)
			}
		}
	}
	span := min(slowest, 1.5*fastest)
	if limit := teams[0].level.TimeLimit; limit != world.None {
		span = max(span, 1.1*float64(limit))
	}
	// These are round as seconds, as minutes, and as plain numbers.
	for scale := 1; ; scale *= 60 {
		for _, grid := range [...]int{1, 2, 5, 10, 15, 20, 30} {
			if step := float64(grid*scale) / CurveGrid; step*CurveSteps >= span {
				return step
			}
		}
	}
}
