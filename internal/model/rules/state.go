// Package rules is the one plain statement of how a level is played.
//
// It is short, follows docs/levels.md clause by clause, and is never tuned.
// Every search is tested against it, and every route is replayed by it before
// anyone sees it. A play is a series of calls to [State.Start] and [State.Tick].
package rules

import (
	"math"

	"example.com/wayout/internal/model/world"
)

// Forever is when a flag with no timer goes off.
const Forever = math.MaxInt

// A State is one moment of a play.
type State struct {
	World   *world.World
	Time    int
	Outcome Outcome
	Players []Player
	Held    []int  // by item
	OffAt   []int  // by flag: when it goes off; 0 if it is off
	Done    []bool // by action: it has ended at least once
	Emptied []bool // by pile: somebody has started to take it
	Opened  []bool // by lock: its `consumes` has been spent
}

// An Outcome says whether play has ended, and how.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost

	Outcomes = iota // how many there are
)

// A Player is free, or busy with a step until a time.
type Player struct {
	Room  int            // during a Move, the room that was left
	Doing world.StepKind // Idle if free
	Index int            // the door, room or action of that step
	Until int
}

// In returns the room that the player is in, or [world.None] in a doorway.
func (p Player) In() int {
	if p.Doing == world.Move {
		return world.None
	}
	return p.Room
}

// Heading returns the room where the player is, or will be on arrival.
func (p Player) Heading(w *world.World) int {
	if p.Doing == world.Move {
		return w.Doors[p.Index].Beyond(p.Room)
	}
	return p.Room
}

// Begin returns the first moment of a level.
func Begin(w *world.World) *State {
	s := &State{
		World:   w,
		Players: make([]Player, len(w.Start)),
		Held:    make([]int, len(w.Items)),
		OffAt:   make([]int, len(w.Flags)),
		Done:    make([]bool, len(w.Actions)),
		Emptied: make([]bool, w.Piles),
		Opened:  make([]bool, w.Locks),
	}
	s.gain(w.Inventory)
	for flag, f := range w.Flags {
		if f.Initial {
			s.set(flag)
		}
	}
	for p, room := range w.Start {
		s.arrive(p, room)
	}
	s.Judge()
	return s
}

// Clone returns a copy that shares nothing that play changes.
func (s *State) Clone() *State {
	c := new(State)
	c.CopyFrom(s)
	return c
}

// CopyFrom makes s a copy of other, reusing the memory of s.
func (s *State) CopyFrom(other *State) {
	s.World, s.Time, s.Outcome = other.World, other.Time, other.Outcome
	s.Players = append(s.Players[:0], other.Players...)
	s.Held = append(s.Held[:0], other.Held...)
	s.OffAt = append(s.OffAt[:0], other.OffAt...)
	s.Done = append(s.Done[:0], other.Done...)
	s.Emptied = append(s.Emptied[:0], other.Emptied...)
	s.Opened = append(s.Opened[:0], other.Opened...)
}

// Holds tests a condition. The players in starting are about to start the step
// being tested, so at() does not count them.
func (s *State) Holds(c *world.Cond, starting Team) bool {
	if c == nil {
		return true
	}
	if c.Short != nil { // by its terms, and not by how package world has written it out
		return c.Short.Compare.Holds(s.total(c.Short, starting), c.Short.Number)
	}
	switch c.Kind {
	case world.Sum:
		total := 0
		for _, part := range c.Parts {
			if part.Kind == world.Held {
				total += s.Held[part.Index]
			} else {
				total += oneIf(s.Holds(part, starting))
			}
		}
		return total >= c.Number
	case world.Not:
		return !s.Holds(c.Parts[0], starting)
	case world.All, world.Any:
		decisive := c.Kind == world.Any
		for _, part := range c.Parts {
			if s.Holds(part, starting) == decisive {
				return decisive
			}
		}
		return !decisive
	case world.Held, world.On, world.Done, world.At, world.Time:
	}
	return c.Compare.Holds(s.Value(c, starting), c.Number)
}

// total returns the value of a sum, a named condition or an option.
func (s *State) total(short *world.Shorthand, starting Team) (total int) {
	for _, term := range short.Terms {
		switch d := term.Definition; {
		case d == nil && term.Name.Kind == world.Held && short.Supply != nil:
			total += min(s.Held[term.Name.Index], short.Supply[term.Name.Index])
		case d == nil:
			total += s.Value(&world.Cond{Kind: term.Name.Kind, Index: term.Name.Index}, starting)
		case d.Option != nil:
			total += d.Option.Value
		default:
			total += oneIf(s.Holds(d.Means, starting))
		}
	}
	return total
}

// Value returns the value that a test compares.
func (s *State) Value(test *world.Cond, starting Team) int {
	switch i := test.Index; test.Kind {
	case world.Held:
		return s.Held[i]
	case world.On:
		return oneIf(s.OffAt[i] != 0)
	case world.Done:
		return oneIf(s.Done[i])
	case world.At:
		return (s.playersIn(i) &^ starting).Size()
	case world.Time:
		if i > 0 {
			return s.Time % i
		}
		return s.Time
	case world.All, world.Any, world.Not, world.Sum:
	}
	panic("rules: not a known kind of test")
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// Judge ends play if this moment is lost or won. Start and Tick call it; so
// must code that makes up a position by setting fields.
func (s *State) Judge() {
	if s.Catcher() != world.None {
		s.Outcome = Lost
		return
	}
	for _, p := range s.Players {
		if s.World.HasExit && (p.Doing == world.Move || !s.World.Rooms[p.Room].Exit) {
			return
		}
	}
	if s.Holds(s.World.Goal, 0) {
		s.Outcome = Won
	}
}

// Catcher returns a character who catches a player in its room, or [world.None].
func (s *State) Catcher() int {
	for i := range s.World.NPCs {
		if n := &s.World.NPCs[i]; n.Guard && s.playersIn(n.RoomAt(s.Time)) != 0 && s.Holds(n.Catches, 0) {
			return i
		}
	}
	return world.None
}

func (s *State) playersIn(room int) (team Team) {
	for p := range s.Players {
		if s.Players[p].In() == room {
			team |= Only(p)
		}
	}
	return team
}

// Free returns the players who are not busy.
func (s *State) Free() (team Team) {
	for p := range s.Players {
		if s.Players[p].Doing == world.Idle {
			team |= Only(p)
		}
	}
	return team
}
