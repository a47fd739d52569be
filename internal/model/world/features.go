package world

import "slices"

// Features is a set of the mechanics that not every method can handle.
//
// Each solver and analysis lists, by name, the features that it supports, and
// refuses a level that has any other. A new mechanic therefore gets a new feature:
// no method lists it, so its levels go to the plain search, which needs only the
// rules, until someone teaches it to a faster method.
//
// The empty set is one player among rooms, doors, items, flags and actions, with
// costs, and conditions on those.
type Features uint32

// The features.
const (
	ParallelPlay Features = 1 << iota // several players, who act at the same time
	TurnPlay                          // several players, who take turns
	JointActions                      // an action takes several players
	Plates                            // a condition counts the players in a room
	Patrols                           // a character moves
	Guards                            // a character catches
	TimedFlags                        // a flag goes off by itself
	ClockTests                        // a condition reads the clock
	LargeSums                         // a sum is too large to be written out with `and` and `or`
)

// Within reports whether every feature in f is a supported one.
func (f Features) Within(supported Features) bool { return f&^supported == 0 }

// Has reports whether f holds any of some features.
func (f Features) Has(some Features) bool { return f&some != 0 }

// IsParallel reports whether the level has the feature ParallelPlay.
func (w *World) IsParallel() bool { return len(w.Start) > 1 && !w.Turns }

// Features returns the features that the level has. It takes a pass over the level,
// since tools ask it of copies that they have edited.
func (w *World) Features() (f Features) {
	add := func(feature Features, present bool) {
		if present {
			f |= feature
		}
	}
	add(ParallelPlay, w.IsParallel())
	add(TurnPlay, len(w.Start) > 1 && w.Turns)
	add(JointActions, slices.ContainsFunc(w.Actions, func(a Action) bool { return a.Players > 1 }))
	add(Patrols, slices.ContainsFunc(w.NPCs, func(n NPC) bool { return len(n.Patrol) > 1 }))
	add(Guards, slices.ContainsFunc(w.NPCs, func(n NPC) bool { return n.Guard }))
	add(TimedFlags, slices.ContainsFunc(w.Flags, func(flag Flag) bool { return flag.Lasts > 0 }))
	for c := range w.Conds() {
		add(LargeSums, w.keepsSums && c.hasSum())
		for test := range c.Tests() {
			switch test.Kind {
			case At:
				f |= Plates
			case Time:
				f |= ClockTests
			case All, Any, Not, Sum, Held, On, Done:
			}
		}
	}
	return f
}
