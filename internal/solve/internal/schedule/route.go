package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A schedule is a series of choices that ends with the win.
type schedule []choice

func (c schedule) time() int { return c[len(c)-1].start }

// schedule returns the choices along a path of the space. That can fail, with
// nil, only if the chooser has been swamped.
func (s *space) scheduleOf(path [][]uint64) (choices schedule) {
	s.Narrow(int(path[len(path)-1][s.nowAt]) + 1)
	s.now.copyFrom(&s.start)
	s.now.subproblem = int(path[0][s.subproblemAt])
	var reached partial
	for _, want := range path[1:] {
		found := false
		s.eachSuccessor(func(c *choice) {
			if found || !slices.Equal(s.pack(&s.next), want) {
				return
			}
			found = true
			if reached.copyFrom(&s.next); c != nil {
				choices = append(choices, c.clone())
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
// the jobs that can start first it takes the one with the longest tail.
func (s *space) listSchedule(b *budget.Budget) (choices schedule) {
	sub := s.subproblems[0]
	s.now.copyFrom(&s.start)
	for s.now.subproblem = 0; s.now.subproblem != won; s.now.copyFrom(&s.next) {
		s.known.read(&s.now)
		var best *choice
		for _, c := range s.choose() {
			if c.job == none {
				best = &c
				break
			}
			if !s.jobs[c.job].repeat && (best == nil || c.start == best.start && sub.tails[c.job] > sub.tails[best.job]) {
				best = &c
			}
		}
		if best == nil || b.Err() != nil {
			return nil
		}
		s.apply(best)
		choices = append(choices, best.clone())
	}
	return choices
}

// kept returns a copy of a choice that outlasts the next listing.
func (c choice) clone() choice {
	c.players = slices.Clone(c.players)
	return c
}

// retime starts each choice as early as it can, and returns nil if one cannot
// start. Work that is done anywhere does not move up, since its time says how
// far its worker has come. visit, unless nil, sees s.now before each choice.
func (s *space) leftShift(choices schedule, visit func(*choice)) schedule {
	choices = slices.Clone(choices)
	s.now.copyFrom(&s.start)
	for i := range choices {
		c, workers := &choices[i], 0
		if c.job != none {
			workers = s.jobs[c.job].workers
		}
		if workers == 0 || c.mode.posts[0] != anywhere {
			c.start = 0
		}
		s.known.read(&s.now)
		c.start = max(c.start, s.earliestStart(c.mode))
		for post, p := range c.players {
			c.start = max(c.start, s.arrival(s.row(&s.now, p), c.mode, post, workers))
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

// tidy drops each choice that the win can do without. The mandatory jobs stay.
func (s *space) dropRedundant(b *budget.Budget, choices schedule, mandatory bitset.Set) schedule {
	choices = s.leftShift(choices, nil)
	for i := len(choices) - 2; i >= 0 && b.Err() == nil; i-- {
		if mandatory.Has(choices[i].job) {
			continue
		}
		if fewer := s.leftShift(slices.Delete(slices.Clone(choices), i, i+1), nil); fewer != nil && fewer.time() <= choices.time() {
			choices = fewer
		}
	}
	return choices
}

// play returns the steps of a schedule, with the walks between them, and
// whether they win. They do unless the model is relaxed.
func (s *space) play(from *rules.State, choices schedule) (rules.Play, bool) {
	pb := playback{space: s, state: from.Clone(), origin: from.Time, choices: choices, itineraries: s.itineraries(choices)}
	for pb.state.Outcome == rules.Playing {
		for pb.walk() || pb.work() {
		}
		next := pb.nextTime()
		if next == rules.Forever {
			break
		}
		pb.state.WaitUntil(next)
	}
	pb.play.Time = pb.state.Time
	return pb.play, pb.state.Outcome == rules.Won
}

// A rehearsal plays a schedule by the rules, to find an order for the steps of
// each instant.
type playback struct {
	*space
	state       *rules.State
	origin      int // the level's clock at the model's 0
	choices     schedule
	itineraries [][]leg // by player: what is still to do
	play        rules.Play
}

func (pb *playback) begin(step rules.Step) bool {
	if pb.state.Obstacle(step) != rules.Allowed {
		return false
	}
	pb.play.Steps = append(pb.play.Steps, rules.Timed{At: pb.state.Time, Step: step})
	pb.state.Start(step)
	return true
}

// walk sends a player through the next door in their itinerary, if one can go. It
// leaves each lock to the job that opens it.
func (pb *playback) walk() bool {
	for p, itinerary := range pb.itineraries {
		if len(itinerary) == 0 || itinerary[0].door == none || pb.state.Lock(&pb.state.World.Doors[itinerary[0].door]) != nil && itinerary[0].gated {
			continue
		}
		if pb.begin(rules.Step{Kind: world.Move, Index: itinerary[0].door, Players: rules.Only(p)}) {
			pb.itineraries[p] = itinerary[1:]
			return true
		}
	}
	return false
}

// work starts the next job, if its time has come.
func (pb *playback) work() bool {
	c := pb.choices[0]
	if c.job == none || pb.origin+c.start > pb.state.Time {
		return false
	}
	jb := &pb.jobs[c.job]
	step := rules.Step{Kind: jb.kind, Index: jb.index}
	for _, p := range c.players[:jb.workers] {
		step.Players |= rules.Only(p)
	}
	if slices.ContainsFunc(c.players, func(p int) bool { return pb.itineraries[p][0].door != none }) || jb.kind != world.Idle && !pb.begin(step) {
		return false
	}
	for _, p := range c.players {
		pb.itineraries[p] = pb.itineraries[p][1:]
	}
	pb.choices = pb.choices[1:]
	return true
}

// nextTime returns when something may next be able to start, or [rules.Forever].
func (pb *playback) nextTime() int {
	next := pb.state.NextEnd()
	for _, time := range append(slices.Clip(pb.releases), pb.choices[0].start) {
		if pb.origin+time > pb.state.Time {
			next = min(next, pb.origin+time)
		}
	}
	return next
}
