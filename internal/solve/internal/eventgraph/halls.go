package eventgraph

import (
	"slices"

	"example.com/wayout/internal/base/budget"
)

// contractHalls replaces open ground, which has too many junctions to shrink as
// corridors, by the shortest ways between its portals: the places where
// something happens, and those behind a door with a condition.
//
// Sound because a walk splits at its portals into parts whose doors are all
// open but the last. It is done only where even a way between every two
// portals would leave the map no larger.
func (g *graph) contractHalls(b *budget.Budget, always bool) error {
	portal := slices.Clone(g.anchored)
	for _, w := range g.ways {
		portal[w.to] = portal[w.to] || w.needs != nil
	}
	portals := 0
	for _, is := range portal {
		if is {
			portals++
		}
	}
	if !always && (len(g.rooms) < 4*portals || len(g.ways) < portals*portals/4) {
		return nil
	}
	f := NewFrontier(len(g.rooms))
	ways := g.spare
	for node, is := range portal {
		if !is {
			continue
		}
		found, err := g.waysFrom(b, f, int32(node), portal)
		if err != nil {
			return err
		}
		ways = append(ways, dropBeaten(found)...)
	}
	g.replaceWays(ways)
	return nil
}

// waysFrom returns the shortest ways from one portal to the others that pass
// no third. A way that a third lies along is left out, unless it takes no time
// to get to that one: two ways could then each be left out for the other.
func (g *graph) waysFrom(b *budget.Budget, f *Frontier, start int32, portal []bool) (ways []way, err error) {
	f.Restart(int(start))
	for count := 0; err == nil; count++ {
		node, distance, shadowed, ok := f.Next()
		if !ok {
			break
		}
		if count%4096 == 0 {
			err = b.Err()
		}
		stops := portal[node] && node != int(start)
		if stops && !shadowed {
			ways = append(ways, g.wayBack(f, start, f.Via[node], distance))
		}
		for i := g.first[node]; i < g.first[node+1]; i++ {
			switch w := &g.ways[i]; {
			case w.needs == nil && stops && (distance == 0 || w.cost == 0):
				f.Offer(int(w.to), distance+w.cost, shadowed, i)
			case w.needs == nil:
				f.Offer(int(w.to), distance+w.cost, shadowed || stops, i)
			case !shadowed && !stops && w.to != start:
				ways = append(ways, g.wayBack(f, start, i, distance+w.cost))
			}
		}
	}
	return ways, err
}

// wayBack joins the ways by which the search came from start to the way last.
func (g *graph) wayBack(f *Frontier, start, last int32, cost int) way {
	c := g.chart
	parts := len(c.parts)
	for i := last; i >= 0; i = f.Via[g.ways[i].from] {
		c.parts = append(c.parts, g.ways[i].trail)
	}
	slices.Reverse(c.parts[parts:])
	return way{from: start, to: g.ways[last].to, trail: c.join(parts), cost: cost, needs: g.ways[last].needs}
}
