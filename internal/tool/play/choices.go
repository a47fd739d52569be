package play

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Choice is a step to start now, or a wait.
type Choice struct {
	rules.Step     // of the kind Idle for a wait
	Until      int // when the step or the wait ends
}

// IsWait reports whether the choice is to let the clock run.
func (c Choice) IsWait() bool { return c.Kind == world.Idle }

// Choices returns what can be done in a position: the actions, then by room the
// take and the moves, and last the waits. Free players in one room are
// interchangeable, so a step is offered once, to the lowest of them.
//
// One wait lasts until the next step ends or timer runs out, if any is running.
// A wait of one tick is offered if none is, or if the level has a clock or timers.
func Choices(s *rules.State) []Choice {
	if s.Outcome != rules.Playing {
		return nil
	}
	var choices []Choice
	for _, st := range startable(s) {
		choices = append(choices, Choice{st, s.Time + st.Duration(s.World)})
	}
	next := s.NextEnd()
	if next == rules.Forever || next > s.Time+1 && IsTimed(s.World) {
		choices = append(choices, Choice{Until: s.Time + 1})
	}
	if next != rules.Forever {
		choices = append(choices, Choice{Until: next})
	}
	return choices
}

// IsTimed reports whether waiting can change anything but which steps have ended.
func IsTimed(w *world.World) bool {
	return w.Clock.IsRead() || slices.ContainsFunc(w.Flags, func(f world.Flag) bool { return f.Lasts > 0 })
}

// Locks returns the doors and actions that free players stand at and cannot start.
// Each action is listed once, and not at all if others can start it.
func Locks(s *rules.State) (locks []rules.Step) {
	listed := map[int]bool{}
	for _, st := range startable(s) {
		listed[st.Index] = listed[st.Index] || st.Kind == world.Act
	}
	for _, st := range atHand(s) {
		switch s.Obstacle(st) {
		case rules.Unmet, rules.RoomUnmet, rules.RoomLocked, rules.CannotPay, rules.WrongNumber:
			if st.Kind == world.Act {
				if listed[st.Index] {
					continue
				}
				listed[st.Index] = true
			}
			locks = append(locks, st)
		case rules.Allowed, rules.PlayOver, rules.PlayerBusy, rules.NotTheirTurn, rules.WrongRoom, rules.NothingToTake, rules.Started:
		}
	}
	return locks
}

func startable(s *rules.State) []rules.Step {
	return slices.DeleteFunc(atHand(s), func(st rules.Step) bool { return s.Obstacle(st) != rules.Allowed })
}

// atHand returns the steps that free players are in the place for, allowed or
// not. An action may have fewer players than it needs.
func atHand(s *rules.State) []rules.Step {
	var rooms []int
	free := map[int]rules.Team{}
	for p := range s.Free().Players() {
		room := s.Players[p].Room
		if free[room] == 0 {
			rooms = append(rooms, room)
		}
		free[room] |= rules.Only(p)
	}
	var steps []rules.Step
	offer := func(kind world.StepKind, index int, team rules.Team) {
		if team != 0 {
			steps = append(steps, rules.Step{Kind: kind, Index: index, Players: team})
		}
	}
	for i := range s.World.Actions {
		a := &s.World.Actions[i]
		var posted rules.Team
		for _, post := range a.Posts {
			posted |= lowest(free[post.Room], post.Players)
		}
		offer(world.Act, i, posted)
		for _, room := range rooms {
			if a.Posts == nil && canBeIn(s, a, room) {
				offer(world.Act, i, lowest(free[room], a.Players))
			}
		}
	}
	for _, room := range rooms {
		offer(world.Take, room, lowest(free[room], 1))
		for _, door := range s.World.Rooms[room].Doors {
			offer(world.Move, door, lowest(free[room], 1))
		}
	}
	return steps
}

// canBeIn reports whether an action with no posts can now be done in a room.
func canBeIn(s *rules.State, a *world.Action, room int) bool {
	return (a.Room == world.None || a.Room == room) && (a.NPC == world.None || s.World.NPCs[a.NPC].RoomAt(s.Time) == room)
}

// lowest returns the first n players of a team, or all if it has fewer.
func lowest(team rules.Team, n int) (chosen rules.Team) {
	for ; team != 0 && n > 0; team, n = team&(team-1), n-1 {
		chosen |= rules.Only(team.First())
	}
	return chosen
}
