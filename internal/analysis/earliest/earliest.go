// Package earliest finds how soon each thing in a level could happen if nothing
// were ever spent or undone, nobody caught anyone, and there were players to
// spare. No real play of any team is sooner, and what never happens here never
// happens at all.
//
// These are the h-max times of planning: a step can start at the latest of the
// times of all that it needs, and a fact holds from the earliest end of any step
// that gives it. Package reach asks only whether things can happen, and heeds the
// size of the team.
package earliest

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// Never is the time of what cannot happen.
const Never = search.Never

// Supported are the features that the times allow for. In a level with any other,
// every time is 0.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// Times are the earliest times of a level.
type Times struct {
	Rooms   []int // a player is in it
	Doors   []int // a crossing ends
	Actions []int // it ends

	w           *world.World
	on, off     []int    // by flag: it is so
	gains       [][]gain // by item, in order of time
	changed     bool     // the round under way has brought a time forward
	unsupported bool
}

// A gain is so many of an item, from a time on.
type gain struct{ time, count int }

// Of returns the times of a level whose players begin in w.Start. It fails only
// if the budget ends.
func Of(b *budget.Budget, w *world.World) (*Times, error) { return of(b, w, w.Features()) }

func of(b *budget.Budget, w *world.World, features world.Features) (*Times, error) {
	if !features.Within(Supported) {
		return &Times{Rooms: make([]int, len(w.Rooms)), Doors: make([]int, len(w.Doors)), Actions: make([]int, len(w.Actions)), w: w, unsupported: true}, nil
	}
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
	if !t.w.HasExit {
		return t.Holds(t.w.Goal)
	}
	return max(soonest(t.Rooms, t.w.Exits()), t.Holds(t.w.Goal))
}

// Holds returns when a condition can first hold.
func (t *Times) Holds(c *world.Cond) int {
	if c == nil || t.unsupported {
		return 0
	}
	return world.Fold(c, true, t.test, latest, first)
}

func latest(times []int) (time int) {
	for _, each := range times {
		time = max(time, each)
	}
	return time
}

func first(times []int) int {
	if len(times) == 0 {
		return Never
	}
	return slices.Min(times)
}

// test returns when a test can first have a truth value. From 1 on, a larger value
// never comes sooner, so it is enough to try 0 and the least value above 0 that gives
// that truth. Whatever the comparison, that is one of the other three.
func (t *Times) test(c *world.Cond, truth bool) int {
	time := Never
	for _, value := range [...]int{0, 1, c.Number, c.Number + 1} {
		if c.Compare.Holds(value, c.Number) == truth {
			time = min(time, t.reaches(c, value))
		}
	}
	return time
}

// reaches returns when what a test reads can first have a value. For what is not a
// known kind of test that is 0, which is always sound.
func (t *Times) reaches(c *world.Cond, value int) int {
	switch i := c.Index; c.Kind {
	case world.Held:
		if value > 0 {
			return t.gained(i, value)
		}
	case world.At:
		if value > 0 {
			return t.Rooms[i]
		}
	case world.On:
		return [...]int{t.off[i], t.on[i], Never}[min(value, 2)]
	case world.Done:
		return [...]int{0, t.Actions[i], Never}[min(value, 2)]
	case world.Time:
		return value
	case world.All, world.Any, world.Not, world.Sum:
	}
	return 0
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

// affords returns when all of a bag can first be held.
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
