package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An edit is a small change to a level, and how to tell a designer to make it. One
// that only serves to ask a question has no fix.
type edit struct {
	fix   catalog.Text
	apply func(*variant)
}

func fixesOf(edits []edit) []catalog.Text {
	return catalog.Each(edits, func(e edit) catalog.Text { return e.fix })
}

// A variant is a copy of a level that edits may change. Every part keeps its
// index, so a moment of the level is one of the variant too.
type variant struct {
	*world.World
	from *rules.State // nil for the beginning
}

func (x *Explainer) edited(from *rules.State, edits ...edit) *variant {
	w := *x.world
	w.Rooms, w.Doors, w.Actions = slices.Clone(w.Rooms), slices.Clone(w.Doors), slices.Clone(w.Actions)
	w.NPCs, w.Items, w.Flags = slices.Clone(w.NPCs), slices.Clone(w.Items), slices.Clone(w.Flags)
	v := &variant{World: &w}
	if from != nil {
		v.from = from.Clone()
		v.from.World = v.World
	}
	for _, e := range edits {
		e.apply(v)
		v.MatchWarps(x.world)
	}
	return v
}

func (v *variant) state() *rules.State {
	if v.from == nil {
		return rules.Begin(v.World)
	}
	v.from.Judge()
	return v.from
}

// condition returns the field that holds the condition of a part.
func (v *variant) condition(p world.Part) **world.Cond {
	switch p.Kind {
	case world.DoorPart:
		return &v.Doors[p.Index].Requires
	case world.EntryPart:
		return &v.Rooms[p.Index].Requires
	case world.ActionPart:
		return &v.Actions[p.Index].Requires
	case world.GoalPart:
		return &v.Goal
	case world.StartPart, world.PilePart:
	}
	panic("explain: the part has no condition to edit")
}

func (v *variant) require(p world.Part, more ...*world.Cond) {
	c := v.condition(p)
	*c = allOf(append((*c).Conjuncts(), more...)...)
}

func (v *variant) remove(n need) {
	switch index, item := n.Part.Index, n.Cond.Index; n.Field {
	case world.FieldUnlocks:
		v.Rooms[index].UnlockedBy = nil
	case world.FieldToll:
		v.Doors[index].Toll = without(v.Doors[index].Toll, item)
	case world.FieldConsumes:
		if n.Part.Kind == world.DoorPart {
			v.Doors[index].Consumes = without(v.Doors[index].Consumes, item)
		} else {
			v.Actions[index].Consumes = without(v.Actions[index].Consumes, item)
		}
	case world.FieldRequires, world.FieldGoal:
		c := v.condition(n.Part)
		rest := slices.DeleteFunc((*c).Conjuncts(), func(conjunct *world.Cond) bool { return conjunct == n.Cond })
		if *c = nil; len(rest) > 0 {
			*c = allOf(rest...)
		}
	}
}

func allOf(parts ...*world.Cond) *world.Cond { return &world.Cond{Kind: world.All, Parts: parts} }

// never is the condition `false`.
var never = &world.Cond{Kind: world.Any}

// with and without return new bags, since a variant shares its bags with the level.
func with(bag world.Bag, item, count int) world.Bag {
	return append(without(bag, item), world.Stack{Item: item, Count: bag.Count(item) + count})
}

func without(bag world.Bag, item int) world.Bag {
	return slices.DeleteFunc(slices.Clone(bag), func(s world.Stack) bool { return s.Item == item })
}

func (x *Explainer) removeNeed(n need) edit {
	e, at, owner := edit{apply: func(v *variant) { v.remove(n) }}, n.place(x.world), x.site(n.site)
	if x.IsSheet() {
		e.fix = x.removeFromSheet(n)
		return e
	}
	if n.Part.Kind == world.EntryPart {
		owner = x.room(n.Part.Index)
	}
	switch n.Field {
	case world.FieldUnlocks:
		e.fix = onLine(catalog.FixRemoveUnlocks.With(owner), at)
	case world.FieldGoal:
		e.fix = catalog.FixRemoveFromGoal.With(x.world.Spell(n.Cond), onLine(owner, at))
	case world.FieldConsumes, world.FieldToll:
		e.fix = catalog.FixRemoveFromField.With(x.item(n.Cond.Index), string(n.Field), onLine(owner, at))
	case world.FieldRequires:
		e.fix = catalog.FixRemoveCondition.With(x.world.Spell(n.Cond), onLine(owner, at))
		if format.IsChart(x.world.Level) {
			e.fix = x.removeArrow(n)
		}
	}
	return e
}

// keepItem makes a site require an item that it spends, and leave it with the player.
func (x *Explainer) keepItem(n need) edit {
	owner, item := x.site(n.site), x.item(n.Cond.Index)
	fix := x.fixFor(catalog.FixKeepItem.With(owner, item, string(n.Field)), catalog.FixSheetKeepItem.With(owner, item, x.heading("consumes"), x.heading("requires")))
	return edit{fix, func(v *variant) {
		v.remove(n)
		v.require(n.Part, n.Cond)
	}}
}

func (x *Explainer) addCondition(s site, more ...*world.Cond) edit {
	fix := catalog.FixAddCondition.With(x.site(s), x.world.Spell(allOf(more...)))
	if x.IsSheet() {
		fix = catalog.FixSheetAdd.With(x.inCell(allOf(more...)), x.heading("requires"), x.site(s))
	}
	return edit{fix, func(v *variant) { v.require(s.Part, more...) }}
}

// placeItem puts more of an item in a room, or in the inventory if the level lists no rooms.
func (x *Explainer) placeItem(item, count, room int) edit {
	put, give := catalog.FixPutItem, catalog.FixGiveItem
	if x.world.Supply()[item] > 0 {
		put, give = catalog.FixPutMore, catalog.FixGiveMore
	}
	if x.IsSheet() {
		return edit{catalog.FixSheetGive.With(x.inCell(world.Has(world.Held.Of(item), count)), x.heading("gives")), giveItem(item, count).apply}
	}
	if len(x.world.Level.Rooms) == 0 {
		return edit{give.With(count, x.item(item)), giveItem(item, count).apply}
	}
	return edit{put.With(count, x.item(item), x.room(room)), func(v *variant) {
		r := &v.Rooms[room]
		if r.Items = with(r.Items, item, count); r.Pile == world.None {
			r.Pile = v.Piles
			v.Piles++
		}
	}}
}

// giveItem hands the team more of an item.
func giveItem(item, count int) edit {
	return edit{apply: func(v *variant) {
		if v.Inventory = with(v.Inventory, item, count); v.from != nil {
			v.from.Held[item] = min(v.from.Held[item]+count, v.Items[item].Max)
		}
	}}
}

func (x *Explainer) makeTwoWay(door int) edit {
	to := x.world.Doors[door].To
	return edit{catalog.FixMakeTwoWay.With(x.siteOnLine(doorTo(door, to))), func(v *variant) {
		v.Doors[door].OneWay = false
		v.Rooms[to].Doors = append(slices.Clone(v.Rooms[to].Doors), door)
	}}
}

func (x *Explainer) addDoor(from, to int) edit {
	return edit{catalog.FixAddDoor.With(x.room(from), x.room(to)), func(v *variant) {
		for _, room := range []int{from, to} {
			v.Rooms[room].Doors = append(slices.Clone(v.Rooms[room].Doors), len(v.Doors))
		}
		v.Doors = append(v.Doors, world.Door{From: from, To: to, Time: 1, Lock: world.None})
	}}
}

func (x *Explainer) setLasts(flag, ticks int) edit {
	return edit{catalog.FixSetLasts.With(x.flag(flag), ticks), func(v *variant) { v.Flags[flag].Lasts = ticks }}
}

// postpone adds to the time with which a need compares the clock.
func (x *Explainer) postpone(n need, ticks int) edit {
	later := *n.Cond
	later.Number += ticks
	fix := catalog.FixReplaceCondition.With(x.world.Spell(&later), x.world.Spell(n.Cond))
	return edit{onLine(fix, n.place(x.world)), func(v *variant) {
		v.remove(n)
		v.require(n.Part, &later)
		v.Clock = v.Clock.WithTests(&later)
	}}
}

func (x *Explainer) setPlayers(players int) edit {
	return edit{x.fixFor(catalog.FixSetPlayers.With(players), catalog.FixSheetPlayers.With(players)), func(v *variant) { v.SetTeam(players) }}
}

// allowRepeat lets an action be done again. It returns false if that would change
// nothing, or if the format forbids it because an item could pile up without end. A
// sheet has no way to say it.
func (x *Explainer) allowRepeat(action int) (edit, bool) {
	endless := func(s world.Stack) bool { return x.world.Items[s.Item].Max == world.Unlimited }
	t := x.world.Terms(actionAt(action).Part)
	return edit{catalog.FixAllowRepeat.With(x.siteOnLine(actionAt(action))), func(v *variant) { v.Actions[action].Repeat = true }},
		!x.IsSheet() && !t.Repeats && len(t.Gives)+len(t.Changes) > 0 && !slices.ContainsFunc(t.Gives, endless)
}

func (x *Explainer) setMax(item, most int) edit {
	return edit{catalog.FixSetMax.With(x.item(item), most), func(v *variant) { v.Items[item].Max = most }}
}

func (x *Explainer) removeCatches(npc int) edit {
	return edit{catalog.FixRemoveCatches.With(onLine(x.npc(npc), x.world.Level.NPCs[npc].At)),
		func(v *variant) { v.NPCs[npc].Guard, v.NPCs[npc].Catches = false, nil }}
}

// removeChange keeps a door or an action from changing a flag.
func (x *Explainer) removeChange(s site, change world.Change) edit {
	field := [...]string{world.Clear: "clears", world.Set: "sets", world.Toggle: "toggles"}[change.How]
	rest := slices.DeleteFunc(slices.Clone(x.world.Terms(s.Part).Changes), func(c world.Change) bool { return c == change })
	return edit{catalog.FixRemoveFromField.With(x.flag(change.Flag), field, x.siteOnLine(s)), func(v *variant) {
		if s.Kind == world.DoorPart {
			v.Doors[s.Index].Changes = rest
		} else {
			v.Actions[s.Index].Changes = rest
		}
	}}
}

// setGoal replaces the goal and the exits with a condition. A trial then says
// whether any play makes that condition hold.
func setGoal(goal *world.Cond) edit {
	return edit{apply: func(v *variant) { v.Goal, v.HasExit = goal, false }}
}
