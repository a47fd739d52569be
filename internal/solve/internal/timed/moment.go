package timed

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// An effort lets long loops end with the budget. What they return is then
// worthless, and the search stops.
type effort struct {
	limits *budget.Budget
	loops  uint
	err    error
}

func (e *effort) goOn() bool {
	if e.loops++; e.loops%4096 == 0 {
		e.failed(e.limits.Err())
	}
	return e.err == nil
}

func (e *effort) failed(err error) bool {
	if e.err == nil {
		e.err = err
	}
	return e.err != nil
}

// A moment is how things stand apart from the clock. It answers when a
// condition holds and when a guard catches, by leaping from change to change.
type moment struct {
	*effort
	kinds  []timerKind
	store  []uint64
	timers []timer // by kind
	timed  bool    // some timer may be running
	scene  task.Scene
	room   [1]int
}

func newMoment(l *layout, e *effort) *moment {
	m := &moment{effort: e, kinds: l.kinds, store: make([]uint64, len(l.Start)), timers: make([]timer, len(l.kinds))}
	m.scene.Rooms = m.room[:]
	return m
}

// become makes m the same as other, with the player in a room or [world.None].
func (m *moment) become(other *moment, room int) {
	copy(m.store, other.store)
	if m.timed || other.timed {
		copy(m.timers, other.timers)
	}
	m.timed, m.room[0] = other.timed, room
}

// setTime shows the timers in the store as they are at a time, and returns when
// the next of them goes off.
func (m *moment) setTime(time int) (expiry int) {
	m.scene.Time, expiry = time, never
	if !m.timed {
		return expiry
	}
	for i, t := range m.timers {
		on := 0
		if time < t.offBy {
			on, expiry = 1, min(expiry, t.offBy)
		}
		m.kinds[i].Set(m.store, on)
	}
	return expiry
}

// hideTimers takes the timers out of the store.
func (m *moment) hideTimers() {
	for i := range m.kinds {
		m.kinds[i].Set(m.store, 0)
	}
}

// holds tests a condition at a time, and says when the result may next change.
func (m *moment) holds(c *task.Cond, time int) (holds bool, change int) {
	if c == nil {
		return true, never
	}
	expiry := m.setTime(time)
	holds, change = span(c, m.store, &m.scene)
	return holds, min(change, expiry)
}

// lets is holds for the needs of a step, which at() does not count the player for.
func (m *moment) lets(c *task.Cond, time int) (holds bool, change int) {
	room := m.room[0]
	m.room[0] = world.None
	holds, change = m.holds(c, time)
	m.room[0] = room
	return holds, change
}

// horizon returns the end of the first round of a clock in which no timer that
// passes a test is running.
func (m *moment) horizon(c clock, from int, counts func(*timerKind) bool) int {
	from = max(from, c.Settles)
	for i := 0; m.timed && i < len(m.timers); i++ {
		if counts(&m.kinds[i]) {
			from = max(from, m.timers[i].offBy)
		}
	}
	return from + c.Period
}

// firstHolds returns the first time from first to last at which a condition
// holds, or never.
func (m *moment) firstHolds(c *task.Cond, first, last int) int {
	for time := first; time <= last && time < never && m.goOn(); {
		holds, change := m.holds(c, time)
		if holds {
			return time
		}
		time = change
	}
	return never
}

// firstDanger returns the first time from a time on at which a watch catches,
// or never.
func (m *moment) firstDanger(w watch, from int) int {
	first := never
	for _, b := range w {
		end := first
		if b.catches != nil {
			end = min(end, m.horizon(clockOf(b.catches, true).withCycle(b.length), from, isRigid))
		}
		for time := from; time < end && m.goOn(); {
			caught, change := m.catches(b, time)
			if caught {
				first = time
				break
			}
			time = change
		}
	}
	return first
}

// dangerEnds returns a time before which a watch catches at every time from a
// time on. It is that time itself if the watch does not catch then.
func (m *moment) dangerEnds(w watch, from int) int {
	end := from
	for _, b := range w {
		if caught, change := m.catches(b, from); caught {
			end = max(end, change)
		}
	}
	return end
}

func (m *moment) catches(b *beat, time int) (caught bool, change int) {
	there, moves := b.at(time)
	alert, turns := m.holds(b.catches, time)
	switch {
	case there && alert:
		return true, min(moves, turns)
	case there:
		return false, turns
	case alert:
		return false, moves
	}
	return false, max(moves, turns)
}
