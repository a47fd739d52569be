package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// OutOfTime returns the fixes for a level whose fastest win, as far as one is known, is a
// play that comes after the time limit: a later limit, or a shorter step.
func (x *Explainer) OutOfTime(fastest rules.Play, facts softlock.Facts) []diag.Fix {
	x.begin()
	x.winning = append(x.winning, fastest)
	// The limit changes no play, so the one that is known is all the proof that is needed.
	later := x.newOffers(func(*world.World) grade { return flawless })
	later.try(setTimeLimit(fastest.Time))

	shorter := x.newOffers(func(w *world.World) grade {
		// Where the clock matters, a quicker step can open a trap.
		isTimed := x.features&(world.Guards|world.TimedFlags|world.ClockTests) != 0
		if isTimed && facts.Softlock == softlock.No && x.factsOf(w, softlock.Question{Work: surveyWork}).Softlock != softlock.No {
			return fails
		}
		return min(x.winsAndKeeps(w, facts.Used), flawless)
	})
	shorter.isLateAnyway = func() bool { return false } // a later limit is the other fix
	shorter.tryBest(func(yield func([]edit) bool) {
		over := fastest.Time - x.world.TimeLimit
		for _, p := range x.longestSteps(fastest) {
			if time := x.world.Terms(p).Time; time > over && !yield([]edit{setTime(p, time-over)}) {
				return
			}
		}
	})
	return append(later.fixes(), shorter.fixes()...)
}

// longestSteps returns a few doors and actions of a play, the longest first. An action whose
// time is the middle of its range is left out, since the range would then be wrong.
func (x *Explainer) longestSteps(play rules.Play) (parts []world.Part) {
	for _, step := range play.Steps {
		p := world.Part{Kind: world.DoorPart, Index: step.Index}
		if step.Kind == world.Act {
			p.Kind = world.ActionPart
		}
		if (step.Kind == world.Move || step.Kind == world.Act && x.world.Level.Actions[p.Index].Range == nil) && x.world.Terms(p).Time > 1 && !slices.Contains(parts, p) {
			parts = append(parts, p)
		}
	}
	slices.SortStableFunc(parts, func(a, b world.Part) int { return cmp.Compare(x.world.Terms(b).Time, x.world.Terms(a).Time) })
	return parts[:min(len(parts), longestList)]
}
