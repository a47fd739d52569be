package world

// longestPeriod is a period too long for any search to go round.
const longestPeriod = 1 << 56

// A Clock says which times the level can tell apart: from Settles on,
// everything that reads the clock repeats every Period ticks.
type Clock struct{ Settles, Period int }

// IsRead reports whether any condition or patrol depends on the clock.
func (c Clock) IsRead() bool { return c.Settles > 0 || c.Period > 1 }

// Fold returns the earliest time that the level cannot tell from time. It is
// less than Settles + Period.
func (c Clock) Fold(time int) int {
	if time < c.Settles {
		return time
	}
	return c.Settles + (time-c.Settles)%c.Period
}

// WithCycle returns a clock that also tells apart the phases of a cycle.
func (c Clock) WithCycle(length int) Clock {
	if factor := length / GCD(c.Period, length); c.Period > longestPeriod/factor {
		c.Period = longestPeriod
	} else {
		c.Period *= factor
	}
	return c
}

// GCD returns the greatest common divisor of two times: the longest unit in which
// both are whole.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// WithTests returns a clock that also tells apart what the tests of time in a
// condition do.
func (c Clock) WithTests(of *Cond) Clock {
	for test := range of.Tests() {
		switch {
		case test.Kind != Time:
		case test.Index > 0:
			c = c.WithCycle(test.Index)
		default:
			c.Settles = max(c.Settles, test.Number+1)
		}
	}
	return c
}

func (w *World) findClock() Clock {
	clock := Clock{Period: 1}
	for _, npc := range w.NPCs {
		clock = clock.WithCycle(len(npc.Patrol))
	}
	for c := range w.Conds() {
		clock = clock.WithTests(c)
	}
	return clock
}

// Watch returns the clock of the goal and the guards alone, which are all that
// can end play while nothing happens.
func (w *World) Watch() Clock {
	watch := Clock{Period: 1}.WithTests(w.Goal)
	for _, npc := range w.NPCs {
		if npc.Guard {
			watch = watch.WithCycle(len(npc.Patrol)).WithTests(npc.Catches)
		}
	}
	return watch
}
