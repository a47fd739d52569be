package forecast

import (
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
)

// With no variation a game is a play of the level, so none beats the plain search. And a
// team that only guesses should still win most of the small levels that can be won.
func TestNoGameBeatsThePlainSearch(t *testing.T) {
	winnable, won := 0, 0
	for seed := range testlevel.Seeds(600) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 4))
		if err != nil {
			t.Fatal(err)
		}
		for i := range w.Level.Actions {
			w.Level.Actions[i].Range = nil
		}
		best := plain.Solve(budget.Unlimited().Capped(20_000, 0), rules.Begin(w))
		team := play(t, rules.Begin(w), Options{Model: Assume(w, 1, 1), Runs: 10, Seed: seed})
		if team.Wins() > 0 && (best.Unwinnable() || team.Percentile(0) < float64(best.Bound)) {
			t.Fatalf("seed %d: a game is won at %g, and the bound is %d", seed, team.Percentile(0), best.Bound)
		}
		if best.Play != nil {
			winnable, won = winnable+1, won+min(1, team.Wins())
		}
		play(t, rules.Begin(w), Options{Model: Assume(w, 3, 2), Runs: 3, Seed: seed}) // must end
	}
	if won < winnable*9/10 || winnable < 100 {
		t.Errorf("of %d levels that can be won, games win %d", winnable, won)
	}
}

func TestNoTeamIsStuckInAnOrdinaryRoom(t *testing.T) {
	for seed := range testlevel.Seeds(2) {
		for _, kind := range testlevel.FullSize(seed) {
			w, err := world.Resolve(kind.Level(seed))
			if err != nil {
				t.Fatal(err)
			}
			all, byGuards := play(t, rules.Begin(w), Options{Model: Assume(w, 2, 1.25), Runs: 20, Seed: seed}).StuckRate()
			if all > byGuards {
				t.Errorf("seed %d, %+v: %g of games are stuck", seed, kind, all-byGuards)
			}
		}
	}
}
