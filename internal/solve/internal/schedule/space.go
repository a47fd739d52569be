package schedule

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
)

// A space is the [search.Layered] space of a model's partial schedules. A step starts
// one job, as early as its players allow and no earlier than the job before. Where
// there are several subproblems, the first step chooses one.
//
// That loses no win: take the jobs of any play in the order in which they start,
// and each can start in the space no later than it did in the play.
type space struct {
	*model
	codec
	tuning
	start       partial
	subproblems []*subproblem
	deadline    int  // the latest win that is still sought
	work        *int // the size of all the successors made, here and in the reversals

	// Working memory, which every expansion reuses.
	now, next partial // the state being expanded, and a successor
	known     timing  // of now
	appraised partial // the state being bounded
	path      criticalPath
	chooser   chooser
	matching  matching
	workload  workload
	exitTimes []int // by player, in workWithTravel
}

func newSpace(m *model, tune tuning) *space {
	s := &space{model: m, tuning: tune, deadline: never - 1, work: new(int), known: newTiming(m), path: newCriticalPath(m)}
	s.chooser.seen = map[partialTeam]bool{}
	s.start = partial{started: bitset.New(len(m.jobs)), subproblem: undecided, paid: make([]int, m.tolls), switchStates: m.initialSwitches()}
	s.start.ready = slices.Repeat([]int{never}, len(m.team)*m.columns)
	for i := range m.jobs {
		if m.jobs[i].underWay {
			s.start.started.Add(i)
			s.start.addRunning(i, m.jobs[i].duration)
		}
	}
	s.codec = newCodec(&s.start, len(m.team))
	s.known.read(&s.start)
	for p, player := range m.team {
		row := s.row(&s.start, p)
		for _, place := range player.places {
			if row[place] = player.free; player.present {
				s.markZones(row, place, 0)
			}
		}
		s.known.propagate(row, anywhere)
		s.known.fillZones(row)
	}
	s.now.copyFrom(&s.start)
	s.appraised.copyFrom(&s.start)
	return s
}

// Start implements [search.Space].
func (s *space) Start() []uint64 {
	s.next.copyFrom(&s.start)
	if len(s.subproblems) == 1 {
		s.next.subproblem = 0
	}
	return slices.Clone(s.pack(&s.next))
}

// Won implements [search.Space].
func (s *space) Won(state []uint64) bool { return int(state[s.subproblemAt]) == won }

// Narrow implements [search.Layered].
func (s *space) Narrow(below int) { s.deadline = s.granularity.roundDown(min(below-1, never-1)) }

// beamSearch searches with a beam of some width for a win before a time. If the
// chooser had to leave successors out, the result proves nothing.
func (s *space) beamSearch(b *budget.Budget, width, below int) search.Result {
	s.chooser.truncated = false
	result := search.LayeredBeam(b, s, width, below)
	if s.chooser.truncated {
		if result.Err == nil && result.Bound >= min(result.Cost, below) {
			result.Err = budget.ErrMemory // a wider beam would find no more
		}
		result.Bound = 0
	}
	return result
}

// Expand implements [search.Space].
func (s *space) Expand(state []uint64, next *search.Successors) {
	s.unpack(state, &s.now)
	s.eachSuccessor(func(*choice) {
		next.Add(s.pack(&s.next), s.next.now-s.now.now)
		*s.work += len(s.words) + 2*len(s.jobs)
	})
}

// eachSuccessor makes each successor of s.now in s.next, and calls found with the
// choice that leads there, or nil for the choice of a subproblem.
//
// It applies the left-shift rule. Say that a harmless job could be over by time 5,
// with its players as well placed by then as if they had never done it. Then no job
// that starts at 5 or later is tried next. Sound because the harmless job can be put
// in front of any such schedule without delaying it.
func (s *space) eachSuccessor(found func(*choice)) {
	if s.now.subproblem == undecided {
		s.next.copyFrom(&s.now)
		for s.next.subproblem = range s.subproblems {
			found(nil)
		}
		return
	}
	s.known.read(&s.now)
	cutoff := never
	choices := s.choose()
	for i := range choices {
		c := &choices[i]
		if c.start >= cutoff && c.job != none {
			continue
		}
		s.apply(c)
		if c.job != none && s.jobs[c.job].harmless && s.off&leftShiftRule == 0 {
			cutoff = min(cutoff, s.recoveryTime(c))
		}
		if s.skipIdling(); s.next.on == 0 || !s.wastesPress(&s.next) {
			found(c)
		}
	}
}

// recoveryTime returns the time from which the players of a choice can be everywhere
// as soon in s.next as in s.now.
func (s *space) recoveryTime(c *choice) int {
	at := c.start
	for _, p := range c.players {
		before := s.row(&s.now, p)
		for column, t := range s.row(&s.next, p) {
			if t > before[column] {
				at = max(at, t)
			}
		}
	}
	return at
}

// skipIdling moves s.next on to when somebody is free.
func (s *space) skipIdling() {
	if s.next.subproblem == won {
		return
	}
	first := never
	for p := range s.players {
		first = min(first, s.freeAt(s.row(&s.next, p)))
	}
	s.next.advance(first)
}

// apply makes s.next the result of a choice in s.now, which s.known has read.
func (s *space) apply(c *choice) {
	next := &s.next
	next.copyFrom(&s.now)
	next.advance(c.start)
	if c.job == none {
		next.subproblem = won
		return
	}
	jb := &s.jobs[c.job]
	end := c.start + jb.duration
	if jb.repeat {
		for _, toll := range jb.consumes {
			next.paid[s.resources[toll.Var].toll] += toll.Count
		}
	} else if next.started.Add(c.job); jb.duration > 0 {
		next.addRunning(c.job, end)
	}
	if s.switches != nil {
		s.applySwitches(c)
	}
	opened := s.known.setEnd(c.job, end)
	s.occupy(c, end)
	for p := 0; opened && p < s.players; p++ {
		s.known.propagateFromGates(s.row(next, p), c.job)
		s.known.fillZones(s.row(next, p))
	}
	s.known.setEnd(c.job, never)
}

// occupy changes the rows in s.next of the players that a choice takes.
func (s *space) occupy(c *choice, end int) {
	for i, p := range c.players {
		row, post := s.row(&s.next, p), c.mode.posts[i]
		switch {
		case i >= s.jobs[c.job].workers: // on a plate; one who is still busy there keeps their row
			if row[post] <= c.start {
				s.standOn(row, post, c.start)
			}
		case c.mode.to != none:
			s.moveTo(row, c.mode.to, end)
		case post == anywhere:
			s.workAnywhere(row, c.start, end)
		default:
			s.moveTo(row, post, end)
			s.markZones(row, post, c.start)
		}
	}
}

// moveTo sets a row to that of a player who is free in one place at a time.
func (s *space) moveTo(row []int, place, at int) {
	for column := range row {
		row[column] = never
	}
	if row[place] = at; len(row) > 1 {
		s.known.propagate(row, place)
		s.known.fillZones(row)
	}
}

// standOn is moveTo for a player who holds a plate, and may be pressing a button there meanwhile.
func (s *space) standOn(row []int, place, at int) {
	first := s.columns - len(s.presses)
	before := append(s.chooser.row[:0], row[first:]...)
	s.moveTo(row, place, at)
	for i, p := range s.presses {
		if p.place == place {
			row[p.column] = before[i]
		}
	}
	s.chooser.row = before
}

// workAnywhere sets a row to that of a player who works from start to end, in any
// one of the places that they can be in by the start. In a reversal they keep their
// times for zones, since they might instead have walked to one first, and worked there.
func (s *space) workAnywhere(row []int, start, end int) {
	for column, at := range row {
		switch isPlace := column < len(s.places); {
		case isPlace && at <= start:
			row[column] = end
		case isPlace || !s.reversed:
			row[column] = never
		}
	}
	s.known.propagate(row, anywhere)
	s.known.fillZones(row)
}
