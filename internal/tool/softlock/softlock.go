// Package softlock proves facts about all the plays of a level: whether one wins,
// which steps lead to a softlock, and what content the plays use. A softlock is a
// state from which no play wins, though play can go on for ever. A step is fatal if it
// can lead to one from a state that can still be won.
//
// It uses the cheapest method that is sound for the level:
//
//   - Where nothing is ever lost, a few floods of package reach (floods.go, oneway.go).
//   - Where a team can always go back and start over, a walk for each room (regroup.go).
//   - Elsewhere a symbolic search (symbolic.go). It lists only the positions of the
//     players, in an abstraction of the level (abstraction.go, zones.go, graph.go), and
//     keeps the rest of each state in decision diagrams (variables.go, symbolicrules.go).
//     Forward reachability finds the states that occur, and backward reachability
//     those of them that can win (fixpoint.go).
//   - Where a count or a timer is too large for a diagram, or the level has a feature
//     that those methods do not support, an explicit-state search by the plain rules
//     (explicit.go). The other methods are tested against it.
//
// If the search proves slow or too large, quicker methods look for a trap first: for one
// player the solver's search for any win (survey.go), for a team its likely traps
// (suspects.go), and then random walks (randomwalk.go). All the methods count their work and
// not their time (work.go), so every run of a level takes the same course.
package softlock

import (
	"errors"
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
)

// patience is the work after which a search counts as slow, and random walks are
// tried for a quicker answer.
const patience = 5_000_000

// Level analyses a level. A limit is no error: the facts say what it left open.
func Level(b *budget.Budget, w *world.World, q Question) Facts {
	counter := newWorkCounter(b, q.Work)
	facts := analyze(counter, monotone.Of(w), rules.Begin(w), q)
	facts.Work = counter.done
	return facts
}

// hasShortcuts reports whether floods and the symbolic search, which needs a flood
// to bound its variables, may be used for a level with some traits.
func hasShortcuts(t *monotone.Traits) bool {
	return t != nil && t.Features.Within(floodsSupported&symbolicSupported)
}

func analyze(counter *workCounter, t *monotone.Traits, from *rules.State, q Question) Facts {
	if from.Outcome != rules.Playing || !hasShortcuts(t) {
		return searchExplicitly(counter, from, q)
	}
	might := reach.From(from, reach.Options{})
	facts := floodFacts(counter, from, t, might)
	if facts.Used != nil {
		return facts
	}
	if facts.merge(regroupFacts(counter, t, from, might)); facts.Used != nil {
		return facts
	}
	vars := newVariables(from, t, might)
	exhaust := func() Facts {
		if vars.fit() {
			return searchSymbolically(counter, vars, q)
		}
		return searchExplicitly(counter, from, q)
	}
	wait, canSurvey := patience, t.Features.Within(solve.SurveySupported)
	if q.Quick && canSurvey {
		wait /= 10
	}
	if slow := counter.within(wait, func() { facts.merge(exhaust()) }); !slow && !errors.Is(facts.Limit, budget.ErrMemory) {
		return facts
	}
	if q.Slow != nil {
		q.Slow()
	}
	isEnough := func() bool {
		decided := facts.Softlock == No || (q.Quick || slices.ContainsFunc(facts.Fatal, q.minds)) && facts.Softlock == Yes && len(facts.Traps) >= min(1, q.Traps)
		return decided && (facts.Used != nil || q.Quick)
	}
	if canSurvey {
		facts.merge(survey(counter, from, facts, q))
	} else if len(from.Players) > 1 && !t.Monotone && facts.Softlock == Unknown {
		facts.merge(suspectFacts(counter, t, from, might, q))
	}
	if !isEnough() && vars.fit() && t.Features.Within(randomWalksSupported) {
		facts.merge(walkRandomly(counter, vars, facts, q))
	}
	if isEnough() {
		facts.Limit = nil
		return facts
	}
	facts.merge(exhaust())
	return facts
}
