package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/amend"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file compares an edited level with the real one, field by field. Each difference
// is put in words and made in the text by the same few lines, so the two cannot disagree.

// A difference is one thing that a designer has to change.
type difference struct {
	words catalog.Text // nil if it cannot be offered: the file has no way to say it, or it moves a pinned item
	write func(*amend.Editor)
}

// A comparison gathers the differences between a level and an edited copy.
type comparison struct {
	*Explainer
	now   *world.World
	found []difference

	removes bool // a lock or an effect is taken away, or a door is added to get round one
}

func (x *Explainer) compare(now *world.World) *comparison {
	c, was := &comparison{Explainer: x, now: now}, x.world
	for i := range was.Items {
		if item := now.Items[i]; item.Max != was.Items[i].Max {
			c.setNumber(amend.Field{Section: "items", ID: item.ID, Name: "max"}, item.Max, catalog.FixSetMax.With(c.item(i), item.Max), nil)
		}
	}
	for i := range was.Flags {
		if flag := now.Flags[i]; flag.Lasts != was.Flags[i].Lasts {
			c.setNumber(amend.Field{Section: "flags", ID: flag.ID, Name: "lasts"}, flag.Lasts, catalog.FixSetLasts.With(c.flag(i), flag.Lasts), nil)
		}
	}
	c.compareSupplies()
	for i := range now.Doors {
		if now.Written(i) == i { // a warp is written once
			c.compareDoor(i)
		}
	}
	for i := range was.Rooms {
		c.compareEntry(i)
	}
	for i := range was.Actions {
		c.compareAction(i)
	}
	for i, npc := range was.NPCs {
		if npc.Guard && !now.NPCs[i].Guard {
			c.removes = true
			c.add(catalog.FixRemoveCatches.With(onLine(c.npc(i), was.Level.NPCs[i].At)), nil,
				func(e *amend.Editor) { e.Clear(amend.Field{Section: "npcs", ID: npc.ID, Name: "catches"}) })
		}
	}
	c.compareNeeds(theGoal)
	if players := len(now.Start); players != len(was.Start) {
		c.setNumber(amend.Field{Name: "players"}, players, catalog.FixSetPlayers.With(players), catalog.FixSheetPlayers.With(players))
	}
	if limit := now.TimeLimit; limit != was.TimeLimit {
		c.setNumber(amend.Field{Name: "time_limit"}, limit, catalog.FixSetTimeLimit.With(limit), catalog.FixSheetTimeLimit.With(c.Time(limit)))
	}
	return c
}

// words tells all the differences that some edits make, or returns nil if one of them cannot be offered.
func (c *comparison) words(edits []edit) catalog.Text {
	texts := catalog.Each(c.found, func(d difference) catalog.Text { return d.words })
	if slices.Contains(texts, nil) {
		return nil
	}
	if edits[0].words != nil && c.now.TimeLimit == c.world.TimeLimit {
		return edits[0].words
	}
	return catalog.AndFixes(texts...)
}

// key tells one fix from another. It is "" for one that cannot be offered.
func (c *comparison) key(edits []edit) string { return catalog.Printer{}.Sprint(c.words(edits)) }

// write makes all the differences in the text.
func (c *comparison) write(e *amend.Editor) {
	for _, d := range c.found {
		d.write(e)
	}
}

// add records a difference, with its words for the fields of a level and for a sheet.
func (c *comparison) add(fields, sheet catalog.Text, write func(*amend.Editor)) {
	c.found = append(c.found, difference{c.fixFor(fields, sheet), write})
}

func (c *comparison) setNumber(f amend.Field, n int, fields, sheet catalog.Text) {
	c.add(fields, sheet, func(e *amend.Editor) { e.SetNumber(f, n) })
}

// field returns where a field of a part is written.
func (c *comparison) field(p world.Part, name string) amend.Field {
	switch p.Kind {
	case world.DoorPart:
		return amend.Field{Section: "doors", Door: p.Index, Name: name}
	case world.ActionPart:
		return amend.Field{Section: "actions", ID: c.world.Actions[p.Index].ID, Name: name}
	case world.EntryPart, world.PilePart:
		return amend.Field{Section: "rooms", ID: c.world.Rooms[p.Index].ID, Name: name}
	case world.StartPart, world.GoalPart:
	}
	return amend.Field{Name: name}
}

// owner names the part whose field is edited. A door is named as it is written, and by
// its line, whichever way the player goes through it.
func (c *comparison) owner(s site) catalog.Text {
	switch s.Kind {
	case world.DoorPart:
		return c.siteOnLine(s)
	case world.EntryPart:
		return c.room(s.Index)
	case world.StartPart, world.PilePart, world.ActionPart, world.GoalPart:
	}
	return c.site(s)
}

// thing names an item, which may be a new one.
func (c *comparison) thing(item int) catalog.Text { return catalog.Quoted.With(c.now.Items[item].Name) }

func (c *comparison) compareDoor(i int) {
	now := &c.now.Doors[i]
	if i >= len(c.world.Doors) {
		c.removes = true
		c.add(catalog.FixAddDoor.With(c.room(now.From), c.room(now.To)), nil, func(e *amend.Editor) { e.AddDoor(c.now.Rooms[now.From].ID, c.now.Rooms[now.To].ID) })
		return
	}
	s := doorTo(i, now.To)
	if now.OneWay != c.world.Doors[i].OneWay {
		c.add(catalog.FixMakeTwoWay.With(c.owner(s)), nil, func(e *amend.Editor) { e.SetBool(c.field(s.Part, "one_way"), false) })
	}
	c.compareNeeds(s)
	c.compareEffects(s)
}

func (c *comparison) compareEntry(room int) {
	s, unlockedBy := entryTo(room), c.world.Rooms[room].UnlockedBy
	c.compareNeeds(s)
	if len(unlockedBy) == len(c.now.Rooms[room].UnlockedBy) {
		return
	}
	n := need{world.Need{Part: s.Part, Field: world.FieldUnlocks, Cond: c.world.Terms(s.Part).Unlocked()}, s}
	c.removeFrom(n, onLine(catalog.FixRemoveUnlocks.With(c.room(room)), n.place(c.world)), func(e *amend.Editor) {
		for _, action := range unlockedBy {
			e.SetCount(c.field(actionAt(action).Part, "unlocks"), c.world.Rooms[room].ID, 0)
		}
	})
}

func (c *comparison) compareAction(i int) {
	s, was, now := actionAt(i), &c.world.Actions[i], &c.now.Actions[i]
	players := c.field(s.Part, "players")
	switch {
	case was.Posts == nil && now.Posts != nil:
		var posts level.Bag
		var rooms []catalog.Text
		for _, post := range now.Posts {
			posts, rooms = append(posts, level.Stack{Item: c.now.Rooms[post.Room].ID, Count: post.Players}), append(rooms, c.room(post.Room))
		}
		c.add(catalog.FixPostTeam.With(c.owner(s), catalog.And(rooms...)), nil, func(e *amend.Editor) {
			e.SetCounts(players, posts)
			e.Clear(c.field(s.Part, "room"))
		})
	case was.Players != now.Players && !c.world.Level.Actions[i].WholeTeam:
		c.add(catalog.FixGatherTeam.With(c.owner(s)), nil, func(e *amend.Editor) { e.SetName(players, "all") })
	}
	if was.Repeat != now.Repeat {
		c.add(catalog.FixAllowRepeat.With(c.siteOnLine(s)), nil, func(e *amend.Editor) { e.SetBool(c.field(s.Part, "repeat"), true) })
	}
	if !slices.Equal(was.Gives, now.Gives) {
		c.add(nil, nil, nil)
	}
	c.compareNeeds(s)
	c.compareEffects(s)
}

// compareEffects compares the time of a door or an action, and the flags that it changes.
func (c *comparison) compareEffects(s site) {
	was, now := c.world.Terms(s.Part), c.now.Terms(s.Part)
	if was.Time != now.Time {
		words := catalog.FixShorten.With(c.owner(s), c.Time(was.Time), c.Time(now.Time))
		c.setNumber(c.field(s.Part, "time"), now.Time, words, words)
	}
	for i, change := range was.Changes {
		if slices.Contains(now.Changes, change) || slices.Contains(was.Changes[:i], change) {
			continue
		}
		name := [...]string{world.Clear: "clears", world.Set: "sets", world.Toggle: "toggles"}[change.How]
		words := catalog.FixRemoveFromField.With(c.flag(change.Flag), name, c.siteOnLine(s))
		if c.removes = true; c.leavesUndefined(change.Flag) {
			words = nil
		}
		c.add(words, nil, func(e *amend.Editor) { e.SetCount(c.field(s.Part, name), c.now.Flags[change.Flag].ID, 0) })
	}
}

// leavesUndefined reports whether a flag is still tested, though nothing declares or changes it.
func (c *comparison) leavesUndefined(flag int) bool {
	for p := range c.now.Parts() {
		if slices.ContainsFunc(c.now.Terms(p).Changes, func(change world.Change) bool { return change.Flag == flag }) {
			return false
		}
	}
	return flag >= len(c.world.Level.Flags) && c.now.UsedNames()[world.On.Of(flag)]
}
