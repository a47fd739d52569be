package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/amend"
	"example.com/wayout/internal/model/world"
)

// This file finds the differences in what a site asks for.

// compareNeeds compares the condition of a site, and what it spends.
func (c *comparison) compareNeeds(s site) {
	was, now := c.world.Terms(s.Part), c.now.Terms(s.Part)
	if was.Requires == now.Requires && slices.Equal(was.CostOnce, now.CostOnce) && slices.Equal(was.CostEach, now.CostEach) {
		return
	}
	before, after := needs(c.world, s), needs(c.now, s)
	isIn := func(all []need) func(need) bool {
		return func(n need) bool {
			return n.Field == world.FieldUnlocks || slices.ContainsFunc(all, func(other need) bool {
				return other.Field == n.Field && c.now.Spell(other.Cond) == c.now.Spell(n.Cond)
			})
		}
	}
	gone, added := slices.DeleteFunc(slices.Clone(before), isIn(after)), slices.DeleteFunc(slices.Clone(after), isIn(before))
	for _, old := range gone {
		// Look for a need of the same name that has come in its place.
		i := slices.IndexFunc(added, func(n need) bool {
			return n.Cond.IsTest() && n.Cond.Name() == old.Cond.Name() && (n.Field == old.Field || old.Spends() && !n.Spends() && n.Cond.Number == old.Cond.Number)
		})
		switch {
		case i < 0:
			c.removeNeed(old)
			continue
		case added[i].Field == old.Field:
			c.replaceNeed(old, added[i].Cond)
		default:
			c.keepNeed(old)
		}
		added = slices.Delete(added, i, i+1)
	}
	var conditions []*world.Cond
	for _, n := range added {
		if n.Spends() {
			c.add(catalog.FixSpendItem.With(c.owner(s), c.thing(n.Cond.Index), string(n.Field)), catalog.FixSheetAdd.With(c.thing(n.Cond.Index), c.heading("consumes"), c.site(s)), c.setCost(n, n.Cond.Number))
		} else {
			conditions = append(conditions, n.Cond)
		}
	}
	if conditions != nil {
		c.addConditions(s, allOf(conditions...))
	}
}

func (c *comparison) setCost(n need, count int) func(*amend.Editor) {
	return func(e *amend.Editor) {
		e.SetCount(c.field(n.Part, string(n.Field)), c.now.Items[n.Cond.Index].ID, count)
	}
}

func (c *comparison) rewrite(n need, with string) func(*amend.Editor) {
	return func(e *amend.Editor) { e.Rewrite(c.field(n.Part, string(n.Field)), c.world.Spell(n.Cond), with) }
}

func (c *comparison) removeNeed(n need) {
	owner := c.owner(n.site)
	if n.Part.Kind != world.DoorPart {
		owner = onLine(owner, n.place(c.world))
	}
	switch {
	case n.Spends():
		c.removeFrom(n, catalog.FixRemoveFromField.With(c.item(n.Cond.Index), string(n.Field), owner), c.setCost(n, 0))
	case n.Field == world.FieldGoal:
		c.removeFrom(n, catalog.FixRemoveFromGoal.With(c.world.Spell(n.Cond), owner), c.rewrite(n, ""))
	case format.IsChart(c.world.Level):
		c.removeFrom(n, c.removeArrow(n), c.rewrite(n, ""))
	default:
		c.removeFrom(n, catalog.FixRemoveCondition.With(c.world.Spell(n.Cond), owner), c.rewrite(n, ""))
	}
}

func (c *comparison) removeFrom(n need, words catalog.Text, write func(*amend.Editor)) {
	if c.removes = true; c.IsSheet() {
		words = c.removeFromSheet(n)
	}
	c.add(words, words, write)
}

func (c *comparison) replaceNeed(n need, with *world.Cond) {
	sheet := c.replaceInSheet(n, with)
	if n.Spends() {
		c.add(catalog.FixSetPrice.With(c.owner(n.site), with.Number, c.item(with.Index), n.Cond.Number), sheet, c.setCost(n, with.Number))
	} else {
		c.add(onLine(catalog.FixReplaceCondition.With(c.now.Spell(with), c.world.Spell(n.Cond)), n.place(c.world)), sheet, c.rewrite(n, c.now.Spell(with)))
	}
}

func (c *comparison) keepNeed(n need) {
	kept := c.amount(supply{item: n.Cond.Index, more: n.Cond.Number})
	sheet := catalog.FixSheetKeepItem.With(c.site(n.site), c.item(n.Cond.Index), c.heading("consumes"), c.heading("requires"))
	c.add(catalog.FixKeepItem.With(c.owner(n.site), kept, string(n.Field)), sheet, func(e *amend.Editor) {
		f := c.field(n.Part, "requires")
		f.Beside = string(n.Field)
		e.Require(f, c.now.Spell(n.Cond))
		c.setCost(n, 0)(e)
	})
}

func (c *comparison) addConditions(s site, all *world.Cond) {
	name := world.FieldRequires
	if s == theGoal {
		name = world.FieldGoal
	}
	c.add(catalog.FixAddCondition.With(c.owner(s), c.now.Spell(all)), c.addInSheet(s, all), func(e *amend.Editor) {
		for _, each := range all.Parts {
			e.Require(c.field(s.Part, string(name)), c.now.Spell(each))
		}
	})
}
