package timed

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

const never = search.Never

// plus adds to a time that may be never.
func plus(time, ticks int) int {
	if time >= never {
		return never
	}
	return time + ticks
}

// A clock says how some part of a level repeats: whatever that part allows at
// one time it also allows a Period earlier, if that is not before Settles.
type clock struct {
	world.Clock
	readsHarmful bool // that part reads a timed flag that only hurts
}

func timeless() clock { return clock{Clock: world.Clock{Period: 1}} }

func (c clock) withCycle(length int) clock { return clock{c.WithCycle(length), c.readsHarmful} }

// join returns the clock of two parts together.
func join(a, b clock) clock {
	a.Settles, a.readsHarmful = max(a.Settles, b.Settles), a.readsHarmful || b.readsHarmful
	return a.withCycle(b.Period)
}

// waitsFor reports whether the clock's part of the level may allow more once a timed
// flag has gone off.
func (c clock) waitsFor(flag *timedFlag) bool { return flag.Hurts && (flag.Helps || c.readsHarmful) }

// clockOf returns the clock of a condition that the player wants to hold, or to fail.
// A deadline does not count, since it never favours the later of two times.
func (p *problem) clockOf(c *task.Cond, want bool) clock {
	of := timeless()
	for test := range p.Tests(c) {
		switch test.Of {
		case task.OfRoom:
		case task.OfVar:
			v := &p.Vars[test.Index]
			of.readsHarmful = of.readsHarmful || v.Kind == task.Timer && !v.Helps
		case task.OfClock:
			if test.Index > 0 {
				of = of.withCycle(test.Index)
			} else if want {
				of.Settles = max(of.Settles, test.Min)
			} else if test.Max != task.NoMax {
				of.Settles = max(of.Settles, test.Max+1)
			}
		}
	}
	return of
}

// holdsAt tests a condition at the scene's time, and returns a later time before which
// the clock alone does not change the result.
func holdsAt(c *task.Cond, store []uint64, scene *task.Scene) (holds bool, change int) {
	for _, b := range c.Bits {
		if word := store[b.Word]; word&b.On != b.On || word&b.Off != 0 {
			return false, never
		}
	}
	// It holds until one part fails, and fails until the last part holds.
	holdsTo, failsTo := never, 0
	note := func(holds bool, change int) {
		if holds {
			holdsTo = min(holdsTo, change)
		} else {
			failsTo = max(failsTo, change)
		}
	}
	for i := range c.Ranges {
		note(rangeHoldsAt(&c.Ranges[i], store, scene))
	}
	for _, choice := range c.Choices {
		note(choiceHoldsAt(choice, store, scene))
	}
	if failsTo > 0 {
		return false, failsTo
	}
	return true, holdsTo
}

// choiceHoldsAt is holdsAt for alternatives, which fail until the first of them holds.
func choiceHoldsAt(choice []*task.Cond, store []uint64, scene *task.Scene) (holds bool, change int) {
	holdsTo, failsTo := 0, never
	for _, part := range choice {
		if holds, change := holdsAt(part, store, scene); holds {
			holdsTo = max(holdsTo, change)
		} else {
			failsTo = min(failsTo, change)
		}
	}
	if holdsTo > 0 {
		return true, holdsTo
	}
	return false, failsTo
}

// rangeHoldsAt is holdsAt for one test.
func rangeHoldsAt(r *task.Range, store []uint64, scene *task.Scene) (holds bool, change int) {
	value := r.Value(store, scene)
	holds = r.Min <= value && value <= r.Max
	switch r.Of {
	case task.OfVar, task.OfRoom:
		return holds, never
	case task.OfClock:
		return holds, nextChange(r, value, scene.Time-value)
	}
	return holds, scene.Time + 1 // true of any test, if slow
}

// nextChange returns when a test of the clock may next change its result, given the
// value that it reads now and the time at which that value was 0.
func nextChange(r *task.Range, value, zero int) int {
	switch cycle := r.Index; {
	case cycle > 0 && (r.Min >= cycle || r.Min == 0 && r.Max >= cycle-1):
		return never
	case value < r.Min:
		return zero + r.Min
	case cycle > 0 && value <= r.Max:
		return zero + min(r.Max, cycle-1) + 1
	case cycle > 0:
		return zero + cycle + r.Min
	case value <= r.Max && r.Max != task.NoMax:
		return r.Max + 1
	}
	return never
}
