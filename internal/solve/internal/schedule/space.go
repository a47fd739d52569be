package schedule

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
)

// A space is the [search.Staged] space of a model's schedules. A step starts
// one task, as early as its players allow and no earlier than the last one.
//
// That loses nothing: take the tasks of any play in the order in which they
// start, and each can start in the space no later than it did in the play.
type space struct {
	*model
	codec
	tuning
	start moment
	plans []*plan
	last  int // the latest win that is still sought

	known     timetable // of now
	hope      outlook
	now, next moment
	appraised moment
	chooser   chooser
	matching  matching
	load      load
	outs      []int // by player, in withWalking
}

func newSpace(m *model, tune tuning) *space {
	s := &space{model: m, tuning: tune, last: never - 1, known: newTimetable(m), hope: newOutlook(m)}
	s.start = moment{started: newSet(len(m.tasks)), plan: undecided, soonest: make([]int, len(m.team)*m.lanes)}
	for _, g := range m.goods {
		if g.toll != none {
			s.start.paid = append(s.start.paid, 0)
		}
	}
	for i := range m.tasks {
		if m.tasks[i].underWay {
			s.start.started.add(i)
			s.start.await(i, m.tasks[i].time)
		}
	}
	s.codec = newCodec(&s.start, len(m.team))
	s.known.read(&s.start)
	for p, player := range m.team {
		row := s.row(&s.start, p)
		for lane := range row {
			row[lane] = never
		}
		for _, place := range player.places {
			if row[place] = player.free; player.present {
				s.attendAt(row, place, 0)
			}
		}
		s.known.spread(row, anywhere)
		s.attend(row)
	}
	s.now.copyFrom(&s.start)
	s.appraised.copyFrom(&s.start)
	return s
}

// Start implements [search.Space].
func (s *space) Start() []uint64 {
	s.next.copyFrom(&s.start)
	if len(s.plans) == 1 {
		s.next.plan = 0
	}
	return slices.Clone(s.pack(&s.next))
}

// Won implements [search.Space].
func (s *space) Won(state []uint64) bool { return int(state[s.planAt]) == won }

// Narrow implements [search.Staged].
func (s *space) Narrow(below int) { s.last = s.grain.down(min(below-1, never-1)) }

// sweep is [search.Sweep], and proves nothing if successors were left out.
func (s *space) sweep(b *budget.Budget, width, below int) search.Result {
	s.chooser.swamped = false
	r := search.Sweep(b, s, width, below)
	if s.chooser.swamped {
		if r.Err == nil && r.Bound >= min(r.Cost, below) {
			r.Err = budget.ErrMemory // a wider sweep would find no more
		}
		r.Bound = 0
	}
	return r
}

// Expand implements [search.Space].
func (s *space) Expand(state []uint64, next *search.Successors) {
	s.unpack(state, &s.now)
	s.follow(func(*choice) { next.Add(s.pack(&s.next), s.next.now-s.now.now) })
}

// follow makes each successor of s.now in s.next, and calls found with the
// choice that leads there, or nil for the choice of a plan.
//
// Nobody stands idle for a time that a harmless task would fill: once such a
// task could be over, with its players as well placed as if they had never
// done it, nothing else is made to wait that long. Sound because that task can
// be put first in any schedule that waits, which delays nothing.
func (s *space) follow(found func(*choice)) {
	if s.now.plan == undecided {
		s.next.copyFrom(&s.now)
		for s.next.plan = range s.plans {
			found(nil)
		}
		return
	}
	s.known.read(&s.now)
	filled := never
	choices := s.choose()
	for i := range choices {
		c := &choices[i]
		if c.start >= filled && c.task != none {
			continue
		}
		s.apply(c)
		if c.task != none && s.tasks[c.task].harmless && s.off&filling == 0 {
			filled = min(filled, s.recovery(c))
		}
		s.skipIdling()
		found(c)
	}
}

// recovery returns the time from which s.next is no worse than s.now.
func (s *space) recovery(c *choice) int {
	at := c.start
	for _, p := range c.players {
		before := s.row(&s.now, p)
		for lane, t := range s.row(&s.next, p) {
			if t > before[lane] {
				at = max(at, t)
			}
		}
	}
	return at
}

// skipIdling moves s.next on to when somebody is free.
func (s *space) skipIdling() {
	if s.next.plan == won {
		return
	}
	first := never
	for p := range s.players {
		first = min(first, s.free(s.row(&s.next, p)))
	}
	s.next.advance(first)
}

// apply makes s.next the result of a choice in s.now, which s.known has read.
func (s *space) apply(c *choice) {
	next := &s.next
	next.copyFrom(&s.now)
	next.advance(c.start)
	if c.task == none {
		next.plan = won
		return
	}
	t := &s.tasks[c.task]
	end := c.start + t.time
	if t.repeat {
		for _, toll := range t.spends {
			next.paid[s.goods[toll.of].toll] += toll.count
		}
	} else if next.started.add(c.task); t.time > 0 {
		next.await(c.task, end)
	}
	opened := s.known.setEnd(c.task, end)
	s.occupy(c, end)
	for p := 0; opened && p < s.players; p++ {
		s.known.spreadThrough(s.row(next, p), c.task)
		s.attend(s.row(next, p))
	}
	s.known.setEnd(c.task, never)
}

// occupy changes the rows in s.next of the players that a choice takes.
func (s *space) occupy(c *choice, end int) {
	for i, p := range c.players {
		row, post := s.row(&s.next, p), c.way.posts[i]
		switch {
		case i >= s.tasks[c.task].workers: // on a plate
			if row[post] <= c.start {
				s.put(row, post, c.start)
			}
		case c.way.to != none:
			s.put(row, c.way.to, end)
		case post == anywhere:
			s.detain(row, c.start, end)
		default:
			s.put(row, post, end)
			s.attendAt(row, post, c.start)
		}
	}
}

// put makes a row that of a player who is free in a place at a time.
func (s *space) put(row []int, place, at int) {
	for lane := range row {
		row[lane] = never
	}
	if row[place] = at; len(row) > 1 {
		s.known.spread(row, place)
		s.attend(row)
	}
}

// detain makes a row that of a player who works from start to end, in any one
// of the places that they can be in by then. In a mirror they keep their zones,
// since they might instead have walked to one first, and worked there.
func (s *space) detain(row []int, start, end int) {
	for lane, at := range row {
		switch isPlace := lane < len(s.places); {
		case isPlace && at <= start:
			row[lane] = end
		case isPlace || !s.mirrored:
			row[lane] = never
		}
	}
	s.known.spread(row, anywhere)
	s.attend(row)
}
