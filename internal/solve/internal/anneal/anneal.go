// Package anneal makes a winning route of one player shorter, by simulated annealing.
// It proves nothing, but on a whole game it finds in a second a better route than the
// exact search does in a minute.
//
// A route is a tour: a list of stops, with the shortest open walk between each and the
// next (tour.go, distances.go). A step proposes a small change to the list (moves.go),
// such as fetching a key earlier, or another energy tank in place of this one. The change
// is kept if the tour still wins and is shorter, and sometimes if it is longer: the more
// often, the higher the temperature. One run cools slowly from hot to cold. Runs end in
// different routes, so there are many, and the best are crossed (population.go).
//
// Everything is decided by a seeded generator and by counts of work, so the same number
// of slices always gives the same route.
package anneal

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
)

// The schedule, found by trial. A temperature is a share of the mean time of a stop, so
// the unit of time makes no difference.
const (
	hot, warm, cold = 1.0, 0.15, 0.05

	sliceWork = 250 // for each event of the graph

	// The estimate of a change cannot see that an earlier key shortens later walks. So one
	// change in hopeEvery is played even if it looks worse by some hopeStops stops.
	hopeEvery, hopeStops = 4, 3
)

// An Annealer improves one route. It is not safe for concurrent use.
type Annealer struct {
	*distances
	errands []*errand
	raisers [][]*errand // by variable: the errands that raise it
	random  *rand.Rand

	first []visit // the route that it was given, from which each run starts
	now   tour
	run   run
	pool  genePool

	best              []visit
	bestEnd, bestCost int

	// Working memory.
	next                      tour
	proposed, putOff, scratch []visit
	left                      []int // by proposed visit: see estimate
}

// New returns an annealer for a win of a graph with one player, which was made with
// ForDominance.
func New(g *eventgraph.Graph, win []eventgraph.Stop) *Annealer {
	a := &Annealer{distances: newDistances(g), raisers: make([][]*errand, len(g.Task.Vars)), random: rand.New(rand.NewPCG(1, 2)), bestCost: far}
	byStop := a.addErrands()
	for _, s := range win {
		if s.Event == nil {
			continue
		}
		if s.Event.From == eventgraph.Anywhere && !s.Event.Shuts {
			s.Place = eventgraph.Anywhere
		}
		if byStop[s] == nil {
			byStop[s] = a.addErrand(s, false)
		}
		a.first = append(a.first, visit{errand: byStop[s]})
	}
	a.reserve(&a.now, 0)
	store, known := a.state(&a.now, 0)
	copy(store, g.Task.Start)
	for variable := range g.Task.Vars {
		a.facts.update(known, store, variable)
	}
	a.now.places[0] = g.Start[0]
	a.nextRun()
	return a
}

// addErrands adds an errand for each event.
func (a *Annealer) addErrands() map[eventgraph.Stop]*errand {
	writers := a.Writers(func(w eventgraph.Write) bool { return w.Add > 0 })
	isOnlyWay := func(w eventgraph.Write) bool {
		v := &a.Task.Vars[w.Var]
		return eventgraph.IsPermanent(v) && a.Landmarks.Has(v.Offset()) && len(writers[w.Var]) == 1
	}
	byStop := map[eventgraph.Stop]*errand{}
	for i := range a.Events {
		event := &a.Events[i]
		s := eventgraph.Stop{Place: event.From, Event: event}
		byStop[s] = a.addErrand(s, a.OnceMark(event) >= 0 && !event.Shuts && slices.ContainsFunc(event.Writes, isOnlyWay))
	}
	return byStop
}

func (a *Annealer) addErrand(s eventgraph.Stop, essential bool) *errand {
	e := &errand{Stop: s, cost: s.Event.Cost, essential: essential, once: a.OnceMark(s.Event) >= 0, index: -1}
	a.errands = append(a.errands, e)
	for _, w := range s.Event.Writes {
		if w.Add > 0 {
			a.raisers[w.Var] = append(a.raisers[w.Var], e)
		}
	}
	return e
}

func (a *Annealer) keepIfBest() {
	if a.now.total < a.bestCost {
		a.best, a.bestCost = append(a.best[:0], a.now.visits...), a.now.total
		a.bestEnd, _ = a.nearestEnd(&a.now, len(a.now.visits))
	}
}

// Cost returns the time that the best route so far takes.
func (a *Annealer) Cost() int { return a.bestCost }

// Best returns that route.
func (a *Annealer) Best() (stops []eventgraph.Stop) {
	for _, v := range a.best {
		stops = append(stops, v.Stop)
	}
	return append(stops, eventgraph.Stop{Place: a.bestEnd})
}

// Bytes returns about how much memory the annealer holds.
func (a *Annealer) Bytes() int { return a.bytes + 8*(len(a.now.states)+len(a.next.states)) }

// Slice does one slice of work.
func (a *Annealer) Slice() {
	if a.run.done == a.run.slices {
		a.pool.add(result{slices.Clone(a.now.visits), a.now.total})
		a.nextRun()
	}
	work := sliceWork * len(a.errands)
	for began := a.work; a.work-began < work && len(a.now.visits) > 0; {
		stop := float64(a.bestCost) / float64(len(a.best)+1)
		done := (float64(a.run.done) + float64(a.work-began)/float64(work)) / float64(a.run.slices)
		temperature := stop * a.run.heat * math.Pow(cold/a.run.heat, done)
		for i := 0; i < 16 && len(a.now.visits) > 0; i++ {
			a.step(temperature, stop)
		}
	}
	a.run.done++
}

// step proposes one change, and keeps it by the rule of Metropolis.
func (a *Annealer) step(temperature, stop float64) {
	a.work += 2
	first, same := moves[a.random.IntN(len(moves))](a)
	if first < 0 {
		return
	}
	by := a.now.total + int(temperature*a.random.ExpFloat64())
	giveUp := by
	if a.random.IntN(hopeEvery) == 0 {
		giveUp += int(hopeStops * stop * a.random.ExpFloat64())
	}
	if a.estimate(first) <= giveUp && a.adopt(first, same, by, giveUp) {
		a.keepIfBest()
	}
}
