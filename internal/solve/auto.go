package solve

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/chart"
	"example.com/wayout/internal/solve/internal/crew"
	"example.com/wayout/internal/solve/internal/solo"
	"example.com/wayout/internal/solve/internal/stealth"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// auto gives a level to the tuned search that is sound for it.
func auto(b *budget.Budget, from *rules.State, options Options) verdict.Answer {
	if from = finishStep(from); from.Outcome != rules.Playing {
		return ended(from)
	}
	switch t := task.Compile(stealth.Disarm(b, from)); {
	case chart.Suits(t):
		return solo.Solve(b, t, solo.Options{AnyWin: options.AnyWin})
	case len(from.Players) > 1 && !from.World.Turns:
		return crew.Solve(b, t, options.AnyWin)
	case len(from.Players) == 1:
		return stealth.Solve(b, t, stealth.Options{AnyWin: options.AnyWin})
	}
	return estimated(b, from)
}

// finishStep waits out a step during which no other can start.
func finishStep(from *rules.State) *rules.State {
	if len(from.Players) > 1 && !from.World.Turns {
		return from
	}
	for _, p := range from.Players {
		if p.Doing != rules.Idle {
			free := from.Clone()
			free.WaitUntil(p.Until)
			return free
		}
	}
	return from
}
