package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A leg is a walk or an event, and who does it.
type leg struct {
	op     *eventgraph.Op
	player int
}

// play returns the steps along a path of the space.
func (s *space) play(path [][]uint64) rules.Play {
	var legs []leg
	for i, state := range path[:len(path)-1] {
		player, c := s.cheapest(state, path[i+1])
		first := len(legs)
		for via := s.frontier.Via[c.place]; via >= 0; via = s.frontier.Via[s.Walks[via].From] {
			legs = append(legs, leg{&s.Walks[via], player})
		}
		if slices.Reverse(legs[first:]); c.event != nil {
			legs = append(legs, leg{c.event, player})
		}
	}
	steps := 0
	for _, l := range legs {
		steps += s.Length(l.op)
	}
	play := rules.Play{Time: s.Task.From.Time, Steps: make([]rules.Timed, 0, steps)}
	for _, l := range legs {
		s.AppendSteps(&play, l.op, l.player)
	}
	return play
}

// cheapest returns the best choice that leads from one state to another, and
// leaves its walk in the frontier.
func (s *space) cheapest(from, to []uint64) (bestPlayer int, best choice) {
	least, explored := search.Never, 0
	mover := slices.IndexFunc(s.positions, func(f search.Field) bool { return f.Get(from) != f.Get(to) })
	for player := range s.positions {
		if mover >= 0 && player != mover {
			continue
		}
		explored = player
		for _, c := range s.explore(from, player, search.Never) {
			if cost := s.take(from, player, c); cost < least && slices.Equal(s.after, to) {
				bestPlayer, best, least = player, c, cost
			}
		}
	}
	if explored != bestPlayer {
		s.explore(from, bestPlayer, search.Never)
	}
	return bestPlayer, best
}
