package solve

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/internal/traps"
	"example.com/wayout/internal/solve/internal/winnable"
)

// This file puts the search for any win to two more uses, which are about all the plays of
// a level and not only its wins. They serve the levels that are too large to search whole.

// SurveySupported is the features of the levels that [Usable] and [NewTrapFinder] may take.
// They take only those for one player that have an event graph.
const SurveySupported = world.JointActions | world.Plates

// wholeGraph returns the graph of a whole task, in which each op is one step; or nil.
func wholeGraph(b *budget.Budget, account *budget.Account, from *rules.State, compile func(*rules.State) *task.Task) *eventgraph.Graph {
	if from.Outcome != rules.Playing || !from.World.Features().Within(SurveySupported) {
		return nil
	}
	t := compile(from)
	if t == nil || !eventgraph.Supports(t) {
		return nil
	}
	g, err := eventgraph.New(b, account, t, eventgraph.Options{KeepCorridors: true, KeepBranches: true, KeepHalls: true, ForDominance: true})
	if err != nil {
		return nil
	}
	return g
}

// Usable calls use with the moves and acts that some play from a state can start, and the
// room that each ends in, which may be [world.None] for an act. It may skip those that are no
// longer wanted. It reports whether it has proved that no play starts any other.
func Usable(b *budget.Budget, from *rules.State, use func(step rules.Step, room int), wanted func(step rules.Step, room int) bool) (proved bool) {
	account := b.Open()
	defer account.Close()
	g := wholeGraph(b, account, from, task.CompileUntilWon)
	if g == nil {
		return false
	}
	roomAfter := func(op *eventgraph.Op) int {
		if op.To == eventgraph.Anywhere {
			return world.None
		}
		return g.Rooms[op.To]
	}
	return winnable.Usable(b, g,
		func(op *eventgraph.Op) { use(g.StepOf(op), roomAfter(op)) },
		func(op *eventgraph.Op) bool {
			return g.StepOf(op).Kind != world.Take && wanted(g.StepOf(op), roomAfter(op))
		},
	) == nil
}

// A TrapFinder finds fatal steps, one play at a time.
type TrapFinder = traps.Finder

// A Trap is a fatal step that a TrapFinder has found.
type Trap = traps.Trap

// NewTrapFinder returns a finder for a state that can be won, or nil if the level is not one
// that it takes. Its memory is counted in the account.
func NewTrapFinder(b *budget.Budget, account *budget.Account, from *rules.State) *TrapFinder {
	if g := wholeGraph(b, account, from, task.CompileWhole); g != nil {
		return traps.New(g)
	}
	return nil
}
