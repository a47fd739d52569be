package generate

import (
	"maps"
	"slices"
	"testing"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/level"
)

// This file checks the guarantees by the plain rules alone.

func mustMake(t testing.TB, o Options) *Result {
	t.Helper()
	r, err := Level(budget.Unlimited(), o)
	if err != nil {
		t.Fatalf("%s: %v", o.command(), err)
	}
	return r
}

func mustResolve(t testing.TB, l *level.Level) *world.World {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// leastTimeOf returns the least time of a copy of a level that edit has changed, or search.Never.
func leastTimeOf(t *testing.T, original *level.Level, edit func(*level.Level)) int {
	t.Helper()
	l := *original
	l.Rooms, l.Doors, l.Actions = slices.Clone(l.Rooms), slices.Clone(l.Doors), slices.Clone(l.Actions)
	l.NPCs, l.Flags, l.Items = slices.Clone(l.NPCs), slices.Clone(l.Flags), slices.Clone(l.Items)
	if edit != nil {
		edit(&l)
	}
	return plain.Solve(budget.Unlimited(), rules.Begin(mustResolve(t, &l))).Bound
}

// checkSound checks the least time, and that there is no softlock, no unreachable
// room, and no useless item but the decoys.
func checkSound(t *testing.T, r *Result, decoys int) {
	t.Helper()
	if time := leastTimeOf(t, r.Level, nil); time == search.Never || time != r.Least || time != r.Most {
		t.Errorf("the least time is %d, not from %d to %d", time, r.Least, r.Most)
	}
	w := mustResolve(t, r.Level)
	plays := listPlays(w)
	if plays.softlock() {
		t.Error("it has a softlock")
	}
	if room := slices.Index(plays.entered, false); room >= 0 {
		t.Errorf("%s is unreachable", w.Rooms[room].ID)
	}
	if useless := len(w.Items) - countOf(slices.Collect(maps.Keys(w.UsedNames())), func(n world.Name) bool { return n.Kind == world.Held }); useless != decoys {
		t.Errorf("it has %d useless items, not %d", useless, decoys)
	}
}

func checkItemsAndActionsMatter(t *testing.T, l *level.Level) {
	t.Helper()
	w := mustResolve(t, l)
	useful := w.UsedNames()
	for i, room := range l.Rooms {
		for j, s := range room.Items {
			name, _ := w.FindName(s.Item)
			if useful[name] && leastTimeOf(t, l, func(l *level.Level) {
				l.Rooms[i].Items, l.Items = slices.Delete(slices.Clone(room.Items), j, j+1), []level.Item{{ID: s.Item}}
			}) != search.Never {
				t.Errorf("it can be won without the %s in %s", s.Item, room.ID)
			}
		}
	}
	for i, a := range l.Actions {
		if leastTimeOf(t, l, func(l *level.Level) { l.Actions[i].Requires = level.Condition{"false"} }) != search.Never {
			t.Errorf("it can be won without %s", a.ID)
		}
	}
}

// plays is the graph of all the moments of a level that are not lost.
type plays struct {
	next    [][]int
	tick    []int // the moment a tick later, or world.None
	won     []bool
	entered []bool // by room
}

func listPlays(w *world.World) plays {
	p := plays{entered: make([]bool, len(w.Rooms))}
	begin := rules.Begin(w)
	codec, ids := statespace.NewCodec(begin), map[[4]uint64]int{}
	var moments []*rules.State
	id := func(s *rules.State) int {
		var key [4]uint64
		codec.Pack(s, key[:codec.Words()])
		if _, known := ids[key]; !known {
			ids[key], moments = len(moments), append(moments, s)
		}
		return ids[key]
	}
	for i := id(begin); i < len(moments); i++ {
		s, next, tick := moments[i], []int(nil), world.None
		for _, player := range s.Players {
			if room := player.In(); room != world.None {
				p.entered[room] = true
			}
		}
		for _, step := range append(s.Choices(nil), rules.Step{}) {
			after := s.Clone()
			if step.Kind != world.Idle {
				after.Start(step)
			} else if s.Outcome == rules.Playing {
				after.Tick()
			}
			if after.Outcome != rules.Lost {
				next = append(next, id(after))
			}
			if after.Outcome != rules.Lost && after.Time > s.Time {
				tick = id(after)
			}
		}
		p.next, p.tick, p.won = append(p.next, next), append(p.tick, tick), append(p.won, s.Outcome == rules.Won)
	}
	return p
}

// leadingTo adds to some moments all that lead to them.
func (p plays) leadingTo(marked []bool) []bool {
	for changed := true; changed; {
		changed = false
		for i, next := range slices.Backward(p.next) {
			if !marked[i] && slices.ContainsFunc(next, func(j int) bool { return marked[j] }) {
				marked[i], changed = true, true
			}
		}
	}
	return marked
}

// softlock reports whether the clock can tick for ever from a moment that cannot be won from.
func (p plays) softlock() bool {
	winnable := p.leadingTo(slices.Clone(p.won))
	for lasts := slices.Repeat([]bool{true}, len(p.next)); ; { // it can tick as often as this has looped
		ticks := make([]bool, len(p.next))
		for i, after := range p.tick {
			ticks[i] = !winnable[i] && after != world.None && lasts[after]
		}
		if ticks = p.leadingTo(ticks); slices.Equal(ticks, lasts) {
			return slices.Contains(lasts, true)
		}
		lasts = ticks
	}
}

func TestThePlainCheckFindsASoftlock(t *testing.T) {
	l := &level.Level{
		Rooms: []level.Room{{ID: "hall"}, {ID: "pit"}, {ID: "out", Exit: true}},
		Doors: []level.Door{{From: "hall", To: "out"}, {From: "hall", To: "pit", OneWay: true}},
	}
	if !listPlays(mustResolve(t, l)).softlock() {
		t.Error("the pit is no softlock")
	}
}
