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

// beamWidth is that of the beam search.
const beamWidth = 64

// inParallel goes on until the request is met. It searches the plain space, with the players
// taken as alike and without the steps that cannot matter to a win. After a short A* search
// it looks for good routes, with waits that leap to the next change. The last search goes tick by
// tick, with no limit on its work.
func (s *Solver) inParallel() {
	if !s.isReady() {
		return
	}
	from := s.task.From
	var estimator statespace.Estimator
	estimator, s.Limit = s.outline.Estimator(s.budget, s.account, from)
	run := func(weight int, leaps *world.Epochs, find func(search.Space, search.Options) search.Result, work int) {
		if s.IsOver() {
			return
		}
		space := statespace.New(from, func(state *rules.State) int { return weighted(estimator(state), weight) })
		space.Skips, space.Symmetric, space.Leaps = leftOutOf(s.task), true, leaps
		options := search.Options{Work: work}
		if s.Play != nil && weight == exact {
			options.Below = s.Play.Time - from.Time
		}
		found := verdict.Of(from, find(space, options), space.Play)
		if s.Offer(found.Play); weight == exact && leaps == nil {
			s.Raise(found.Bound)
		}
		s.Limit = found.Limit
	}
	aStar := func(space search.Space, options search.Options) search.Result {
		return search.AStar(s.budget, space, options)
	}
	beam := func(space search.Space, options search.Options) search.Result {
		return search.Beam(s.budget, space, beamWidth, options)
	}
	epochs := new(from.World.Epochs())
	run(exact, nil, aStar, 1<<15)
	run(2*exact, epochs, aStar, 1<<15)
	s.Worked = true
	run(exact, epochs, beam, 1<<18)
	run(exact+4, epochs, aStar, 1<<18)
	run(exact, nil, aStar, 0)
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
