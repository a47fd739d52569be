// Package earliest finds how soon each thing in a level could happen if nothing
// were ever spent or undone, nobody caught anyone, and there were players to
// spare. No real play of any team is sooner, and what never happens here never
// happens at all.
package earliest

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// Never is the time of what cannot happen.
const Never = search.Never

// Times are the earliest times of a level.
type Times struct {
	Rooms   []int // a player is in it
	Doors   []int // a crossing ends
	Actions []int // it ends

	w       *world.World
	on, off []int    // by flag
	gains   [][]gain // by item, in order of time
	changed bool
}

type gain struct{ time, count int }

// Of returns the times of a level whose players begin in w.Start. It fails only
// if the budget ends.
func Of(b *budget.Budget, w *world.World) (*Times, error) {
	never := func(n int) []int { return slices.Repeat([]int{Never}, n) }
	t := &Times{
		Rooms: never(len(w.Rooms)), Doors: never(len(w.Doors)), Actions: never(len(w.Actions)),
		w: w, on: never(len(w.Flags)), off: make([]int, len(w.Flags)), gains: make([][]gain, len(w.Items)),
	}
	for _, room := range w.Start {
		t.Rooms[room] = 0
	}
	for i, f := range w.Flags {
		if f.Initial {
			t.on[i], t.off[i] = 0, Never
		}
		if f.Initial && f.Lasts > 0 {
			t.off[i] = f.Lasts
		}
	}
	for t.changed = true; t.changed; {
		t.changed = false
		t.collect()
		t.act()
		if err := t.walk(b); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Win returns a time before which the level is not won.
func (t *Times) Win() int {
	exit := 0
	if t.w.HasExit {
		exit = Never
	}
	for i := range t.w.Rooms {
		if t.w.Rooms[i].Exit {
			exit = min(exit, t.Rooms[i])
		}
	}
	return max(exit, t.Holds(t.w.Goal))
}

// Holds returns when a condition can first hold.
func (t *Times) Holds(c *world.Cond) int { return t.is(c, true) }

func (t *Times) is(c *world.Cond, want bool) int {
	switch {
	case c == nil:
		return 0
	case c.IsTest():
		return t.test(c, want)
	case c.Kind == world.Not:
		return t.is(c.Parts[0], !want)
	}
	first, last := Never, 0
	for _, part := range c.Parts {
		time := t.is(part, want)
		first, last = min(first, time), max(last, time)
	}
	if want == (c.Kind == world.Any) {
		return first
	}
	return last
}

func (t *Times) test(c *world.Cond, want bool) int {
	soonest := Never
	for _, value := range [...]int{0, 1, c.Number, c.Number + 1} {
		if c.Compare.Holds(value, c.Number) == want {
			soonest = min(soonest, t.reaches(c, value))
		}
	}
	return soonest
}

// reaches returns when what a test reads can first have a value.
func (t *Times) reaches(c *world.Cond, value int) int {
	switch {
	case c.Kind == world.On && value == 0:
		return t.off[c.Index]
	case c.Kind == world.Time, value == 0:
		return value
	case c.Kind == world.Held:
		return t.gained(c.Index, value)
	case c.Kind == world.At:
		return t.Rooms[c.Index]
	case value > 1:
		return Never
	case c.Kind == world.On:
		return t.on[c.Index]
	}
	return t.Actions[c.Index]
}

// gained returns when so many of an item, at least one, can first be held.
func (t *Times) gained(item, count int) int {
	if count > t.w.Items[item].Max {
		return Never
	}
	for _, g := range t.gains[item] {
		if count -= g.count; count <= 0 {
			return g.time
		}
	}
	return Never
}

func (t *Times) affords(bag world.Bag) (time int) {
	for _, x := range bag {
		time = max(time, t.gained(x.Item, x.Count))
	}
	return time
}

// lower brings a time forward, and reports whether it did.
func (t *Times) lower(time *int, to int) bool {
	if to >= *time {
		return false
	}
	*time, t.changed = to, true
	return true
}
