// Package sequential is the tuned search for levels whose steps happen one after
// another, with no clock and no guards: one player, or a team in turns.
//
// It runs A* on an [eventgraph.Graph], from event to event (space.go), in rounds that
// are each allowed more work than the last (rounds.go). The first uses the bound of
// package bridges, which costs next to nothing to build and is enough for mazes and
// small levels. Each later one trains the pattern databases of package pdb on the
// states that the round before could not rule out, looks for a better route with a
// beam search, and runs A* again. Past a second or so, sweeps take over (sweeps.go), which
// train the patterns afresh for each stage of the game (refit.go). Rounds and sweeps end on
// counts of states, so the route is the same on every run.
//
// If the first round does not settle the level, package winnable finds a win or proves
// that there is none. Package anneal then shortens that win beside the rounds (routes.go),
// which prune with it. Where any win will do, there are no rounds.
package sequential

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/internal/winnable"
	"example.com/wayout/internal/solve/verdict"
)

// Options say how to search.
type Options struct {
	verdict.Request

	tuning tuning
}

// tuning lets benchmarks switch a technique off, and tests force one on.
type tuning struct {
	eventgraph.Options
	patterns                                                                                      pdb.Options
	noEager, noBridges, noPatterns, noSweeps, noRefining, noCuts, noSteering, noBeam, noAnnealing bool

	hurry bool // end every round at once, so that even a tiny level needs many
}

// Solve finds the fastest win of a task for which [eventgraph.Supports] is true.
func Solve(b *budget.Budget, t *task.Task, options Options) verdict.Answer {
	account := b.Open()
	defer account.Close()
	if options.Aim == verdict.AnyWin {
		g, win, err := anyWin(b, account, t)
		switch {
		case win != nil:
			return verdict.Answer{Play: new(g.Adjacency().Play(win)), Bound: t.From.Time}
		case err != nil:
			return verdict.Answer{Bound: t.From.Time, Limit: err}
		}
		return verdict.Answer{Bound: search.Never}
	}
	g, err := eventgraph.New(b, account, t, options.tuning.Options)
	if err != nil {
		return verdict.Answer{Bound: t.From.Time, Limit: err}
	}
	if len(g.Ends) == 0 {
		return verdict.Answer{Bound: search.Never}
	}
	r := newRun(b, account, g, options)
	answer := verdict.Answer{Limit: r.search()}
	if r.improver != nil {
		if slices := r.improver.stop(); answer.Limit != nil {
			r.takeAnnealed(slices)
		}
	}
	if answer.Bound = min(t.From.Time+r.bound, search.Never); r.play != nil {
		answer.Play = new(r.play())
	}
	return answer
}

// anyWin returns a win of a task, and the graph that its stops are on. With no win and no
// error, there is none.
func anyWin(b *budget.Budget, account *budget.Account, t *task.Task) (*eventgraph.Graph, []eventgraph.Stop, error) {
	g, err := eventgraph.New(b, account, t, eventgraph.Options{ForDominance: true})
	if err != nil || len(g.Ends) == 0 {
		return nil, nil, err
	}
	win, err := winnable.New(g).Win(b)
	return g, win, err
}
