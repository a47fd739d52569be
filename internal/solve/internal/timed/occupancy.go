package timed

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// An occupancy is the times at which one character is at one location.
type occupancy struct {
	period int   // the length of the patrol
	bounds []int // within a period: when the character comes, when they go, and so on

	// Of a guard.
	catches    *task.Cond // nil for one who always catches
	catchClock clock      // of the patrol and that condition together
}

// A location is a room (from equals to), or the doorways from one room to another.
type location struct{ from, to int }

// occupanciesOf returns the occupancies of a patrol. That of a doorway holds the ticks
// on which the character comes the other way, and would meet a player head on.
func occupanciesOf(patrol []int) map[location]*occupancy {
	occupancies := map[location]*occupancy{}
	add := func(at location, phase int) {
		o := occupancies[at]
		if o == nil {
			o = &occupancy{period: len(patrol)}
			occupancies[at] = o
		}
		if last := len(o.bounds) - 1; last > 0 && o.bounds[last] == phase {
			o.bounds[last]++
		} else {
			o.bounds = append(o.bounds, phase, phase+1)
		}
	}
	for phase, room := range patrol {
		add(location{room, room}, phase)
		if next := patrol[(phase+1)%len(patrol)]; next != room {
			add(location{next, room}, phase)
		}
	}
	return occupancies
}

// at reports whether the character is there at a time, and when that may next change.
func (o *occupancy) at(time int) (on bool, change int) {
	phase := time % o.period
	switch i, _ := slices.BinarySearch(o.bounds, phase+1); {
	case o.bounds[1]-o.bounds[0] == o.period:
		return true, never
	case i == len(o.bounds):
		return false, time - phase + o.period + o.bounds[0]
	default:
		return i%2 == 1, time - phase + o.bounds[i]
	}
}

// hazards are the occupancies of all the guards who come to one location.
type hazards []*occupancy
