package schedule

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// The limits of the searches that come before the last. Work is in states.
const (
	trialWork = 1 << 15
	beamWork  = 1 << 18
	beamWidth = 64
)

// tickByTick improves on an answer until it is settled. It searches the plain space, with
// the players taken as alike and without the steps that cannot matter to a win. It tries a
// short A* search, then a beam search so as to have a route to show, and then A* with no
// limit on its work.
func (tune tuning) tickByTick(b *budget.Budget, t *task.Task, a verdict.Answer, anyWin bool) verdict.Answer {
	settled := func() bool { return a.Limit != nil || a.Optimal() || a.Unwinnable() || anyWin && a.Play != nil }
	if settled() {
		return a
	}
	account := b.Open()
	defer account.Close()
	var estimator statespace.Estimator
	estimator, a.Limit = landmarks.New(b, account, t.From)
	s := statespace.New(t.From, estimator)
	s.Skips, s.Symmetric = leftOutOf(t), tune.off&symmetry == 0
	for round := 0; !settled(); round++ {
		options := search.Options{Work: []int{trialWork, beamWork, 0}[round]}
		if a.Play != nil {
			options.Below = a.Play.Time - t.From.Time
		}
		var result search.Result
		if options.Work == beamWork {
			result = search.Beam(b, s, beamWidth, options)
		} else {
			result = search.AStar(b, s, options)
		}
		found := verdict.Of(t.From, result, s.Play)
		a = verdict.Answer{Play: cmp.Or(found.Play, a.Play), Bound: max(found.Bound, a.Bound), Limit: found.Limit}
	}
	return a
}

// leftOutOf returns a test for the steps that a task leaves out, since they cannot matter.
func leftOutOf(t *task.Task) func(rules.Step) bool {
	var kept [world.StepKinds][]bool // by kind of step and index
	for kind := range kept {
		kept[kind] = make([]bool, max(len(t.World.Doors), len(t.World.Rooms), len(t.World.Actions)))
	}
	for _, op := range slices.Concat(t.Moves, t.Takes, t.Acts) {
		kept[op.Kind][op.Index] = true
	}
	return func(step rules.Step) bool { return !kept[step.Kind][step.Index] }
}
