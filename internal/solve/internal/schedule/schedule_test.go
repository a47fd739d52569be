package schedule

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

func begin(tb testing.TB, l *level.Level) *rules.State {
	tb.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		tb.Fatalf("%s: %v", l.Name, err)
	}
	return rules.Begin(w)
}

// wander returns the state after some random play, which may leave players busy.
func wander(from *rules.State, seed uint64) *rules.State {
	random, s := rand.New(rand.NewPCG(seed, 2)), from.Clone()
	for n := 1 + random.IntN(8); n > 0 && s.Outcome == rules.Playing; n-- {
		if steps := s.Choices(nil); len(steps) > 0 && random.IntN(3) > 0 {
			s.Start(steps[random.IntN(len(steps))])
		} else {
			s.Tick()
		}
	}
	return s
}

// leastTime is the plain search's answer, if it finds one with little work.
func leastTime(from *rules.State) (int, bool) {
	result := search.AStar(budget.Unlimited(), statespace.New(from, nil), search.Options{Work: 20_000})
	return min(from.Time+result.Bound, search.Never), result.Path != nil || result.Bound == search.Never
}

// replay fails unless an answer's route wins by the rules, when it says it does.
func replay(tb testing.TB, from *rules.State, a verdict.Answer) {
	tb.Helper()
	if a.Play == nil {
		return
	}
	end := from.Clone()
	if n := end.Replay(*a.Play); n != len(a.Play.Steps) || end.Outcome != rules.Won || end.Time != a.Play.Time || end.Time < a.Bound {
		tb.Fatalf("%s: the route %+v with bound %d stops at %d after %d steps", from.World.Level.Name, *a.Play, a.Bound, end.Time, n)
	}
}

// answer returns what the schedules alone find out about a task.
func (tune tuning) answer(b *budget.Budget, t *task.Task, aim verdict.Aim) verdict.Answer {
	p := verdict.Request{Aim: aim, TimeLimit: world.None}.Begin(t.From)
	tune.solve(b, t, p, func() {})
	return p.Answer
}

func fastest(b *budget.Budget, t *task.Task) verdict.Answer {
	return defaultTuning().answer(b, t, verdict.Fastest)
}

// A tally counts the levels that a test has compared.
type tally struct {
	won, unwinnable int
	proved          int // of those that are won, though the model is relaxed
}

// compare holds the search against the plain one, as it comes and with its late
// methods brought forward. A relaxed model must only not pass the least time from either side.
func (n *tally) compare(t *testing.T, from *rules.State) {
	t.Helper()
	if from.Outcome != rules.Playing {
		return
	}
	compiled := task.Compile(from)
	want, known := leastTime(from)
	if !known {
		return
	}
	m := compile(budget.Unlimited(), compiled, false)
	isExact := m != nil && !m.relaxed
	for _, tune := range []tuning{defaultTuning(), {branchFrom: 1, reverseFrom: 1, relaxedUntil: 16}, {off: branching | leftShiftRule | feasibility, reverseFrom: 4, relaxedUntil: 64}} {
		for _, aim := range []verdict.Aim{verdict.Fastest, verdict.AnyWin} {
			got := tune.answer(budget.Unlimited(), compiled, aim)
			met := got.Optimal() || got.Unwinnable() || aim == verdict.AnyWin && got.Play != nil
			if replay(t, from, got); got.Bound > want || got.Play != nil && got.Play.Time < want || !met && isExact {
				t.Fatalf("%s at %d, %+v, aim %v: got %+v and %+v, want %d", from.World.Level.Name, from.Time, tune, aim, got, got.Play, want)
			}
			if got.Optimal() && !isExact && aim == verdict.Fastest && tune == defaultTuning() {
				n.proved++
			}
		}
	}
	if want == search.Never {
		n.unwinnable++
	} else {
		n.won++
	}
}

func compareAll(t *testing.T, seeds uint64, build func(seed uint64) *level.Level) (n tally) {
	for seed := range testlevel.Seeds(seeds) {
		from := begin(t, build(seed))
		n.compare(t, from)
		n.compare(t, wander(from, seed))
	}
	if t.Logf("%+v", n); n.won < int(seeds/20) {
		t.Errorf("too few levels were compared: %+v", n)
	}
	return n
}

func TestAgreesOnRandomLevels(t *testing.T) {
	const monotone = testlevel.Teams | testlevel.OneWay | testlevel.Spending | testlevel.Plates | testlevel.Durations | testlevel.Caps
	for name, features := range map[string]testlevel.Features{"monotone": monotone, "everything": testlevel.Everything &^ testlevel.Turns} {
		t.Run(name, func(t *testing.T) {
			compareAll(t, 150, func(seed uint64) *level.Level { return testlevel.Random(seed, features, 6) })
		})
	}
}

func TestAgreesOnPlates(t *testing.T) {
	compareAll(t, 20, func(seed uint64) *level.Level { return coop(3+int(seed%3), 2, seed) })
}

func TestAgreesWhereSoonerCanBeWorse(t *testing.T) {
	compareAll(t, 60, func(seed uint64) *level.Level { return awkward(small(seed), seed) })
}

func TestAgreesOnSwitchesTimersAndGuards(t *testing.T) {
	if n := compareAll(t, 100, func(seed uint64) *level.Level { return testlevel.RandomTeam(seed, false) }); 2*n.proved < n.won {
		t.Errorf("too few least times were proved: %+v", n)
	}
}

// One player must set the timer before a long job, as early as will last until the other is
// through some jobs that may be short. The strict model alone can miss that time.
func TestAgreesWhereAPressMustBeTimed(t *testing.T) {
	const text = `
start: [hall, study]
rooms: {hall: , study: }
flags: {lit: {lasts: %d}}
actions:
  button: {room: hall, sets: lit, repeat: true, time: %d}
  ledger: {room: hall, time: %d}
  desk: {room: study, time: %d}
  rope: {room: study, time: %d, requires: desk}
  safe: {room: study, time: %d, requires: [rope, lit]}
goal: [ledger, safe]`
	compareAll(t, 40, func(seed uint64) *level.Level {
		r := rand.New(rand.NewPCG(seed, 7))
		return testlevel.Parse(t, fmt.Sprintf(text, 2+r.IntN(5), r.IntN(3), 10+r.IntN(6), 5+r.IntN(4), 1+r.IntN(6), 5+r.IntN(6))).Level
	})
}

// Levels too large for the plain search bring out the shortcuts that small ones
// seldom need. Each is held against the search without it.
func TestNoTechniqueChangesTheAnswer(t *testing.T) {
	for seed := range testlevel.Seeds(60) {
		from := medium(t, seed)
		compiled := task.Compile(from)
		want := tuning{off: ^dominance}.answer(budget.Unlimited(), compiled, verdict.Fastest)
		for _, tune := range []tuning{defaultTuning(), {branchFrom: 1, reverseFrom: 1}} {
			got := tune.answer(budget.Unlimited(), compiled, verdict.Fastest)
			if replay(t, from, got); got.Bound != want.Bound || got.Optimal() != want.Optimal() {
				t.Fatalf("seed %d, %+v: got %+v, want %+v", seed, tune, got, want)
			}
		}
	}
}

func TestNoTechniqueChangesTheAnswerAmongObstacles(t *testing.T) {
	proved := 0
	for seed := range testlevel.Seeds(36) {
		team := testlevel.FullSize(seed)[seed%6]
		team.Players, team.Size, team.Longest, team.Scale = 2+int(seed/6%2), 6+int(seed%3), 5+int(seed%20), 1+9*int(seed/12%2)
		from := begin(t, team.Level(seed))
		compiled := task.Compile(from)
		want := tuning{off: ^dominance, relaxedUntil: 1 << 12}.answer(budget.Unlimited(), compiled, verdict.Fastest)
		got := tuning{branchFrom: 1, reverseFrom: 1, relaxedUntil: 1 << 12}.answer(budget.Unlimited(), compiled, verdict.Fastest)
		if replay(t, from, got); want.Play != nil && got.Bound > want.Play.Time || got.Play != nil && want.Bound > got.Play.Time {
			t.Fatalf("%+v, seed %d: got %+v and %+v, want %+v and %+v", team, seed, got, got.Play, want, want.Play)
		}
		if got.Optimal() && want.Optimal() {
			proved++
		}
	}
	if proved < 25 {
		t.Errorf("only %d least times were compared", proved)
	}
}

// A bound that is too high does no harm while a lucky first schedule hides it,
// so this asks the subproblems and their reversals directly.
func TestSomeSubproblemAndItsReversalAllowTheLeastTime(t *testing.T) {
	b, exact := budget.Unlimited(), 0
	for seed := range testlevel.Seeds(100) {
		from := medium(t, seed)
		compiled := task.Compile(from)
		want := tuning{off: branching | reversing}.answer(b, compiled, verdict.Fastest)
		if want.Unwinnable() {
			continue
		}
		if bound := reversalBound(t, from); bound > want.Bound {
			t.Fatalf("seed %d: the bound is %d, but a win takes %d", seed, bound, want.Bound)
		} else if bound == want.Bound {
			exact++
		}
	}
	if exact < 30 {
		t.Errorf("only %d bounds were exact", exact)
	}
}

// The best play does the long job in the hall, while the other player opens
// the first door. Read backwards, its worker must walk there before starting it.
func TestReversalLetsWorkBeDoneInAZone(t *testing.T) {
	const text = `
players: 2
rooms: {hall: , study: , attic: , roof: , out: {exit: true}}
doors:
  - {from: hall, to: study, requires: latch, time: 2}
  - {from: study, to: attic, requires: winch, time: 2}
  - {from: attic, to: roof, requires: riddle}
  - {from: roof, to: out, requires: rope, time: 2}
actions:
  winch: {room: hall, players: 2, time: 11}
  latch: {room: hall, time: 2}
  desk: {room: study, time: 8}
  safe: {room: study, time: 11}
  riddle: {time: 12}
  rope: {room: roof, requires: [desk, safe], time: 2}
`
	l, _, err := format.Read(budget.Unlimited(), "zone", []byte(text), format.Options{Format: "yaml"})
	if err != nil {
		t.Fatal(err)
	}
	from := begin(t, l)
	if want, got := 38, reversalBound(t, from); got != want {
		t.Errorf("the bound is %d, want %d", got, want)
	}
}

// reversalBound splits a level into subproblems, and searches their reversals to the end.
func reversalBound(t *testing.T, from *rules.State) int {
	b := budget.Unlimited()
	s := newSpace(compile(b, task.Compile(from), false), defaultTuning())
	s.subproblems = []*subproblem{s.newSubproblem(b, bitset.Full(len(s.jobs)), bitset.New(len(s.jobs)))}
	s.branch(b, 8)
	bound := never
	for _, sub := range s.subproblems {
		if _, err := s.searchReversal(b, sub, 1<<20, search.Never); err != nil {
			t.Fatal(err)
		}
		bound = min(bound, from.Time+sub.bound)
	}
	return bound
}

// medium returns a state of a level with too many states for the plain search.
func medium(t *testing.T, seed uint64) *rules.State {
	r := rand.New(rand.NewPCG(seed, 5))
	v := venue{puzzles: 5 + r.IntN(5), rooms: 1 + r.IntN(4), players: 2 + r.IntN(3), longest: 12, door: r.IntN(5), extras: true, tangled: seed%2 == 0}
	from := begin(t, stretched(v.build(seed), 1+9*r.IntN(2)))
	if later := wander(from, seed); seed%3 == 0 && later.Outcome == rules.Playing {
		return later
	}
	return from
}

func TestCostDoesNotDependOnTheUnitOfTime(t *testing.T) {
	for seed := range uint64(6) {
		var times, work [2]int
		for i, factor := range []int{1, 60} {
			b, v := budget.Unlimited(), venue{puzzles: 18, rooms: 3, players: 3, shortest: 2, longest: 12, door: int(seed % 2)}
			a := fastest(b, task.Compile(begin(t, stretched(v.build(seed), factor))))
			times[i], work[i] = a.Bound, int(b.Expanded())
		}
		if times[1] != 60*times[0] || work[1] > work[0]*3/2 {
			t.Errorf("seed %d: times %v, states %v", seed, times, work)
		}
	}
}

func TestLadder(t *testing.T) {
	for name, want := range map[string]int{"puzzles-12": 30, "puzzles-16": 42, "puzzles-24": 49, "puzzles-32": 69, "puzzles-48": 108, "coop-9": 34, "coop-12": 35, "coop-18": 60} {
		from := begin(t, ladder(t, name))
		a := fastest(budget.Unlimited(), task.Compile(from))
		if replay(t, from, a); !a.Optimal() || a.Bound != want {
			t.Errorf("%s: got %+v, want %d", name, a, want)
		}
	}
}

func TestLimitLeavesARouteAndABound(t *testing.T) {
	from := begin(t, venue{puzzles: 24, rooms: 1, players: 4, shortest: 60, longest: 600}.build(1))
	b := budget.New(t.Context(), 1<<19)
	a := fastest(b, task.Compile(from))
	if replay(t, from, a); !errors.Is(a.Limit, budget.ErrMemory) || a.Play == nil || a.Optimal() || a.Bound < a.Play.Time*9/10 || b.Used() != 0 {
		t.Errorf("got %+v and %+v, with %d bytes still counted", a, a.Play, b.Used())
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if a := fastest(budget.New(ctx, 0), task.Compile(from)); !errors.Is(a.Limit, context.Canceled) || a.Unwinnable() {
		t.Errorf("cancelled: got %+v", a)
	}
}

// Choices that are left out for want of room must not be taken for a proof.
func TestTruncatedSearchProvesNothingFalse(t *testing.T) {
	limited, truncated := defaultTuning(), 0
	limited.halvings, limited.reverseFrom = 14, 1
	for seed := range testlevel.Seeds(60) {
		from := begin(t, venue{puzzles: 10, rooms: 3, players: 3, shortest: 1, longest: 9, door: 2, extras: true}.build(seed))
		compiled := task.Compile(from)
		want, got := fastest(budget.Unlimited(), compiled), limited.answer(budget.Unlimited(), compiled, verdict.Fastest)
		if replay(t, from, got); got.Bound > want.Bound || got.Limit == nil && !got.Optimal() {
			t.Fatalf("seed %d: got %+v, want %+v", seed, got, want)
		}
		if got.Limit != nil {
			truncated++
		}
	}
	if truncated == 0 {
		t.Error("no search was truncated")
	}
}

func TestNoJobIsDoneInVain(t *testing.T) {
	l := &level.Level{Players: 3, Goal: level.Condition{"quick or slow", "long"}, Actions: []level.Action{
		{ID: "quick"}, {ID: "slow", Time: new(2)}, {ID: "long", Time: new(9)}, {ID: "decoy"},
	}}
	if a := fastest(budget.Unlimited(), task.Compile(begin(t, l))); len(a.Play.Steps) != 2 {
		t.Errorf("got %+v", a.Play)
	}
}

// small returns a venue that the plain search can solve.
func small(seed uint64) venue {
	r := rand.New(rand.NewPCG(seed, 3))
	v := venue{rooms: 1 + r.IntN(4), players: 2 + r.IntN(2), shortest: r.IntN(2), longest: 2 + r.IntN(3), door: r.IntN(4), extras: true}
	v.puzzles = 2 + r.IntN(10-v.rooms-v.players)
	return v
}

func TestAgreesOnEscapeRooms(t *testing.T) {
	compareAll(t, 100, func(seed uint64) *level.Level { return small(seed).build(seed) })
}

func TestAgreesOnTangledRooms(t *testing.T) {
	compareAll(t, 100, func(seed uint64) *level.Level {
		v := small(seed)
		v.tangled, v.puzzles = true, min(v.puzzles, 4)
		return v.build(seed)
	})
}
