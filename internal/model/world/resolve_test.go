package world_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

func resolve(t *testing.T, source string) (*world.World, error) {
	t.Helper()
	l, _, err := format.Read(budget.Unlimited(), "level.yaml", []byte(source), format.Options{Format: "yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return world.Resolve(l)
}

func mustResolve(t *testing.T, source string) *world.World {
	t.Helper()
	w, err := resolve(t, source)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestDefaults(t *testing.T) {
	w := mustResolve(t, "goal: x\nactions: {x: {}}")
	if a := w.Actions[0]; a.Time != 1 || a.Players != 1 || a.Room != world.None || a.NPC != world.None {
		t.Errorf("the action is %+v", a)
	}
	if w.RoomName(0) != "room" || !slices.Equal(w.Start, []int{0}) || w.TimeLimit != world.None || w.HasExit {
		t.Errorf("the world is %+v", w)
	}
}

func TestIDsAreSpeltAsDefined(t *testing.T) {
	w := mustResolve(t, `
rooms: {Great_Hall: {items: [Red Key, red_key]}, out: {exit: true, name: Street}}
doors: [{from: great hall, to: OUT, requires: RED KEY}, {from: out, to: GREAT HALL, one_way: true}]`)
	if got := w.Spell(w.Doors[0].Requires); got != "Red Key" || w.RoomName(0) != "Great_Hall" || w.RoomName(1) != "Street" {
		t.Errorf("spelt %q, %q and %q", got, w.RoomName(0), w.RoomName(1))
	}
	if got := w.Rooms[0].Items; !slices.Equal(got, world.Bag{{Item: 0, Count: 2}}) {
		t.Errorf("the items are %v", got)
	}
	if !slices.Equal(w.Rooms[0].Doors, []int{0}) || !slices.Equal(w.Rooms[1].Doors, []int{0, 1}) {
		t.Errorf("the rooms are left by %v and %v", w.Rooms[0].Doors, w.Rooms[1].Doors)
	}
}

func TestMistakes(t *testing.T) {
	const base = "goal: false\nrooms: {hall: {items: key}, study: {}}\n" // each mistake is on line 3
	for source, want := range map[string]string{
		"doors: [{from: hall, to: stdy}]":                             `no room "stdy" (did you mean "study"?)`,
		"doors: [{from: hall, to: Hall}]":                             "to itself",
		"doors: [{from: hall, to: study, requires: kye}]":             `did you mean "key"?`,
		"doors: [{from: hall, to: study, requires: study}]":           "at(study)",
		"doors: [{from: hall, to: study, toll: f, sets: f}]":          "is not an item",
		"doors: [{from: hall, to: study, sets: key}]":                 "a flag here but an item on line 2",
		"actions: {key: {}}":                                          "an action here but an item",
		"actions: {x: {sets: x}}":                                     "an action here but a flag",
		"actions: {a_b: {}, A B: {}}":                                 "defined twice",
		"actions: {x: {gives: key, repeat: true}}":                    "no `max`",
		"actions: {x: {npc: cook}}":                                   "no character",
		"actions: {x: {room: hall, players: {study: 1}}}":             "by room",
		"actions: {x: {gives: key and rope, requires: key and rope}}": "several parts",
		"npcs: {n: {}}": "is nowhere",
		"npcs: {n: {room: hall, patrol: [study]}}": "both",
		"start: attic": "no room",
	} {
		_, err := resolve(t, base+source)
		if ds, _ := errors.AsType[level.Diagnostics](err); len(ds) != 1 || ds[0].Line != 3 || ds[0].Fix == "" || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v\nwant one mistake on line 3 with %q", source, err, want)
		}
	}
}

func TestMistakesInCode(t *testing.T) {
	won := level.Condition{"true"}
	for want, l := range map[string]level.Level{
		"no exit room and no goal": {},
		"65 players":               {Goal: won, Players: 65},
		"`time` cannot be -1":      {Goal: won, Actions: []level.Action{{ID: "x", Time: new(-1)}}},
		"cannot be 1000001":        {Goal: won, TimeLimit: new(1_000_001)},
		"empty id":                 {Goal: won, Rooms: []level.Room{{}}},
		`holds a "`:                {Goal: won, Inventory: level.BagOf(`a"b`)},
		"has no `to`":              {Goal: won, Doors: []level.Door{{From: "room"}}},
	} {
		if _, err := world.Resolve(&l); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestClock(t *testing.T) {
	for source, want := range map[string]world.Clock{
		"goal: false\nflags: {f: {lasts: 9}}\nnpcs: {n: {room: room}}":       {Period: 1},
		"goal: time > 7 and time < 20":                                       {Settles: 21, Period: 1},
		"goal: time % 6 == 0\nnpcs: {n: {patrol: [room, room, room, room]}}": {Period: 12},
	} {
		if got := mustResolve(t, source).Clock; got != want || got.IsRead() != (want != world.Clock{Period: 1}) {
			t.Errorf("%s\nhas the clock %+v, not %+v", source, got, want)
		}
	}
	clock := world.Clock{Settles: 5, Period: 3}
	if got := []int{clock.Fold(4), clock.Fold(7), clock.Fold(8), clock.Fold(100)}; !slices.Equal(got, []int{4, 7, 5, 7}) {
		t.Errorf("folded to %v", got)
	}
	for length := 999_900; length < 1_000_000; length++ {
		if clock = clock.WithCycle(length); clock.Period < length {
			t.Fatalf("the period overflowed to %d", clock.Period)
		}
	}
}

func TestSupply(t *testing.T) {
	w := mustResolve(t, `
goal: false
items: {coin: {}, capped: {max: 2}, fish: {max: 5}, none: {}}
inventory: {coin: 2, capped: 3}
rooms: {a: {items: coin}}
actions: {x: {gives: coin}, y: {gives: fish, repeat: true}}`)
	if got := w.Supply(); !slices.Equal(got, []int{4, 2, 5, 0}) {
		t.Errorf("the supply is %v", got)
	}
}

// TestSpellReadsBack spells each condition of random levels, and resolves it again.
func TestSpellReadsBack(t *testing.T) {
	type test struct {
		world.Cond
		negated bool
	}
	tests := func(c *world.Cond) (all []test) {
		for leaf, negated := range c.Tests() {
			all = append(all, test{*leaf, negated})
		}
		return all
	}
	for seed := range testlevel.Seeds(100) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		for c := range w.Conds() {
			asGoal := *w.Level
			asGoal.Goal = level.Condition{w.Spell(c)}
			again, err := world.Resolve(&asGoal)
			if err != nil || again.Spell(again.Goal) != w.Spell(c) || !reflect.DeepEqual(tests(again.Goal), tests(c)) {
				t.Fatalf("seed %d: `%s` does not read back: %v", seed, w.Spell(c), err)
			}
		}
	}
}
