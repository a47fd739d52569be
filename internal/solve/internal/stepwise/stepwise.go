// Package stepwise searches the plays of a team by the plain rules, so it supports every
// feature. It serves teams in turns, and the teams in parallel that package schedule leaves open.
//
// Its space is that of the plays in which one step ends before the next starts (space.go).
// Those are all the plays of a team in turns, and some of the plays of a team in parallel. The
// clock leaps to the next moment at which something changes, so the cost does not follow
// the number of ticks. Walks on which nothing happens are taken whole (walks.go).
//
// A team in parallel gets only its first route from that space. Better ones, and the proof,
// take a search of all its plays (parallel.go).
package stepwise

import (
	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// Supported is the features of the tasks that a [Solver] takes.
const Supported = task.Supported & landmarks.Supported

// A Solver works on one request. It must be closed.
type Solver struct {
	*verdict.Progress
	budget    *budget.Budget
	account   *budget.Account
	task      *task.Task
	outline   *landmarks.Outline
	estimator statespace.Estimator // for the team as if it took turns
	sought    bool                 // FindRoute has run
}

// New returns a solver that adds to some progress. In a level in turns, every player must be free.
func New(b *budget.Budget, t *task.Task, p *verdict.Progress) *Solver {
	return &Solver{Progress: p, budget: b, account: b.Open(), task: t}
}

// Close gives back the solver's memory.
func (s *Solver) Close() { s.account.Close() }

// isReady makes the estimator when it is first needed, and reports whether there is work to do.
func (s *Solver) isReady() bool {
	if s.outline == nil && !s.IsOver() {
		w, inTurns := *s.task.World, s.task.From.Clone()
		w.Turns, inTurns.World = true, &w
		if s.outline, s.Limit = landmarks.NewOutline(s.budget, s.task.From); s.Limit == nil {
			s.estimator, s.Limit = s.outline.Estimator(s.budget, s.account, inTurns)
		}
		if s.Limit == nil && s.task.World.Turns {
			s.Raise(inTurns.Time + s.estimator(inTurns))
		}
	}
	return !s.IsOver()
}

// A pass is one A* search of the space.
type pass struct {
	stride
	weight int // of the estimate, in sixteenths; with more than [exact], the first win need not be the fastest
	work   int // the most states, or 0
}

const exact = 16

func weighted(estimate, weight int) int {
	if estimate >= search.Never {
		return search.Never
	}
	return estimate * weight / exact
}

// FindRoute looks for any win with little work, if it has not done so before.
func (s *Solver) FindRoute() {
	for stride := firstStride(s.task); stride <= doorByDoor && !s.sought && s.Play == nil; stride++ {
		s.run(pass{stride, 3 * exact, 1 << 16})
	}
	s.sought = true
}

// Finish goes on until the request is met or a limit ends the work.
func (s *Solver) Finish() {
	if s.FindRoute(); s.task.World.IsParallel() {
		s.inParallel()
		return
	}
	first := firstStride(s.task)
	s.run(pass{first, exact, 1 << 14})
	s.run(pass{first, exact + 2, 1 << 15})
	s.Worked = true
	s.run(pass{first, exact + 1, 1 << 18})
	if !isComplete(s.task, first) {
		s.run(pass{first, exact, 1 << 20})
		first = doorByDoor
		s.run(pass{first, exact + 1, 1 << 18})
	}
	s.run(pass{first, exact, 0})
}

// run makes a pass, and adds what it finds and proves.
func (s *Solver) run(p pass) {
	if !s.isReady() {
		return
	}
	from := s.task.From.Clone()
	for _, player := range s.task.From.Players {
		if player.Doing != world.Idle {
			from.WaitUntil(player.Until)
		}
	}
	space, options := s.newSpace(from, p), search.Options{Work: p.work}
	if s.Play != nil && p.weight == exact {
		options.Below = s.Play.Time - from.Time
	}
	result := search.AStar(s.budget, space, options)
	if s.Limit = result.Err; result.Path != nil {
		s.Offer(winning(s.task.From, space.play(result.Path)))
	}
	if space.isComplete && (p.weight == exact || result.Bound == search.Never) {
		s.Raise(from.Time + result.Bound)
	}
}

// winning returns a play up to its win, or nil if the rules do not let it win.
func winning(from *rules.State, play rules.Play) *rules.Play {
	end := from.Clone()
	if started := end.Replay(play); end.Outcome == rules.Won {
		return &rules.Play{Steps: play.Steps[:started], Time: end.Time}
	}
	return nil
}
