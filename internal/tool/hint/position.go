package hint

import (
	"errors"
	"fmt"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
	"example.com/wayout/level"
)

// A Position is a moment of a play, and how much of it was stated.
type Position struct {
	*rules.State
	Timed  bool // its Time is known; otherwise that is 0, and nothing reads it
	Placed bool // its rooms are known; otherwise they make no difference
}

// A LimitError says that the budget ended before the position was worked out.
type LimitError struct{ error }

// Unwrap returns what ended the budget.
func (e LimitError) Unwrap() error { return e.error }

// Locate returns the position that a description means. Every player in it is free.
func Locate(b *budget.Budget, w *world.World, d Description) (Position, error) {
	elapsed := 0
	if d.Elapsed != nil {
		elapsed = *d.Elapsed
	}
	if elapsed < 0 {
		return Position{}, errors.New("--elapsed cannot be negative")
	}
	if d.IsEmpty() && (elapsed == 0 || !play.IsTimed(w)) {
		s := rules.Begin(w)
		s.WaitUntil(elapsed)
		return Position{s, true, true}, nil
	}
	f, err := d.resolve(w)
	if err != nil {
		return Position{}, err
	}
	if d.Elapsed == nil && w.Clock.IsRead() {
		return Position{}, ambiguous("patrols or conditions in this level depend on the clock; add --elapsed")
	}
	q := &inquiry{facts: f, budget: b, all: eventsOf(w)}
	s, err := q.locate(elapsed)
	if q.limit != nil {
		return Position{}, LimitError{q.limit}
	}
	return Position{s, d.Elapsed != nil, f.rooms != nil}, err
}

// Follow returns the position after a route and, if that is given, after
// waiting until elapsed. An illegal step is both [ErrImpossible] and *[route.Illegal].
func Follow(b *budget.Budget, w *world.World, r level.Route, elapsed *int) (Position, error) {
	s := rules.Begin(w)
	err := route.Walk(b, s, r, nil)
	if _, illegal := errors.AsType[*route.Illegal](err); illegal {
		return Position{}, fmt.Errorf("%w: %w", ErrImpossible, err)
	}
	if err == nil && elapsed != nil {
		if *elapsed < s.Time {
			return Position{}, impossible("--elapsed is %d, but the route runs until %d", *elapsed, s.Time)
		}
		err = route.Wait(b, s, *elapsed)
	}
	if err != nil {
		return Position{}, LimitError{err}
	}
	return Position{s, true, true}, nil
}

func (q *inquiry) locate(elapsed int) (*rules.State, error) {
	if err := q.infer(); err != nil {
		return nil, err
	}
	if q.rooms == nil && !q.walksFreely() {
		return nil, q.askRooms()
	}
	seen, err := q.settle()
	if err != nil {
		return nil, err
	}
	s, err := q.build(seen, elapsed)
	if err != nil {
		return nil, err
	}
	if q.rooms == nil && !q.isOpenPlan(s) {
		return nil, q.askRooms()
	}
	if s.Judge(); s.Outcome == rules.Lost {
		return nil, caught(s)
	}
	return s, nil
}

// caught refuses a position in which a guard has the team.
func caught(s *rules.State) error {
	w, npc := s.World, s.Catcher()
	guard := &w.NPCs[npc]
	why := fmt.Sprintf("at time %d %q is in %q and would have caught the team", s.Time, w.NPCName(npc), w.RoomName(guard.RoomAt(s.Time)))
	for range guard.Catches.Tests() {
		return ambiguous("%s, since `%s` holds; if it does not, add what else has happened", why, w.Spell(guard.Catches))
	}
	return impossible("%s", why)
}

// build returns the position in the real level that a witness stands for.
func (q *inquiry) build(seen *rules.State, elapsed int) (*rules.State, error) {
	s := rules.Begin(q.w)
	s.Time, s.Outcome = elapsed, rules.Playing
	copy(s.Held, seen.Held)
	copy(s.Done, seen.Done)
	copy(s.Opened, seen.Opened)
	for _, e := range q.all {
		if e.kind == world.Take {
			s.Emptied[q.w.Rooms[e.index].Pile] = q.events[e]
		}
	}
	for p := range s.Players {
		if s.Players[p].Room = seen.Players[p].Heading(q.w); q.rooms != nil {
			s.Players[p].Room = q.rooms[p]
		}
	}
	for i, flag := range q.w.Flags {
		switch left, stated := q.have[world.Name{Kind: world.On, Index: i}]; {
		case flag.Lasts == 0:
			s.OffAt[i] = seen.OffAt[i]
		case left.count == 0:
			s.OffAt[i] = 0
		case stated && !left.counted:
			return nil, q.askTimer(i)
		case left.count > flag.Lasts:
			return nil, impossible("%q lasts only %d ticks", flag.ID, flag.Lasts)
		default:
			s.OffAt[i] = elapsed + left.count
		}
	}
	return s, nil
}

// walksFreely reports whether crossing the doors that may have been crossed
// costs nothing and changes nothing, and where a player stands matters to nobody.
func (q *inquiry) walksFreely() bool {
	watched := isWatched(q.w)
	for _, d := range q.walkable() {
		if watched || d.Time > 0 || d.OneWay || d.Toll != nil || d.Changes != nil {
			return false
		}
	}
	return true
}

// isWatched reports whether a guard or a condition cares where players stand.
func isWatched(w *world.World) bool {
	for name := range w.UsedNames() {
		if name.Kind == world.At {
			return true
		}
	}
	return slices.ContainsFunc(w.NPCs, func(n world.NPC) bool { return n.Guard })
}

// isOpenPlan reports whether those doors are all still open, both ways.
func (q *inquiry) isOpenPlan(s *rules.State) bool {
	m := play.MapOf(s)
	for i, d := range q.walkable() {
		if !m.CanCross(0, d.From, i) || !m.CanCross(0, d.To, i) {
			return false
		}
	}
	return true
}

func (q *inquiry) askRooms() error {
	var rooms []string
	sides := map[int]bool{}
	for _, d := range q.walkable() {
		sides[d.From], sides[d.To] = true, true
	}
	for i := range q.w.Rooms {
		if sides[i] {
			rooms = append(rooms, fmt.Sprintf("%q", q.w.Rooms[i].ID))
		}
	}
	return ambiguous("it matters where the team is; add --room with %s", listed(rooms, "or"))
}
