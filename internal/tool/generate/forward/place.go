package forward

import (
	"slices"
	"sort"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
)

// This file chooses the bags to place, and their slots.

// mostTries is how many sets of bags are tried for one choice, and how many slots for one bag.
const mostTries = 8

// unlock places some bags that together open the way to something new, and reports
// whether it could.
func (f *Filler) unlock() bool {
	unplaced, before := f.unplaced(), f.play
	if len(f.free) == 0 || !f.opens(f.suppose(unplaced)) {
		return false
	}
	for range mostTries {
		dice.Shuffle(f.dice, unplaced)
		f.play = before.clone()
		if bags := f.fewest(unplaced); len(bags) > 0 && !slices.ContainsFunc(bags, func(bag int) bool { return !f.place(bag) }) {
			f.state.Judge()
			return true
		}
	}
	f.play = before
	return false
}

// fewest returns some of the bags, which together open the way to something new and of
// which none can be spared; or nil if those are more than the free slots. It prefers
// the bags that come first: the last of the shortest run that is enough is needed, and
// the others are sought before it.
func (f *Filler) fewest(bags []int) (needed []int) {
	for {
		n := sort.Search(len(bags), func(n int) bool { return f.opens(f.suppose(slices.Concat(needed, bags[:n]))) })
		if n == 0 {
			return needed
		}
		if needed, bags = append(needed, bags[n-1]), bags[:n-1]; len(needed) > len(f.free) {
			return nil
		}
	}
}

// place puts a bag in a free slot, and reports whether the play so far allows that.
// Recent slots are likelier, since the old ones have had more chances.
func (f *Filler) place(bag int) bool {
	for range mostTries {
		i := max(f.dice.Below(len(f.free)), f.dice.Below(len(f.free)))
		f.slotOf[bag] = f.free[i]
		if !f.canHarm(f.bags[bag]) {
			give(f.state, f.bags[bag])
		} else if end := f.replay(); end != nil {
			end.World, f.state = f.World, end
		} else {
			continue
		}
		f.free = slices.Delete(f.free, i, i+1)
		return true
	}
	f.slotOf[bag] = world.None
	return false
}

// replay plays the steps again with the bags in their slots. It returns the last state,
// or nil if a step cannot be taken.
func (f *Filler) replay() *rules.State {
	s := rules.Begin(f.filled(f.World, f.slotOf))
	for _, step := range f.steps {
		if s.Outcome == rules.Playing && !take(s, step) {
			return nil
		}
	}
	return s
}

// dealRest gives the bags that the win did not need to the remaining slots, and returns
// the slot of each bag; or nil if some bag spoils the win wherever it lies.
func (f *Filler) dealRest() []int {
	wins := func() bool { end := f.replay(); return end != nil && end.Outcome == rules.Won }
	var slots, harmless []int
	for slot := range f.slots {
		if !slices.Contains(f.slotOf, slot) {
			slots = append(slots, slot)
		}
	}
	for _, bag := range f.unplaced() {
		if !f.canHarm(f.bags[bag]) {
			harmless = append(harmless, bag)
			continue
		}
		dice.Shuffle(f.dice, slots)
		i := slices.IndexFunc(slots, func(slot int) bool { f.slotOf[bag] = slot; return wins() })
		if i < 0 {
			return nil
		}
		slots = slices.Delete(slots, i, i+1)
	}
	dice.Shuffle(f.dice, slots)
	for i, bag := range harmless {
		f.slotOf[bag] = slots[i]
	}
	if !wins() {
		return nil
	}
	return f.slotOf
}
