package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// This file finds the tests to blame for a condition that a flood never meets.

// A failure is a test, or a constant, and the truth value that it never has.
type failure struct {
	test  *world.Cond
	truth bool
}

// A blame lists failures of which one, at least, would have to be mended for a condition to hold.
// So of `(key and lamp) or rope` it may list the key and the rope. A chain follows the first.
type blame struct {
	fails    bool
	failures []failure
	hopeful  bool // the condition holds in the chain's guide
}

// blameFor returns the blame for a condition, if it never has a truth value.
func (c *chain) blameFor(of *world.Cond, truth bool, starting int) blame {
	ofTest := func(test *world.Cond, truth bool) blame {
		if c.might.MightBe(test, truth, starting) {
			return blame{hopeful: true}
		}
		b := blame{true, []failure{{test, truth}}, c.guide == nil || c.guide.MightBe(test, truth, starting)}
		if test.Short != nil {
			b.failures = c.failuresOfShorthand(test, truth, starting)
		}
		return b
	}
	ofAll := func(parts []blame) (all blame) {
		for _, part := range parts {
			if part.fails && (!all.fails || c.comesRound(part) && !c.comesRound(all)) {
				all = part
			}
		}
		all.hopeful = !slices.ContainsFunc(parts, func(part blame) bool { return !part.hopeful })
		return all
	}
	ofAlternatives := func(parts []blame) blame {
		all := blame{fails: true}
		for _, part := range parts {
			switch {
			case !part.fails:
				return part
			case part.hopeful && (!all.hopeful || c.comesRound(part) && !c.comesRound(all)):
				all.failures, all.hopeful = slices.Concat(part.failures, all.failures), true
			default:
				all.failures = append(all.failures, part.failures...)
			}
		}
		return all
	}
	b := world.FoldWritten(of, truth, ofTest, ofAll, ofAlternatives)
	if b.fails && len(b.failures) == 0 { // the constant `false` has no test to blame
		b.failures = []failure{{of, truth}}
	}
	b.failures = preferring(b.failures, func(f failure) bool { return f.test.IsTest() }) // to a way that an option has shut
	return b
}

// comesRound reports whether a blame leads a guided chain back to the name that it began with.
func (c *chain) comesRound(b blame) bool {
	return c.guide != nil && len(c.links) > 0 && len(b.failures) > 0 && b.failures[0].test.Name() == c.links[0].test.Name()
}

// easiest leaves out of some alternatives those that only ask for more of a name than another does.
func easiest(failures []failure) (kept []failure) {
	place := map[world.Name]int{}
	for _, f := range failures {
		least, orMore := f.test.Least(f.truth)
		switch i, again := place[f.test.Name()]; {
		case !f.test.IsTest() || !orMore:
			kept = append(kept, f)
		case !again:
			place[f.test.Name()], kept = len(kept), append(kept, f)
		default:
			if other, _ := kept[i].test.Least(kept[i].truth); least < other {
				kept[i] = f
			}
		}
	}
	return kept
}

// wantedBy says what a link needs, the named condition or sum that it is needed for, and
// whatever would do instead.
func (c *chain) wantedBy(l link) catalog.Text {
	wanted := c.wanted(l.test, l.truth)
	others := catalog.Or(abridged(catalog.Each(l.instead, func(f failure) catalog.Text { return c.wanted(f.test, f.truth) }))...)
	for part := range l.Cond.Shorthands() {
		if !l.test.IsTest() || !part.Reads(l.test.Name()) || c.might.Might(part, 0) {
			continue
		} else if len(l.instead) > 0 {
			return catalog.WantedForOrElse.With(wanted, c.world.Spell(part), others)
		}
		return catalog.WantedFor.With(wanted, c.world.Spell(part))
	}
	if len(l.instead) > 0 {
		return catalog.WantedOrElse.With(wanted, others)
	}
	return wanted
}
