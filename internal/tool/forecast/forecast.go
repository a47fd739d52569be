// Package forecast estimates how real teams do, by playing many games with lengths
// and choices drawn at random. It proves nothing.
//
// A game is played by package rules, on a copy of the level whose ticks are much shorter, so
// that a length need not be a whole tick (finer.go). The lengths of actions are log-normal
// (lengths.go), and a log of real games can correct them (fit.go).
//
// The team does not know the level. Each free player picks at random (choose.go) one of
// the things (things.go) that are open to them (outlook.go), walks there and does it
// (errand.go). The clock then leaps to the next moment at which something changes (game.go).
//
// Each game has a seed of its own, and the sums over games are whole numbers (tally.go), so
// the figures are the same on any number of cores. Game n has the same lengths for every team,
// so a difference between two teams is not one of luck.
package forecast

import (
	"math"
	"runtime"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/parallel"
	"example.com/wayout/internal/model/rules"
)

// The defaults, which are assumptions and not measurements, and the limits.
const (
	DefaultRuns       = 10_000
	DefaultSpread     = 2
	DefaultTeamSpread = 1.25

	MostRuns   = 1_000_000
	MostSpread = 100
)

// Options say which games to play.
type Options struct {
	Model Model
	Runs  int // from 1 to MostRuns
	Seed  uint64
	// Spent says, of actions that are running at the start, how many ticks have gone into
	// them. For any other that is running, it is taken from the time that it has left.
	Spent map[int]int
}

// A Team is the games of one team, from one moment of a level.
type Team struct {
	*setting
	ends []int // by game: the fine time of its win, or how else it ended
	wins []int // the fine times of the wins, in order
	tally
}

// How a game ends, if not in a win.
const (
	stuck    = -1 - iota // nothing can happen any more
	caught               // a guard has ended it
	unplayed             // a limit came first
)

// Play plays the games of some teams, each from its own state. They share the cores and the
// time evenly. If the budget ends, the teams have the games that were played by then.
func Play(b *budget.Budget, o Options, from ...*rules.State) ([]*Team, error) {
	teams := make([]*Team, len(from))
	for i, s := range from {
		teams[i] = &Team{setting: newSetting(s, o), ends: slices.Repeat([]int{unplayed}, o.Runs), tally: newTally(s.World)}
	}
	const batch = 16 // games in one job
	workers := make([][]*game, runtime.GOMAXPROCS(0))
	for i := range workers {
		for _, t := range teams {
			workers[i] = append(workers[i], newGame(t.setting))
		}
	}
	parallel.For(workers, len(teams)*((o.Runs+batch-1)/batch), func(games []*game, job int) {
		t, g, first := teams[job%len(teams)], games[job%len(teams)], job/len(teams)*batch
		for n := first; n < min(first+batch, o.Runs) && b.Err() == nil; n++ {
			t.ends[n] = g.play(b, n)
			g.count(t.ends[n])
		}
	})
	var err error
	for i, t := range teams {
		for _, games := range workers {
			t.add(&games[i].tally)
		}
		t.wins = slices.DeleteFunc(slices.Clone(t.ends), func(end int) bool { return end < 0 })
		if slices.Sort(t.wins); t.games < o.Runs {
			err = b.Err()
		}
	}
	return teams, err
}

// Players returns the size of the team.
func (t *Team) Players() int { return len(t.start.Players) }

// Games returns how many games were played.
func (t *Team) Games() int { return t.games }

// Wins returns how many of the games were won, in time or not.
func (t *Team) Wins() int { return len(t.wins) }

// OutBy returns the share of all games that are won by a time, in ticks.
func (t *Team) OutBy(ticks float64) float64 {
	out, _ := slices.BinarySearch(t.wins, int(math.Floor(ticks*float64(t.perTick)))+1)
	return t.share(out)
}

// StuckRate returns the share of games that are never won, and the part of that in which a
// player is caught.
func (t *Team) StuckRate() (all, byGuards float64) {
	return t.share(t.games - len(t.wins)), t.share(t.lost)
}

// Percentile returns the time, in ticks, by which a share of the wins have come. There must be one.
func (t *Team) Percentile(share float64) float64 {
	return t.ticks(t.wins[max(0, int(math.Ceil(share*float64(len(t.wins))))-1)])
}

// Margin returns how far a rate among the team's games may be from the rate among endless
// games, 19 times in 20. It is the longer arm of the Wilson interval, which unlike the
// usual formula is not 0 for a rate of 0 or 1.
func (t *Team) Margin(rate float64) float64 {
	const z = 1.96
	n := float64(t.games)
	centre := (rate*n + z*z/2) / (n + z*z)
	return math.Abs(centre-rate) + z*math.Sqrt(rate*(1-rate)*n+z*z/4)/(n+z*z)
}

func (t *Team) share(games int) float64 { return float64(games) / float64(max(1, t.games)) }
