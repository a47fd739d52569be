package world

import (
	"slices"

	"example.com/wayout/internal/model/cond"
)

// A sum is written out in plain tests by halving it. `a + b + c + d >= 2` holds when the
// first half gives 2, or each half gives at least 1, or the second half gives 2; and so on
// down to single names. That is true of any counts, so it stays right in a copy of the
// level that has more items. It takes a few tests for "two of three medals", and about
// 2n for `gold + silver >= n`.
//
// A sum that would take too many is tried again with each item counting for no more than
// the level has of it, which makes "ten of twenty medals" short. If that fails too, it is
// kept as it is (largesum.go).

const (
	shortSum  = 2048      // tests in which a sum is written out for any counts
	longSum   = 32768     // and for the counts that the level has
	mostTests = 4_000_000 // in all the shorthands of a level together
)

// A sumPlan says how one pass over a level writes out its sums. The zero plan keeps them all.
type sumPlan struct {
	short, long int   // the most tests that one sum may add: see shortSum and longSum
	supply      []int // of each item, from an earlier pass
	spent       int   // tests that have been made, also for sums that were then given up
}

func (p *sumPlan) writesOut() bool { return p.short+p.long > 0 }

// writeOut returns the condition that a shorthand stands for, and how many tests it has.
func (p *sumPlan) writeOut(s *sum, short *Shorthand) (c *Cond, tests int) {
	try := func(limit int, supply []int) bool {
		if p.spent > mostTests {
			limit = 0
		}
		s.kept, s.supply, short.Supply = false, supply, supply
		c, tests = s.compared(short.Compare, short.Number, limit)
		p.spent, s.spent = p.spent+s.spent, 0
		return !s.kept
	}
	if !try(p.short, nil) && p.long > 0 && !try(p.long, p.supply) {
		try(0, nil)
	}
	return c, tests
}

// A sum gathers the terms of a [Shorthand].
type sum struct {
	addends  []addend
	place    map[Name]int // of each item, flag and action among the addends
	constant int          // from options, and named conditions that they settle
	supply   []int        // unless nil, the most that each item counts for
	spent    int          // tests that writing it out has added
	kept     bool         // it was too large to be written out
}

// An addend is a term that can change, with how many times it is added.
type addend struct {
	holds *Cond // that it is at least 1
	tests int   // in holds
	times int
}

// add adds an item, flag or action; or with the zero Name, a named condition.
func (s *sum) add(name Name, holds *Cond, tests int) {
	if i, again := s.place[name]; again {
		s.addends[i].times++
		return
	}
	if holds.IsTrue() {
		s.constant++
	} else if name != (Name{}) {
		if s.place == nil {
			s.place = map[Name]int{}
		}
		s.place[name], s.addends = len(s.addends), append(s.addends, addend{holds, tests, 1})
	} else if !holds.IsFalse() {
		if holds.Kind == Held { // which must count 1, however many are held
			holds = &Cond{Kind: All, Parts: []*Cond{holds}}
		}
		s.addends = append(s.addends, addend{holds, max(tests, 1), 1})
	}
}

// compared returns the condition that the sum compares so with a number, and how many
// tests it has. It writes the sum out if that adds no more than limit tests.
func (s *sum) compared(compare cond.Compare, number, limit int) (c *Cond, tests int) {
	atLeast := func(n int) *Cond {
		c, size := s.atLeast(n-s.constant, limit)
		tests += size
		return c
	}
	switch compare {
	case cond.AtLeast:
		c = atLeast(number)
	case cond.More:
		c = atLeast(number + 1)
	case cond.AtMost:
		c = negation(atLeast(number + 1))
	case cond.Less:
		c = negation(atLeast(number))
	case cond.Equal:
		c = joined(All, atLeast(number), negation(atLeast(number+1)))
	case cond.Unequal:
		c = joined(Any, negation(atLeast(number)), atLeast(number+1))
	}
	return c, tests
}

func (s *sum) atLeast(n, limit int) (c *Cond, tests int) {
	kept := &Cond{Kind: Sum, Number: n}
	for _, a := range s.addends {
		kept.Parts, tests = append(kept.Parts, slices.Repeat([]*Cond{a.holds}, a.times)...), tests+a.times*a.tests
	}
	h := halving{left: tests + limit, supply: s.supply}
	c = h.atLeast(s.addends, n)
	if s.spent += max(0, limit-h.left); h.left >= 0 {
		return c, tests + limit - h.left
	}
	s.kept = true
	return kept, tests
}

// A halving writes out one sum, and gives up once it has used too many tests.
type halving struct {
	left   int
	supply []int
}

func (h *halving) atLeast(addends []addend, n int) *Cond {
	switch {
	case n <= 0:
		return constant(true)
	case n > h.mostOf(addends) || h.left < 0:
		return constant(false)
	case len(addends) == 1:
		a := addends[0]
		if h.left -= a.tests; a.holds.Kind == Held {
			return Has(a.holds.Name(), (n+a.times-1)/a.times)
		}
		return a.holds
	}
	first, second := addends[:len(addends)/2], addends[len(addends)/2:]
	step := 0 // the first half adds up to a multiple of this
	for _, a := range first {
		step = GCD(step, a.times)
	}
	roundUp := func(n int) int { return (n + step - 1) / step * step }
	var ways []*Cond
	for share, least := min(roundUp(n), h.mostOf(first)), max(0, n-h.mostOf(second)); share >= least && h.left >= 0; share -= step {
		ways = append(ways, joined(All, h.atLeast(first, share), h.atLeast(second, n-share)))
	}
	return joined(Any, ways...)
}

// mostOf returns the most that some addends add up to, or if that is not known a number
// past any that a sum is compared with.
func (h *halving) mostOf(addends []addend) (most int) {
	for _, a := range addends {
		switch {
		case a.holds.Kind != Held:
			most += a.times
		case h.supply == nil:
			return 1 << 30
		default:
			most += a.times * h.supply[a.holds.Index]
		}
	}
	return most
}

// joined returns All or Any of some parts, with no constant among them.
func joined(kind CondKind, parts ...*Cond) *Cond {
	c := &Cond{Kind: kind}
	for _, part := range parts {
		switch {
		case part.Kind == kind && part.Short == nil:
			c.Parts = append(c.Parts, part.Parts...)
		case part.IsTrue() || part.IsFalse():
			return part
		default:
			c.Parts = append(c.Parts, part)
		}
	}
	if len(c.Parts) == 1 {
		return c.Parts[0]
	}
	return c
}

func negation(c *Cond) *Cond {
	if c.IsTrue() || c.IsFalse() {
		return constant(c.IsFalse())
	}
	return &Cond{Kind: Not, Parts: []*Cond{c}}
}

// size returns how many tests c has.
func (c *Cond) size() (tests int) {
	for range c.Tests() {
		tests++
	}
	return tests
}
