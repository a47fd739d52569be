package pdb

import (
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
	switches   []*task.Var // flags that go on and off, which every pattern holds
	edges      [][]edge    // by place
	frontier   *eventgraph.Frontier
	random     *rand.Rand
}

// A candidate is a subgoal that is worth a place in a pattern.
type candidate struct {
	eventgraph.Subgoal
	sites []int // the places where it is set, then those where it is tested
	taken int   // by how many patterns
	minor bool  // it is one of several sources of something, and gets a pattern that holds nothing else
}

// An edge leads to a neighbouring place.
type edge struct {
	to          int
	there, back int // the operators; back is -1 if there is none
}

// maxSwitches is small because each switch doubles the size of every pattern.
const maxSwitches = 2

func newChooser(r *relaxation, withTolls bool) *chooser {
	c := &chooser{relaxation: r, frontier: eventgraph.NewFrontier(r.Places), random: rand.New(rand.NewPCG(1, 2))}
	c.findEdges()
	for i := range r.Task.Vars {
		if v := &r.Task.Vars[i]; v.Kind == task.On && v.Falls && len(c.switches) < maxSwitches {
			c.switches = append(c.switches, v)
		}
	}
	if withTolls && len(c.switches) == 0 {
		c.findGates()
	}
	c.findCandidates()
	return c
}

func (c *chooser) findEdges() {
	c.edges = make([][]edge, c.Places)
	for _, m := range c.variants {
		if m.from == m.to || slices.ContainsFunc(c.edges[m.from], func(r edge) bool { return r.there == m.operator }) {
			continue
		}
		r := edge{m.to, m.operator, -1}
		for i, end := c.from(m.to); i < end; i++ {
			if c.variants[i].to == m.from {
				r.back = c.variants[i].operator
			}
		}
		c.edges[m.from] = append(c.edges[m.from], r)
	}
}

// findCandidates keeps the subgoals that some op or end needs, that gain a resource,
// or that can hurt; and, as minor ones, those that tolls need to be seen.
func (c *chooser) findCandidates() {
	t := c.Task
	awaited := make(bitset.Set, len(t.Start))
	for _, m := range slices.Concat(c.variants, c.ends) {
		awaited.Union(m.on)
	}
	for _, res := range c.resources {
		for _, n := range res.effects {
			if n.count > 0 {
				awaited.Union(c.After(c.operators[n.operator].event))
			}
		}
	}
	counted := make(bitset.Set, len(t.Start))
	for _, mark := range c.countedMarks() {
		counted.Add(mark)
	}
	testedAt := make([][]int, len(t.Vars))
	for _, op := range slices.Concat(c.Walks, c.Events) {
		for r := range t.Tests(op.Needs) {
			if r.Min > 0 && op.From != eventgraph.Anywhere && t.Vars[r.Index].Most == 1 {
				testedAt[r.Index] = append(testedAt[r.Index], op.From)
			}
		}
	}
	for _, s := range c.Subgoals() {
		p := candidate{Subgoal: s, minor: !awaited.Has(s.Offset()) && !s.Hurts}
		if p.minor && !counted.Has(s.Offset()) {
			continue
		}
		for _, op := range s.Achievers {
			if op.From != eventgraph.Anywhere {
				p.sites = append(p.sites, op.From)
			}
		}
		for _, w := range s.Achievers[0].Writes {
			if w.Add > 0 {
				p.sites = append(p.sites, testedAt[w.Var]...)
			}
		}
		if op := s.Achievers[0]; op.From == eventgraph.Anywhere && op.Cost == 0 && len(c.resources) == 0 {
			p.taken = 1 // it is not worth a pattern of its own
		}
		if p.sites == nil {
			p.sites = c.Start
		}
		c.candidates = append(c.candidates, p)
	}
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
	d := c.with(draft{ideals: []key{0}}, seed)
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
		for _, r := range c.edges[at] {
			c.frontier.Offer(r.to, distance+c.operators[r.there].cost, false, 0)
		}
	}
	for i, distance := range remote {
		if remote[i] = distance / (1 + sum/float64(c.Places)); distance < 0 {
			remote[i] = 1
		}
	}
	return remote
}

// chainThrough returns, last first, a chain of landmarks that must come in that order.
// Of all chains it takes the one that swings most towards the centre and away again,
// as remote measures it. The chain includes seed if that is a landmark.
func (c *chooser) chainThrough(seed int, remote []float64) (chain []int) {
	const leastSwing, seedBonus = 0.02, 100
	height := func(place int) float64 { return remote[place] / (remote[place] + 1) }
	swing, previous := make([]float64, len(c.candidates)), make([]int, len(c.candidates))
	last := -1
	for i, p := range c.candidates {
		if !p.Landmark {
			continue
		}
		here := height(p.sites[0])
		swing[i], previous[i] = math.Abs(here-height(c.Start[0])), -1
		for j := range i {
			if q := &c.candidates[j]; q.Landmark && p.Follows(&q.Subgoal) {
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
