package eventgraph

import (
	"slices"

	"example.com/wayout/internal/base/budget"
)

// contractHalls replaces open ground, which has too many junctions to shrink as
// corridors, by the shortest paths between its portals: the nodes where something
// happens, and those behind a door with a condition.
//
// This is sound because any walk splits at its portals into pieces in which only the
// last door has a condition, and each piece may as well be a shortest one. It is done
// only where portals are few, so that the arcs between them cannot make the map much
// larger.
func (m *roomMap) contractHalls(b *budget.Budget, always bool) error {
	isPortal := slices.Clone(m.anchored)
	for _, a := range m.arcs {
		isPortal[a.to] = isPortal[a.to] || a.needs != nil
	}
	var portals []int32
	for node, is := range isPortal {
		if is {
			portals = append(portals, int32(node))
		}
	}
	if n := len(portals); !always && (len(m.rooms) < 4*n || len(m.arcs) < n*n/4) {
		return nil
	}
	f := NewFrontier(len(m.rooms))
	arcs := m.spare
	for _, node := range portals {
		found, err := m.arcsFrom(b, f, node, isPortal)
		if err != nil {
			return err
		}
		arcs = append(arcs, dropDominated(found)...)
	}
	m.replaceArcs(arcs)
	return nil
}

// arcsFrom returns an arc for the shortest path from one portal to each other. If a
// path from A to C passes a third portal B it is left out, since A to B and B to C
// replace it. It is kept if B is no time away from A or from the next node: otherwise
// two arcs could each be left out in favour of the other.
func (m *roomMap) arcsFrom(b *budget.Budget, f *Frontier, start int32, isPortal []bool) (arcs []arc, err error) {
	f.Restart(int(start))
	for count := 0; err == nil; count++ {
		node, distance, shadowed, ok := f.Next()
		if !ok {
			break
		}
		if count%4096 == 0 {
			err = b.Err()
		}
		stops := isPortal[node] && node != int(start)
		if stops && !shadowed {
			arcs = append(arcs, m.joinArcs(f, start, f.Via[node], distance))
		}
		for i := m.first[node]; i < m.first[node+1]; i++ {
			if a := &m.arcs[i]; a.needs == nil {
				f.Offer(int(a.to), distance+a.cost, shadowed || stops && distance > 0 && a.cost > 0, i)
			} else if !shadowed && !stops && a.to != start {
				arcs = append(arcs, m.joinArcs(f, start, i, distance+a.cost))
			}
		}
	}
	return arcs, err
}

// joinArcs returns one arc for the path that the search found from start up to and
// including the arc numbered last.
func (m *roomMap) joinArcs(f *Frontier, start, last int32, cost int) arc {
	g := m.graph
	parts := len(g.parts)
	for i := last; i >= 0; i = f.Via[m.arcs[i].from] {
		g.parts = append(g.parts, m.arcs[i].path)
	}
	slices.Reverse(g.parts[parts:])
	return arc{from: start, to: m.arcs[last].to, path: g.join(parts), cost: cost, needs: m.arcs[last].needs}
}
