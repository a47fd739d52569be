package softlock

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/world"
)

const ladder = "../../../bench/levels"

func load(t testing.TB, path string) (*world.World, error) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	l, _, err := format.Read(budget.Unlimited(), path, data, format.Options{})
	if err != nil {
		return nil, err
	}
	return world.Resolve(l)
}

// Each of these levels has far too many states to list, and needs its shortcut
// to be decided within the work allowed.
func TestLargeLevelsTakeLittleWork(t *testing.T) {
	for _, c := range []struct {
		file     string
		softlock Answer
		work     int
	}{
		{"keys-96.json", No, 10_000},
		{"robots-26.txt", No, 100_000},
		{"puzzles-48.json", No, 10_000},
		{"quest-48.json", No, 10_000},
		{"coop-18.json", No, 300_000},
		{"dungeon-16.json", Yes, 1_000_000},
		{"heist-8.json", Yes, 2_000_000},
	} {
		w, err := load(t, filepath.Join(ladder, c.file))
		if err != nil {
			t.Fatal(err)
		}
		facts := Level(budget.Unlimited(), w, Question{Traps: 1, Work: c.work})
		if facts.Limit != nil || facts.Winnable != Yes || facts.Softlock != c.softlock || facts.Used == nil {
			t.Errorf("%s: softlock %v, limit %v", c.file, facts.Softlock, facts.Limit)
		}
	}
}

func TestRandomWalksFindATrapInALargeDungeon(t *testing.T) {
	w, err := load(t, filepath.Join(ladder, "dungeon-32.json"))
	if err != nil {
		t.Fatal(err)
	}
	slow := 0
	facts := Level(budget.Unlimited(), w, Question{Traps: 1, Slow: func() { slow++ }})
	if facts.Softlock != Yes || len(facts.Traps) != 1 || facts.Used == nil || slow != 1 {
		t.Fatalf("softlock %v, %d traps, %d calls of Slow", facts.Softlock, len(facts.Traps), slow)
	}
	_, after, legal := facts.Traps[0].Replay(w)
	if answer, _ := CanWin(budget.Unlimited(), after, 1<<24); !legal || answer != No {
		t.Errorf("the trap is legal: %v; it can be won: %v", legal, answer)
	}
}

// BenchmarkSoftlock times the verdict on softlocks and dead content, with a route
// into each trap, for the ladder and for the folders that WAYOUT_LEVELS lists as
// PATH does. A level that is not decided in ten seconds fails.
func BenchmarkSoftlock(b *testing.B) {
	for _, folder := range append([]string{ladder}, filepath.SplitList(os.Getenv("WAYOUT_LEVELS"))...) {
		files, err := os.ReadDir(folder)
		if err != nil {
			b.Fatal(err)
		}
		for _, file := range files {
			if ext := filepath.Ext(file.Name()); ext != ".md" && ext != ".jsonl" {
				b.Run(file.Name(), func(b *testing.B) { benchmarkSoftlock(b, filepath.Join(folder, file.Name())) })
			}
		}
	}
}

func benchmarkSoftlock(b *testing.B, path string) {
	w, err := load(b, path)
	if err != nil {
		b.Fatal(err)
	}
	var facts Facts
	for b.Loop() {
		ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
		facts = Level(budget.New(ctx, 2<<30), w, Question{Traps: 10})
		if cancel(); facts.Softlock == Unknown {
			b.Fatal("not decided: ", facts.Limit)
		}
	}
	b.ReportMetric(float64(facts.Work), "work")
	b.ReportMetric(float64(len(facts.Fatal)), "fatal-steps")
}
