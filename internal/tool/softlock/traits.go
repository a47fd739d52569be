package softlock

import (
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// traits are the properties of a level that say which shortcuts are sound.
type traits struct {
	largest  []int // by item: the largest number that it is compared with, or None
	spenders []int // by item: the steps that spend it; one that can do so again counts twice
	flags    []bool
	actions  []bool // it is tested, or unlocks a room
	plates   []bool // by room: at() tests it

	hasPlates bool
	timed     bool // something reads the clock, or a flag that lasts
	guarded   bool
	// rising says that having more, and sooner, is never worse: there is no guard
	// and no time, no condition turns false as a value grows, no flag that is
	// tested goes off, and no item that is spent can be lost to its `max`.
	rising bool
}

func traitsOf(w *world.World) *traits {
	t := &traits{
		largest: make([]int, len(w.Items)), spenders: make([]int, len(w.Items)),
		flags: make([]bool, len(w.Flags)), actions: make([]bool, len(w.Actions)), plates: make([]bool, len(w.Rooms)),
		timed: w.Clock.IsRead(), rising: true,
	}
	for i := range t.largest {
		t.largest[i] = world.None
	}
	for c := range w.Conds() {
		t.read(c)
	}
	for i := range w.Doors {
		door := &w.Doors[i]
		t.spend(door.Consumes, false)
		t.spend(door.Toll, true)
		t.change(door.Changes)
	}
	for i := range w.Actions {
		action := &w.Actions[i]
		t.spend(action.Consumes, action.Repeat)
		t.change(action.Changes)
		t.actions[i] = t.actions[i] || len(action.Unlocks) > 0
	}
	for i, flag := range w.Flags {
		t.timed = t.timed || t.flags[i] && flag.Lasts > 0
	}
	for _, npc := range w.NPCs {
		t.guarded = t.guarded || npc.Guard
	}
	for item, supply := range w.Supply() {
		t.rising = t.rising && (t.spenders[item] == 0 || supply < w.Items[item].Max)
	}
	t.rising = t.rising && !t.timed && !t.guarded
	return t
}

func (t *traits) read(c *world.Cond) {
	t.rising = t.rising && rises(c)
	for test := range c.Tests() {
		switch i := test.Index; test.Kind {
		case world.Held:
			t.largest[i] = max(t.largest[i], test.Number)
		case world.On:
			t.flags[i] = true
		case world.Done:
			t.actions[i] = true
		case world.At:
			t.plates[i], t.hasPlates = true, true
		}
	}
}

func (t *traits) spend(bag world.Bag, again bool) {
	for _, s := range bag {
		if t.spenders[s.Item]++; again {
			t.spenders[s.Item]++
		}
	}
}

func (t *traits) change(changes []world.Change) {
	for _, c := range changes {
		t.rising = t.rising && (c.How == world.Set || !t.flags[c.Flag])
	}
}

// matters reports whether anything tests or spends an item.
func (t *traits) matters(item int) bool { return t.largest[item] != world.None || t.spenders[item] > 0 }

// rises reports whether a condition that holds goes on holding as values grow.
func rises(c *world.Cond) bool {
	for test, negated := range c.Tests() {
		compare := test.Compare
		if negated {
			compare = compare.Negated()
		}
		if compare != cond.AtLeast && compare != cond.More && (compare != cond.Unequal || test.Number != 0) {
			return false
		}
	}
	return true
}

// wants reports whether any item in a bag matters.
func (t *traits) wants(bag world.Bag) bool {
	return slices.ContainsFunc(bag, func(s world.Stack) bool { return t.matters(s.Item) })
}
