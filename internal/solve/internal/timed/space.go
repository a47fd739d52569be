package timed

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/task"
)

// A node is the earliest known arrival in a safe interval: the player is free in
// a room from time to until, and nobody catches there meanwhile.
type node struct {
	time, until int
	last        int // the step that led here can start at any time from time-step.Time to this
	parent      id
	step        int32 // among those of the parent's room, or noStep
	room        int32
	store       search.ID
	timers      int32 // its row of timers, or noTimers
	next        id    // in its bucket, or noNode
	role        role
	flexible    bool  // a flexible timer is running
	clockSet    uint8 // withTimer if a timer that helps is running; see regions.go
}

// An id is the index of a node.
type id int32

const noNode, noStep, noTimers = -1, -1, -1

// A role says what a node stands for, since not all that is queued is an arrival.
type role uint8

const (
	arrived   role = iota
	dominated      // an arrival that another has made needless
	deferred       // a step from the parent, still to be tried from time on
	won            // a win at time: by waiting, or during a step that starts at last
)

// A storeInfo is what is known of one store.
type storeInfo struct {
	remaining remaining
	class     search.ID // the same for the stores that may dominate it
	penalty   int       // see space.undonePenalty
}

// A space is the [search.Space] of one search. It keeps the nodes itself, since
// they are compared by dominance and not for equality; a state of the engine is
// the number of a node.
type space struct {
	*problem
	watchdog
	heuristic *heuristic
	strategy  strategy

	nodes      search.Column[node]
	timerRows  search.Column[timer]
	stores     *search.Pool
	storeInfos search.Column[storeInfo]
	buckets    buckets

	upperBound int // the time of the best win so far
	best       id  // that win, if this search found it
	bound      int // no win is earlier

	// The expansion under way.
	origin             id  // the parent of the nodes that it adds
	originTime         int // the time of the node taken from the queue
	next               *search.Successors
	now, during, after *snapshot // before a step, while it runs, and once it has ended
	word               [1]uint64
}

func newSpace(p *problem, account *budget.Account, h *heuristic, how strategy, upperBound int) *space {
	s := &space{
		problem: p, watchdog: watchdog{limits: p.budget}, heuristic: h, strategy: how,
		nodes: search.NewColumn[node](account, 1), timerRows: search.NewColumn[timer](account, len(p.flags)),
		stores: search.NewPool(account, len(p.Task.Start)), storeInfos: search.NewColumn[storeInfo](account, 1),
		buckets: newBuckets(p, account, how == greedy), upperBound: upperBound, best: noNode, bound: p.From.Time,
	}
	s.now, s.during, s.after = newSnapshot(p, &s.watchdog), newSnapshot(p, &s.watchdog), newSnapshot(p, &s.watchdog)
	return s
}

// addStart makes node 0, and reports whether a win from it is conceivable.
func (s *space) addStart() bool {
	snap, room, time := s.after, s.From.Players[0].Room, s.From.Time
	copy(snap.store, s.Task.Start)
	for i, flag := range s.flags {
		left := flag.Get(snap.store)
		snap.timers[i], snap.ticking = timer{left, time + left}, true
	}
	snap.room[0], s.next = room, new(search.Successors)
	snap.hideTimers()
	snap.dropTimers(room)
	s.arrive(node{time: time, until: plus(snap.firstDanger(s.inRoom[room], time), -1), room: int32(room), step: noStep}, false)
	return s.nodes.Len() > 0 && s.err == nil
}

// Start implements [search.Space].
func (s *space) Start() []uint64 { return []uint64{0} }

// Won implements [search.Space]. It also ends a search that has failed.
func (s *space) Won(state []uint64) bool {
	return s.err != nil || s.nodes.At(int(state[0])).role == won
}

// Estimate implements [search.Space]. Only the start comes without an estimate.
func (s *space) Estimate(state []uint64) int {
	n := s.nodes.At(int(state[0]))
	return s.estimateAt(n, n.time)
}

// estimateAt returns a lower bound on the time left for a player who leaves a node at a time.
func (s *space) estimateAt(n *node, time int) int {
	return s.storeInfos.At(int(n.store)).remaining.from(int(n.room), time)
}

// load makes s.now the snapshot of a node.
func (s *space) load(n *node) {
	snap := s.now
	copy(snap.store, s.stores.State(n.store))
	clear(snap.timers)
	copy(snap.timers, s.timersOf(n))
	snap.ticking, snap.room[0] = n.timers != noTimers, int(n.room)
}

func (s *space) timersOf(n *node) []timer {
	if n.timers == noTimers {
		return nil
	}
	return s.timerRows.Row(int(n.timers))
}

// arrive adds a node whose snapshot is s.after, unless it is dominated or too
// slow. With sameStore, n.store is already right.
func (s *space) arrive(n node, sameStore bool) {
	snap := s.after
	if !sameStore {
		snap.hideTimers()
		if n.store = s.storeID(snap.store); s.err != nil {
			return
		}
	}
	rest := s.estimateAt(&n, n.time)
	if n.time+rest >= s.upperBound {
		return
	}
	var timers []timer
	if n.timers = noTimers; snap.ticking {
		timers, n.flexible = snap.timers, snap.hasFlexible()
		for i, t := range timers {
			if timers[i].offBy = min(t.offBy, plus(n.until, t.left)); t.left > 0 && s.flags[i].Helps {
				n.clockSet = withTimer
			}
		}
	}
	if !s.admit(&n, timers) {
		return
	}
	if snap.ticking {
		row, err := s.timerRows.Append()
		if s.failed(err) {
			return
		}
		copy(row, timers)
		n.timers = int32(s.timerRows.Len() - 1)
	}
	s.queue(n, rest+s.storeInfos.At(int(n.store)).penalty)
}

// storeID returns the number of a store, and fills in its storeInfo if it is new.
func (s *space) storeID(store []uint64) search.ID {
	id, added, err := s.stores.Add(store)
	if s.failed(err) || !added {
		return id
	}
	class, err := s.buckets.classOf(store, id)
	if s.failed(err) {
		return id
	}
	if row, err := s.storeInfos.Append(); !s.failed(err) {
		row[0] = storeInfo{s.heuristic.remaining(store), class, s.undonePenalty(store)}
	}
	return id
}

// undonePenalty grows with the takes and actions that a store does not show as done. It
// draws a greedy search to the nodes that have done the most, also where no step is
// needed by every win and the estimate is flat.
func (s *space) undonePenalty(store []uint64) (penalty int) {
	const perStep = 64
	for i := 0; s.strategy == greedy && i < len(s.Vars); i++ {
		if v := &s.Vars[i]; (v.Kind == task.Emptied || v.Kind == task.Done) && v.Get(store) == 0 {
			penalty += perStep
		}
	}
	return penalty
}

func (s *space) win(n node) {
	if n.role = won; n.time < s.upperBound && s.queue(n, 0) {
		s.upperBound, s.best = n.time, id(s.nodes.Len()-1)
	}
}

// deferTries queues the starts of a step from a time on, to be tried later. In a greedy
// search they go further back the longer the wait, so that they do not starve the others.
func (s *space) deferTries(n *node, step int32, from int) {
	rest := s.estimateAt(n, from) + s.storeInfos.At(int(n.store)).penalty
	if from+rest >= never {
		return
	}
	if s.strategy == greedy {
		rest += from - n.time
	}
	s.queue(node{role: deferred, step: step, time: from}, rest)
}

// queue stores a node and hands it to the search, with an estimate of the time left.
// It reports whether there was memory for it.
func (s *space) queue(n node, rest int) bool {
	row, err := s.nodes.Append()
	if s.failed(err) {
		return false
	}
	n.parent, s.word[0] = s.origin, uint64(s.nodes.Len()-1)
	row[0] = n
	cost := n.time - s.originTime
	switch s.strategy {
	case optimal:
	case weighted:
		rest += rest / 2
	case greedy:
		cost = 0
	}
	s.next.AddEstimated(s.word[:], cost, rest)
	return true
}
