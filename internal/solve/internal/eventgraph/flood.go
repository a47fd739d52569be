package eventgraph

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
)

// A Flood plays the graph as if nothing more were lost (the delete relaxation): the players
// are in all the places that they have reached at once, and each variable keeps every value
// that it has had. What a flood does not reach, no play does.
type Flood struct {
	// Banned holds permanent variables. The flood does no event that sets one, and so
	// shows what a play can reach without them. To lift a ban, remove it and spread again.
	Banned bitset.Set
	Most   bitset.Set // a store with the highest value of each variable
	Work   int        // walks and events tried so far

	adjacency *Adjacency
	least     []uint64
	reached   bitset.Set
	waiting   []*Op // the walks and events at reached places that are not yet done
}

// NewFlood returns a flood from the start, with no bans, that has not yet spread. It lets
// every test for a low value pass.
func (a *Adjacency) NewFlood() *Flood {
	g := a.graph
	f := &Flood{adjacency: a, Banned: make(bitset.Set, len(g.Task.Start)), reached: bitset.New(g.Places)}
	f.Restart(make([]uint64, len(g.Task.Start)), g.Task.Start, g.Start)
	return f
}

// Restart begins again from some places, with each variable between its values in two stores.
func (f *Flood) Restart(least, most []uint64, places []int) {
	f.least, f.Most, f.waiting = append(f.least[:0], least...), append(f.Most[:0], most...), f.waiting[:0]
	clear(f.reached)
	f.enter(Anywhere)
	for _, place := range places {
		f.enter(place)
	}
}

// Clone returns a copy that goes on by itself.
func (f *Flood) Clone() *Flood { return f.CopyTo(new(Flood)) }

// CopyTo is Clone into the memory of another flood, which keeps its count of Work.
func (f *Flood) CopyTo(to *Flood) *Flood {
	to.Banned, to.Most, to.least = append(to.Banned[:0], f.Banned...), append(to.Most[:0], f.Most...), append(to.least[:0], f.least...)
	to.adjacency, to.reached, to.waiting = f.adjacency, append(to.reached[:0], f.reached...), append(to.waiting[:0], f.waiting...)
	return to
}

// Spread floods until nothing is left to do.
func (f *Flood) Spread() {
	for f.Round() {
	}
}

// Round tries every walk and event that waits, and those that they lead to. It reports
// whether it has done an event, which may let others be done.
func (f *Flood) Round() (changed bool) {
	kept := 0
	for i := 0; i < len(f.waiting); i++ {
		switch op := f.waiting[i]; {
		case op.Writes == nil && f.Reaches(op.To):
		case !f.Bans(op) && op.Needs.MayHold(f.least, f.Most):
			f.apply(op)
			changed = changed || op.Writes != nil
		default:
			f.waiting[kept], kept = op, kept+1
		}
	}
	f.Work += len(f.waiting)
	f.waiting = f.waiting[:kept]
	return changed
}

// Reaches reports whether the flood has come to a place, which may be Anywhere.
func (f *Flood) Reaches(place int) bool { return place == Anywhere || f.reached.Has(place) }

// Allows reports whether an op might start, were it not banned.
func (f *Flood) Allows(op *Op) bool {
	return f.Reaches(op.From) && op.Needs.MayHold(f.least, f.Most)
}

// MightWin reports whether the flood allows an end.
func (f *Flood) MightWin() bool {
	return slices.ContainsFunc(f.adjacency.graph.Ends, func(end Op) bool { return f.Allows(&end) })
}

// Lift lifts the bans that keep the flood from some of the events that it allows, and reports
// whether there were any.
func (f *Flood) Lift(from func(*Op) bool) (lifted bool) {
	for _, op := range f.waiting {
		if f.Bans(op) && from(op) && f.Allows(op) {
			for _, w := range op.Writes {
				f.Banned.Remove(f.adjacency.graph.Task.Vars[w.Var].Offset())
			}
			lifted = true
		}
	}
	return lifted
}

// Bans reports whether an op sets a banned variable.
func (f *Flood) Bans(op *Op) bool {
	for _, w := range op.Writes {
		if v := &f.adjacency.graph.Task.Vars[w.Var]; f.Banned[v.Word]&v.Bits() != 0 {
			return true
		}
	}
	return false
}

func (f *Flood) enter(place int) {
	if place != Anywhere {
		if f.reached.Has(place) {
			return
		}
		f.reached.Add(place)
		f.waiting = AppendEach(f.waiting, f.adjacency.WalksFrom(place))
	}
	f.waiting = AppendEach(f.waiting, f.adjacency.EventsAt(place))
}

// apply widens the ranges by an op, as if it were done as often as it can be.
func (f *Flood) apply(op *Op) {
	g := f.adjacency.graph
	for _, w := range op.Writes {
		v := &g.Task.Vars[w.Var]
		if w.Toggle || w.Add < 0 {
			v.Set(f.least, 0)
		}
		if w.Toggle || w.Add > 0 && (v.Most == 1 || g.OnceMark(op) < 0) {
			v.Set(f.Most, v.Most)
		} else if w.Add > 0 {
			v.Set(f.Most, min(v.Get(f.Most)+w.Add, v.Most))
		}
	}
	if op.To != Anywhere {
		f.enter(op.To)
	}
}

// AppendEach appends a pointer to each of some ops.
func AppendEach(list []*Op, ops []Op) []*Op {
	for i := range ops {
		list = append(list, &ops[i])
	}
	return list
}
