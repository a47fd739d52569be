package traps

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A play is one game of a finder. It can be won at every moment.
type play struct {
	*Finder
	store []uint64
	place int
	stops []eventgraph.Stop
	time  int

	asked map[*eventgraph.Op]bool // the steps that were found safe
	since map[*eventgraph.Op]int  // by event: how many stops had been made when it came within reach
	made  map[*eventgraph.Op]int  // by event: how often it has been done

	// What is within reach at present: see explore.
	frontier *eventgraph.Frontier
	events   []eventgraph.Stop // nearest first
}

func (f *Finder) newPlay() *play {
	return &play{
		Finder: f, store: slices.Clone(f.Task.Start), place: f.Start[0], frontier: eventgraph.NewFrontier(f.Places),
		asked: map[*eventgraph.Op]bool{}, since: map[*eventgraph.Op]int{}, made: map[*eventgraph.Op]int{},
	}
}

// mostRepeats is how often a play does one event, so that it ends even where it could
// go round for ever.
const mostRepeats = 3

// PlayOnce plays the level once more, and notes the fatal steps that it meets. The error is
// the budget's.
func (f *Finder) PlayOnce(b *budget.Budget) error {
	for p := f.newPlay(); b.Err() == nil; {
		f.oracle.Remember(p.store, p.place)
		m := moment{play: p, budget: b, components: p.components(), canWin: map[int]bool{}}
		m.canWin[m.components[p.place]] = true
		p.explore(m.isSafeWalk)
		b.Count(f.Places / 32)
		next, found := m.nextStop()
		if !found {
			return b.Err()
		}
		p.time += p.frontier.Distance(next.Place) + next.Event.Cost
		p.make(next)
	}
	return b.Err()
}

func (p *play) make(s eventgraph.Stop) {
	p.Apply(s.Event, p.store)
	p.place, p.stops = s.Leaves(p.place), append(p.stops, s)
	p.made[s.Event]++
}

// explore finds the shortest walks from the player's place, and the events at their ends. It
// takes only the open walks that pass a test. It stops where the game is won, and where
// something is picked up on arrival, since the store is not the same beyond.
func (p *play) explore(mayTake func(walk *eventgraph.Op) bool) {
	p.events = p.events[:0]
	for p.frontier.Restart(p.place); ; {
		place, distance, _, ok := p.frontier.Next()
		if !ok {
			return
		}
		if p.isWonAt(place) || p.offerEvents(place) {
			continue
		}
		for i, end := p.WalksAt(place); i < end; i++ {
			if w := &p.Walks[i]; w.Needs.Holds(p.store, nil) && mayTake(w) {
				p.frontier.Offer(w.To, distance+w.Cost, false, i)
			}
		}
	}
}

func (p *play) isWonAt(place int) bool {
	return slices.ContainsFunc(p.Ends, func(end eventgraph.Op) bool {
		return (end.From == place || end.From == eventgraph.Anywhere) && end.Needs.Holds(p.store, nil)
	})
}

// offerEvents lists the events that can be done at a place. If one is a pick-up on arrival
// it lists that alone, and reports so.
func (p *play) offerEvents(place int) (picksUp bool) {
	before := len(p.events)
	for _, events := range [...][]eventgraph.Op{p.EventsAt(place), p.EventsAt(eventgraph.Anywhere)} {
		for i := range events {
			event := &events[i]
			if event.From != place && place != p.place || !event.Needs.Holds(p.store, nil) {
				continue
			}
			if p.isPickUp(event) {
				p.events = append(p.events[:before], eventgraph.Stop{Place: place, Event: event})
				return true
			}
			p.events = append(p.events, eventgraph.Stop{Place: place, Event: event})
		}
	}
	return false
}

func (p *play) isPickUp(event *eventgraph.Op) bool {
	return p.Task.World.AutoPickup && p.StepOf(event).Kind == world.Take
}

// components numbers the strongly connected components of the open walks, as far as the
// player can get, by Kosaraju's algorithm.
func (p *play) components() []int {
	var finished []int
	reached := bitset.New(p.Places)
	var forward func(place int)
	forward = func(place int) {
		reached.Add(place)
		for i, end := p.WalksAt(place); i < end; i++ {
			if w := &p.Walks[i]; !reached.Has(w.To) && w.Needs.Holds(p.store, nil) {
				forward(w.To)
			}
		}
		finished = append(finished, place)
	}
	forward(p.place)
	components := make([]int, p.Places)
	var backward func(place, component int)
	backward = func(place, component int) {
		reached.Remove(place)
		components[place] = component
		for _, i := range p.WalksInto(place) {
			if w := &p.Walks[i]; reached.Has(w.From) && w.Needs.Holds(p.store, nil) {
				backward(w.From, component)
			}
		}
	}
	for _, place := range slices.Backward(finished) {
		if reached.Has(place) {
			backward(place, place)
		}
	}
	return components
}
