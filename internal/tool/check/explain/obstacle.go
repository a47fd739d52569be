package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
)

// This file finds the obstacles between a moment and a win: a few needs without which
// a play would win. Constraint solvers call that a minimal correction set.

const (
	mostCandidates = 40   // edits of one kind that are tried one by one
	mostFixes      = 3    // edits that one fix asks for
	mostNeeds      = 1000 // that are removed together
)

// obstacle returns the first need without which a play wins from a moment.
func (x *Explainer) obstacle(from *rules.State, all []need) *need {
	for i, n := range all[:min(len(all), mostCandidates)] {
		if x.wins(from, x.removeNeed(n)) {
			return &all[i]
		}
	}
	return nil
}

// obstacles returns needs without which a play wins from a moment, and prefers those
// early in the list. If no single need will do, it removes them all, and then puts
// back ever smaller runs of them for as long as a play still wins (delta debugging).
func (x *Explainer) obstacles(from *rules.State, all []need) []need {
	if n := x.obstacle(from, all); n != nil {
		return []need{*n}
	}
	if x.outOfWork() || len(all) > mostNeeds || !x.wins(from, x.removeNeeds(all)...) {
		return nil
	}
	removed := slices.Clone(all)
	for run := (len(removed) + 1) / 2; run > 0 && !x.outOfWork(); run /= 2 {
		for end := len(removed); end > 0 && !x.outOfWork(); end -= run {
			if fewer := slices.Delete(slices.Clone(removed), max(0, end-run), end); x.wins(from, x.removeNeeds(fewer)...) {
				removed = fewer
			}
		}
	}
	if len(removed) > mostFixes {
		return nil
	}
	return removed
}

func (x *Explainer) removeNeeds(all []need) (edits []edit) {
	for _, n := range all {
		edits = append(edits, x.removeNeed(n))
	}
	return edits
}

// unmetNeeds looks for needs that no play meets on its way to a win.
func (x *Explainer) unmetNeeds(all []need) *cause {
	found := x.obstacles(nil, all)
	if len(found) == 0 {
		return nil
	}
	return because(x.sayUnmet(found, catalog.CauseUnmetNeed, catalog.CauseUnmetNeeds), found[0].place(x.world), x.removeNeeds(found)...)
}

// sayUnmet lists some obstacles in the sentence for one of them, or in that for several.
func (x *Explainer) sayUnmet(found []need, one, several *catalog.Entry) catalog.Text {
	clauses := catalog.Each(found, func(n need) catalog.Text { return catalog.PartNeeds.With(x.siteOnLine(n.site), x.asked(n)) })
	if len(clauses) == 1 {
		return one.With(clauses[0])
	}
	return several.With(catalog.AndClauses(clauses...))
}
