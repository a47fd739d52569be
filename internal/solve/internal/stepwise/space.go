package stepwise

import (
	"slices"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A space is the [search.Space] of the moments at which every player is free. States that
// differ only in which player is which are one, since no rule names a player.
type space struct {
	pass
	*walks
	epochs     world.Epochs
	isComplete bool // it holds one of the fastest wins
	from       *rules.State
	codec      *statespace.Codec
	estimator  statespace.Estimator
	urgent     []rules.Step // see takeUrgent; their players are not set

	// Working memory.
	now, after, sorted *rules.State
	packed             []uint64
	durations          []int // of the steps that can start from where the players are, or could after a wait
	steps              []rules.Timed
	recording          bool // steps is filled with what leads from now to after
}

func (s *Solver) newSpace(from *rules.State, p pass) *space {
	t := s.task
	sp := &space{
		pass: p, walks: newWalks(t, p.stride), epochs: t.World.Epochs(), from: from, codec: statespace.NewCodec(from), estimator: s.estimator,
		isComplete: !t.World.IsParallel() && isComplete(t, p.stride),
		now:        from.Clone(), after: from.Clone(), sorted: from.Clone(),
	}
	sp.packed = make([]uint64, sp.codec.Words())
	if timeMatters := t.Clock.IsRead() || len(t.Guards) > 0 || !timersOnlyHelp(t); !timeMatters || p.weight > exact && p.stride != doorByDoor {
		for _, landmark := range s.outline.Landmarks {
			step := rules.Step{Kind: landmark.Kind, Index: landmark.Index}
			if slices.ContainsFunc(slices.Concat(t.Takes, t.Acts), func(op task.Op) bool { return op.Kind == step.Kind && op.Index == step.Index && isHarmless(t, op) }) {
				sp.urgent = append(sp.urgent, step)
			}
		}
	}
	return sp
}

// isHarmless reports whether a step is done only once, and can take nothing from any other.
func isHarmless(t *task.Task, op task.Op) bool {
	hurts := func(v int) bool { return t.Vars[v].Hurts || t.Vars[v].Overflows }
	return (op.Kind == world.Take || !t.World.Actions[op.Index].Repeat) && len(op.Spends) == 0 && !hurts(op.Mark) &&
		!slices.ContainsFunc(op.Gains, func(a task.Amount) bool { return hurts(a.Var) }) &&
		!slices.ContainsFunc(op.Changes, func(c task.Change) bool { return hurts(c.Var) || t.Vars[c.Var].Falls })
}

// Start implements [search.Space].
func (s *space) Start() []uint64 { return slices.Clone(s.pack(s.from)) }

// Won implements [search.Space].
func (s *space) Won(state []uint64) bool { return s.codec.Outcome(state) == rules.Won }

// Estimate implements [search.Space].
func (s *space) Estimate(state []uint64) int {
	s.codec.Unpack(state, s.sorted)
	if s.sorted.Outcome == rules.Won {
		return 0
	}
	if s.sorted.Outcome == rules.Lost {
		return search.Never
	}
	return weighted(s.estimator(s.sorted), s.weight)
}

// Expand implements [search.Space].
func (s *space) Expand(state []uint64, next *search.Successors) {
	s.codec.Unpack(state, s.now)
	s.eachSuccessor(func() { next.Add(s.pack(s.after), s.after.Time-s.now.Time) })
}

// pack returns words that are valid until the next call.
func (s *space) pack(state *rules.State) []uint64 {
	sorted := *state
	sorted.Players = append(s.sorted.Players[:0], state.Players...)
	if state.Outcome == rules.Won { // a walk may be under way, which no codec has room for
		clear(sorted.Players)
	}
	slices.SortFunc(sorted.Players, func(a, b rules.Player) int { return a.Room - b.Room })
	s.codec.Pack(&sorted, s.packed)
	return s.packed
}

// play returns the steps along a path of the space.
func (s *space) play(path [][]uint64) (play rules.Play) {
	s.recording = true
	s.now.CopyFrom(s.from)
	for _, want := range path[1:] {
		var reached *rules.State
		var steps []rules.Timed
		s.eachSuccessor(func() {
			if (reached == nil || s.after.Time < reached.Time) && slices.Equal(s.pack(s.after), want) {
				reached, steps = s.after.Clone(), slices.Clone(s.steps)
			}
		})
		s.now, play.Steps = reached, append(play.Steps, steps...)
	}
	play.Time = s.now.Time
	return play
}

// eachSuccessor makes each successor of s.now in s.after, and calls found.
func (s *space) eachSuccessor(found func()) {
	visit := func() {
		if s.after.Outcome != rules.Lost {
			found()
		}
	}
	if s.takeUrgent() {
		visit()
		return
	}
	s.durations = s.durations[:0]
	s.readDoors(s.now)
	for p, player := range s.now.Players {
		if slices.Index(s.now.Players, player) == p {
			s.eachStep(p, visit)
			s.eachWalk(p, visit)
		}
	}
	if until := s.nextChance(); until != rules.Forever {
		s.reset()
		s.after.Leap(&s.epochs, until)
		visit()
	}
}

// takeUrgent takes a harmless landmark, if one can start from where the players stand and
// no timer is running. That is then the only successor. Sound where time does not otherwise
// matter: every win takes the step, and can as well take it now.
func (s *space) takeUrgent() bool {
	if len(s.urgent) == 0 || s.now.NextEnd() != rules.Forever || slices.ContainsFunc(s.now.Players, func(p rules.Player) bool { return s.guarded[p.Room] }) {
		return false
	}
	for _, step := range s.urgent {
		for p := 0; p < len(s.now.Players) && (step.Kind != world.Act || !s.now.Done[step.Index]); p++ {
			if step.Players = s.teamFor(step, p); step.Players != 0 && s.now.Obstacle(step) == rules.Allowed {
				s.reset()
				s.take(step)
				return true
			}
		}
	}
	return false
}

// eachStep visits the steps that a player can start where they stand.
func (s *space) eachStep(p int, visit func()) {
	for _, ops := range [...][]*task.Op{s.events[s.now.Players[p].Room], s.anywhere} {
		for _, op := range ops {
			if op.Kind == world.Move && s.isWalk(s.now, op) {
				continue
			}
			s.durations = append(s.durations, op.Time)
			step := rules.Step{Kind: op.Kind, Index: op.Index}
			if step.Players = s.teamFor(step, p); step.Players != 0 && s.now.Obstacle(step) == rules.Allowed {
				s.reset()
				s.take(step)
				visit()
			}
		}
	}
}

// eachWalk visits a player's walks to each stop. In the stride [toEvents] a walk goes on
// into a step, unless there is some use in just standing at its end.
func (s *space) eachWalk(p int, visit func()) {
	if s.stride == doorByDoor {
		return
	}
	here := s.now.Players[p].Room
	paths := s.pathsFrom(here)
	for _, room := range s.stops {
		if room == here || paths[room].by == nil {
			continue
		}
		if s.stride == toStops || s.stands[room] {
			s.reset()
			s.walk(p, paths, room)
			visit()
			continue
		}
		for _, op := range s.events[room] {
			step := rules.Step{Kind: op.Kind, Index: op.Index, Players: rules.Only(p)}
			s.now.Players[p].Room = room
			allowed := (op.Kind != world.Move || !s.isWalk(s.now, op)) && s.now.Obstacle(step) == rules.Allowed
			if s.now.Players[p].Room = here; allowed {
				s.reset()
				if s.walk(p, paths, room); s.after.Obstacle(step) == rules.Allowed {
					s.take(step)
				}
				visit()
			}
		}
	}
}

// nextChance returns the end of the shortest wait in s.now that can be of use, or
// [rules.Forever].
//
// A step that follows a wait could start a tick sooner, unless it starts or ends at an epoch
// or as a timer goes off. But a step that sets a timer may be better for being late, so a
// complete search of a level with timers waits one tick at a time.
func (s *space) nextChance() int {
	now := s.now.Time
	switch {
	case !s.Clock.IsRead() && (timersOnlyHelp(s.Task) || s.now.NextEnd() == rules.Forever):
		return rules.Forever
	case s.Timers && s.stride == doorByDoor:
		return now + 1
	}
	next := min(s.now.NextEnd(), s.epochs.After(now))
	for _, duration := range s.durations {
		if end := s.epochs.After(now + duration); end != rules.Forever {
			next = min(next, end-duration)
		}
	}
	return next
}

// teamFor returns the players for a step: one, and as many others as it takes. Players in
// one room are alike, so the first will do. It returns too few if there are not enough.
func (s *space) teamFor(step rules.Step, p int) (team rules.Team) {
	if step.Kind != world.Act || s.World.Actions[step.Index].Players == 1 {
		return rules.Only(p)
	}
	action := &s.World.Actions[step.Index]
	posts := action.Posts
	if posts == nil {
		posts = []world.Post{{Room: s.now.Players[p].Room, Players: action.Players}}
	}
	for _, post := range posts {
		for q, player := range s.now.Players {
			if player.Room == post.Room && post.Players > 0 {
				team, post.Players = team|rules.Only(q), post.Players-1
			}
		}
	}
	return team
}

func (s *space) reset() {
	s.after.CopyFrom(s.now)
	s.steps = s.steps[:0]
}

// take plays a step in s.after, to its end.
func (s *space) take(step rules.Step) {
	s.steps = append(s.steps, rules.Timed{At: s.after.Time, Step: step})
	s.after.Start(step)
	s.after.Leap(&s.epochs, s.after.Time+step.Duration(s.World))
}

// walk takes a player to a room in s.after, as if the last door took as long as the whole walk.
func (s *space) walk(p int, paths []path, room int) {
	state, last := s.after, paths[room]
	for at := last; s.recording && at.by != nil; at = paths[at.by.From] {
		step := rules.Step{Kind: world.Move, Index: at.by.Index, Players: rules.Only(p)}
		s.steps = slices.Insert(s.steps, 0, rules.Timed{At: state.Time + at.time - at.by.Time, Step: step})
	}
	if state.Players[p].Room = room; last.time > 0 {
		state.Players[p] = rules.Player{Room: last.by.From, Doing: world.Move, Index: last.by.Index, Until: state.Time + last.time}
	}
	state.Judge()
	state.Leap(&s.epochs, state.Time+last.time)
}
