package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file says in one sentence what a fatal step does wrong.

// doing names the fatal step, as the subject of a sentence.
func (f *fatalStep) doing() catalog.Text {
	if f.Kind == world.Idle {
		return catalog.FatalWait
	}
	return f.doingAt(f.where)
}

// doingAt names the step at a door, a pile or an action.
func (n names) doingAt(s site) catalog.Text {
	if s.Kind == world.DoorPart {
		return catalog.FatalMove.With(n.site(s))
	} else if s.Kind == world.PilePart {
		return catalog.FatalTake.With(n.room(s.Index))
	}
	return catalog.FatalAct.With(n.action(s.Index))
}

func (f *fatalStep) headline() catalog.Text {
	switch {
	case f.Late:
		return catalog.TrapLostBy.With(f.doing())
	case f.verdict != nil:
		return f.verdict
	case f.Kind == world.Idle:
		return catalog.TrapWaiting.With(f.after.Time)
	}
	for _, item := range f.overflowed() {
		if f.lacksItem(item) {
			return catalog.TrapWastesItem.With(f.doing(), f.item(item), f.world.Items[item].Max)
		}
	}
	for _, spent := range f.spent() {
		switch item := spent.Cond.Index; {
		case !f.lacksItem(item):
		case f.world.Supply()[item] == 1 && f.world.Items[item].Max > 1:
			return catalog.TrapSpendsOnlyItem.With(f.item(item), f.site(f.where))
		case f.short != nil && f.short.needed > 1:
			return catalog.TrapLeavesTooFew.With(f.doing(), f.item(item), f.short.needed, f.short.had)
		default:
			return catalog.TrapSpendsItems.With(catalog.SoManyOfItem.With(spent.Cond.Number, f.item(item)), f.site(f.where))
		}
	}
	for _, n := range f.lacking {
		if f.falsifies(n) && f.affects(n) {
			return f.falsifyingHeadline(n)
		}
	}
	if rival, n, ok := f.findRival(); ok {
		return catalog.TrapWhileTeammate.With(f.doing(), f.doingAt(sitesOf(rival)[0]), f.site(n.site))
	}
	if f.short != nil && f.short.needed > 1 {
		return catalog.TrapLeavesTooFew.With(f.doing(), f.item(f.short.item), f.short.needed, f.short.had)
	}
	if f.Kind == world.Move {
		return f.moveHeadline()
	}
	if f.Overtakes {
		return catalog.TrapBeforeTeammate.With(f.doing())
	}
	return catalog.TrapNoWayToWin.With(f.doing())
}

// lacksItem reports whether something that is lacking asks for some of an item.
func (f *fatalStep) lacksItem(item int) bool {
	return largestAsked(item, f.lacking) > 0
}

func (f *fatalStep) isOneWayMove() bool { return f.Kind == world.Move && f.world.Doors[f.Index].OneWay }

// falsifyingHeadline is the headline for a step that turns a need false.
func (f *fatalStep) falsifyingHeadline(n need) catalog.Text {
	forNow, forGood := catalog.TrapRulesOut, catalog.TrapRulesOutForGood
	switch n.Part.Kind {
	case world.DoorPart, world.EntryPart:
		forNow, forGood = catalog.TrapShuts, catalog.TrapShutsForGood
	case world.ActionPart, world.GoalPart, world.StartPart, world.PilePart:
	}
	switch {
	case f.might.Might(n.Cond, 0):
		return forNow.With(f.doing(), f.site(n.site))
	case f.shutsOutTeammate(n) && n.Part == f.where.Part:
		return catalog.TrapShutsOnTeammate.With(f.site(f.where))
	case f.shutsOutTeammate(n):
		return catalog.TrapShutsOutTeammate.With(f.doing(), f.site(n.site))
	case n.site == f.where && f.isOneWayMove():
		return catalog.TrapShutsBehind.With(f.site(f.where))
	}
	return forGood.With(f.doing(), f.site(n.site))
}

// shutsOutTeammate reports whether a need is that of a door, and some of the team are now on the
// wrong side of it while others can still get out.
func (f *fatalStep) shutsOutTeammate(n need) bool {
	if n.Part.Kind != world.DoorPart && n.Part.Kind != world.EntryPart || f.might.Stranded() == world.None {
		return false
	}
	for player := range f.after.Players {
		if slices.ContainsFunc(f.world.Exits(), func(room int) bool { return f.might.MightReach(player, room) }) {
			return true
		}
	}
	return false
}

// moveHeadline is the headline for a move whose harm is where it leads.
func (f *fatalStep) moveHeadline() catalog.Text {
	door, far := f.site(f.where), f.step.To
	if f.isOneWayMove() {
		door = f.oneWayDoor(f.Index)
	}
	players := f.after.Players
	if len(players) > 1 && !slices.ContainsFunc(players, func(p rules.Player) bool { return p.In() != far }) {
		return catalog.TrapWholeTeamPasses.With(door)
	}
	if f.deadEnd != nil {
		return catalog.TrapDeadEnd.With(door, f.deadEnd)
	}
	if missed := f.obtainable(f.lacking, f.mightBefore()); len(missed) > 0 {
		return f.passedWithout(door, missed[0])
	}
	near := f.world.Doors[f.Index].Beyond(far)
	mover := slices.IndexFunc(players, func(p rules.Player) bool { return p.Heading(f.world) == far })
	if mover >= 0 && !f.ownWalk(mover).Reached(near) || f.canWin(f.after, setGoal(world.Has(world.At.Of(near), 1))) == softlock.No {
		return catalog.TrapNoWayBack.With(door)
	}
	return catalog.TrapNoWayToWin.With(f.doing())
}

func (f *fatalStep) passedWithout(door catalog.Text, missed *world.Cond) catalog.Text {
	switch missed.Kind {
	case world.On:
		return catalog.TrapPassedWithoutFlag.With(door, f.flag(missed.Index))
	case world.Done:
		return catalog.TrapPassedWithoutAction.With(door, f.action(missed.Index))
	case world.Held, world.At, world.Time, world.All, world.Any, world.Not, world.Sum:
	}
	return catalog.TrapPassedWithoutItem.With(door, f.wanted(missed, true))
}

// obtainable returns what the player could have gone and got before the fatal step:
// the tests in some needs that ask for more of a name than there is then, but for no
// more than a flood finds. It returns one test for each name.
func (f *fatalStep) obtainable(of []need, might *reach.Result) (tests []*world.Cond) {
	for _, n := range of {
		for test, negated := range n.Cond.Tests() {
			_, orMore := test.Least(true)
			same := func(other *world.Cond) bool { return other.Name() == test.Name() }
			if !negated && orMore && test.TestsGain() && len(tests) < mostCandidates && !f.before.Holds(test, 0) &&
				might.Might(test, 0) && !slices.ContainsFunc(tests, same) {
				tests = append(tests, test)
			}
		}
	}
	return tests
}
