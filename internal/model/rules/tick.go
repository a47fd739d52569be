package rules

import (
	"slices"

	"example.com/wayout/internal/model/world"
)

// Tick advances the clock by one, in a game that is still being played.
func (s *State) Tick() {
	met := s.doorwayCatcher() != world.None
	s.Time++
	for flag, at := range s.OffAt {
		if at == s.Time {
			s.OffAt[flag] = 0
		}
	}
	s.endSteps()
	if met {
		s.Outcome = Lost
		return
	}
	s.Judge()
}

// doorwayCatcher returns a character whom the next tick takes past a player in
// a doorway, and who catches; or [world.None].
func (s *State) doorwayCatcher() int {
	for i := range s.World.NPCs {
		n := &s.World.NPCs[i]
		for _, p := range s.Players {
			if n.Guard && p.Doing == world.Move && n.RoomAt(s.Time+1) == p.Room &&
				n.RoomAt(s.Time) == s.World.Doors[p.Index].Beyond(p.Room) && s.Holds(n.Catches, 0) {
				return i
			}
		}
	}
	return world.None
}

// endSteps ends, together, all the steps that end now.
func (s *State) endSteps() {
	changes := make([]world.Change, 0, 8)
	ended := make([]int, 0, 8) // an action's effects happen once, however many do it
	for i, p := range s.Players {
		if p.Doing == world.Idle || p.Until != s.Time {
			continue
		}
		s.Players[i] = Player{Room: p.Room}
		switch p.Doing {
		case world.Idle:
		case world.Move:
			door := &s.World.Doors[p.Index]
			s.arrive(i, door.Beyond(p.Room))
			changes = append(changes, door.Changes...)
		case world.Take:
			s.gain(s.World.Rooms[p.Index].Items)
		case world.Act:
			if slices.Contains(ended, p.Index) {
				continue
			}
			action := &s.World.Actions[p.Index]
			s.gain(action.Gives)
			s.Done[p.Index] = true
			changes, ended = append(changes, action.Changes...), append(ended, p.Index)
		default:
			panic(unknownStep)
		}
	}
	if len(changes) > 0 {
		s.changeFlags(changes)
	}
}

// changeFlags applies clears, then sets, then toggles. Two toggles of one flag
// cancel, and leave its timer running.
func (s *State) changeFlags(changes []world.Change) {
	for how := world.Clear; how <= world.Toggle; how++ {
		for i, c := range changes {
			if c.How != how {
				continue
			}
			switch how {
			case world.Clear:
				s.OffAt[c.Flag] = 0
			case world.Set:
				s.set(c.Flag)
			case world.Toggle:
				if !slices.Contains(changes[:i], c) && count(changes[i:], c)%2 == 1 {
					s.toggle(c.Flag)
				}
			}
		}
	}
}

func count(changes []world.Change, c world.Change) (n int) {
	for _, other := range changes {
		if other == c {
			n++
		}
	}
	return n
}

func (s *State) set(flag int) {
	s.OffAt[flag] = Forever
	if lasts := s.World.Flags[flag].Lasts; lasts > 0 {
		s.OffAt[flag] = s.Time + lasts
	}
}

func (s *State) toggle(flag int) {
	if s.OffAt[flag] == 0 {
		s.set(flag)
	} else {
		s.OffAt[flag] = 0
	}
}

func (s *State) arrive(player, room int) {
	s.Players[player].Room = room
	if r := &s.World.Rooms[room]; s.World.AutoPickup && r.Pile != world.None && !s.Emptied[r.Pile] {
		s.Emptied[r.Pile] = true
		s.gain(r.Items)
	}
}

func (s *State) gain(bag world.Bag) {
	for _, x := range bag {
		s.Held[x.Item] = min(s.Held[x.Item]+x.Count, s.World.Items[x.Item].Max)
	}
}
