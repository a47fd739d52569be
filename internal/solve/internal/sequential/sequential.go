// Package sequential is the tuned search for levels whose steps happen one after
// another, with no clock and no guards: one player, or a team in turns.
//
// It runs A* on an [eventgraph.Graph], from event to event (space.go), in rounds that
// are each allowed more work than the last (rounds.go). The first uses the bound of
// package bridges, which costs next to nothing to build and is enough for mazes and
// small levels. Each later one trains the pattern databases of package pdb on the
// states that the round before could not rule out, looks for a better route with a
// beam search, and runs A* again. Rounds end on counts of states, so the route is the
// same on every run.
//
// Where any win will do, it ignores time and branches only on risky steps (greedy.go).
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

// Solve finds the fastest win of a task for which [eventgraph.Supports] is true.
func Solve(b *budget.Budget, t *task.Task, options Options) verdict.Answer {
	account := b.Open()
	defer account.Close()
	g, err := eventgraph.New(b, account, t, options.tuning.Options)
	if err != nil {
		return verdict.Answer{Bound: t.From.Time, Limit: err}
	}
	if len(g.Ends) == 0 {
		return verdict.Answer{Bound: search.Never}
	}
	r := newRun(b, account, g, options)
	answer := verdict.Answer{Limit: r.search()}
	if answer.Bound = min(t.From.Time+r.bound, search.Never); r.play != nil {
		answer.Play = new(r.play())
	}
	return answer
}
