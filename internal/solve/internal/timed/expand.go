package timed

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// triesAtOnce is how many windows of one step an expansion looks at. Later ones
// wait their turn in the queue, since there may be no end to them.
const triesAtOnce = 12

// Expand implements [search.Space].
func (s *space) Expand(state []uint64, next *search.Successors) {
	entry := *s.nodes.At(int(state[0]))
	s.origin, s.next, s.cost = id(state[0]), next, entry.time
	if entry.role == laterTries {
		s.origin = entry.parent
	}
	n := *s.nodes.At(int(s.origin))
	if n.role == dominated || s.err != nil {
		return
	}
	if s.manner == exact || s.origin == 0 && entry.role == arrived {
		s.bound = max(s.bound, entry.time+s.rest(&n, entry.time))
	}
	s.load(&n)
	steps, err := s.stepsFrom(int(n.room))
	if s.failed(err) {
		return
	}
	if entry.role == laterTries {
		s.try(&n, &steps[entry.step], entry.step, entry.time)
		return
	}
	s.winByWaiting(&n)
	for i := range steps {
		s.try(&n, &steps[i], int32(i), n.time)
	}
}

// mayWinIn reports whether the exits allow a win in a room, or [world.None].
func (s *space) mayWinIn(room int) bool {
	return !s.World.HasExit || room != world.None && s.World.Rooms[room].Exit
}

func (s *space) winByWaiting(n *node) {
	if s.mayWinIn(int(n.room)) {
		last := min(n.until, s.now.horizon(s.goalClock, n.time, isRigid))
		s.win(node{step: noStep, time: s.now.firstHolds(s.Goal, n.time, last)})
	}
}

// try adds what comes of starting a step at each time from a time on: one node
// for each window of starts that ends in one safe interval.
//
// It stops after one round of the step's clock, since a later start is the same
// as one a period earlier, or worse.
func (s *space) try(n *node, st *step, index int32, from int) {
	for _, a := range s.Price(st.Rule, s.now.store) {
		if s.Vars[a.Var].Get(s.now.store) < a.Count {
			return
		}
	}
	c := st.clocks[s.now.heatOf(st)]
	end := min(n.until+1, s.now.horizon(c, n.time, c.awaits), s.below)
	for tries := 0; from < end; tries++ {
		if tries == triesAtOnce {
			s.putOff(n, index, from)
			return
		}
		open, change := s.isOpen(st, from)
		if !open {
			from = change
			continue
		}
		s.begin(st)
		last := min(plus(change, -1), n.until)
		next := s.cross(n, st, index, from, last)
		if s.mayWinDuring(st) && s.winDuring(st, index, c, from, last) {
			next = min(next, change)
		}
		from = next
	}
}

// isOpen reports whether a step may start at a time, and when that may next change.
func (s *space) isOpen(st *step, time int) (open bool, change int) {
	open, change = s.now.lets(st.Needs, time)
	if open && st.partner != nil {
		there, moves := st.partner.at(time)
		if !there {
			return false, moves
		}
		change = min(change, moves)
	}
	return open, change
}

// begin makes s.during the moment just after a step has started.
func (s *space) begin(st *step) {
	s.during.become(s.now, st.place())
	if !st.inert {
		s.Begin(st.Rule, s.during.store)
	}
}

// cross starts a step at first, or as much later, up to last, as comes to the
// same. It returns the next time at which the step is worth trying.
func (s *space) cross(n *node, st *step, index int32, first, last int) (next int) {
	if st.Time > 0 && st.during != nil {
		danger := s.during.firstDanger(st.during, first)
		if danger < first+st.Time {
			return s.during.dangerEnds(st.during, danger)
		}
		last = min(last, plus(danger, -st.Time))
	}
	// A rigid timer runs from the true arrival, so each start is a case of its
	// own, unless the earliest is plainly the best.
	pinned := st.pinned || st.setsRigid && (st.setsElastic || s.now.hasElastic())
	if pinned {
		last = first
	}
	s.end(st, first, last)
	arrival, watch := first+st.Time, s.inRoom[st.To]
	if safe := s.after.dangerEnds(watch, arrival); safe > arrival {
		if pinned {
			return first + 1
		}
		return plus(safe, -st.Time)
	}
	until := plus(s.after.firstDanger(watch, arrival), -1)
	last = min(last, plus(until, -st.Time))
	s.arrive(node{time: arrival, until: until, last: last, room: int32(st.To), step: index, progress: n.progress}, st.inert)
	if !pinned && !s.after.hasElastic() {
		return plus(until, 1-st.Time) // any later way into this safe interval is no better
	}
	return plus(last, 1)
}

// end makes s.after the moment when a step has ended.
func (s *space) end(st *step, first, last int) {
	s.after.become(s.during, st.To)
	if !st.inert {
		s.End(st.Rule, s.after.store)
		if st.pile != nil && st.pile.Needs.Holds(s.after.store, nil) {
			s.End(st.pile, s.after.store)
		}
	}
	if s.after.timed || st.timers != nil {
		s.after.hideTimers()
		s.after.carryTimers(st, first, last)
	}
}

// mayWinDuring reports whether a win while a step runs may differ from one
// while the player waits.
func (s *space) mayWinDuring(st *step) bool {
	return st.Time > 0 && s.mayWinIn(st.place()) && (st.Kind == world.Move || st.Spends != nil)
}

// winDuring adds the first win while a step runs that starts from first to
// last. It returns false if no later start can win so either.
func (s *space) winDuring(st *step, index int32, c clock, first, last int) bool {
	m := s.during
	if holds, change := m.holds(s.Goal, first); !holds && change == never {
		return false
	}
	latest := min(last, m.horizon(c, first, isRigid)) + st.Time - 1
	time := m.firstHolds(s.Goal, first, latest)
	for st.Kind != world.Move && time < never && m.dangerEnds(st.during, time) > time {
		time = m.firstHolds(s.Goal, m.dangerEnds(st.during, time), latest)
	}
	if start := min(time, last); time < never && m.firstDanger(st.during, start) >= time {
		s.win(node{step: index, time: time, last: start})
	}
	return true
}
