package reach

import (
	"context"
	"math"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

const shutIn = `
rooms: {cell: {}, yard: {exit: true, items: [key]}}
doors: [{from: cell, to: yard, requires: key}]
actions: {climb: {room: yard, players: 2}}
`

func checkEverythingMightHappen(t *testing.T, r *Result) {
	t.Helper()
	w := r.world
	if slices.Contains(slices.Concat(r.Rooms, r.Doors, r.Actions), false) || r.Most[0] != w.Items[0].Max {
		t.Errorf("it rules something out: %v %v %v %v", r.Rooms, r.Doors, r.Actions, r.Most)
	}
	key := world.Has(world.Name{Kind: world.Held}, 5)
	if !r.MightWin() || !r.MightGather(0) || !r.MightReach(0, 1) || !r.MightCross(0, 1) || !r.MightBe(key, true, 0) || !r.MightBe(key, false, 0) {
		t.Error("it answers no to a question")
	}
}

func TestUnknownFeatureMakesEverythingPossible(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, shutIn))
	if r := From(from, Options{}); r.MightWin() || r.Rooms[1] || r.Doors[0] || r.Actions[0] {
		t.Fatal("a flood gets out of the cell")
	}
	r := flood(from, 1<<31, Options{})
	checkEverythingMightHappen(t, r)
	checkEverythingMightHappen(t, r.Again(Options{AvoidExits: true}))
	for part := range r.WithoutEach(func(world.Part) bool { return true }) {
		t.Errorf("it has a flood without %v", part)
	}
}

func TestUnknownKindOfTestMightHaveAnyValue(t *testing.T) {
	r := From(rules.Begin(testlevel.Parse(t, shutIn)), Options{})
	if least, most := r.Range(&world.Cond{Kind: 200, Index: 3}, 0); least != 0 || most != math.MaxInt {
		t.Errorf("its range is %d to %d", least, most)
	}
}

func TestEndedBudgetMakesEverythingPossible(t *testing.T) {
	w := testlevel.Parse(t, shutIn)
	w.Actions = slices.Repeat(w.Actions, 2*pollEvery)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	checkEverythingMightHappen(t, From(rules.Begin(w), Options{Budget: budget.New(ctx, 0)}))
}

func TestUpperBoundsOnlyLetsValuesFall(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, `
inventory: [curse]
rooms: {cell: {}, yard: {exit: true}}
doors: [{from: cell, to: yard, requires: not curse}]
`))
	if From(from, Options{}).MightWin() || !From(from, Options{UpperBoundsOnly: true}).MightWin() {
		t.Error("the curse, which nothing spends, must be lost only with upper bounds alone")
	}
}

// without returns a level in which a pile or an action gives nothing.
func without(t *testing.T, l *level.Level, part world.Part) *world.World {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	if part.Kind == world.PilePart {
		w.Rooms[part.Index].Items = nil
	} else if part.Kind == world.ActionPart {
		w.Actions[part.Index].Requires = &world.Cond{Kind: world.Any}
	}
	return w
}

func TestWithoutEachIsAFloodOfTheLevelWithoutThePart(t *testing.T) {
	needed, options := 0, Options{UpperBoundsOnly: true}
	for seed := range testlevel.Seeds(1000) {
		l := testlevel.Random(seed, testlevel.Everything, 7)
		from := rules.Begin(without(t, l, world.Part{}))
		whole := From(from, options)
		if from.Outcome != rules.Playing || !whole.MightWin() {
			continue
		}
		apart := func(part world.Part) *Result {
			s := from.Clone()
			s.World = without(t, l, part)
			return From(s, options)
		}
		loses := map[world.Part]bool{}
		for part, got := range whole.WithoutEach(func(world.Part) bool { return true }) {
			if want := apart(part); !slices.Equal(got.Rooms, want.Rooms) || !slices.Equal(got.Doors, want.Doors) || !slices.Equal(got.Most, want.Most) {
				t.Fatalf("seed %d: without %v it reaches %v and holds %v, not %v and %v", seed, part, got.Rooms, got.Most, want.Rooms, want.Most)
			}
			loses[part] = !got.MightWin()
		}
		for part := range from.World.Parts() {
			if loses[part] == apart(part).MightWin() {
				t.Fatalf("seed %d: it is not so that %v is needed: %v", seed, part, loses[part])
			}
			needed += oneIf(loses[part])
		}
	}
	if needed < 50 {
		t.Errorf("only %d parts were needed", needed)
	}
}
