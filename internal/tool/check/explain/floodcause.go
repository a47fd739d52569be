package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds the causes in a level that not even a flood wins.

// floodCause returns one of them, or nil if a flood wins. Where there is just one way to the win,
// a chain tells it best. Where there are several, it is what they all lack.
func (x *Explainer) floodCause() *cause {
	from := rules.Begin(x.world)
	might := reach.From(from, reach.Options{})
	c := x.chainFromWin(from, might, false)
	if c == nil {
		return nil
	}
	if c.forks {
		if found := x.missingCause(from, might); found != nil {
			return found
		}
	}
	found := &cause{text: c.headline(), at: c.at, chain: c}
	if notes := c.notes(catalog.WhyLabel); len(notes) > 1 { // one note would only repeat the headline
		found.notes = notes
	}
	if len(c.links) > 0 {
		last := c.last()
		found.blamed, found.relief = []world.Name{last.test.Name()}, append(x.waive(last.test.Name()), x.removeNeed(last.need))
	}
	return found
}

// waive takes the lack of a name out of the way. It removes the needs that only ask for enough
// of it, and hands it to the team for the rest, unless that would work against some condition.
func (x *Explainer) waive(name world.Name) (edits []edit) {
	all, canHold := allNeeds(x.world), name.Kind == world.Held || name.Kind == world.On
	for _, n := range all {
		if _, orMore := n.Cond.Least(true); n.Cond.TestsGain() && n.Cond.Name() == name && orMore {
			edits = append(edits, x.removeNeed(n))
		}
	}
	for c := range x.world.Conds() {
		for test, negated := range c.Tests() {
			_, orMore := test.Least(!negated)
			canHold = canHold && (orMore || test.Name() != name)
		}
	}
	if canHold {
		edits = append(edits, hold([]thing{{name, max(1, largestAsked(name.Index, all))}})...)
	}
	return edits
}

// withOtherCauses adds to a cause from a flood those that remain when it is out of the way, and
// the edits that mend them all.
func (x *Explainer) withOtherCauses(first *cause) *cause {
	if first.chain != nil {
		first.edits = first.chain.fix()
	}
	causes, relief, blamed := []*cause{first}, first.relief, first.blamed
	for last := first; len(causes) < mostFixes && !last.complete && last.blamed != nil && !format.IsChart(x.world.Level); {
		if x.canWin(nil, relief...) != softlock.No {
			break
		}
		last = x.assuming(relief, func(y *Explainer) *cause {
			if c := y.floodCause(); c != nil || !y.suitsTrials() {
				return c
			}
			return y.blameFewest(y.amounts(allNeeds(y.world)))
		})
		if last == nil || slices.ContainsFunc(causes, last.repeats) || slices.ContainsFunc(last.blamed, func(name world.Name) bool { return slices.Contains(blamed, name) }) {
			break
		}
		causes, relief, blamed = append(causes, last), slices.Concat(relief, last.relief), slices.Concat(blamed, last.blamed)
	}
	all := together(causes...)
	if rest := causes[len(causes)-1].edits; len(causes) > 1 {
		if all.edits = first.edits; all.edits == nil && first.chain != nil && rest != nil {
			for _, e := range first.chain.candidates() {
				if edits := append([]edit{e}, rest...); all.edits == nil && x.wins(nil, edits...) {
					all.edits = edits
				}
			}
		}
	}
	return all
}

// repeats reports whether a cause is at the same place as another, and says the same.
func (c *cause) repeats(other *cause) bool {
	return c.at == other.at && catalog.Printer{}.Sprint(c.text) == catalog.Printer{}.Sprint(other.text)
}
