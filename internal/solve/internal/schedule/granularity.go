package schedule

import (
	"slices"

	"example.com/wayout/internal/model/world"
)

// A granularity says which times can occur in a schedule, so that a bound can be
// rounded up to one of them and a search costs the same in any unit of time.
//
// Sound because every time in a schedule is the sum of a chain of steps. A take lasts
// one tick, and unit divides every other duration. With puzzles of 60 and 180 ticks
// and two takes, the only times are 0 to 2, 60 to 62, 120 to 122, and so on.
type granularity struct{ unit, takes int }

func (m *model) findGranularity() granularity {
	var g granularity
	for i := range m.jobs {
		if jb := &m.jobs[i]; jb.kind == world.Take {
			g.takes++
		} else {
			g.unit = world.GCD(g.unit, jb.duration)
		}
	}
	for _, p := range m.places {
		for _, l := range p.links {
			g.unit = world.GCD(g.unit, l.time)
		}
	}
	for _, player := range m.team {
		g.unit = world.GCD(g.unit, player.free)
	}
	for _, time := range m.releases {
		g.unit = world.GCD(g.unit, time)
	}
	g.addSwitches(m)
	if g.unit == 0 || m.period > 0 {
		g.unit = 1
	}
	return g
}

// addSwitches allows for the presses. One may end a tick after a job that tests its switch
// starts, or a tick after a timer's length before. So each such job counts as a take.
func (g *granularity) addSwitches(m *model) {
	for _, p := range m.presses {
		g.unit = world.GCD(g.unit, p.duration)
	}
	for _, sw := range m.switches {
		if sw.lasts > 0 {
			g.unit = world.GCD(world.GCD(g.unit, sw.lasts), sw.initial)
		}
		for _, reader := range slices.Concat(sw.readers[0], sw.readers[1]) {
			if g.takes++; reader != byWin && m.jobs[reader].repeat {
				g.unit = 1
			}
		}
	}
}

// roundUp returns the first time that can occur and is not before time.
func (g granularity) roundUp(time int) int {
	if g.unit > 1 && time%g.unit > g.takes {
		return time + g.unit - time%g.unit
	}
	return time
}

// roundDown returns the last time that can occur and is not after time.
func (g granularity) roundDown(time int) int { return time - max(0, time%g.unit-g.takes) }

// roundSpan is roundUp for the difference between two times that can occur.
func (g granularity) roundSpan(length int) int {
	return granularity{g.unit, 2 * g.takes}.roundUp(length+g.takes) - g.takes
}
