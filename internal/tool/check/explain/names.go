package explain

import (
	"sync"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// names says what a finding calls the parts of a level, and what they ask for. A
// designer's names stand in quotation marks, since many read like words of the
// sentence: "out", "open", "switch".
type names struct {
	narrate.Narrator
	namesakes func() *namesakes
}

func namesOf(w *world.World) names {
	return names{narrate.Narrator{World: w}, sync.OnceValue(func() *namesakes { return countNamesakes(w) })}
}

func (n names) room(room int) catalog.Text        { return catalog.Quoted.With(n.Room(room)) }
func (n names) npc(npc int) catalog.Text          { return catalog.Quoted.With(n.NPC(npc)) }
func (n names) name(name world.Name) catalog.Text { return catalog.Quoted.With(n.Name(name)) }
func (n names) action(action int) catalog.Text    { return catalog.Quoted.With(n.Action(action)) }
func (n names) item(item int) catalog.Text        { return n.name(world.Held.Of(item)) }
func (n names) flag(flag int) catalog.Text        { return n.name(world.On.Of(flag)) }

func (n names) site(s site) catalog.Text {
	switch s.Kind {
	case world.DoorPart:
		return n.door(s.Index, s.far)
	case world.EntryPart:
		return catalog.TheWayInto.With(n.room(s.Index))
	case world.ActionPart:
		return n.action(s.Index)
	case world.GoalPart:
		return catalog.TheGoal
	case world.StartPart, world.PilePart:
	}
	panic("explain: only the parts that can ask for something have names")
}

// siteOnLine is the name of a site, with the line on which it is written.
func (n names) siteOnLine(s site) catalog.Text {
	// A goal is a field of the level. The other parts have no such field, so Where gives their own place.
	return onLine(n.site(s), n.World.Meta(s.Part).Where(string(world.FieldGoal), 0))
}

// onLine adds the line of a place to a text, if the level came from a file.
func onLine(text catalog.Text, at level.Position) catalog.Text {
	if at.Line == 0 {
		return text
	}
	return catalog.WrittenOnLine.With(text, at.Line)
}

// wanted says what it takes for a condition to have a truth value, as the object of
// "needs". A plain test is put in words, and anything else as the level spells it.
func (n names) wanted(c *world.Cond, truth bool) catalog.Text {
	least, orMore := c.Least(truth)
	atLeastOne := orMore && least == 1
	switch c.Kind {
	case world.Held:
		if atLeastOne {
			return n.item(c.Index)
		} else if orMore {
			return catalog.WantedItems.With(least, n.item(c.Index))
		}
	case world.At:
		if atLeastOne {
			return catalog.WantedSomeoneIn.With(n.room(c.Index))
		}
	case world.Done:
		if atLeastOne {
			return catalog.WantedDone.With(n.action(c.Index))
		}
	case world.On:
		if atLeastOne {
			return catalog.WantedOn.With(n.flag(c.Index))
		}
	case world.Time, world.All, world.Any, world.Not, world.Sum:
	}
	if !truth {
		c = &world.Cond{Kind: world.Not, Parts: []*world.Cond{c}}
	}
	return catalog.WantedCondition.With(n.World.Spell(c))
}

// asked says what a need asks for, as the object of "needs".
func (n names) asked(of need) catalog.Text {
	if of.Field == world.FieldUnlocks {
		return catalog.WantedUnlocked
	}
	return n.wanted(of.Cond, true)
}

// sayNeed says what a need asks for, as a sentence.
func (n names) sayNeed(of need) catalog.Text {
	return catalog.PartNeeds.With(n.siteOnLine(of.site), n.asked(of))
}

// allAsked says all that a site asks for, as a sentence.
func (n names) allAsked(s site) catalog.Text {
	return catalog.PartNeeds.With(n.siteOnLine(s), n.listAsked(s))
}

// listAsked says all that a site asks for, as the object of "needs".
func (n names) listAsked(s site) catalog.Text {
	asked := catalog.Each(needs(n.World, s), func(of need) catalog.Text {
		switch of.Field {
		case world.FieldConsumes:
			return catalog.WantedToSpend.With(of.Cond.Number, n.item(of.Cond.Index))
		case world.FieldToll:
			return catalog.WantedAsToll.With(of.Cond.Number, n.item(of.Cond.Index))
		case world.FieldRequires, world.FieldGoal, world.FieldUnlocks:
		}
		return n.asked(of)
	})
	return catalog.AndNeeds(abridged(asked)...)
}

// longestList is the most things that a sentence lists.
const longestList = 6

// abridged replaces the end of a long list with a count.
func abridged(texts []catalog.Text) []catalog.Text {
	if len(texts) <= longestList {
		return texts
	}
	const kept = longestList - 1
	return append(texts[:kept:kept], catalog.SoManyOthers.With(len(texts)-kept))
}
