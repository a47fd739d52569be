package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// zones returns, for each room, the room that stands for its zone: the rooms
// between which a player can always walk with no effect on anything. Where in a
// zone a player stands makes no difference to what can still happen.
//
// Sound only if players take turns and no time matters; otherwise each room is
// its own zone.
func zones(w *world.World, t *monotone.Traits, stepwise bool) []int {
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
		if !w.IsOpenDoor(i) || apart[door.From] || apart[door.To] {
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
func roomsApart(w *world.World, t *monotone.Traits) []bool {
	apart := slices.Clone(t.Plates)
	for i := range w.Rooms {
		room := &w.Rooms[i]
		apart[i] = apart[i] || room.Exit || !w.Terms(world.Part{Kind: world.EntryPart, Index: i}).IsFree() || w.AutoPickup && t.AnyMatters(room.Items)
	}
	lossMayWin := !monotone.Condition(w.Goal)
	for i := range w.Doors {
		// A door that changes a flag may win the game as it is crossed, and then the
		// rest of the zone behind it is never entered. If the goal is not monotone and
		// the door takes no time, so may paying for it, or stepping off a plate.
		door := &w.Doors[i]
		loses := len(door.Consumes)+len(door.Toll) > 0 || t.Plates[door.From] || t.Plates[door.To]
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

// inner reports whether a door is an open one within a zone.
func (a *abstraction) inner(index int) bool {
	door := &a.concrete.Doors[index]
	return a.zone[door.From] == a.zone[door.To] && a.concrete.IsOpenDoor(index)
}

// spread marks all of each zone that is entered.
func (a *abstraction) spread(used *Content) {
	for room, zone := range a.zone {
		used.Rooms[room] = used.Rooms[zone]
	}
	for i := range used.Doors {
		used.Doors[i] = used.Doors[i] || a.inner(i) && used.Rooms[a.concrete.Doors[i].From]
	}
}

// approach returns the moves that bring the players of a step, each by a shortest walk
// within its zone, to where the step starts.
func (a *abstraction) approach(s *rules.State, step rules.Step) (moves []rules.Step) {
	for p := range step.Players.Players() {
		walk := a.concrete.Walk(func(door, _ int) bool { return a.inner(door) })
		for room := range walk.From(s.Players[p].Room) {
			if a.startsIn(s, step, room) {
				for _, door := range walk.Path(room) {
					moves = append(moves, rules.Step{Kind: world.Move, Index: door, Players: rules.Only(p)})
				}
				break
			}
		}
	}
	return moves
}

// startsIn reports whether a room is the place for a player of a step. An action that
// can be done anywhere is done where its first player stands. A post is a zone by
// itself, so its players are there already.
func (a *abstraction) startsIn(s *rules.State, step rules.Step, room int) bool {
	switch w := a.concrete; step.Kind {
	case world.Move:
		door := &w.Doors[step.Index]
		return room == door.From || room == door.To && !door.OneWay
	case world.Take:
		return room == step.Index
	case world.Act:
		action, place := &w.Actions[step.Index], s.Players[step.Players.First()].Room
		if action.NPC != world.None {
			place = w.NPCs[action.NPC].RoomAt(s.Time)
		} else if action.Room != world.None {
			place = action.Room
		}
		return room == place || action.Posts != nil
	case world.Idle:
	}
	panic(unknownStep)
}
