package timed

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A timer is the state of a timed flag in a node. If the player leaves at time t, the
// flag goes off at min(t+left, offBy). The zero timer is off.
//
// For a fixed timer that is simply offBy. A flexible one stands for all the times at
// which it could have been set. Say that a button opens a gate for 3 ticks, and the
// player must then wait 5 for a guard to pass. They may as well wait first and press
// the button afterwards, so waiting costs the timer nothing, until the steps since the
// button can be put off no further. That is the latest solution of a system of
// difference constraints, which is the best for all such timers at once.
//
// A flag is flexible only if it never hurts and only the needs of steps read it. It is
// then tested only when a step starts, where a later press is never worse.
type timer struct{ left, offBy int }

// A timedFlag is what is known of one timed flag.
type timedFlag struct {
	task.Var
	flexible bool
	toReader []int // by room: the least time to a step that reads it; nil if anything may
}

func isFixed(flag *timedFlag) bool { return !flag.flexible }

// canBeRead reports whether a timer with so many ticks left in a room can still be read.
func (flag *timedFlag) canBeRead(left, room int) bool {
	return left > 0 && (flag.toReader == nil || left > flag.toReader[room])
}

// reads reports whether a condition tests a variable.
func (p *problem) reads(c *task.Cond, variable int) bool {
	return p.AnyTest(c, func(r task.Range) bool { return r.Of == task.OfVar && r.Index == variable })
}

// findTimers fills in the timed flags, and returns the rooms in which one
// that helps may be running.
func (p *problem) findTimers() (carried []bool, err error) {
	carried = make([]bool, len(p.World.Rooms))
	for i := range p.Vars {
		v := &p.Vars[i]
		if v.Kind != task.Timer {
			continue
		}
		watched := p.reads(p.Goal, i) || slices.ContainsFunc(p.Guards, func(g task.Guard) bool { return p.reads(g.Catches, i) })
		flag := timedFlag{Var: *v, flexible: !v.Hurts && !watched && p.uses(FlexibleTimers)}
		if v.Helps {
			if flag.toReader, err = p.markCarried(carried, i, !v.Hurts && !watched); err != nil {
				return nil, err
			}
		}
		p.flagOf[i], p.flags = len(p.flags), append(p.flags, flag)
		p.anyHurts = p.anyHurts || v.Hurts
	}
	return carried, nil
}

// markCarried marks the rooms in which the timer of a variable may be running. With
// onlySteps, nothing but the needs of steps reads it, so it is dropped wherever none of
// those can be reached in time; the result is then its toReader.
func (p *problem) markCarried(carried []bool, variable int, onlySteps bool) (toReader []int, err error) {
	v := &p.Vars[variable]
	var setters, readers []int
	if v.Get(p.Start) > 0 {
		setters = append(setters, p.From.Players[0].Room)
	}
	for op := range p.ops() {
		if slices.ContainsFunc(op.Changes, func(c task.Change) bool { return c.Var == variable && c.How != world.Clear }) {
			setters = append(setters, p.roomsOf(op, op.To)...)
		}
		if p.reads(op.Needs, variable) {
			readers = append(readers, p.roomsOf(op, op.From)...)
		}
	}
	sinceSet, err := p.backwards.DistancesTo(p.budget, setters)
	if err == nil && onlySteps {
		if err = p.account.Take(8 * len(carried)); err == nil {
			toReader, err = p.forwards.DistancesTo(p.budget, readers)
		}
	}
	for room, ticks := range sinceSet {
		if toReader != nil {
			ticks += toReader[room]
		}
		carried[room] = carried[room] || ticks < v.Most
	}
	return toReader, err
}

// carryTimers takes the timers through a step that starts from first to last.
func (snap *snapshot) carryTimers(s *step, first, last int) {
	arrival := first + s.Time
	for i := 0; snap.ticking && i < len(snap.timers); i++ {
		if t := &snap.timers[i]; t.left > 0 {
			t.offBy = min(t.offBy, plus(last, t.left))
			t.left = min(t.left-s.Time, t.offBy-arrival)
		}
	}
	for _, c := range s.timers {
		t, flag := &snap.timers[c.Var], &snap.flags[c.Var]
		on := false
		switch c.How {
		case world.Clear:
		case world.Set:
			on = true
		case world.Toggle:
			on = t.left <= 0
		}
		switch {
		case !on:
			*t = timer{}
		case flag.flexible:
			*t, snap.ticking = timer{flag.Most, plus(last, s.Time+flag.Most)}, true
		default:
			*t, snap.ticking = timer{flag.Most, arrival + flag.Most}, true
		}
	}
	snap.dropTimers(s.To)
}

// dropTimers turns off the timers that have run out, or will before they can be used.
func (snap *snapshot) dropTimers(room int) {
	if !snap.ticking {
		return
	}
	snap.ticking = false
	for i, t := range snap.timers {
		if !snap.flags[i].canBeRead(t.left, room) {
			snap.timers[i] = timer{}
		} else {
			snap.ticking = true
		}
	}
}

// hasFlexible reports whether a flexible timer is running.
func (snap *snapshot) hasFlexible() bool {
	for i := 0; snap.ticking && i < len(snap.timers); i++ {
		if snap.timers[i].left > 0 && snap.flags[i].flexible {
			return true
		}
	}
	return false
}

// clockSetOf returns withTimer if a timer that helps may outlast a step, or be read
// while it runs.
func (snap *snapshot) clockSetOf(s *step) int {
	if s.setsHelpful {
		return withTimer
	}
	for i := 0; snap.ticking && i < len(snap.timers); i++ {
		if flag, left := &snap.flags[i], snap.timers[i].left; flag.Helps && left > 0 && (flag.toReader == nil || flag.canBeRead(left-s.Time, s.To)) {
			return withTimer
		}
	}
	return withoutTimer
}
