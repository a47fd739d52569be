package draw

import (
	"maps"
	"slices"

	"example.com/wayout/internal/model/world"
)

// The boxes of a puzzle chart are its events: those parts of a level that ask for
// something, or give something that is asked for.

// A change is that the value of a name goes up, or down.
type change struct {
	world.Name
	down bool
}

// A need is a change that an event waits for, or one that it makes.
type need struct {
	change
	count    int
	optional bool // it is one of several alternatives
	spent    bool
}

// needsIn returns what must change for a condition to have a truth value. A test that
// has it from the start, as `not alarm` mostly does, depends on no event.
func (s *subject) needsIn(c *world.Cond, truth bool) []need {
	test := func(test *world.Cond, truth bool) []need {
		switch least, _ := test.Least(truth); {
		case test.Kind == world.Time:
		case least > 0:
			return []need{{change: change{Name: test.Name()}, count: least}}
		case test.TestsGain() && s.beginning.Holds(test, 0) != truth:
			timed := test.Kind == world.On && s.Flags[test.Index].Lasts > 0 // then waiting will do
			return []need{{change: change{test.Name(), true}, count: 1, optional: timed}}
		}
		return nil
	}
	all := func(parts [][]need) []need { return slices.Concat(parts...) }
	return world.Fold(c, truth, test, all, func(parts [][]need) []need { return optionalIf(len(parts) > 1, all(parts)) })
}

func optionalIf(optional bool, needs []need) []need {
	for i := range needs {
		needs[i].optional = needs[i].optional || optional
	}
	return needs
}

// A watch is a guard, with what keeps it from catching.
type watch struct {
	npc    int
	needs  []need
	stands bool // it never leaves its room, so it is as good as a lock on the way in
}

// watches returns, by room, the guards who come there and can be got round.
func (s *subject) watches() map[int][]watch {
	byRoom := map[int][]watch{}
	for i := range s.NPCs {
		if npc := &s.NPCs[i]; npc.Guard {
			rooms := slices.Compact(slices.Sorted(slices.Values(npc.Patrol)))
			needs := optionalIf(len(rooms) > 1, s.needsIn(npc.Catches, false))
			for _, room := range rooms {
				if len(needs) > 0 {
					byRoom[room] = append(byRoom[room], watch{i, needs, len(rooms) == 1 && !slices.Contains(s.Start, room)})
				}
			}
		}
	}
	return byRoom
}

// needsToBeSafe returns what keeps the guards of a room from catching: those who stand
// there, or the others.
func (s *subject) needsToBeSafe(room int, standing bool) (needs []need) {
	for _, w := range s.watched[room] {
		if w.stands == standing {
			needs = append(needs, w.needs...)
		}
	}
	return needs
}

// needsOnTheWay returns what helps against any of the guards who walk about.
func (s *subject) needsOnTheWay() (needs []need) {
	for _, room := range slices.Sorted(maps.Keys(s.watched)) {
		needs = append(needs, s.needsToBeSafe(room, false)...)
	}
	return needs
}

func (s *subject) needs(e world.Part) (needs []need) {
	switch e.Kind {
	case world.PilePart, world.EntryPart:
		needs = s.needsToBeSafe(e.Index, e.Kind == world.EntryPart)
	case world.ActionPart:
		needs = s.needsToBeSafe(s.Actions[e.Index].Room, false)
	case world.StartPart, world.DoorPart, world.GoalPart:
	}
	terms := s.Terms(e)
	for _, x := range terms.Cost(true) {
		needs = append(needs, need{change: change{Name: world.Held.Of(x.Item)}, count: x.Count, spent: true})
	}
	return slices.Concat(needs, s.needsIn(terms.Unlocked(), true), s.needsIn(terms.Requires, true))
}

// results returns the changes that an event can make.
func (s *subject) results(e world.Part) (results []need) {
	for _, gain := range s.Gains(e) {
		results = append(results, need{change: change{Name: gain.Name}, count: gain.Count})
	}
	terms := s.Terms(e)
	for _, c := range terms.Changes {
		if c.How != world.Set {
			results = append(results, need{change: change{world.On.Of(c.Flag), true}, count: 1})
		}
	}
	for _, x := range terms.Cost(true) {
		results = append(results, need{change: change{world.Held.Of(x.Item), true}, count: 1})
	}
	return results
}

// eventsOf returns what a step of the route can bring about.
func (s *subject) eventsOf(st step) []world.Part {
	events := s.Step(st.Kind, st.Index, st.from).Parts
	if st.Kind == world.Move {
		events[0] = s.doorEvent(st.Index)
	}
	return events
}

// doorEvent returns the event of going through a door. All the doors of a warp have one.
func (s *subject) doorEvent(door int) world.Part {
	return world.Part{Kind: world.DoorPart, Index: s.Written(door)}
}

func (s *subject) isLocked(room int) bool {
	return !s.Terms(world.Part{Kind: world.EntryPart, Index: room}).IsFree() || s.needsToBeSafe(room, true) != nil
}

// events lists the level's events: what supplies items, the actions, the locks and
// the win. Items that nothing needs make none.
func (s *subject) events() []world.Part {
	var sources, actions, locks, win []world.Part
	for e := range s.Parts() {
		switch e.Kind {
		case world.StartPart, world.PilePart:
			sources = append(sources, e)
		case world.ActionPart:
			actions = append(actions, e)
		case world.DoorPart:
			if !s.IsOpenDoor(e.Index) && e == s.doorEvent(e.Index) {
				locks = append(locks, e)
			}
		case world.EntryPart:
			if s.isLocked(e.Index) && !slices.Contains(s.Start, e.Index) {
				locks = append(locks, e)
			}
		case world.GoalPart:
			win = append(win, e)
		}
	}
	wanted := map[change]bool{}
	for _, e := range slices.Concat(sources, actions, locks, win) {
		for _, n := range s.needs(e) {
			wanted[n.change] = true
		}
	}
	for _, n := range s.needsOnTheWay() {
		wanted[n.change] = true
	}
	idle := func(e world.Part) bool {
		return !slices.ContainsFunc(s.results(e), func(n need) bool { return wanted[n.change] })
	}
	return slices.Concat(slices.DeleteFunc(sources, idle), actions, locks, win)
}
