package softlock

import (
	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
)

// CanWin says whether some play wins from a state, after about so much work at
// most. It also returns the work that it did.
func CanWin(b *budget.Budget, from *rules.State, work int) (Answer, int) {
	counter := newWorkCounter(b, 0)
	return canWin(counter, monotone.Of(from.World), from, work), counter.done
}

// SolverWins is [CanWin] by the solver alone, which suits a whole game.
func SolverWins(b *budget.Budget, from *rules.State, work int) (Answer, int) {
	counter := newWorkCounter(b, 0)
	return askSolver(counter, from, work), counter.done
}

// FindWin returns a short win from a state, or nil if about so much work finds none. It also
// returns the work that it did.
func FindWin(b *budget.Budget, from *rules.State, work int) (*rules.Play, int) {
	counter := newWorkCounter(b, 0)
	_, play := findWin(counter, from, verdict.Quick, work/2)
	if play == nil {
		_, play = findWin(counter, from, verdict.AnyWin, work/2)
	}
	return play, counter.done
}

// canWin tries floods and a small symbolic search. Then it tries the solver, which is
// quick to say yes, and a larger symbolic search, which is quicker to say no.
func canWin(counter *workCounter, t *monotone.Traits, from *rules.State, work int) Answer {
	if !hasShortcuts(t) {
		found := Unknown
		counter.within(work, func() { found = winsExplicitly(counter, from) })
		return found
	}
	// Floods tell more when no step is under way. Waiting for that loses nothing if
	// sooner is never needed, or if time does not matter and nobody could act meanwhile.
	if from = from.Clone(); t.Monotone || !t.Timed && (from.World.Turns || len(from.Players) == 1) {
		settle(from)
	}
	if from.Outcome != rules.Playing {
		return answer(from.Outcome == rules.Won)
	}
	might := reach.From(from, reach.Options{})
	if counter.spend(might.Work); !might.MightWin() {
		return No
	}
	var sure *reach.Result
	if counter.within(work/8, func() { sure = guaranteedFlood(counter, t, from, might) }); sure != nil && sure.MightWin() {
		return Yes
	}
	vars, found := newVariables(from, t, might), Unknown
	trySymbolic := func(work int) {
		if found == Unknown && vars.fit() {
			counter.within(work, func() { found = winsSymbolically(counter, vars) })
		}
	}
	if trySymbolic(min(work/4, smallSearch)); found == Unknown {
		found = askSolver(counter, from, work/2)
	}
	trySymbolic(work / 2)
	return found
}

// smallSearch is the work of a symbolic search that costs no more than starting the solver.
const smallSearch = 10_000

func winsExplicitly(counter *workCounter, from *rules.State) Answer {
	account := counter.budget.Open()
	defer account.Close()
	return answerOf(newExplicitSearch(counter, account, from).explore(true))
}

func winsSymbolically(counter *workCounter, vars *variables) Answer {
	account := counter.budget.Open()
	defer account.Close()
	g, err := newSymbolicGraph(counter, account, vars, serializable(vars.traits, vars.from))
	if err != nil {
		return Unknown
	}
	return answerOf(g.reachForward(true))
}

// What the solver is allowed: the work that one of its states is reckoned at, and
// compiling a room or a door, and its memory for each unit of work.
const (
	stateWork    = 16
	compileWork  = 100
	bytesPerWork = 32
	leastBytes   = 1 << 20
)

// askSolver asks the solver for any win, within so much work.
func askSolver(counter *workCounter, from *rules.State, work int) Answer {
	wins, _ := findWin(counter, from, verdict.AnyWin, work)
	return wins
}

// findWin is askSolver that also returns the win.
func findWin(counter *workCounter, from *rules.State, aim verdict.Aim, work int) (Answer, *rules.Play) {
	if counter.err != nil {
		return Unknown, nil
	}
	part := counter.budget.Capped(1+int64(work/stateWork), int64(leastBytes+work*bytesPerWork))
	found, err := solve.From(part, from, solve.Options{Aim: aim})
	counter.spend(int(part.Expanded())*stateWork + (len(from.World.Rooms)+len(from.World.Doors))*compileWork)
	if err != nil || found.Play == nil && !found.Unwinnable() {
		return Unknown, nil
	}
	return answer(found.Play != nil), found.Play
}
