package cli

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// levelNames turn the ids in a result into the names that the designer gave for display.
type levelNames struct{ rooms, actions, items displayNames }

// displayNames hold names by the [ident.Key] of an id.
type displayNames map[string]string

// of returns the name that goes with an id, or else the id.
func (d displayNames) of(id string) string { return cmp.Or(d[ident.Key(id)], id) }

// each returns the names that go with some ids, in a form that cannot steer a terminal.
func (d displayNames) each(ids []string) (names []string) {
	for _, id := range ids {
		names = append(names, terminal.Safe(d.of(id)))
	}
	return names
}

func namesOf(l *level.Level) levelNames {
	n := levelNames{displayNames{}, displayNames{}, displayNames{}}
	for _, room := range l.Rooms {
		n.rooms[ident.Key(room.ID)] = cmp.Or(room.Name, room.ID)
	}
	for _, action := range l.Actions {
		n.actions[ident.Key(action.ID)] = action.Name
	}
	for _, item := range l.Items {
		n.items[ident.Key(item.ID)] = item.Name
	}
	return n
}

// inFileOrder returns the ids of some items in the order in which a level brings them in.
func inFileOrder(l *level.Level, have map[string]int) (ids []string) {
	var all level.Bag
	for _, item := range l.Items {
		all = append(all, level.Stack{Item: item.ID})
	}
	all = append(all, l.Inventory...)
	for _, room := range l.Rooms {
		all = append(all, room.Items...)
	}
	for _, action := range l.Actions {
		all = append(all, action.Gives...)
	}
	for _, stack := range all {
		if have[stack.Item] > 0 && !slices.Contains(ids, stack.Item) {
			ids = append(ids, stack.Item)
		}
	}
	return ids
}

// job names a take or an action, or a move by where it leads.
func (n levelNames) job(st level.Step) catalog.Text {
	switch st.Do {
	case level.Act:
		return safe(n.actions.of(st.Action))
	case level.Take:
		return catalog.JobSearch.With(safe(n.rooms.of(st.Room)))
	case level.Move:
		return catalog.JobGoTo.With(safe(n.rooms.of(st.To)))
	}
	return safe(string(st.Do))
}
