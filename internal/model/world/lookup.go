package world

import (
	"cmp"
	"encoding/json"
	"slices"

	"example.com/wayout/internal/model/ident"
)

// A Name is something that a condition can test: an item, a flag or an action; or,
// from [Cond.Name] alone, the players in a room or the clock.
type Name struct {
	Kind  CondKind
	Index int
}

// Of returns the name of an item, a flag, an action or a room, as in Held.Of(item).
func (k CondKind) Of(index int) Name { return Name{k, index} }

// FindRoom returns the room with an id.
func (w *World) FindRoom(id string) (int, bool) { return w.rooms.Find(id) }

// FindName returns what an id means in a condition.
func (w *World) FindName(id string) (Name, bool) {
	name, ok := w.names[ident.Key(id)]
	return name, ok
}

// FindAction returns the action with an id, even if an item shares that id.
func (w *World) FindAction(id string) (int, bool) { return w.actions.Find(id) }

// RoomName returns what a room is called for display.
func (w *World) RoomName(room int) string {
	if len(w.Level.Rooms) == 0 {
		return w.Rooms[room].ID
	}
	return cmp.Or(w.Level.Rooms[room].Name, w.Rooms[room].ID)
}

// ActionName returns what an action is called for display.
func (w *World) ActionName(action int) string {
	return cmp.Or(w.Level.Actions[action].Name, w.Actions[action].ID)
}

// DisplayName returns what an item, a flag or an action is called for display, or
// for a test of at() the room.
func (w *World) DisplayName(name Name) string {
	switch name.Kind {
	case Held:
		return w.Items[name.Index].Name
	case On:
		return w.Flags[name.Index].Name
	case Done:
		return w.ActionName(name.Index)
	case At:
		return w.RoomName(name.Index)
	case Time, All, Any, Not, Sum:
	}
	return ""
}

// AreaField holds the room that a puzzle sheet gives for an action. It is only for
// display, since in a sheet walking takes no time.
const AreaField = "x-room"

// Area returns what an action has in its [AreaField], or "".
func (w *World) Area(action int) (area string) {
	for _, extra := range w.Level.Actions[action].Extra {
		if extra.Name == AreaField && json.Unmarshal(extra.Value, &area) == nil {
			break
		}
	}
	return area
}

// NPCName returns what a character is called for display.
func (w *World) NPCName(npc int) string { return cmp.Or(w.Level.NPCs[npc].Name, w.NPCs[npc].ID) }

// Starts returns the room in which each player would start in a team of some size.
func (w *World) Starts(players int) []int {
	rooms := make([]int, players)
	for p := range rooms {
		if ids := w.Level.Start; len(ids) > 0 {
			rooms[p], _ = w.FindRoom(ids[p%len(ids)])
		}
	}
	return rooms
}

// SetTeam gives a copy of a world a team of another size. What the copy shares with
// the original is left as it is.
func (w *World) SetTeam(players int) {
	w.Start, w.Actions = w.Starts(players), slices.Clone(w.Actions)
	w.sizeWholeTeamActions()
}

// sizeWholeTeamActions gives the actions that need every player the size of the team.
func (w *World) sizeWholeTeamActions() {
	for i := range w.Level.Actions {
		if w.Level.Actions[i].WholeTeam {
			w.Actions[i].Players = len(w.Start)
		}
	}
}

// Exits returns the rooms that are exits.
func (w *World) Exits() (rooms []int) {
	for room := range w.Rooms {
		if w.Rooms[room].Exit {
			rooms = append(rooms, room)
		}
	}
	return rooms
}

// Supply returns, for each item, a count that no play holds more than.
func (w *World) Supply() []int {
	supply := make([]int, len(w.Items))
	add := func(bag Bag) {
		for _, s := range bag {
			supply[s.Item] += s.Count
		}
	}
	add(w.Inventory)
	for i := range w.Rooms {
		add(w.Rooms[i].Items)
	}
	for _, a := range w.Actions {
		add(a.Gives)
		for _, s := range a.Gives {
			if a.Repeat {
				supply[s.Item] += w.Items[s.Item].Max
			}
		}
	}
	for i, item := range w.Items {
		supply[i] = min(supply[i], item.Max)
	}
	return supply
}

// UsedNames returns all that some condition tests or some step spends.
func (w *World) UsedNames() map[Name]bool {
	names := map[Name]bool{}
	for c := range w.Conds() {
		for test := range c.Tests() {
			names[test.Name()] = true
		}
	}
	for p := range w.Parts() {
		for _, x := range w.Terms(p).Cost(true) {
			names[Name{Held, x.Item}] = true
		}
	}
	return names
}
