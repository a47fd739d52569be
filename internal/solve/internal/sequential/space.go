package sequential

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
	"example.com/wayout/internal/solve/internal/task"
)

// A space is the [search.Space] of a chart. A state is the store and the place
// of each player; a step is one player's walk to an event, and the event.
type space struct {
	*eventgraph.Chart
	bound     pdb.Bound
	patterns  *pdb.Patterns // the bound, if it is that: it is cheap enough to ask at every place of a walk
	eager     []*task.Var   // by event
	positions []search.Field
	words     int

	// By place, where its walks, events and ends begin.
	firstWalk, firstEvent []int32
	ends                  []*eventgraph.End // by place
	anyEnd                *eventgraph.End
	shutting              bool // some event that can be done anywhere may shut a way

	frontier *eventgraph.Frontier
	places   []int // of the state at hand
	options  []option
	after    []uint64
}

// An option is a way to go on from a state.
type option struct {
	place    int // where the player walks
	distance int
	event    *eventgraph.Op // what it does there; nil for a walk to an end
	eager    bool
}

func newSpace(c *eventgraph.Chart, eager []*task.Var) *space {
	s := &space{Chart: c, eager: eager, frontier: eventgraph.NewFrontier(c.Places), places: make([]int, len(c.Start))}
	var layout search.Layout
	for _, v := range c.Task.Vars {
		layout.Field(v.Most) // the players go in the bits that the store leaves
	}
	for range c.Start {
		s.positions = append(s.positions, layout.Field(c.Places-1))
	}
	s.words = layout.Words()
	s.after = make([]uint64, s.words)
	s.firstWalk, s.firstEvent = firstOfEach(c.Walks, c.Places), firstOfEach(c.Events, c.Places)
	s.shutting = slices.ContainsFunc(c.Events, func(op eventgraph.Op) bool { return op.Shuts })
	s.ends = make([]*eventgraph.End, c.Places)
	for i := range c.Ends {
		if end := &c.Ends[i]; end.Place == eventgraph.Anywhere {
			s.anyEnd = end
		} else {
			s.ends[end.Place] = end
		}
	}
	return s
}

func firstOfEach(ops []eventgraph.Op, places int) []int32 {
	first := make([]int32, places+1)
	i := 0
	for place := range first {
		for i < len(ops) && ops[i].From < place {
			i++
		}
		first[place] = int32(i)
	}
	return first
}

func (s *space) Start() []uint64 {
	state := make([]uint64, s.words)
	copy(state, s.Task.Start)
	for player, place := range s.Chart.Start {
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
	return s.bound.Rest(state, s.places)
}

func (s *space) Expand(state []uint64, next *search.Successors) {
	leaver := s.nextToLeave(state)
	for player, position := range s.positions {
		if s.hasTwin(state, player) {
			continue
		}
		// The search takes the last of equally good successors, so the nearest goes last.
		for _, o := range slices.Backward(s.explore(state, player, next.Slack)) {
			if o.event == nil && player != leaver {
				continue
			}
			cost, rest := s.take(state, player, o), 0
			if s.patterns != nil {
				rest = s.patterns.After(s.after, position.Get(s.after))
			} else if cost < next.Slack {
				rest = s.Estimate(s.after)
			}
			if cost+rest < next.Slack {
				next.AddEstimated(s.after, cost, rest)
			}
		}
	}
}

// nextToLeave returns the first player who is not at an end, or -1. In turns no
// door shuts, so the last walks can be left until all else is done, and taken in order.
func (s *space) nextToLeave(state []uint64) int {
	return slices.IndexFunc(s.positions, func(f search.Field) bool { return !s.endsAt(f.Get(state), state) })
}

// hasTwin reports whether an earlier player stands in the same place, and so has the same options.
func (s *space) hasTwin(state []uint64, player int) bool {
	place := s.positions[player].Get(state)
	return slices.ContainsFunc(s.positions[:player], func(f search.Field) bool { return f.Get(state) == place })
}

// take leaves in s.after the state that an option leads to, and returns its cost.
func (s *space) take(state []uint64, player int, o option) int {
	copy(s.after, state)
	place, cost := o.place, o.distance
	if o.event != nil {
		s.Apply(o.event, s.after)
		if cost += o.event.Cost; o.event.To != eventgraph.Anywhere {
			place = o.event.To
		}
	}
	s.positions[player].Set(s.after, place)
	return cost
}

// explore returns a player's options. It leaves out those whose shortest walk
// passes an eager event, since doing that first is no worse; and it may leave
// out those from which no win costs less than slack.
func (s *space) explore(state []uint64, player, slack int) []option {
	start := s.positions[player].Get(state)
	if s.patterns != nil {
		s.patterns.Focus(state)
	}
	s.options = s.options[:0]
	f := s.frontier
	f.Restart(start)
	if s.offerEvents(state, 0, s.firstEvent[0], option{place: start}) {
		return s.options
	}
	for {
		place, distance, shadowed, ok := f.Next()
		if !ok || distance >= slack {
			return s.options
		}
		if !shadowed {
			if s.patterns != nil && slack < search.Never/2 && distance+s.patterns.At(place) >= slack {
				continue
			}
			shadowed = s.visit(state, option{place: place, distance: distance}, place != start)
		}
		for i := s.firstWalk[place]; i < s.firstWalk[place+1]; i++ {
			if w := &s.Walks[i]; f.Improves(w.To, distance+w.Cost) && (w.Needs == nil || w.Needs.Holds(state, nil)) {
				f.Offer(w.To, distance+w.Cost, shadowed, i)
			}
		}
	}
}

// visit adds the options at one place, and reports whether an eager event
// there makes it pointless to walk on.
func (s *space) visit(state []uint64, here option, moved bool) bool {
	if s.offerEvents(state, s.firstEvent[here.place], s.firstEvent[here.place+1], here) {
		return true
	}
	if moved && s.endsAt(here.place, state) {
		s.options = append(s.options, here)
	}
	for i := int32(0); moved && s.shutting && i < s.firstEvent[0]; i++ {
		if here.event = &s.Events[i]; here.event.Shuts && here.event.Needs.Holds(state, nil) {
			s.options = append(s.options, here)
		}
	}
	return false
}

// offerEvents adds those of a run of events that can be done; or, if one is
// eager, that one alone, and reports so.
func (s *space) offerEvents(state []uint64, first, end int32, here option) bool {
	before := len(s.options)
	for i := first; i < end; i++ {
		if here.event = &s.Events[i]; !here.event.Needs.Holds(state, nil) {
			continue
		}
		if v := s.eager[i]; v != nil && v.Get(state) == 0 {
			here.eager = true
			s.options = append(s.options[:before], here)
			return true
		}
		s.options = append(s.options, here)
	}
	return false
}
