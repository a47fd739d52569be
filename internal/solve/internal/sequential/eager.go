package sequential

import (
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// findEager returns, for each event, a variable such that while it is off a
// player who can do the event loses nothing by doing it at once; or nil.
//
// The event must stay in its place and be harmless: it raises only values that
// cannot hurt, be cleared or overflow, and spends only what nothing else looks
// at. And it must be free, or the only way to something that every win needs.
// A win that does it later, or never, is then no faster than one that does it
// now. If time is no object, every event is free.
func findEager(c *eventgraph.Chart, timeIsNoObject bool) []*task.Var {
	t := c.Task
	readers, setters := make([]int, len(t.Vars)), make([]int, len(t.Vars))
	read := func(needs *task.Cond) {
		for r := range t.Tests(needs) {
			readers[r.Index]++
		}
	}
	for i := range c.Walks {
		read(c.Walks[i].Needs)
	}
	for _, end := range c.Ends {
		read(end.Needs)
	}
	for i := range c.Events {
		read(c.Events[i].Needs)
		for _, w := range c.Events[i].Writes {
			setters[w.Var]++
		}
	}
	harms := func(w eventgraph.Write) bool {
		v := &t.Vars[w.Var]
		if w.Forget {
			return false
		}
		if w.Add < 0 && v.Kind == task.Held {
			return readers[w.Var] > 1 || v.Hurts
		}
		return w.Add <= 0 || v.Hurts || v.Overflows || v.Falls && v.Kind != task.Held
	}
	eager := make([]*task.Var, len(c.Events))
	for i := range c.Events {
		op := &c.Events[i]
		if op.From != op.To || slices.ContainsFunc(op.Writes, harms) {
			continue
		}
		if once := c.Once(op); once >= 0 && (op.Cost == 0 || timeIsNoObject) {
			eager[i] = &t.Vars[once]
		}
		for _, w := range op.Writes {
			if v := &t.Vars[w.Var]; eager[i] == nil && eventgraph.IsLasting(v) && (c.Needed.Has(v) && setters[w.Var] == 1 || timeIsNoObject && !spends(op)) {
				eager[i] = v
			}
		}
	}
	return eager
}

func spends(op *eventgraph.Op) bool {
	return slices.ContainsFunc(op.Writes, func(w eventgraph.Write) bool { return w.Add < 0 })
}
