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
	last        int // the latest start of the step that led here; it may start Time before time
	parent      id
	step        int32 // among those of the parent's room, or noStep
	room        int32
	progress    search.ID
	timers      int32 // its row of timers, or noTimers
	sibling     id    // the next on its shelf, or noNode
	role        role
	elastic     bool  // such a timer is running
	heat        uint8 // warm if one that helps is
}

type id int32

const noNode, noStep, noTimers = -1, -1, -1

type role uint8

const (
	arrived    role = iota
	dominated       // an arrival that another has made needless
	laterTries      // the parent's step, to be tried from time on
	won             // a win at time: by waiting, or during a step that starts at last
)

// A progress is what is known of one store.
type progress struct {
	ahead  ahead
	class  search.ID // the same for the stores that may dominate it
	undone int       // how many takes and actions it does not show as done
}

// A space is the [search.Space] of one search. It keeps the nodes itself, since
// they are compared by dominance and not for equality; a state of the engine is
// the number of a node.
type space struct {
	*layout
	effort
	guide     *guide
	manner    manner
	goalClock clock

	nodes      search.Column[node]
	timerRows  search.Column[timer]
	stores     *search.Pool
	progresses search.Column[progress]
	shelves    shelves

	below int // the time of the best win so far
	best  id  // that win, if this search found it
	bound int // no win is earlier

	// The expansion under way.
	origin             id
	cost               int
	next               *search.Successors
	now, during, after *moment
	word               [1]uint64
}

func newSpace(l *layout, account *budget.Account, g *guide, m manner, below int) *space {
	s := &space{
		layout: l, effort: effort{limits: l.budget}, guide: g, manner: m, goalClock: clockOf(l.Goal, true),
		nodes: search.NewColumn[node](account, 1), timerRows: search.NewColumn[timer](account, len(l.kinds)),
		stores: search.NewPool(account, len(l.Task.Start)), progresses: search.NewColumn[progress](account, 1),
		shelves: newShelves(l, account, m == greedy), below: below, best: noNode, bound: l.From.Time,
	}
	s.now, s.during, s.after = newMoment(l, &s.effort), newMoment(l, &s.effort), newMoment(l, &s.effort)
	return s
}

// addStart makes node 0, and reports whether a win from it is conceivable.
func (s *space) addStart() bool {
	m, room, time := s.after, s.From.Players[0].Room, s.From.Time
	copy(m.store, s.Task.Start)
	for i, kind := range s.kinds {
		left := kind.Get(m.store)
		m.timers[i], m.timed = timer{left, time + left}, true
	}
	m.room[0], s.next = room, new(search.Successors)
	m.hideTimers()
	m.dropTimers(room)
	s.arrive(node{time: time, until: plus(m.firstDanger(s.inRoom[room], time), -1), room: int32(room), step: noStep}, false)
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
	return s.rest(n, n.time)
}

// rest returns a time within which no play wins that leaves a node at a time.
func (s *space) rest(n *node, time int) int {
	return s.progresses.At(int(n.progress)).ahead.from(int(n.room), time)
}

// load makes s.now the moment of a node.
func (s *space) load(n *node) {
	m := s.now
	copy(m.store, s.stores.State(n.progress))
	clear(m.timers)
	copy(m.timers, s.timersOf(n))
	m.timed, m.room[0] = n.timers != noTimers, int(n.room)
}

func (s *space) timersOf(n *node) []timer {
	if n.timers == noTimers {
		return nil
	}
	return s.timerRows.Row(int(n.timers))
}

// arrive adds a node whose moment is s.after, unless it is needless.
func (s *space) arrive(n node, sameStore bool) {
	m := s.after
	if !sameStore {
		m.hideTimers()
		if n.progress = s.progressOf(m.store); s.err != nil {
			return
		}
	}
	rest := s.rest(&n, n.time)
	if n.time+rest >= s.below {
		return
	}
	var timers []timer
	if n.timers = noTimers; m.timed {
		timers, n.elastic = m.timers, m.hasElastic()
		for i, t := range timers {
			if timers[i].offBy = min(t.offBy, plus(n.until, t.left)); t.left > 0 && s.kinds[i].Helps {
				n.heat = warm
			}
		}
	}
	if !s.shelve(&n, timers) {
		return
	}
	if m.timed {
		row, err := s.timerRows.Append()
		if s.failed(err) {
			return
		}
		copy(row, timers)
		n.timers = int32(s.timerRows.Len() - 1)
	}
	s.queue(n, rest+s.lure(n.progress))
}

func (s *space) progressOf(store []uint64) search.ID {
	p, added, err := s.stores.Add(store)
	if s.failed(err) || !added {
		return p
	}
	class, err := s.shelves.classOf(store, p)
	if s.failed(err) {
		return p
	}
	if row, err := s.progresses.Append(); !s.failed(err) {
		row[0] = progress{s.guide.ahead(store), class, s.countUndone(store)}
	}
	return p
}

func (s *space) countUndone(store []uint64) (undone int) {
	for i := range s.Vars {
		if v := &s.Vars[i]; (v.Kind == task.Emptied || v.Kind == task.Done) && v.Get(store) == 0 {
			undone++
		}
	}
	return undone
}

// lure draws a greedy search to the nodes that have done the most, also where
// no step is needed by every win and the estimate is flat.
func (s *space) lure(p search.ID) int {
	const perStep = 64
	if s.manner != greedy {
		return 0
	}
	return perStep * s.progresses.At(int(p)).undone
}

func (s *space) win(n node) {
	if n.role = won; n.time < s.below && s.queue(n, 0) {
		s.below, s.best = n.time, id(s.nodes.Len()-1)
	}
}

// putOff queues the rest of the tries of a step. In a greedy search they go
// further back the longer the wait, so that they do not starve the others.
func (s *space) putOff(n *node, step int32, from int) {
	rest := s.rest(n, from) + s.lure(n.progress)
	if from+rest >= never {
		return
	}
	if s.manner == greedy {
		rest += from - n.time
	}
	s.queue(node{role: laterTries, step: step, time: from}, rest)
}

func (s *space) queue(n node, rest int) bool {
	row, err := s.nodes.Append()
	if s.failed(err) {
		return false
	}
	n.parent, s.word[0] = s.origin, uint64(s.nodes.Len()-1)
	row[0] = n
	cost := n.time - s.cost
	switch s.manner {
	case hasty:
		rest += rest / 2
	case greedy:
		cost = 0
	}
	s.next.AddEstimated(s.word[:], cost, rest)
	return true
}
