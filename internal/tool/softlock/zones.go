package softlock

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// zones returns, for each room, the room that stands for its zone: the rooms
// between which a player can always walk with no effect on anything. Where in a
// zone a player stands makes no difference to what can still happen.
//
// Sound only if players take turns and no time matters; otherwise each room is
// its own zone.
func zones(w *world.World, t *traits, stepwise bool) []int {
	zone := make([]int, len(w.Rooms))
	for room := range zone {
		zone[room] = room
	}
	if !stepwise {
		return zone
	}
	find := func(room int) int {
		for zone[room] != room {
			zone[room] = zone[zone[room]]
			room = zone[room]
		}
		return room
	}
	apart := roomsApart(w, t)
	oneWay := map[[2]int]bool{} // two open one-way doors make a two-way door
	for i := range w.Doors {
		door := &w.Doors[i]
		if !isOpen(door) || apart[door.From] || apart[door.To] {
			continue
		}
		if door.OneWay {
			if oneWay[[2]int{door.From, door.To}] = true; !oneWay[[2]int{door.To, door.From}] {
				continue
			}
		}
		a, b := find(door.From), find(door.To)
		zone[max(a, b)] = min(a, b)
	}
	for room := range zone {
		zone[room] = find(room)
	}
	return zone
}

// roomsApart marks the rooms that it may matter to enter or to stand in.
func roomsApart(w *world.World, t *traits) []bool {
	apart := slices.Clone(t.plates)
	for i := range w.Rooms {
		room := &w.Rooms[i]
		apart[i] = apart[i] || room.Exit || room.Requires != nil || room.UnlockedBy != nil || w.AutoPickup && t.wants(room.Items)
	}
	lossMayWin := !rises(w.Goal)
	for i := range w.Doors {
		// Arriving may win, and then the rest of a zone would not be seen. Where
		// crossing takes no time, so may paying for it, or stepping off a plate.
		door := &w.Doors[i]
		loses := len(door.Consumes)+len(door.Toll) > 0 || t.plates[door.From] || t.plates[door.To]
		if len(door.Changes) > 0 || door.Time == 0 && loses && lossMayWin {
			apart[door.From], apart[door.To] = true, true
		}
	}
	for _, action := range w.Actions {
		for _, post := range action.Posts {
			apart[post.Room] = true
		}
		if action.Room != world.None && action.NPC != world.None {
			apart[action.Room] = true
		}
	}
	for _, npc := range w.NPCs {
		apart[npc.Patrol[0]] = apart[npc.Patrol[0]] || npc.Guard
	}
	return apart
}

func isOpen(door *world.Door) bool {
	return door.Requires == nil && len(door.Consumes)+len(door.Toll)+len(door.Changes) == 0
}

// inner reports whether a door is an open one within a zone.
func (k *skeleton) inner(index int) bool {
	door := &k.real.Doors[index]
	return k.zone[door.From] == k.zone[door.To] && isOpen(door)
}

// spread marks all of each zone that is entered.
func (k *skeleton) spread(used *Content) {
	for room, zone := range k.zone {
		used.Rooms[room] = used.Rooms[zone]
	}
	for i := range used.Doors {
		used.Doors[i] = used.Doors[i] || k.inner(i) && used.Rooms[k.real.Doors[i].From]
	}
}

// walk returns the doors of a shortest way through a zone, to a room that passes a test.
func (k *skeleton) walk(from int, arrived func(room int) bool) []int {
	by := map[int]int{from: world.None}
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		room := queue[0]
		if arrived(room) {
			var doors []int
			for ; room != from; room = k.real.Doors[by[room]].Beyond(room) {
				doors = append(doors, by[room])
			}
			slices.Reverse(doors)
			return doors
		}
		for _, door := range k.real.Rooms[room].Doors {
			next := k.real.Doors[door].Beyond(room)
			if _, seen := by[next]; !seen && k.inner(door) {
				by[next], queue = door, append(queue, next)
			}
		}
	}
	return nil
}

// approach returns the moves that bring the players of a step, within their
// zones, to where it starts.
func (k *skeleton) approach(s *rules.State, step rules.Step) []rules.Step {
	var arrived func(room int) bool
	switch w := k.real; step.Kind {
	case world.Move:
		door := &w.Doors[step.Index]
		arrived = func(room int) bool { return room == door.From || room == door.To && !door.OneWay }
	case world.Take:
		arrived = func(room int) bool { return room == step.Index }
	default:
		action, place := &w.Actions[step.Index], s.Players[step.Players.First()].Room
		if action.NPC != world.None {
			place = w.NPCs[action.NPC].RoomAt(s.Time)
		} else if action.Room != world.None {
			place = action.Room
		}
		arrived = func(room int) bool { return room == place || action.Posts != nil }
	}
	var moves []rules.Step
	for p := range step.Players.Players() {
		for _, door := range k.walk(s.Players[p].Room, arrived) {
			moves = append(moves, rules.Step{Kind: world.Move, Index: door, Players: rules.Only(p)})
		}
	}
	return moves
}
