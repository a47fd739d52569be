package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/model/rules"
)

// This file finds the fewest needs that stand between a moment and a win.

// mostCandidates bounds the edits of one kind that are tried one by one.
const mostCandidates = 40

// obstacle returns the first need without which a play wins from a moment.
func (x *Explainer) obstacle(from *rules.State, all []need) *need {
	for i, n := range all[:min(len(all), mostCandidates)] {
		if x.wins(from, x.removing(n)) {
			return &all[i]
		}
	}
	return nil
}

// obstacles returns needs without which a play wins from a moment: one if it
// finds one, or else a set from which it can spare none. It prefers the first.
func (x *Explainer) obstacles(from *rules.State, all []need) []need {
	if n := x.obstacle(from, all); n != nil {
		return []need{*n}
	}
	if x.tired() || len(all) > mostNeeds || !x.wins(from, x.removingAll(all)...) {
		return nil
	}
	kept := slices.Clone(all)
	for chunk := (len(kept) + 1) / 2; chunk > 0 && !x.tired(); chunk /= 2 {
		for end := len(kept); end > 0 && !x.tired(); end -= chunk {
			if fewer := slices.Delete(slices.Clone(kept), max(0, end-chunk), end); x.wins(from, x.removingAll(fewer)...) {
				kept = fewer
			}
		}
	}
	if len(kept) > mostFixes {
		return nil
	}
	return kept
}

const (
	mostFixes = 3    // edits that one fix asks for
	mostNeeds = 1000 // that are removed together
)

func (x *Explainer) removingAll(all []need) []edit {
	edits := make([]edit, len(all))
	for i, n := range all {
		edits[i] = x.removing(n)
	}
	return edits
}

// unmet looks for needs that no play meets on its way to a win.
func (x *Explainer) unmet(all []need) *cause {
	found := x.obstacles(nil, all)
	if len(found) == 0 {
		return nil
	}
	return because(x.sayUnmet(found, "no play"), x.place(found[0]), x.removingAll(found)...)
}

func (x *Explainer) sayUnmet(found []need, noPlay string) string {
	var clauses []string
	for _, n := range found {
		clauses = append(clauses, x.siteOnLine(n.site)+" needs "+x.asks(n))
	}
	if len(found) > 1 {
		return fmt.Sprintf("%s, and %s can meet all of that and win", list(clauses), noPlay)
	}
	return fmt.Sprintf("%s, and %s can meet that and win", clauses[0], noPlay)
}
