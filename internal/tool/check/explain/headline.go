package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file says in one sentence what a fatal step does wrong.

// doing words the fatal step as the subject of a sentence.
func (p *pitfall) doing() string {
	switch p.Kind {
	case world.Move:
		return "going through " + p.site(p.step)
	case world.Take:
		return "taking what lies in " + p.room(p.Index)
	}
	return "doing " + p.action(p.Index)
}

func (p *pitfall) headline() string {
	switch {
	case p.Late:
		return "the level can no longer be won after " + p.doing()
	case p.Kind == world.Idle:
		return fmt.Sprintf("waiting alone can be fatal: at time %d it is too late to win, yet play goes on", p.after.Time)
	}
	for _, item := range p.overflowed() {
		if slices.ContainsFunc(p.wanted, func(n need) bool { return n.reads(world.Held, item) }) {
			return fmt.Sprintf("%s can waste %s: only %d can be held, and the surplus is lost", p.doing(), p.item(item), p.world.Items[item].Max)
		}
	}
	for _, spent := range p.spent() {
		item := spent.clause.Index
		switch {
		case !slices.ContainsFunc(p.wanted, func(n need) bool { return n.reads(world.Held, item) }):
		case p.world.Supply()[item] == 1 && p.world.Items[item].Max > 1:
			return fmt.Sprintf("the only %s can be spent on %s", p.item(item), p.site(p.step))
		default:
			return fmt.Sprintf("%s can be spent on %s when it is needed elsewhere", p.count(item, spent.clause.Number), p.site(p.step))
		}
	}
	for _, n := range p.wanted {
		if p.before.Holds(n.clause, 0) && !p.after.Holds(n.clause, 0) && p.affects(n) {
			return p.spoiling(n)
		}
	}
	if p.Kind == world.Move {
		return p.crossing()
	}
	return p.doing() + " can leave no way to win"
}

// spoiling words a step that turns a need false.
func (p *pitfall) spoiling(n need) string {
	verb := "shut"
	if n.kind == atGoal || n.kind == atAction {
		verb = "rule out"
	}
	if p.might.Might(n.clause, 0) {
		return fmt.Sprintf("%s can %s %s", p.doing(), verb, p.site(n.site))
	}
	if n.site == p.step && p.Kind == world.Move && p.world.Doors[p.Index].OneWay {
		return fmt.Sprintf("%s shuts behind the player for good, and can be passed too soon", p.site(p.step))
	}
	return fmt.Sprintf("%s can %s %s for good", p.doing(), verb, p.site(n.site))
}

// crossing words a move whose harm is where it leads.
func (p *pitfall) crossing() string {
	door, far := p.site(p.step), p.step.far
	if p.world.Doors[p.Index].OneWay {
		door = p.drop(p.Index)
	}
	players := p.after.Players
	if len(players) > 1 && !slices.ContainsFunc(players, func(q rules.Player) bool { return q.In() != far }) {
		return "the whole team can go through " + door + ", with nobody left outside"
	}
	if p.deadEnd != "" {
		return door + " leads to a dead end: " + p.deadEnd
	}
	if missing := p.missing(); len(missing) > 0 {
		return fmt.Sprintf("%s can be passed without %s", door, p.wish(missing[0], true))
	}
	if p.canWin(p.after, aiming(has(world.At, p.world.Doors[p.Index].Beyond(far), 1))) == softlock.No {
		return door + " can leave a player with no way back and no way to win"
	}
	return p.doing() + " can leave no way to win"
}

// missing returns the tests that are wanted later and that could have been
// made to hold before the fatal step.
func (p *pitfall) missing() []*world.Cond {
	return p.obtainable(p.wanted, reach.From(p.before, reach.Options{}))
}

func (p *pitfall) obtainable(of []need, might *reach.Result) []*world.Cond {
	var tests []*world.Cond
	for _, n := range of {
		for test, negated := range n.clause.Tests() {
			_, more := atLeast(test, true)
			same := func(other *world.Cond) bool { return other.Kind == test.Kind && other.Index == test.Index }
			if !negated && more && test.Kind <= world.Done && len(tests) < mostCandidates && !p.before.Holds(test, 0) &&
				might.Might(test, 0) && !slices.ContainsFunc(tests, same) {
				tests = append(tests, test)
			}
		}
	}
	return tests
}
