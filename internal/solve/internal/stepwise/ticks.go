package stepwise

import (
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
)

// The limits of the searches that come before the last. Work is in states.
const (
	trialWork = 1 << 15
	beamWork  = 1 << 18
	beamWidth = 64
)

// tickByTick goes on until the request is met. It searches the plain space, with
// the players taken as alike and without the steps that cannot matter to a win. It tries a
// short A* search, then a beam search so as to have a route to show, and then A* with no
// limit on its work.
func (s *Solver) tickByTick() {
	for _, work := range []int{trialWork, beamWork, 0} {
		if !s.isReady() {
			return
		}
		from, options := s.task.From, search.Options{Work: work}
		space := statespace.New(from, s.estimator)
		if space.Skips, space.Symmetric = leftOutOf(s.task), true; s.Play != nil {
			options.Below = s.Play.Time - from.Time
		}
		var result search.Result
		if work == beamWork {
			result = search.Beam(s.budget, space, beamWidth, options)
		} else {
			result = search.AStar(s.budget, space, options)
		}
		s.Add(verdict.Of(from, result, space.Play))
		s.Worked = true
	}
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
