// Package softlock proves facts about all the plays of a level: whether one
// wins, which steps lead to a softlock, and what content they use.
//
// It uses the cheapest method that is sound for the level:
//
//   - where nothing is ever lost, a sweep (monotone.go);
//   - elsewhere an atlas, which lists the players' positions and keeps the rest of
//     each moment in sets (atlas.go, chart.go);
//   - where a count or a timer is too large for that, a listing of every moment
//     (listing.go), which is also what the others are tested against.
//
// If an atlas proves slow or too large, random plays look for a trap first (probe.go).
package softlock

import (
	"errors"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// patience is the work after which a survey counts as slow, and looks for a
// quicker answer.
const patience = 5_000_000

// Level surveys a level. A limit is no error: the facts say what it left open.
func Level(b *budget.Budget, w *world.World, q Question) Facts {
	m := newMeter(b, q.Work)
	facts := survey(m, rules.Begin(w), q)
	facts.Work = m.done
	return facts
}

func survey(m *meter, from *rules.State, q Question) Facts {
	if from.Outcome != rules.Playing {
		return list(m, from, q)
	}
	t, might := traitsOf(from.World), reach.From(from, reach.Options{})
	facts := sweepFacts(m, from, t, might)
	if facts.Used != nil {
		return facts
	}
	vars := newVariables(from, t, might)
	exhaust := func() Facts {
		if vars.fit() {
			return chart(m, vars, q)
		}
		return list(m, from, q)
	}
	if slow := m.within(patience, func() { facts.merge(exhaust()) }); !slow && !errors.Is(facts.Limit, budget.ErrMemory) {
		return facts
	}
	if q.Slow != nil {
		q.Slow()
	}
	if vars.fit() && !t.guarded {
		facts.merge(probe(m, vars, facts, q))
	}
	if facts.Used != nil && (facts.Softlock == No || slices.ContainsFunc(facts.Fatal, q.minds) && len(facts.Traps) >= min(1, q.Traps)) {
		facts.Limit = nil
		return facts
	}
	facts.merge(exhaust())
	return facts
}
