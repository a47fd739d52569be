package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A greedy space asks only whether a level can be won. Steps cost nothing, and
// if a player can walk to a harmless event and back again, doing it is the only
// successor: afterwards the player can return with a store that is no worse. So
// the search branches only on the steps that spend or risk something.
type greedy struct {
	*space
	twoWay []bool // by walk: another leads back, and is open whenever this one is
}

func newGreedy(c *eventgraph.Chart) *greedy {
	g := &greedy{space: newSpace(c, findEager(c, true)), twoWay: make([]bool, len(c.Walks))}
	for i, w := range c.Walks {
		g.twoWay[i] = slices.ContainsFunc(c.Walks[g.firstWalk[w.To]:g.firstWalk[w.To+1]], func(back eventgraph.Op) bool {
			return back.To == w.From && eventgraph.Implies(w.Needs, back.Needs)
		})
	}
	return g
}

func (g *greedy) Expand(state []uint64, next *search.Successors) {
	leaver := g.nextToLeave(state)
	for player := range g.positions {
		if g.hasTwin(state, player) {
			continue
		}
		for _, o := range g.explore(state, player, search.Never) {
			if o.event == nil && player != leaver {
				continue
			}
			g.take(state, player, o)
			if o.eager && g.canReturn(o.place) {
				next.Reset()
				next.Add(g.after, 0)
				return
			}
			next.Add(g.after, 0)
		}
	}
}

// canReturn reports whether the walk to a place that explore has just found can be undone.
func (g *greedy) canReturn(place int) bool {
	for via := g.frontier.Via[place]; via >= 0; via = g.frontier.Via[g.Walks[via].From] {
		if !g.twoWay[via] {
			return false
		}
	}
	return true
}
