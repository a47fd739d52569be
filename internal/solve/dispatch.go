package solve

import (
	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/schedule"
	"example.com/wayout/internal/solve/internal/sequential"
	"example.com/wayout/internal/solve/internal/stepwise"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/internal/timed"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/solve/verdict"
)

// dispatch runs an algorithm on a level with some features, if it supports them,
// and otherwise the plain search.
func dispatch(b *budget.Budget, from *rules.State, features world.Features, options Options) verdict.Answer {
	switch options.Algorithm {
	case Auto:
		// The stepwise search takes whatever the other tuned searches refuse.
		if features.Within(stepwise.Supported) {
			return tuned(b, from, options)
		}
	case AStar:
		if features.Within(landmarks.Supported) {
			return withLandmarks(b, from)
		}
	case BFS:
	}
	return plain.Solve(b, from)
}

// tuned compiles a level and gives it to a tuned search. The choice goes by the
// features of the task and not of the level, so that guards and timers that cannot
// matter do not keep a level from the fastest search.
func tuned(b *budget.Budget, from *rules.State, options Options) verdict.Answer {
	if from = finishStep(from); from.Outcome != rules.Playing {
		return ended(from)
	}
	request := options.request(from)
	switch t := task.Compile(timed.Disarm(b, from)); {
	case eventgraph.Supports(t):
		return sequential.Solve(b, t, sequential.Options{Request: request})
	case t.Features.Within(timed.Supported):
		return timed.Solve(b, t, timed.Options{Request: request})
	default:
		return team(b, t, request)
	}
}

// team schedules a team that plays in parallel, and searches step by step for whatever
// that leaves open.
func team(b *budget.Budget, t *task.Task, request verdict.Request) verdict.Answer {
	progress := request.Begin(t.From)
	steps := stepwise.New(b, t, progress)
	defer steps.Close()
	if t.Features.Has(world.ParallelPlay) && t.Features.Within(schedule.Supported) {
		schedule.Solve(b, t, progress, steps.FindRoute)
	}
	steps.Finish()
	return progress.Answer
}

// withLandmarks is the plain search guided by the estimate of package landmarks. Its
// first win is the fastest, so it meets every aim alike.
func withLandmarks(b *budget.Budget, from *rules.State) verdict.Answer {
	account := b.Open()
	defer account.Close()
	estimator, err := landmarks.New(b, account, from)
	if err != nil {
		return verdict.Answer{Bound: from.Time, Limit: err}
	}
	space := statespace.New(from, estimator)
	return verdict.Of(from, search.AStar(b, space, search.Options{}), space.Play)
}

// finishStep waits for the end of a step that is under way, unless the team plays in
// parallel: otherwise no other step can start before then.
func finishStep(from *rules.State) *rules.State {
	if from.World.IsParallel() {
		return from
	}
	for _, p := range from.Players {
		if p.Doing != world.Idle {
			free := from.Clone()
			free.WaitUntil(p.Until)
			return free
		}
	}
	return from
}
