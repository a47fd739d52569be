package hint

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/tool/play"
)

// restrict returns the level with no exit, in which only the allowed events
// can happen. Unless the facts place the players, nobody has left for good.
func (q *inquiry) restrict(allowed func(event) bool) *world.World {
	w, never := *q.w, &world.Cond{Kind: world.Any}
	w.Rooms, w.Doors, w.Actions = slices.Clone(w.Rooms), slices.Clone(w.Doors), slices.Clone(w.Actions)
	for _, e := range q.all {
		switch {
		case allowed(e):
		case e.kind == world.Act:
			w.Actions[e.index].Requires = never
		case e.kind == world.Move:
			w.Doors[e.index].Requires = never
		case w.AutoPickup:
			w.Rooms[e.index].Requires = never
		default:
			w.Rooms[e.index].Items = nil
		}
	}
	for i := range w.Doors {
		if d := &w.Doors[i]; q.rooms == nil && q.isWayOut(d) {
			d.Requires = never
		}
	}
	for i := range w.Rooms {
		w.Rooms[i].Exit = false
	}
	w.HasExit, w.Goal = false, never
	return &w
}

// isWayOut reports whether a door leads one way into an exit where nothing is to be done.
func (q *inquiry) isWayOut(d *world.Door) bool {
	far := &q.w.Rooms[d.To]
	usesIt := func(a world.Action) bool {
		return a.Room == d.To || slices.ContainsFunc(a.Posts, func(p world.Post) bool { return p.Room == d.To }) ||
			a.NPC != world.None && slices.Contains(q.w.NPCs[a.NPC].Patrol, d.To)
	}
	return d.OneWay && far.Exit && far.Pile == world.None && len(far.Doors) == 0 && d.Lock == world.None && d.Changes == nil && d.Toll == nil &&
		!slices.ContainsFunc(q.w.Actions, usesIt) && !isWatched(q.w)
}

// stage returns the level restricted to the allowed events, with the goal that
// every known event has happened and that what is held is as stated.
func (q *inquiry) stage(allowed func(event) bool) *world.World {
	w, unsteady := q.restrict(allowed), q.unsteady()
	w.Items, w.Flags, w.Goal = slices.Clone(w.Items), slices.Clone(w.Flags), &world.Cond{Kind: world.All}
	for _, e := range slices.DeleteFunc(slices.Clone(q.all), func(e event) bool { return !q.events[e] }) {
		sign := world.Name{Kind: world.Done, Index: e.index}
		switch e.kind { // a condition cannot test the others, so each leaves a new item or flag as its sign
		case world.Take:
			sign, w.Items = world.Name{Kind: world.Held, Index: len(w.Items)}, append(w.Items, world.Item{Max: world.Unlimited})
			w.Rooms[e.index].Items = append(slices.Clone(w.Rooms[e.index].Items), world.Stack{Item: sign.Index, Count: 1})
		case world.Move:
			sign, w.Flags = world.Name{Kind: world.On, Index: len(w.Flags)}, append(w.Flags, world.Flag{})
			w.Doors[e.index].Changes = append(slices.Clone(w.Doors[e.index].Changes), world.Change{Flag: sign.Index, How: world.Set})
		}
		w.Goal.Parts = append(w.Goal.Parts, atLeast(sign, 1))
	}
	for _, name := range holdables(q.w) {
		if a, stated := q.have[name]; stated && name.Kind == world.On {
			w.Goal.Parts = append(w.Goal.Parts, equals(name, min(a.count, 1)))
		} else if stated && unsteady[name] {
			w.Goal.Parts = append(w.Goal.Parts, equals(name, a.count))
		}
	}
	return w
}

func atLeast(name world.Name, count int) *world.Cond {
	return &world.Cond{Kind: name.Kind, Index: name.Index, Compare: cond.AtLeast, Number: count}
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

// also returns a level with more in its goal.
func also(w *world.World, more ...*world.Cond) *world.World {
	harder := *w
	harder.Goal = &world.Cond{Kind: world.All, Parts: slices.Concat(w.Goal.Parts, more)}
	return &harder
}

// placed returns the conditions that the players are where the facts say.
func (q *inquiry) placed() (conds []*world.Cond) {
	for p, room := range q.rooms {
		if slices.Index(q.rooms, room) == p {
			others := slices.DeleteFunc(slices.Clone(q.rooms), func(r int) bool { return r == room })
			conds = append(conds, atLeast(world.Name{Kind: world.At, Index: room}, len(q.rooms)-len(others)))
		}
	}
	return conds
}

// witness returns a moment of some play at which a stage's goal holds and the
// players are in their rooms, or nil if there is none.
//
// Where time does not matter, it first tries what is far cheaper and nearly
// always serves: one step at a time, the deeds first and the walking after.
func (q *inquiry) witness(stage *world.World) (*rules.State, error) {
	if !play.IsTimed(stage) {
		s, err := q.reach(rules.Begin(inTurns(stage)))
		if s != nil {
			s.World, s.Outcome = also(s.World, q.placed()...), rules.Playing
			s.Judge()
			s, err = q.reach(s)
		}
		if s != nil || err != nil {
			return s, err
		}
	}
	return q.reach(rules.Begin(also(stage, q.placed()...)))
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

// reach returns the end of some win from a state, or nil if there is none.
func (q *inquiry) reach(from *rules.State) (*rules.State, error) {
	answer, err := solve.From(q.budget, from, solve.Options{AnyWin: true})
	if err != nil || answer.Play == nil {
		if q.limit == nil && !answer.Unwinnable() {
			q.limit = answer.Limit
		}
		return nil, err
	}
	from.Replay(*answer.Play)
	return from, nil
}

// settle returns a witness, having proved that every other agrees with it on
// each item and flag that matters.
func (q *inquiry) settle() (*rules.State, error) {
	stage := q.stage(q.known)
	one, err := q.witness(stage)
	if err != nil {
		return nil, err
	}
	if one == nil {
		return nil, q.unreached()
	}
	unsteady, matters := q.unsteady(), q.w.UsedNames()
	doubts := slices.DeleteFunc(holdables(q.w), func(name world.Name) bool {
		_, stated := q.have[name]
		return stated || !unsteady[name] || !matters[name]
	})
	for _, name := range doubts {
		value := one.Value(equals(name, 0), 0)
		other, err := q.witness(also(stage, &world.Cond{Kind: world.Not, Parts: []*world.Cond{equals(name, value)}}))
		switch id := q.id(name); {
		case err != nil:
			return nil, err
		case name.Kind == world.On && q.w.Flags[name.Index].Lasts > 0 && (other != nil || value > 0):
			return nil, q.askTimer(name.Index)
		case other != nil && name.Kind == world.On:
			return nil, ambiguous("%q may be on or off; add --have %q or --have %q", id, id, id+"=off")
		case other != nil:
			return nil, ambiguous("the team may hold %d %q or %d; say how many, as in --have %q",
				value, id, other.Held[name.Index], fmt.Sprint(id, "=", value))
		}
	}
	return one, nil
}

func (q *inquiry) askTimer(flag int) error {
	f := q.w.Flags[flag]
	return ambiguous("%q is a timer; give the ticks that it has left, from --have %q (off) to --have %q", f.ID, f.ID+"=0", fmt.Sprint(f.ID, "=", f.Lasts))
}

// unreached says why the known events lead to no such position: it takes more
// of them, or no play gets there at all.
func (q *inquiry) unreached() error {
	s, err := q.witness(q.stage(anything))
	if err != nil {
		return err
	}
	var apart string
	if len(q.rooms) > 1 {
		apart = "; --room takes one room for each player, in turn"
	}
	if s == nil {
		return impossible("each part of it can come about, but no play has them all at once%s", apart)
	}
	more := slices.DeleteFunc(q.unknown(), func(e event) bool { return !hasHappened(s, e) })
	return ambiguous("more must have happened than is said; one play that gets there also has %s%s", listed(q.spell(more...), "and"), apart)
}

// hasHappened reports whether an event has happened or, in a witness, is under way.
func hasHappened(s *rules.State, e event) bool {
	switch e.kind {
	case world.Act:
		return s.Done[e.index] || slices.ContainsFunc(s.Players, func(p rules.Player) bool { return p.Doing == world.Act && p.Index == e.index })
	case world.Take:
		return s.Emptied[s.World.Rooms[e.index].Pile]
	}
	return s.Opened[s.World.Doors[e.index].Lock]
}
