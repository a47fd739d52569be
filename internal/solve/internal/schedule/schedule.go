// Package schedule finds the fastest win of a team that plays in parallel.
//
// Where doing a thing sooner is never worse, a level is a resource-constrained
// project scheduling problem (RCPSP) with travel times. Puzzles are jobs, the
// players are the renewable resource, and items and flags are consumable resources
// (model.go). The search is serial schedule generation: a state is a partial
// schedule, and a step starts one more job as early as it can (space.go). Its cost
// therefore follows the number of jobs, and not the number of ticks.
//
// A job's head is the earliest time at which it can start. Its tail is the least
// time from its start to the win, its own duration included.
//
// # An example
//
// Two players in one room must do three puzzles:
//
//	job   duration  workers  after  head  tail
//	lamp  2         1               0     5
//	map   4         1               0     4
//	safe  3         2        lamp   2     3
//
// No win comes before 5, the largest head plus tail (criticalpath.go). Nor does one
// come before 6, since two players share 2 + 4 + 3*2 = 12 ticks of work
// (workload.go). A greedy pass starts the lamp and the map at 0 and the safe at 4,
// and wins at 7. The search is left to look for a win by 6:
//
//	started               bound
//	map at 0              7      cut: the safe must wait for both players until 4
//	lamp at 0             6      expanded, into the next two
//	lamp at 0, map at 0   7      cut, for the same reason
//	lamp at 0, safe at 2  9      cut: nobody is free for the map until 5
//
// Nothing is left, so 7 is the least time.
//
// # Larger levels
//
// The solver repeats a beam search with ever wider beams, until one has dropped
// nothing that could be faster than the best schedule (solver.go). As the beam
// widens it also branches on the optional jobs (subproblem.go), and searches with
// time reversed (reversal.go).
//
// Switches (switches.go), timers (timers.go) and guards (guards.go) are part of the
// model. Any other rule by which sooner can be worse is left out. Such a relaxed model
// gives a lower bound, and often a route that meets it.
package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// Supported is the features of the tasks that [Solve] takes. They must include
// world.ParallelPlay.
const Supported = world.ParallelPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// techniques is a set of shortcuts, for switching them off in tests and benchmarks.
type techniques uint

const (
	dominance       techniques = 1 << iota // dominance.go
	leftShiftRule                          // space.eachSuccessor
	playerDominance                        // space.isDominated
	workBound                              // workload.go
	workInTails                            // space.tailByLags
	wholeGroups                            // workload.finish
	branching                              // space.branch
	rounding                               // granularity.go
	reversing                              // reversal.go
	travelBound                            // travel.go
	feasibility                            // solver.decideFeasibility
)

// A tuning says when the search changes method. Tests bring that forward.
type tuning struct {
	off          techniques
	branchFrom   int // the beam width at which optional jobs are decided first
	reverseFrom  int // the width from which subproblems are also searched backwards
	halvings     int // how many times maxWords is halved
	relaxedUntil int // the width at which a relaxed model is given up, unless its best schedule can be played
}

func defaultTuning() tuning { return tuning{branchFrom: 64, reverseFrom: 4, relaxedUntil: 256} }

// quickWork is the work after which no further round is begun for [verdict.Quick].
const quickWork = 3 << 19

// If a relaxed model has given no route, help is called at the width helpAt. For a team of
// more than crowd players it is called at once, since even the narrowest beam is slow.
const helpAt, crowd = 16, 8

// Solve works on a request about a team that plays in parallel. It leaves the request
// unmet if the level is too large for a model, or if the rules do not allow the best schedules
// of a relaxed one. If no route comes soon it calls help, which may offer one.
func Solve(b *budget.Budget, t *task.Task, p *verdict.Progress, help func()) {
	defaultTuning().solve(b, t, p, help)
}

func (tune tuning) solve(b *budget.Budget, t *task.Task, p *verdict.Progress, help func()) {
	m := compile(b, t, false)
	if m == nil {
		p.Limit = b.Err()
		return
	}
	models := []*model{m}
	if m.timers != strict || slices.ContainsFunc(t.Guards, func(g task.Guard) bool { return g.Catches != nil }) {
		if cautious := compile(b, t, true); cautious != nil {
			models = []*model{cautious, m}
		}
	}
	var solvers []*solver
	work := 0
	for _, m := range models {
		if tune.off&rounding != 0 {
			m.granularity = granularity{unit: 1}
		}
		s := &solver{tuning: tune, budget: b, space: newSpace(m, tune), from: t.From, progress: p}
		s.space.work, solvers = &work, append(solvers, s)
		s.begin()
		p.Limit = cmp.Or(p.Limit, s.err)
	}
	if m.relaxed && !p.IsOver() {
		tune.waitForPresses(b, t, p)
	}
	if m.relaxed && len(m.team) > crowd && p.Play == nil {
		help()
	}
	for width := 1; slices.ContainsFunc(solvers, func(s *solver) bool { return !s.isDone() }); width *= widening {
		for _, s := range solvers {
			if !s.isDone() {
				s.round(width)
				p.Limit, p.Worked = s.err, p.Worked || work >= quickWork
			}
		}
		if m.relaxed && width == helpAt && p.Play == nil {
			if help(); p.Play == nil && solvers[0].best == nil && slices.ContainsFunc(m.switches, switchFlag.isTimer) {
				// With no deadline, a timer can be set again and again.
				return
			}
		}
		if m.relaxed && width >= tune.relaxedUntil && !slices.ContainsFunc(solvers, (*solver).isPlayable) {
			return
		}
	}
}

// waitForPresses offers a route in which nobody starts anything until the steps under way
// that change flags have ended. Those flags are no switches in the task, but are from then on.
func (tune tuning) waitForPresses(b *budget.Budget, t *task.Task, p *verdict.Progress) {
	later := t.From.Clone()
	for _, player := range t.From.Players {
		if player.Doing == world.Act && t.World.Actions[player.Index].Changes != nil {
			later.WaitUntil(player.Until)
		}
	}
	if later.Time > t.From.Time && later.Outcome == rules.Playing {
		rest := verdict.Request{Aim: max(p.Aim, verdict.Quick), TimeLimit: world.None}.Begin(later)
		tune.solve(b, task.Compile(later), rest, func() {})
		p.Offer(rest.Play)
	}
}

// isPlayable reports whether there is a play, and no schedule is faster.
func (s *solver) isPlayable() bool {
	return s.progress.Time() == s.from.Time+s.upperBound() && s.progress.Play != nil
}
