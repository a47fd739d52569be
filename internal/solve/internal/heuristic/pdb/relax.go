package pdb

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A relaxation is a graph in the terms that patterns see: one-bit variables, and
// counts only as resources with a price. Every play of the graph is a play of the
// relaxation, of the same cost.
type relaxation struct {
	*eventgraph.Graph
	variants     []variant // by from
	firstVariant []int     // by place, plus 1; those that can be done anywhere come first
	ends         []variant
	operators    []operator
	resources    []resource
}

// A variant is one way to apply an operator, or to end the game. Its condition is only
// that some bits are on and others off, so a door that needs `a or b` has two.
type variant struct {
	from, to int
	operator int
	on, off  bitset.Set
	writes   []eventgraph.Write
}

// An operator is a walk or an event: the unit whose cost the patterns share out. Walks
// of one length between the same two places are one operator.
type operator struct {
	cost  int
	event *eventgraph.Op // nil for a walk
	on    bitset.Set     // the bits that all of its variants need
}

// maxVariants bounds the variants that one condition with `or` is split into.
const maxVariants = 8

func relax(g *eventgraph.Graph) *relaxation {
	r := &relaxation{Graph: g}
	crossings := map[[3]int]int{}
	crossing := func(op *eventgraph.Op) int {
		key := [3]int{op.From, op.To, op.Cost}
		if _, known := crossings[key]; !known {
			crossings[key] = r.addOperator(op.Cost, nil)
		}
		return crossings[key]
	}
	for i := range g.Walks {
		op := &g.Walks[i]
		r.variants = r.appendVariants(r.variants, variant{from: op.From, to: op.To, operator: crossing(op)}, op.Before, op.Needs)
	}
	for i := range g.Events {
		op := &g.Events[i]
		if op.From == op.To {
			r.variants = r.appendVariants(r.variants, variant{from: op.From, to: op.To, operator: r.addOperator(op.Cost, op), writes: op.Writes}, op.Before, op.Needs)
		} else {
			r.addCrossingEvent(op, crossing(op))
		}
	}
	for _, end := range g.Ends {
		r.ends = r.appendVariants(r.ends, variant{from: end.Place}, end.Before, end.Needs)
	}
	slices.SortStableFunc(r.variants, func(a, b variant) int { return a.from - b.from })
	r.firstVariant = make([]int, g.Places+2)
	for _, m := range r.variants {
		if r.firstVariant[m.from+2]++; r.operators[m.operator].on == nil {
			r.operators[m.operator].on = slices.Clone(m.on)
		}
		r.operators[m.operator].on.Intersect(m.on)
	}
	for i := 1; i < len(r.firstVariant); i++ {
		r.firstVariant[i] += r.firstVariant[i-1]
	}
	return r
}

func (r *relaxation) addOperator(cost int, op *eventgraph.Op) int {
	r.operators = append(r.operators, operator{cost: cost, event: op})
	return len(r.operators) - 1
}

// addCrossingEvent adds an event that takes the player through a door. Opening a lock
// is split into an event of no cost and the ordinary walk through the door. A pattern
// that cannot see the lock then pays the same operator for that walk as one that can.
// Any other event stays whole.
func (r *relaxation) addCrossingEvent(op *eventgraph.Op, crossing int) {
	t := r.Task
	once := r.OnceMark(op)
	changesFlag := func(w eventgraph.Write) bool { return t.Vars[w.Var].Kind == task.On }
	if once < 0 || slices.ContainsFunc(op.Writes, changesFlag) {
		r.variants = r.appendVariants(r.variants, variant{from: op.From, to: op.To, operator: r.addOperator(op.Cost, op), writes: op.Writes}, op.Before, op.Needs)
		return
	}
	first := len(r.variants)
	r.variants = r.appendVariants(r.variants, variant{from: op.From, to: op.From, operator: r.addOperator(0, op), writes: op.Writes}, op.Before, op.Needs)
	for _, m := range r.variants[first:] {
		walk := variant{from: op.From, to: op.To, operator: crossing, on: slices.Clone(m.on), off: slices.Clone(m.off)}
		for _, w := range op.Writes {
			v := &t.Vars[w.Var]
			walk.on[v.Word] &^= v.Bits()
			walk.off[v.Word] &^= v.Bits()
		}
		walk.on.Add(t.Vars[once].Offset())
		r.variants = append(r.variants, walk)
	}
}

// appendVariants appends m once for each way of meeting a condition.
func (r *relaxation) appendVariants(variants []variant, m variant, before bitset.Set, needs *task.Cond) []variant {
	m.on, m.off = before, make(bitset.Set, len(before))
	return append(variants, disjuncts(m, needs, maxVariants)...)
}

// disjuncts returns a copy of m for each term of the disjunctive normal form of a
// condition, keeping only the tests of bits. A choice that would make more than most
// terms is taken to be true, which can only lower the bound.
func disjuncts(m variant, c *task.Cond, most int) []variant {
	if c == nil {
		return []variant{m}
	}
	m.on, m.off = slices.Clone(m.on), slices.Clone(m.off)
	for _, b := range c.Bits {
		m.on[b.Word] |= b.On
		m.off[b.Word] |= b.Off
	}
	variants := []variant{m}
	for _, choice := range c.Choices {
		if len(variants)*len(choice) > most {
			continue
		}
		var split []variant
		for _, m := range variants {
			for _, part := range choice {
				split = append(split, disjuncts(m, part, most/(len(variants)*len(choice)))...)
			}
		}
		variants = split
	}
	return variants
}

// from returns the range of the variants that start at a place, or Anywhere.
func (r *relaxation) from(place int) (first, end int) {
	return r.firstVariant[place+1], r.firstVariant[place+2]
}
