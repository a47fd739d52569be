package winnable

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A roamer is what one player can walk to while the store only gets better. Doors then
// open and never shut, so the sets only grow, and only the walks that were shut need
// be tried again.
type roamer struct {
	ahead     bitset.Set       // the places that the player can walk to
	component bitset.Set       // those of them from which the player can walk back
	out, back []*eventgraph.Op // walks that may yet add to ahead, and to component
	events    []*eventgraph.Op // those in component, or anywhere, that may yet be harmless
}

// gather does every harmless event that a player can walk to and back from, until
// there is none or the level can be won by walking. It changes the store of n, fills in
// where its players can walk, and adds the events to the trail.
//
// Nothing is lost by it, since the players can go back to where they were with a store
// that dominates the old one.
func (s *Search) gather(n *node) (won bool) {
	s.look(n.store)
	for player, place := range n.places {
		r := &s.roamers[player]
		r.ahead = bitset.New(s.Places)
		n.ahead = append(n.ahead, r.ahead)
		clear(r.component)
		r.out, r.back, r.events = r.out[:0], r.back[:0], eventgraph.AppendEach(r.events[:0], s.EventsAt(eventgraph.Anywhere))
		s.reach(r, place)
		s.join(r, place)
	}
	for gained := true; gained; {
		gained = false
		for player := range n.places {
			s.roam(&s.roamers[player])
		}
		if s.isWon(n) {
			return true
		}
		for player := range n.places {
			gained = s.takeHarmless(n.store, player) || gained
		}
	}
	return false
}

func (s *Search) reach(r *roamer, place int) {
	r.ahead.Add(place)
	r.out = eventgraph.AppendEach(r.out, s.WalksFrom(place))
}

func (s *Search) join(r *roamer, place int) {
	r.component.Add(place)
	r.events = eventgraph.AppendEach(r.events, s.EventsAt(place))
	for _, i := range s.WalksInto(place) {
		r.back = append(r.back, &s.Walks[i])
	}
}

// roam extends the sets of a player by the walks that are open.
func (s *Search) roam(r *roamer) {
	kept := 0
	for i := 0; i < len(r.out); i++ {
		if w := r.out[i]; r.ahead.Has(w.To) {
			continue
		} else if s.allows(w) {
			s.reach(r, w.To)
		} else {
			r.out[kept], kept = w, kept+1
		}
	}
	s.work += len(r.out)
	r.out, kept = r.out[:kept], 0
	for i := 0; i < len(r.back); i++ {
		if w := r.back[i]; r.component.Has(w.From) {
			continue
		} else if r.ahead.Has(w.From) && s.allows(w) {
			s.join(r, w.From)
		} else {
			r.back[kept], kept = w, kept+1
		}
	}
	s.work += len(r.back)
	r.back = r.back[:kept]
}

// takeHarmless does the harmless events in a player's component, and reports whether
// there were any.
func (s *Search) takeHarmless(store []uint64, player int) (gained bool) {
	r, kept := &s.roamers[player], 0
	for _, event := range r.events {
		if event.From != event.To {
			continue
		}
		if s.allows(event) && s.try(s.next, store, event) == harmless {
			copy(store, s.next)
			s.look(store)
			s.trail, gained = append(s.trail, eventgraph.Stop{Player: player, Place: event.From, Event: event}), true
		}
		if mark := s.OnceMark(event); mark < 0 || s.Task.Vars[mark].Get(store) == 0 {
			r.events[kept], kept = event, kept+1
		}
	}
	s.work += len(r.events)
	r.events = r.events[:kept]
	return gained
}

// canEnd reports whether every player can walk to an end. If so it adds those walks to
// the trail.
func (s *Search) canEnd(n *node) bool {
	before := len(s.trail)
	for player, ahead := range n.ahead {
		i := slices.IndexFunc(s.Ends, func(end eventgraph.Op) bool { return s.canEndAt(&end, ahead) })
		if i < 0 {
			s.trail = s.trail[:before]
			return false
		}
		s.trail = append(s.trail, eventgraph.Stop{Player: player, Place: s.Ends[i].From})
	}
	return true
}

// canEndAt reports whether a player who can walk to some places can use an end.
func (s *Search) canEndAt(end *eventgraph.Op, ahead bitset.Set) bool {
	return (end.From == eventgraph.Anywhere || ahead.Has(end.From)) && s.allows(end)
}
