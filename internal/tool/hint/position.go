package hint

import (
	"errors"
	"maps"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
	"example.com/wayout/level"
)

// Supported is the features of the levels in which a description can fix a position.
// Another mechanic may have a state that no description mentions, or may make the
// players' rooms or the order of events matter in a way that this package overlooks.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// A Position is a moment of a play, and how much of it was stated.
type Position struct {
	*rules.State
	Timed  bool // its Time is known; otherwise that is 0, and nothing reads it
	Placed bool // its rooms are known; otherwise they make no difference

	Assumed *Assumptions // nil unless the description was read as a tracker reads it
	Working []Work       // the actions that it says are under way
}

// A LimitError says that the budget ended before the position was worked out.
type LimitError struct{ error }

// Unwrap returns what ended the budget.
func (e LimitError) Unwrap() error { return e.error }

// Locate returns the position that a description means. Its players are free, but for its Working.
func Locate(b *budget.Budget, w *world.World, d Description) (Position, error) {
	elapsed := 0
	if d.Elapsed != nil {
		elapsed = *d.Elapsed
	}
	if elapsed < 0 {
		return Position{}, catalog.PositionNegativeTime.Err(elapsedOption)
	}
	if elapsed > route.MaxTime {
		return Position{}, route.TooLate(elapsed)
	}
	features := w.Features()
	if !features.Within(Supported) && (elapsed > 0 || !d.IsEmpty()) {
		return Position{}, ambiguous(catalog.PositionAskRoute.With(routeOption))
	}
	if d.IsEmpty() && (elapsed == 0 || !play.IsTimed(w)) {
		s := rules.Begin(w)
		s.WaitUntil(elapsed)
		return Position{State: s, Timed: true, Placed: true}, nil
	}
	f, err := d.resolve(w)
	if err != nil {
		return Position{}, err
	}
	if d.Elapsed == nil && w.Clock.IsRead() {
		return Position{}, ambiguous(catalog.PositionAskTime.With(elapsedOption))
	}
	q := &inquiry{facts: f, budget: b, all: eventsOf(w), watched: features.Has(world.Plates | world.Guards)}
	at := Position{Timed: d.Elapsed != nil, Placed: f.rooms != nil}
	if err := q.inferFromWork(); err != nil && q.limit == nil {
		return Position{}, err
	}
	if !IsLarge(w) || !canTrack(w) || f.rooms == nil && !w.Regions().Any() {
		stated := maps.Clone(f.events)
		at.State, err = q.locate(elapsed)
		if f.events = stated; errors.Is(err, ErrAmbiguous) && f.rooms != nil && canTrack(w) && w.Regions().Any() {
			at.State, at.Assumed, err = q.track(elapsed)
		}
	} else {
		at.State, at.Assumed, err = q.track(elapsed)
	}
	if q.limit != nil {
		return Position{}, LimitError{q.limit}
	}
	for i := 0; err == nil && i < len(f.working); i++ {
		err = at.start(f.working[i])
	}
	return at, err
}

// Follow returns the position after a route and, if that is given, after
// waiting until elapsed. An illegal step is both [ErrImpossible] and *[route.Illegal].
func Follow(b *budget.Budget, w *world.World, r level.Route, elapsed *int) (Position, error) {
	_, s, err := route.Follow(b, w, r)
	if _, illegal := errors.AsType[*route.Illegal](err); illegal {
		return Position{}, catalog.Labelled.Err(ErrImpossible, err)
	}
	if err == nil && elapsed != nil {
		if *elapsed < s.Time {
			return Position{}, impossible(catalog.PositionBeforeRoute.With(elapsedOption, *elapsed, s.Time))
		}
		err = route.Wait(b, s, *elapsed)
	}
	if _, late := errors.AsType[route.TooLate](err); late {
		return Position{}, err
	}
	if err != nil {
		return Position{}, LimitError{err}
	}
	return Position{State: s, Timed: true, Placed: true}, nil
}

func (q *inquiry) locate(elapsed int) (*rules.State, error) {
	if err := q.infer(); err != nil {
		return nil, err
	}
	if q.rooms == nil && !q.walksFreely() {
		return nil, q.askRooms()
	}
	witness, err := q.agreedWitness()
	if err != nil {
		return nil, err
	}
	s, err := q.build(witness, elapsed)
	if err != nil {
		return nil, err
	}
	if q.rooms == nil && !q.canWalkBack(s) {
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
	why := catalog.PositionCaught.With(s.Time, w.NPCName(npc), w.RoomName(guard.RoomAt(s.Time)))
	for range guard.Catches.Tests() { // the guard does not always catch
		return ambiguous(catalog.PositionCaughtIf.With(why, w.Spell(guard.Catches)))
	}
	return impossible(why)
}

// build returns the position in the real level that a witness stands for.
func (q *inquiry) build(witness *rules.State, elapsed int) (*rules.State, error) {
	s := rules.Begin(q.w)
	s.Time, s.Outcome = elapsed, rules.Playing
	copy(s.Held, witness.Held)
	copy(s.Done, witness.Done)
	copy(s.Opened, witness.Opened)
	for _, e := range q.all {
		if e.kind == emptied {
			s.Emptied[q.w.Rooms[e.index].Pile] = q.events[e]
		}
	}
	for p := range s.Players {
		if s.Players[p].Room = witness.Players[p].Heading(q.w); q.rooms != nil {
			s.Players[p].Room = q.rooms[p]
		}
	}
	for i, flag := range q.w.Flags {
		switch left, stated := q.have[world.Name{Kind: world.On, Index: i}]; {
		case flag.Lasts == 0:
			s.OffAt[i] = witness.OffAt[i]
		case left.count == 0:
			s.OffAt[i] = 0
		case stated && !left.counted:
			return nil, askTimer(flag)
		case left.count > flag.Lasts:
			return nil, impossible(catalog.PositionTimerTooLong.With(flag.ID, flag.Lasts))
		default:
			s.OffAt[i] = elapsed + left.count
		}
	}
	return s, nil
}

// walksFreely reports whether crossing the doors that may have been crossed
// costs nothing and changes nothing, and where a player stands matters to nobody.
func (q *inquiry) walksFreely() bool {
	return !slices.ContainsFunc(q.walkable(), func(door int) bool {
		terms := q.crossing(door)
		return q.watched || q.w.Doors[door].OneWay || terms.Time > 0 || len(terms.CostEach)+len(terms.Changes) > 0
	})
}

// canWalkBack reports whether the doors that may have been crossed are all still
// open, both ways.
func (q *inquiry) canWalkBack(s *rules.State) bool {
	m := play.MapOf(s)
	return !slices.ContainsFunc(q.walkable(), func(door int) bool {
		return !m.CanCross(0, q.w.Doors[door].From, door) || !m.CanCross(0, q.w.Doors[door].To, door)
	})
}

func (q *inquiry) askRooms() error {
	reached := map[int]bool{}
	for _, door := range q.walkable() {
		reached[q.w.Doors[door].From], reached[q.w.Doors[door].To] = true, true
	}
	rooms := slices.DeleteFunc(namesOf(q.w), func(e entry) bool { return e.kind != roomKind || !reached[e.index] })
	return ambiguous(catalog.PositionAskRooms.With(roomsOption, catalog.Or(firstFew(rooms.ids())...)))
}
