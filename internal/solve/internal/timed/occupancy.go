package timed

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A beat is the times at which a character is in one room, or passes from one
// room to another.
type occupancy struct {
	period  int
	bounds  []int // in a round: where it starts to be so, where it stops, and so on
	catches *task.Cond
}

// A spot is a room (from equals to), or the doorways from one room to another.
type location struct{ from, to int }

// beatsOf returns the beats of a patrol. That of a doorway holds the ticks on
// which the character comes the other way.
func occupanciesOf(patrol []int, catches *task.Cond) map[location]*occupancy {
	occupancies := map[location]*occupancy{}
	add := func(at location, phase int) {
		o := occupancies[at]
		if o == nil {
			o = &occupancy{period: len(patrol), catches: catches}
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

// at reports whether a time is on the beat, and when that may next change.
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

// A watch is the beats of the guards at one spot.
type hazards []*occupancy
