package world

import (
	"slices"
	"sort"
)

// A sum that is too large to be written out stays a Cond of the kind Sum, and the level
// then has the feature [LargeSums]. Its parts are the terms: a test of an item counts as
// many as are held, and any other part counts 1 if it holds.

func (c *Cond) hasSum() bool { return c.Kind == Sum || slices.ContainsFunc(c.Parts, (*Cond).hasSum) }

// share returns how much a part of a Sum adds, up to a limit, given a way to ask whether a
// condition holds.
func (c *Cond) share(limit int, holds func(*Cond) bool) int {
	if c.Kind == Held {
		return sort.Search(limit, func(n int) bool { return !holds(Has(c.Name(), n+1)) })
	}
	if holds(c) {
		return 1
	}
	return 0
}

// sumCan is [Cond.Can] for a Sum. It adds up the most that each part can give, or the least.
func (c *Cond) sumCan(truth bool, test func(*Cond, bool) bool) bool {
	total := 0
	for _, part := range c.Parts {
		total += part.share(c.Number, func(c *Cond) bool { return c.Can(truth, test) == truth })
	}
	return (total >= c.Number) == truth
}

// sumDeciding is [Cond.Deciding] for a Sum: enough of what each part gives to reach the
// number, or else that none of them gives more.
func (c *Cond) sumDeciding(truth bool, holds func(*Cond) bool, yield func(*Cond, bool) bool) bool {
	missing := c.Number
	for _, part := range c.Parts {
		share := part.share(missing, holds)
		if part.Kind == Held && truth {
			part = Has(part.Name(), max(share, 1))
		} else if part.Kind == Held {
			part = Has(part.Name(), share+1)
		}
		if holds(part) == truth && !part.deciding(truth, holds, yield) {
			return false
		}
		if missing -= share; missing <= 0 {
			break
		}
	}
	return true
}
