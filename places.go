package wayout

import (
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A Place is a room, an action, a character, a door or an item, with where to look for it in
// the level's file and on its map. An item has a place for each room and action that gives it.
type Place struct {
	ID   string `json:"id,omitempty"` // a door has none
	Name string `json:"name,omitempty"`

	// Line and LastLine are those that define it, or 0. Column is where it starts.
	Line     int `json:"line,omitempty"`
	Column   int `json:"column,omitempty"`
	LastLine int `json:"last_line,omitempty"`

	Room   string `json:"room,omitempty"`   // its id; the first, if it is in several; "" for anywhere
	Region string `json:"region,omitempty"` // of that room, as [DrawOptions] takes it
	Door   int    `json:"door,omitempty"`   // counted from 1
	Action string `json:"action,omitempty"` // its id
}

// Places lists what can be pointed at in the level's pictures, kind by kind in the order
// that [Place] names them.
func (p *Prepared) Places() (places []Place) {
	w, regions := p.world, p.world.Regions()
	add := func(place Place, room int, written *level.Meta) {
		if room != world.None {
			place.Room, place.Region = w.Rooms[room].ID, regions.Path(regions.Of[room])
		}
		place.Line, place.Column, place.LastLine = written.At.Line, written.At.Column, written.At.Line
		for _, value := range written.Values {
			place.LastLine = max(place.LastLine, value.At.Line)
		}
		places = append(places, place)
	}
	roomOf := func(action int) int {
		rooms, _ := w.Places(action)
		return append(rooms[:len(rooms):len(rooms)], w.Actions[action].Room)[0]
	}
	for i := range w.Level.Rooms {
		add(Place{ID: w.Rooms[i].ID, Name: w.RoomName(i)}, i, &w.Level.Rooms[i].Meta)
	}
	for i, a := range w.Actions {
		add(Place{ID: a.ID, Name: w.ActionName(i), Action: a.ID}, roomOf(i), &w.Level.Actions[i].Meta)
	}
	for i, npc := range w.NPCs {
		add(Place{ID: npc.ID, Name: w.NPCName(i)}, npc.RoomAt(0), &w.Level.NPCs[i].Meta)
	}
	for i, d := range w.Level.Doors {
		room, isRoom := w.FindRoom(d.From)
		if !isRoom { // a warp is drawn where it leads
			room, _ = w.FindRoom(d.To)
		}
		add(Place{Name: d.Name, Door: i + 1}, room, &d.Meta)
	}
	addItems := func(items world.Bag, room int, action string) {
		for _, x := range items {
			item, written := &w.Items[x.Item], &level.Meta{}
			if x.Item < len(w.Level.Items) { // it is declared
				written = &w.Level.Items[x.Item].Meta
			}
			add(Place{ID: item.ID, Name: item.Name, Action: action}, room, written)
		}
	}
	for i, r := range w.Rooms {
		addItems(r.Items, i, "")
	}
	for i, a := range w.Actions {
		addItems(a.Gives, roomOf(i), a.ID)
	}
	return places
}
