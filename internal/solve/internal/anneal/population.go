package anneal

import (
	"cmp"
	"slices"
)

// The plan of the runs, found by trial. Lengths are in slices.
const (
	population = 10 // how many tours are kept for crossing
	freshRun   = 8  // the length of a run from the route that was given
	crossedRun = 2  // and of one from a cross
	freshEvery = 6  // one run in so many is fresh, once the population is full
	patience   = 40 // runs with no better tour, after which the population is given up
)

// A run is one cooling of a tour.
type run struct {
	slices, done int     // how many it takes, and has had
	heat         float64 // the temperature that it starts at
	putsOff      bool    // see [Annealer.adopt]; some games do better with it, and some without
}

// A result is the tour in which a run ended.
type result struct {
	visits []visit
	cost   int
}

// A genePool is the best results of some runs, each of another cost, best first.
type genePool struct {
	results    []result
	runs, idle int // in all, and since the best result
}

// add takes in a result. A pool whose tours have grown too alike to give a better one
// starts afresh, so that it can find another way through the game.
func (p *genePool) add(r result) {
	if p.runs, p.idle = p.runs+1, p.idle+1; len(p.results) == 0 || r.cost < p.results[0].cost {
		p.idle = 0
	}
	at, known := slices.BinarySearchFunc(p.results, r.cost, func(other result, cost int) int { return cmp.Compare(other.cost, cost) })
	if p.idle > patience {
		*p = genePool{}
	} else if !known {
		p.results = slices.Insert(p.results, at, r)
		p.results = p.results[:min(len(p.results), population)]
	}
}

// nextRun starts another run.
//
// The first runs start hot from the route that was given, and are short, so that a good
// route comes early. Runs end in different tours, of which one has the better beginning and
// another the better end. So most later runs start, only warm, from a cross of two.
func (a *Annealer) nextRun() {
	before := a.run.slices
	a.run = run{slices: crossedRun, heat: warm, putsOff: true}
	if a.pool.runs < population || a.pool.runs%freshEvery == 0 || !a.cross() {
		a.run.slices, a.run.heat = min(max(1, 2*before), freshRun), hot/float64(1+a.random.IntN(3))
		if a.pool.runs >= population {
			a.run.slices = freshRun
		}
		a.proposed = append(a.proposed[:0], a.first...)
		a.adopt(0, 0, far/2, far)
	}
	a.run.putsOff = a.random.IntN(2) == 0
	a.keepIfBest()
}

// cross makes the tour of the beginning of one result, followed by what is left of another,
// in its order. It reports whether it found such a tour that wins.
func (a *Annealer) cross() bool {
	results := a.pool.results
	for tries := 0; tries < 8 && len(results) > 1; tries++ {
		order := a.random.Perm(len(results))
		one, other := results[order[0]].visits, results[order[1]].visits
		a.proposed = append(a.proposed[:0], one[:a.random.IntN(len(one)+1)]...)
		for _, v := range slices.Concat(other, one[len(a.proposed):]) {
			if !v.once || !slices.ContainsFunc(a.proposed, func(made visit) bool { return made.errand == v.errand }) {
				a.proposed = append(a.proposed, v)
			}
		}
		if a.adopt(0, 0, far/2, far) {
			return true
		}
	}
	return false
}
