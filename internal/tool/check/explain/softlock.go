package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
	"example.com/wayout/level"
)

// A fatalStep is the last step of a trap, and what has been found out about it. This
// file finds what is lost by it, headline.go says that, and remedy.go finds fixes.
type fatalStep struct {
	*Explainer
	softlock.Trap
	step          world.Step   // the zero Step if waiting is fatal
	where         site         // its door, pile or action
	before, after *rules.State // after is at the end of the step, unless a guard might catch a player by then

	might   *reach.Result // the flood from after
	lacking []need        // what the rest of the game needs and cannot have
	then    []diag.Note   // that tell it
	fixes   []edit        // that it suggests, not yet tried
	short   *shortage     // if it is too little of an item that is lacking
	deadEnd catalog.Text  // why the way on was never open, if that is so

	couldBefore *reach.Result // the flood from before, once it is wanted
	verdict     catalog.Text  // the headline, once it is settled

	fault  fault
	isLate bool // it does no harm but to take time
}

// report explains a fatal step whose loss and headline have been found.
func (f *fatalStep) report() Report {
	play := rules.Play{Steps: f.Play.Steps, Time: f.after.Time}
	d := diag.Diagnostic{
		Code: "softlock", Severity: level.SeverityError, Message: f.verdict, Position: f.position(),
		Notes: append(f.tellPlay(play), f.then...),
	}
	if f.Kind == world.Idle {
		d.Notes = append(d.Notes, diag.Note{Label: catalog.SeverityNote, Text: f.fixFor(catalog.TrapSayTimeLimit, catalog.TrapSheetSayLimit)})
	}
	return Report{Diagnostic: d, Culprit: f.Culprit, Play: play}
}

func (x *Explainer) newFatalStep(trap softlock.Trap) *fatalStep {
	f := &fatalStep{Explainer: x, Trap: trap}
	f.before, f.after, _ = trap.Replay(x.world)
	var end int
	switch {
	case trap.Kind == world.Idle:
		return f
	case trap.Overtakes:
		underWay := stepsUnderWay(f.before)
		p := underWay[slices.IndexFunc(underWay, func(p rules.Player) bool { return p.Doing == trap.Kind && p.Index == trap.Index })]
		f.step, end = x.world.Step(p.Doing, p.Index, p.Room), p.Until
	default:
		last := trap.Play.Steps[len(trap.Play.Steps)-1]
		f.step = f.before.Describe(last.Step)
		end = last.At + f.step.Time
	}
	if f.where = sitesOf(f.step)[0]; !x.features.Has(world.Guards) {
		f.after.WaitUntil(end)
	}
	return f
}

// onlyWaits reports whether a fatal step does no harm but to take time: it is a
// free move that can be walked straight back, or it is as fatal to stand still.
func (x *Explainer) onlyWaits(trap softlock.Trap) bool {
	x.begin()
	before, after, _ := trap.Replay(x.world)
	last := trap.Play.Steps[len(trap.Play.Steps)-1]
	end := last.At + last.Duration(x.world)
	after.WaitUntil(end)
	if x.features.Within(Supported) && !isEventful(before, last.Step) && after.Obstacle(last.Step) == rules.Allowed {
		return true
	}
	before.WaitUntil(end)
	return before.Outcome == rules.Playing && x.canWin(before) == softlock.No
}

// findLoss finds what the rest of the game needs and cannot have: by a chain if a
// flood shows that it cannot be won, and otherwise by trials.
func (f *fatalStep) findLoss() {
	f.might = reach.From(f.after, reach.Options{})
	if f.isGame() && f.findNearbyLoss() {
		return
	}
	if c := f.lossChain(); c != nil {
		for _, l := range slices.Backward(c.links) {
			f.lacking = append(f.lacking, l.need)
		}
		f.then, f.fixes = c.notes(catalog.ThenLabel), c.fixes
		if catalog.Is(c.end, catalog.ChainPlacedNowhere) {
			f.deadEnd = c.end
		}
		return
	}
	keep := f.left / 2 // for the fix
	f.left -= keep
	defer func() { f.left += keep }()
	all := allNeeds(f.world)
	if f.findShortage(all) || f.findGuard() {
		return
	}
	all = preferring(all, func(n need) bool {
		return f.falsifies(n) || n.Cond.Reads(world.Time.Of(world.None))
	})
	if f.lacking = f.obstacles(f.after, all); len(f.lacking) > 0 {
		text := catalog.TrapUnmetNeed.With(f.sayNeed(f.lacking[0]))
		if len(f.lacking) > 1 {
			text = catalog.TrapUnmetNeeds.With(catalog.AndClauses(catalog.Each(f.lacking, f.sayNeed)...))
		}
		f.then = []diag.Note{{Label: catalog.ThenLabel, Text: text, Position: f.lacking[0].place(f.world)}}
	}
	for _, aim := range f.world.Goal.Conjuncts() {
		if aim.TestsGain() && f.canWin(f.after, setGoal(aim)) == softlock.No {
			f.then = append(f.then, diag.Note{Label: catalog.LostLabel, Text: catalog.TrapGoalLost.With(f.wanted(aim, true))})
			break
		}
	}
}

// lossChain returns the chain from the win after the fatal step, or nil if the flood might win.
func (f *fatalStep) lossChain() *chain {
	if !f.features.Within(Supported) {
		return nil
	}
	c := f.newChain(f.after, f.might, true)
	if f.Kind == world.Idle { // tell of the way that has just shut, and not of one that never was open
		c.guide = f.mightBefore()
	}
	if !f.might.MightWin() {
		return c.followWin()
	}
	for player := range f.after.Players {
		if walk := f.ownWalk(player); f.world.HasExit && !slices.ContainsFunc(f.world.Exits(), walk.Reached) {
			c.followRooms(f.world.Exits(), walk.Reached)
			return c
		}
	}
	return nil
}

// falsifies reports whether a need is met before the fatal step, and not after it.
func (f *fatalStep) falsifies(n need) bool {
	return f.before.Holds(n.Cond, 0) && !f.after.Holds(n.Cond, 0)
}

// findShortage asks whether it would be enough to have more of one item: first of what the
// step spent or wasted, and then of any other that the player has some of.
func (f *fatalStep) findShortage(all []need) bool {
	lost := f.itemsUsedUp()
	for _, item := range lost {
		if f.measureShortage(item, all) {
			return true
		}
	}
	for _, item := range countedItems(all) {
		if !slices.Contains(lost, item) && f.wins(f.after, makeAmple(item, all)) && !f.turnsAnyNeed(all) && f.measureShortage(item, all) {
			return true
		}
	}
	return false
}

// turnsAnyNeed reports whether the fatal step is itself what keeps some need from being met.
func (f *fatalStep) turnsAnyNeed(all []need) bool {
	return slices.ContainsFunc(all, func(n need) bool { return f.falsifies(n) && !n.Spends() && !f.isSettled(n) })
}

func (f *fatalStep) measureShortage(item int, all []need) bool {
	if f.short = f.shortageOf(f.after, item, all); f.short == nil {
		return false
	}
	for _, n := range all {
		if n.Cond.Reads(world.Held.Of(item)) && !f.isSettled(n) {
			f.lacking = append(f.lacking, n)
		}
	}
	f.then = append([]diag.Note{{Label: catalog.ThenLabel, Text: f.sayShortageLeft(f.short)}}, f.shortageNotes(f.short, f.after)...)
	return true
}

// findGuard asks whether it is one guard who bars the way from here on.
func (f *fatalStep) findGuard() bool {
	for i, npc := range f.world.NPCs {
		if !npc.Guard || f.before.Holds(npc.Catches, 0) || !f.wins(f.after, f.removeCatches(i)) {
			continue
		}
		at := f.world.Level.NPCs[i].Where("catches", 0)
		text := catalog.TrapGuardCatches.With(onLine(f.npc(i), at), f.world.Spell(npc.Catches))
		f.then, f.fixes = []diag.Note{{Label: catalog.ThenLabel, Text: text, Position: at}}, []edit{f.removeCatches(i)}
		return true
	}
	return false
}

// overflowed returns the items of which the fatal step brings more than can be held,
// unless it also spends something.
func (f *fatalStep) overflowed() (items []int) {
	for _, s := range f.step.Gives {
		if f.before.Held[s.Item]+s.Count > f.world.Items[s.Item].Max && len(f.spent()) == 0 {
			items = append(items, s.Item)
		}
	}
	return items
}

// affects reports whether the fatal step changes a name that a need tests.
func (f *fatalStep) affects(n need) bool {
	return f.Kind == world.Act && n.Cond.Reads(world.Done.Of(f.Index)) ||
		slices.ContainsFunc(f.step.Gives, func(s world.Stack) bool { return n.Cond.Reads(world.Held.Of(s.Item)) }) ||
		slices.ContainsFunc(f.step.Changes, func(c world.Change) bool { return n.Cond.Reads(world.On.Of(c.Flag)) })
}

// isSettled reports whether a need is one that will not be asked for again.
func (f *fatalStep) isSettled(n need) bool {
	return n.isPaid(f.after) || n.Part.Kind == world.ActionPart && f.after.Done[n.Part.Index] && !f.world.Terms(n.Part).Repeats
}

// itemsUsedUp returns the items that the fatal step spends or wastes.
func (f *fatalStep) itemsUsedUp() []int {
	items := f.overflowed()
	for _, spent := range f.spent() {
		items = append(items, spent.Cond.Index)
	}
	return items
}

// itemLost returns an item that the fatal step spends or wastes, and that is then lacking.
func (f *fatalStep) itemLost() (item int, ok bool) {
	items := f.itemsUsedUp()
	if i := slices.IndexFunc(items, f.lacksItem); i >= 0 {
		return items[i], true
	}
	return world.None, false
}

// spent returns the needs on which the fatal step spent something.
func (f *fatalStep) spent() []need {
	if f.Overtakes { // it had been paid for while the level could still be won
		return nil
	}
	return slices.DeleteFunc(needs(f.world, f.where), func(n need) bool { return !n.Spends() || n.isPaid(f.before) })
}

func (f *fatalStep) position() level.Position {
	switch f.Kind {
	case world.Take:
		return f.world.Meta(f.where.Part).Where("items", 0)
	case world.Move, world.Act:
		return f.world.Meta(f.where.Part).At
	case world.Idle:
		if len(f.lacking) > 0 {
			return f.lacking[0].place(f.world)
		}
	}
	return f.world.Level.At
}
