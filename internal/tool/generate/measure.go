package generate

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/verdict"
)

// measure returns how many of an explorer's rounds a level takes to win, and the most
// that one round does. Rooms that hold nothing useful do not count.
func measure(b *budget.Budget, w *world.World) (depth, branching int) {
	piles, used := make([]world.Bag, len(w.Rooms), len(w.Rooms)+len(w.Actions)), w.UsedNames()
	for i := range w.Rooms {
		if items := w.Rooms[i].Items; slices.ContainsFunc(items, func(s world.Stack) bool { return used[world.Name{Kind: world.Held, Index: s.Item}] }) {
			piles[i] = items
		}
	}
	for i := range w.Actions {
		piles = append(piles, w.Actions[i].Gives)
	}
	e := newExplorer(w, piles, true)
	for e.walk(); !e.won() && b.Err() == nil; e.walk() {
		if things := e.work(); things > 0 {
			depth, branching = depth+1, max(branching, things)
		} else if e.careful {
			e.careful = false
		} else {
			break
		}
	}
	return depth, branching
}

// backtracking counts the moves of a win that take a player where that player has been.
func backtracking(w *world.World, a verdict.Answer) (moves int) {
	if a.Play == nil {
		return 0
	}
	rooms, been := slices.Clone(w.Start), map[[2]int]bool{}
	for _, step := range a.Play.Steps {
		if p := step.Players.First(); step.Kind == world.Move {
			been[[2]int{p, rooms[p]}] = true
			if rooms[p] = w.Doors[step.Index].Beyond(rooms[p]); been[[2]int{p, rooms[p]}] {
				moves++
			}
		}
	}
	return moves
}
