package eventgraph

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// retireRedundant handles permanent things that can be gained in several ways. Say
// that a pass can be bought, or had in trade for a gift. Once it has been bought the
// trade is redundant, and so is fetching the gift. Each event that gains the pass is
// therefore made to mark all those events as done and to forget their items, so that
// states which differ only in how the pass was gained become one.
//
// This is sound because an event counts as redundant only if all that it does is set
// the thing itself, spend what cannot hurt, and change what only redundant events
// test.
func (c *compiler) retireRedundant() {
	t := c.Task
	readers := make([][]*Op, len(t.Vars)) // by variable: the ops that test it, and nil for each arc that does
	read := func(needs *task.Cond, reader *Op) {
		for r := range t.Tests(needs) {
			readers[r.Index] = append(readers[r.Index], reader)
		}
	}
	for _, a := range c.arcs {
		read(a.needs, nil)
	}
	for _, op := range c.Ops() {
		read(op.Needs, op)
	}
	setters := c.Writers(func(w Write) bool { return w.Add > 0 })
	added := map[*Op][]Write{}
	for thing, events := range setters {
		if v := &t.Vars[thing]; len(events) < 2 || len(events) > maxRedundant || !IsPermanent(v) || v.Kind == task.Opened {
			continue
		}
		writes := c.retirements(thing, readers, setters)
		for _, op := range events {
			added[op] = append(added[op], writes...)
		}
	}
	for op, writes := range added {
		for _, w := range writes {
			if w.Forget || !slices.Contains(op.Writes, w) {
				op.Writes = append(op.Writes, w)
			}
		}
	}
}

// maxRedundant bounds the events that are examined for one thing.
const maxRedundant = 32

// retirements returns the writes that mark as done the events which a thing makes
// redundant. It works back from the events that set the thing to those that supply
// them.
func (c *compiler) retirements(thing int, readers, setters [][]*Op) (writes []Write) {
	t := c.Task
	var redundant []*Op
	candidates := slices.Clone(setters[thing])
	for n := 0; n < len(candidates) && n < maxRedundant; n++ {
		op := candidates[n]
		unread := func(variable int) bool {
			return !slices.ContainsFunc(readers[variable], func(r *Op) bool { return r != op && !slices.Contains(redundant, r) })
		}
		matters := func(w Write) bool {
			v := &t.Vars[w.Var]
			return w.Var != thing && !(v.Kind == task.Held && w.Add < 0 && !v.Hurts) && !unread(w.Var)
		}
		mark := c.OnceMark(op)
		if op.From != op.To || mark < 0 || slices.Contains(redundant, op) || slices.ContainsFunc(op.Writes, matters) {
			continue
		}
		redundant, writes = append(redundant, op), append(writes, Write{Var: mark, Add: 1})
		for r := range t.Tests(op.Needs) {
			if v := &t.Vars[r.Index]; v.Kind == task.Held && r.Index != thing && unread(r.Index) {
				if candidates = append(candidates, setters[r.Index]...); v.Falls {
					writes = append(writes, Write{Var: r.Index, Forget: true})
				}
			}
		}
	}
	return writes
}
