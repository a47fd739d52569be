package forecast

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// logOf makes up a log in which one entry in five is missing.
func logOf(truth Model, games int) (log []Observation) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(spread float64) float64 { return math.Pow(spread, random.NormFloat64()/1.28155) }
	for game := range games {
		factor := draw(truth.TeamSpread)
		for action, length := range truth.Actions {
			if random.IntN(5) > 0 {
				log = append(log, Observation{game, action, length.Median * draw(length.Spread) * factor})
			}
		}
	}
	return log
}

func TestALongLogGivesTheTrueRanges(t *testing.T) {
	actions := []Length{{5, 1.3}, {12, 2}, {8, 3}, {20, 1.5}, {9, 2}, {15, 1.8}}
	for _, teamSpread := range []float64{1, 1.6} {
		fitted := Model{slices.Repeat([]Length{{4, 2}}, len(actions)), 1.25}.Fit(logOf(Model{actions, teamSpread}, 2000))
		near(t, "the team spread", fitted.TeamSpread, teamSpread, 0.1)
		for i, length := range fitted.Actions {
			near(t, "a median", length.Median/actions[i].Median, 1, 0.06)
			near(t, "a spread", length.Spread/actions[i].Spread, 1, 0.06)
		}
	}
}

func TestTimesThatAreAllTooShortAreNotTakenForSlowTeams(t *testing.T) {
	log := logOf(Model{slices.Repeat([]Length{{10, 2}}, 25), 1.25}, 30)
	near(t, "the team spread", Model{slices.Repeat([]Length{{5, 2}}, 25), 1.25}.Fit(log).TeamSpread, 1.25, 0.08)
}

func TestAShortLogCannotMislead(t *testing.T) {
	assumed := Model{[]Length{{5, 2}, {7, 1}, {0, 2}}, 1.25}
	fitted := assumed.Fit([]Observation{{0, 0, 80}, {0, 2, 3}})
	near(t, "the median after one game of 80", fitted.Actions[0].Median, 10, 1e-6) // 5 × 16^(1/4)
	near(t, "its spread", fitted.Actions[0].Spread, 2, 1e-6)
	near(t, "the team spread", fitted.TeamSpread, 1.25, 1e-6)
	near(t, "the median of what was thought to take no time", fitted.Actions[2].Median, 3, 1e-6)
	if fitted.Actions[1] != assumed.Actions[1] {
		t.Errorf("an action that is not in the log has become %v", fitted.Actions[1])
	}
}
