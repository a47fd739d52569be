package sequential

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/heuristic/pdb"
)

// This file plans the sweeps, which take over where A* with one heuristic gets nowhere.
// A sweep (refit.go) proves nothing until it is over. So the first is narrow, and each later
// one aims as far as a few times the width will go, until the best route is in reach.

const (
	leastWidth    = 15_000 // states that may wait in the first sweep
	nodesPerWidth = 40     // or one for so many nodes of the patterns, since their refits take the time anyway
	growth        = 6      // of the width, from one sweep to the next
	beamWidth     = 1500   // of the sweep that only looks for a better route

	rootLayers  = 256 // that a pattern may have before the sweeps
	sweepSlices = 250 // of annealing, whose route the sweeps start from
	nearly      = 10  // a gain of this fraction of the gap is too little, and such a gap is small
)

// A mark is a bound, and how many states wait at once in the sweep that proves it.
type mark struct{ bound, width int }

// sweepOn trains the patterns on the start for as long as that pays, and then sweeps until
// the request is met.
func (r *run) sweepOn() error {
	r.anneal(sweepSlices)
	start := r.space.Start()
	for gain := r.cost; gain > (r.cost-r.space.Estimate(start))/nearly; {
		before := r.space.Estimate(start)
		if err := r.trainAtStart(); err != nil || r.done() {
			return err
		}
		if r.takeAnnealed(min(r.asked, quickSlices)); r.done() {
			return nil
		}
		gain = r.space.Estimate(start) - before
	}
	const widthAtStart = 100 // as if a sweep had proved what the patterns say
	marks := []mark{{r.space.Estimate(start), widthAtStart}}
	for hasBeamed := r.tuning.noBeam; ; {
		if r.takeAnnealed(r.asked); r.done() {
			return nil
		}
		r.anneal(min(2*r.asked, patientSlices))
		proved, err := r.sweep(r.nextAim(marks))
		if err != nil || r.done() {
			return err
		}
		// A sweep that aims even a little past the least time is slow, so the route had better be the fastest.
		if marks = append(marks, proved); !hasBeamed && r.cost-r.bound < r.cost/nearly {
			if hasBeamed, err = true, r.sweepAsBeam(); err != nil || r.done() {
				return err
			}
		}
	}
}

// trainAtStart makes the patterns larger, and trains them at length on the start alone.
func (r *run) trainAtStart() error {
	return r.trainAndRaise([]visit{{r.space.Start(), search.Never}}, func(t *pdb.Trainer, samples []pdb.Sample) error {
		if err := r.refine(t, samples, rootLayers); err != nil {
			return err
		}
		return t.Train(samples, pdb.Course{Steps: 30, Rate: 0.1, Momentum: 0.9})
	})
}

func (r *run) firstWidth() int { return max(leastWidth, r.trainers.nodes()/nodesPerWidth) }

// nextAim returns what the next sweep tries to prove, and the most states that may wait in it.
//
// The width that a bound needs grows exponentially with it, so the last two marks tell how long
// a step can be. If the best route is within two steps, the sweep goes for that.
func (r *run) nextAim(marks []mark) mark {
	if r.tuning.hurry {
		return mark{r.cost, 1 << len(marks)}
	} else if len(marks) == 1 {
		return mark{r.cost, r.firstWidth()}
	}
	last, before := marks[len(marks)-1], marks[len(marks)-2]
	widening := math.Log(max(float64(last.width)/float64(before.width), 2))
	step := max(1, int(math.Round(float64(last.bound-before.bound)*math.Log(growth)/widening)))
	width := slices.MaxFunc(marks, func(a, b mark) int { return a.width - b.width }).width
	if r.cost-r.bound <= 2*step {
		return mark{r.cost, 2 * growth * growth * width}
	}
	return mark{r.bound + step, 2 * growth * width}
}
