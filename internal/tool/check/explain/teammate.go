package explain

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds the step of a teammate that is behind a softlock. A player who walks through a
// gate that shuts behind them does no harm at the start of that step, since the others can still
// follow at the same instant. What a search finds fatal is the tick on which they do not. But the
// fault lies with the gate, and not with the clock.

// clockFeatures are those by which time alone can change what is possible.
const clockFeatures = world.ClockTests | world.Patrols | world.TimedFlags

// Blame returns a trap whose culprit is waiting with the step under way that is really to blame,
// if there is one. In a level with no clock there always is. It returns any other trap as it is.
func (x *Explainer) Blame(trap softlock.Trap) softlock.Trap {
	if trap.Kind != world.Idle || !x.world.IsParallel() {
		return trap
	}
	x.begin()
	before, _, _ := trap.Replay(x.world)
	underWay := stepsUnderWay(before)
	hasClock := x.features.Has(clockFeatures)
	for _, p := range underWay {
		if (!hasClock || x.canHarm(p)) && x.wins(heldUp(before, p)) {
			trap.Culprit, trap.Overtakes = softlock.Culprit{Kind: p.Doing, Index: p.Index}, true
			return trap
		}
	}
	if len(underWay) > 0 && !hasClock { // no one step is to blame alone
		p := underWay[max(0, slices.IndexFunc(underWay, x.canHarm))]
		trap.Culprit, trap.Overtakes = softlock.Culprit{Kind: p.Doing, Index: p.Index}, true
	}
	return trap
}

// ownWalk returns where one player might get to after the fatal step. The flood itself cannot
// tell: to it, one who has fallen into a pit is as free as a teammate who could follow.
func (f *fatalStep) ownWalk(player int) *world.Walk {
	walk := f.world.Walk(f.might.MightCross)
	for range walk.From(f.after.Players[player].Heading(f.world)) {
	}
	return walk
}

// stepsUnderWay returns the players who are busy, the first to finish first.
func stepsUnderWay(s *rules.State) []rules.Player {
	busy := slices.DeleteFunc(slices.Clone(s.Players), func(p rules.Player) bool { return p.Doing == world.Idle })
	slices.SortStableFunc(busy, func(a, b rules.Player) int { return a.Until - b.Until })
	return busy
}

// heldUp returns the state after one more tick, in which a step under way has made no progress.
func heldUp(before *rules.State, step rules.Player) *rules.State {
	s := before.Clone()
	for i, p := range s.Players {
		if p.Doing == step.Doing && p.Index == step.Index && p.Until == step.Until {
			s.Players[i].Until++
		}
	}
	s.Tick()
	return s
}

// canHarm reports whether the end of a step under way works against some condition.
func (x *Explainer) canHarm(p rules.Player) bool {
	step := x.world.Step(p.Doing, p.Index, p.Room)
	for c := range x.world.Conds() {
		if _, found := x.harmedBy(step, c); found {
			return true
		}
	}
	return false
}

// harmedBy returns a name in a condition that the end of a step can change for the worse.
func (x *Explainer) harmedBy(step world.Step, c *world.Cond) (world.Name, bool) {
	for test, negated := range c.Tests() {
		_, moreIsBetter := test.Least(!negated)
		turnsOff := func(change world.Change) bool {
			return change.How != world.Set && world.On.Of(change.Flag) == test.Name()
		}
		raises := func(part world.Part) bool {
			return (part.Kind != world.PilePart || len(step.Gives) > 0) && slices.ContainsFunc(x.world.Gains(part), func(g world.Gain) bool { return g.Name == test.Name() })
		}
		if moreIsBetter && slices.ContainsFunc(step.Changes, turnsOff) || !moreIsBetter && slices.ContainsFunc(step.Parts, raises) {
			return test.Name(), true
		}
	}
	return world.Name{}, false
}

// findRival looks for another player's step that was under way at the fatal step, and whose end
// takes away something that is lacking.
func (f *fatalStep) findRival() (rival world.Step, harmed need, found bool) {
	for _, p := range stepsUnderWay(f.before) {
		step := f.world.Step(p.Doing, p.Index, p.Room)
		for _, n := range f.lacking {
			if _, harms := f.harmedBy(step, n.Cond); harms && f.before.Holds(n.Cond, 0) {
				return step, n, true
			}
		}
	}
	return world.Step{}, need{}, false
}
