package eventgraph

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A branch is a node with only one neighbour, its junction, and the arcs and events
// that touch it.
type branch struct {
	node, junction int32
	in, out        []arc
	openers        []int // the events that cross into it
	events         []int // those done in it
	closers        []int // those that cross out of it
}

// foldBranches makes one event, at the junction, of going down a side branch that
// holds one event, doing it and coming back. It reports whether it folded any.
//
// That is sound if three things hold:
//
//   - The player must come back, because no win ends in the branch.
//   - The player can come back: the arc out is open whenever the arc in is, and
//     neither paying the lock nor the event shuts it.
//   - There is no reason to do the event twice in one visit. Either it cannot be
//     repeated; or twice is the same as once or never, and nothing else can happen in
//     between.
func (c *compiler) foldBranches(m *roomMap) bool {
	if slices.ContainsFunc(c.Ends, func(end Op) bool { return end.From == Anywhere }) {
		return false
	}
	meanwhile := len(c.Start) > 1 || slices.ContainsFunc(c.Events, func(op Op) bool { return op.From == Anywhere })
	folded := make([]bool, len(m.rooms))
	for _, b := range c.findBranches(m) {
		if len(b.events) != 1 || len(b.in) != 1 || len(b.out) != 1 {
			continue
		}
		if trip, ok := c.roundTrip(b, m.rooms[b.junction], meanwhile); ok {
			for _, i := range slices.Concat(b.openers, b.closers) {
				c.Events[i].Needs = task.False()
			}
			if c.isPointless(&trip) {
				trip.Needs = task.False()
			}
			folded[b.node], c.Events[b.events[0]] = true, trip
		}
	}
	if !slices.Contains(folded, true) {
		return false
	}
	c.Events = slices.DeleteFunc(c.Events, func(op Op) bool { return op.Needs.IsFalse() })
	clear(m.anchored)
	c.eachRoom(func(room *int) { m.anchored[m.node(*room)] = true })
	m.replaceArcs(slices.DeleteFunc(append(m.spare, m.arcs...), func(a arc) bool { return folded[a.from] || folded[a.to] }))
	return true
}

// findBranches returns the branches in which play neither starts nor ends.
func (c *compiler) findBranches(m *roomMap) (branches []*branch) {
	const none, several = -1, -2
	junctions := slices.Repeat([]int32{none}, len(m.rooms))
	meet := func(node, other int32) {
		if junctions[node] == none {
			junctions[node] = other
		} else if junctions[node] != other {
			junctions[node] = several
		}
	}
	for _, a := range m.arcs {
		meet(a.from, a.to)
		meet(a.to, a.from)
	}
	for _, op := range c.Events {
		if op.From != op.To {
			meet(m.node(op.From), m.node(op.To))
			meet(m.node(op.To), m.node(op.From))
		}
	}
	for _, room := range c.Start {
		junctions[m.node(room)] = several
	}
	for _, end := range c.Ends {
		junctions[m.node(end.From)] = several
	}
	at := slices.Repeat([]*branch{new(branch)}, len(m.rooms)) // the other nodes share one that nobody reads
	for node, junction := range junctions {
		if junction >= 0 && junctions[junction] == several {
			at[node] = &branch{node: int32(node), junction: junction, out: m.out(int32(node))}
			branches = append(branches, at[node])
		}
	}
	for _, a := range m.arcs {
		if junctions[a.to] >= 0 {
			at[a.to].in = append(at[a.to].in, a)
		}
	}
	for i, op := range c.Events {
		if op.From == Anywhere {
			continue
		}
		if from, to := at[m.node(op.From)], at[m.node(op.To)]; op.From == op.To {
			from.events = append(from.events, i)
		} else {
			from.closers, to.openers = append(from.closers, i), append(to.openers, i)
		}
	}
	return branches
}

// roundTrip returns the event that a branch folds into. meanwhile says that other
// events can happen while a player is in it.
func (c *compiler) roundTrip(b *branch, junction int, meanwhile bool) (Op, bool) {
	event, in, out := c.Events[b.events[0]], b.in[0], b.out[0]
	entry := Op{Cost: in.cost, Needs: in.needs, path: in.path}
	switch {
	case !Implies(in.needs, out.needs) || c.writesTo(&event, out.needs):
		return Op{}, false
	case c.OnceMark(&event) < 0 && (meanwhile || len(b.openers) > 0 || c.gainsByRepeating(&event)):
		return Op{}, false
	case len(b.openers)+len(b.closers) > 0:
		if !c.isLoneLock(b, &event) {
			return Op{}, false
		}
		entry = c.Events[b.openers[0]]
	}
	parts := len(c.parts)
	c.parts = append(c.parts, entry.path, event.path, out.path)
	return Op{
		From: junction, To: junction, Cost: entry.Cost + event.Cost + out.cost, path: c.join(parts),
		Needs: task.And(entry.Needs, event.Needs), Writes: slices.Concat(entry.Writes, event.Writes),
	}, true
}

// gainsByRepeating reports whether doing an event twice in a row may differ both
// from doing it once and from not doing it.
func (c *compiler) gainsByRepeating(op *Op) bool {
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

// isLoneLock reports whether the only event at the door of a branch is paying its
// lock, and paying does nothing but spend. The lock may then as well stay shut until
// the visit on which the event is done.
func (c *compiler) isLoneLock(b *branch, event *Op) bool {
	if len(b.openers) != 1 || len(b.closers) != 1 {
		return false
	}
	opener, closer := &c.Events[b.openers[0]], &c.Events[b.closers[0]]
	lock := c.OnceMark(opener)
	if lock < 0 || c.Task.Vars[lock].Kind != task.Opened || lock != c.OnceMark(closer) || c.writesTo(opener, event.Needs) {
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
func (c *compiler) writesTo(op *Op, needs *task.Cond) bool {
	return c.Task.AnyTest(needs, func(r task.Range) bool {
		return slices.ContainsFunc(op.Writes, func(w Write) bool { return w.Var == r.Index })
	})
}

// isPointless reports whether a round trip gains no more than it spends, like
// opening a cupboard with a small key to find a small key.
func (c *compiler) isPointless(trip *Op) bool {
	return !slices.ContainsFunc(trip.Writes, func(w Write) bool {
		switch v := &c.Task.Vars[w.Var]; v.Kind {
		case task.Emptied, task.Opened:
			return false
		case task.Held:
			return v.Hurts || trip.Net(w.Var, false) > 0
		case task.On, task.Timer, task.Done:
		}
		return true
	})
}
