package rules

import "example.com/wayout/internal/model/world"

// Choices appends to steps every step that can start now: by player the take
// and the moves, then the actions with each team that can do them.
func (s *State) Choices(steps []Step) []Step {
	free := s.Free()
	for p := range free.Players() {
		room := s.Players[p].Room
		steps = s.offer(steps, Step{world.Take, room, Only(p)})
		for _, door := range s.World.Rooms[room].Doors {
			steps = s.offer(steps, Step{world.Move, door, Only(p)})
		}
	}
	for i := range s.World.Actions {
		if a := &s.World.Actions[i]; a.Repeat || !s.Done[i] {
			steps = s.offerTeams(steps, Step{Kind: world.Act, Index: i}, free, a.Players)
		}
	}
	return steps
}

// offerTeams offers the step with each way of adding missing players from free.
func (s *State) offerTeams(steps []Step, st Step, free Team, missing int) []Step {
	if missing == 0 {
		return s.offer(steps, st)
	}
	for ; free.Size() >= missing; free &= free - 1 {
		joined := Step{st.Kind, st.Index, st.Players | Only(free.First())}
		steps = s.offerTeams(steps, joined, free&(free-1), missing-1)
	}
	return steps
}

func (s *State) offer(steps []Step, st Step) []Step {
	if s.Obstacle(st) == Allowed {
		return append(steps, st)
	}
	return steps
}
