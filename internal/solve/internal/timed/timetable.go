package timed

import (
	"slices"

	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
)

// A timetable is the map with each room once for each phase of the patrols, and
// only the moves and waits on which nobody catches. Distances on it count the
// waiting and the detours that guards cause, and show where they bar the way.
//
// It leaves out the guards who catch only on a condition, and those whose rounds
// do not fit its period. That is sound, since guards only ever delay a win.
const longestTimetable, largestTimetable = 120, 1 << 17

// timetablePeriod returns a period that the shortest rounds fit.
func (l *layout) timetablePeriod() int {
	var rounds []int
	for _, g := range l.Guards {
		if g.Catches == nil {
			rounds = append(rounds, len(g.Patrol))
		}
	}
	slices.Sort(rounds)
	c := timeless()
	for _, round := range rounds {
		if with := c.withCycle(round); with.Period <= min(longestTimetable, largestTimetable/len(l.inRoom)) {
			c = with
		}
	}
	return c.Period
}

// measureTimetable returns the distances on the timetable of a period.
func (l *layout) measureTimetable(period int) (landmarks.Distances, error) {
	most := (len(l.outline.Ways) + len(l.inRoom)) * period
	if err := l.budget.Take(most * landmarks.BytesPerWay); err != nil {
		return landmarks.Distances{}, err
	}
	defer l.budget.Release(most * landmarks.BytesPerWay)
	catches := func(w watch, from, ticks int) bool {
		return slices.ContainsFunc(w, func(b *beat) bool {
			on, change := b.at(from)
			return b.catches == nil && period%b.length == 0 && (on && ticks > 0 || !on && change < from+ticks)
		})
	}
	ways := make([]landmarks.Way, 0, most)
	add := func(way landmarks.Way, doorway watch) {
		for phase := range period {
			if arrival := phase + way.Time; !catches(doorway, phase, way.Time) && !catches(l.inRoom[way.To], arrival, 1) {
				ways = append(ways, landmarks.Way{From: way.From*period + phase, To: way.To*period + arrival%period, Time: way.Time})
			}
		}
	}
	for _, way := range l.outline.Ways {
		add(way, l.watches[spot{way.From, way.To}])
	}
	for room := range l.inRoom {
		add(landmarks.Way{From: room, To: room, Time: 1}, nil)
	}
	return l.outline.MeasureOn(l.budget, l.account, l.World, landmarks.NewMap(len(l.inRoom)*period, ways))
}
