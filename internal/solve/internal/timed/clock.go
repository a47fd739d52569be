package timed

import (
	"iter"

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
	readsHarmful bool // that part reads a timer that only hurts
}

func timeless() clock { return clock{Clock: world.Clock{Period: 1}} }

func (c clock) withCycle(length int) clock { return clock{c.WithCycle(length), c.readsHarmful} }

func join(a, b clock) clock {
	a.Settles, a.readsHarmful = max(a.Settles, b.Settles), a.readsHarmful || b.readsHarmful
	return a.withCycle(b.Period)
}

// awaits reports whether that part of the level may allow more once a timer has
// gone off.
func (c clock) waitsFor(flag *timedFlag) bool { return flag.Hurts && (flag.Helps || c.readsHarmful) }

// clockOf returns the clock of a condition that is wanted to hold, or to fail.
// A deadline does not count, since it never favours the later of two times.
func clockOf(c *task.Cond, want bool) clock {
	of := timeless()
	for r := range ranges(c) {
		switch {
		case r.Of != task.OfClock:
		case r.Index > 0:
			of = of.withCycle(r.Index)
		case want:
			of.Settles = max(of.Settles, r.Min)
		case r.Max != task.NoMax:
			of.Settles = max(of.Settles, r.Max+1)
		}
	}
	return of
}

// ranges yields the ranges in a condition, at any depth.
func ranges(c *task.Cond) iter.Seq[*task.Range] {
	return func(yield func(*task.Range) bool) {
		everyPart(c, func(part *task.Cond) bool {
			for i := range part.Ranges {
				if !yield(&part.Ranges[i]) {
					return false
				}
			}
			return true
		})
	}
}

// everyPart reports whether a condition and all those within it pass a test.
func everyPart(c *task.Cond, test func(*task.Cond) bool) bool {
	if c == nil {
		return true
	}
	for _, choice := range c.Choices {
		for _, part := range choice {
			if !everyPart(part, test) {
				return false
			}
		}
	}
	return test(c)
}

// span tests a condition, and returns a later time before which the clock
// alone does not change the result.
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

func rangeHoldsAt(r *task.Range, store []uint64, scene *task.Scene) (holds bool, change int) {
	value, cycle := r.Value(store, scene), r.Index
	holds = r.Min <= value && value <= r.Max
	zero := scene.Time - value // when the value was 0
	switch {
	case r.Of != task.OfClock, cycle > 0 && (r.Min >= cycle || r.Min == 0 && r.Max >= cycle-1):
		return holds, never
	case value < r.Min:
		return false, zero + r.Min
	case cycle > 0 && holds:
		return true, zero + min(r.Max, cycle-1) + 1
	case cycle > 0:
		return false, zero + cycle + r.Min
	case holds && r.Max != task.NoMax:
		return true, r.Max + 1
	}
	return holds, never
}
