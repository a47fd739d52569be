package sequential

import (
	"math/rand/v2"
	"runtime"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/heuristic/bridges"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
	"example.com/wayout/internal/solve/verdict"
)

// The numbers that schedule the rounds and the sweeps were found by trial, on generated levels
// and whole games. Another choice can halve or double the time of any one level.
const (
	firstWork  = 400     // states that the first round may store
	lastWork   = 200_000 // after a round with so much work, the sweeps take over
	sharedWork = 8000    // a round with so much work is shared among the cores
	mostCores  = 4       // storing the states stays on one, so more would add little
	beamShare  = 32      // a beam gets this fraction of its round's work
	beamGap    = 5       // a bound that falls short by this fraction steers a beam worse than annealing does

	statesPerSlice = 400    // for each event: the work of the rounds that earns a slice of annealing
	quickWork      = 20_000 // of the rounds, for a quick answer
	quickEvents    = 80     // with more, a proof is so far off that a quick answer does not begin one
)

// A run is one search, with what its rounds have found and proved so far.
type run struct {
	Options
	budget   *budget.Budget
	account  *budget.Account
	space    *space
	improver *improver             // nil until there is a route, or if it cannot be annealed
	stops    *eventgraph.Adjacency // of the improver's graph
	random   *rand.Rand

	trainers trainers         // nil if there are no patterns
	patterns []*pdb.Heuristic // that the space uses, by player
	visits   []visit          // a sample of those in the last round
	visited  int              // how many there were in all

	proving         int // the work of all the rounds so far
	asked, annealed int // slices of annealing that have been asked for, and whose route is taken

	play  func() rules.Play // the best win; it is spelt out only at the end
	cost  int               // of that win, or search.Never
	bound int               // no win costs less
}

func newRun(b *budget.Budget, account *budget.Account, g *eventgraph.Graph, options Options) *run {
	r := &run{Options: options, budget: b, account: account, cost: search.Never, random: rand.New(rand.NewPCG(1, 2))}
	r.space = newSpace(g, findEager(g))
	if r.tuning.noEager {
		clear(r.space.eager)
	}
	if r.space.heuristic = (sum{}); !r.tuning.noBridges {
		r.space.heuristic = bridges.New(g)
	}
	r.bound = r.space.Estimate(r.space.Start())
	return r
}

// done reports whether the request is met, and tells how things stand.
func (r *run) done() bool {
	start := r.space.Task.From.Time
	time, bound := min(start+r.cost, search.Never), min(start+r.bound, search.Never)
	r.Tell(time, bound)
	return r.IsMet(time, bound, r.annealed >= quickSlices || r.improver == nil && r.proving >= quickWork)
}

func (r *run) search() error {
	work := firstWork
	if h, ok := r.space.heuristic.(*bridges.Heuristic); r.tuning.hurry {
		work = 2
	} else if ok && h.Tight {
		work *= 32
	}
	if err := r.prove(work); err != nil || r.done() {
		return err
	}
	if err := r.findAnyWin(); err != nil || r.done() {
		return err
	}
	if r.Aim == verdict.Quick && r.improver != nil {
		if r.improver.ask(quickSlices, r.bound); len(r.space.Events) > quickEvents {
			if r.takeAnnealed(quickSlices); r.done() {
				return nil
			}
		}
	}
	r.trainers = r.newTrainers()
	for round := 0; ; round++ {
		if work += work/2 + 1; r.trainers == nil {
			work *= 3
		} else if err := r.trainOnVisits(round); err != nil {
			return err
		} else if r.Aim == verdict.Quick && !r.tuning.hurry {
			work = max(work, r.trainers.nodes()) // it has few rounds
		} else if !r.tuning.hurry {
			work = max(work, r.trainers.nodes()*min(round+1, 3)/7) // so that searching keeps pace with training
		}
		isLast := r.trainers != nil && !r.tuning.noSweeps && (work >= lastWork || r.tuning.hurry && round > 0)
		if isLast {
			work = min(work, lastWork)
		}
		if err := r.improve(work); err != nil || r.done() {
			return err
		}
		if err := r.prove(work); err != nil || r.done() {
			return err
		} else if isLast {
			return r.sweepOn()
		}
	}
}

// findAnyWin finds a first route, and starts to anneal it; or proves that there is none.
func (r *run) findAnyWin() error {
	g, win, err := anyWin(r.budget, r.account, r.space.Task)
	if win == nil {
		if err == nil {
			r.bound = search.Never
		}
		return err
	}
	r.stops = g.Adjacency()
	if play := r.stops.Play(win); play.Time-g.Task.From.Time < r.cost {
		r.play, r.cost = func() rules.Play { return play }, play.Time-g.Task.From.Time
	}
	if canAnneal(g) && !r.tuning.noAnnealing {
		r.improver = startImprover(r.budget, g, win, func(cost int) { r.Tell(g.Task.From.Time+cost, 0) })
		if len(g.Events) > quickEvents {
			r.improver.ask(1, r.bound)
		}
	}
	return nil
}

// anneal asks for so many slices of annealing in all.
func (r *run) anneal(slices int) {
	if r.improver == nil {
		return
	} else if r.tuning.hurry {
		slices = r.asked + 1
	}
	r.asked = max(r.asked, slices)
	r.improver.ask(r.asked, r.bound)
}

// takeAnnealed takes the route that so many slices of annealing find, if it is better.
func (r *run) takeAnnealed(slices int) {
	if r.improver == nil {
		return
	}
	if route, found := r.improver.after(slices); found && route.cost < r.cost {
		r.play, r.cost = func() rules.Play { return r.stops.Play(route.stops) }, route.cost
	}
	r.annealed = max(r.annealed, slices)
}

// record takes in what a search of r.space found and proved.
func (r *run) record(result search.Result) error {
	if r.bound = max(r.bound, result.Bound); result.Path != nil {
		r.play, r.cost = func() rules.Play { return r.space.play(result.Path) }, result.Cost
	}
	return result.Err
}

// prove runs A* until it has stored so many states, and keeps a sample of them.
func (r *run) prove(work int) error {
	r.visits, r.visited = r.visits[:0], 0
	options := search.Options{Below: r.cost, Work: work, Observe: r.observe}
	if r.patterns != nil && (work >= sharedWork || r.tuning.hurry) {
		options.Copies = r.copies()
	}
	return r.record(search.AStar(r.budget, r.space, options))
}

// copies returns a space for each core, all reading the same tables.
func (r *run) copies() []search.Space {
	copies := []search.Space{r.space}
	for range min(runtime.GOMAXPROCS(0), mostCores) - 1 {
		s := newSpace(r.space.Graph, r.space.eager)
		var patterns []*pdb.Heuristic
		for _, h := range r.patterns {
			patterns = append(patterns, h.Copy())
		}
		s.use(patterns, !r.tuning.noSteering)
		copies = append(copies, s)
	}
	return copies
}

// improve looks for a better route, with a small part of the work of a round: by a beam
// search, and by annealing. The annealing that one round asks for, the next takes.
func (r *run) improve(work int) error {
	if r.proving += work; r.Aim == verdict.Quick && r.proving >= quickWork {
		r.anneal(quickSlices)
	}
	r.takeAnnealed(r.asked)
	r.anneal(r.proving / (statesPerSlice * (1 + len(r.space.Events))))
	// Only a large graph is annealed from the start. A small one needs the beam for its first good route.
	isFarOff := r.improver != nil && len(r.space.Events) > quickEvents && r.bound < r.cost-r.cost/beamGap
	if r.tuning.noBeam || isFarOff || r.done() {
		return nil
	}
	width := 3 + work/beamShare/(1+len(r.space.Events))
	return r.record(search.Beam(r.budget, r.space, width, search.Options{Below: r.cost, Work: work}))
}
