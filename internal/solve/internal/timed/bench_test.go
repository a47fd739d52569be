package timed

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/task"
)

func ladder(t testing.TB, name string) *rules.State {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../../../../bench/levels", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(data))
}

func TestLadder(t *testing.T) {
	for name, want := range map[string]int{"heist-8": 57, "heist-12": 103, "heist-16": 133, "heist-24": 308, "heist-24b": never} {
		from := ladder(t, name)
		if fault := faultIn(Solve(budget.Unlimited(), task.Compile(from), Options{}), from, want, false); fault != "" {
			t.Errorf("%s: %s", name, fault)
		}
	}
}

// BenchmarkTechniques solves some levels with every technique, and without each
// in turn. A run that is cut short reports proved=0.
func BenchmarkTechniques(b *testing.B) {
	levels := []struct {
		name string
		from *rules.State
	}{
		{"heist-24", ladder(b, "heist-24")},
		{"heist-24b", ladder(b, "heist-24b")},
		{"heist-32", begin(b, ladderHeist(32).level(10))},
		{"coprime", parse(b, corridor("requires: time % 2 == 0 and time % 4 == 1", 53, 59, 61, 67))},
	}
	for _, l := range levels {
		for i, name := range []string{"all", "no-tour", "no-time-expansion", "no-local-clocks", "no-flexible-timers", "no-first-route", "no-monotone-dominance"} {
			b.Run(fmt.Sprint(l.name, "/", name), func(b *testing.B) {
				for b.Loop() {
					ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
					limits, proved := budget.New(ctx, 2<<30), 1.0
					if Solve(limits, task.Compile(l.from), Options{Off: Technique(1 << i >> 1)}).Limit != nil {
						proved = 0
					}
					cancel()
					b.ReportMetric(float64(limits.Expanded()), "expanded")
					b.ReportMetric(proved, "proved")
				}
			})
		}
	}
}
