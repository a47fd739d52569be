package stepwise

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A clock knows the epochs of a level: the times at which a character moves, or a test of
// time may change its answer. Between two of them the rules cannot tell one tick from another.
type clock struct {
	cycles []cycle
	once   []int // in order
}

// A cycle is the epochs that come round with one period.
type cycle struct {
	period int
	phases []int // in order
}

func newClock(w *world.World) (c clock) {
	for _, npc := range w.NPCs {
		moves := cycle{period: len(npc.Patrol)}
		for time, room := range npc.Patrol {
			if room != npc.RoomAt(time+moves.period-1) {
				moves.phases = append(moves.phases, time)
			}
		}
		if moves.phases != nil {
			c.cycles = append(c.cycles, moves)
		}
	}
	for cond := range w.Conds() {
		for test := range cond.Tests() {
			if n := test.Number; test.Kind == world.Time && test.Index > 0 {
				c.cycles = append(c.cycles, cycle{test.Index, []int{0, min(n, test.Index), min(n+1, test.Index)}})
			} else if test.Kind == world.Time {
				c.once = append(c.once, n, n+1)
			}
		}
	}
	slices.Sort(c.once)
	return c
}

// after returns the first epoch after a time, or [rules.Forever].
func (c *clock) after(time int) int {
	first := rules.Forever
	if i, _ := slices.BinarySearch(c.once, time+1); i < len(c.once) {
		first = c.once[i]
	}
	for _, cy := range c.cycles {
		phase := time % cy.period
		if i, _ := slices.BinarySearch(cy.phases, phase+1); i < len(cy.phases) {
			first = min(first, time-phase+cy.phases[i])
		} else {
			first = min(first, time-phase+cy.period+cy.phases[0])
		}
	}
	return first
}

// advance is [rules.State.WaitUntil], but plays only the ticks on which something changes.
func (c *clock) advance(s *rules.State, until int) {
	for s.Outcome == rules.Playing && s.Time < until {
		s.Time = min(until, s.NextEnd(), c.after(s.Time)) - 1
		s.Tick()
	}
}

// nextChance returns the end of the shortest wait in s.now that can be of use, or
// [rules.Forever].
//
// A step that follows a wait could start a tick sooner, unless it starts or ends at an epoch
// or as a timer goes off. But a step that sets a timer may be better for being late, so a
// complete search of a level with timers waits one tick at a time.
func (s *space) nextChance() int {
	now := s.now.Time
	switch {
	case !s.Clock.IsRead() && (timersOnlyHelp(s.Task) || s.now.NextEnd() == rules.Forever):
		return rules.Forever
	case s.Timers && s.stride == doorByDoor:
		return now + 1
	}
	next := min(s.now.NextEnd(), s.clock.after(now))
	for _, duration := range s.durations {
		if end := s.clock.after(now + duration); end != rules.Forever {
			next = min(next, end-duration)
		}
	}
	return next
}
