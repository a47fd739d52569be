package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A timer is a timed flag as a node has it. If the player leaves at time t, the
// flag goes off at min(t+left, offBy). The zero timer is off.
//
// For a rigid timer that is simply offBy. An elastic one stands for all the
// times at which it could have been set: the player who has to wait for a guard
// may as well wait before pressing the button, so waiting costs the timer
// nothing until the steps since then can be put off no further. That is the
// latest solution of a system of difference constraints, which is the best for
// all such timers at once. It is sound for a flag that only helps and that only
// the needs of steps read: it is then tested only when a step starts.
type timer struct{ left, offBy int }

// A timerKind is what is known of one timed flag.
type timerKind struct {
	task.Var
	elastic bool
	toUse   []int // by room: the least time to a step that reads it; nil if anything may
}

func isRigid(k *timerKind) bool { return !k.elastic }

// outlasts reports whether a timer with so many ticks left in a room can still be read.
func (k *timerKind) outlasts(left, room int) bool {
	return left > 0 && (k.toUse == nil || left > k.toUse[room])
}

// reads reports whether a condition tests a variable.
func (l *layout) reads(c *task.Cond, variable int) bool {
	for r := range l.Tests(c) {
		if r.Of == task.OfVar && r.Index == variable {
			return true
		}
	}
	return false
}

// findTimers fills in the kinds of timer, and returns the rooms in which one
// that helps may be running.
func (l *layout) findTimers() (carried []bool, err error) {
	carried = make([]bool, len(l.World.Rooms))
	for i := range l.Vars {
		v := &l.Vars[i]
		if v.Kind != task.Timer {
			continue
		}
		watched := l.reads(l.Goal, i) || slices.ContainsFunc(l.Guards, func(g task.Guard) bool { return l.reads(g.Catches, i) })
		kind := timerKind{Var: *v, elastic: !v.Hurts && !watched && l.uses(ElasticTimers)}
		if v.Helps {
			if kind.toUse, err = l.markCarried(carried, i, !v.Hurts && !watched); err != nil {
				return nil, err
			}
		}
		l.kindOf[i], l.kinds = len(l.kinds), append(l.kinds, kind)
		l.anyHurts = l.anyHurts || v.Hurts
	}
	return carried, nil
}

// markCarried marks the rooms that a timer can be carried to. One that only the
// needs of steps read is dropped where none of them can be reached in time.
func (l *layout) markCarried(carried []bool, variable int, onlySteps bool) (toUse []int, err error) {
	v := &l.Vars[variable]
	var setters, readers []int
	if v.Get(l.Start) > 0 {
		setters = append(setters, l.From.Players[0].Room)
	}
	for op := range l.ops() {
		if slices.ContainsFunc(op.Changes, func(c task.Change) bool { return c.Var == variable && c.How != world.Clear }) {
			setters = append(setters, l.roomsOf(op, op.To)...)
		}
		if l.reads(op.Needs, variable) {
			readers = append(readers, l.roomsOf(op, op.From)...)
		}
	}
	sinceSet, err := l.backwards.DistancesTo(l.budget, setters)
	if err == nil && onlySteps {
		if err = l.account.Take(8 * len(carried)); err == nil {
			toUse, err = l.forwards.DistancesTo(l.budget, readers)
		}
	}
	for room, ticks := range sinceSet {
		if toUse != nil {
			ticks += toUse[room]
		}
		carried[room] = carried[room] || ticks < v.Most
	}
	return toUse, err
}

// carryTimers takes the timers through a step that starts from first to last.
func (m *moment) carryTimers(s *step, first, last int) {
	arrival := first + s.Time
	for i := 0; m.timed && i < len(m.timers); i++ {
		if t := &m.timers[i]; t.left > 0 {
			t.offBy = min(t.offBy, plus(last, t.left))
			t.left = min(t.left-s.Time, t.offBy-arrival)
		}
	}
	for _, c := range s.timers {
		t, kind := &m.timers[c.Var], &m.kinds[c.Var]
		switch {
		case c.How == world.Clear, c.How == world.Toggle && t.left > 0:
			*t = timer{}
		case kind.elastic:
			*t, m.timed = timer{kind.Most, plus(last, s.Time+kind.Most)}, true
		default:
			*t, m.timed = timer{kind.Most, arrival + kind.Most}, true
		}
	}
	m.dropTimers(s.To)
}

// dropTimers turns off the timers that have run out, or will before they can be used.
func (m *moment) dropTimers(room int) {
	if !m.timed {
		return
	}
	m.timed = false
	for i, t := range m.timers {
		if !m.kinds[i].outlasts(t.left, room) {
			m.timers[i] = timer{}
		} else {
			m.timed = true
		}
	}
}

// hasElastic reports whether an elastic timer is running.
func (m *moment) hasElastic() bool {
	for i := 0; m.timed && i < len(m.timers); i++ {
		if m.timers[i].left > 0 && m.kinds[i].elastic {
			return true
		}
	}
	return false
}

// heatOf returns warm if a timer that helps may outlast a step, or be read while
// it runs.
func (m *moment) heatOf(s *step) int {
	if s.setsHelpful {
		return warm
	}
	for i := 0; m.timed && i < len(m.timers); i++ {
		if kind, left := &m.kinds[i], m.timers[i].left; kind.Helps && left > 0 && (kind.toUse == nil || kind.outlasts(left-s.Time, s.To)) {
			return warm
		}
	}
	return cold
}
