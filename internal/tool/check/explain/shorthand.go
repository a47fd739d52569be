package explain

import (
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// This file follows a chain through named conditions, options, sums and warps.

// nearestCopy returns the door itself; or of the doors of its warp, one that the flood
// crosses, or failing that one that it stands before.
func nearestCopy(w *world.World, might *reach.Result, door int) int {
	for _, other := range w.Copies(door) {
		if might.Doors[other] {
			return other
		}
		if !might.Rooms[w.Doors[door].From] {
			door = other
		}
	}
	return door
}

// failuresOfShorthand returns the failures of a named condition, an option or a sum that never has
// a truth value. A sum that is too small is blamed on each term of which the level has more than
// can be reached.
func (c *chain) failuresOfShorthand(of *world.Cond, truth bool, starting int) (failures []failure) {
	whole := failure{of, truth}
	if means := of.Short.Means(); means != nil {
		failures = c.blameFor(means, truth, starting).failures
	} else if least, supply := leastOf(whole), c.world.Supply(); least > 0 && mostOf(of.Short, supply) >= least {
		for _, term := range of.Short.Terms {
			if d := term.Definition; d == nil {
				if _, most := c.might.Range(world.Has(term.Name, 1), starting); most == 0 || term.Name.Kind == world.Held && most < supply[term.Name.Index] {
					failures = append(failures, failure{world.Has(term.Name, most+1), true})
				}
			} else if d.Means != nil {
				failures = append(failures, c.blameFor(d.Means, true, starting).failures...)
			}
		}
		failures = preferring(failures, func(f failure) bool {
			return f.test.IsTest() && (c.guide == nil || c.guide.MightBe(f.test, f.truth, starting))
		})
	}
	if len(failures) == 0 || !failures[0].test.IsTest() {
		return []failure{whole}
	}
	return failures
}

// sayNeverHolds ends the chain at a failure that has no test to blame.
func (c *chain) sayNeverHolds(f failure) {
	short, options := f.test.Short, narrate.OptionFacts(f.test)
	if short != nil && len(short.Terms) > 1 && len(options) == 0 {
		if most := mostOf(short, c.world.Supply()); most < leastOf(f) {
			c.say(catalog.ChainSumIsLess, most)
			return
		}
	}
	switch constant := f.test.IsTrue() || f.test.IsFalse(); {
	case constant && len(options) > 0:
		c.say(catalog.ChainOptionIs, catalog.AndClauses(options...))
	case !constant && c.midPlay:
		c.say(catalog.ChainNeverHoldsFromHere)
	default:
		c.say(catalog.ChainNeverHolds)
	}
}

// leastOf returns the least value that would mend the failure of a shorthand, if more would too; or else 0.
func leastOf(f failure) int {
	asTest := world.Cond{Compare: f.test.Short.Compare, Number: f.test.Short.Number}
	if least, orMore := asTest.Least(f.truth); orMore {
		return least
	}
	return 0
}

// mostOf returns a value that a sum never exceeds.
func mostOf(short *world.Shorthand, supply []int) (most int) {
	for _, term := range short.Terms {
		switch d := term.Definition; {
		case d != nil && d.Option != nil:
			most += d.Option.Value
		case d == nil && term.Name.Kind == world.Held:
			most += supply[term.Name.Index]
		default:
			most++
		}
	}
	return most
}
