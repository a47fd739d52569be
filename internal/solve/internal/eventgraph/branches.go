package eventgraph

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A branch is what meets at a node that has one neighbour.
type branch struct {
	node, stem int32
	in, out    []way
	openers    []int // the events that cross into it
	events     []int // those done in it
	closers    []int // those that cross out of it
}

// foldBranches makes one event, at the junction, of going down a side branch
// that holds one event, doing it and coming back. It reports whether it folded any.
//
// Sound if the player must come back, because no win ends in the branch, and can:
// the way out is open whenever the way in is, and both the lock and the event leave
// it so. There must be no reason to do the event twice in one visit: it cannot be
// repeated, or twice is the same as once or never and nothing else can happen meanwhile.
func (c *builder) foldBranches(g *graph) bool {
	if slices.ContainsFunc(c.Ends, func(e End) bool { return e.Place == Anywhere }) {
		return false
	}
	meanwhile := len(c.Start) > 1 || slices.ContainsFunc(c.Events, func(op Op) bool { return op.From == Anywhere })
	folded, dropped := make([]bool, len(g.rooms)), make([]bool, len(c.Events))
	for _, b := range c.findBranches(g) {
		if len(b.events) != 1 || len(b.in) != 1 || len(b.out) != 1 {
			continue
		}
		if trip, ok := c.roundTrip(b, g.rooms[b.stem], meanwhile); ok {
			for _, i := range slices.Concat(b.openers, b.closers) {
				dropped[i] = true
			}
			folded[b.node], c.Events[b.events[0]], dropped[b.events[0]] = true, trip, trip.Needs.IsFalse() || c.isPointless(&trip)
		}
	}
	if !slices.Contains(folded, true) {
		return false
	}
	kept := c.Events[:0]
	for i, op := range c.Events {
		if !dropped[i] {
			kept = append(kept, op)
		}
	}
	c.Events = kept
	clear(g.anchored)
	c.eachRoom(func(room *int) { g.anchored[g.node(*room)] = true })
	g.replaceWays(slices.DeleteFunc(append(g.spare, g.ways...), func(w way) bool { return folded[w.from] || folded[w.to] }))
	return true
}

// findBranches returns the branches in which play neither starts nor ends.
func (c *builder) findBranches(g *graph) (branches []*branch) {
	const none, several = -1, -2
	stems := slices.Repeat([]int32{none}, len(g.rooms))
	meet := func(node, other int32) {
		if stems[node] == none {
			stems[node] = other
		} else if stems[node] != other {
			stems[node] = several
		}
	}
	for _, w := range g.ways {
		meet(w.from, w.to)
		meet(w.to, w.from)
	}
	for _, op := range c.Events {
		if op.From != op.To {
			meet(g.node(op.From), g.node(op.To))
			meet(g.node(op.To), g.node(op.From))
		}
	}
	for _, room := range c.Start {
		stems[g.node(room)] = several
	}
	for _, end := range c.Ends {
		stems[g.node(end.Place)] = several
	}
	at := slices.Repeat([]*branch{new(branch)}, len(g.rooms)) // the other nodes share one that nobody reads
	for node, stem := range stems {
		if stem >= 0 && stems[stem] == several {
			at[node] = &branch{node: int32(node), stem: stem, out: g.out(int32(node))}
			branches = append(branches, at[node])
		}
	}
	for _, w := range g.ways {
		if stems[w.to] >= 0 {
			at[w.to].in = append(at[w.to].in, w)
		}
	}
	for i, op := range c.Events {
		if op.From == Anywhere {
			continue
		}
		if from, to := at[g.node(op.From)], at[g.node(op.To)]; op.From == op.To {
			from.events = append(from.events, i)
		} else {
			from.closers, to.openers = append(from.closers, i), append(to.openers, i)
		}
	}
	return branches
}

// roundTrip returns the event that a branch folds into. meanwhile says that other
// events can happen while a player is in it.
func (c *builder) roundTrip(b *branch, stem int, meanwhile bool) (Op, bool) {
	event, in, out := c.Events[b.events[0]], b.in[0], b.out[0]
	entry := Op{Cost: in.cost, Needs: in.needs, trail: in.trail}
	switch {
	case !Implies(in.needs, out.needs) || c.writesTo(&event, out.needs):
		return Op{}, false
	case c.Once(&event) < 0 && (meanwhile || len(b.openers) > 0 || c.gainsByRepeating(&event)):
		return Op{}, false
	case len(b.openers)+len(b.closers) > 0:
		if !c.isLoneLock(b, &event) {
			return Op{}, false
		}
		entry = c.Events[b.openers[0]]
	}
	parts := len(c.parts)
	c.parts = append(c.parts, entry.trail, event.trail, out.trail)
	return Op{
		From: stem, To: stem, Cost: entry.Cost + event.Cost + out.cost, trail: c.join(parts),
		Needs: task.And(entry.Needs, event.Needs), Writes: slices.Concat(entry.Writes, event.Writes),
	}, true
}

// gainsByRepeating reports whether doing an event twice in a row may differ both
// from doing it once and from not doing it.
func (c *builder) gainsByRepeating(op *Op) bool {
	toggles := 0
	for _, w := range op.Writes {
		if c.Task.Vars[w.Var].Kind == task.Held {
			return true
		} else if w.Toggle {
			toggles++
		}
	}
	return 0 < toggles && toggles < len(op.Writes)
}

// isLoneLock reports whether the door of a branch has a lock and no other
// effect, so that it may as well stay shut until the event is done.
func (c *builder) isLoneLock(b *branch, event *Op) bool {
	if len(b.openers) != 1 || len(b.closers) != 1 {
		return false
	}
	opener, closer := &c.Events[b.openers[0]], &c.Events[b.closers[0]]
	lock := c.Once(opener)
	if lock < 0 || c.Task.Vars[lock].Kind != task.Opened || lock != c.Once(closer) || c.writesTo(opener, event.Needs) {
		return false
	}
	price := Op{Writes: slices.DeleteFunc(slices.Clone(opener.Writes), func(w Write) bool { return w.Var == lock })}
	if c.writesTo(&price, b.out[0].needs) {
		return false
	}
	shut := task.And(b.in[0].needs, c.Task.Between(lock, 0, 0))
	return shut.IsFalse() && !slices.ContainsFunc(opener.Writes, func(w Write) bool {
		v := &c.Task.Vars[w.Var]
		return w.Var != lock && (v.Kind != task.Held || w.Add >= 0 || v.Hurts || v.Overflows)
	})
}

// writesTo reports whether an event changes something that a condition tests.
func (c *builder) writesTo(op *Op, needs *task.Cond) bool {
	return anyTest(c.Task, needs, func(r task.Range) bool {
		return slices.ContainsFunc(op.Writes, func(w Write) bool { return w.Var == r.Index })
	})
}

// isPointless reports whether a round trip gains no more than it spends, like
// opening a cupboard with a small key to find a small key.
func (c *builder) isPointless(trip *Op) bool {
	return !slices.ContainsFunc(trip.Writes, func(w Write) bool {
		switch v := &c.Task.Vars[w.Var]; v.Kind {
		case task.Emptied, task.Opened:
			return false
		case task.Held:
			return v.Hurts || trip.Net(w.Var, false) > 0
		}
		return true
	})
}
