package dungeon

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/tool/generate/dice"
)

// shortcuts returns the loops and one-way doors worth trying, in random order
// but with those that join two rooms of the route first.
func (p *plan) shortcuts(onRoute bitset.Set) []extra {
	var likely, possible []extra
	for r := range p.rooms {
		for s, w := range p.rooms[r].walls {
			switch {
			case w.to == none || p.joined(r, s):
			case onRoute.Has(r) && onRoute.Has(w.to):
				likely = p.shortcutsThrough(likely, r, s)
			case onRoute.Has(r) || onRoute.Has(w.to):
				possible = p.shortcutsThrough(possible, r, s)
			}
		}
	}
	dice.Shuffle(p.dice, likely)
	dice.Shuffle(p.dice, possible)
	if p.Crowded { // a shortcut that saves little leaves more for the others
		slices.SortStableFunc(likely, func(a, b extra) int { return a.apart - b.apart })
	}
	return append(likely, possible...)
}

// apart returns how many doors of the tree lie between two rooms.
func (p *plan) apart(a, b int) (doors int) {
	for ; a != b; doors++ {
		a, b = p.rooms[max(a, b)].parent, min(a, b)
	}
	return doors
}

// shortcutsThrough appends the doors that may be cut in a wall.
//
// Between zones a door leads from the newer to one that was opened before it.
// A one-way door then opens nothing early, and the tree leads back to its top
// through gates that stay open, unless one is a switch's. A two-way door is
// locked by something found in the newer zone, or until that zone's gate is
// wedged open, or on a crowded map just as that gate is.
func (p *plan) shortcutsThrough(found []extra, r int, s side) []extra {
	to := p.rooms[r].walls[s].to
	here, there := &p.rooms[r], &p.rooms[to]
	newer, older := &p.zones[here.zone], &p.zones[there.zone]
	within := here.zone == there.zone
	if r == p.exit || to == p.exit || p.runEnds[[2]int{r, to}] || p.runEnds[[2]int{to, r}] ||
		!within && (there.zone > newer.openUpTo || newer.vault || older.vault) {
		return found
	}
	apart := 0
	if p.Crowded {
		apart = p.apart(r, to)
	}
	add := func(kind extraKind, lock []int) {
		found = append(found, extra{kind: kind, from: r, side: s, lock: lock, apart: apart})
	}
	if newer.region == older.region {
		add(oneWay, nil)
	}
	if within {
		if r > to {
			add(loop, nil)
		}
		return found
	}
	if k := p.locks[newer.locks[0]].kind; k.lasting() && p.Crowded || k == timer || k == plates {
		add(loop, newer.locks)
	}
	// The errands that begin in a zone are among the few that follow its own.
	next := newer.locks[len(newer.locks)-1] + 1
	for l := next; l < min(len(p.locks), next+6); l++ {
		if p.locks[l].source == here.zone && p.locks[l].kind.lasting() {
			add(loop, []int{l})
		}
	}
	return found
}
