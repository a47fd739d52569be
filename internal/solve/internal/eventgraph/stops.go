package eventgraph

import (
	"slices"

	"example.com/wayout/internal/model/rules"
)

// A Stop is a player's walk to a place, by the shortest way that is open, and an event
// there. A list of stops is a short way to write a play.
type Stop struct {
	Player int
	Place  int // Anywhere for where the player is
	Event  *Op // nil if the player only walks
}

// Leaves returns where the player is after the stop, having been at some place before.
func (s Stop) Leaves(before int) int {
	switch {
	case s.Event != nil && s.Event.To != Anywhere:
		return s.Event.To
	case s.Place != Anywhere:
		return s.Place
	}
	return before
}

// An Adjacency finds the walks and events at each place.
type Adjacency struct {
	graph                 *Graph
	firstWalk, firstEvent []int32
	into                  [][]int32
}

// Adjacency indexes the graph.
func (g *Graph) Adjacency() *Adjacency {
	from := func(op *Op) int { return op.From }
	a := &Adjacency{g, Index(g.Walks, g.Places, from), Index(g.Events, g.Places, from), make([][]int32, g.Places)}
	for i := range g.Walks {
		a.into[g.Walks[i].To] = append(a.into[g.Walks[i].To], int32(i))
	}
	return a
}

// WalksFrom returns the walks that leave a place.
func (a *Adjacency) WalksFrom(place int) []Op {
	return a.graph.Walks[a.firstWalk[place]:a.firstWalk[place+1]]
}

// WalksAt returns the numbers of the walks that leave a place, which run from first up to end.
func (a *Adjacency) WalksAt(place int) (first, end int32) {
	return a.firstWalk[place], a.firstWalk[place+1]
}

// WalksInto returns the numbers of the walks that arrive at a place.
func (a *Adjacency) WalksInto(place int) []int32 { return a.into[place] }

// EventsAt returns the events that start at a place, which may be Anywhere.
func (a *Adjacency) EventsAt(place int) []Op {
	if place == Anywhere {
		return a.graph.Events[:a.firstEvent[0]]
	}
	return a.graph.Events[a.firstEvent[place]:a.firstEvent[place+1]]
}

// Play spells out a list of stops that can be made from the start.
func (a *Adjacency) Play(stops []Stop) rules.Play {
	g := a.graph
	play := rules.Play{Time: g.Task.From.Time}
	store, places, f := slices.Clone(g.Task.Start), slices.Clone(g.Start), NewFrontier(g.Places)
	for _, s := range stops {
		if s.Place != Anywhere {
			for _, walk := range a.shortestWalk(f, store, places[s.Player], s.Place) {
				g.AppendSteps(&play, walk, s.Player)
			}
		}
		if places[s.Player] = s.Leaves(places[s.Player]); s.Event != nil {
			g.AppendSteps(&play, s.Event, s.Player)
			g.Apply(s.Event, store)
		}
	}
	return play
}

// shortestWalk is Dijkstra's algorithm over the open walks. It returns none if there is
// no way, and the replay by the rules then refuses the play.
func (a *Adjacency) shortestWalk(f *Frontier, store []uint64, from, to int) []*Op {
	for f.Restart(from); ; {
		place, distance, _, ok := f.Next()
		if !ok {
			return nil
		} else if place == to {
			break
		}
		for i, end := a.WalksAt(place); i < end; i++ {
			if w := &a.graph.Walks[i]; f.Improves(w.To, distance+w.Cost) && w.Needs.Holds(store, nil) {
				f.Offer(w.To, distance+w.Cost, false, i)
			}
		}
	}
	return a.WalksTo(f, to)
}

// WalksTo returns the way to a place that a frontier has found, by the numbers of the walks.
func (a *Adjacency) WalksTo(f *Frontier, to int) (walks []*Op) {
	for via := f.Via[to]; via >= 0; via = f.Via[a.graph.Walks[via].From] {
		walks = append(walks, &a.graph.Walks[via])
	}
	slices.Reverse(walks)
	return walks
}
