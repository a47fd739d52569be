package pdb

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A chooser chooses the variables of new patterns. Each pattern is about one part of
// the map: it holds the chain of landmarks that most often takes the player there and
// away again, and then the subgoals that are set or tested nearby.
//
// Every choice gives a sound bound. A good one gives a close bound.
type chooser struct {
	*relaxation
	candidates []candidate
	subgoals   bitset.Set   // the bit of each [eventgraph.Subgoal], candidate or not
	switches   []bitset.Set // flags that go on and off, which every pattern holds
	frontier   *eventgraph.Frontier
	random     *rand.Rand
}

// maxSwitches is small because each switch doubles the size of every pattern.
const maxSwitches = 2

func newChooser(r *relaxation, withTolls bool) *chooser {
	c := &chooser{relaxation: r, subgoals: slices.Clone(r.none), frontier: eventgraph.NewFrontier(r.Places), random: rand.New(rand.NewPCG(1, 2))}
	for i := range r.Task.Vars {
		if v := &r.Task.Vars[i]; v.Kind == task.On && v.Falls && len(c.switches) < maxSwitches {
			c.switches = append(c.switches, c.bitOf(v))
		}
	}
	if withTolls && len(c.switches) == 0 {
		c.findGates()
	}
	return c
}

// leastTaken returns a candidate that is in the fewest patterns.
func (c *chooser) leastTaken() int {
	least := c.random.IntN(len(c.candidates))
	for i := range c.candidates {
		if c.candidates[i].taken < c.candidates[least].taken {
			least = i
		}
	}
	return least
}

// choose drafts a pattern of at most so many layers around one candidate.
func (c *chooser) choose(seed, layers int) draft {
	d := c.with(emptyDraft, seed)
	if c.candidates[seed].minor {
		return d
	}
	remote := c.remoteness(c.candidates[seed].sites[0])
	for _, p := range c.chainThrough(seed, remote) {
		if c.layersWith(d, p) <= layers {
			d = c.with(d, p)
		}
	}
	const near = 0.2 // closer than this is all the same
	worth := make([]float64, len(c.candidates))
	for i, p := range c.candidates {
		far := math.Inf(1)
		for _, site := range p.sites {
			far = min(far, remote[site])
		}
		if !p.minor {
			worth[i] = 1 / ((far + near) * (1 + c.random.Float64()))
		}
	}
	for o, found := c.best(d, worth, layers); found; o, found = c.best(d, worth, layers) {
		d = c.with(d, o.candidate)
	}
	return d
}

// remoteness returns how far each place is from a centre, as a multiple of the mean.
func (c *chooser) remoteness(centre int) []float64 {
	remote, sum := slices.Repeat([]float64{-1}, c.Places), 0.0
	for place, distance := range c.distancesFrom([]int{centre}) {
		remote[place] = float64(distance)
		sum += remote[place]
	}
	for i, distance := range remote {
		if remote[i] = distance / (1 + sum/float64(c.Places)); distance < 0 {
			remote[i] = 1
		}
	}
	return remote
}

// distancesFrom yields the places that can be reached from some others with every door open, and how far each is.
func (c *chooser) distancesFrom(sources []int) iter.Seq2[int, int] {
	return func(yield func(place, distance int) bool) {
		f := c.frontier
		f.Restart(sources[0])
		for _, place := range sources {
			f.Offer(place, 0, false, 0)
		}
		for at, distance, _, ok := f.Next(); ok && yield(at, distance); at, distance, _, ok = f.Next() {
			for i, end := c.from(at); i < end; i++ {
				m := &c.variants[i]
				f.Offer(m.to, distance+c.operators[m.operator].cost, false, 0)
			}
		}
	}
}

// chainThrough returns, last first, a chain of landmarks that must come in that order.
// Of all chains it takes the one that swings most towards the centre and away again,
// as remote measures it. The chain includes seed if that is a landmark.
func (c *chooser) chainThrough(seed int, remote []float64) (chain []int) {
	const leastSwing, seedBonus = 0.02, 100
	height := func(place int) float64 { return remote[place] / (remote[place] + 1) }
	swing, previous := make([]float64, len(c.candidates)), make([]int, len(c.candidates))
	last := -1
	for i := range c.candidates {
		p := &c.candidates[i]
		if !p.landmark {
			continue
		}
		here := height(p.sites[0])
		swing[i], previous[i] = math.Abs(here-height(c.Start[0])), -1
		for j := range i {
			if q := &c.candidates[j]; q.landmark && p.follows(q) {
				if s := swing[j] + math.Abs(here-height(q.sites[0])) - leastSwing; s > swing[i] {
					swing[i], previous[i] = s, j
				}
			}
		}
		if i == seed {
			swing[i] += seedBonus
		}
		if last < 0 || swing[i] > swing[last] {
			last = i
		}
	}
	for ; last >= 0; last = previous[last] {
		chain = append(chain, last)
	}
	return chain
}
