package world

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// defineNames is the first pass: it finds every id that the level defines.
func (r *resolver) defineNames() {
	l := r.Level
	r.defineRooms()
	r.npcs = r.define(catalog.KindCharacter, len(l.NPCs), func(i int) (string, *level.Meta) { return l.NPCs[i].ID, &l.NPCs[i].Meta })
	r.actions = r.define(catalog.KindAction, len(l.Actions), func(i int) (string, *level.Meta) { return l.Actions[i].ID, &l.Actions[i].Meta })
	r.names, r.mentioned = map[string]Name{}, map[Name]bool{}
	r.defineItems()
	r.defineFlags()
	r.nameActions()
	r.defineShorthands()
}

func (r *resolver) defineRooms() {
	rooms := r.Level.Rooms
	if len(rooms) == 0 {
		rooms = []level.Room{{ID: "room"}}
	}
	r.Rooms = make([]Room, len(rooms))
	for i := range rooms {
		r.Rooms[i].ID, r.Rooms[i].Pile = rooms[i].ID, None
	}
	r.rooms = r.define(catalog.KindRoom, len(rooms), func(i int) (string, *level.Meta) { return r.Rooms[i].ID, &rooms[i].Meta })
}

// define returns the table of so many parts of one kind.
func (r *resolver) define(kind catalog.Text, count int, part func(int) (id string, meta *level.Meta)) *ident.Table {
	table := ident.NewTable(count, func(i int) string { id, _ := part(i); return id })
	for i := range count {
		id, meta := part(i)
		key := ident.Key(id)
		if first, added := table.Add(key, i); added {
			r.checkID(kind, id, key, meta.At)
		} else {
			_, earlier := part(first)
			r.mistakes.Add(meta.At, withLine(catalog.FirstOnLine, catalog.DefinedTwice.With(kind, id), earlier.At), catalog.RenameOrMerge)
		}
	}
	return table
}

func (r *resolver) checkID(kind catalog.Text, id, key string, at level.Position) {
	if key == "" {
		r.mistakes.Add(at, catalog.EmptyID.With(kind), catalog.GiveItAName)
	} else if strings.Contains(key, `"`) {
		r.mistakes.Add(at, catalog.QuoteInID.With(kind, id), catalog.RemoveQuotesFromID)
	}
}

// defineItems defines the declared items, and then any other that is held at the
// start, lies in a room or is given.
func (r *resolver) defineItems() {
	l := r.Level
	r.define(catalog.KindItem, len(l.Items), func(i int) (string, *level.Meta) { return l.Items[i].ID, &l.Items[i].Meta })
	for i, it := range l.Items {
		item := Item{ID: it.ID, Name: cmp.Or(it.Name, it.ID), Max: Unlimited, At: it.At}
		if it.Max != nil {
			item.Max = r.number(*it.Max, 0, &it.Meta, "max", 0)
		}
		r.names[ident.Key(it.ID)] = Name{Held, i}
		r.Items = append(r.Items, item)
	}
	placed := func(bag level.Bag, meta *level.Meta, field string) {
		for i, s := range bag {
			if key := ident.Key(s.Item); r.names[key].Kind != Held {
				at := meta.Where(field, i)
				r.checkID(catalog.KindItem, s.Item, key, at)
				r.names[key] = Name{Held, len(r.Items)}
				r.Items = append(r.Items, Item{ID: s.Item, Name: s.Item, Max: Unlimited, At: at})
			}
		}
	}
	placed(l.Inventory, &l.Meta, "inventory")
	for i := range l.Rooms {
		placed(l.Rooms[i].Items, &l.Rooms[i].Meta, "items")
	}
	for i := range l.Actions {
		placed(l.Actions[i].Gives, &l.Actions[i].Meta, "gives")
	}
}

// defineFlags defines the declared flags, and then any other that a step changes.
func (r *resolver) defineFlags() {
	l := r.Level
	r.define(catalog.KindFlag, len(l.Flags), func(i int) (string, *level.Meta) { return l.Flags[i].ID, &l.Flags[i].Meta })
	for i, f := range l.Flags {
		r.nameFlag(f.ID, i, f.At)
		lasts := r.number(f.Lasts, 0, &f.Meta, "lasts", 0)
		r.Flags = append(r.Flags, Flag{ID: f.ID, Name: cmp.Or(f.Name, f.ID), Initial: f.Initial, Lasts: lasts, At: f.At})
	}
	changed := func(meta *level.Meta, lists flagLists) {
		for how, ids := range lists {
			for i, id := range ids {
				key, at := ident.Key(id), meta.Where(flagFields[how], i)
				if r.names[key].Kind != On && r.nameFlag(id, len(r.Flags), at) {
					r.checkID(catalog.KindFlag, id, key, at)
					r.Flags = append(r.Flags, Flag{ID: id, Name: id, At: at})
				}
			}
		}
	}
	for i := range l.Doors {
		if d := &l.Doors[i]; len(d.Clears)+len(d.Sets)+len(d.Toggles) > 0 {
			changed(&d.Meta, flagLists{d.Clears, d.Sets, d.Toggles})
		}
	}
	for i := range l.Actions {
		a := &l.Actions[i]
		changed(&a.Meta, flagLists{a.Clears, a.Sets, a.Toggles})
	}
}

// flagLists holds a step's flags by [How] they change, and flagFields the
// fields that they come from.
type flagLists [3][]string

var flagFields = [...]string{Clear: "clears", Set: "sets", Toggle: "toggles"}

// nameFlag lets conditions name a flag, and reports false if an item has that id.
func (r *resolver) nameFlag(id string, index int, at level.Position) bool {
	key := ident.Key(id)
	if other := r.names[key]; other.Kind == Held {
		r.mistakes.Add(at, withLine(catalog.OtherOnLine, catalog.FlagIsAlsoItem.With(id), r.Items[other.Index].At), catalog.RenameFlagOfItem)
		return false
	}
	r.names[key] = Name{On, index}
	return true
}

// nameActions lets conditions name the actions. One that shares its id with an
// item that it gives leaves the name to the item.
func (r *resolver) nameActions() {
	for i, a := range r.Level.Actions {
		key := ident.Key(a.ID)
		gives := func(s level.Stack) bool { return ident.Key(s.Item) == key }
		switch other, taken := r.names[key]; {
		case !taken:
			r.names[key] = Name{Done, i}
		case other.Kind == On:
			r.mistakes.Add(a.At, withLine(catalog.OtherOnLine, catalog.ActionIsAlsoFlag.With(a.ID), r.Flags[other.Index].At), catalog.RenameActionOrFlag)
		case other.Kind == Held && !slices.ContainsFunc(a.Gives, gives):
			r.mistakes.Add(a.At, withLine(catalog.OtherOnLine, catalog.ActionIsAlsoItem.With(a.ID), r.Items[other.Index].At), catalog.RenameActionOrItem)
		}
	}
}

// withLine adds the line of a second place to a message, if the level came from a file.
func withLine(frame *catalog.Entry, message catalog.Text, at level.Position) catalog.Text {
	if at.Line == 0 {
		return message
	}
	return frame.With(message, at.Line)
}
