package eventgraph

import (
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// retireMoot handles things that can be had in several ways. Once the pass has
// been bought, the trade for it is moot, and so is the gift to be traded. Each
// event that gains such a thing is made to cross off the others and forget their
// items, so that states which differ only in how it was gained become one.
//
// Sound because an event is moot only if all that it does is spend what cannot
// hurt, set the thing itself, and gain what only moot events test.
func (c *builder) retireMoot() {
	t := c.Task
	const elsewhere = -1 // a walk or an end
	readers, setters := make([][]int, len(t.Vars)), make([][]int, len(t.Vars))
	read := func(needs *task.Cond, reader int) {
		for r := range t.Tests(needs) {
			readers[r.Index] = append(readers[r.Index], reader)
		}
	}
	for _, w := range c.ways {
		read(w.needs, elsewhere)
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
	for thing, ways := range setters {
		if v := &t.Vars[thing]; len(ways) < 2 || len(ways) > maxMoot || !IsLasting(v) || v.Kind == task.Opened {
			continue
		}
		writes := c.crossOff(thing, readers, setters)
		for _, i := range ways {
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

// maxMoot bounds the events that are examined for one thing.
const maxMoot = 32

// crossOff returns the writes that retire all that a thing makes moot.
func (c *builder) crossOff(thing int, readers, setters [][]int) (writes []Write) {
	t := c.Task
	var moot []int
	candidates := slices.Clone(setters[thing])
	for n := 0; n < len(candidates) && n < maxMoot; n++ {
		i := candidates[n]
		op := &c.Events[i]
		unread := func(variable int) bool {
			return !slices.ContainsFunc(readers[variable], func(r int) bool { return r != i && !slices.Contains(moot, r) })
		}
		matters := func(w Write) bool {
			v := &t.Vars[w.Var]
			return w.Var != thing && !(v.Kind == task.Held && w.Add < 0 && !v.Hurts) && !unread(w.Var)
		}
		mark := c.Once(op)
		if op.From != op.To || mark < 0 || slices.Contains(moot, i) || slices.ContainsFunc(op.Writes, matters) {
			continue
		}
		moot, writes = append(moot, i), append(writes, Write{Var: mark, Add: 1})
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
