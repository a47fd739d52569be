package solve_test

import (
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
)

func TestAlgorithmsAgree(t *testing.T) {
	seen := map[verdict.Status]int{}
	for seed := range testlevel.Seeds(400) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		from := rules.Begin(w)
		var want verdict.Answer
		for _, algorithm := range []solve.Algorithm{solve.BFS, solve.AStar, solve.Auto} {
			got, err := solve.From(budget.Unlimited(), from, solve.Options{Algorithm: algorithm})
			if err != nil {
				t.Fatalf("seed %d, algorithm %d: %v", seed, algorithm, err)
			}
			if algorithm == solve.BFS {
				want = got
			}
			if got.Bound != want.Bound || got.Optimal() != want.Optimal() {
				t.Fatalf("seed %d, algorithm %d: got %+v, but bfs gives %+v", seed, algorithm, got, want)
			}
		}
		seen[want.Status(w.TimeLimit)]++
	}
	if seen[verdict.Solved] == 0 || seen[verdict.Unsolvable] == 0 || seen[verdict.OutOfTime] == 0 || seen[verdict.Unknown] > 0 {
		t.Errorf("verdicts: %v", seen)
	}
	t.Log(seen)
}
