package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An edit is a small change to a level, and how to tell a designer to make it.
type edit struct {
	fix   string
	apply func(*draft)
}

// A draft is a copy of a level that edits may change. Every part keeps its
// index, so a moment of the level is one of the draft too.
type draft struct {
	*world.World
	from *rules.State // nil for the beginning
}

func (x *Explainer) draft(from *rules.State, edits []edit) *draft {
	w := *x.world
	w.Rooms, w.Doors, w.Actions = slices.Clone(w.Rooms), slices.Clone(w.Doors), slices.Clone(w.Actions)
	w.NPCs, w.Items, w.Flags = slices.Clone(w.NPCs), slices.Clone(w.Items), slices.Clone(w.Flags)
	d := &draft{World: &w}
	if from != nil {
		d.from = from.Clone()
		d.from.World = d.World
	}
	for _, e := range edits {
		e.apply(d)
	}
	return d
}

func (d *draft) state() *rules.State {
	if d.from == nil {
		return rules.Begin(d.World)
	}
	d.from.Judge()
	return d.from
}

func (d *draft) condition(s site) **world.Cond {
	switch s.kind {
	case atDoor:
		return &d.Doors[s.index].Requires
	case atRoom:
		return &d.Rooms[s.index].Requires
	case atAction:
		return &d.Actions[s.index].Requires
	}
	return &d.Goal
}

func (d *draft) require(s site, clauses ...*world.Cond) {
	c := d.condition(s)
	*c = &world.Cond{Kind: world.All, Parts: append((*c).Conjuncts(), clauses...)}
}

func (d *draft) remove(n need) {
	without := func(bag *world.Bag) {
		*bag = slices.DeleteFunc(slices.Clone(*bag), func(s world.Stack) bool { return s.Item == n.clause.Index })
	}
	switch {
	case n.field == "unlocks":
		d.Rooms[n.index].UnlockedBy = nil
	case n.field == "toll":
		without(&d.Doors[n.index].Toll)
	case n.field == "consumes" && n.kind == atDoor:
		without(&d.Doors[n.index].Consumes)
	case n.field == "consumes":
		without(&d.Actions[n.index].Consumes)
	default:
		c := d.condition(n.site)
		rest := slices.DeleteFunc((*c).Conjuncts(), func(clause *world.Cond) bool { return clause == n.clause })
		if *c = nil; len(rest) > 0 {
			*c = &world.Cond{Kind: world.All, Parts: rest}
		}
	}
}

func with(bag world.Bag, item, count int) world.Bag {
	rest := slices.DeleteFunc(slices.Clone(bag), func(s world.Stack) bool { return s.Item == item })
	return append(rest, world.Stack{Item: item, Count: bag.Count(item) + count})
}

// removing drops a need.
func (n words) removing(of need) edit {
	var fix string
	switch line := onLine(n.place(of)); {
	case of.field == "unlocks":
		fix = fmt.Sprintf("take %s out of every `unlocks`%s", n.room(of.index), line)
	case of.kind == atGoal:
		fix = fmt.Sprintf("remove %s from the goal%s", n.code(of.clause), line)
	case of.spends():
		fix = fmt.Sprintf("remove %s from the `%s` of %s%s", n.item(of.clause.Index), of.field, n.site(of.site), line)
	case of.kind == atRoom:
		fix = fmt.Sprintf("remove %s from the `requires` of %s%s", n.code(of.clause), n.room(of.index), line)
	default:
		fix = fmt.Sprintf("remove %s from the `requires` of %s%s", n.code(of.clause), n.site(of.site), line)
	}
	return edit{fix, func(d *draft) { d.remove(of) }}
}

// keeping makes a site test what it spends.
func (n words) keeping(of need) edit {
	return edit{fmt.Sprintf("make %s require %s, in place of its `%s`", n.site(of.site), n.item(of.clause.Index), of.field),
		func(d *draft) {
			d.remove(of)
			d.require(of.site, of.clause)
		}}
}

// requiring makes a site ask for more.
func (n words) requiring(s site, clauses ...*world.Cond) edit {
	all := &world.Cond{Kind: world.All, Parts: clauses}
	return edit{fmt.Sprintf("make %s require %s", n.site(s), n.code(all)), func(d *draft) { d.require(s, clauses...) }}
}

// placing puts more of an item in a room.
func (n words) placing(item, count, room int) edit {
	what := n.count(item, count)
	if n.w.Supply()[item] > 0 {
		what = fmt.Sprint(count, " more of ", n.item(item))
		if count == 1 {
			what = "another " + n.item(item)
		}
	}
	if len(n.w.Level.Rooms) == 0 {
		return edit{"give the team " + what + " at the start", holding(item, count).apply}
	}
	return edit{fmt.Sprintf("put %s in %s", what, n.room(room)), func(d *draft) {
		r := &d.Rooms[room]
		if r.Items = with(r.Items, item, count); r.Pile == world.None {
			r.Pile = d.Piles
			d.Piles++
		}
	}}
}

// holding hands the team more of an item.
func holding(item, count int) edit {
	return edit{apply: func(d *draft) {
		if d.Inventory = with(d.Inventory, item, count); d.from != nil {
			d.from.Held[item] = min(d.from.Held[item]+count, d.Items[item].Max)
		}
	}}
}

// gathering moves all of an item that rooms hold and actions give to the inventory.
func gathering(item int) edit {
	return edit{apply: func(d *draft) {
		without := func(bag *world.Bag) {
			if count := bag.Count(item); count > 0 {
				d.Inventory = with(d.Inventory, item, count)
				*bag = slices.DeleteFunc(slices.Clone(*bag), func(s world.Stack) bool { return s.Item == item })
			}
		}
		for i := range d.Rooms {
			without(&d.Rooms[i].Items)
		}
		for i := range d.Actions {
			without(&d.Actions[i].Gives)
		}
	}}
}

func (n words) twoWay(door int) edit {
	return edit{fmt.Sprintf("make %s%s two-way", n.door(door, n.w.Doors[door].To), onLine(n.w.Level.Doors[door].At)), func(d *draft) {
		d.Doors[door].OneWay = false
		room := &d.Rooms[d.Doors[door].To]
		room.Doors = append(slices.Clone(room.Doors), door)
	}}
}

// joining adds a plain door.
func (n words) joining(from, to int) edit {
	return edit{fmt.Sprintf("add a door between %s and %s", n.room(from), n.room(to)), func(d *draft) {
		for _, room := range []int{from, to} {
			d.Rooms[room].Doors = append(slices.Clone(d.Rooms[room].Doors), len(d.Doors))
		}
		d.Doors = append(d.Doors, world.Door{From: from, To: to, Time: 1, Lock: world.None})
	}}
}

func (n words) lasting(flag, ticks int) edit {
	return edit{fmt.Sprintf("give %s `lasts: %d`", n.flag(flag), ticks), func(d *draft) { d.Flags[flag].Lasts = ticks }}
}

// postponing moves the time that a clause compares the clock with.
func (n words) postponing(of need, ticks int) edit {
	later := *of.clause
	later.Number += ticks
	return edit{fmt.Sprintf("write %s in place of %s%s", n.code(&later), n.code(of.clause), onLine(n.place(of))), func(d *draft) {
		d.remove(of)
		d.require(of.site, &later)
		d.Clock = d.Clock.WithTests(&later)
	}}
}

// fielding changes the size of the team.
func (n words) fielding(players int) edit {
	return edit{fmt.Sprintf("set `players: %d`", players), func(d *draft) {
		starts := make([]int, max(1, len(d.Level.Start)))
		for i, id := range d.Level.Start {
			starts[i], _ = d.FindRoom(id)
		}
		d.Start = nil
		for p := range players {
			d.Start = append(d.Start, starts[p%len(starts)])
		}
	}}
}

// repeating lets an action be done again. It returns false if the format does
// not allow that.
func (n words) repeating(action int) (edit, bool) {
	endless := func(s world.Stack) bool { return n.w.Items[s.Item].Max == world.Unlimited }
	a := &n.w.Actions[action]
	return edit{fmt.Sprintf("give %s%s `repeat: true`", n.action(action), onLine(n.w.Level.Actions[action].At)), func(d *draft) { d.Actions[action].Repeat = true }},
		!a.Repeat && len(a.Gives)+len(a.Changes) > 0 && !slices.ContainsFunc(a.Gives, endless)
}

func (n words) raisingMax(item, most int) edit {
	return edit{fmt.Sprintf("give %s `max: %d`", n.item(item), most), func(d *draft) { d.Items[item].Max = most }}
}

func (n words) calming(npc int) edit {
	return edit{fmt.Sprintf("remove the `catches` of %s%s", quote(n.w.NPCName(npc)), onLine(n.w.Level.NPCs[npc].At)),
		func(d *draft) { d.NPCs[npc].Guard, d.NPCs[npc].Catches = false, nil }}
}

// unchanging keeps a door or an action from changing a flag.
func (n words) unchanging(s site, change world.Change) edit {
	field := [...]string{world.Clear: "clears", world.Set: "sets", world.Toggle: "toggles"}[change.How]
	return edit{fmt.Sprintf("remove %s from the `%s` of %s", n.flag(change.Flag), field, n.siteOnLine(s)), func(d *draft) {
		changes := changesOf(d.World, s)
		*changes = slices.DeleteFunc(slices.Clone(*changes), func(c world.Change) bool { return c == change })
	}}
}

func changesOf(w *world.World, s site) *[]world.Change {
	if s.kind == atDoor {
		return &w.Doors[s.index].Changes
	}
	return &w.Actions[s.index].Changes
}

// aiming replaces the way to win with a condition.
func aiming(goal *world.Cond) edit {
	return edit{apply: func(d *draft) { d.Goal, d.HasExit = goal, false }}
}

// fixText joins the fixes of edits that are needed together.
func fixText(edits []edit) string { return catalog.English.List(fixesOf(edits)) }

func fixesOf(edits []edit) []string {
	var fixes []string
	for _, e := range edits {
		fixes = append(fixes, e.fix)
	}
	return fixes
}
