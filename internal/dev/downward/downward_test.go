package downward_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/downward"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/pddl"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
)

// write returns a new folder with a level's domain and problem.
func write(t *testing.T, w *world.World) string {
	dir := t.TempDir()
	domain, problem, err := pddl.Write(w)
	err = errors.Join(err, os.WriteFile(filepath.Join(dir, "domain.pddl"), domain, 0o644), os.WriteFile(filepath.Join(dir, "problem.pddl"), problem, 0o644))
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// The heuristic lmcut refuses conditional effects and axioms, so this also
// shows that the task has none.
func TestPlannerAgreesWithThePlainSearch(t *testing.T) {
	bin := os.Getenv(downward.Variable)
	if bin == "" {
		t.Skipf("set %s to the bin folder of a build of Fast Downward", downward.Variable)
	}
	for seed := range testlevel.Seeds(100) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Timeless|testlevel.Guards, 6))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		answer, err := solve.From(budget.Unlimited(), rules.Begin(w), solve.Options{Algorithm: solve.BFS})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		want := answer.Bound
		if answer.Unwinnable() {
			want = downward.NoPlan
		}
		task, err := downward.Translate(t.Context(), bin, write(t, w))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if got, err := task.Search(t.Context(), "lmcut()"); err != nil || got.Cost != want {
			t.Fatalf("seed %d: the plan costs %d, but the least time is %d (error: %v)", seed, got.Cost, want, err)
		}
	}
}
