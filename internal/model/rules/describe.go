package rules

import "example.com/wayout/internal/model/world"

// Describe returns the description of a step that is about to start, less a lock
// that has been paid and a pile that has been taken. It is for tools: the rules
// themselves never read it, so that each can be tested against the other.
func (s *State) Describe(st Step) world.Step {
	step := s.World.Step(st.Kind, st.Index, s.Players[st.Players.First()].Room)
	if st.Kind == world.Move {
		step.CostOnce = s.Lock(&s.World.Doors[st.Index])
	}
	if step.Pile != world.None && s.Emptied[step.Pile] {
		step.Gives = nil
	}
	return step
}

// Bag returns all that is held.
func (s *State) Bag() (held world.Bag) {
	for item, count := range s.Held {
		if count > 0 {
			held = append(held, world.Stack{Item: item, Count: count})
		}
	}
	return held
}
