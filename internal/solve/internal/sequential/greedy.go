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

func newGreedy(g *eventgraph.Graph) *greedy {
	s := &greedy{space: newSpace(g, findEager(g, true)), twoWay: make([]bool, len(g.Walks))}
	for i, w := range g.Walks {
		s.twoWay[i] = slices.ContainsFunc(g.Walks[s.firstWalk[w.To]:s.firstWalk[w.To+1]], func(back eventgraph.Op) bool {
			return back.To == w.From && eventgraph.Implies(w.Needs, back.Needs)
		})
	}
	return s
}

func (s *greedy) Expand(state []uint64, next *search.Successors) {
	leaver := s.nextToLeave(state)
	for player := range s.positions {
		if s.isSymmetric(state, player) {
			continue
		}
		for _, c := range s.explore(state, player, search.Never) {
			if c.event == nil && player != leaver {
				continue
			}
			s.take(state, player, c)
			if c.eager && s.canReturn(c.place) {
				next.Reset()
				next.Add(s.after, 0)
				return
			}
			next.Add(s.after, 0)
		}
	}
}

// canReturn reports whether the walk to a place that explore has just found can be undone.
func (s *greedy) canReturn(place int) bool {
	for via := s.frontier.Via[place]; via >= 0; via = s.frontier.Via[s.Walks[via].From] {
		if !s.twoWay[via] {
			return false
		}
	}
	return true
}
