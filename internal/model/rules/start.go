package rules

import (
	"slices"

	"example.com/wayout/internal/model/world"
)

// A Step is something that free players start.
type Step struct {
	Kind    world.StepKind
	Index   int
	Players Team
}

// unknownStep is the panic for a kind of step that has no rules here. To guess at
// one would give a wrong verdict that no replay could catch.
const unknownStep = "rules: unknown kind of step"

// Duration returns the ticks that a step takes. Waiting takes one.
func (st Step) Duration(w *world.World) int {
	switch st.Kind {
	case world.Move:
		return w.Doors[st.Index].Time
	case world.Act:
		return w.Actions[st.Index].Time
	case world.Idle, world.Take:
		return 1
	}
	panic(unknownStep)
}

// An Obstacle is the rule that keeps a step from starting.
type Obstacle uint8

// The obstacles.
const (
	Allowed       Obstacle = iota
	PlayOver               // the game is won or lost
	PlayerBusy             // one of the step's players is not free
	NotTheirTurn           // another player is busy, in `turns`
	WrongNumber            // too many or too few players
	WrongRoom              // a player is not where the step starts
	Unmet                  // the door's or the action's `requires`
	RoomUnmet              // the far room's `requires`
	RoomLocked             // no action has unlocked the far room
	CannotPay              // `consumes` or `toll`
	NothingToTake          // the room is empty, or pick-up is automatic
	Started                // the action is running, or is done and not `repeat`
)

// Obstacle returns why a step cannot start now, or Allowed. The step's index
// and players must exist.
func (s *State) Obstacle(st Step) Obstacle {
	switch free := s.Free(); {
	case s.Outcome != Playing:
		return PlayOver
	case st.Players&^free != 0:
		return PlayerBusy
	case s.World.Turns && free.Size() < len(s.Players):
		return NotTheirTurn
	}
	switch st.Kind {
	case world.Idle:
		return WrongNumber // no players start it: waiting is a Tick
	case world.Move:
		return s.moveObstacle(st)
	case world.Take:
		return s.takeObstacle(st)
	case world.Act:
		return s.actObstacle(st)
	}
	panic(unknownStep)
}

func (s *State) takeObstacle(st Step) Obstacle {
	if st.Players.Size() != 1 {
		return WrongNumber
	}
	if s.Players[st.Players.First()].Room != st.Index {
		return WrongRoom
	}
	if pile := s.World.Rooms[st.Index].Pile; s.World.AutoPickup || pile == world.None || s.Emptied[pile] {
		return NothingToTake
	}
	return Allowed
}

func (s *State) moveObstacle(st Step) Obstacle {
	if st.Players.Size() != 1 {
		return WrongNumber
	}
	door, here := &s.World.Doors[st.Index], s.Players[st.Players.First()].Room
	far := &s.World.Rooms[door.Beyond(here)]
	switch {
	case here != door.From && (here != door.To || door.OneWay):
		return WrongRoom
	case !s.Holds(door.Requires, st.Players):
		return Unmet
	case !s.Holds(far.Requires, st.Players):
		return RoomUnmet
	case far.UnlockedBy != nil && !slices.ContainsFunc(far.UnlockedBy, func(a int) bool { return s.Done[a] }):
		return RoomLocked
	case !s.canPay(door.Toll, s.Lock(door)):
		return CannotPay
	}
	return Allowed
}

func (s *State) actObstacle(st Step) Obstacle {
	action := &s.World.Actions[st.Index]
	running := func(p Player) bool { return p.Doing == world.Act && p.Index == st.Index }
	switch {
	case s.Done[st.Index] && !action.Repeat, slices.ContainsFunc(s.Players, running):
		return Started
	case st.Players.Size() != action.Players:
		return WrongNumber
	case !s.inPlace(action, st.Players):
		return WrongRoom
	case !s.Holds(action.Requires, st.Players):
		return Unmet
	case !s.canPay(action.Consumes, nil):
		return CannotPay
	}
	return Allowed
}

func (s *State) inPlace(action *world.Action, team Team) bool {
	for _, post := range action.Posts {
		if (team & s.playersIn(post.Room)).Size() != post.Players {
			return false
		}
	}
	room := s.Players[team.First()].Room
	return action.Posts != nil || team&^s.playersIn(room) == 0 &&
		(action.Room == world.None || action.Room == room) &&
		(action.NPC == world.None || s.World.NPCs[action.NPC].RoomAt(s.Time) == room)
}

// Lock returns what a door still consumes: nothing, once it has been opened.
func (s *State) Lock(door *world.Door) world.Bag {
	if door.Lock == world.None || s.Opened[door.Lock] {
		return nil
	}
	return door.Consumes
}

func (s *State) canPay(a, b world.Bag) bool {
	short := func(x world.Stack) bool { return s.Held[x.Item] < a.Count(x.Item)+b.Count(x.Item) }
	return !slices.ContainsFunc(a, short) && !slices.ContainsFunc(b, short)
}

func (s *State) spend(bag world.Bag) {
	for _, x := range bag {
		s.Held[x.Item] -= x.Count
	}
}

// Start starts a step that is Allowed.
func (s *State) Start(st Step) {
	switch st.Kind {
	case world.Idle:
	case world.Move:
		door := &s.World.Doors[st.Index]
		s.spend(door.Toll)
		s.spend(s.Lock(door))
		if door.Lock != world.None {
			s.Opened[door.Lock] = true
		}
	case world.Take:
		s.Emptied[s.World.Rooms[st.Index].Pile] = true
	case world.Act:
		s.spend(s.World.Actions[st.Index].Consumes)
	}
	until := s.Time + st.Duration(s.World)
	for p := range st.Players.Players() {
		s.Players[p] = Player{s.Players[p].Room, st.Kind, st.Index, until}
	}
	if until == s.Time {
		s.endSteps()
	}
	s.Judge()
}
