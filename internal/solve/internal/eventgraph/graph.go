// Package eventgraph turns a task into a small graph, for a search that goes from
// event to event.
//
// An event is a step that changes the store: taking a key, pulling a lever, paying at
// a door. Between two events a player only walks, and the shortest open way is always
// best. So a [Graph] keeps just the places where something happens or ways part, and
// joins them by walks. Its size follows the number of events, not of rooms.
//
// That is sound only where steps happen one after another and waiting is never of use;
// [Supports] tests for it. [New] then takes these steps, and the file of each says why
// it keeps the least time:
//
//   - merge the states that differ only in how a thing was gained (redundant.go);
//   - contract corridors (corridors.go) and open halls (halls.go) into single walks;
//   - fold a trip down a side branch into one event (branches.go);
//   - find the landmarks, and what must come before each op (landmarks.go).
//
// A variable is called permanent if it is one bit that never goes off, such as "this
// key has been taken". A set of variables is a [bitset.Set] laid out as the store is,
// so a variable's number in it is its Offset.
package eventgraph

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/task"
)

// Anywhere is the place of an action that has no room, and of a win that needs none.
const Anywhere = -1

// A Graph is a task on a contracted map. Its nodes, numbered from 0, are called
// places.
type Graph struct {
	Task   *task.Task
	Places int
	Rooms  []int // by place, in ascending order
	Start  []int // the place of each player

	Walks  []Op // by From
	Events []Op // by From, those that can be done Anywhere first
	Ends   []Op // the game is won when every player is at one whose Needs hold

	// Landmarks holds the permanent variables that are set in every win.
	Landmarks bitset.Set

	paths []path  // the steps that the ops stand for
	parts []int32 // the pieces of those paths
}

// An Op is a walk between two places, an event, or an end: a way to win at a place.
type Op struct {
	From, To int // places; they differ for a walk, and for an event that is the crossing of a door
	Cost     int
	Needs    *task.Cond // with the price, and with no test outside the store
	Writes   []Write    // of an event, in order
	Before   bitset.Set // the permanent variables that are always set when it starts

	// Shuts says of an event that can be done Anywhere that it may shut a door, so that it
	// matters on which side of that door it is done.
	Shuts bool

	path int32 // its steps, as in an arc
}

// A Write changes one variable: it toggles it, forgets it, or adds to it within
// its range.
type Write struct {
	Var    int
	Add    int
	Toggle bool
	Forget bool // nothing will test it again, so it goes to 0
}

// PlaceOf returns the place of a room that has one.
func (g *Graph) PlaceOf(room int) int {
	place, _ := slices.BinarySearch(g.Rooms, room)
	return place
}

// Ops returns the walks, the events and the ends, in that order.
func (g *Graph) Ops() []*Op {
	ops := make([]*Op, 0, len(g.Walks)+len(g.Events)+len(g.Ends))
	for _, list := range [...][]Op{g.Walks, g.Events, g.Ends} {
		for i := range list {
			ops = append(ops, &list[i])
		}
	}
	return ops
}

// Crossings returns the walks and events that lead from one place to another.
func (g *Graph) Crossings() []*Op {
	return slices.DeleteFunc(g.Ops(), func(op *Op) bool { return op.From == op.To })
}

// Writers returns, by variable, the events that write to it in a way that counts.
func (g *Graph) Writers(counts func(Write) bool) [][]*Op {
	writers := make([][]*Op, len(g.Task.Vars))
	for i := range g.Events {
		for _, w := range g.Events[i].Writes {
			if counts(w) {
				writers[w.Var] = append(writers[w.Var], &g.Events[i])
			}
		}
	}
	return writers
}

// Index takes a list that is sorted by a number from 0 up to n, such as the place
// where an op starts. The entries with the number k lie from first[k] up to first[k+1].
func Index[T any](sorted []T, n int, number func(*T) int) (first []int32) {
	first = make([]int32, n+1)
	i := 0
	for k := range first {
		for i < len(sorted) && number(&sorted[i]) < k {
			i++
		}
		first[k] = int32(i)
	}
	return first
}

// Apply changes a store by an event that it allows.
func (g *Graph) Apply(op *Op, store []uint64) {
	for _, w := range op.Writes {
		v := &g.Task.Vars[w.Var]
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

// IsPermanent reports whether a variable is one bit that never goes off.
func IsPermanent(v *task.Var) bool { return v.Most == 1 && !v.Falls }

// Permanent returns the set of all the permanent variables.
func (g *Graph) Permanent() bitset.Set {
	all := make(bitset.Set, len(g.Task.Start))
	for i := range g.Task.Vars {
		if v := &g.Task.Vars[i]; IsPermanent(v) {
			all.Add(v.Offset())
		}
	}
	return all
}

// OnceMark returns a permanent variable that the event needs off and sets, which shows
// that it happens at most once; or -1.
func (g *Graph) OnceMark(op *Op) int {
	for _, w := range op.Writes {
		v := &g.Task.Vars[w.Var]
		needsOff := func(b task.Bits) bool { return b.Word == int(v.Word) && b.Off&v.Bits() != 0 }
		if IsPermanent(v) && op.Needs != nil && slices.ContainsFunc(op.Needs.Bits, needsOff) {
			return w.Var
		}
	}
	return -1
}

// Net returns what an event gains of a count, less what it spends. With gross it
// leaves out what it spends. A gain may come to less, as it stops at the Most.
func (op *Op) Net(variable int, gross bool) (net int) {
	for _, w := range op.Writes {
		if w.Var == variable && (w.Add > 0 || !gross) {
			net += w.Add
		}
	}
	return net
}
