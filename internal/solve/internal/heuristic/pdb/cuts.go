package pdb

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/parallel"
	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A cut parts the map in two. The keys on one side open doors on the other, so a win from a
// sample must cross it some number of times (chains.go). The cut is violated if the patterns'
// plans cross it less often than that.
type cut struct {
	inside    bitset.Set // places
	sample    Sample
	violation float32 // by how many crossings
}

const (
	centres        = 16  // around which cuts are sought
	leastViolation = 0.3 // that is worth a pattern
	chainLayers    = 64  // that such a pattern may have
)

// Separate adds a pattern for each of the most violated cuts that it finds, up to so many.
// This is the separation step of a cutting-plane method. It goes by the plans of the last course.
func (t *Trainer) Separate(samples []Sample, most int) error {
	neighbours, found, seed := t.neighbours(), make([][]cut, centres), t.random.Uint64()
	parallel.For(t.workersFor(t.Nodes()), centres, func(_ *worker, i int) {
		found[i] = t.cutsAround(rand.New(rand.NewPCG(seed, uint64(i))), neighbours, samples[i%len(samples)])
	})
	cuts, drafts := slices.Concat(found...), t.drafts()
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(b.violation, a.violation) })
	for ; most > 0 && len(cuts) > 0 && t.budget.Err() == nil; most-- {
		c := cuts[0]
		cuts = slices.DeleteFunc(cuts, func(other cut) bool { return t.areAlike(c, other) })
		d := t.draftOf(t.chainOf(c))
		if len(d.candidates) > 0 && !slices.ContainsFunc(drafts, func(old draft) bool { return slices.Equal(old.candidates, d.candidates) }) {
			t.addTrainee(false)
			drafts = append(drafts, d)
		}
	}
	return t.rebuild(drafts)
}

// areAlike reports whether two cuts differ by no more than a tenth of the smaller side of the first.
func (t *Trainer) areAlike(a, b cut) bool {
	smaller := func(size int) int { return min(size, t.Places-size) }
	both := slices.Clone(a.inside)
	both.Intersect(b.inside)
	return 10*smaller(a.inside.Size()+b.inside.Size()-2*both.Size()) <= smaller(a.inside.Size())
}

// draftOf returns the draft of some subgoals, and makes a candidate of any that is new.
func (t *Trainer) draftOf(subgoals []bitset.Set) draft {
	d := emptyDraft
	for _, bits := range subgoals {
		i := slices.IndexFunc(t.candidates, func(p candidate) bool { return slices.Equal(p.bits, bits) })
		if i < 0 {
			i, t.candidates = len(t.candidates), append(t.candidates, t.newCandidate(bits))
		}
		if t.layersWith(d, i) <= chainLayers<<len(t.switches) {
			d = t.with(d, i)
		}
	}
	return d
}

// A neighbour is the far end of an arc, either way, and how often the plans have lately crossed that arc.
type neighbour struct {
	place int32
	flow  float32
}

// neighbours returns those of each place. The velocity of a share is the running mean of its
// pattern's use, and the patterns with the larger shares have more say.
func (t *Trainer) neighbours() [][]neighbour {
	const leastSay, leastFlow = 1e-6, 0.01
	flows, says := make([]float32, len(t.operators)), make([]float32, len(t.operators))
	for _, m := range t.trainees {
		for i, share := range m.shares {
			say := max(share.value, leastSay)
			flows[i], says[i] = flows[i]+say*share.velocity, says[i]+say
		}
	}
	all := make([][]neighbour, t.Places)
	for _, a := range t.arcs {
		flow := leastFlow + flows[a.operator]/says[a.operator]
		all[a.from], all[a.to] = append(all[a.from], neighbour{a.to, flow}), append(all[a.to], neighbour{a.from, flow})
	}
	return all
}

// cutsAround grows a region from a random place, always by the neighbour that adds the least to the
// flow across its edge, give or take some noise. It tries the cut wherever that flow has been at a low.
func (t *Trainer) cutsAround(random *rand.Rand, neighbours [][]neighbour, sample Sample) (cuts []cut) {
	const noise, level = 0.6, 0.05     // flows that differ by less than level are the same
	added := make([]float32, t.Places) // what each place would add
	for place, around := range neighbours {
		added[place] = noise * random.Float32()
		for _, n := range around {
			added[place] += n.flow
		}
	}
	c, begun, f := cut{inside: bitset.New(t.Places), sample: sample}, t.floodUpTo(sample), new(eventgraph.Flood)
	var queue pqueue.Queue[int32]
	queue.Push(0, random.Int32N(int32(t.Places)))
	for flow, falling := float32(0), false; queue.Len() > 0 && f.Work < t.Nodes()/2 && t.budget.Err() == nil; {
		_, place := queue.Pop()
		if c.inside.Has(int(place)) {
			continue
		}
		change := float32(0)
		for _, n := range neighbours[place] {
			if c.inside.Has(int(n.place)) {
				change -= n.flow
			} else {
				change, added[n.place] = change+n.flow, added[n.place]-2*n.flow
				queue.Push(int(1024*added[n.place]), n.place)
			}
		}
		if falling && change > 0 {
			if violation := float32(t.alternate(begun.CopyTo(f), c, func() {})) - flow; violation > leastViolation {
				cuts = append(cuts, cut{slices.Clone(c.inside), sample, violation})
			}
		}
		c.inside.Add(int(place))
		flow, falling = flow+change, change <= level || flow == 0
	}
	return cuts
}
