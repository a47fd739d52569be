package explain

import (
	"iter"
	"slices"

	"example.com/wayout/internal/model/world"
)

// This file mends a level that cannot be won by moving its items.

// relocations yields fixes that bring items to where a player can get them in time: all
// those that the cause was traced to, or any one that would be enough.
func (m mending) relocations(yield func([]edit) bool) {
	if len(m.world.Level.Rooms) < 2 {
		return
	}
	relocate := func(items ...int) bool {
		for edits := range m.movesOf(items) {
			if !yield(edits) {
				return false
			}
		}
		return true
	}
	var traced []int
	for _, s := range m.lacking() {
		traced = append(traced, s.Item)
	}
	if !relocate(traced...) {
		return
	}
	isUsed := m.world.UsedNames()
	for item := 0; item < len(m.world.Items) && !m.outOfWork(); item++ {
		if isUsed[world.Held.Of(item)] && !slices.Equal(traced, []int{item}) && !relocate(item) {
			return
		}
	}
}

// fartherOn yields the cause's own edits with the items that they add in other rooms than the
// start, the farthest first. At the start an item may win the game too soon, or be wasted.
func (m mending) fartherOn(yield func([]edit) bool) {
	start := m.world.Start[0]
	added := changedCounts(m.world.Rooms[start].Items, m.edited(nil, m.traced...).Rooms[start].Items)
	for _, room := range slices.Backward(m.placesNear(start, false)) {
		move := edit{apply: func(v *variant) {
			for _, s := range added {
				moveItem(s.Item, s.Count, start, room).apply(v)
			}
		}}
		if added == nil || !yield(append(slices.Clone(m.traced), move)) {
			return
		}
	}
}

// mostPlaces is how many rooms are tried for an item.
const mostPlaces = 12

// movesOf yields fixes that take each of some items out of one room, to ever farther ones
// that play gets to. It yields none if the items would not help even if held from the start.
func (m mending) movesOf(items []int) iter.Seq[[]edit] {
	return func(yield func([]edit) bool) {
		var piles []int
		var held []edit
		for _, item := range items {
			pile := m.farthestPile(item)
			if pile == world.None || m.isPinned(item) {
				return
			}
			count := m.world.Rooms[pile].Items.Count(item)
			piles, held = append(piles, pile), append(held, giveItem(item, count), edit{apply: func(v *variant) { v.put(item, -count, pile) }})
		}
		if len(items) == 0 || !m.wins(nil, held...) {
			return
		}
		for _, swap := range []bool{true, false} {
			fixes := make([][]edit, mostPlaces)
			for i, item := range items {
				places := m.placesNear(piles[i], swap)
				for k := range fixes {
					if k+i < len(places) && len(fixes[k]) == i {
						fixes[k] = append(fixes[k], m.exchange(item, piles[i], places[k+i], swap))
					}
				}
			}
			for _, edits := range fixes {
				if len(edits) == len(items) && !yield(edits) {
					return
				}
			}
		}
	}
}

// farthestPile returns a room in which an item lies: one that no play enters, or else the last.
func (m mending) farthestPile(item int) int {
	pile := world.None
	for _, source := range m.sourcesOf(world.Held.Of(item)) {
		if source.Kind == world.PilePart && (pile == world.None || m.used.Rooms[pile]) {
			pile = source.Index
		}
	}
	return pile
}

// shuffledPiles is how many rooms must have items for a level to look like one whose
// items are dealt out to fixed places. There an item is swapped, not just moved.
const shuffledPiles = 12

// placesNear returns a few of the rooms that play gets to, nearest first to a room whichever way
// the doors lead. For a swap they are those that hold one thing, which may be moved.
func (m mending) placesNear(room int, swap bool) (places []int) {
	w := m.world
	if swap && w.Piles < shuffledPiles {
		return nil
	}
	beside := make([][]int, len(w.Rooms))
	for _, door := range w.Doors {
		beside[door.From], beside[door.To] = append(beside[door.From], door.To), append(beside[door.To], door.From)
	}
	m.spend(0)
	seen, order := map[int]bool{room: true}, []int{room}
	for i := 0; i < len(order); i++ {
		for _, next := range beside[order[i]] {
			if !seen[next] {
				seen[next], order = true, append(order, next)
			}
		}
	}
	for _, each := range order[1:] {
		items := w.Rooms[each].Items
		if m.used.Rooms[each] && (!swap || len(items) == 1 && !m.isPinned(items[0].Item)) {
			places = append(places, each)
		}
	}
	if len(places) > mostPlaces { // the farthest is the surest
		return append(places[:mostPlaces-1], places[len(places)-1])
	}
	return places
}

// exchange moves all of an item from one room to another, and for a swap what lies there back.
func (m mending) exchange(item, from, to int, swap bool) edit {
	return edit{apply: func(v *variant) {
		for _, other := range m.world.Rooms[to].Items {
			if swap {
				moveItem(other.Item, other.Count, to, from).apply(v)
			}
		}
		moveItem(item, m.world.Rooms[from].Items.Count(item), from, to).apply(v)
	}}
}
