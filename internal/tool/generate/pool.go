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

// A stock is the items of a level that a shuffle may move, and those that it may not.
type stock struct {
	*world.World
	loose   []looseItem
	fixed   []world.Bag // by place
	useful  []bool      // by item
	rewards bool        // what moves is what actions give, since no room has items
}

// A looseItem is an entry of a bag that may move.
type looseItem struct {
	world.Stack
	place, entry int // where the designer put it
}

// An arrangement is the place of each loose item.
type arrangement []int

// bagAt returns the items of a place in a level.
func (s *stock) bagAt(l *level.Level, place int) *level.Bag {
	if place < len(s.Rooms) {
		return &l.Rooms[place].Items
	}
	return &l.Actions[place-len(s.Rooms)].Gives
}

func newStock(w *world.World) *stock {
	s := &stock{World: w, fixed: make([]world.Bag, len(w.Rooms)+len(w.Actions)), useful: usefulItems(w), rewards: w.Piles == 0}
	for place := range s.fixed {
		if place < len(w.Rooms) && s.rewards {
			continue
		}
		for entry, written := range *s.bagAt(w.Level, place) {
			name, _ := w.FindName(written.Item)
			if item := (world.Stack{Item: name.Index, Count: written.Count}); s.mayMove(item.Item, place) {
				s.loose = append(s.loose, looseItem{item, place, entry})
			} else {
				s.fixed[place] = append(s.fixed[place], item)
			}
		}
	}
	return s
}

func (s *stock) mayMove(item, place int) bool {
	if item < len(s.Level.Items) && s.Level.Items[item].Pinned {
		return false
	}
	if place < len(s.Rooms) {
		return true
	}
	action := &s.Actions[place-len(s.Rooms)]
	return s.rewards && !action.Repeat && ident.Key(action.ID) != ident.Key(s.Items[item].ID)
}

// home returns the designer's arrangement.
func (s *stock) home() (a arrangement) {
	for _, item := range s.loose {
		a = append(a, item.place)
	}
	return a
}

// fill is assumed fill. It puts each item in one of the places that can be
// reached without it by a player who holds all that are still to be placed, and
// so none behind its own lock. It returns nil if it runs out of places.
func (s *stock) fill(b *budget.Budget, places []int, careful bool, d *dice.Dice) arrangement {
	var needed, junk []int
	for i, item := range s.loose {
		if s.useful[item.Item] {
			needed = append(needed, i)
		} else {
			junk = append(junk, i)
		}
	}
	dice.Shuffle(d, needed)
	a, piles, places := make(arrangement, len(s.loose)), slices.Clone(s.fixed), slices.Clone(places)
	for n, i := range slices.Concat(needed, junk) {
		dice.Shuffle(d, places)
		chosen := 0
		if n < len(needed) {
			chosen = slices.IndexFunc(places, s.explore(piles, needed[n+1:], careful).collected)
		}
		if chosen < 0 || b.Err() != nil {
			return nil
		}
		a[i] = places[chosen]
		places = slices.Delete(places, chosen, chosen+1)
		piles[a[i]] = append(slices.Clip(piles[a[i]]), s.loose[i].Stack)
	}
	return a
}

// explore plays on for as long as it can, with some loose items in hand.
func (s *stock) explore(piles []world.Bag, inHand []int, careful bool) *explorer {
	e := newExplorer(s.World, piles, careful)
	for _, i := range inHand {
		e.held[s.loose[i].Item] += s.loose[i].Count
	}
	e.exhaust()
	return e
}

// piles returns what is in each place.
func (s *stock) piles(a arrangement) []world.Bag {
	piles := slices.Clone(s.fixed)
	for i, place := range a {
		piles[place] = append(slices.Clip(piles[place]), s.loose[i].Stack)
	}
	return piles
}

// fingerprint is the same for arrangements that differ only by swapping equal items.
func (s *stock) fingerprint(a arrangement) string {
	placed := make([][3]int, len(a))
	for i, place := range a {
		placed[i] = [3]int{place, s.loose[i].Item, s.loose[i].Count}
	}
	slices.SortFunc(placed, func(a, b [3]int) int { return slices.Compare(a[:], b[:]) })
	return fmt.Sprint(placed)
}

// level returns a copy of the level with its items arranged.
func (s *stock) level(a arrangement) *level.Level {
	l := *s.Level
	l.Source, l.Rooms, l.Actions = level.Source{}, slices.Clone(l.Rooms), slices.Clone(l.Actions)
	for _, item := range slices.Backward(s.loose) {
		bag := s.bagAt(&l, item.place)
		*bag = slices.Concat((*bag)[:item.entry], (*bag)[item.entry+1:])
	}
	for i, item := range s.loose {
		bag := s.bagAt(&l, a[i])
		*bag = append(slices.Clip(*bag), (*s.bagAt(s.Level, item.place))[item.entry])
	}
	return &l
}
