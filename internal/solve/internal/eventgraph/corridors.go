package eventgraph

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/task"
)

// contractCorridors makes one way of each chain of rooms in which nothing
// happens. The way needs all that the chain's doors do.
//
// Sound because the store does not change during a walk, so nobody gains by
// stopping or turning back in such a room. Loops that lead nowhere and ways
// that another way beats go too, which makes new corridors for the next round.
func (g *graph) contractCorridors(b *budget.Budget) error {
	for {
		before := len(g.ways)
		passing := g.findPassing()
		ways := g.spare
		for node := range int32(len(g.rooms)) {
			if passing[node] {
				continue
			}
			first := len(ways)
			for _, w := range g.out(node) {
				if w, ok := g.follow(w, passing); ok {
					ways = append(ways, w)
				}
			}
			ways = append(ways[:first], dropBeaten(ways[first:])...)
		}
		g.replaceWays(ways)
		if err := b.Err(); err != nil || len(g.ways) >= before-before/100 {
			return err
		}
	}
}

// findPassing marks the nodes with at most two neighbours and at most one way to each.
func (g *graph) findPassing() []bool {
	passing := make([]bool, len(g.rooms))
	neighbours := make([][2]int32, len(g.rooms)) // counted from 1
	for node := range passing {
		out := g.out(int32(node))
		passing[node] = !g.anchored[node] && (len(out) < 2 || len(out) == 2 && out[0].to != out[1].to)
	}
	meet := func(node, other int32) {
		switch n := &neighbours[node]; {
		case n[0] == 0 || n[0] == other+1:
			n[0] = other + 1
		case n[1] == 0 || n[1] == other+1:
			n[1] = other + 1
		default:
			passing[node] = false
		}
	}
	for _, w := range g.ways {
		meet(w.from, w.to)
		meet(w.to, w.from)
	}
	return passing
}

// follow extends a way to the far end of its corridor, if it can get there.
func (g *graph) follow(w way, passing []bool) (way, bool) {
	if !passing[w.to] {
		return w, true
	}
	c, behind := g.chart, w.from
	parts := len(c.parts)
	c.parts = append(c.parts, w.trail)
	for passing[w.to] {
		out := g.out(w.to)
		if len(out) > 0 && out[0].to == behind {
			out = out[1:]
		}
		if len(out) == 0 {
			break
		}
		next := &out[0]
		if next.needs != nil {
			w.needs = task.And(w.needs, next.needs)
		}
		behind, w.to, w.cost = w.to, next.to, w.cost+next.cost
		c.parts = append(c.parts, next.trail)
	}
	if passing[w.to] || w.to == w.from || w.needs.IsFalse() {
		c.parts = c.parts[:parts]
		return w, false
	}
	w.trail = c.join(parts)
	return w, true
}

// dropBeaten removes each way from one node for which another to the same node
// is no longer, and is open whenever it is.
func dropBeaten(ways []way) []way {
	slices.SortStableFunc(ways, func(a, b way) int { return cmp.Or(cmp.Compare(a.to, b.to), cmp.Compare(a.cost, b.cost)) })
	const compared = 8 // keeps thousands of parallel doors from costing their square
	kept, group := ways[:0], 0
	for _, w := range ways {
		if len(kept) > 0 && kept[group].to != w.to {
			group = len(kept)
		}
		beats := func(other way) bool { return Implies(w.needs, other.needs) }
		if !slices.ContainsFunc(kept[group:min(len(kept), group+compared)], beats) {
			kept = append(kept, w)
		}
	}
	return kept
}

// Implies reports whether b plainly holds whenever a does.
func Implies(a, b *task.Cond) bool {
	if b == nil || a == b {
		return true
	}
	if a == nil || len(b.Ranges)+len(b.Choices) > 0 {
		return false
	}
	for _, want := range b.Bits {
		covers := func(x task.Bits) bool { return x.Word == want.Word && want.On&^x.On == 0 && want.Off&^x.Off == 0 }
		if !slices.ContainsFunc(a.Bits, covers) {
			return false
		}
	}
	return true
}
