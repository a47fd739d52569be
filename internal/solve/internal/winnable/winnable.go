// Package winnable decides whether an [eventgraph.Graph] can be won, with no regard
// for time. That is far easier than finding the fastest win: a whole game of two
// thousand rooms takes some hundredths of a second.
//
// The search is depth-first, and keeps small in five ways.
//
//   - It first does everything harmless in the strongly connected component that the
//     player is in (gather.go). So it branches only on the events beyond a one-way door,
//     and on those that spend or shut something.
//   - It commits to a branch that comes back with more. If the player drops into a pit,
//     finds a ladder and climbs out, the new state dominates the one before the drop
//     (dominance.go), so the other branches of that one need never be tried.
//   - It leaves out a state that one seen before dominates.
//   - It leaves out a state from which even an [eventgraph.Flood] does not win.
//   - After a failure it asks which of the events that shut doors were to blame, so as
//     not to try the others in every combination (refute.go).
package winnable

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A Search answers for any number of states of one graph. It is not safe for
// concurrent use.
type Search struct {
	*problem
	flood   *eventgraph.Flood
	refuter *refuter         // nil in the refuter's own search
	isWon   func(*node) bool // canEnd, unless the search is for something else

	stack []*node           // from the first state to the present one
	seen  seen              // the states on the stack, and those that have failed
	trail []eventgraph.Stop // from the first state to the present one

	// Working memory.
	roamers []roamer
	next    []uint64
	visited bitset.Set
	queue   []int
}

// A node is a state in which nothing harmless is left to gather.
type node struct {
	store  []uint64
	places []int        // by player
	ahead  []bitset.Set // by player: where it can walk

	branches    []eventgraph.Stop // those not yet tried, the most promising last
	trail, seen int               // how long those lists were when it was added
	last        *eventgraph.Op    // the event of the branch that was tried last
	suspects    int               // 1 + how many there were when the refuter last tried it, or 0
}

// New returns a search of a graph that was made with ForDominance.
func New(g *eventgraph.Graph) *Search {
	s := newSearch(g)
	s.refuter = newRefuter(g)
	return s
}

func newSearch(g *eventgraph.Graph) *Search {
	s := &Search{problem: newProblem(g), next: make([]uint64, len(g.Task.Start)), visited: bitset.New(g.Places)}
	s.isWon = s.canEnd
	s.flood = s.NewFlood()
	for range g.Start {
		s.roamers = append(s.roamers, roamer{component: bitset.New(g.Places)})
	}
	return s
}

// workPerState is how many walks and events tried count as one state of the budget,
// so that a state takes about as long here as in the other searches.
const workPerState = 100

// Win returns a win from the start of the graph. With no win and no error, which is the
// budget's, there is none.
func (s *Search) Win(b *budget.Budget) ([]eventgraph.Stop, error) {
	if won, err := s.run(b, &node{store: slices.Clone(s.Task.Start), places: s.Start}); !won {
		return nil, err
	}
	return slices.Clone(s.trail), nil
}

func (s *Search) run(b *budget.Budget, n *node) (won bool, err error) {
	account := b.Open()
	defer account.Close()
	s.stack, s.trail, s.seen = s.stack[:0], s.trail[:0], seen{account: account}
	if s.refuter != nil {
		s.refuter.restart()
	}
	for ; n != nil; n = s.nextBranch(b) {
		won = !s.seen.covers(s.dominance, n) && s.gather(n)
		if !won && n.ahead != nil && !s.seen.covers(s.dominance, n) {
			err = s.push(n)
		}
		if b.Count(1 + s.work/workPerState); s.refuter != nil {
			s.refuter.allowance += refuterShare * (1 + s.work/workPerState)
		}
		if s.work = 0; won {
			return true, nil
		} else if err = cmp.Or(err, b.Err()); err != nil {
			return false, err
		}
	}
	return false, nil
}

// dominates reports whether all that can be done from another state can be done from n.
func (n *node) dominates(d *dominance, other *node) bool {
	for player, place := range other.places {
		if !n.ahead[player].Has(place) {
			return false
		}
	}
	return d.holds(n.store, other.store)
}

// mightWin floods from a state until the level might be won or nothing is left to do, and reports which.
func (s *Search) mightWin(n *node) (won bool) {
	s.look(n.store)
	s.flood.Restart(s.least, n.store, n.places)
	for changed := true; changed && !won; won = s.flood.MightWin() {
		changed = s.flood.Round()
	}
	s.work, s.flood.Work = s.work+s.flood.Work, 0
	return won
}

// push makes a new state the present one.
//
// If it dominates an earlier state on the stack, then either both can be won or neither
// can, so it takes that state's place. The states seen since then are forgotten: some
// were never finished, and others were cut short by those.
func (s *Search) push(n *node) error {
	if i := slices.IndexFunc(s.stack, func(earlier *node) bool { return n.dominates(s.dominance, earlier) }); i >= 0 {
		s.seen.truncate(s.stack[i].seen)
		s.stack = s.stack[:i]
	} else if !s.mightWin(n) {
		return s.seen.add(n)
	}
	s.work += len(s.stack)
	n.trail, n.seen, n.branches = len(s.trail), len(s.seen.nodes), s.branches(n)
	s.stack = append(s.stack, n)
	return s.seen.add(n)
}

// nextBranch takes the next branch that has not been tried, and returns the state that it
// leads to; or nil if there is none.
func (s *Search) nextBranch(b *budget.Budget) *node {
	for len(s.stack) > 0 {
		top := s.stack[len(s.stack)-1]
		if s.refuter != nil && s.refuter.refutes(b, top) || len(top.branches) == 0 {
			top.branches, s.stack = nil, s.stack[:len(s.stack)-1]
			continue
		}
		stop := top.branches[len(top.branches)-1]
		top.branches, s.trail = top.branches[:len(top.branches)-1], append(s.trail[:top.trail], stop)
		top.last = stop.Event
		n := &node{store: make([]uint64, len(top.store)), places: slices.Clone(top.places)}
		s.after(n.store, top.store, stop.Event)
		n.places[stop.Player] = stop.Leaves(n.places[stop.Player])
		return n
	}
	return nil
}

// branches returns the events that the players can walk to from a state, the most
// promising last: the harmless ones, and of each sort the nearest.
//
// A walk ends at the first harmless event on its way, since doing that event and then
// walking on is no worse than passing it by.
func (s *Search) branches(n *node) []eventgraph.Stop {
	s.look(n.store)
	var byOutcome [risky + 1][]eventgraph.Stop
	for player, start := range n.places {
		offer := func(event *eventgraph.Op, place int) (stops bool) {
			if !s.allows(event) {
				return false
			}
			o := s.try(s.next, n.store, event)
			if o != useless || event.From != event.To && !n.ahead[player].Has(event.To) {
				byOutcome[o] = append(byOutcome[o], eventgraph.Stop{Player: player, Place: place, Event: event})
			}
			return o == harmless && event.From == event.To
		}
		clear(s.visited)
		s.visited.Add(start)
		s.queue = append(s.queue[:0], start)
		for i := 0; i < len(s.queue); i++ {
			place, stops := s.queue[i], false
			for _, events := range [...][]eventgraph.Op{s.EventsAt(place), s.EventsAt(eventgraph.Anywhere)} {
				for j := range events {
					if event := &events[j]; event.From == place || event.Shuts || place == start {
						stops = offer(event, place) || stops
					}
				}
			}
			walks := s.WalksFrom(place)
			for j := 0; j < len(walks) && !stops; j++ {
				if w := &walks[j]; !s.visited.Has(w.To) && s.allows(w) {
					s.visited.Add(w.To)
					s.queue = append(s.queue, w.To)
				}
			}
			s.work += len(walks)
		}
	}
	all := slices.Concat(byOutcome[harmless], byOutcome[useless], byOutcome[risky], byOutcome[hoarding])
	slices.Reverse(all)
	return all
}
