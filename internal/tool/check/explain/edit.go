package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// An edit is a small change to a copy of a level. It may ask a question, or be offered as a
// fix. The words of a fix, and its edits of the text, follow from how the copy then differs
// from the level (difference.go).
type edit struct {
	apply func(*variant)
	words catalog.Text // if not nil, it sums up the differences of a fix that has only this edit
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

// door returns the door to edit. For any part of a warp that is its first, which the others then follow.
func (v *variant) door(index int) *world.Door { return &v.Doors[v.Written(index)] }

// condition returns the field that holds the condition of a part.
func (v *variant) condition(p world.Part) **world.Cond {
	switch p.Kind {
	case world.DoorPart:
		return &v.door(p.Index).Requires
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

// require adds to the condition of a part. Of two counts of one name it keeps the larger.
func (v *variant) require(p world.Part, more ...*world.Cond) {
	c := v.condition(p)
	all := (*c).Conjuncts()
	for _, added := range more {
		i := slices.IndexFunc(all, func(old *world.Cond) bool { return isCount(old) && isCount(added) && old.Name() == added.Name() })
		if i < 0 {
			all = append(all, added)
		} else if all[i].Number < added.Number {
			all[i] = added
		}
	}
	*c = allOf(all...)
}

// isCount reports whether a condition asks for at least so much of a name.
func isCount(c *world.Cond) bool { return c.TestsGain() && c.Compare == cond.AtLeast }

// cost returns the field that holds what a need spends.
func (v *variant) cost(n need) *world.Bag {
	switch {
	case n.Field == world.FieldToll:
		return &v.door(n.Part.Index).Toll
	case n.Part.Kind == world.DoorPart:
		return &v.door(n.Part.Index).Consumes
	}
	return &v.Actions[n.Part.Index].Consumes
}

// put adds to the items of a room, or with a negative count takes from them.
func (v *variant) put(item, count, room int) {
	r := &v.Rooms[room]
	if r.Items = with(r.Items, item, count); r.Pile == world.None {
		r.Pile = v.Piles
		v.Piles++
	}
}

func (v *variant) remove(n need) {
	switch n.Field {
	case world.FieldUnlocks:
		v.Rooms[n.Part.Index].UnlockedBy = nil
	case world.FieldToll, world.FieldConsumes:
		*v.cost(n) = without(*v.cost(n), n.Cond.Index)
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
	if count += bag.Count(item); count > 0 {
		return append(without(bag, item), world.Stack{Item: item, Count: count})
	}
	return without(bag, item)
}

func without(bag world.Bag, item int) world.Bag {
	return slices.DeleteFunc(slices.Clone(bag), func(s world.Stack) bool { return s.Item == item })
}

func (*Explainer) removeNeed(n need) edit { return edit{apply: func(v *variant) { v.remove(n) }} }

// lowerNeed takes something off the count of an item that a site spends or asks for.
func (*Explainer) lowerNeed(n need, by int) edit {
	fewer := world.Has(n.Cond.Name(), n.Cond.Number-by)
	return edit{apply: func(v *variant) {
		if n.Spends() {
			*v.cost(n) = with(*v.cost(n), n.Cond.Index, -by)
		} else {
			v.remove(n)
			v.require(n.Part, fewer)
		}
	}}
}

// keepItem makes a site require an item that it spends, and leave it with the player.
func (*Explainer) keepItem(n need) edit {
	return edit{apply: func(v *variant) {
		v.remove(n)
		v.require(n.Part, n.Cond)
	}}
}

func (*Explainer) addCondition(s site, more ...*world.Cond) edit {
	return edit{apply: func(v *variant) { v.require(s.Part, more...) }}
}

// placeItem puts more of an item in a room, or in the inventory if the level lists no rooms.
func (x *Explainer) placeItem(item, count, room int) edit {
	if x.IsSheet() || len(x.world.Level.Rooms) == 0 {
		return giveItem(item, count)
	}
	return edit{apply: func(v *variant) { v.put(item, count, room) }}
}

// moveItem takes some of an item from the room in which it lies to another.
func moveItem(item, count, from, to int) edit {
	return edit{apply: func(v *variant) {
		v.put(item, -count, from)
		v.put(item, count, to)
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
	return edit{apply: func(v *variant) {
		v.Doors[door].OneWay = false
		v.Rooms[to].Doors = append(slices.Clone(v.Rooms[to].Doors), door)
	}}
}

func (*Explainer) addDoor(from, to int) edit {
	return edit{apply: func(v *variant) {
		for _, room := range []int{from, to} {
			v.Rooms[room].Doors = append(slices.Clone(v.Rooms[room].Doors), len(v.Doors))
		}
		v.Doors = append(v.Doors, world.Door{From: from, To: to, Time: 1, Lock: world.None})
	}}
}

func (*Explainer) setLasts(flag, ticks int) edit {
	return edit{apply: func(v *variant) { v.Flags[flag].Lasts = ticks }}
}

// postpone adds to the time with which a need compares the clock.
func (*Explainer) postpone(n need, ticks int) edit {
	later := *n.Cond
	later.Number += ticks
	return edit{apply: func(v *variant) {
		v.remove(n)
		v.require(n.Part, &later)
		v.Clock = v.Clock.WithTests(&later)
	}}
}

func (*Explainer) setPlayers(players int) edit {
	return edit{apply: func(v *variant) { v.SetTeam(players) }}
}

// gatherTeam makes an action need the whole team, in the room where it is done.
func gatherTeam(action int) edit {
	return edit{apply: func(v *variant) { v.Actions[action].Players = len(v.Start) }}
}

// postTeam makes an action need a player in each of some rooms.
func postTeam(action int, rooms []int) edit {
	return edit{apply: func(v *variant) {
		a := &v.Actions[action]
		a.Room, a.Players, a.Posts = world.None, len(rooms), nil
		for _, room := range rooms {
			a.Posts = append(a.Posts, world.Post{Room: room, Players: 1})
		}
	}}
}

// allowRepeat lets an action be done again. It returns false if that would change
// nothing, or if the format forbids it because an item could pile up without end. A
// sheet has no way to say it.
func (x *Explainer) allowRepeat(action int) (edit, bool) {
	endless := func(s world.Stack) bool { return x.world.Items[s.Item].Max == world.Unlimited }
	t := x.world.Terms(actionAt(action).Part)
	return edit{apply: func(v *variant) { v.Actions[action].Repeat = true }},
		!x.IsSheet() && !t.Repeats && len(t.Gives)+len(t.Changes) > 0 && !slices.ContainsFunc(t.Gives, endless)
}

func (*Explainer) setMax(item, most int) edit {
	return edit{apply: func(v *variant) { v.Items[item].Max = most }}
}

func setTimeLimit(ticks int) edit { return edit{apply: func(v *variant) { v.TimeLimit = ticks }} }

// setTime changes how long a door or an action takes.
func setTime(p world.Part, ticks int) edit {
	return edit{apply: func(v *variant) {
		if p.Kind == world.DoorPart {
			v.door(p.Index).Time = ticks
		} else {
			v.Actions[p.Index].Time = ticks
		}
	}}
}

func (*Explainer) removeCatches(npc int) edit {
	return edit{apply: func(v *variant) { v.NPCs[npc].Guard, v.NPCs[npc].Catches = false, nil }}
}

// removeChange keeps a door or an action from changing a flag.
func (*Explainer) removeChange(s site, change world.Change) edit {
	return edit{apply: func(v *variant) {
		rest := slices.DeleteFunc(slices.Clone(v.Terms(s.Part).Changes), func(c world.Change) bool { return c == change })
		if s.Kind == world.DoorPart {
			v.door(s.Index).Changes = rest
		} else {
			v.Actions[s.Index].Changes = rest
		}
	}}
}

// shareItem lets two actions both consume one new item, which is named after them.
func (x *Explainer) shareItem(a, b int) edit {
	id := x.world.Actions[a].ID + "/" + x.world.Actions[b].ID
	return edit{words: x.fixFor(catalog.FixShareItem, catalog.FixSheetShareItem.With(x.heading("consumes"))), apply: func(v *variant) {
		item := len(v.Items)
		v.Items, v.Inventory = append(v.Items, world.Item{ID: id, Name: id, Max: world.Unlimited}), with(v.Inventory, item, 1)
		v.Actions[a].Consumes, v.Actions[b].Consumes = with(v.Actions[a].Consumes, item, 1), with(v.Actions[b].Consumes, item, 1)
	}}
}

// setGoal replaces the goal and the exits with a condition. A trial then says
// whether any play makes that condition hold.
func setGoal(goal *world.Cond) edit {
	return edit{apply: func(v *variant) { v.Goal, v.HasExit = goal, false }}
}
