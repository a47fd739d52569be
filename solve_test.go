package wayout_test

import (
	"context"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/level"
)

// solveAndVerify solves a level, and requires its route to be one that Verify accepts.
func solveAndVerify(t *testing.T, l *level.Level, options wayout.SolveOptions) *wayout.Solution {
	t.Helper()
	s, err := wayout.Solve(t.Context(), l, options)
	if err != nil {
		t.Fatalf("%s: %v", l.Name, err)
	}
	if unsolvable := s.Status == wayout.Unsolvable; unsolvable != (s.Reason != nil) || unsolvable != (s.Route == nil) || unsolvable == s.Optimal {
		t.Fatalf("%s: the solution is %+v", l.Name, s)
	}
	if s.Route != nil {
		if v, err := wayout.Verify(t.Context(), l, *s.Route); err != nil || !v.Won || v.Time != s.Time || v.Valid != (s.Status == wayout.Solved) {
			t.Fatalf("%s: %s in %d, but Verify says %+v, %v", l.Name, s.Status, s.Time, v, err)
		}
	}
	return s
}

func TestExampleLevels(t *testing.T) {
	times := map[string]int{"three-floors": 6, "mechanism": 19, "dungeon": 29, "adventure": 28, "stealth": 19, "team": 32, "maze": 141}
	for _, e := range examples.All() {
		l, err := wayout.Parse(e.File, e.Source(), "")
		if err != nil {
			t.Fatal(err)
		}
		if s := solveAndVerify(t, l, wayout.SolveOptions{}); s.Status != wayout.Solved || s.Time != times[e.Name] {
			t.Errorf("%s: got %+v, want a win in %d", e.Name, s, times[e.Name])
		}
	}
}

func TestRoutesOfRandomLevelsVerify(t *testing.T) {
	for seed := range testlevel.Seeds(150) {
		l := testlevel.Random(seed, testlevel.Everything, 5)
		plain := solveAndVerify(t, l, wayout.SolveOptions{Algorithm: wayout.BFS})
		if tuned := solveAndVerify(t, l, wayout.SolveOptions{}); tuned.Status != plain.Status || tuned.Route != nil && tuned.Time != plain.Time {
			t.Fatalf("seed %d: got %+v, but bfs gives %+v", seed, tuned, plain)
		}
	}
}

func TestConcurrentSolvesOfOneLevelAgree(t *testing.T) {
	l, err := wayout.Load("examples/stealth.yaml")
	if err != nil {
		t.Fatal(err)
	}
	want := solveAndVerify(t, l, wayout.SolveOptions{})
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if s, err := wayout.Solve(t.Context(), l, wayout.SolveOptions{}); err != nil || !reflect.DeepEqual(s.Route, want.Route) {
				t.Errorf("got %+v, %v", s, err)
			}
		})
	}
	group.Wait()
}

// chores returns a level that the plain search cannot finish: 40 things to do in any order.
func chores() *level.Level {
	l := new(level.Level)
	for i := range 40 {
		id := fmt.Sprint("chore ", i)
		l.Actions, l.Goal = append(l.Actions, level.Action{ID: id}), append(l.Goal, id)
	}
	return l
}

func TestLimitsGiveUnknown(t *testing.T) {
	late, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	watched, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	for limit, c := range map[wayout.Limit]struct {
		ctx    context.Context
		limits wayout.Limits
	}{
		wayout.LimitTimeout: {late, wayout.Limits{}},
		wayout.LimitMemory:  {t.Context(), wayout.Limits{MaxMemory: 1 << 20}},
		wayout.LimitInterrupted: {watched, wayout.Limits{Progress: func(p wayout.Progress) {
			if p.Expanded > 0 && p.Memory > 0 {
				interrupt()
			}
		}}},
	} {
		s, err := wayout.Solve(c.ctx, chores(), wayout.SolveOptions{Algorithm: wayout.BFS, Limits: c.limits})
		if err != nil || s.Status != wayout.Unknown || s.Limit != limit || s.Optimal || *s.LowerBound > 40 {
			t.Errorf("%s: got %+v, %v", limit, s, err)
		}
	}
}

func TestBadCallsAreErrors(t *testing.T) {
	if _, err := wayout.Solve(t.Context(), chores(), wayout.SolveOptions{Algorithm: "dfs"}); err == nil {
		t.Error("an unknown algorithm is accepted")
	}
	if _, err := wayout.Solve(t.Context(), nil, wayout.SolveOptions{}); err == nil {
		t.Error("a nil level is accepted")
	}
}
