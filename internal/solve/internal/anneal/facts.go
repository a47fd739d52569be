package anneal

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// facts are all that the walks of a graph can tell about a store, one bit each. A fact
// says that a variable is at least some number, such as "5 missiles or more". A set of
// facts is far shorter than the store, and two can be compared a word at a time.
type facts struct {
	graph *eventgraph.Graph
	byVar [][]fact
	count int
}

type fact struct{ least, bit int }

func newFacts(g *eventgraph.Graph) *facts {
	return &facts{graph: g, byVar: make([][]fact, len(g.Task.Vars))}
}

// bit returns the number of a fact, which it adds if it is new.
func (f *facts) bit(variable, least int) int {
	known := f.byVar[variable]
	if i := slices.IndexFunc(known, func(x fact) bool { return x.least == least }); i >= 0 {
		return known[i].bit
	}
	f.byVar[variable], f.count = append(known, fact{least, f.count}), f.count+1
	return f.count - 1
}

// translate turns a condition on the store into one on its facts, which tests only bits.
func (f *facts) translate(c *task.Cond) (all *task.Cond) {
	if c == nil {
		return nil
	}
	for r := range f.graph.Task.Tests(&task.Cond{Bits: c.Bits, Ranges: c.Ranges}) {
		if r.Min > 0 {
			bit := f.bit(r.Index, r.Min)
			all = task.And(all, &task.Cond{Bits: []task.Bits{{Word: bit / 64, On: 1 << (bit % 64)}}})
		}
		if r.Max != task.NoMax {
			bit := f.bit(r.Index, r.Max+1)
			all = task.And(all, &task.Cond{Bits: []task.Bits{{Word: bit / 64, Off: 1 << (bit % 64)}}})
		}
	}
	for _, choice := range c.Choices {
		parts := make([]*task.Cond, len(choice))
		for i, part := range choice {
			parts[i] = f.translate(part)
		}
		all = task.And(all, task.Or(parts...))
	}
	return all
}

// update brings the facts about one variable into line with a store.
func (f *facts) update(known bitset.Set, store []uint64, variable int) {
	for _, x := range f.byVar[variable] {
		if f.graph.Task.Vars[variable].Get(store) >= x.least {
			known.Add(x.bit)
		} else {
			known.Remove(x.bit)
		}
	}
}

// markDeciding adds to a set some facts that decide a condition: it has the same truth
// wherever those facts have the same truth as in known.
func markDeciding(into, known bitset.Set, c *task.Cond) {
	if c == nil {
		return
	}
	holds := func(c *task.Cond) bool { return c.Holds(known, nil) }
	for _, b := range c.Bits {
		if wrong := b.On&^known[b.Word] | b.Off&known[b.Word]; wrong != 0 {
			if into[b.Word]&wrong == 0 {
				into[b.Word] |= wrong & -wrong // one is enough
			}
			return
		}
	}
	for _, choice := range c.Choices {
		if !slices.ContainsFunc(choice, holds) {
			for _, part := range choice {
				markDeciding(into, known, part)
			}
			return
		}
	}
	for _, b := range c.Bits {
		into[b.Word] |= b.On | b.Off
	}
	for _, choice := range c.Choices {
		markDeciding(into, known, choice[slices.IndexFunc(choice, holds)])
	}
}
