package reach

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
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
		from := testlevel.Wander(seed, rules.Begin(without(t, l, world.Part{})), int(seed%2*5))
		whole := From(from, options)
		if from.Outcome != rules.Playing || !whole.MightWin() {
			continue
		}
		apart := func(part world.Part) *Result {
			s := from.Clone()
			if part.Kind != world.PilePart || !s.Emptied[s.World.Rooms[part.Index].Pile] { // else it is too late to do without
				s.World = without(t, l, part)
			}
			return From(s, options)
		}
		loses := map[world.Part]bool{}
		for part, got := range whole.WithoutEach(func(world.Part) bool { return true }) {
			want := apart(part)
			if part.Kind == world.ActionPart {
				want.Actions[part.Index] = true // it starts, though it never ends
			}
			marks := func(r *Result) []bool { return slices.Concat(r.Rooms, r.Doors, r.Actions) }
			if !slices.Equal(marks(got), marks(want)) || !slices.Equal(got.Most, want.Most) {
				t.Fatalf("seed %d: without %v it reaches %v and holds %v, not %v and %v", seed, part, marks(got), got.Most, marks(want), want.Most)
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

// ruledOut returns what is so in a state, or can start in it, though a flood says that
// it never happens; or "".
func ruledOut(r *Result, s *rules.State) string {
	if s.Outcome == rules.Won && !r.MightWin() {
		return "the win"
	}
	for i, p := range s.Players {
		if room := p.In(); room != world.None && !(r.Rooms[room] && r.MightReach(i, room)) {
			return fmt.Sprintf("player %d in room %d", i, room)
		}
	}
	for item, held := range s.Held {
		if held > r.Most[item] {
			return fmt.Sprintf("%d of item %d", held, item)
		}
	}
	for c := range s.World.Conds() {
		if truth := s.Holds(c, 0); !r.MightBe(c, truth, 0) {
			return fmt.Sprintf("`%s` being %v", s.World.Spell(c), truth)
		}
	}
	for _, st := range s.Choices(nil) {
		here := s.Players[st.Players.First()].Room
		if st.Kind == world.Act && !r.Actions[st.Index] || st.Kind == world.Move && !(r.Doors[st.Index] && r.MightCross(st.Index, here)) {
			return fmt.Sprintf("the step %+v", st)
		}
	}
	return ""
}

// playWithout makes a random play by the rules that never starts a step with some
// part, and returns the first thing in it that a flood rules out, or "".
func playWithout(random *rand.Rand, from *rules.State, part world.Part, r *Result) string {
	s := from.Clone()
	hasPart := func(st rules.Step) bool { return slices.Contains(s.Describe(st).Parts, part) }
	for range 40 {
		if part.Kind == world.PilePart && s.Emptied[s.World.Rooms[part.Index].Pile] {
			break // by the arrival of a player who was on the way already
		}
		if found := ruledOut(r, s); found != "" || s.Outcome != rules.Playing {
			return found
		}
		choices := slices.DeleteFunc(s.Choices(nil), hasPart)
		if pick := random.IntN(len(choices) + 1); pick < len(choices) {
			s.Start(choices[pick])
		} else {
			s.Tick()
		}
	}
	return ""
}

func TestNoPlayDoesWhatAFloodRulesOut(t *testing.T) {
	for seed := range testlevel.Seeds(400) {
		random := rand.New(rand.NewPCG(seed, 1))
		w := without(t, testlevel.Random(seed, testlevel.Everything, 7), world.Part{})
		from := testlevel.Wander(seed, rules.Begin(w), random.IntN(8))
		if from.Outcome == rules.Lost {
			continue
		}
		for _, options := range []Options{{}, {UpperBoundsOnly: true}} {
			check := func(part world.Part, r *Result) {
				for range 4 {
					if found := playWithout(random, from, part, r); found != "" {
						t.Fatalf("seed %d, %+v: without %v it rules out %s", seed, options, part, found)
					}
				}
			}
			whole := From(from, options)
			check(world.Part{Kind: world.StartPart}, whole) // no step has that part
			for part, r := range whole.WithoutEach(func(world.Part) bool { return true }) {
				check(part, r)
			}
		}
	}
}

// The flood first tries `lift` with one player in the hall, and must try it again when
// the other turns out to be able to come.
func TestAJointActionIsTriedAgainWhenPlayersMeet(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, `
start: [hall, cell]
rooms: {hall: , cell: }
doors: [{from: cell, to: hall, requires: unbolt}]
actions: {unbolt: {room: hall}, lift: {room: hall, players: 2}}
goal: lift`))
	if !From(from, Options{}).MightWin() {
		t.Error("the players never lift it together")
	}
}
