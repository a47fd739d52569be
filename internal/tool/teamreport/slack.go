package teamreport

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// slacks measures the slack of each step of a plan that wins at a time, by
// starting that step late and carrying the plan out.
func (p *plan) slacks(b *budget.Budget, win int) ([]int, error) {
	if p.from.World.Features().Within(serial) {
		return p.serialSlacks(win), nil
	}
	slacks, monotone := make([]int, len(p.steps)), p.isMonotone()
	for i := range p.steps {
		at := p.steps[i].At
		for harmful := win - at + 1; slacks[i]+1 < harmful; {
			if err := b.Err(); err != nil {
				return nil, err
			}
			delay := slacks[i] + 1
			if monotone && slacks[i] > 0 {
				delay = (slacks[i] + harmful) / 2
			}
			p.steps[i].At = at + delay
			if _, wins := p.carryOut(win); wins {
				slacks[i] = delay
			} else {
				harmful = delay
			}
			p.steps[i].At = at
		}
	}
	return slacks, nil
}

// serialSlacks serves where one step runs at a time and waiting changes
// nothing: a step's slack is all the waiting that comes after it.
func (p *plan) serialSlacks(win int) []int {
	slacks, latest := make([]int, len(p.steps)), win
	for i, st := range slices.Backward(p.steps) {
		latest = max(st.At, latest-st.Duration(p.from.World))
		slacks[i] = latest - st.At
	}
	return slacks
}

// isMonotone reports whether a longer delay never makes the plan win sooner than
// a shorter one, so that slack can be found by binary search.
//
// That holds if nothing depends on the clock, nobody catches, gaining never
// hurts, and no step undoes a part of the win. Rivals keep their
// order in a plan, so spending does not matter.
func (p *plan) isMonotone() bool {
	w := p.from.World
	if !w.Features().Within(untimed&^world.Guards) || slices.ContainsFunc(w.Items, func(it world.Item) bool { return it.Max != world.Unlimited }) {
		return false
	}
	for c := range w.Conds() {
		for test, negated := range c.Tests() {
			if negated || test.Compare != cond.AtLeast && test.Compare != cond.More {
				return false
			}
		}
	}
	for i := range p.steps {
		if p.undoes(i) {
			return false
		}
	}
	return true
}

// undoes reports whether a step may turn a flag off or take away something that
// the win needs.
func (p *plan) undoes(i int) bool {
	w, step, room := p.from.World, p.describe(i), p.rooms[i]
	spentOnGoal := func(x world.Stack) bool { return w.Goal.Reads(world.Name{Kind: world.Held, Index: x.Item}) }
	return step.To != room && (w.Rooms[room].Exit || w.Goal.Reads(world.Name{Kind: world.At, Index: room})) ||
		slices.ContainsFunc(step.Cost(true), spentOnGoal) ||
		slices.ContainsFunc(step.Changes, func(c world.Change) bool { return c.How != world.Set })
}
