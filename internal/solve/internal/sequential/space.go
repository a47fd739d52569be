package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
	"example.com/wayout/internal/solve/internal/task"
)

// A space is the [search.Space] of a graph. A state is the store and the place
// of each player; a step is one player's walk to an event, and the event.
type space struct {
	*eventgraph.Graph
	heuristic heuristic
	patterns  *pdb.Heuristic // the heuristic, if it is one pdb.Heuristic: that is cheap enough to ask at every place of a walk
	eager     []*task.Var    // by event; see findEager
	positions []search.Field // by player: its place, in a state
	words     int

	// By place: where its walks and events begin. The events that can be done anywhere
	// come before firstEvent[0].
	firstWalk, firstEvent []int32
	ends                  []*eventgraph.Op // by place
	anyEnd                *eventgraph.Op
	shutting              bool // some event that can be done anywhere may shut a door

	frontier *eventgraph.Frontier
	places   []int // of the state at hand
	choices  []choice
	after    []uint64
}

// A choice is what a player can do next: a walk, and the event at its end.
type choice struct {
	place    int // where the player walks
	distance int
	event    *eventgraph.Op // what it does there; nil for a walk to an end
	eager    bool
}

func newSpace(g *eventgraph.Graph, eager []*task.Var) *space {
	s := &space{Graph: g, eager: eager, frontier: eventgraph.NewFrontier(g.Places), places: make([]int, len(g.Start))}
	var layout search.Layout
	for _, v := range g.Task.Vars {
		layout.Field(v.Most) // the players go in the bits that the store leaves
	}
	for range g.Start {
		s.positions = append(s.positions, layout.Field(g.Places-1))
	}
	s.words = layout.Words()
	s.after = make([]uint64, s.words)
	from := func(op *eventgraph.Op) int { return op.From }
	s.firstWalk, s.firstEvent = eventgraph.Index(g.Walks, g.Places, from), eventgraph.Index(g.Events, g.Places, from)
	s.shutting = slices.ContainsFunc(g.Events, func(op eventgraph.Op) bool { return op.Shuts })
	s.ends = make([]*eventgraph.Op, g.Places)
	for i := range g.Ends {
		if end := &g.Ends[i]; end.From == eventgraph.Anywhere {
			s.anyEnd = end
		} else {
			s.ends[end.From] = end
		}
	}
	return s
}

// use makes the heuristic the sum of the patterns of each player. One player's may steer the walks too.
func (s *space) use(patterns []*pdb.Heuristic, steer bool) {
	var total sum
	for _, h := range patterns {
		total = append(total, h)
	}
	if s.heuristic = total; len(patterns) == 1 && steer {
		s.patterns = patterns[0]
	}
}

func (s *space) Start() []uint64 {
	state := make([]uint64, s.words)
	copy(state, s.Task.Start)
	for player, place := range s.Graph.Start {
		s.positions[player].Set(state, place)
	}
	return state
}

func (s *space) Won(state []uint64) bool {
	return s.anyEnd != nil && s.anyEnd.Needs.Holds(state, nil) || s.nextToLeave(state) < 0
}

func (s *space) endsAt(place int, state []uint64) bool {
	return s.ends[place] != nil && s.ends[place].Needs.Holds(state, nil)
}

func (s *space) Estimate(state []uint64) int {
	for player, position := range s.positions {
		s.places[player] = position.Get(state)
	}
	return s.heuristic.Estimate(state, s.places)
}

func (s *space) Expand(state []uint64, next *search.Successors) {
	leaver := s.nextToLeave(state)
	for player, position := range s.positions {
		if s.isSymmetric(state, player) {
			continue
		}
		// The search takes the last of equally good successors, so the nearest goes last.
		for _, c := range slices.Backward(s.explore(state, player, next.Slack)) {
			if c.event == nil && player != leaver {
				continue
			}
			cost, estimate := s.take(state, player, c), 0
			if s.patterns != nil {
				estimate = s.patterns.After(s.after, position.Get(s.after))
			} else if cost < next.Slack {
				estimate = s.Estimate(s.after)
			}
			if cost+estimate < next.Slack {
				next.AddEstimated(s.after, cost, estimate)
			}
		}
	}
}

// nextToLeave returns the first player who is not at an end, or -1. Only that player
// is offered the walk to an end: with several players no door shuts, so the last walks
// can be left until all else is done, and taken in order.
func (s *space) nextToLeave(state []uint64) int {
	return slices.IndexFunc(s.positions, func(f search.Field) bool { return !s.endsAt(f.Get(state), state) })
}

// isSymmetric reports whether an earlier player stands in the same place. The two have
// the same choices, so only the first need be tried.
func (s *space) isSymmetric(state []uint64, player int) bool {
	place := s.positions[player].Get(state)
	return slices.ContainsFunc(s.positions[:player], func(f search.Field) bool { return f.Get(state) == place })
}

// take leaves in s.after the state that a choice leads to, and returns its cost.
func (s *space) take(state []uint64, player int, c choice) int {
	copy(s.after, state)
	place, cost := c.place, c.distance
	if c.event != nil {
		s.Apply(c.event, s.after)
		if cost += c.event.Cost; c.event.To != eventgraph.Anywhere {
			place = c.event.To
		}
	}
	s.positions[player].Set(s.after, place)
	return cost
}

// explore returns a player's choices, nearest first, by Dijkstra's algorithm over the
// open walks. It leaves out those whose shortest walk passes an eager event, since
// doing that event first is no worse; and it may leave out those from which no win
// costs less than slack.
func (s *space) explore(state []uint64, player, slack int) []choice {
	start := s.positions[player].Get(state)
	if s.patterns != nil {
		s.patterns.Focus(state)
	}
	s.choices = s.choices[:0]
	f := s.frontier
	f.Restart(start)
	if s.offerEvents(state, 0, s.firstEvent[0], choice{place: start}) {
		return s.choices
	}
	for {
		place, distance, shadowed, ok := f.Next()
		if !ok || distance >= slack {
			return s.choices
		}
		if !shadowed {
			if s.patterns != nil && slack < search.Never/2 && distance+s.patterns.At(place) >= slack {
				continue
			}
			shadowed = s.visit(state, choice{place: place, distance: distance}, place != start)
		}
		for i := s.firstWalk[place]; i < s.firstWalk[place+1]; i++ {
			if w := &s.Walks[i]; f.Improves(w.To, distance+w.Cost) && (w.Needs == nil || w.Needs.Holds(state, nil)) {
				f.Offer(w.To, distance+w.Cost, shadowed, i)
			}
		}
	}
}

// visit adds the choices at one place, and reports whether an eager event
// there makes it pointless to walk on.
func (s *space) visit(state []uint64, here choice, moved bool) bool {
	if s.offerEvents(state, s.firstEvent[here.place], s.firstEvent[here.place+1], here) {
		return true
	}
	if moved && s.endsAt(here.place, state) {
		s.choices = append(s.choices, here)
	}
	for i := int32(0); moved && s.shutting && i < s.firstEvent[0]; i++ {
		if here.event = &s.Events[i]; here.event.Shuts && here.event.Needs.Holds(state, nil) {
			s.choices = append(s.choices, here)
		}
	}
	return false
}

// offerEvents adds those of a run of events that can be done; or, if one is
// eager, that one alone, and reports so.
func (s *space) offerEvents(state []uint64, first, end int32, here choice) bool {
	before := len(s.choices)
	for i := first; i < end; i++ {
		if here.event = &s.Events[i]; !here.event.Needs.Holds(state, nil) {
			continue
		}
		if v := s.eager[i]; v != nil && v.Get(state) == 0 {
			here.eager = true
			s.choices = append(s.choices[:before], here)
			return true
		}
		s.choices = append(s.choices, here)
	}
	return false
}
