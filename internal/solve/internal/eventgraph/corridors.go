package eventgraph

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/task"
)

// contractCorridors makes one arc of each chain of rooms in which nothing happens. The
// arc needs all that the chain's doors do.
//
// This is sound because the store does not change during a walk, so nobody gains by
// stopping or turning back in such a room. Loops that lead nowhere and dominated arcs
// go too, which makes new corridors for the next round. It stops once a round removes
// no more than one arc in a hundred.
func (m *roomMap) contractCorridors(b *budget.Budget) error {
	for {
		before := len(m.arcs)
		inCorridor := m.findCorridorNodes()
		arcs := m.spare
		for node := range int32(len(m.rooms)) {
			if inCorridor[node] {
				continue
			}
			first := len(arcs)
			for _, a := range m.out(node) {
				if a, ok := m.follow(a, inCorridor); ok {
					arcs = append(arcs, a)
				}
			}
			arcs = append(arcs[:first], dropDominated(arcs[first:])...)
		}
		m.replaceArcs(arcs)
		if err := b.Err(); err != nil || len(m.arcs) >= before-before/100 {
			return err
		}
	}
}

// findCorridorNodes marks the nodes where nothing happens that have at most two
// neighbours, and at most one arc to each.
func (m *roomMap) findCorridorNodes() []bool {
	inCorridor := make([]bool, len(m.rooms))
	neighbours := make([][2]int32, len(m.rooms)) // counted from 1
	for node := range inCorridor {
		out := m.out(int32(node))
		inCorridor[node] = !m.anchored[node] && (len(out) < 2 || len(out) == 2 && out[0].to != out[1].to)
	}
	meet := func(node, other int32) {
		switch n := &neighbours[node]; {
		case n[0] == 0 || n[0] == other+1:
			n[0] = other + 1
		case n[1] == 0 || n[1] == other+1:
			n[1] = other + 1
		default:
			inCorridor[node] = false
		}
	}
	for _, a := range m.arcs {
		meet(a.from, a.to)
		meet(a.to, a.from)
	}
	return inCorridor
}

// follow extends an arc to the far end of its corridor, if it can get there.
func (m *roomMap) follow(a arc, inCorridor []bool) (arc, bool) {
	if !inCorridor[a.to] {
		return a, true
	}
	g, behind := m.graph, a.from
	parts := len(g.parts)
	g.parts = append(g.parts, a.path)
	for inCorridor[a.to] {
		out := m.out(a.to)
		if len(out) > 0 && out[0].to == behind {
			out = out[1:]
		}
		if len(out) == 0 {
			break
		}
		next := &out[0]
		if next.needs != nil {
			a.needs = task.And(a.needs, next.needs)
		}
		behind, a.to, a.cost = a.to, next.to, a.cost+next.cost
		g.parts = append(g.parts, next.path)
	}
	if inCorridor[a.to] || a.to == a.from || a.needs.IsFalse() {
		g.parts = g.parts[:parts]
		return a, false
	}
	a.path = g.join(parts)
	return a, true
}

// dropDominated takes the arcs that leave one node. It removes each for which another
// to the same node is no longer, and is open whenever it is.
func dropDominated(arcs []arc) []arc {
	slices.SortStableFunc(arcs, func(a, b arc) int { return cmp.Or(cmp.Compare(a.to, b.to), cmp.Compare(a.cost, b.cost)) })
	const compared = 8 // keeps thousands of parallel doors from costing their square
	kept, group := arcs[:0], 0
	for _, a := range arcs {
		if len(kept) > 0 && kept[group].to != a.to {
			group = len(kept)
		}
		dominates := func(other arc) bool { return Implies(a.needs, other.needs) }
		if !slices.ContainsFunc(kept[group:min(len(kept), group+compared)], dominates) {
			kept = append(kept, a)
		}
	}
	return kept
}

// Implies reports whether b holds whenever a does. It compares only tests of bits, so
// it may say no where the answer is yes, but never the reverse.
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
