// Package sequential is the tuned search for levels whose steps happen one after
// another, with no clock and no guards: one player, or a team in turns.
//
// It searches a [eventgraph.Chart] from event to event, in rounds. The first uses a
// bound that costs next to nothing to build, and is enough for mazes and small
// levels. Each later one trains pattern databases on the states that the round
// before could not rule out, looks for a better route with a beam, and searches
// again with more work allowed. Rounds end on counts of states, so the route is
// the same on every run.
package sequential

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// Options say how to search.
type Options struct {
	AnyWin bool // stop at the first win found

	tuning tuning
}

// tuning lets benchmarks switch a technique off, and tests force one on.
type tuning struct {
	eventgraph.Options
	noEager, noBridges, noPatterns, noPrices, noRefining, noSteering, noBeam, noGreedy bool

	hurry bool // end every round at once, so that even a tiny level needs many
}

// Solve finds the fastest win of a task that [eventgraph.Suits].
func Solve(b *budget.Budget, t *task.Task, options Options) verdict.Answer {
	account := b.Open()
	defer account.Close()
	c, err := eventgraph.New(b, account, t, options.tuning.Options)
	if err != nil {
		return verdict.Answer{Bound: t.From.Time, Limit: err}
	}
	if len(c.Ends) == 0 {
		return verdict.Answer{Bound: search.Never}
	}
	r := newRun(b, account, c, options)
	answer := verdict.Answer{Limit: r.search()}
	if answer.Bound = min(t.From.Time+r.bound, search.Never); r.play != nil {
		answer.Play = new(r.play())
	}
	return answer
}
