package pdb

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A chooser picks the variables of new patterns. Each pattern watches one part
// of the map: it holds the chain of stops that most often takes the player there
// and away again, and then the stops that are set or tested nearby.
//
// Every choice gives a sound bound. A good one gives a close bound.
type chooser struct {
	*relaxation
	picks    []pick
	switches []*task.Var // flags that go on and off, which every pattern holds
	roads    [][]road    // by place
	frontier *eventgraph.Frontier
	random   *rand.Rand
}

// A pick is a stop that is worth a place in a pattern.
type pick struct {
	stop
	sites []int // the places where it is set, then those where it is tested
	taken int   // by how many patterns
}

// A road is a way to a neighbouring place.
type road struct{ to, there, back int } // the last two are fares; back may be -1

// maxSwitches bounds the doubling of every pattern by switches.
const maxSwitches = 2

func newChooser(r *relaxation) *chooser {
	c := &chooser{relaxation: r, frontier: eventgraph.NewFrontier(r.Places), random: rand.New(rand.NewPCG(1, 2))}
	c.findRoads()
	c.findPicks()
	for i := range r.Task.Vars {
		if v := &r.Task.Vars[i]; v.Kind == task.On && v.Falls && len(c.switches) < maxSwitches {
			c.switches = append(c.switches, v)
		}
	}
	return c
}

func (c *chooser) findRoads() {
	c.roads = make([][]road, c.Places)
	for _, m := range c.moves {
		if m.from == m.to || slices.ContainsFunc(c.roads[m.from], func(r road) bool { return r.there == m.fare }) {
			continue
		}
		r := road{m.to, m.fare, -1}
		for i, end := c.from(m.to); i < end; i++ {
			if c.moves[i].to == m.from {
				r.back = c.moves[i].fare
			}
		}
		c.roads[m.from] = append(c.roads[m.from], r)
	}
}

// findPicks keeps the stops that something waits for, or that gain a resource.
func (c *chooser) findPicks() {
	t := c.Task
	awaited := make(eventgraph.Set, len(t.Start))
	for _, m := range slices.Concat(c.moves, c.ends) {
		awaited.Union(m.on)
	}
	for _, res := range c.resources {
		for _, n := range res.nets {
			if n.count > 0 {
				awaited.Union(c.After(c.fares[n.fare].op))
			}
		}
	}
	testedAt := make([][]int, len(t.Vars))
	for _, op := range slices.Concat(c.Walks, c.Events) {
		for r := range t.Tests(op.Needs) {
			if r.Min > 0 && op.From != eventgraph.Anywhere && t.Vars[r.Index].Most == 1 {
				testedAt[r.Index] = append(testedAt[r.Index], op.From)
			}
		}
	}
	for _, s := range findStops(c.Chart) {
		if !awaited.Has(s.Var) && !s.Hurts {
			continue
		}
		p := pick{stop: s}
		for _, op := range s.events {
			if op.From != eventgraph.Anywhere {
				p.sites = append(p.sites, op.From)
			}
		}
		for _, w := range s.events[0].Writes {
			if w.Add > 0 {
				p.sites = append(p.sites, testedAt[w.Var]...)
			}
		}
		if op := s.events[0]; op.From == eventgraph.Anywhere && op.Cost == 0 && len(c.resources) == 0 {
			p.taken = 1 // it is not worth a pattern of its own
		}
		if p.sites == nil {
			p.sites = c.Start
		}
		c.picks = append(c.picks, p)
	}
}

// leastTaken returns a pick that is in the fewest patterns.
func (c *chooser) leastTaken() int {
	least := c.random.IntN(len(c.picks))
	for i := range c.picks {
		if c.picks[i].taken < c.picks[least].taken {
			least = i
		}
	}
	return least
}

// choose drafts a pattern of at most so many layers around one pick.
func (c *chooser) choose(seed, layers int) draft {
	remote := c.remoteness(c.picks[seed].sites[0])
	d := c.with(draft{ideals: []key{0}}, seed)
	for _, p := range c.chainThrough(seed, remote) {
		if c.fits(d, p, layers) {
			d = c.with(d, p)
		}
	}
	const near = 0.2 // closer than this is all the same
	worth := make([]float64, len(c.picks))
	for i, p := range c.picks {
		far := math.Inf(1)
		for _, site := range p.sites {
			far = min(far, remote[site])
		}
		worth[i] = 1 / ((far + near) * (1 + c.random.Float64()))
	}
	for p := c.best(d, worth, layers); p >= 0; p = c.best(d, worth, layers) {
		d = c.with(d, p)
	}
	return d
}

// remoteness returns how far each place is from a centre, as a multiple of the mean.
func (c *chooser) remoteness(centre int) []float64 {
	remote, sum := slices.Repeat([]float64{-1}, c.Places), 0.0
	c.frontier.Restart(centre)
	for at, distance, _, ok := c.frontier.Next(); ok; at, distance, _, ok = c.frontier.Next() {
		remote[at] = float64(distance)
		sum += remote[at]
		for _, r := range c.roads[at] {
			c.frontier.Offer(r.to, distance+c.fares[r.there].cost, false, 0)
		}
	}
	for i, distance := range remote {
		if remote[i] = distance / (1 + sum/float64(c.Places)); distance < 0 {
			remote[i] = 1
		}
	}
	return remote
}

// chainThrough returns, last first, the needed picks in a fixed order that
// swing farthest to and from a centre, seed among them if it is needed.
func (c *chooser) chainThrough(seed int, remote []float64) (chain []int) {
	const leastSwing, seedBonus = 0.02, 100
	height := func(place int) float64 { return remote[place] / (remote[place] + 1) }
	swing, previous := make([]float64, len(c.picks)), make([]int, len(c.picks))
	last := -1
	for i, p := range c.picks {
		if !p.needed {
			continue
		}
		here := height(p.sites[0])
		swing[i], previous[i] = math.Abs(here-height(c.Start[0])), -1
		for j := range i {
			if q := &c.picks[j]; q.needed && p.before.Has(q.Var) {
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
