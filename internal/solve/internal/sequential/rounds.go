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
)

// The numbers that schedule the rounds, here and in training.go, were found by
// trial on generated levels. The time is not sensitive to them.
const (
	firstWork  = 400  // states that the first round may store
	sampled    = 32   // states that a round keeps to train on
	sharedWork = 8000 // a round with so much work is shared among the cores
	mostCores  = 4    // storing the states stays on one, so more would add little
	beamShare  = 32   // a beam gets this fraction of its round's work
)

// A run is one search, with what its rounds have found and proved so far.
type run struct {
	Options
	budget   *budget.Budget
	account  *budget.Account
	space    *space
	greedy   *greedy
	trainers []*pdb.Trainer // by player; nil if there are no patterns
	random   *rand.Rand
	visits   []visit // a sample of those in the last round
	visited  int     // how many there were in all

	play  func() rules.Play // the best win; it is spelt out only at the end
	cost  int               // of that win, or search.Never
	bound int               // no win costs less
}

func newRun(b *budget.Budget, account *budget.Account, g *eventgraph.Graph, options Options) *run {
	r := &run{Options: options, budget: b, account: account, cost: search.Never, random: rand.New(rand.NewPCG(1, 2))}
	r.space = newSpace(g, findEager(g, false))
	if r.tuning.noEager {
		clear(r.space.eager)
	}
	if r.space.heuristic = (sum{}); !r.tuning.noBridges {
		r.space.heuristic = bridges.New(g)
	}
	r.bound = r.space.Estimate(r.space.Start())
	return r
}

func (r *run) done() bool { return r.bound >= r.cost || r.AnyWin && r.play != nil }

func (r *run) search() error {
	if r.AnyWin && !r.tuning.noGreedy {
		return r.findAnyWin(0)
	}
	work := firstWork
	if h, ok := r.space.heuristic.(*bridges.Heuristic); r.tuning.hurry {
		work = 2
	} else if ok && h.Tight {
		work *= 32
	}
	if err := r.prove(work); err != nil || r.done() {
		return err
	}
	r.newTrainers()
	for round := 0; ; round++ {
		if work += work/2 + 1; r.trainers == nil {
			work *= 3
		} else if nodes, err := r.train(round); err != nil {
			return err
		} else if !r.tuning.hurry {
			work = max(work, nodes) // so that training and searching cost about the same
		}
		if err := r.improve(work); err != nil || r.done() {
			return err
		}
		if err := r.prove(work); err != nil || r.done() {
			return err
		}
	}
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
	if r.space.patterns != nil && (work >= sharedWork || r.tuning.hurry) {
		options.Copies = r.copies()
	}
	return r.record(search.AStar(r.budget, r.space, options))
}

// copies returns a space for each core, all reading the same tables.
func (r *run) copies() []search.Space {
	copies := []search.Space{r.space}
	for range min(runtime.GOMAXPROCS(0), mostCores) - 1 {
		s := newSpace(r.space.Graph, r.space.eager)
		s.patterns = r.space.patterns.Copy()
		s.heuristic, copies = s.patterns, append(copies, s)
	}
	return copies
}

// improve looks for a better route, with a small part of the work of a round.
func (r *run) improve(work int) (err error) {
	if !r.tuning.noBeam {
		width := 3 + work/beamShare/(1+len(r.space.Events))
		err = r.record(search.Beam(r.budget, r.space, width, search.Options{Below: r.cost, Work: work}))
	}
	if err == nil && r.play == nil && !r.done() && !r.tuning.noGreedy {
		err = r.findAnyWin(work)
	}
	return err
}

// findAnyWin looks for any win, or a proof that there is none.
func (r *run) findAnyWin(work int) error {
	if r.greedy == nil {
		r.greedy = newGreedy(r.space.Graph)
	}
	r.greedy.heuristic = r.space.heuristic
	result := search.AStar(r.budget, r.greedy, search.Options{Work: work})
	if result.Path != nil {
		play := r.greedy.play(result.Path)
		r.play, r.cost = func() rules.Play { return play }, play.Time-r.space.Task.From.Time
	} else if result.Bound == search.Never {
		r.bound = search.Never
	}
	return result.Err
}
