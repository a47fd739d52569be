// Package schedule is the tuned search for teams that play in parallel.
//
// Where sooner is never worse, a level is a scheduling problem (model.go): jobs
// that need resources and players, at places joined by walks. A state is a schedule
// so far (partial schedule.go), and a step starts one more job, so that cost follows the
// number of jobs and not the clock. The search sweeps the schedules by their
// number of jobs, ever wider, forwards and backwards (reversal.go), until a
// sweep cuts nothing that could be faster. A state costs a word for each player
// and place, and only two stages of them are held at a time.
//
// Elsewhere the same search, with the awkward rules left out, gives a bound and
// often a route that meets it. Failing that, play goes tick by tick (ticks.go).
package schedule

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// techniques is a set of shortcuts, for switching them off in tests and benchmarks.
type techniques uint

const (
	dominance       techniques = 1 << iota // dominance.go
	leftShiftRule                          // space.follow
	playerDominance                        // choose.go
	workBound                              // load.go
	workInTails                            // space.tailByLags
	wholeGroups                            // load.finish
	branching                              // space.split
	rounding                               // grain.go
	reversing                              // reversal.go
	travelBound                            // space.withWalking
	feasibility                            // solver.settleWinnable
	relaxation                             // a relaxed model, in tuning.solve
	symmetry                               // ticks.pack
)

// A tuning says when the search changes method. Tests bring that forward.
type tuning struct {
	off          techniques
	branchFrom   int // the width at which optional jobs are decided first
	reverseFrom  int // the width at which subproblems are also searched backwards
	halvings     int // how many times maxWords is halved
	relaxedUntil int // the width at which a relaxed model is given up, unless its best schedule can be played
}

func defaultTuning() tuning { return tuning{branchFrom: 64, reverseFrom: 64, relaxedUntil: 256} }

// Solve finds the fastest win of a team that plays in parallel, or with anyWin
// the first that it comes upon.
func Solve(b *budget.Budget, t *task.Task, anyWin bool) verdict.Answer {
	return defaultTuning().solve(b, t, anyWin)
}

func (tune tuning) solve(b *budget.Budget, t *task.Task, anyWin bool) verdict.Answer {
	a := verdict.Answer{Bound: t.From.Time}
	if m := compile(b, t); m != nil && (!m.relaxed || tune.off&relaxation == 0) {
		if tune.off&rounding != 0 {
			m.granularity = granularity{unit: 1}
		}
		s := solver{tuning: tune, budget: b, space: newSpace(m, tune), from: t.From, anyWin: anyWin}
		s.run()
		if a = (verdict.Answer{Play: s.play, Bound: min(t.From.Time+s.bound, search.Never), Limit: s.err}); !m.relaxed {
			return a
		}
	}
	return tune.tickByTick(b, t, a, anyWin)
}
