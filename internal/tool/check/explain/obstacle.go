package explain

import (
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
// early in the list.
func (x *Explainer) obstacles(from *rules.State, all []need) []need {
	if n := x.obstacle(from, all); n != nil {
		return []need{*n}
	}
	return fewest(x, all, mostFixes, func(some []need) bool { return x.wins(from, x.removeNeeds(some)...) })
}

func (x *Explainer) removeNeeds(all []need) (edits []edit) {
	for _, n := range all {
		edits = append(edits, x.removeNeed(n))
	}
	return edits
}

// unmetNeeds returns each of some needs as a suspect.
func (x *Explainer) unmetNeeds(all []need) (suspects []suspect) {
	for _, n := range all[:min(len(all), mostNeeds)] {
		suspects = append(suspects, plainSuspect(because(catalog.CauseUnmetNeed.With(x.sayNeed(n)), n.place(x.world), x.removeNeed(n))))
	}
	return suspects
}
