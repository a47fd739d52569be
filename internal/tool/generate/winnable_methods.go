package generate

import (
	"slices"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/forward"
)

// This file has the methods by which a winShuffler proposes arrangements. Each returns
// the level of one that can be won, or nil.

// put returns the arrangement that has each group in the place of the same index.
func (s *winShuffler) put(places []int) arrangement {
	a := make(arrangement, len(s.movable))
	for g, items := range s.groups {
		for _, i := range items {
			a[i] = places[g]
		}
	}
	return a
}

// forwardFills tries the fills of package forward, which is the method for a whole game.
// After the first that fails, it asks whether there is any hope.
func (s *winShuffler) forwardFills() *Result {
	homes := s.homes(s.groups)
	slots, bags := make([]forward.Slot, len(homes)), make([]world.Bag, len(homes))
	for g, place := range homes {
		slots[g] = forward.Slot{Part: world.Part{Kind: world.PilePart, Index: place}, Pinned: s.fixed[place]}
		if s.rewards {
			slots[g].Part = world.Part{Kind: world.ActionPart, Index: place - len(s.Rooms)}
		}
		for _, i := range s.groups[g] {
			bags[g] = bags[g].Plus(world.Bag{s.movable[i].Stack})
		}
	}
	filler := forward.New(s.budget, s.World, slots, bags, s.dice)
	fill := func() arrangement {
		var places []int
		for _, slot := range filler.Fill() {
			places = append(places, homes[slot])
		}
		if places == nil {
			return nil
		}
		return s.put(places)
	}
	if r := s.firstWin(1, fill); r != nil || s.err != nil {
		return r
	}
	s.err = s.hopeless()
	return s.firstWin(2*s.mostChecks, fill)
}

// otherFills is for a level that one player cannot win alone, or that package forward plays badly.
func (s *winShuffler) otherFills() *Result { return s.fillsAmong(s.homes(s.groups)) }

// fewPlaces is how many places may be too few to allow another arrangement.
const fewPlaces = 12

// emptyRooms is for a level with few places, such as one whose only key lies behind its own door.
func (s *winShuffler) emptyRooms() *Result {
	if s.rewards || len(s.groups) > fewPlaces {
		return nil
	}
	return s.fillsAmong(slices.Compact(slices.Sorted(slices.Values(s.everywhere(s.groups)))))
}

// fillsAmong tries assumed fills of some places, and then arrangements at random. In a
// small level that is all of them, also those that no fill makes.
func (s *winShuffler) fillsAmong(places []int) *Result {
	fill := func() arrangement { return s.fill(s.budget, s.groups, places, s.dice.Chance(50), s.dice) }
	if r := s.firstWin(s.mostChecks/3, fill); r != nil {
		return r
	}
	return s.firstWin(fillsPerCheck*s.mostChecks, func() arrangement {
		dice.Shuffle(s.dice, places)
		return s.put(places)
	})
}

// swaps is for a level so delicate that no fill wins, such as one with a tight time limit.
// It walks away from the designer's arrangement by swaps that leave a win.
func (s *winShuffler) swaps() (farthest *Result) {
	places := s.homes(s.groups)
	for until := s.checks + s.mostChecks; s.checks < until; {
		var next []int
		r := s.firstWin(fillsPerCheck*s.mostChecks, func() arrangement {
			i, j := s.dice.Below(len(places)), s.dice.Below(len(places))
			next = slices.Clone(places)
			next[i], next[j] = next[j], next[i]
			return s.put(next)
		})
		if r == nil {
			break
		}
		places, farthest = next, r
	}
	return farthest
}
