package teamreport

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

func TestClaimsAboutSizesHold(t *testing.T) {
	var twoSuffice, needsTwo int
	for seed := range testlevel.Seeds(300) {
		l := testlevel.Random(seed, testlevel.Everything, 3)
		r, err := Solve(t.Context(), budget.Unlimited(), resolve(t, l), []int{1, 2}, solve.Options{})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		var times []int // by the plain search, for one size more than the range
		smallest := 0
		for l.Players = 1; l.Players <= 3; l.Players++ {
			w := resolve(t, l)
			want := plain.Solve(budget.Unlimited(), rules.Begin(w))
			if times = append(times, want.Bound); l.Players == 3 {
				break
			}
			if got := r.Sizes[l.Players-1]; got.Bound != want.Bound || got.Play != nil && winsAt(rules.Begin(w), *got.Play) != want.Bound {
				t.Fatalf("seed %d, %d players: got %+v, want %+v", seed, l.Players, got.Answer, want)
			}
			if smallest == 0 && want.Status(w.TimeLimit) == verdict.Solved {
				smallest = l.Players
			}
		}
		enough := r.Enough()
		if r.Floor > slices.Min(times) || r.Smallest() != smallest || enough > 0 && enough != 1+slices.Index(times, slices.Min(times[:2])) {
			t.Fatalf("seed %d: times %v, but floor %d, smallest %d, enough %d", seed, times, r.Floor, r.Smallest(), enough)
		}
		if enough == 2 {
			twoSuffice++
		}
		if smallest == 2 {
			needsTwo++
		}
	}
	if twoSuffice == 0 || needsTwo == 0 {
		t.Errorf("%d levels reached the floor with two players, and %d needed two", twoSuffice, needsTwo)
	}
}

func TestNoClaimOutrunsItsProof(t *testing.T) {
	w := testlevel.Parse(t, kitchen+"time_limit: 9")
	size := func(players, bound, found int) Size {
		s := Size{From: rules.Begin(WithPlayers(w, players)), Answer: verdict.Answer{Bound: bound}}
		if found > 0 {
			s.Play = &rules.Play{Time: found}
		}
		return s
	}
	for name, c := range map[string]struct {
		sizes            []Size
		smallest, enough int
	}{
		"a smaller team is in doubt":   {[]Size{size(1, 8, 0), size(2, 8, 8), size(3, 8, 8)}, 0, 0},
		"a smaller team is too slow":   {[]Size{size(1, 10, 0), size(2, 8, 8), size(3, 8, 8)}, 2, 2},
		"a larger team may be faster":  {[]Size{size(1, 9, 9), size(2, 7, 9)}, 1, 0},
		"the largest is the fastest":   {[]Size{size(1, 9, 9), size(2, 8, 8)}, 1, 0},
		"the largest is at the floor":  {[]Size{size(1, 9, 9), size(2, 6, 6)}, 1, 2},
		"an unproved win is in time":   {[]Size{size(1, 7, 9), size(2, 6, 6)}, 1, 2},
		"a larger team is even slower": {[]Size{size(1, 8, 8), size(2, 12, 12)}, 1, 1},
	} {
		if r := (Range{c.sizes, 6}); r.Smallest() != c.smallest || r.Enough() != c.enough {
			t.Errorf("%s: smallest %d and enough %d, want %d and %d", name, r.Smallest(), r.Enough(), c.smallest, c.enough)
		}
	}
}

func TestAnEndedBudgetLeavesSizesUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, err := Solve(ctx, budget.New(ctx, 1), testlevel.Parse(t, kitchen), []int{1, 2, 3}, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range r.Sizes {
		if s.Status(world.None) == verdict.Unsolvable || s.Status(world.None) == verdict.Unknown && !errors.Is(s.Limit, context.Canceled) && !errors.Is(s.Limit, budget.ErrMemory) {
			t.Errorf("%d players: %+v", s.Players(), s.Answer)
		}
	}
}

func TestPace(t *testing.T) {
	const study = `
time_limit: 20
rooms: {study: {items: key}, out: {exit: true}}
doors: [{from: study, to: out, time: 2, requires: [key, safe]}]
actions: {safe: {room: study, time: 3}}
`
	for _, c := range []struct {
		more    string
		pace    float64
		unit    string
		time    int
		rounded bool
	}{
		{"unit: min", 2, "min", 9, false},
		{"unit: min", 1.5, "s", 60 + 270 + 120, false},
		{"unit: 分钟", 1.111, "s", 60 + 200 + 120, true},
		{"unit: min\ngoal: time >= 1", 1.5, "min", 1 + 5 + 2, true},
		{"", 1.1, "", 6, true},
		{"", 0.01, "", 4, true},
	} {
		p, err := Pace(testlevel.Parse(t, study+c.more), c.pace)
		if err != nil {
			t.Fatal(err)
		}
		from := rules.Begin(p.World)
		r := route.Of(from, *plain.Solve(budget.Unlimited(), from).Play)
		p.Restore(&r)
		takes := slices.ContainsFunc(r.Steps, func(st level.Step) bool { return st.Do == level.Take && st.Room == "study" })
		if r.Time != c.time || p.Unit != c.unit || p.Rounded != c.rounded || !takes {
			t.Errorf("%q at pace %v: %+v gives %+v", c.more, c.pace, p, r)
		}
	}
	if _, err := Pace(testlevel.Parse(t, study), 1e300); err == nil {
		t.Error("a pace that passes the limit on times was accepted")
	}
}

func TestDefaultRangeStaysWithinReach(t *testing.T) {
	for _, c := range []struct {
		more                string
		walk, errands, want int
	}{
		{"", 0, 20, 6},
		{"players: 5", 0, 20, 7},
		{"", 1, mostErrands, 2},
		{"", 1, mostErrands + 1, 1},
		{"players: 2", 1, 20, 3},
		{"players: 2\nplay: turns", 1, 20, 2},
	} {
		source := fmt.Sprintf("%s\nrooms: {in: {}, out: {exit: true}}\ndoors: [{from: in, to: out, time: %d}]\nactions:\n", c.more, c.walk)
		for i := range c.errands {
			source += fmt.Sprintf("  job%d: {room: in}\n", i)
		}
		if got := DefaultMax(testlevel.Parse(t, source)); got != c.want {
			t.Errorf("%+v: the range ends at %d", c, got)
		}
	}
}

func TestAnActionForTheWholeTeamGrowsWithIt(t *testing.T) {
	w := testlevel.Parse(t, "players: 2\ngoal: [cuffs, a, b]\nactions: {cuffs: {players: all, time: 2}, a: {time: 3}, b: {time: 3}}")
	r, err := Solve(t.Context(), budget.Unlimited(), w, []int{1, 2, 3, 4}, solve.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []int{8, 5, 5, 5} {
		if got := r.Sizes[i]; !got.Optimal() || got.Bound != want {
			t.Errorf("%d players take %d, not %d", i+1, got.Bound, want)
		}
	}
	if w.Actions[0].Players != 2 {
		t.Errorf("the level itself has come to need %d players", w.Actions[0].Players)
	}
}
