package softlock

import (
	"cmp"
	"maps"
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// In a parallel team, a tick can be fatal with no clock in the level: one player is on the way
// through a gate that shuts behind them, and the other does not follow at once. The searches
// count every such tick as the one culprit, waiting. But two gates are two faults, so they give
// a play for each step that can be under way at a fatal tick.

// mostTicks is how many plays are given for waiting.
const mostTicks = 4

// A fatalCase is a culprit and, if that is waiting, the step that a teammate has under way.
type fatalCase struct{ Culprit, during Culprit }

// tickCase returns the case of a fatal tick. Of the steps under way it goes by those that
// change a flag, and of those by the first to end.
func tickCase(w *world.World, players []rules.Player) fatalCase {
	var c fatalCase
	soonest := rules.Forever
	for _, p := range players {
		changes := p.Doing != world.Idle && len(w.Step(p.Doing, p.Index, p.Room).Changes) > 0
		if changes && w.IsParallel() && p.Until < soonest {
			c.during, soonest = Culprit{p.Doing, p.Index}, p.Until
		}
	}
	return c
}

// sortCases returns the fatal steps of some cases, and the cases for which a play is wanted.
func sortCases[T any](w *world.World, q Question, found map[fatalCase]T) (fatal []Culprit, wanted []fatalCase) {
	cases := slices.SortedFunc(maps.Keys(found), func(a, b fatalCase) int {
		return cmp.Or(a.Culprit.compare(b.Culprit), a.during.compare(b.during))
	})
	var minded, accepted []fatalCase
	for _, c := range cases {
		switch fatal = append(fatal, c.Culprit); {
		case c.Culprit.Kind != world.Idle:
		case q.minds(c.during):
			minded = append(minded, c)
		default:
			accepted = append(accepted, c)
		}
	}
	fatal, ticks := slices.Compact(fatal), append(minded, accepted...)
	for _, c := range q.wanted(w, fatal) {
		if c.Kind == world.Idle {
			wanted = append(wanted, ticks[:min(len(ticks), mostTicks, q.Traps)]...)
		} else {
			wanted = append(wanted, fatalCase{Culprit: c})
		}
	}
	return fatal, wanted
}
