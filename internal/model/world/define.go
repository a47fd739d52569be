package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// defineNames is the first pass: it finds every id that the level defines.
func (r *resolver) defineNames() {
	l := r.Level
	r.defineRooms()
	r.npcs = r.define("character", len(l.NPCs), func(i int) (string, *level.Meta) { return l.NPCs[i].ID, &l.NPCs[i].Meta })
	r.actions = r.define("action", len(l.Actions), func(i int) (string, *level.Meta) { return l.Actions[i].ID, &l.Actions[i].Meta })
	r.names = map[string]Name{}
	r.defineItems()
	r.defineFlags()
	r.nameActions()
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
	r.rooms = r.define("room", len(rooms), func(i int) (string, *level.Meta) { return r.Rooms[i].ID, &rooms[i].Meta })
}

// define returns the table of so many parts of one kind.
func (r *resolver) define(kind string, count int, part func(int) (id string, meta *level.Meta)) *ident.Table {
	table := ident.NewTable(count, func(i int) string { id, _ := part(i); return id })
	for i := range count {
		id, meta := part(i)
		key := ident.Key(id)
		if first, added := table.Add(key, i); added {
			r.checkID(kind, id, key, meta.At)
		} else {
			_, earlier := part(first)
			r.mistakes.Errorf(meta.At, "rename one of them, or merge the two; letter case, spaces and underscores do not tell ids apart",
				"the %s %q is defined twice%s", kind, id, onLine(", first on", earlier.At))
		}
	}
	return table
}

func (r *resolver) checkID(kind, id, key string, at level.Position) {
	if key == "" {
		r.mistakes.Errorf(at, "give it a name", "this %s has an empty id", kind)
	} else if strings.Contains(key, `"`) {
		r.mistakes.Errorf(at, "remove the quotation marks, or move the text to `name`", "the id of the %s %s holds a \"", kind, id)
	}
}

func (r *resolver) defineItems() {
	l := r.Level
	r.define("item", len(l.Items), func(i int) (string, *level.Meta) { return l.Items[i].ID, &l.Items[i].Meta })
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
				r.checkID("item", s.Item, key, at)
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

func (r *resolver) defineFlags() {
	l := r.Level
	r.define("flag", len(l.Flags), func(i int) (string, *level.Meta) { return l.Flags[i].ID, &l.Flags[i].Meta })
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
					r.checkID("flag", id, key, at)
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

func (r *resolver) nameFlag(id string, index int, at level.Position) bool {
	key := ident.Key(id)
	if other := r.names[key]; other.Kind == Held {
		r.mistakes.Errorf(at, "rename the flag; an item is gained with `gives` and lost with `consumes`",
			"%q is a flag here but an item%s", id, onLine(" on", r.Items[other.Index].At))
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
			r.mistakes.Errorf(a.At, "rename one of them; an action's own id already holds once it is done",
				"%q is an action here but a flag%s", a.ID, onLine(" on", r.Flags[other.Index].At))
		case other.Kind == Held && !slices.ContainsFunc(a.Gives, gives):
			r.mistakes.Errorf(a.At, "rename one of them; an action may share its id only with an item that it gives",
				"%q is an action here but an item%s", a.ID, onLine(" on", r.Items[other.Index].At))
		}
	}
}

// onLine names a second place in a message, if the level came from a file.
func onLine(lead string, at level.Position) string {
	if at.Line == 0 {
		return ""
	}
	return fmt.Sprintf("%s line %d", lead, at.Line)
}
