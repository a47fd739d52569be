package theme

import (
	"slices"

	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/escape"
)

// This file joins a plan's steps into chains, by hiding what each needs in an earlier one.

// boxes returns the steps before one that open a box with at most so many things in it.
// Where paths can fork, a search finds one thing only.
func (p *plan) boxes(before, things int) (found []int) {
	for i, s := range p.steps[:before] {
		if s.leads == none && s.hides <= things && (s.hides == 0 || s.Kind != search || p.Shape != escape.Mixed) {
			found = append(found, i)
		}
	}
	return found
}

// hideNeeds puts what each step needs in an earlier one. In a game of several rooms,
// something must be carried from one to another.
func (p *plan) hideNeeds() bool {
	carried := len(p.rooms) == 1
	for i := range p.steps {
		s := &p.steps[i]
		for range s.needs() {
			giver := p.giver(i)
			if giver == none || p.steps[giver].hides == fullBox || s.Bulky && !p.steps[giver].hasLock() {
				return false
			}
			s.givers, carried = append(s.givers, giver), carried || p.steps[giver].room != s.room
			p.steps[giver].hides++
		}
	}
	return carried
}

// giver chooses where to hide the next need of a step. An empty box carries a chain on: the
// oldest keeps the chains level, and the newest makes one long. Any other box forks one.
func (p *plan) giver(i int) int {
	tooSmall := func(box int) bool {
		return p.steps[i].Bulky && !p.steps[box].hasLock() && p.Shape != escape.Linear
	}
	empty, roomy, givers := slices.DeleteFunc(p.boxes(i, 0), tooSmall), slices.DeleteFunc(p.boxes(i, 1), tooSmall), p.steps[i].givers
	switch {
	case p.Shape == escape.Parallel && len(givers) > 0: // on its own path
		return dice.Pick(p.dice, append(slices.Clone(p.steps[givers[0]].givers), givers[0]))
	case p.Shape == escape.Mixed && len(empty) > 0 && p.dice.Chance(95-5*min(p.Players, 6)):
		if p.dice.Chance(20 + 15*p.Lean) {
			return empty[len(empty)-1]
		}
		return empty[0]
	case p.Shape != escape.Mixed && len(empty) > 0:
		return empty[0]
	case len(roomy) > 0 && p.Shape != escape.Parallel:
		return dice.Pick(p.dice, roomy[max(0, len(roomy)-4):])
	}
	return none
}

// hidePieces adds the finale. Each chain ends in a piece for it, so that every puzzle is
// needed, and the other pieces go to the emptiest boxes. No piece is found by a mere search.
func (p *plan) hidePieces() bool {
	finale := step{puzzle: p.finale, room: p.rooms[len(p.rooms)-1], leads: len(p.Theme.Rooms)}
	for things := range fullBox {
		boxes := slices.DeleteFunc(p.boxes(len(p.steps), things), func(i int) bool {
			return p.steps[i].Kind == search || things < fullBox-1 && slices.Contains(finale.givers, i)
		})
		dice.Shuffle(p.dice, boxes)
		for _, i := range boxes[:min(len(boxes), pieces-len(finale.givers))] {
			finale.givers = append(finale.givers, i)
			p.steps[i].hides++
		}
	}
	dice.Shuffle(p.dice, finale.givers)
	p.steps = append(p.steps, finale)
	return len(finale.givers) == pieces && len(p.boxes(len(p.steps)-1, 0)) == 0
}

// isWide reports whether a team has things to do side by side, where that is wanted: the
// longest chain has at most half of the puzzles, and two more.
func (p *plan) isWide() bool {
	if p.Shape != escape.Mixed || p.Players == 1 || p.Lean > 0 {
		return true
	}
	depth, entered := make([]int, len(p.steps)), map[int]int{} // by step, and by room
	for i, s := range p.steps {
		depth[i] = entered[s.room] + 1
		for _, giver := range s.givers {
			depth[i] = max(depth[i], depth[giver]+1)
		}
		entered[s.leads] = depth[i]
	}
	return slices.Max(depth) <= p.Puzzles/2+2
}
