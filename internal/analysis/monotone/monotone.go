// Package monotone finds out whether, in a level, having more and having it sooner
// is never worse; and which of its items, flags, actions and rooms matter at all.
//
// A door that requires `key` is monotone: once it is open it stays so while the team
// gains things. One that requires `not key`, a flag that can go off, a deadline or a
// guard is not. Spending does not count against a level, since a larger stock still
// pays for all that a smaller one does; [Traits.Contested] says where it matters.
package monotone

import (
	"slices"

	"example.com/wayout/internal/model/world"
)

// Supported are the features of which it is known how they bear on [Traits].
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// Traits are the properties of a level that say which shortcuts are sound for it.
type Traits struct {
	Features world.Features

	Largest  []int  // by item: the largest number that it is compared with, or [world.None]
	Spenders []int  // by item: how many steps spend it; one that can do so again counts twice
	Flags    []bool // by flag: it is tested
	Actions  []bool // by action: it is tested, or unlocks a room
	Plates   []bool // by room: at() tests it

	// Timed says that something reads the clock, or tests a flag that has a timer.
	Timed bool
	// Monotone says that having more, and sooner, is never worse: there is no guard and
	// nothing is timed, no condition turns false as a value grows, no flag that is tested
	// goes off, and no item that is spent can be lost by gaining it at its `max`.
	Monotone bool
}

// Of returns the traits of a level, or nil if it has a feature that is not supported:
// then nothing is known of it, and no shortcut is sound.
func Of(w *world.World) *Traits { return of(w, w.Features()) }

func of(w *world.World, features world.Features) *Traits {
	if !features.Within(Supported) {
		return nil
	}
	t := &Traits{
		Features: features, Largest: slices.Repeat([]int{world.None}, len(w.Items)), Spenders: make([]int, len(w.Items)),
		Flags: make([]bool, len(w.Flags)), Actions: make([]bool, len(w.Actions)), Plates: make([]bool, len(w.Rooms)),
		Timed: w.Clock.IsRead(), Monotone: !features.Has(world.Guards),
	}
	for c := range w.Conds() {
		t.addCondition(c)
	}
	for part := range w.Parts() {
		t.addTerms(w.Terms(part))
	}
	for i := range w.Actions {
		t.Actions[i] = t.Actions[i] || len(w.Actions[i].Unlocks) > 0
	}
	for i, flag := range w.Flags {
		t.Timed = t.Timed || t.Flags[i] && flag.Lasts > 0
	}
	for item, supply := range w.Supply() {
		t.Monotone = t.Monotone && (t.Spenders[item] == 0 || supply < w.Items[item].Max)
	}
	t.Monotone = t.Monotone && !t.Timed
	return t
}

func (t *Traits) addCondition(c *world.Cond) {
	t.Monotone = t.Monotone && Condition(c)
	for test := range c.Tests() {
		switch i := test.Index; test.Kind {
		case world.Held:
			t.Largest[i] = max(t.Largest[i], test.Number)
		case world.On:
			t.Flags[i] = true
		case world.Done:
			t.Actions[i] = true
		case world.At:
			t.Plates[i] = true
		case world.Time, world.All, world.Any, world.Not, world.Sum:
		}
	}
}

// addTerms adds what a part does. The conditions must have been added, since a flag
// that nothing tests may go off.
func (t *Traits) addTerms(terms world.Terms) {
	for _, s := range terms.CostOnce {
		t.Spenders[s.Item]++
	}
	for _, s := range terms.CostEach {
		if t.Spenders[s.Item]++; terms.Repeats {
			t.Spenders[s.Item]++
		}
	}
	for _, c := range terms.Changes {
		t.Monotone = t.Monotone && (c.How == world.Set || !t.Flags[c.Flag])
	}
}

// Condition reports whether a condition is monotone: once it holds, it goes on
// holding as the values that it tests grow.
func Condition(c *world.Cond) bool {
	for test, negated := range c.Tests() {
		if _, orMore := test.Least(!negated); !orMore {
			return false
		}
	}
	return true
}

// Matters reports whether anything tests or spends an item.
func (t *Traits) Matters(item int) bool { return t.Largest[item] != world.None || t.Spenders[item] > 0 }

// AnyMatters reports whether any item in a bag matters.
func (t *Traits) AnyMatters(bag world.Bag) bool {
	return slices.ContainsFunc(bag, func(s world.Stack) bool { return t.Matters(s.Item) })
}

// IsNoOp reports whether an action changes nothing that matters, so that doing it is
// the same as waiting.
func (t *Traits) IsNoOp(w *world.World, action int) bool {
	terms := w.Terms(world.Part{Kind: world.ActionPart, Index: action})
	return !t.Actions[action] && len(terms.Cost(true)) == 0 && !t.AnyMatters(terms.Gives) &&
		!slices.ContainsFunc(terms.Changes, func(c world.Change) bool { return t.Flags[c.Flag] })
}

// Contested marks the items that one step spends and that have another use as well,
// so that spending them can do harm. It returns nil if there are none.
func (t *Traits) Contested() []bool {
	var contested []bool
	for item, spenders := range t.Spenders {
		if spenders > 1 || spenders == 1 && t.Largest[item] != world.None {
			if contested == nil {
				contested = make([]bool, len(t.Spenders))
			}
			contested[item] = true
		}
	}
	return contested
}
