package world

import (
	"math"
	"slices"
)

// Epochs are the times at which a character moves, or a test of time may change its
// answer. Between two of them the rules cannot tell one tick from another.
type Epochs struct {
	cycles []cycle
	once   []int // in order
}

// A cycle is the epochs that come round with one period.
type cycle struct {
	period int
	phases []int // in order
}

// Epochs returns those of the level.
func (w *World) Epochs() (e Epochs) {
	if !w.Clock.IsRead() {
		return e
	}
	for _, npc := range w.NPCs {
		moves := cycle{period: len(npc.Patrol)}
		for time, room := range npc.Patrol {
			if room != npc.RoomAt(time+moves.period-1) {
				moves.phases = append(moves.phases, time)
			}
		}
		if moves.phases != nil {
			e.cycles = append(e.cycles, moves)
		}
	}
	for cond := range w.Conds() {
		for test := range cond.Tests() {
			if n := test.Number; test.Kind == Time && test.Index > 0 {
				e.cycles = append(e.cycles, cycle{test.Index, []int{0, min(n, test.Index), min(n+1, test.Index)}})
			} else if test.Kind == Time {
				e.once = append(e.once, n, n+1)
			}
		}
	}
	slices.Sort(e.once)
	return e
}

// After returns the first epoch after a time, or [math.MaxInt].
func (e *Epochs) After(time int) int {
	first := math.MaxInt
	if i, _ := slices.BinarySearch(e.once, time+1); i < len(e.once) {
		first = e.once[i]
	}
	for _, cy := range e.cycles {
		phase := time % cy.period
		if i, _ := slices.BinarySearch(cy.phases, phase+1); i < len(cy.phases) {
			first = min(first, time-phase+cy.phases[i])
		} else {
			first = min(first, time-phase+cy.period+cy.phases[0])
		}
	}
	return first
}
