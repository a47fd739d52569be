package timed

import (
	"fmt"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

func begin(t testing.TB, l *level.Level) *rules.State {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Begin(w)
}

// faultIn returns what is wrong with an answer, given the true least time.
func faultIn(a verdict.Answer, from *rules.State, want int, anyWin bool) string {
	if a.Play != nil {
		end := from.Clone()
		if end.Replay(*a.Play); end.Outcome != rules.Won || !anyWin && end.Time != a.Play.Time {
			return fmt.Sprintf("the route %v stops at %d with outcome %d", *a.Play, end.Time, end.Outcome)
		}
	}
	if a.Limit != nil || a.Bound > want || a.Play == nil && !a.Unwinnable() || !anyWin && (a.Bound != want || a.Play != nil && !a.Optimal()) {
		return fmt.Sprintf("got %+v with the route %v, want %d", a, a.Play, want)
	}
	return ""
}

const allTechniques = MonotoneDominance<<1 - 1

// compare holds the search against the plain one, from the start of each level
// and from a state in the middle of it.
func compare(t *testing.T, seeds uint64, levelOf func(seed uint64) *level.Level) {
	var winnable, hopeless int
	for seed := range testlevel.Seeds(seeds) {
		start := begin(t, levelOf(seed))
		for _, from := range []*rules.State{start, testlevel.Wander(seed, start, 1+int(seed%12)).Clone()} {
			if from.WaitUntil(from.Players[0].Until); from.Outcome != rules.Playing {
				continue
			}
			want := plain.Solve(budget.Unlimited(), from).Bound
			if want == never {
				hopeless++
			} else {
				winnable++
			}
			check := func(a verdict.Answer, how string, anyWin bool) {
				if fault := faultIn(a, from, want, anyWin); fault != "" {
					t.Fatalf("seed %d from time %d, %s: %s", seed, from.Time, how, fault)
				}
			}
			b, small := budget.Unlimited(), tourSize{2, 1 << (seed % 5)}
			compiled, off := task.Compile(Disarm(b, from)), Technique(seed)&allTechniques
			check(Solve(b, compiled, Options{}), "by default", false)
			check(Solve(b, compiled, Options{Off: off}), fmt.Sprintf("with techniques %b off", off), false)
			check(solve(b, compiled, Options{Off: Tour}, []pass{{optimal, tourSize{1, 0}, 0}}), "exactly, with no tour", false)
			check(solve(b, compiled, Options{}, []pass{{optimal, small, 0}}), "exactly, on the time-expanded map", false)
			check(solve(b, compiled, Options{Request: verdict.Request{Aim: verdict.AnyWin}}, []pass{{greedy, small, 0}}), "greedily", true)
			check(solve(b, compiled, Options{}, []pass{{optimal, small, 3}, {weighted, small, 0}, {weighted, small, 9}, {optimal, small, 0}}), "in small passes", false)
		}
	}
	if min(winnable, hopeless) < int(seeds)/20 {
		t.Errorf("%d levels can be won and %d cannot", winnable, hopeless)
	}
}

const onePlayer = testlevel.Everything &^ (testlevel.Teams | testlevel.Turns)

func TestRandomLevels(t *testing.T) {
	compare(t, 2500, func(seed uint64) *level.Level { return testlevel.Random(seed, onePlayer, 6) })
}

func TestSmallHeists(t *testing.T) {
	compare(t, 150, func(seed uint64) *level.Level {
		return heist{4, 3, 1 + int(seed%3), 3, 2, 2 + int(seed%7)}.level(seed)
	})
}

func TestLevelsFullOfClocks(t *testing.T) { compare(t, 600, clockwork) }
