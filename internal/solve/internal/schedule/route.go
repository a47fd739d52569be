package schedule

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A schedule is a series of choices that ends with the win.
type schedule []choice

func (c schedule) time() int { return c[len(c)-1].start }

// schedule returns the choices along a path of the space. That can fail, with
// nil, only if the chooser has been swamped.
func (s *space) schedule(path [][]uint64) (choices schedule) {
	s.Narrow(int(path[len(path)-1][s.nowAt]) + 1)
	s.now.copyFrom(&s.start)
	s.now.plan = int(path[0][s.planAt])
	var reached moment
	for _, want := range path[1:] {
		found := false
		s.follow(func(c *choice) {
			if found || !slices.Equal(s.pack(&s.next), want) {
				return
			}
			found = true
			if reached.copyFrom(&s.next); c != nil {
				choices = append(choices, c.kept())
			}
		})
		if !found {
			return nil
		}
		s.now.copyFrom(&reached)
	}
	return choices
}

// rush returns a first schedule at almost no cost, or nil if it gets stuck. Of
// the tasks that can start first it takes the one with the longest tail.
func (s *space) rush(b *budget.Budget) (choices schedule) {
	p := s.plans[0]
	s.now.copyFrom(&s.start)
	for s.now.plan = 0; s.now.plan != won; s.now.copyFrom(&s.next) {
		s.known.read(&s.now)
		var best *choice
		for _, c := range s.choose() {
			if c.task == none {
				best = &c
				break
			}
			if !s.tasks[c.task].repeat && (best == nil || c.start == best.start && p.tails[c.task] > p.tails[best.task]) {
				best = &c
			}
		}
		if best == nil || b.Err() != nil {
			return nil
		}
		s.apply(best)
		choices = append(choices, best.kept())
	}
	return choices
}

// kept returns a copy of a choice that outlasts the next listing.
func (c choice) kept() choice {
	c.players = slices.Clone(c.players)
	return c
}

// retime starts each choice as early as it can, and returns nil if one cannot
// start. Work that is done anywhere does not move up, since its time says how
// far its worker has come. visit, unless nil, sees s.now before each choice.
func (s *space) retime(choices schedule, visit func(*choice)) schedule {
	choices = slices.Clone(choices)
	s.now.copyFrom(&s.start)
	for i := range choices {
		c, workers := &choices[i], 0
		if c.task != none {
			workers = s.tasks[c.task].workers
		}
		if workers == 0 || c.way.posts[0] != anywhere {
			c.start = 0
		}
		s.known.read(&s.now)
		c.start = max(c.start, s.allows(c.way))
		for post, p := range c.players {
			c.start = max(c.start, s.arrival(s.row(&s.now, p), c.way, post, workers))
		}
		if c.start >= never {
			return nil
		}
		if visit != nil {
			visit(c)
		}
		s.apply(c)
		s.now.copyFrom(&s.next)
	}
	return choices
}

// tidy drops each choice that the win can do without. The needed tasks stay.
func (s *space) tidy(b *budget.Budget, choices schedule, needed set) schedule {
	choices = s.retime(choices, nil)
	for i := len(choices) - 2; i >= 0 && b.Err() == nil; i-- {
		if needed.has(choices[i].task) {
			continue
		}
		if fewer := s.retime(slices.Delete(slices.Clone(choices), i, i+1), nil); fewer != nil && fewer.time() <= choices.time() {
			choices = fewer
		}
	}
	return choices
}

// play returns the steps of a schedule, with the walks between them, and
// whether they win. They do unless the model is loose.
func (s *space) play(from *rules.State, choices schedule) (rules.Play, bool) {
	r := rehearsal{space: s, state: from.Clone(), origin: from.Time, choices: choices, diaries: s.diaries(choices)}
	for r.state.Outcome == rules.Playing {
		for r.walk() || r.work() {
		}
		next := r.nextTime()
		if next == rules.Forever {
			break
		}
		r.state.WaitUntil(next)
	}
	r.play.Time = r.state.Time
	return r.play, r.state.Outcome == rules.Won
}

// A rehearsal plays a schedule by the rules, to find an order for the steps of
// each instant.
type rehearsal struct {
	*space
	state   *rules.State
	origin  int // the level's clock at the model's 0
	choices schedule
	diaries [][]entry // by player: what is still to do
	play    rules.Play
}

func (r *rehearsal) begin(step rules.Step) bool {
	if r.state.Obstacle(step) != rules.Allowed {
		return false
	}
	r.play.Steps = append(r.play.Steps, rules.Timed{At: r.state.Time, Step: step})
	r.state.Start(step)
	return true
}

// walk sends a player through the next door in their diary, if one can go. It
// leaves each lock to the task that opens it.
func (r *rehearsal) walk() bool {
	for p, diary := range r.diaries {
		if len(diary) == 0 || diary[0].door == none || r.state.Lock(&r.state.World.Doors[diary[0].door]) != nil && diary[0].gated {
			continue
		}
		if r.begin(rules.Step{Kind: world.Move, Index: diary[0].door, Players: rules.Only(p)}) {
			r.diaries[p] = diary[1:]
			return true
		}
	}
	return false
}

// work starts the next task, if its time has come.
func (r *rehearsal) work() bool {
	c := r.choices[0]
	if c.task == none || r.origin+c.start > r.state.Time {
		return false
	}
	t := &r.tasks[c.task]
	step := rules.Step{Kind: t.kind, Index: t.index}
	for _, p := range c.players[:t.workers] {
		step.Players |= rules.Only(p)
	}
	if slices.ContainsFunc(c.players, func(p int) bool { return r.diaries[p][0].door != none }) || t.kind != world.Idle && !r.begin(step) {
		return false
	}
	for _, p := range c.players {
		r.diaries[p] = r.diaries[p][1:]
	}
	r.choices = r.choices[1:]
	return true
}

// nextTime returns when something may next be able to start, or [rules.Forever].
func (r *rehearsal) nextTime() int {
	next := r.state.NextEnd()
	for _, time := range append(slices.Clip(r.alarms), r.choices[0].start) {
		if r.origin+time > r.state.Time {
			next = min(next, r.origin+time)
		}
	}
	return next
}
