// Package timed finds the fastest win of one player among guards, timed flags and
// tests of the clock.
//
// It is safe-interval path planning (SIPP). A safe interval is a stretch of time in
// which nobody catches in a room, and a node is the earliest arrival in one. If a
// guard is in the hall at times 3 and 4 of every 6, the hall's safe intervals are 0
// to 2, 5 to 8, 11 to 14, and so on. An arrival at 6 needs no node beside one at 5,
// who can wait. A room that no guard enters has a single interval, however long the
// patrols are, and the search never goes tick by tick.
//
// A node also holds the store (the task's variables: items, flags, what is done) and
// the running timers. These things keep the nodes few:
//
//   - a node is dropped if another can copy its plays (dominance.go);
//   - times are compared by the period of the guards nearby, and not by the
//     common period of them all (regions.go);
//   - one node stands for all the times at which a button could have been
//     pressed (timers.go);
//   - the time left is bounded by a tour of the steps that every win needs
//     (heuristic.go), which waits for the guards (timeexpanded.go).
//
// It searches in passes: greedily for any win, which also proves quickly that
// there is none, and then for the fastest.
//
// The cost follows the length of a wait in one case: a test of the clock such as
// `time >= 900000`, or the end of a long timer, that is read next to a patrol.
// Every round of that patrol until then is a case of its own.
//
// A node costs about 120 bytes, and 16 for each timed flag while any is running.
package timed

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// Supported is the features of the tasks that [Solve] takes. They have one player,
// who can never do an action that takes several.
const Supported = world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// A Technique is a shortcut that can be switched off, to measure what it is worth.
type Technique uint8

// The techniques.
const (
	Tour              Technique = 1 << iota // bound the time left by a tour of the needed steps
	TimeExpansion                           // let that tour wait for the guards
	LocalClocks                             // compare times by the clock of a region
	FlexibleTimers                          // one node for all the times to press a button
	FirstRoute                              // look for any win, and then a good one, before the fastest
	MonotoneDominance                       // where any win will do, more keys are better
)

// Options say how to search.
type Options struct {
	verdict.Request
	Off Technique // those not to use
}

// Solve meets a request about a task with one player, who is free.
func Solve(b *budget.Budget, t *task.Task, options Options) verdict.Answer {
	return solve(b, t, options, []pass{
		{greedy, tourSize{1 << 8, 0}, 1 << 16},
		{optimal, tourSize{1 << 10, 0}, 1 << 13},
		{weighted, tourSize{1 << 12, 1 << 10}, 1 << 13},
		{optimal, tourSize{1 << 12, 1 << 10}, 1 << 16},
		{optimal, tourSize{1 << 15, 1 << 13}, 1 << 20},
		{greedy, tourSize{1 << 15, 1 << 13}, 1 << 23},
		{weighted, tourSize{1 << 18, 1 << 16}, 1 << 20},
		{optimal, tourSize{1 << 18, 1 << 16}, 0},
	})
}

// quickWork is the most nodes of a pass that [verdict.Quick] waits for.
const quickWork = 1 << 16

// A pass is one search. Later ones have a larger tour and more work, so that a
// level pays only for what it needs.
type pass struct {
	strategy strategy
	size     tourSize
	work     int // the most nodes, or 0
}

// A strategy is the order in which a search takes its nodes. With any strategy,
// a search that runs out of nodes has proved that there is no faster win.
type strategy uint8

const (
	optimal  strategy = iota // A*: the first win is the fastest
	weighted                 // A* with the estimate weighted by 1.5: a good win, soon
	greedy                   // best first by the estimate alone: any win, or proof that there is none
)

type solver struct {
	Options
	budget   *budget.Budget
	account  *budget.Account
	problem  *problem
	progress *verdict.Progress
}

func solve(b *budget.Budget, t *task.Task, options Options, passes []pass) verdict.Answer {
	s := solver{Options: options, budget: b, account: b.Open(), progress: options.Begin(t.From)}
	defer s.account.Close()
	s.progress.Limit = s.run(t, passes)
	return s.progress.Answer
}

// run makes the passes until the answer is settled. Once a win shows that some timers
// cannot run out in time to matter, it makes the rest on a task without them.
func (s *solver) run(t *task.Task, passes []pass) error {
	outline, err := landmarks.NewOutline(s.budget, t.From)
	if err != nil {
		return err
	}
	if !outline.Winnable {
		s.progress.Raise(never)
		return nil
	}
	if s.problem, err = newProblem(s.budget, s.account, t, outline, s.Off); err != nil {
		return err
	}
	var h *heuristic
	for i, pass := range passes {
		if s.progress.Worked = s.progress.Worked || pass.work > quickWork || pass.work == 0; s.progress.IsOver() {
			break
		}
		if !s.wants(pass.strategy) {
			continue
		}
		if s.progress.Play != nil {
			if simpler := withoutEndlessTimers(t.From, s.progress.Play.Time); simpler != nil {
				return s.run(task.Compile(simpler), passes[i:])
			}
		}
		if h == nil || h.tourSize != pass.size {
			if h, err = s.problem.newHeuristic(pass.size); err != nil {
				return err
			}
		}
		if err = s.search(pass, h); err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) wants(how strategy) bool {
	return how == optimal || s.problem.uses(FirstRoute) && (how == weighted || s.progress.Play == nil)
}

// search runs one pass, and adds what it finds and proves to the answer.
func (s *solver) search(pass pass, h *heuristic) error {
	b, now, upperBound := s.budget, s.problem.From.Time, never
	account := b.Open()
	defer account.Close()
	if s.progress.Play != nil {
		upperBound = s.progress.Play.Time
	}
	space := newSpace(s.problem, account, h, pass.strategy, upperBound)
	result := search.Result{Bound: never}
	if space.addStart() {
		result = search.AStar(b, space, search.Options{Work: pass.work, OldestFirst: pass.strategy == greedy})
	}
	if space.best != noNode {
		s.progress.Offer(space.play(space.best))
	}
	bound := space.bound
	if !space.failed(result.Err) && (pass.strategy == optimal || result.Bound == never) {
		bound = now + result.Bound
	}
	s.progress.Raise(min(bound, space.upperBound))
	return space.err
}
