package world

import (
	"iter"
	"slices"
)

// A Walk is a breadth-first search of the map, so it reaches each room through the
// fewest doors. Its cost follows the rooms that it reaches, not the size of the map.
type Walk struct {
	world *World
	open  func(door, from int) bool
	via   map[int]int // by room reached: the door that led there, or None for a start
}

// Walk returns a search that crosses the doors for which open is true. It asks only
// about doors to rooms that it has not reached yet.
func (w *World) Walk(open func(door, from int) bool) *Walk {
	return &Walk{w, open, map[int]int{}}
}

// From yields some rooms and then all that can be reached from them, nearest first. It
// leaves out the rooms that an earlier call has reached.
func (k *Walk) From(starts ...int) iter.Seq[int] {
	return func(yield func(int) bool) {
		var queue []int
		for _, start := range starts {
			if !k.Reached(start) {
				k.via[start], queue = None, append(queue, start)
			}
		}
		for ; len(queue) > 0 && yield(queue[0]); queue = queue[1:] {
			for _, door := range k.world.Rooms[queue[0]].Doors {
				if far := k.world.Doors[door].Beyond(queue[0]); !k.Reached(far) && k.open(door, queue[0]) {
					k.via[far], queue = door, append(queue, far)
				}
			}
		}
	}
}

// Reached reports whether the search has found a way to a room.
func (k *Walk) Reached(room int) bool {
	_, ok := k.via[room]
	return ok
}

// IsStart reports whether the search began in a room.
func (k *Walk) IsStart(room int) bool { return k.via[room] == None }

// Path returns the doors that lead, in order, from a start to a room that has been reached.
func (k *Walk) Path(room int) (doors []int) {
	for ; k.via[room] != None; room = k.world.Doors[k.via[room]].Beyond(room) {
		doors = append(doors, k.via[room])
	}
	slices.Reverse(doors)
	return doors
}
