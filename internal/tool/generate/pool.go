package generate

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/budget"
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

func newItemPool(w *world.World) *itemPool {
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
	return p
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

// fill is the assumed fill of randomizers. It puts each item in one of the places
// that can be reached without it by a player who holds all that are still to be
// placed, and so none behind its own lock. It returns nil if it runs out of places.
func (p *itemPool) fill(b *budget.Budget, places []int, careful bool, d *dice.Dice) arrangement {
	var needed, junk []int
	for i, item := range p.movable {
		if p.used[world.Name{Kind: world.Held, Index: item.Item}] {
			needed = append(needed, i)
		} else {
			junk = append(junk, i)
		}
	}
	dice.Shuffle(d, needed)
	a, piles, places := make(arrangement, len(p.movable)), slices.Clone(p.fixed), slices.Clone(places)
	for n, i := range slices.Concat(needed, junk) {
		dice.Shuffle(d, places)
		chosen := 0
		if n < len(needed) {
			chosen = slices.IndexFunc(places, p.explore(piles, needed[n+1:], careful).collected)
		}
		if chosen < 0 || b.Err() != nil {
			return nil
		}
		a[i] = places[chosen]
		places = slices.Delete(places, chosen, chosen+1)
		piles[a[i]] = append(slices.Clip(piles[a[i]]), p.movable[i].Stack)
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
