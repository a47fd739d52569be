package pdb

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A relaxation is a graph in the terms that patterns see: one-bit variables, and counts
// only as the most that a flood gathers, or as resources with a price. Every play of the
// graph is a play of the relaxation, of the same cost.
type relaxation struct {
	*eventgraph.Graph
	none         bitset.Set        // the store with every variable at 0
	start        *eventgraph.Flood // not yet spread; only copies of it are
	variants     []variant         // by from
	firstVariant []int32           // by place, plus 1; those that can be done anywhere come first
	goals        []variant         // of the ends
	arcs         []arc             // by the place that they lead to
	firstArc     []int32           // by place
	operators    []operator
	resources    []resource
	needs        []need

	// The conditions of each operator that is a walk, until they are made into gates.
	conditions [][]*task.Cond
}

// A variant is one way to apply an operator, or to end the game. It needs
// some bits on and others off, so a door that needs `a or b` has two.
type variant struct {
	from, to int
	operator int
	on, off  bitset.Set
	writes   []eventgraph.Write
	needs    *task.Cond // the whole condition, of which on and off are a part
}

// An operator is a walk or an event: the unit whose cost the patterns share out. Walks
// of one length between the same two places are one operator.
type operator struct {
	cost  int
	back  int            // an operator that leads the other way, or -1
	event *eventgraph.Op // nil for a walk
	gate  *gate          // nil if it needs nothing, or if there are no tolls
}

// maxVariants bounds the variants that one condition with `or` is split into.
const maxVariants = 8

func relax(g *eventgraph.Graph) *relaxation {
	r := &relaxation{Graph: g, none: make(bitset.Set, len(g.Task.Start)), start: g.Adjacency().NewFlood()}
	crossings := map[[3]int]int{}
	crossing := func(op *eventgraph.Op) int {
		key := [3]int{op.From, op.To, op.Cost}
		if _, known := crossings[key]; !known {
			crossings[key] = r.addOperator(op.Cost, nil)
		}
		needs := op.Needs
		if len(op.Writes) > 0 {
			needs = nil // the walk through an opened lock no longer needs what that has spent
		}
		r.conditions[crossings[key]] = append(r.conditions[crossings[key]], needs)
		return crossings[key]
	}
	for i := range g.Walks {
		op := &g.Walks[i]
		r.variants = append(r.variants, variantsOf(op, crossing(op))...)
	}
	for i := range g.Events {
		if op := &g.Events[i]; op.From == op.To {
			r.variants = append(r.variants, variantsOf(op, r.addOperator(op.Cost, op))...)
		} else {
			r.addCrossingEvent(op, crossing(op))
		}
	}
	for i := range g.Ends {
		r.goals = append(r.goals, variantsOf(&g.Ends[i], 0)...)
	}
	slices.SortStableFunc(r.variants, func(a, b variant) int { return a.from - b.from })
	r.firstVariant = eventgraph.Index(r.variants, g.Places+1, func(m *variant) int { return m.from + 1 })
	r.findArcs()
	return r
}

// An arc is an operator that leads from one place to another.
type arc struct{ from, to, operator int32 }

func (r *relaxation) findArcs() {
	for _, m := range r.variants {
		if m.from != m.to {
			r.arcs = append(r.arcs, arc{int32(m.from), int32(m.to), int32(m.operator)})
		}
	}
	slices.SortFunc(r.arcs, func(a, b arc) int { return cmp.Or(cmp.Compare(a.to, b.to), cmp.Compare(a.operator, b.operator)) })
	r.arcs = slices.Compact(r.arcs)
	r.firstArc = eventgraph.Index(r.arcs, r.Places, func(a *arc) int { return int(a.to) })
	for _, a := range r.arcs {
		for _, b := range r.arcsInto(a.from) {
			if b.from == a.to {
				r.operators[a.operator].back = int(b.operator)
			}
		}
	}
}

func (r *relaxation) arcsInto(place int32) []arc {
	return r.arcs[r.firstArc[place]:r.firstArc[place+1]]
}

func (r *relaxation) addOperator(cost int, op *eventgraph.Op) int {
	r.operators = append(r.operators, operator{cost: cost, back: -1, event: op})
	r.conditions = append(r.conditions, nil)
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
		r.variants = append(r.variants, variantsOf(op, r.addOperator(op.Cost, op))...)
		return
	}
	openings := variantsOf(op, r.addOperator(0, op))
	for _, m := range openings {
		m.to = op.From
		r.variants = append(r.variants, m)
	}
	for _, m := range openings {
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

// variantsOf returns a variant for each way of meeting the needs of an op.
func variantsOf(op *eventgraph.Op, operator int) []variant {
	m := variant{from: op.From, to: op.To, operator: operator, writes: op.Writes, needs: op.Needs}
	m.on, m.off = op.Before, make(bitset.Set, len(op.Before))
	return disjuncts(m, op.Needs, maxVariants)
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

// without returns the flood from the start that sets none of some permanent bits.
func (r *relaxation) without(banned bitset.Set) *eventgraph.Flood {
	f := r.start.Clone()
	f.Banned.Union(banned)
	f.Spread()
	return f
}

// mayStart reports whether the condition of a variant might hold in a store that is nowhere above most.
func (r *relaxation) mayStart(m *variant, most bitset.Set) bool {
	return m.on.Within(most) && m.needs.MayHold(r.none, most)
}

// from returns the range of the variants that start at a place, or Anywhere.
func (r *relaxation) from(place int) (first, end int32) {
	return r.firstVariant[place+1], r.firstVariant[place+2]
}
