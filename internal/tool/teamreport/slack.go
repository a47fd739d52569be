package teamreport

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/play"
)

// slacks measures the slack of each step of a plan that wins at a time, by
// starting that step late and carrying the plan out.
func (p *plan) slacks(b *budget.Budget, win int) ([]int, error) {
	w := p.from.World
	if (w.Turns || len(p.from.Players) == 1) && !play.IsTimed(w) {
		return p.serialSlacks(win), nil
	}
	slacks, steady := make([]int, len(p.steps)), p.isSteady()
	for i := range p.steps {
		at := p.steps[i].At
		for harmful := win - at + 1; slacks[i]+1 < harmful; {
			if err := b.Err(); err != nil {
				return nil, err
			}
			delay := slacks[i] + 1
			if steady && slacks[i] > 0 {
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

// isSteady reports whether a longer delay never makes the plan win sooner than
// a shorter one, so that slack can be found by halving.
//
// That holds if nothing depends on the clock, nobody catches, gaining never
// hurts, and no step undoes a part of the win. Steps that compete keep their
// order in a plan, so spending does not matter.
func (p *plan) isSteady() bool {
	w := p.from.World
	if play.IsTimed(w) || slices.ContainsFunc(w.NPCs, func(n world.NPC) bool { return n.Guard }) ||
		slices.ContainsFunc(w.Items, func(it world.Item) bool { return it.Max != world.Unlimited }) {
		return false
	}
	for c := range w.Conds() {
		for test, negated := range c.Tests() {
			if negated || test.Compare != cond.AtLeast && test.Compare != cond.More {
				return false
			}
		}
	}
	for i, st := range p.steps {
		if p.undoes(st.Step, p.rooms[i]) {
			return false
		}
	}
	return true
}

// undoes reports whether a step, started in a room, may turn a flag off or take
// away something that the win needs.
func (p *plan) undoes(st rules.Step, room int) bool {
	w := p.from.World
	_, spent := demands(w, st, room)
	for test := range w.Goal.Tests() {
		if test.Kind == world.Held && spent.Count(test.Index) > 0 || test.Kind == world.At && st.Kind == world.Move && test.Index == room {
			return true
		}
	}
	return st.Kind == world.Move && w.Rooms[room].Exit ||
		slices.ContainsFunc(changes(w, st), func(c world.Change) bool { return c.How != world.Set })
}

func changes(w *world.World, st rules.Step) []world.Change {
	switch st.Kind {
	case world.Move:
		return w.Doors[st.Index].Changes
	case world.Act:
		return w.Actions[st.Index].Changes
	}
	return nil
}
