package eventgraph

import (
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/task"
)

// A labeller finds landmarks by label propagation. It labels each place, op and
// variable with the permanent variables that are always set when a player is at the
// place, the op starts, or the variable is above 0. A nil label means that this never
// happens. If the vault can be entered by two doors, one that needs the red and blue
// keys and one that needs the red and green, its label is the red key.
//
// Labels start at nil and shrink to a fixed point in the delete relaxation: the task
// in which nothing is ever lost and every test for a low value passes. Each real play
// is a play of that task, so the labels are true of it too.
type labeller struct {
	*Graph
	places    []bitset.Set
	raised    []bitset.Set // by variable
	sources   [][]*Op      // by variable: the events that can raise it
	permanent bitset.Set
	keepsShut bool // see [Options.ForDominance]
}

// findLandmarks fills in Before and Landmarks, and drops what can never be done.
func (g *Graph) findLandmarks(b *budget.Budget, account *budget.Account, keepsShut bool) error {
	t := g.Task
	if err := account.Take(8 * len(t.Start) * (g.Places + len(t.Vars) + len(g.Walks) + len(g.Events))); err != nil {
		return err
	}
	l := labeller{Graph: g, keepsShut: keepsShut, places: make([]bitset.Set, g.Places), raised: make([]bitset.Set, len(t.Vars))}
	l.begin()
	if err := l.propagate(b); err != nil {
		return err
	}
	never := func(op Op) bool { return op.Before == nil }
	g.Walks, g.Events = slices.DeleteFunc(g.Walks, never), slices.DeleteFunc(g.Events, never)
	g.Ends = slices.DeleteFunc(g.Ends, never)
	for _, end := range g.Ends {
		Shrink(&g.Landmarks, end.Before)
	}
	return nil
}

func (l *labeller) begin() {
	t := l.Task
	l.permanent = l.Permanent()
	for i := range t.Vars {
		if t.Vars[i].Get(t.Start) > 0 {
			l.raised[i] = make(bitset.Set, len(t.Start))
		}
	}
	for _, place := range l.Start {
		l.places[place] = make(bitset.Set, len(t.Start))
	}
	l.sources = l.Writers(Write.MayRaise)
}

// MayRaise reports whether a write can make its variable larger.
func (w Write) MayRaise() bool { return w.Add > 0 || w.Toggle }

// propagate revisits an op whenever a label that it depends on shrinks.
func (l *labeller) propagate(b *budget.Budget) error {
	t, ops := l.Task, l.Ops()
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
	label := make(bitset.Set, len(t.Start))
	for count := 1; len(queue) > 0; count++ {
		if count%1024 == 0 && b.Err() != nil {
			return b.Err()
		}
		op := ops[queue[0]]
		queued[queue[0]], queue = false, queue[1:]
		if clear(label); !l.labelOp(label, op) || !Shrink(&op.Before, label) {
			continue
		}
		l.after(op, label)
		if op.To != op.From && Shrink(&l.places[op.To], label) {
			wake(readers[op.To]...)
		}
		for _, w := range op.Writes {
			if w.MayRaise() && (Shrink(&l.raised[w.Var], label) || t.Vars[w.Var].Most > 1) {
				wake(readers[l.Places+w.Var]...)
			}
		}
	}
	return nil
}

// Shrink cuts a label down to what another holds, and reports whether it changed. A nil
// label holds everything.
func Shrink(label *bitset.Set, to bitset.Set) bool {
	if *label == nil {
		*label = slices.Clone(to)
		return true
	}
	return label.Intersect(to)
}

// After returns the permanent variables that are always set once an op is done.
func (g *Graph) After(op *Op) bitset.Set {
	label := make(bitset.Set, len(op.Before))
	g.after(op, label)
	return label
}

func (g *Graph) after(op *Op, label bitset.Set) {
	label.Union(op.Before)
	for _, w := range op.Writes {
		if v := &g.Task.Vars[w.Var]; IsPermanent(v) && w.Add > 0 {
			label.Add(v.Offset())
		}
	}
}

// labelOp adds to into what is set whenever an op can start, and reports whether it
// ever can.
func (l *labeller) labelOp(into bitset.Set, op *Op) bool {
	if op.From != Anywhere {
		if l.places[op.From] == nil {
			return false
		}
		into.Union(l.places[op.From])
	}
	return l.labelCond(into, op.Needs)
}

func (l *labeller) labelCond(into bitset.Set, c *task.Cond) bool {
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
		var common bitset.Set
		for _, part := range choice {
			if one := slices.Clone(into); l.labelCond(one, part) {
				Shrink(&common, one)
			}
		}
		if common == nil {
			return false
		}
		into.Union(common)
	}
	// A thing that needs a permanent variable off cannot come after it is set.
	return !slices.ContainsFunc(c.Bits, func(b task.Bits) bool {
		return b.Off&l.Task.Start[b.Word]&l.permanent[b.Word] != 0 || b.Off&into[b.Word] != 0 && !l.keepsShut
	})
}

// labelCount adds what is set whenever a variable is at least count, and reports
// whether it can be. That is what all of its sources have in common, and also each
// source without which the others add up to too little: with three coins in the level
// and a price of three, every coin is needed.
func (l *labeller) labelCount(into bitset.Set, variable, count int) bool {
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
		if op.Before != nil && l.OnceMark(op) < 0 {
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
