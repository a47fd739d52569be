package anneal

import (
	"cmp"
	"os"
	"slices"
	"strconv"
)

func P(name string, v float64) float64 {
	if f, err := strconv.ParseFloat(os.Getenv(name), 64); err == nil {
		return f
	}
	return v
}

var (
	population = int(P("pop", 8))
	freshRun   = int(P("frun", 16))
	childRun   = int(P("crun", 4))
	freshEvery = int(P("fevery", 6))
	warm       = P("warm", 0.25)
	offShare   = P("off", 0.5)
)

// A run is one cooling of a tour.
type run struct {
	slices, done int     // how many it takes, and has had
	heat         float64 // the temperature that it starts at
	putsOff      bool    // see [Annealer.adopt]
}

// A result is the tour in which a run ended.
type result struct {
	visits []visit
	cost   int
}

// nextRun puts the tour into the population, and starts another run.
//
// The first runs start hot from the route that was given, each twice as long as the last,
// so that a good route comes early. Runs end in different tours, of which one has the better
// beginning and another the better end. So most later runs start from a cross of two.
func (a *Annealer) nextRun() {
	if a.runs > 0 && !slices.ContainsFunc(a.results, func(r result) bool { return r.cost == a.now.total }) {
		a.results = append(a.results, result{slices.Clone(a.now.visits), a.now.total})
		slices.SortFunc(a.results, func(x, y result) int { return cmp.Compare(x.cost, y.cost) })
		a.results = a.results[:min(len(a.results), population)]
	}
	a.runs++
	a.run = run{slices: childRun, heat: warm, putsOff: true}
	if a.runs <= population || a.runs%freshEvery == 0 || !a.cross() {
		a.run.slices, a.run.heat = min(1<<min(a.runs-1, 16), freshRun), hot/float64(1+a.random.IntN(3))
		a.proposed = append(a.proposed[:0], a.first...)
		a.adopt(0, 0, far/2, far)
	}
	a.run.putsOff = a.random.Float64() < offShare
	a.keepIfBest()
}

// cross makes the tour of the beginning of one result, followed by what is left of another,
// in its order. It reports whether that wins.
func (a *Annealer) cross() bool {
	for range 8 {
		order := a.random.Perm(len(a.results))
		if len(order) < 2 {
			return false
		}
		one, other := a.results[order[0]].visits, a.results[order[1]].visits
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
