package pdb

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A candidate is a subgoal that is worth a place in a pattern. Most are one permanent bit. Those
// that a cut gives may be a choice of several, such as "the red key or the blue".
type candidate struct {
	bits      bitset.Set // it is reached once any of these is set
	achievers []int      // the operators that set one
	sites     []int      // the places where they do, then those where it is tested

	most     bitset.Set // the store of the flood that never reaches it
	neededBy bitset.Set // the operators that this flood does not allow
	landmark bool       // nor does it win

	hurts bool // it can shut a door
	minor bool // it is one of several sources of something, and gets a pattern that holds nothing else
	taken int  // by how many patterns
}

func (c *chooser) newCandidate(bits bitset.Set) candidate {
	f := c.without(bits)
	p := candidate{bits: bits, most: f.Most, neededBy: bitset.Full(len(c.operators)), landmark: !f.MightWin()}
	for i := range c.variants {
		if m := &c.variants[i]; f.Reaches(m.from) && c.mayStart(m, f.Most) {
			p.neededBy.Remove(m.operator)
		}
	}
	for i, o := range c.operators {
		if o.event != nil && f.Bans(o.event) {
			if p.achievers = append(p.achievers, i); o.event.From != eventgraph.Anywhere {
				p.sites = append(p.sites, o.event.From)
			}
		}
	}
	return p
}

// follows reports whether another candidate is always reached by the time p is.
func (p *candidate) follows(other *candidate) bool { return !p.bits.Meets(other.most) }

// findCandidates keeps the subgoals that some op or end needs, that gain a resource,
// or that can hurt; and, as minor ones, those that tolls need to be seen. It stops once
// there are too many.
func (c *chooser) findCandidates(b *budget.Budget) error {
	awaited, counted, testedAt := c.awaited(), slices.Clone(c.none), c.testedAt()
	for _, mark := range c.countedMarks() {
		counted.Add(mark)
	}
	for _, s := range c.Subgoals() {
		minor := !awaited.Has(s.Offset()) && !s.Hurts
		if c.subgoals.Add(s.Offset()); minor && !counted.Has(s.Offset()) {
			continue
		} else if len(c.candidates) > maxCandidates || b.Err() != nil {
			break
		}
		p := c.newCandidate(c.bitOf(s.Var))
		p.minor, p.hurts = minor, s.Hurts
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
	return b.Err()
}

// awaited returns the bits that some op or end needs, or that come with the gain of a resource.
func (c *chooser) awaited() bitset.Set {
	awaited := slices.Clone(c.none)
	for _, m := range slices.Concat(c.variants, c.goals) {
		awaited.Union(m.on)
	}
	for _, res := range c.resources {
		for _, n := range res.effects {
			if n.count > 0 {
				awaited.Union(c.After(c.operators[n.operator].event))
			}
		}
	}
	return awaited
}

// testedAt returns, for each variable of one bit, the places where an op needs it.
func (c *chooser) testedAt() [][]int {
	t := c.Task
	places := make([][]int, len(t.Vars))
	for _, op := range slices.Concat(c.Walks, c.Events) {
		for r := range t.Tests(op.Needs) {
			if r.Min > 0 && op.From != eventgraph.Anywhere && t.Vars[r.Index].Most == 1 {
				places[r.Index] = append(places[r.Index], op.From)
			}
		}
	}
	return places
}

func (c *chooser) bitOf(v *task.Var) bitset.Set {
	bit := slices.Clone(c.none)
	bit.Add(v.Offset())
	return bit
}
