package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// oneWayWork bounds the search for ways back round the one-way doors of a level.
const oneWayWork = 4_000_000

// oneWayDoorsAreHarmless reports whether crossing a one-way door of a monotone level can
// never cost the win. Each door must pass one of two tests.
//
// If all the players begin in one room, a door is harmless if whoever can cross it can
// walk back to that room, with no more than they must have had to cross it. From there
// they can repeat any walk made before.
//
// Wherever they begin, a door is harmless if it leads to an exit, the goal must hold by
// the time that it is crossed, and the other players can get to it and follow.
func oneWayDoorsAreHarmless(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result) (harmless bool) {
	w, home := from.World, from.Players[0].Room
	var oneWay []int
	for i := range w.Doors {
		if w.Doors[i].OneWay && might.Doors[i] {
			oneWay = append(oneWay, i)
		}
	}
	if oneWay == nil {
		return true
	}
	together := !slices.ContainsFunc(from.Players, func(p rules.Player) bool { return p.Room != home })
	counter.within(oneWayWork, func() {
		least := leastAfter(counter, t, from, might, oneWay)
		harmless = !slices.ContainsFunc(oneWay, func(door int) bool {
			s, near, far := least(door), w.Doors[door].From, w.Doors[door].To
			cutOff := func(p rules.Player) bool { return !leadsTo(counter, s, p.Room, near) }
			ends := w.Rooms[far].Exit && s.Holds(w.Goal, 0) && (together || !slices.ContainsFunc(from.Players, cutOff))
			return counter.err != nil || !ends && !(together && leadsTo(counter, s, far, home))
		})
	})
	return harmless
}

// leastAfter returns a function that gives the least that the team has once it
// has crossed one of some doors: what it began with and cannot spend, and each
// name without which a flood does not get through that door.
func leastAfter(counter *workCounter, t *monotone.Traits, from *rules.State, might *reach.Result, doors []int) func(door int) *rules.State {
	needed := map[int][]world.Name{}
	try := func(kind world.CondKind, index int, useful bool) {
		if !useful || counter.err != nil {
			return
		}
		name := world.Name{Kind: kind, Index: index}
		part := might.Again(reach.Options{Without: world.Has(name, 1)})
		counter.spend(part.Work + len(doors))
		for _, door := range doors {
			if !part.Doors[door] {
				needed[door] = append(needed[door], name)
			}
		}
	}
	base := from.Clone()
	for item, spenders := range t.Spenders {
		if try(world.Held, item, spenders == 0 && t.Matters(item)); spenders > 0 {
			base.Held[item] = 0
		}
	}
	for flag, tested := range t.Flags {
		try(world.On, flag, tested)
	}
	for action, tested := range t.Actions {
		try(world.Done, action, tested)
	}
	return func(door int) *rules.State {
		s := base.Clone()
		for _, name := range needed[door] {
			switch i := name.Index; name.Kind {
			case world.Held:
				s.Held[i] = min(s.Held[i]+1, s.World.Items[i].Max)
			case world.On:
				s.OffAt[i] = rules.Forever
			case world.Done:
				s.Done[i] = true
			case world.At, world.Time, world.All, world.Any, world.Not, world.Sum:
			}
		}
		return s
	}
}

// leadsTo reports whether the first player of s, which it moves, can walk from
// one room to another with no effect on the way that might help to win.
func leadsTo(counter *workCounter, s *rules.State, from, to int) bool {
	w := s.World
	walk := w.Walk(func(door, near int) bool {
		far := &w.Rooms[w.Doors[door].Beyond(near)]
		quiet := len(w.Doors[door].Changes) == 0 && !far.Exit && (!w.AutoPickup || far.Pile == world.None || s.Emptied[far.Pile])
		s.Players[0].Room = near
		return quiet && s.Obstacle(rules.Step{Kind: world.Move, Index: door, Players: rules.Only(0)}) == rules.Allowed
	})
	for range walk.From(from) {
		if walk.Reached(to) || counter.spend(4) != nil {
			break
		}
	}
	return walk.Reached(to)
}
