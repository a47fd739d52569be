package generate

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/level"
)

// An itemPool is the items of a level that a shuffle may move, and those that it may not.
type itemPool struct {
	*world.World
	movable []movableItem
	fixed   []world.Bag         // by place
	used    map[world.Name]bool // all that is tested or spent
	rewards bool                // what moves is what actions give, since no room has items
}

// A movableItem is an entry of a bag that may move.
type movableItem struct {
	world.Stack
	place, entry int // where the designer put it
}

// An arrangement is the place of each movable item.
type arrangement []int

// bagAt returns the items of a place in a level.
func (p *itemPool) bagAt(l *level.Level, place int) *level.Bag {
	if place < len(p.Rooms) {
		return &l.Rooms[place].Items
	}
	return &l.Actions[place-len(p.Rooms)].Gives
}

// newItemPool returns the items of a level, or why they cannot be shuffled.
func newItemPool(w *world.World) (*itemPool, error) {
	if !w.Features().Within(Supported) {
		return nil, catalog.ShuffleUnsupported.Err(shuffleOption)
	}
	p := &itemPool{World: w, fixed: make([]world.Bag, len(w.Rooms)+len(w.Actions)), used: w.UsedNames(), rewards: w.Piles == 0}
	for place := range p.fixed {
		if place < len(w.Rooms) && p.rewards {
			continue
		}
		for entry, written := range *p.bagAt(w.Level, place) {
			name, _ := w.FindName(written.Item)
			if item := (world.Stack{Item: name.Index, Count: written.Count}); p.mayMove(item.Item, place) {
				p.movable = append(p.movable, movableItem{item, place, entry})
			} else {
				p.fixed[place] = append(p.fixed[place], item)
			}
		}
	}
	if len(p.movable) == 0 {
		return nil, catalog.ShuffleAllPinned.Err(shuffleOption)
	}
	return p, nil
}

func (p *itemPool) mayMove(item, place int) bool {
	if item < len(p.Level.Items) && p.Level.Items[item].Pinned {
		return false
	}
	if place < len(p.Rooms) {
		return true
	}
	action := &p.Actions[place-len(p.Rooms)]
	return p.rewards && !action.Repeat && ident.Key(action.ID) != ident.Key(p.Items[item].ID)
}

// designed returns the designer's arrangement.
func (p *itemPool) designed() (a arrangement) {
	for _, item := range p.movable {
		a = append(a, item.place)
	}
	return a
}

// everywhere returns the places of some groups and every room that is no exit, for
// when the first are too few to allow another arrangement.
func (p *itemPool) everywhere(groups []group) []int {
	if p.rewards {
		return nil
	}
	places := p.homes(groups)
	for room := range p.Rooms {
		if !p.Rooms[room].Exit {
			places = append(places, room)
		}
	}
	return places
}

// A group is movable items, by index, that lie in one place and move as one.
type group []int

// singly returns a group for each movable item.
func (p *itemPool) singly() (groups []group) {
	for i := range p.movable {
		groups = append(groups, group{i})
	}
	return groups
}

// byPlace returns a group for each place that has movable items.
func (p *itemPool) byPlace() (groups []group) {
	for i, item := range p.movable {
		if i == 0 || item.place != p.movable[i-1].place {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], i)
	}
	return groups
}

// homes returns the place in which the designer put each group.
func (p *itemPool) homes(groups []group) (places []int) {
	for _, g := range groups {
		places = append(places, p.movable[g[0]].place)
	}
	return places
}

// isUsed reports whether anything tests or spends an item of a group.
func (p *itemPool) isUsed(g group) bool {
	return slices.ContainsFunc(g, func(i int) bool { return p.used[world.Held.Of(p.movable[i].Item)] })
}

// fill is the assumed fill of randomizers. It puts each group in one of the places
// that can be reached without it by a player who holds all that are still to be
// placed, and so none behind its own lock. It returns nil if it runs out of places.
func (p *itemPool) fill(b *budget.Budget, groups []group, places []int, careful bool, d *dice.Dice) arrangement {
	var needed, junk []group
	for _, g := range groups {
		if p.isUsed(g) {
			needed = append(needed, g)
		} else {
			junk = append(junk, g)
		}
	}
	dice.Shuffle(d, needed)
	a, piles, places := make(arrangement, len(p.movable)), slices.Clone(p.fixed), slices.Clone(places)
	for n, g := range slices.Concat(needed, junk) {
		dice.Shuffle(d, places)
		chosen := 0
		if n < len(needed) {
			chosen = slices.IndexFunc(places, p.explore(piles, slices.Concat(needed[n+1:]...), careful).collected)
		}
		if chosen < 0 || b.Err() != nil {
			return nil
		}
		for _, i := range g {
			a[i] = places[chosen]
			piles[a[i]] = append(slices.Clip(piles[a[i]]), p.movable[i].Stack)
		}
		places = slices.Delete(places, chosen, chosen+1)
	}
	return a
}

// explore plays on for as long as it can, with some movable items in hand.
func (p *itemPool) explore(piles []world.Bag, inHand []int, careful bool) *explorer {
	e := newExplorer(p.World, piles, careful)
	for _, i := range inHand {
		e.held[p.movable[i].Item] += p.movable[i].Count
	}
	e.exhaust()
	return e
}

// piles returns what is in each place.
func (p *itemPool) piles(a arrangement) []world.Bag {
	piles := slices.Clone(p.fixed)
	for i, place := range a {
		piles[place] = append(slices.Clip(piles[place]), p.movable[i].Stack)
	}
	return piles
}

// fingerprint is the same for arrangements that differ only by swapping equal items.
func (p *itemPool) fingerprint(a arrangement) string {
	placed := make([][3]int, len(a))
	for i, place := range a {
		placed[i] = [3]int{place, p.movable[i].Item, p.movable[i].Count}
	}
	slices.SortFunc(placed, func(a, b [3]int) int { return slices.Compare(a[:], b[:]) })
	return fmt.Sprint(placed)
}

// level returns a copy of the level with its items arranged.
func (p *itemPool) level(a arrangement) *level.Level {
	l := *p.Level
	l.Source, l.Rooms, l.Actions = level.Source{}, slices.Clone(l.Rooms), slices.Clone(l.Actions)
	for _, item := range slices.Backward(p.movable) {
		bag := p.bagAt(&l, item.place)
		*bag = slices.Concat((*bag)[:item.entry], (*bag)[item.entry+1:])
	}
	for i, item := range p.movable {
		bag := p.bagAt(&l, a[i])
		*bag = append(slices.Clip(*bag), (*p.bagAt(p.Level, item.place))[item.entry])
	}
	return &l
}
