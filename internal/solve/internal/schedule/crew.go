// Package schedule is the tuned search for teams that play in parallel.
//
// Where sooner is never worse, a level is a scheduling problem (model.go): tasks
// that need goods and players, at places joined by walks. A state is a schedule
// so far (moment.go), and a step starts one more task, so that cost follows the
// number of tasks and not the clock. The search sweeps the schedules by their
// number of tasks, ever wider, forwards and backwards (mirror.go), until a
// sweep cuts nothing that could be faster. A state costs a word for each player
// and place, and only two stages of them are held at a time.
//
// Elsewhere the same search, with the awkward rules left out, gives a bound and
// often a route that meets it. Failing that, play goes tick by tick (ticks.go).
package schedule

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	store "example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// techniques is a set of shortcuts, for switching them off in tests and benchmarks.
type techniques uint

const (
	dominance   techniques = 1 << iota // dominance.go
	filling                            // space.follow
	sparing                            // choose.go
	workBound                          // load.go
	workInTails                        // space.tailByLags
	grouping                           // load.finish
	planning                           // space.split
	rounding                           // grain.go
	mirroring                          // mirror.go
	walking                            // space.withWalking
	untimed                            // solver.settleWinnable
	loosening                          // a loose model, in tuning.solve
	symmetry                           // ticks.pack
)

// A tuning says when the search changes method. Tests bring that forward.
type tuning struct {
	off        techniques
	splitFrom  int // the width at which optional tasks are decided first
	mirrorFrom int // the width at which plans are also searched backwards
	cramp      int // how many times maxWords is halved
	looseUntil int // the width at which a loose model is given up, unless its best schedule can be played
}

func usual() tuning { return tuning{splitFrom: 64, mirrorFrom: 64, looseUntil: 256} }

// Solve finds the fastest win of a team that plays in parallel, or with anyWin
// the first that it comes upon.
func Solve(b *budget.Budget, t *store.Task, anyWin bool) verdict.Answer {
	return usual().solve(b, t, anyWin)
}

func (tune tuning) solve(b *budget.Budget, t *store.Task, anyWin bool) verdict.Answer {
	a := verdict.Answer{Bound: t.From.Time}
	if m := compile(b, t); m != nil && (!m.loose || tune.off&loosening == 0) {
		if tune.off&rounding != 0 {
			m.grain = grain{size: 1}
		}
		s := solver{tuning: tune, budget: b, space: newSpace(m, tune), from: t.From, anyWin: anyWin}
		s.run()
		if a = (verdict.Answer{Play: s.play, Bound: min(t.From.Time+s.bound, search.Never), Limit: s.err}); !m.loose {
			return a
		}
	}
	return tune.tickByTick(b, t, a, anyWin)
}
