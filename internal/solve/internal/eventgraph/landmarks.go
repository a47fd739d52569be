package eventgraph

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/task"
)

// A labeller finds what must have happened before each thing can: for every
// place, op and variable, the lasting variables that are set whenever a player
// is there, it starts, or it is above 0. A nil label means never.
//
// Labels start at never and shrink to a fixed point of the task in which
// nothing is ever lost and every test for a low value passes. Each real play is
// a play of that task, so the labels hold in it.
type labeller struct {
	*Chart
	places  []Set
	raised  []Set   // by variable
	sources [][]*Op // by variable: the events that can raise it
	lasting Set
}

// findLandmarks fills in Before and Needed, and drops what can never be done.
func (c *Chart) findLandmarks(b *budget.Budget, account *budget.Account) error {
	t := c.Task
	if err := account.Take(8 * len(t.Start) * (c.Places + len(t.Vars) + len(c.Walks) + len(c.Events))); err != nil {
		return err
	}
	l := labeller{Chart: c, places: make([]Set, c.Places), raised: make([]Set, len(t.Vars)), sources: make([][]*Op, len(t.Vars))}
	l.begin()
	if err := l.settle(b); err != nil {
		return err
	}
	for i := range c.Ends {
		end := &c.Ends[i]
		if end.Before = make(Set, len(t.Start)); !l.label(end.Before, end.Place, end.Needs) {
			end.Before = nil
		} else {
			l.shrink(&c.Needed, end.Before)
		}
	}
	never := func(op Op) bool { return op.Before == nil }
	c.Walks, c.Events = slices.DeleteFunc(c.Walks, never), slices.DeleteFunc(c.Events, never)
	c.Ends = slices.DeleteFunc(c.Ends, func(end End) bool { return end.Before == nil })
	return nil
}

func (l *labeller) begin() {
	t := l.Task
	l.lasting = make(Set, len(t.Start))
	for i := range t.Vars {
		v := &t.Vars[i]
		if IsLasting(v) {
			l.lasting.Add(v)
		}
		if v.Get(t.Start) > 0 {
			l.raised[i] = make(Set, len(t.Start))
		}
	}
	for _, place := range l.Start {
		l.places[place] = make(Set, len(t.Start))
	}
	for i := range l.Events {
		for _, w := range l.Events[i].Writes {
			if w.Add > 0 || w.Toggle {
				l.sources[w.Var] = append(l.sources[w.Var], &l.Events[i])
			}
		}
	}
}

// settle revisits an op whenever a label that it depends on shrinks.
func (l *labeller) settle(b *budget.Budget) error {
	t := l.Task
	ops := make([]*Op, 0, len(l.Walks)+len(l.Events))
	for _, list := range [][]Op{l.Walks, l.Events} {
		for i := range list {
			ops = append(ops, &list[i])
		}
	}
	readers := make([][]int32, l.Places+len(t.Vars)) // of each place, then each variable
	for i, op := range ops {
		if op.From != Anywhere {
			readers[op.From] = append(readers[op.From], int32(i))
		}
		for r := range t.Tests(op.Needs) {
			readers[l.Places+r.Index] = append(readers[l.Places+r.Index], int32(i))
		}
	}
	var queue []int32
	queued := make([]bool, len(ops))
	wake := func(of ...int32) {
		for _, i := range of {
			if !queued[i] {
				queued[i], queue = true, append(queue, i)
			}
		}
	}
	for i := range ops {
		wake(int32(i))
	}
	label := make(Set, len(t.Start))
	for count := 1; len(queue) > 0; count++ {
		if count%1024 == 0 && b.Err() != nil {
			return b.Err()
		}
		op := ops[queue[0]]
		queued[queue[0]], queue = false, queue[1:]
		if clear(label); !l.label(label, op.From, op.Needs) || !l.shrink(&op.Before, label) {
			continue
		}
		l.after(op, label)
		if op.To != op.From && l.shrink(&l.places[op.To], label) {
			wake(readers[op.To]...)
		}
		for _, w := range op.Writes {
			if (w.Add > 0 || w.Toggle) && (l.shrink(&l.raised[w.Var], label) || t.Vars[w.Var].Most > 1) {
				wake(readers[l.Places+w.Var]...)
			}
		}
	}
	return nil
}

// shrink cuts a label down to what another holds, and reports whether it changed.
func (l *labeller) shrink(label *Set, to Set) bool {
	if *label == nil {
		*label = slices.Clone(to)
		return true
	}
	return label.Intersect(to)
}

// After returns the lasting variables that are always set once an op is done.
func (c *Chart) After(op *Op) Set {
	label := make(Set, len(op.Before))
	c.after(op, label)
	return label
}

func (c *Chart) after(op *Op, label Set) {
	label.Union(op.Before)
	for _, w := range op.Writes {
		if v := &c.Task.Vars[w.Var]; IsLasting(v) && w.Add > 0 {
			label.Add(v)
		}
	}
}

// label adds to into what is set whenever a condition holds at a place, and
// reports whether that can ever be.
func (l *labeller) label(into Set, place int, needs *task.Cond) bool {
	if place != Anywhere {
		if l.places[place] == nil {
			return false
		}
		into.Union(l.places[place])
	}
	return l.labelCond(into, needs)
}

func (l *labeller) labelCond(into Set, c *task.Cond) bool {
	if c == nil {
		return true
	}
	for _, b := range c.Bits {
		for rest := b.On; rest != 0; rest &= rest - 1 {
			if !l.labelCount(into, l.Task.VarAt(b.Word, bits.TrailingZeros64(rest)), 1) {
				return false
			}
		}
	}
	for _, r := range c.Ranges {
		if !l.labelCount(into, r.Index, r.Min) {
			return false
		}
	}
	for _, choice := range c.Choices {
		var common Set
		for _, part := range choice {
			if one := slices.Clone(into); l.labelCond(one, part) {
				l.shrink(&common, one)
			}
		}
		if common == nil {
			return false
		}
		into.Union(common)
	}
	// A thing that needs a lasting variable off cannot come after it is set.
	return !slices.ContainsFunc(c.Bits, func(b task.Bits) bool { return b.Off&(into[b.Word]|l.Task.Start[b.Word]&l.lasting[b.Word]) != 0 })
}

// labelCount adds what is set whenever a variable is at least count: what all
// of its sources have in common, and every source that the others cannot make up for.
func (l *labeller) labelCount(into Set, variable, count int) bool {
	v := &l.Task.Vars[variable]
	spare := v.Get(l.Task.Start) - count
	if spare >= 0 {
		return true
	}
	if l.raised[variable] == nil {
		return false
	}
	if into.Union(l.raised[variable]); v.Most == 1 {
		return true
	}
	for _, op := range l.sources[variable] {
		if op.Before != nil && l.Once(op) < 0 {
			return true
		} else if op.Before != nil {
			spare += op.Net(variable, true)
		}
	}
	for _, op := range l.sources[variable] {
		if op.Before != nil && op.Net(variable, true) > spare {
			l.after(op, into)
		}
	}
	return spare >= 0
}

// Once returns a lasting variable that the event needs off and sets, so that it
// happens at most once; or -1.
func (c *Chart) Once(op *Op) int {
	for _, w := range op.Writes {
		v := &c.Task.Vars[w.Var]
		needsOff := func(b task.Bits) bool { return b.Word == int(v.Word) && b.Off&v.Bits() != 0 }
		if IsLasting(v) && op.Needs != nil && slices.ContainsFunc(op.Needs.Bits, needsOff) {
			return w.Var
		}
	}
	return -1
}

// Net returns the most by which an event raises a count; with gross, leaving
// out what it spends.
func (op *Op) Net(variable int, gross bool) (net int) {
	for _, w := range op.Writes {
		if w.Var == variable && (w.Add > 0 || !gross) {
			net += w.Add
		}
	}
	return net
}
