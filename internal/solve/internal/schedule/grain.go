package schedule

import "example.com/wayout/internal/model/world"

// A grain says which times can occur, so that a bound can be rounded up to one
// of them and a search costs the same in any unit of time.
//
// Sound because every time in a schedule is the sum of a chain of steps. That
// is a multiple of size, plus one tick for each take in the chain.
type grain struct{ size, takes int }

func (m *model) findGrain() grain {
	var g grain
	divide := func(time int) {
		for time != 0 {
			g.size, time = time, g.size%time
		}
	}
	for i := range m.tasks {
		if t := &m.tasks[i]; t.kind == world.Take {
			g.takes++
		} else {
			divide(t.time)
		}
	}
	for _, p := range m.places {
		for _, l := range p.links {
			divide(l.time)
		}
	}
	for _, player := range m.team {
		divide(player.free)
	}
	for _, time := range m.alarms {
		divide(time)
	}
	g.size = max(g.size, 1)
	return g
}

// up returns the first time that can occur and is not before time.
func (g grain) up(time int) int {
	if g.size > 1 && time%g.size > g.takes {
		return time + g.size - time%g.size
	}
	return time
}

// down returns the last time that can occur and is not after time.
func (g grain) down(time int) int { return time - max(0, time%g.size-g.takes) }

// span is up for the difference between two times that can occur.
func (g grain) span(length int) int {
	return grain{g.size, 2 * g.takes}.up(length+g.takes) - g.takes
}
