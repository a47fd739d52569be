package timed

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A beat is the times at which a character is in one room, or passes from one
// room to another.
type beat struct {
	length  int
	edges   []int // in a round: where it starts to be so, where it stops, and so on
	catches *task.Cond
}

// A spot is a room (from equals to), or the doorways from one room to another.
type spot struct{ from, to int }

// beatsOf returns the beats of a patrol. That of a doorway holds the ticks on
// which the character comes the other way.
func beatsOf(patrol []int, catches *task.Cond) map[spot]*beat {
	beats := map[spot]*beat{}
	add := func(at spot, phase int) {
		b := beats[at]
		if b == nil {
			b = &beat{length: len(patrol), catches: catches}
			beats[at] = b
		}
		if last := len(b.edges) - 1; last > 0 && b.edges[last] == phase {
			b.edges[last]++
		} else {
			b.edges = append(b.edges, phase, phase+1)
		}
	}
	for phase, room := range patrol {
		add(spot{room, room}, phase)
		if next := patrol[(phase+1)%len(patrol)]; next != room {
			add(spot{next, room}, phase)
		}
	}
	return beats
}

// at reports whether a time is on the beat, and when that may next change.
func (b *beat) at(time int) (on bool, change int) {
	phase := time % b.length
	switch i, _ := slices.BinarySearch(b.edges, phase+1); {
	case b.edges[1]-b.edges[0] == b.length:
		return true, never
	case i == len(b.edges):
		return false, time - phase + b.length + b.edges[0]
	default:
		return i%2 == 1, time - phase + b.edges[i]
	}
}

// A watch is the beats of the guards at one spot.
type watch []*beat
