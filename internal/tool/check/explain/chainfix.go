package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/world"
)

// This file finds the edits that break a chain of things that wait on each other.

// fix returns edits that together let a play win. It breaks this chain, and if that
// only uncovers another, that one too.
func (c *chain) fix() []edit {
	if format.IsChart(c.world.Level) && c.cycle != world.None {
		return []edit{removeArrowsBack}
	}
	var edits []edit
	for next := c; next != nil && len(edits) < mostFixes; {
		candidates := next.candidates()
		for _, e := range candidates {
			if all := append(slices.Clone(edits), e); c.wins(nil, all...) {
				return all
			}
		}
		if len(candidates) == 0 || c.outOfWork() {
			break
		}
		edits = append(edits, candidates[0])
		from := c.edited(nil, edits...).state()
		if len(from.World.Doors) != len(c.world.Doors) { // a chain could not name a door that is not in the file
			break
		}
		next = New(c.budget, from.World).chainFromWin(from, reach.From(from, reach.Options{}), false)
	}
	return nil
}

// candidates returns edits that might break a chain, from its end back.
func (c *chain) candidates() []edit {
	edits := slices.Clone(c.fixes)
	for _, l := range slices.Backward(c.links[max(0, len(c.links)-longestTelling):]) {
		if least, orMore := l.test.Least(l.truth); l.test.Kind == world.Held && orMore {
			if _, most := c.might.Range(l.test, 0); least > most {
				edits = append(edits, c.placeItem(l.test.Index, least-most, c.world.Start[0]))
			}
		}
		if l.test.Kind == world.At && len(c.world.Start) < world.MaxPlayers {
			edits = append(edits, c.setPlayers(len(c.world.Start)+1))
		}
		if !c.isAllToWinBy(l.need) {
			edits = append(edits, c.removeNeed(l.need))
		}
	}
	return edits
}
