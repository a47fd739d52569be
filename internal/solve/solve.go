// Package solve finds the fastest win. It gives a level to a search that is sound for
// it, and replays by the plain rules whatever that search finds.
//
// Each search lists the [world.Features] that it supports. [Auto] takes the first of
// these that supports the level:
//
//   - sequential: one player, or a team in turns whose doors never shut, with no
//     clock or guard that matters;
//   - timed: one player among guards, timers and tests of the clock;
//   - schedule: a team that plays in parallel;
//   - stepwise: any other team, and whatever schedule leaves open;
//   - the plain search alone, which is also [BFS]. It needs only the rules, so it
//     takes every level that the others refuse.
package solve

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/verdict"
)

// An Algorithm is a way to search. All give the same least time.
type Algorithm uint8

// The algorithms.
const (
	Auto  Algorithm = iota // the fastest search that supports the level
	BFS                    // the plain search in order of time
	AStar                  // the plain search with an admissible estimate
)

// Options say how to search.
type Options struct {
	Algorithm Algorithm
	Aim       verdict.Aim
	Watch     func(time, bound int) // see [verdict.Request]
}

func (o Options) request(from *rules.State) verdict.Request {
	return verdict.Request{Aim: o.Aim, TimeLimit: from.World.TimeLimit, Watch: o.Watch}
}

// From finds the fastest win from a state, which it does not change. For a
// whole level that state is [rules.Begin].
//
// A limit of the budget is no error: the answer says what it left open. An
// error means that a search broke the rules, which is a fault in this program.
func From(b *budget.Budget, from *rules.State, options Options) (verdict.Answer, error) {
	quick := options.Aim == verdict.Quick
	if from.Outcome != rules.Playing {
		a := ended(from)
		a.Quick = quick
		return a, nil
	}
	a, err := confirm(b, from, dispatch(b, from, from.World.Features(), options))
	if a.Quick = quick; quick && a.Status(from.World.TimeLimit) != verdict.Unknown {
		a.Limit = nil
	}
	return a, err
}

// ended is the answer for a game that is over.
func ended(s *rules.State) verdict.Answer {
	if s.Outcome == rules.Won {
		return verdict.Answer{Play: &rules.Play{Time: s.Time}, Bound: s.Time}
	}
	return verdict.Answer{Bound: search.Never}
}

// confirm replays the answer's route by the rules. A route that is not the fastest may
// win before its last step, and is cut short there.
func confirm(b *budget.Budget, from *rules.State, a verdict.Answer) (verdict.Answer, error) {
	if a.Play == nil {
		return a, nil
	}
	end := from.Clone()
	var limit error
	started := end.ReplayWhile(*a.Play, func() bool { limit = b.Err(); return limit == nil })
	if limit != nil {
		return verdict.Answer{Bound: a.Bound, Limit: limit}, nil
	}
	if end.Outcome != rules.Won || end.Time < a.Bound {
		return verdict.Answer{}, catalog.SearchBrokeRules.Err(
			a.Play.Time, a.Bound, end.Time, started, len(a.Play.Steps), catalog.Option("Algorithm"))
	}
	a.Play = &rules.Play{Steps: a.Play.Steps[:started], Time: end.Time}
	if a.Optimal() {
		a.Limit = nil
	}
	return a, nil
}
