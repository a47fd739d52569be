package softlock

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file works out what progress (see regroup.go) is sure to have been made while a player
// is in a room. Whoever is behind a door that requires `key` came through it, so the key is held.
// If a second door leads there that requires `rope`, then one of the two is held.
//
// It is always sound to know less. So facts past the first 64 are left out, and too many
// alternatives are replaced by what they have in common.

// A progress is a set of facts, by their numbers in a [progressTable].
type progress uint64

// alternatives are sets of facts, one of which holds. With none, the situation never comes about.
type alternatives []progress

const mostAlternatives = 8

// anyWithin reports whether the facts of one of the alternatives are all known.
func (a alternatives) anyWithin(known progress) bool {
	return slices.ContainsFunc(a, func(p progress) bool { return p&^known == 0 })
}

// or returns the alternatives of both, and whether those of other add any.
func (a alternatives) or(other alternatives) (all alternatives, grew bool) {
	for _, p := range other {
		if a.anyWithin(p) {
			continue
		}
		a, grew = slices.DeleteFunc(slices.Clone(a), func(q progress) bool { return p&^q == 0 }), true
		for ; len(a) >= mostAlternatives; a = nil {
			for _, q := range a {
				p &= q
			}
		}
		a = append(a, p)
	}
	return a, grew
}

// and returns the alternatives for both holding.
func (a alternatives) and(other alternatives) (all alternatives) {
	for _, p := range a {
		for _, q := range other {
			all, _ = all.or(alternatives{p | q})
		}
	}
	return all
}

// A fact is that a name has at least some value or, if that is 0, that a lock is open.
type fact struct {
	world.Name
	least int
}

// A progressTable holds the progress that goes with each room.
type progressTable struct {
	*regrouping
	facts []fact
	in    map[int][]alternatives // by home and room: for a player who started at that home
	order map[int][]int          // by home: the rooms that might be reached, nearest first
}

func newProgressTable(r *regrouping) *progressTable {
	t := &progressTable{regrouping: r, in: map[int][]alternatives{}, order: map[int][]int{}}
	for _, home := range r.homes {
		in := make([]alternatives, len(r.world.Rooms))
		t.in[home], in[home] = in, alternatives{0}
		for queue := []int{home}; len(queue) > 0 && r.counter.err == nil; queue = queue[1:] {
			for _, door := range r.world.Rooms[queue[0]].Doors {
				far, grew := r.world.Doors[door].Beyond(queue[0]), false
				isNew := in[far] == nil
				if in[far], grew = in[far].or(t.crossed(home, door, queue[0])); grew {
					queue = append(queue, far)
				}
				if grew && isNew {
					t.order[home] = append(t.order[home], far)
				}
			}
		}
	}
	return t
}

// crossed returns the progress that is sure once a player from a home has crossed a door from a room.
func (t *progressTable) crossed(home, door, from int) alternatives {
	if t.counter.spend(64); !t.might.MightCross(door, from) {
		return nil
	}
	step := t.world.Step(world.Move, door, from)
	known := t.in[home][from].and(t.implied(step.Requires)).and(t.implied(step.Unlocked()))
	if lock := t.world.Doors[door].Lock; lock != world.None {
		return known.and(t.only(fact{Name: world.Name{Index: lock}}))
	}
	return known
}

// onceChanged returns the progress that is sure once a step has changed a flag.
func (t *progressTable) onceChanged(flag int) (all alternatives) {
	w := t.world
	changes := func(c world.Change) bool { return c.Flag == flag }
	for _, home := range t.homes {
		for room := range w.Rooms {
			for _, door := range w.Rooms[room].Doors {
				if slices.ContainsFunc(w.Doors[door].Changes, changes) {
					all, _ = all.or(t.crossed(home, door, room))
				}
			}
		}
		for i, action := range w.Actions {
			rooms, anywhere := w.Places(i)
			if anywhere {
				rooms = []int{home}
			}
			for j := 0; j < len(rooms) && t.might.Actions[i] && slices.ContainsFunc(action.Changes, changes); j++ {
				all, _ = all.or(t.in[home][rooms[j]].and(t.implied(action.Requires)))
			}
		}
	}
	return all
}

// implied returns the progress that is sure once a condition has held.
func (t *progressTable) implied(c *world.Cond) alternatives {
	test := func(test *world.Cond, truth bool) alternatives {
		if least, _ := test.Least(truth); least > 0 && test.TestsGain() && (test.Kind != world.On || !t.isSwitch[test.Index]) {
			return t.only(fact{test.Name(), least})
		}
		return alternatives{0}
	}
	together := func(parts []alternatives) alternatives {
		all := alternatives{0}
		for _, part := range parts {
			all = all.and(part)
		}
		return all
	}
	oneOf := func(parts []alternatives) (all alternatives) {
		all, _ = all.or(slices.Concat(parts...))
		return all
	}
	return world.Fold(c, true, test, together, oneOf)
}

// only returns the one alternative that is a fact.
func (t *progressTable) only(f fact) alternatives {
	if !slices.Contains(t.facts, f) && len(t.facts) < 64 {
		t.facts = append(t.facts, f)
	}
	if i := slices.Index(t.facts, f); i >= 0 {
		return alternatives{1 << i}
	}
	return alternatives{0}
}

// apply makes some facts hold in a state.
func (t *progressTable) apply(known progress, s *rules.State) {
	for i, f := range t.facts {
		switch {
		case known>>i&1 == 0:
		case f.least == 0:
			s.Opened[f.Index] = true
		case f.Kind == world.Held:
			s.Held[f.Index] = max(s.Held[f.Index], f.least)
		case f.Kind == world.On:
			s.OffAt[f.Index] = rules.Forever
		default:
			s.Done[f.Index] = true
		}
	}
}
