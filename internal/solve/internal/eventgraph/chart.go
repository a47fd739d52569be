// Package eventgraph redraws a task for a search that goes from event to event.
//
// An event is a step that changes the store. Between two events a player only
// walks, and the shortest open way is always best, so a Chart keeps just the
// places where something happens or ways part. Its size follows the number of
// events, not of rooms.
//
// That is sound only where steps happen one after another and waiting is never
// of use; [Suits] tests for it.
package eventgraph

import (
	"math/bits"

	"example.com/wayout/internal/solve/internal/task"
)

// Anywhere is the place of an action that has no room, and of a win that needs none.
const Anywhere = -1

// A Chart is a task on a contracted map.
type Chart struct {
	Task   *task.Task
	Places int
	Start  []int // the place of each player

	Walks  []Op  // by From
	Events []Op  // by From, those that can be done Anywhere first
	Ends   []End // the ways to win; every player must be at one

	// Needed is the lasting variables that are set at every win. A variable is
	// lasting if it is one bit that never goes off.
	Needed Set

	trails []trail // what the ops were made of
	parts  []int32
}

// An Op is a walk between two places, or an event.
type Op struct {
	From, To int // places; they differ for an event that is the crossing of a door
	Cost     int
	Needs    *task.Cond // with the price, and with no test outside the store
	Writes   []Write    // in order; none for a walk
	Before   Set        // the lasting variables that are always set when it starts

	// Shuts says of an event that can be done Anywhere that it may shut a way,
	// so that it matters where it is done.
	Shuts bool

	trail int32 // its steps, as in a way
}

// A Write changes one variable: it toggles it, forgets it, or adds to it within
// its range.
type Write struct {
	Var    int
	Add    int
	Toggle bool
	Forget bool // nothing will test it again, so it goes to 0
}

// An End is a place where the game is won if Needs holds.
type End struct {
	Place  int
	Needs  *task.Cond
	Before Set // as in Op
}

// Apply changes a store by an event that it allows.
func (c *Chart) Apply(op *Op, store []uint64) {
	for _, w := range op.Writes {
		v := &c.Task.Vars[w.Var]
		switch {
		case w.Toggle:
			store[v.Word] ^= v.Bits()
		case w.Forget:
			v.Set(store, 0)
		default:
			v.Set(store, max(0, min(v.Get(store)+w.Add, v.Most)))
		}
	}
}

// IsLasting reports whether a variable is one bit that never goes off.
func IsLasting(v *task.Var) bool { return v.Most == 1 && !v.Falls }

// A Set is a set of one-bit variables, laid out as in the store.
type Set []uint64

// Has reports whether the set holds a variable.
func (s Set) Has(v *task.Var) bool { return s[v.Word]&v.Bits() != 0 }

// Add puts a variable in the set.
func (s Set) Add(v *task.Var) { s[v.Word] |= v.Bits() }

// Size returns how many variables the set holds.
func (s Set) Size() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// Union adds to s what t holds.
func (s Set) Union(t Set) {
	for i, word := range t {
		s[i] |= word
	}
}

// Intersect removes from s what t does not hold, and reports whether s changed.
func (s Set) Intersect(t Set) (changed bool) {
	for i, word := range t {
		changed = changed || s[i]&^word != 0
		s[i] &= word
	}
	return changed
}
