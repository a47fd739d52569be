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
	const elsewhere = -1 // a walk or an end
	readers, setters := make([][]int, len(t.Vars)), make([][]int, len(t.Vars))
	read := func(needs *task.Cond, reader int) {
		for r := range t.Tests(needs) {
			readers[r.Index] = append(readers[r.Index], reader)
		}
	}
	for _, a := range c.arcs {
		read(a.needs, elsewhere)
	}
	for _, end := range c.Ends {
		read(end.Needs, elsewhere)
	}
	for i, op := range c.Events {
		read(op.Needs, i)
		for _, w := range op.Writes {
			if w.Add > 0 {
				setters[w.Var] = append(setters[w.Var], i)
			}
		}
	}
	added := make([][]Write, len(c.Events))
	for thing, events := range setters {
		if v := &t.Vars[thing]; len(events) < 2 || len(events) > maxRedundant || !IsPermanent(v) || v.Kind == task.Opened {
			continue
		}
		writes := c.retirements(thing, readers, setters)
		for _, i := range events {
			added[i] = append(added[i], writes...)
		}
	}
	for i, writes := range added {
		op := &c.Events[i]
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
func (c *compiler) retirements(thing int, readers, setters [][]int) (writes []Write) {
	t := c.Task
	var redundant []int
	candidates := slices.Clone(setters[thing])
	for n := 0; n < len(candidates) && n < maxRedundant; n++ {
		i := candidates[n]
		op := &c.Events[i]
		unread := func(variable int) bool {
			return !slices.ContainsFunc(readers[variable], func(r int) bool { return r != i && !slices.Contains(redundant, r) })
		}
		matters := func(w Write) bool {
			v := &t.Vars[w.Var]
			return w.Var != thing && !(v.Kind == task.Held && w.Add < 0 && !v.Hurts) && !unread(w.Var)
		}
		mark := c.OnceMark(op)
		if op.From != op.To || mark < 0 || slices.Contains(redundant, i) || slices.ContainsFunc(op.Writes, matters) {
			continue
		}
		redundant, writes = append(redundant, i), append(writes, Write{Var: mark, Add: 1})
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
