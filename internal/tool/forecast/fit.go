package forecast

import (
	"math"
	"slices"
)

// PriorGames is how many logged games the designer's figures count for.
const PriorGames = 3

// An Observation is how long one team took over one action.
type Observation struct {
	Game, Action int     // the games count from 0
	Ticks        float64 // above 0
}

// Fit returns the model as a log of real games corrects it. An action that is not in the log
// keeps its length.
//
// The logarithm of a length is the action's mean, plus the team's slowness, plus chance. That is
// a random-effects model, and it is fitted by expectation-maximisation: judge each team's slowness
// by the present means and variances, then those by the slownesses, and so on. The designer's
// spreads steady the variances throughout. The designer's times come in only at the end, since
// otherwise an error in all of them would be taken for slow teams.
func (m Model) Fit(log []Observation) Model {
	const (
		rounds   = 100
		steadied = 1e-4 // the least variance, so that none is divided by 0
	)
	variance := func(spread float64) float64 { return max(steadied, sigmaOf(spread)*sigmaOf(spread)) }
	games := 0
	counts, means, variances := make([]float64, len(m.Actions)), make([]float64, len(m.Actions)), make([]float64, len(m.Actions))
	logs := make([]float64, len(log))
	for i, o := range log {
		games, logs[i] = max(games, o.Game+1), math.Log(o.Ticks)
		counts[o.Action]++
		means[o.Action] += (logs[i] - means[o.Action]) / counts[o.Action]
		variances[o.Action] = variance(DefaultSpread)
	}
	if games == 0 {
		return m
	}
	teamVariance := variance(DefaultSpread)
	for range rounds {
		slowness, doubt := make([]float64, games), make([]float64, games) // the mean and variance of each team's
		for i, o := range log {
			slowness[o.Game] += (logs[i] - means[o.Action]) / variances[o.Action]
			doubt[o.Game] += 1 / variances[o.Action]
		}
		usual, scatter := 0.0, 0.0
		for game := range games {
			doubt[game] = 1 / (doubt[game] + 1/teamVariance)
			slowness[game] *= doubt[game]
			usual += slowness[game] / float64(games)
		}
		kept := 1 - 1/float64(games) // of each doubt: the usual team is slow by 0, which settles the rest
		for game := range games {
			slowness[game] -= usual
			scatter += slowness[game]*slowness[game] + kept*doubt[game]
		}
		teamVariance = (PriorGames*variance(m.TeamSpread) + scatter) / float64(PriorGames+games-1)

		clear(means)
		for i, o := range log {
			means[o.Action] += (logs[i] - slowness[o.Game]) / counts[o.Action]
		}
		for action, length := range m.Actions {
			variances[action] = PriorGames * variance(length.Spread) / (PriorGames + counts[action] - 1)
		}
		for i, o := range log {
			chance := logs[i] - slowness[o.Game] - means[o.Action]
			variances[o.Action] += (chance*chance + (1-1/counts[o.Action])*doubt[o.Game]) / (PriorGames + counts[o.Action] - 1)
		}
	}

	fitted := Model{slices.Clone(m.Actions), spreadOf(math.Sqrt(teamVariance))}
	for action, n := range counts {
		if n == 0 {
			continue
		}
		if designed := m.Actions[action].Median; designed > 0 {
			means[action] = (PriorGames*math.Log(designed) + n*means[action]) / (PriorGames + n)
		}
		fitted.Actions[action] = Length{math.Exp(means[action]), spreadOf(math.Sqrt(variances[action]))}
	}
	return fitted
}
