package hint

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/play"
)

// restrict returns a copy of the level that cannot be won, and in which only the
// allowed events can happen. Unless the facts place the players, nobody is taken to
// have left for good, so the ways out are shut too.
func (q *inquiry) restrict(allowed func(event) bool) *world.World {
	w, never := *q.w, &world.Cond{Kind: world.Any}
	w.Rooms, w.Doors, w.Actions = slices.Clone(w.Rooms), slices.Clone(w.Doors), slices.Clone(w.Actions)
	for _, e := range q.all {
		if allowed(e) {
			continue
		}
		switch e.kind {
		case acted:
			w.Actions[e.index].Requires = never
		case opened:
			w.Doors[e.index].Requires = never
		case emptied:
			if w.AutoPickup {
				w.Rooms[e.index].Requires = never
			} else {
				w.Rooms[e.index].Items = nil
			}
		}
	}
	for door := range w.Doors {
		if q.rooms == nil && q.isWayOut(door) {
			w.Doors[door].Requires = never
		}
	}
	for i := range w.Rooms {
		w.Rooms[i].Exit = false
	}
	w.HasExit, w.Goal = false, never
	return &w
}

// isWayOut reports whether a door leads one way into an exit, and neither crossing
// it nor being there can make a difference to anything but the win.
func (q *inquiry) isWayOut(door int) bool {
	d := &q.w.Doors[door]
	if far := &q.w.Rooms[d.To]; q.watched || !d.OneWay || !far.Exit || far.Pile != world.None || len(far.Doors) > 0 {
		return false
	}
	for action := range q.w.Actions {
		if rooms, _ := q.w.Places(action); slices.Contains(rooms, d.To) {
			return false
		}
	}
	terms := q.crossing(door)
	return len(terms.Cost(true))+len(terms.Changes) == 0
}

// factsAsGoal returns the level restricted to the allowed events, with the goal that
// every known event has happened and that what is held is as stated.
func (q *inquiry) factsAsGoal(allowed func(event) bool) *world.World {
	w, undetermined := q.restrict(allowed), q.undetermined()
	w.Items, w.Flags, w.Goal = slices.Clone(w.Items), slices.Clone(w.Flags), &world.Cond{Kind: world.All}
	for _, e := range q.known() {
		var marker world.Name
		switch e.kind {
		case acted:
			marker = world.Name{Kind: world.Done, Index: e.index}
		case emptied: // no condition can test this, so the room gets a new item
			marker, w.Items = world.Name{Kind: world.Held, Index: len(w.Items)}, append(w.Items, world.Item{Max: world.Unlimited})
			w.Rooms[e.index].Items = append(slices.Clone(w.Rooms[e.index].Items), world.Stack{Item: marker.Index, Count: 1})
		case opened: // nor this, so the door sets a new flag
			marker, w.Flags = world.Name{Kind: world.On, Index: len(w.Flags)}, append(w.Flags, world.Flag{})
			w.Doors[e.index].Changes = append(slices.Clone(w.Doors[e.index].Changes), world.Change{Flag: marker.Index, How: world.Set})
		}
		w.Goal.Parts = append(w.Goal.Parts, world.Has(marker, 1))
	}
	for _, name := range holdables(q.w) {
		if a, stated := q.have[name]; stated && name.Kind == world.On {
			w.Goal.Parts = append(w.Goal.Parts, equals(name, min(a.count, 1)))
		} else if stated && undetermined[name] {
			w.Goal.Parts = append(w.Goal.Parts, equals(name, a.count))
		}
	}
	return w
}

func equals(name world.Name, count int) *world.Cond {
	return &world.Cond{Kind: name.Kind, Index: name.Index, Compare: cond.Equal, Number: count}
}

// holdables returns every item and flag.
func holdables(w *world.World) (names []world.Name) {
	for i := range w.Items {
		names = append(names, world.Name{Kind: world.Held, Index: i})
	}
	for i := range w.Flags {
		names = append(names, world.Name{Kind: world.On, Index: i})
	}
	return names
}

// withGoals returns a level with more in its goal.
func withGoals(w *world.World, more ...*world.Cond) *world.World {
	harder := *w
	harder.Goal = &world.Cond{Kind: world.All, Parts: slices.Concat(w.Goal.Parts, more)}
	return &harder
}

// placed returns the conditions that the players are where the facts say.
func (q *inquiry) placed() (conds []*world.Cond) {
	for p, room := range q.rooms {
		if slices.Index(q.rooms, room) == p {
			others := slices.DeleteFunc(slices.Clone(q.rooms), func(r int) bool { return r == room })
			conds = append(conds, world.Has(world.Name{Kind: world.At, Index: room}, len(q.rooms)-len(others)))
		}
	}
	return conds
}

// witness returns a moment of some play at which a level's goal holds and the
// players are in their rooms, or nil if there is none.
//
// Where time does not matter, it first tries what is far cheaper and nearly
// always serves: one step at a time, first to the goal and then to the rooms. Only
// the full search, which follows if that fails, can show that there is none.
func (q *inquiry) witness(w *world.World) (*rules.State, error) {
	if !play.IsTimed(w) {
		s, err := q.playToWin(rules.Begin(inTurns(w)))
		if s != nil {
			s.World, s.Outcome = withGoals(s.World, q.placed()...), rules.Playing
			s.Judge()
			s, err = q.playToWin(s)
		}
		if s != nil || err != nil {
			return s, err
		}
	}
	return q.playToWin(rules.Begin(withGoals(w, q.placed()...)))
}

// inTurns returns a level played one step at a time, none longer than a tick.
func inTurns(w *world.World) *world.World {
	serial := *w
	serial.Turns, serial.Doors, serial.Actions = true, slices.Clone(w.Doors), slices.Clone(w.Actions)
	for i := range serial.Doors {
		serial.Doors[i].Time = min(serial.Doors[i].Time, 1)
	}
	for i := range serial.Actions {
		serial.Actions[i].Time = min(serial.Actions[i].Time, 1)
	}
	return &serial
}

// playToWin returns the end of some win from a state, or nil if there is none.
func (q *inquiry) playToWin(from *rules.State) (*rules.State, error) {
	answer, err := solve.From(q.budget, from, solve.Options{Aim: verdict.AnyWin})
	if err != nil || answer.Play == nil {
		if q.limit == nil && !answer.Unwinnable() {
			q.limit = answer.Limit
		}
		return nil, err
	}
	from.Replay(*answer.Play)
	return from, nil
}

// agreedWitness returns a witness, having proved that every other agrees with it on
// each item and flag that matters.
func (q *inquiry) agreedWitness() (*rules.State, error) {
	w := q.factsAsGoal(q.isKnown)
	one, err := q.witness(w)
	if err != nil {
		return nil, err
	}
	if one == nil {
		return nil, q.whyNoWitness()
	}
	undetermined, matters := q.undetermined(), q.w.UsedNames()
	for _, name := range holdables(q.w) {
		if _, stated := q.have[name]; stated || !undetermined[name] || !matters[name] {
			continue
		}
		value := one.Value(equals(name, 0), 0)
		other, err := q.witness(withGoals(w, &world.Cond{Kind: world.Not, Parts: []*world.Cond{equals(name, value)}}))
		switch isFlag := name.Kind == world.On; {
		case err != nil:
			return nil, err
		case isFlag && q.w.Flags[name.Index].Lasts > 0 && (other != nil || value > 0):
			return nil, askTimer(q.w.Flags[name.Index])
		case other != nil && isFlag:
			id := q.w.Flags[name.Index].ID
			return nil, ambiguous(catalog.PositionAskFlag.With(id, catalog.OptionWithName.With(haveOption, id), having(id, "off")))
		case other != nil:
			id := q.w.Items[name.Index].ID
			return nil, ambiguous(catalog.PositionAskCount.With(value, id, other.Held[name.Index], having(id, value)))
		}
	}
	return one, nil
}

func askTimer(f world.Flag) error {
	return ambiguous(catalog.PositionAskTimer.With(f.ID, having(f.ID, 0), having(f.ID, f.Lasts)))
}

// whyNoWitness says why the known events lead to no such position: it takes more
// of them, or no play gets there at all.
func (q *inquiry) whyNoWitness() error {
	s, err := q.witness(q.factsAsGoal(anything))
	if err != nil {
		return err
	}
	var reminder catalog.Text
	if len(q.rooms) > 1 {
		reminder = catalog.PositionRoomEach.With(roomsOption)
	}
	if s == nil {
		return impossible(catalog.Join(catalog.Semicolon, catalog.PositionNotAtOnce, reminder))
	}
	more := slices.DeleteFunc(q.unknown(), func(e event) bool { return !e.hasHappened(s) })
	return ambiguous(catalog.Join(catalog.Semicolon, catalog.PositionIncomplete.With(q.statements(more, catalog.OptionsAnd)), reminder))
}
