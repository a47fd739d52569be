package forecast

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
)

// BenchmarkSheet plays 10,000 games of 25 puzzles for each of five team sizes, and replays
// for the five puzzles most to blame, as the command does.
func BenchmarkSheet(b *testing.B) {
	var yaml strings.Builder
	yaml.WriteString("goal: p24\nactions:\n")
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 25 {
		var needs []string
		for j := max(0, i-4); j < i; j++ {
			if j == i-4 || i == 24 || i > 4 && random.IntN(4) == 0 {
				needs = append(needs, fmt.Sprint("p", j))
			}
		}
		fmt.Fprintf(&yaml, "  p%d: {time: %d, players: %d, requires: [%s]}\n", i, 2+random.IntN(5), 1+i%8/7, strings.Join(needs, ", "))
	}
	var from []*rules.State
	for players := 2; players <= 6; players++ {
		from = append(from, rules.Begin(testlevel.Parse(b, fmt.Sprintf("players: %d\n%s", players, &yaml))))
	}
	for b.Loop() {
		teams, _ := Play(budget.Unlimited(), Options{Model: Assume(from[0].World, DefaultSpread, DefaultTeamSpread), Runs: DefaultRuns}, from...)
		for _, t := range teams {
			if _, err := t.IfHalved(budget.Unlimited(), []int{0, 6, 12, 18, 24}, 60); err != nil || t.Wins() != DefaultRuns {
				b.Fatal(t.Wins(), err)
			}
		}
	}
}
