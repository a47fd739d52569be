package timed

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// triesAtOnce is how many windows of start times one expansion tries for a step. The
// later ones wait their turn in the queue, since there may be no end to them. That is
// partial expansion.
const triesAtOnce = 12

// Expand implements [search.Space].
func (s *space) Expand(state []uint64, next *search.Successors) {
	entry := *s.nodes.At(int(state[0]))
	s.origin, s.next, s.originTime = id(state[0]), next, entry.time
	if entry.role == deferred {
		s.origin = entry.parent
	}
	n := *s.nodes.At(int(s.origin))
	if n.role == dominated || s.err != nil {
		return
	}
	if s.strategy == optimal || s.origin == 0 && entry.role == arrived {
		s.bound = max(s.bound, entry.time+s.estimateAt(&n, entry.time))
	}
	s.load(&n)
	steps, err := s.stepsFrom(int(n.room))
	if s.failed(err) {
		return
	}
	if entry.role == deferred {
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

// winByWaiting adds the first win of a player who stays in a node's safe interval.
func (s *space) winByWaiting(n *node) {
	if s.mayWinIn(int(n.room)) {
		last := min(n.until, s.now.horizon(s.goalClock, n.time, isFixed))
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
	c := st.clocks[s.now.clockSetOf(st)]
	end := min(n.until+1, s.now.horizon(c, n.time, c.waitsFor), s.upperBound)
	for tries := 0; from < end; tries++ {
		if tries == triesAtOnce {
			s.deferTries(n, index, from)
			return
		}
		open, change := s.isOpen(st, from)
		if !open {
			from = change
			continue
		}
		s.begin(st)
		last := min(plus(change, -1), n.until)
		next := s.addArrival(n, st, index, from, last)
		if s.mayWinDuring(st) && s.winDuring(st, index, c, from, last) {
			next = min(next, change)
		}
		from = next
	}
}

// isOpen reports whether a step may start at a time, and when that may next change.
func (s *space) isOpen(st *step, time int) (open bool, change int) {
	open, change = s.now.allowsStart(st.Needs, time)
	if open && st.partner != nil {
		there, moves := st.partner.at(time)
		if !there {
			return false, moves
		}
		change = min(change, moves)
	}
	return open, change
}

// begin makes s.during the snapshot just after a step has started.
func (s *space) begin(st *step) {
	s.during.copyFrom(s.now, st.place())
	if !st.inert {
		s.Begin(st.Rule, s.during.store)
	}
}

// addArrival adds the node for starting a step at first, if nobody catches the player
// on the way. The node also stands for the later starts, up to last, that end in the
// same safe interval. It returns the next time at which the step is worth trying.
func (s *space) addArrival(n *node, st *step, index int32, first, last int) (next int) {
	if st.Time > 0 && st.hazards != nil {
		danger := s.during.firstDanger(st.hazards, first)
		if danger < first+st.Time {
			return s.during.dangerEnds(st.hazards, danger)
		}
		last = min(last, plus(danger, -st.Time))
	}
	// A fixed timer runs from the true arrival, so a later start can be better. Each
	// start is then a node of its own, unless the earliest is plainly the best.
	singleStart := st.setsHelpfulFixed || st.setsFixed && (st.setsFlexible || s.now.hasFlexible())
	if singleStart {
		last = first
	}
	s.end(st, first, last)
	arrival, guards := first+st.Time, s.inRoom[st.To]
	if safe := s.after.dangerEnds(guards, arrival); safe > arrival {
		if singleStart {
			return first + 1
		}
		return plus(safe, -st.Time)
	}
	until := plus(s.after.firstDanger(guards, arrival), -1)
	last = min(last, plus(until, -st.Time))
	s.arrive(node{time: arrival, until: until, last: last, room: int32(st.To), step: index, store: n.store}, st.inert)
	if !singleStart && !s.after.hasFlexible() {
		return plus(until, 1-st.Time) // any later arrival in this safe interval is no better
	}
	return plus(last, 1)
}

// end makes s.after the snapshot when a step has ended.
func (s *space) end(st *step, first, last int) {
	s.after.copyFrom(s.during, st.To)
	if !st.inert {
		s.End(st.Rule, s.after.store)
		if st.pile != nil && st.pile.Needs.Holds(s.after.store, nil) {
			s.End(st.pile, s.after.store)
		}
	}
	if s.after.ticking || st.timers != nil {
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
	snap := s.during
	if holds, change := snap.holds(s.Goal, first); !holds && change == never {
		return false
	}
	latest := min(last, snap.horizon(c, first, isFixed)) + st.Time - 1
	time := snap.firstHolds(s.Goal, first, latest)
	for st.Kind != world.Move && time < never && snap.dangerEnds(st.hazards, time) > time {
		time = snap.firstHolds(s.Goal, snap.dangerEnds(st.hazards, time), latest)
	}
	if start := min(time, last); time < never && snap.firstDanger(st.hazards, start) >= time {
		s.win(node{step: index, time: time, last: start})
	}
	return true
}
