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
		// Every tuned search but the sequential one uses package landmarks.
		if features.Within(task.Supported & landmarks.Supported) {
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
	case t.Features.Has(world.ParallelPlay) && t.Features.Within(schedule.Supported):
		p := request.Begin(from)
		schedule.Solve(b, t, p, func() {})
		return p.Answer
	case t.Features.Within(timed.Supported):
		return timed.Solve(b, t, timed.Options{AnyWin: request.Aim == verdict.AnyWin})
	}
	return withLandmarks(b, from)
}

// withLandmarks is the plain search guided by the estimate of package landmarks.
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
