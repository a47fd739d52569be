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

// A tickSpace is the plain space, tick by tick, with two shortcuts that are sound for
// every team. No step is tried that cannot matter to a win. And states that differ only
// in which player is which are one state, a symmetry since no rule names a player.
type tickSpace struct {
	*statespace.Space // for Won and Estimate
	off               techniques
	codec             *statespace.Codec
	from              *rules.State
	matters           [world.Act + 1][]bool // by kind of step and index
	now, after        *rules.State
	steps             []rules.Step
	packed            []uint64
}

// The limits of the searches that come before the last. Work is in states.
const (
	trialWork = 1 << 15
	beamWork  = 1 << 18
	beamWidth = 64
)

// tickByTick improves on an answer until it is settled. It tries a short A* search, then
// a beam search so as to have a route to show, and then A* with no limit on its work.
func (tune tuning) tickByTick(b *budget.Budget, t *task.Task, a verdict.Answer, anyWin bool) verdict.Answer {
	settled := func() bool { return a.Limit != nil || a.Optimal() || a.Unwinnable() || anyWin && a.Play != nil }
	if settled() {
		return a
	}
	account := b.Open()
	defer account.Close()
	var estimator statespace.Estimator
	estimator, a.Limit = landmarks.New(b, account, t.From)
	s := newTickSpace(t, estimator, tune.off)
	for round := 0; !settled(); round++ {
		var options search.Options
		if a.Play != nil {
			options.Below = a.Play.Time - t.From.Time
		}
		var result search.Result
		switch options.Work = []int{trialWork, beamWork, 0}[round]; round {
		case 1:
			result = search.Beam(b, s, beamWidth, options)
		default:
			result = search.AStar(b, s, options)
		}
		found := verdict.Of(t.From, result, s.play)
		a = verdict.Answer{Play: cmp.Or(found.Play, a.Play), Bound: max(found.Bound, a.Bound), Limit: found.Limit}
	}
	return a
}

func newTickSpace(t *task.Task, estimator statespace.Estimator, off techniques) *tickSpace {
	w, from := t.World, t.From
	s := &tickSpace{Space: statespace.New(from, estimator), off: off, codec: statespace.NewCodec(from), from: from, now: from.Clone(), after: from.Clone()}
	s.packed = make([]uint64, s.codec.Words())
	s.matters[world.Move], s.matters[world.Take], s.matters[world.Act] = make([]bool, len(w.Doors)), make([]bool, len(w.Rooms)), make([]bool, len(w.Actions))
	for _, ops := range [...][]task.Op{t.Moves, t.Takes, t.Acts} {
		for _, op := range ops {
			s.matters[op.Kind][op.Index] = true
		}
	}
	return s
}

// Start implements [search.Space].
func (s *tickSpace) Start() []uint64 { return slices.Clone(s.pack(s.from.Clone())) }

// Expand implements [search.Space].
func (s *tickSpace) Expand(state []uint64, next *search.Successors) {
	s.codec.Unpack(state, s.now)
	s.eachSuccessor(s.now, func(step rules.Step) bool {
		if step.Kind == world.Idle {
			next.Add(s.packed, 1)
		} else {
			next.Add(s.packed, 0)
		}
		return true
	})
}

// eachSuccessor packs each successor of a state, and calls more with the step that
// leads there, which is Idle for a tick, until that returns false.
func (s *tickSpace) eachSuccessor(now *rules.State, more func(rules.Step) bool) {
	s.steps = append(now.Choices(s.steps[:0]), rules.Step{})
	for _, step := range s.steps {
		if step.Kind != world.Idle && !s.matters[step.Kind][step.Index] {
			continue
		}
		s.after.CopyFrom(now)
		if advance(s.after, step); s.after.Outcome == rules.Lost {
			continue
		}
		if s.pack(s.after); !more(step) {
			return
		}
	}
}

func advance(s *rules.State, step rules.Step) {
	if step.Kind == world.Idle {
		s.Tick()
	} else {
		s.Start(step)
	}
}

// pack sorts the players of a state, and packs it.
func (s *tickSpace) pack(state *rules.State) []uint64 {
	if s.off&symmetry == 0 {
		slices.SortFunc(state.Players, func(a, b rules.Player) int {
			return cmp.Or(a.Room-b.Room, int(a.Doing)-int(b.Doing), a.Index-b.Index, a.Until-b.Until)
		})
	}
	s.codec.Pack(state, s.packed)
	return s.packed
}

// play returns the steps along a path, in which the players were sorted, with each
// step given to the player who really takes it.
func (s *tickSpace) play(path [][]uint64) (play rules.Play) {
	now := s.from.Clone()
	for _, want := range path[1:] {
		var taken rules.Step
		s.eachSuccessor(now, func(step rules.Step) bool {
			taken = step
			return !slices.Equal(s.packed, want)
		})
		if taken.Kind != world.Idle {
			play.Steps = append(play.Steps, rules.Timed{At: now.Time, Step: taken})
		}
		advance(now, taken)
	}
	play.Time = now.Time
	return play
}
