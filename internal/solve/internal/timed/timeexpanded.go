package timed

import (
	"slices"

	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
)

// The time-expanded map has each room once for each phase of the patrols, and only the
// moves and waits on which nobody catches. Distances on it count the waiting and the
// detours that guards cause, and show where they bar the way.
//
// Its period and size are limited, so it leaves out the guards whose rounds do not
// divide its period, as well as those who catch only on a condition. That is sound,
// since guards only ever delay a win.

// The limits on a time-expanded map.
const maxExpandedPeriod, maxExpandedNodes = 120, 1 << 17

// expandedPeriod returns a common multiple of as many rounds as fit, shortest first.
func (p *problem) expandedPeriod() int {
	var rounds []int
	for _, g := range p.Guards {
		if g.Catches == nil {
			rounds = append(rounds, len(g.Patrol))
		}
	}
	slices.Sort(rounds)
	c := timeless()
	for _, round := range rounds {
		if with := c.withCycle(round); with.Period <= min(maxExpandedPeriod, maxExpandedNodes/len(p.inRoom)) {
			c = with
		}
	}
	return c.Period
}

// measureExpanded returns the distances on the time-expanded map of a period.
func (p *problem) measureExpanded(period int) (landmarks.Distances, error) {
	catches := func(guards hazards, from, ticks int) bool {
		return slices.ContainsFunc(guards, func(o *occupancy) bool {
			on, change := o.at(from)
			return o.catches == nil && period%o.period == 0 && (on && ticks > 0 || !on && change < from+ticks)
		})
	}
	barred := func(arc landmarks.Arc, phase int) bool {
		inDoorway := arc.From != arc.To && catches(p.hazards[location{arc.From, arc.To}], phase, arc.Time)
		return inDoorway || catches(p.inRoom[arc.To], phase+arc.Time, 1)
	}
	return p.outline.Measure(p.budget, p.account, p.World, period, barred)
}
