package draw

import (
	"slices"

	"example.com/wayout/internal/model/world"
)

// The boxes of a puzzle chart are its events: those parts of a level that ask for
// something, or give something that is asked for.

// A need is a count of a name that an event wants, or one that it gives.
type need struct {
	world.Gain
	optional bool // it is one of several alternatives
	spent    bool
}

// needsIn returns what must be gained for a condition to have a truth value. A test
// that has it with nothing gained, such as `not alarm`, depends on no event.
func needsIn(c *world.Cond, truth bool) []need {
	test := func(test *world.Cond, truth bool) []need {
		if least, _ := test.Least(truth); least > 0 && test.TestsGain() {
			return []need{{Gain: world.Gain{Name: test.Name(), Count: least}}}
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

// needsToBeSafe returns what keeps the guards of a room from catching. It is
// optional against one who is sometimes elsewhere.
func (s *subject) needsToBeSafe(room int) (needs []need) {
	for i := range s.NPCs {
		if npc := &s.NPCs[i]; npc.Guard && slices.Contains(npc.Patrol, room) {
			leaves := slices.ContainsFunc(npc.Patrol, func(other int) bool { return other != room })
			needs = append(needs, optionalIf(leaves, needsIn(npc.Catches, false))...)
		}
	}
	return needs
}

func (s *subject) needs(e world.Part) (needs []need) {
	switch e.Kind {
	case world.PilePart:
		needs = s.needsToBeSafe(e.Index)
	case world.ActionPart:
		needs = s.needsToBeSafe(s.Actions[e.Index].Room)
	case world.StartPart, world.DoorPart, world.EntryPart, world.GoalPart:
	}
	terms := s.Terms(e)
	for _, x := range terms.Cost(true) {
		needs = append(needs, need{Gain: world.Gain{Name: world.Held.Of(x.Item), Count: x.Count}, spent: true})
	}
	return slices.Concat(needs, needsIn(terms.Unlocked(), true), needsIn(terms.Requires, true))
}

// eventsOf returns what a step of the route can bring about.
func (s *subject) eventsOf(st step) []world.Part { return s.Step(st.Kind, st.Index, st.from).Parts }

func (s *subject) isLocked(room int) bool {
	return !s.Terms(world.Part{Kind: world.EntryPart, Index: room}).IsFree()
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
			if !s.IsOpenDoor(e.Index) {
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
	wanted := map[world.Name]bool{}
	for _, e := range slices.Concat(sources, actions, locks, win) {
		for _, n := range s.needs(e) {
			wanted[n.Name] = true
		}
	}
	idle := func(e world.Part) bool {
		return !slices.ContainsFunc(s.Gains(e), func(g world.Gain) bool { return wanted[g.Name] })
	}
	return slices.Concat(slices.DeleteFunc(sources, idle), actions, locks, win)
}
