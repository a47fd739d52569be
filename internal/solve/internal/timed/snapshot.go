package timed

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A watchdog lets long loops end with the budget. What they return is then
// worthless, and the search stops.
type watchdog struct {
	limits *budget.Budget
	loops  uint
	err    error
}

// alive reports whether a loop may go on. It asks the budget only now and then.
func (w *watchdog) alive() bool {
	if w.loops++; w.loops%4096 == 0 {
		w.failed(w.limits.Err())
	}
	return w.err == nil
}

// failed keeps the first error, and reports whether there has been one.
func (w *watchdog) failed(err error) bool {
	if w.err == nil {
		w.err = err
	}
	return w.err != nil
}

// A snapshot is the store, the timers and the player's room, for as long as no step
// starts or ends. It answers when a condition holds and when a guard catches, by
// jumping from each time at which the answer may change to the next.
type snapshot struct {
	*watchdog
	flags   []timedFlag
	store   []uint64
	timers  []timer // by timed flag
	ticking bool    // some timer may be running
	scene   task.Scene
	room    [1]int
}

func newSnapshot(p *problem, w *watchdog) *snapshot {
	snap := &snapshot{watchdog: w, flags: p.flags, store: make([]uint64, len(p.Start)), timers: make([]timer, len(p.flags))}
	snap.scene.Rooms = snap.room[:]
	return snap
}

// copyFrom makes snap the same as other, with the player in a room or [world.None].
func (snap *snapshot) copyFrom(other *snapshot, room int) {
	copy(snap.store, other.store)
	if snap.ticking || other.ticking {
		copy(snap.timers, other.timers)
	}
	snap.ticking, snap.room[0] = other.ticking, room
}

// setTime shows the timers in the store as they are at a time, and returns when
// the next of them goes off.
func (snap *snapshot) setTime(time int) (expiry int) {
	snap.scene.Time, expiry = time, never
	if !snap.ticking {
		return expiry
	}
	for i, t := range snap.timers {
		on := 0
		if time < t.offBy {
			on, expiry = 1, min(expiry, t.offBy)
		}
		snap.flags[i].Set(snap.store, on)
	}
	return expiry
}

// hideTimers takes the timers out of the store, so that stores can be compared.
func (snap *snapshot) hideTimers() {
	for i := range snap.flags {
		snap.flags[i].Set(snap.store, 0)
	}
}

// holds tests a condition at a time, and says when the result may next change.
func (snap *snapshot) holds(c *task.Cond, time int) (holds bool, change int) {
	if c == nil {
		return true, never
	}
	expiry := snap.setTime(time)
	holds, change = holdsAt(c, snap.store, &snap.scene)
	return holds, min(change, expiry)
}

// allowsStart is holds for the needs of a step. There at() does not count the player
// who takes the step.
func (snap *snapshot) allowsStart(c *task.Cond, time int) (holds bool, change int) {
	room := snap.room[0]
	snap.room[0] = world.None
	holds, change = snap.holds(c, time)
	snap.room[0] = room
	return holds, change
}

// horizon returns a time by which all that can happen from a time on has happened once:
// a period after the clock has settled and the timers that count have gone off.
func (snap *snapshot) horizon(c clock, from int, counts func(*timedFlag) bool) int {
	from = max(from, c.Settles)
	for i := 0; snap.ticking && i < len(snap.timers); i++ {
		if counts(&snap.flags[i]) {
			from = max(from, snap.timers[i].offBy)
		}
	}
	return from + c.Period
}

// firstHolds returns the first time from first to last at which a condition
// holds, or never.
func (snap *snapshot) firstHolds(c *task.Cond, first, last int) int {
	for time := first; time <= last && time < never && snap.alive(); {
		holds, change := snap.holds(c, time)
		if holds {
			return time
		}
		time = change
	}
	return never
}

// firstDanger returns the first time from a time on at which one of some
// guards catches, or never.
func (snap *snapshot) firstDanger(guards hazards, from int) int {
	first := never
	for _, o := range guards {
		end := first
		if o.catches != nil {
			end = min(end, snap.horizon(o.catchClock, from, isFixed))
		}
		for time := from; time < end && snap.alive(); {
			caught, change := snap.catches(o, time)
			if caught {
				first = time
				break
			}
			time = change
		}
	}
	return first
}

// dangerEnds returns a time until which some guards catch without a break, from a time
// on. It is that time itself if none of them catches then.
func (snap *snapshot) dangerEnds(guards hazards, from int) int {
	end := from
	for _, o := range guards {
		if caught, change := snap.catches(o, from); caught {
			end = max(end, change)
		}
	}
	return end
}

// catches reports whether a guard catches at a time, and when that may next change.
func (snap *snapshot) catches(o *occupancy, time int) (caught bool, change int) {
	there, moves := o.at(time)
	alert, turns := snap.holds(o.catches, time)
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
