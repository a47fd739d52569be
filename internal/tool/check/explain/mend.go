package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds the fixes for a level that no play wins.

// A mending is the search for them.
type mending struct {
	*Explainer
	traced []edit            // that the cause was found by, if any
	used   *softlock.Content // what the plays use, or else what a flood reaches
}

// mend returns the fixes for a level that cannot be won. The edits are those that its
// cause suggests, and used is what its plays use, or nil if that is not known.
func (x *Explainer) mend(traced []edit, used *softlock.Content) []diag.Fix {
	if len(traced) == 1 && traced[0].apply == nil { // it is known to work, and has only words
		return []diag.Fix{{Message: traced[0].words}}
	}
	x.left = findingWork
	if used == nil && !x.isGame() {
		used = x.factsOf(x.world, softlock.Question{Work: surveyWork}).Used
	}
	m := mending{x, traced, x.usedOrFlooded(used)}
	o := x.newOffers(func(w *world.World) grade { return x.winsAndKeeps(w, used) })
	o.isLateAnyway = func() bool { return true }

	// The cause's own edits come first, unless they add items: a lower price or a move may do.
	if m.lacking() == nil {
		o.try(traced...)
	}
	o.tryBest(m.lowerPrices)
	o.tryBest(m.relocations)
	x.left = max(x.left, findingWork/2) // they are the surest, and so are never left untried
	if o.try(traced...); o.good() < alternatives {
		o.tryBest(m.moreItems)
	}
	if o.good() == 0 {
		o.tryBest(m.fartherOn)
	}
	if len(o.found) == 0 {
		o.tryBest(m.removals)
	}
	return o.fixes()
}

// writtenNeeds is allNeeds with those of each warp only once.
func writtenNeeds(w *world.World) []need {
	return slices.DeleteFunc(allNeeds(w), func(n need) bool { return n.Part.Kind == world.DoorPart && w.Written(n.Part.Index) != n.Part.Index })
}

// counted returns the needs that ask for a count of an item, with those of the items that
// the cause was traced to first.
func (m mending) counted() []need {
	all := slices.DeleteFunc(writtenNeeds(m.world), func(n need) bool { return n.Cond.Kind != world.Held || !isCount(n.Cond) })
	lacking := m.lacking()
	slices.SortStableFunc(all, func(a, b need) int {
		return cmp.Or(cmp.Compare(min(lacking.Count(b.Cond.Index), 1), min(lacking.Count(a.Cond.Index), 1)), cmp.Compare(b.Cond.Number, a.Cond.Number))
	})
	return all
}

// lacking returns the items that the cause's edits add.
func (m mending) lacking() (added world.Bag) {
	v := m.edited(nil, m.traced...)
	added = changedCounts(m.world.Inventory, v.Inventory)
	for i := range v.Rooms {
		added = added.Plus(changedCounts(m.world.Rooms[i].Items, v.Rooms[i].Items))
	}
	return added
}

// lowerPrices yields the least lowering of each price or threshold that lets a play win.
// It leaves alone those that play never gets to.
func (m mending) lowerPrices(yield func([]edit) bool) {
	tries := longestList
	for _, n := range m.counted() {
		if n.Cond.Number < 2 || m.isGame() && !n.Spends() {
			continue
		}
		if tries--; tries < 0 || m.outOfWork() {
			return
		}
		by, _ := leastPassing(n.Cond.Number-1, func(by int) softlock.Answer { return m.canWin(nil, m.lowerNeed(n, by)) })
		if by > 0 && !yield([]edit{m.lowerNeed(n, by)}) {
			return
		}
	}
}

// moreItems yields the least of each spent item that lets a play win if it lies at the start.
func (m mending) moreItems(yield func([]edit) bool) {
	tried := map[int]bool{}
	for _, n := range m.counted() {
		item := n.Cond.Index
		if !n.Spends() || tried[item] || len(tried) == longestList {
			continue
		}
		tried[item] = true
		place := func(count int) edit { return m.placeItem(item, count, m.world.Start[0]) }
		count, _ := leastPassing(m.demand(item), func(count int) softlock.Answer { return m.canWin(nil, place(count)) })
		if count > 0 && !yield([]edit{place(count)}) {
			return
		}
	}
}

// isAllToWinBy reports whether a level would have neither an exit nor a goal without a need.
func (x *Explainer) isAllToWinBy(n need) bool {
	return n.site == theGoal && !x.world.HasExit && len(x.world.Goal.Conjuncts()) == 1
}

// removals yields fixes that drop one need, and then a few.
func (m mending) removals(yield func([]edit) bool) {
	all := slices.DeleteFunc(writtenNeeds(m.world), m.isAllToWinBy)
	for _, n := range all[:min(len(all), mostCandidates)] {
		if !yield([]edit{m.removeNeed(n)}) {
			return
		}
	}
	yield(m.removeNeeds(m.obstacles(nil, all)))
}
