package world_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// positions visits moments of random plays of random levels.
func positions(t *testing.T, visit func(seed uint64, s *rules.State)) {
	for seed := range testlevel.Seeds(1500) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		if s := testlevel.Wander(seed, rules.Begin(w), int(seed%12)); s.Outcome == rules.Playing {
			visit(seed, s)
		}
	}
}

// TestAMoveIsAllowedExactlyWhenItsTermsAreMet holds the description against the rules.
func TestAMoveIsAllowedExactlyWhenItsTermsAreMet(t *testing.T) {
	positions(t, func(seed uint64, s *rules.State) {
		w, here := s.World, s.Players[0].Room
		if s.Free().Size() < len(s.Players) {
			return
		}
		for _, door := range w.Rooms[here].Doors {
			st := rules.Step{Kind: world.Move, Index: door, Players: rules.Only(0)}
			step := w.Step(st.Kind, door, here)
			short := func(x world.Stack) bool { return s.Held[x.Item] < x.Count }
			met := s.Holds(step.Requires, st.Players) && s.Holds(step.Unlocked(), st.Players) &&
				!slices.ContainsFunc(step.Cost(s.Lock(&w.Doors[door]) != nil), short)
			if met != (s.Obstacle(st) == rules.Allowed) {
				t.Errorf("seed %d, door %d: the terms are met: %v; the rules say %v", seed, door, met, s.Obstacle(st))
			}
		}
	})
}

func TestAStepHasTheEffectsThatItDescribes(t *testing.T) {
	positions(t, func(seed uint64, s *rules.State) {
		for _, st := range s.Choices(nil) {
			w, after := s.World, s.Clone()
			step := w.Step(st.Kind, st.Index, s.Players[st.Players.First()].Room)
			after.Start(st)
			if after.WaitUntil(s.Time + step.Time); s.Free().Size() < len(s.Players) || after.Outcome != rules.Playing {
				continue
			}
			held := slices.Clone(s.Held)
			for _, x := range step.Cost(st.Kind == world.Move && s.Lock(&w.Doors[st.Index]) != nil) {
				held[x.Item] -= x.Count
			}
			for _, x := range step.Gives {
				if step.Pile == world.None || !s.Emptied[step.Pile] {
					held[x.Item] = min(held[x.Item]+x.Count, w.Items[x.Item].Max)
				}
			}
			if !slices.Equal(held, after.Held) || after.Players[st.Players.First()] != (rules.Player{Room: step.To}) || step.Players != st.Players.Size() {
				t.Errorf("seed %d: %v is described as %+v, and leaves %+v", seed, st, step, after)
			}
		}
	})
}

func TestTheWalksOverAConditionAgreeWithTheRules(t *testing.T) {
	positions(t, func(seed uint64, s *rules.State) {
		holds := func(c *world.Cond) bool { return s.Holds(c, 0) }
		is := func(test *world.Cond, truth bool) bool { return holds(test) == truth }
		all := func(parts []bool) bool { return !slices.Contains(parts, false) }
		oneOf := func(parts []bool) bool { return slices.Contains(parts, true) }
		for c := range s.World.Conds() {
			truth, shown := holds(c), map[*world.Cond]bool{}
			for test, value := range c.Deciding(truth, holds) {
				shown[test] = value
			}
			byShown := func(test *world.Cond, value bool) bool { was, ok := shown[test]; return !ok || was == value }
			switch {
			case !c.Can(truth, is), c.Can(!truth, is):
				t.Errorf("seed %d: Can is wrong on %s", seed, s.World.Spell(c))
			case !world.Fold(c, truth, is, all, oneOf), world.Fold(c, !truth, is, all, oneOf):
				t.Errorf("seed %d: Fold is wrong on %s", seed, s.World.Spell(c))
			case c.Can(!truth, byShown), !c.Can(truth, byShown):
				t.Errorf("seed %d: the tests of Deciding do not decide %s", seed, s.World.Spell(c))
			}
		}
	})
}

func TestAWalkTakesTheFewestOpenDoors(t *testing.T) {
	w := testlevel.Parse(t, `
rooms: {a: , b: , c: , d: {exit: true}, e: }
doors: [{from: a, to: b}, {from: b, to: c}, {from: c, to: d}, {from: d, to: b}, {from: a, to: d}, {from: e, to: a, one_way: true}]`)
	walk := w.Walk(func(door, _ int) bool { return door != 4 })
	if rooms := slices.Collect(walk.From(0)); !slices.Equal(rooms, []int{0, 1, 2, 3}) || !slices.Equal(walk.Path(3), []int{0, 3}) || walk.Reached(4) {
		t.Errorf("it reaches %v, and d by %v", rooms, walk.Path(3))
	}
	walk = w.Walk(func(int, int) bool { return true })
	if rooms := slices.Collect(walk.From(2, 4, 2)); !slices.Equal(rooms, []int{2, 4, 1, 3, 0}) || !walk.IsStart(4) || walk.IsStart(0) {
		t.Errorf("from c and e it reaches %v", rooms)
	}
}

func TestFeatures(t *testing.T) {
	for yaml, want := range map[string]world.Features{
		"actions: {a: {consumes: k, toggles: f, requires: not f}}\ninventory: k": 0,
		"players: 2":                            world.ParallelPlay,
		"players: 2\nplay: turns":               world.TurnPlay,
		"actions: {a: {players: 2}}":            world.JointActions,
		"goal: at(x) == 0 or time > 3":          world.Plates | world.ClockTests,
		"npcs: {n: {patrol: [x, y]}}":           world.Patrols,
		"npcs: {n: {room: y, catches: 'true'}}": world.Guards,
		"flags: {f: {lasts: 2}}":                world.TimedFlags,
	} {
		if got := testlevel.Parse(t, "rooms: {x: , y: {exit: true}}\n"+yaml).Features(); got != want {
			t.Errorf("%s: got %b, want %b", yaml, got, want)
		}
	}
}

// TestEveryFieldIsKnownToTheMethods stops a new field from slipping past the solvers.
func TestEveryFieldIsKnownToTheMethods(t *testing.T) {
	for part, known := range map[reflect.Type]string{
		reflect.TypeFor[world.World]():  "Level Override Workbook Page Rooms Doors Actions NPCs Items Flags Definitions Start Turns AutoPickup Inventory Goal HasExit TimeLimit Piles Locks Clock",
		reflect.TypeFor[world.Room]():   "ID Items Pile Exit Requires UnlockedBy Doors",
		reflect.TypeFor[world.Door]():   "From To OneWay Time Requires Consumes Lock Toll Changes",
		reflect.TypeFor[world.Action](): "ID Room NPC Time Players Posts Repeat Requires Consumes Gives Changes Unlocks",
		reflect.TypeFor[world.NPC]():    "ID Patrol Guard Catches",
		reflect.TypeFor[world.Item]():   "ID Name Max At",
		reflect.TypeFor[world.Flag]():   "ID Name Initial Lasts At",
	} {
		for field := range part.Fields() {
			if field.IsExported() && !slices.Contains(strings.Fields(known), field.Name) {
				t.Errorf("%s.%s is new: if it bears on play, give it a feature in features.go; then list it here", part.Name(), field.Name)
			}
		}
	}
}
