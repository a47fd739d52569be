package solve

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/schedule"
	"example.com/wayout/internal/solve/internal/sequential"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/internal/timed"
	"example.com/wayout/internal/solve/verdict"
)

// auto gives a level to the tuned search that is sound for it.
func auto(b *budget.Budget, from *rules.State, options Options) verdict.Answer {
	if from = finishStep(from); from.Outcome != rules.Playing {
		return ended(from)
	}
	switch t := task.Compile(timed.Disarm(b, from)); {
	case eventgraph.Supports(t):
		return sequential.Solve(b, t, sequential.Options{AnyWin: options.AnyWin})
	case len(from.Players) > 1 && !from.World.Turns:
		return schedule.Solve(b, t, options.AnyWin)
	case len(from.Players) == 1:
		return timed.Solve(b, t, timed.Options{AnyWin: options.AnyWin})
	}
	return estimated(b, from)
}

// finishStep waits out a step during which no other can start.
func finishStep(from *rules.State) *rules.State {
	if len(from.Players) > 1 && !from.World.Turns {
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
