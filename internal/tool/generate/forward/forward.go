// Package forward is the forward fill of randomizers: it decides where items lie
// while it plays the level.
//
// The play starts with every slot (a place for items) undecided, and collects all that
// it can. When it is shut in, it picks a few bags that open a way on, and decides that
// they lay in slots that it has already been to. Say that the player has crossed an
// empty hall and dropped into a pit whose way out needs a ladder: the ladder then lay
// in the hall. The bags that are left at the win go to the remaining slots at random.
//
// The play follows package rules, so one-way doors, keys that are spent and events
// that shut doors cannot fool it as they do a flood. Where it gets stuck it takes back
// some of its choices. That it finds no fill proves nothing.
//
// The first player plays alone, with no guards and no timers. So a fill is sure to be
// winnable only in a level that has no [world.Features]. In any other it is a good guess.
//
// The shuffle of a seed depends on every choice made here, so this package shares no
// code with the solvers, which are free to change.
package forward

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
)

// A Slot is a room's pile, or what an action gives. It takes one bag.
type Slot struct {
	Part   world.Part
	Pinned world.Bag // lies there in any case
}

// A Filler makes any number of fills of one level.
type Filler struct {
	*roomMap
	budget *budget.Budget
	slots  []Slot
	bags   []world.Bag // as many as slots
	dice   *dice.Dice

	play
}

// A play is the part of a fill that is taken back when it gets stuck.
type play struct {
	state  *rules.State
	steps  []rules.Step
	slotOf []int // by bag, or None
	free   []int // the slots that have been collected and have no bag, the oldest first
}

// clone shares the steps, which is safe because a play is resumed only once all that
// followed it has been given up.
func (p play) clone() play {
	return play{p.state.Clone(), p.steps, slices.Clone(p.slotOf), slices.Clone(p.free)}
}

// New returns a filler that deals bags to slots. What w has in those slots is ignored.
func New(b *budget.Budget, w *world.World, slots []Slot, bags []world.Bag, d *dice.Dice) *Filler {
	f := &Filler{budget: b, slots: slots, bags: bags, dice: d}
	alone := f.filled(w, nil)
	alone.Start, alone.NPCs, alone.Flags = w.Start[:1], slices.Clone(w.NPCs), slices.Clone(w.Flags)
	for i := range alone.NPCs {
		alone.NPCs[i].Guard = false
	}
	for i := range alone.Flags {
		alone.Flags[i].Lasts = 0
	}
	f.roomMap = newRoomMap(alone, slots)
	return f
}

// filled returns a copy of a world with each bag in its slot, if it has one.
func (f *Filler) filled(w *world.World, slotOf []int) *world.World {
	c := *w
	c.Rooms, c.Actions = slices.Clone(w.Rooms), slices.Clone(w.Actions)
	put := func(slot Slot, bag world.Bag) {
		if slot.Part.Kind == world.PilePart {
			c.Rooms[slot.Part.Index].Items = slot.Pinned.Plus(bag)
		} else {
			c.Actions[slot.Part.Index].Gives = slot.Pinned.Plus(bag)
		}
	}
	for _, slot := range f.slots {
		put(slot, nil)
	}
	for bag, slot := range slotOf {
		if slot != world.None {
			put(f.slots[slot], f.bags[bag])
		}
	}
	return &c
}

// A fill is given up when it has got stuck mostSetbacks times, or has made
// choicesPerGain choices for each thing that there is to take or do.
const (
	mostSetbacks   = 30
	choicesPerGain = 4
)

// Fill returns the slot of each bag in an arrangement that can be won, or nil if this
// attempt found none or the budget has ended.
func (f *Filler) Fill() []int {
	f.play = play{state: rules.Begin(f.World), slotOf: slices.Repeat([]int{world.None}, len(f.bags))}
	start := world.Part{Kind: world.PilePart, Index: f.Start[0]}
	if slot := slices.IndexFunc(f.slots, func(s Slot) bool { return s.Part == start }); slot >= 0 && f.AutoPickup {
		f.free = []int{slot}
	}
	var choices []play // the play before each choice that still stands
	setbacks := 0
	for range choicesPerGain * (f.Piles + len(f.Actions) + f.Locks + len(f.Flags)) {
		if f.gather(); f.state.Outcome == rules.Won {
			return f.dealRest()
		} else if f.budget.Err() != nil {
			break
		}
		if before := f.clone(); f.choose() {
			choices = append(choices, before)
			continue
		}
		if setbacks++; setbacks > mostSetbacks || len(choices) == 0 {
			break
		}
		// The fatal choice is most often a recent one, so go back farther only after several setbacks.
		kept := max(0, len(choices)-1-f.dice.Below(1+setbacks*setbacks/4))
		f.play, choices = choices[kept], choices[:kept]
	}
	return nil
}

// gather takes every harmless step that gains something, as long as the player can walk
// to it and back. It leaves the survey up to date.
func (f *Filler) gather() {
	for gained := true; gained && f.state.Outcome == rules.Playing && f.budget.Err() == nil; {
		gained = false
		f.survey(f.state)
		for _, w := range f.gains {
			if f.isRoundTrip(w) && !f.harms(f.state, w) && f.isNew(f.state, w) && f.budget.Err() == nil {
				gained = f.goTo(w) || gained
			}
		}
	}
}

// goTo walks to a way and takes it, and reports whether it could.
func (f *Filler) goTo(target *way) bool {
	path, found := f.path(f.state, target.from)
	if !found {
		return false
	}
	for _, w := range append(path, target) {
		collects := w.slot != world.None && !w.isCollected(f.state)
		if !take(f.state, w.step) {
			return false
		}
		if f.steps = append(f.steps, w.step); collects {
			f.free = append(f.free, w.slot)
		}
	}
	return true
}

// take plays a step to its end, if the rules allow it.
func take(s *rules.State, step rules.Step) bool {
	if s.Obstacle(step) != rules.Allowed {
		return false
	}
	s.Start(step)
	s.WaitUntil(s.Time + step.Duration(s.World))
	return true
}

// harmFirstPercent is how often a step that spends or shuts something is preferred to
// placing bags. If it never were, the bags would crowd in before the first such step.
const harmFirstPercent = 25

// choose makes one choice that may prove wrong, and reports whether there was any. It
// prefers a harmless way through a one-way door, since that finds slots and uses none.
func (f *Filler) choose() bool {
	var harmless, harmful []*way
	for _, w := range f.gains {
		if f.harms(f.state, w) {
			harmful = append(harmful, w)
		} else {
			harmless = append(harmless, w)
		}
	}
	if f.dice.Chance(harmFirstPercent) {
		return f.venture(harmless) || f.venture(harmful) || f.unlock()
	}
	return f.venture(harmless) || f.unlock() || f.venture(harmful)
}

// venture takes one of some ways, after which a flood with all the unplaced bags still wins.
func (f *Filler) venture(ways []*way) bool {
	dice.Shuffle(f.dice, ways)
	before, unplaced := f.play, f.unplaced()
	for _, w := range ways {
		f.play = before.clone()
		back := world.None // a room that it is enough to get back to
		if !f.harms(f.state, w) {
			back = f.state.Players[0].Room
		}
		if f.goTo(w) && (f.state.Outcome == rules.Won || f.mightWin(f.suppose(unplaced), back)) {
			return true
		} else if f.budget.Err() != nil {
			break
		}
	}
	f.play = before
	return false
}

// unplaced returns the bags that have no slot.
func (f *Filler) unplaced() (bags []int) {
	for bag, slot := range f.slotOf {
		if slot == world.None {
			bags = append(bags, bag)
		}
	}
	return bags
}

// suppose returns the present state with some bags perhaps in hand.
func (f *Filler) suppose(bags []int) outlook {
	o := outlook{f.state, f.state.Clone()}
	for _, bag := range bags {
		give(o.best, f.bags[bag])
	}
	return o
}

func give(s *rules.State, bag world.Bag) {
	for _, x := range bag {
		s.Held[x.Item] = min(s.Held[x.Item]+x.Count, s.World.Items[x.Item].Max)
	}
}
