package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file tells where the things that a win lacks are stuck.

// mostSources is how many sources of one thing are followed.
const mostSources = 3

// tellMissing returns the cause that is the lack of the first of some sets of things. Any others
// are single things. A flood wins with each set, and a trial has won with so many of them.
func (x *Explainer) tellMissing(from *rules.State, might *reach.Result, sets [][]thing, winning int) *cause {
	c, things := &cause{}, sets[0]
	for i, t := range things {
		if c.blamed, c.relief = append(c.blamed, t.Name), append(c.relief, x.waive(t.Name)...); i < mostSources {
			c.notes = append(c.notes, labelled(catalog.StuckLabel, x.whereStuck(from, might, things, t))...)
		}
	}
	name := func(t thing) catalog.Text { return x.name(t.Name) }
	isExtra := func(t thing) bool { return t.Kind == world.Held && might.Most[t.Index] > 0 }
	c.at, c.text = c.notes[0].Position, catalog.AndClauses(catalog.Each(things, func(t thing) catalog.Text { return x.sayLack(might, t) })...)
	// A count comes last, so that it is not read as that of the things after it.
	isBare := func(t thing) bool { return t.more == 1 && !isExtra(t) }
	cure := catalog.Or(catalog.Each(preferring(sets[:winning], func(set []thing) bool { return isBare(set[0]) }), func(set []thing) catalog.Text {
		return catalog.And(catalog.Each(preferring(set, isBare), func(t thing) catalog.Text { return x.sayHeld(t, isExtra(t)) })...)
	})...)
	if len(things) > mostSources {
		c.text, cure = catalog.MissingMany.With(len(things), catalog.And(abridged(catalog.Each(things, name))...)), catalog.HeldAll
	}
	if winning > 0 {
		c.edits = x.supply(things)
	}
	if winning > 0 && !x.assumes {
		c.text = catalog.CauseWouldWinWith.With(c.text, cure)
	}
	if others := sets[max(1, winning):]; len(others) > 0 {
		c.notes = append(c.notes, diag.Note{Label: catalog.AlsoLabel, Text: catalog.MissingOthers.With(catalog.And(abridged(catalog.Each(slices.Concat(others...), name))...))})
	}
	if reached := countTrue(might.Rooms); !x.assumes && reached > longestList && reached < len(might.Rooms) {
		c.notes = append(c.notes, diag.Note{Label: catalog.ReachLabel, Text: catalog.PlayGetsToAtMost.With(reached, len(might.Rooms))})
	}
	return c
}

// sayLack says that there is too little of a thing, as a sentence.
func (x *Explainer) sayLack(might *reach.Result, t thing) catalog.Text {
	switch name := x.name(t.Name); {
	case t.Kind == world.On:
		return catalog.MissingFlag.With(name)
	case might.Most[t.Index] == x.world.Items[t.Index].Max:
		return catalog.MissingRoom.With(name, might.Most[t.Index])
	case might.Most[t.Index] > 0:
		return catalog.MissingSome.With(name, might.Most[t.Index])
	case len(x.sourcesOf(t.Name)) == 0:
		return catalog.MissingUnplaced.With(name)
	default:
		return catalog.MissingItem.With(name)
	}
}

// sayHeld says how much of a thing would do, as the object of "with".
func (x *Explainer) sayHeld(t thing, isExtra bool) catalog.Text {
	if t.Kind == world.On {
		return catalog.HeldFlag.With(x.name(t.Name))
	} else if isExtra {
		return catalog.HeldMore.With(t.more, x.name(t.Name))
	}
	return catalog.HeldItems.With(t.more, x.name(t.Name))
}

// supply returns the edits that put some things at the start, if a play then wins.
func (x *Explainer) supply(things []thing) (edits []edit) {
	for _, t := range things {
		if !x.isLoose(t) || len(things) > mostFixes {
			return nil
		}
		if most := x.world.Items[t.Index].Max; most != world.Unlimited && most < largestAsked(t.Index, allNeeds(x.world)) {
			edits = append(edits, x.setMax(t.Index, most+t.more))
		}
		edits = append(edits, x.placeItem(t.Index, t.more, x.world.Start[0]))
	}
	if isAsHeld := x.world.AutoPickup && !slices.ContainsFunc(things, func(t thing) bool { return x.world.Items[t.Index].Max != world.Unlimited }); isAsHeld || x.wins(nil, edits...) {
		return edits
	}
	return nil
}

// whereStuck tells, for each source of a thing that play does not get to, what is in the way.
// It follows the ways that all the missing things would open.
func (x *Explainer) whereStuck(from *rules.State, might *reach.Result, all []thing, t thing) (notes []diag.Note) {
	if loose := x.loose(x.beyond(might)); x.isGame() && !x.isLoose(t) { // no item would help, so blame none
		if further := x.floodWith(loose); covers(further.Rooms, might.Rooms) && covers(further.Doors, might.Doors) && !further.Might(world.Has(t.Name, 1), 0) {
			might, all = further, slices.Concat(all, loose)
		}
	}
	guide := x.floodWith(all)
	sources := slices.DeleteFunc(slices.Clone(x.sourcesOf(t.Name)), func(p world.Part) bool { return reaches(might, p) })
	sources = preferring(sources, func(p world.Part) bool { return reaches(guide, p) })
	for _, source := range sources[:min(len(sources), mostSources)] {
		c := x.newChain(from, might, false)
		c.guide, c.held = guide, all
		c.links = []link{{need: need{site: theGoal, Need: world.Need{Part: theGoal.Part}}, failure: failure{world.Has(t.Name, 1), true}}}
		c.followSource(t.Name, source)
		told := c.notes(nil)
		told[0] = x.sayWhere(t.Name, source)
		notes = append(notes, told...)
	}
	if len(sources) > mostSources {
		notes = append(notes, diag.Note{Text: catalog.MorePlacesOmitted.With(len(sources) - mostSources)})
	}
	if len(sources) > 0 {
		return notes
	}
	// There is no more to be had, so tell what asks for it.
	notes = x.askersOf(t.Name, func(n need) bool { return !might.Might(n.Cond, 0) })
	if len(notes) == 0 {
		return []diag.Note{{Text: x.sayLack(might, t), Position: x.world.Level.At}}
	}
	return shorten(notes, catalog.MorePlacesOmitted)
}

// askersOf tells, once for each part, the needs that test a name and pass a test.
func (x *Explainer) askersOf(name world.Name, matters func(need) bool) (notes []diag.Note) {
	all := slices.DeleteFunc(allNeeds(x.world), func(n need) bool { return !n.Cond.Reads(name) || !matters(n) })
	for _, n := range slices.CompactFunc(all, func(a, b need) bool { return a.Part == b.Part }) {
		notes = append(notes, diag.Note{Text: x.sayNeed(n), Position: n.place(x.world)})
	}
	return notes
}

// covers reports whether all that is marked in one list is marked in another.
func covers(all, some []bool) bool {
	for i, marked := range some {
		if marked && !all[i] {
			return false
		}
	}
	return true
}

func (x *Explainer) sayWhere(name world.Name, source world.Part) diag.Note {
	if source.Kind == world.PilePart {
		return diag.Note{Text: catalog.MissingLiesIn.With(x.name(name), x.room(source.Index)), Position: x.world.Meta(source).Where("items", 0)}
	}
	return diag.Note{Text: catalog.MissingComesFrom.With(x.name(name), x.siteOnLine(siteOf(x.world, source))), Position: x.world.Meta(source).At}
}

// reaches reports whether a flood gets to use a source.
func reaches(might *reach.Result, source world.Part) bool {
	switch source.Kind {
	case world.PilePart:
		return might.Rooms[source.Index]
	case world.ActionPart:
		return might.Actions[source.Index]
	case world.DoorPart:
		return might.Doors[source.Index]
	case world.StartPart, world.EntryPart, world.GoalPart:
	}
	return true
}

// steer renews the guide of a chain from a missing thing. Nothing that the chain has passed
// through may be gained in it, so the chain cannot run in a circle that leaves that thing out.
func (c *chain) steer() {
	if c.held == nil || c.outOfWork() {
		return
	}
	var passed []world.Name
	for _, l := range c.links[1:] {
		if _, most := c.might.Range(l.test, 0); most == 0 && l.test.TestsGain() {
			passed = append(passed, l.test.Name())
		}
	}
	c.guide = c.floodWith(c.held, passed...)
}
