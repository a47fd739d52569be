package softlock

import (
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve"
)

// CanWin says whether some play wins from a moment, after about so much work at
// most. It also returns the work that it did.
func CanWin(b *budget.Budget, from *rules.State, work int) (Answer, int) {
	m := newMeter(b, 0)
	return canWin(m, from, work), m.done
}

// canWin tries sweeps, then the solver, which is quick to say yes, and an atlas,
// which is quicker to say no.
func canWin(m *meter, from *rules.State, work int) Answer {
	t := traitsOf(from.World)
	if from = from.Clone(); t.rising || !t.timed && (from.World.Turns || len(from.Players) == 1) {
		settle(from)
	}
	if from.Outcome != rules.Playing {
		return answer(from.Outcome == rules.Won)
	}
	might := reach.From(from, reach.Options{})
	if m.spend(might.Work); !might.MightWin() {
		return No
	}
	var sure *reach.Result
	if m.within(work/8, func() { sure = t.sureSweep(m, from, might) }); sure != nil && sure.MightWin() {
		return Yes
	}
	vars, found := newVariables(from, t, might), Unknown
	chart := func(work int) {
		if found == Unknown && vars.fit() {
			m.within(work, func() { found = reachesWin(m, vars) })
		}
	}
	if chart(min(work/4, smallAtlas)); found == Unknown {
		found = ask(m, from, work/2)
	}
	chart(work / 2)
	return found
}

// smallAtlas is the work of an atlas that costs no more than starting the solver.
const smallAtlas = 10_000

func reachesWin(m *meter, vars *variables) Answer {
	account := m.budget.Open()
	defer account.Close()
	a, err := newAtlas(m, account, newSkeleton(vars.from, vars.traits, vars.traits.serial(vars.from)), vars)
	if err != nil {
		return Unknown
	}
	if won, err := a.explore(true); won || err == nil {
		return answer(won)
	}
	return Unknown
}

// What the solver is allowed: the work that one of its states is reckoned at,
// and its memory for each unit of work.
const (
	stateWork    = 16
	bytesPerWork = 32
	leastBytes   = 1 << 20
)

// ask asks the solver for any win, within so much work.
func ask(m *meter, from *rules.State, work int) Answer {
	if m.err != nil {
		return Unknown
	}
	part := m.budget.Capped(1+int64(work/stateWork), int64(leastBytes+work*bytesPerWork))
	found, err := solve.From(part, from, solve.Options{AnyWin: true})
	m.spend(int(part.Expanded()) * stateWork)
	if err != nil || found.Play == nil && !found.Unwinnable() {
		return Unknown
	}
	return answer(found.Play != nil)
}
