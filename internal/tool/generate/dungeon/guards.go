package dungeon

import (
	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/tool/generate/dice"
)

// period is the length of every guard's round. One short period keeps the level
// cheap to solve, and lets a player learn the rhythm.
const period = 4

// phase returns the bit that stands for a time's place in the period.
func phase(time int32) uint8 { return 1 << (time % period) }

// guards returns the guards worth trying, in random order but with patrols first.
func (p *plan) guards(onRoute bitset.Set) []extra {
	var patrols, sentries []extra
	for r := range p.rooms {
		if !onRoute.Has(r) || p.rooms[r].unguarded {
			continue
		}
		for phase := range period {
			for _, beat := range p.beatsAround(r) {
				patrols = append(patrols, extra{kind: guard, beat: beat, phase: phase})
			}
			if p.Crowded {
				sentries = append(sentries, extra{kind: guard, beat: []int{r}, phase: phase})
			}
		}
	}
	dice.Shuffle(p.dice, patrols)
	dice.Shuffle(p.dice, sentries)
	return append(patrols, sentries...)
}

// beatsAround returns the beats of three rooms that have r in the middle.
//
// The middle room must have a third door that is never locked. Behind it a
// player can let the guard go by: follow the guard in from either end, step
// aside, and leave by either end. Nobody can stay on the beat for ever, since
// the guard comes to each of its rooms.
func (p *plan) beatsAround(r int) (beats [][]int) {
	var next []int
	for s, w := range p.rooms[r].walls {
		if p.inside(r, s) && w.to != p.exit {
			next = append(next, w.to)
		}
	}
	if len(next) < 3 {
		return nil
	}
	for i, a := range next {
		for _, b := range next[:i] {
			if !p.rooms[a].unguarded && !p.rooms[b].unguarded {
				beats = append(beats, []int{a, r, b})
			}
		}
	}
	return beats
}

// post returns the room that a guard watches at a time, or none while it dozes.
func (e extra) post(time int) int {
	turn := (time + e.phase) % period
	switch {
	case len(e.beat) > 1:
		return e.beat[min(turn, period-turn)]
	case turn == 0:
		return none
	}
	return e.beat[0]
}

// watch marks when a guard is in each room of its beat, or clears the marks.
func (p *plan) watch(e extra, on bool) {
	for _, r := range e.beat {
		p.rooms[r].watched = 0
	}
	for time := range period {
		if r := e.post(time); on && r != none {
			p.rooms[r].watched |= phase(int32(time))
		}
	}
}
