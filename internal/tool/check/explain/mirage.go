package explain

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds the cause in a whole game that a flood wins, though no play does. Such a game
// has hundreds of shut doors and time for only a few trials. But the flood must have gone wrong
// at a mirage: a door or an action that play gets to, and whose needs it can meet elsewhere or
// one at a time, but never there.

// mirages returns the fewest of them that a flood needs in order to win.
func (x *Explainer) mirages(used *softlock.Content) []site {
	blocked := x.frontier(used)
	flood := func(shut []site) *reach.Result {
		var edits []edit
		for _, s := range shut {
			edits = append(edits, x.addCondition(s, never))
		}
		might := reach.From(x.edited(nil, edits...).state(), reach.Options{})
		x.spend(might.Work)
		return might
	}
	blocked = slices.DeleteFunc(blocked, func(s site) bool { return s.Kind == world.EntryPart && used.Rooms[s.Index] })
	played := flood(blocked)
	all := slices.DeleteFunc(blocked, func(s site) bool { return !played.Might(x.world.Terms(s.Part).Requires, 0) })
	if played.MightWin() { // it is the goal that no play meets
		return nil
	}
	return fewest(x, all, mostFixes, func(open []site) bool {
		return flood(slices.DeleteFunc(slices.Clone(all), func(s site) bool { return slices.Contains(open, s) })).MightWin()
	})
}

// mirageCause returns the cause that is some mirages, if it finds them. It adds a thing that they
// ask for, if a play wins with that in hand from the start.
func (x *Explainer) mirageCause(used *softlock.Content) *cause {
	sites := x.mirages(used)
	if len(sites) == 0 {
		return nil
	}
	c := &cause{text: catalog.CauseNeverThere.With(catalog.And(catalog.Each(sites, x.site)...)), at: x.world.Meta(sites[0].Part).At}
	var asked []need
	for _, s := range sites {
		asked, c.notes = append(asked, needs(x.world, s)...), append(c.notes, diag.Note{Text: x.allAsked(s), Position: x.world.Meta(s.Part).At})
	}
	from := rules.Begin(x.world)
	things := preferring(x.lackingThings(asked, func(test *world.Cond) int { return from.Value(test, 0) }), x.isLoose)
	for _, t := range things[:min(len(things), mostTried)] {
		if t.more, _ = leastPassing(t.more, func(more int) softlock.Answer { return x.canWinWith(thing{t.Name, more}) }); t.more == 0 {
			continue
		}
		sources := slices.DeleteFunc(slices.Clone(x.sourcesOf(t.Name)), func(p world.Part) bool { return p.Kind == world.StartPart })
		c.text, c.edits = catalog.CauseWouldWinFromStart.With(c.text, x.sayHeld(t, len(x.sourcesOf(t.Name)) > 1 || from.Value(world.Has(t.Name, 1), 0) > 0)), x.supply([]thing{t})
		if len(sources) <= mostSources {
			for _, source := range sources {
				c.notes = append(c.notes, x.sayWhere(t.Name, source))
			}
		}
		break
	}
	c.notes = append(labelled(catalog.StuckLabel, c.notes), x.howFar(used, nil)...)
	return c
}
