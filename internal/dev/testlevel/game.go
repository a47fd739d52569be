package testlevel

import (
	"fmt"
	"math/rand/v2"

	"example.com/wayout/level"
)

// Game returns a level for one player in the shape of a whole video game, with so many
// rooms, at least 4. Many doors are drops, whose way back needs an ability, or is missing.
// Ammunition lies in many places, and some doors ask for so much of it or for something
// else. Some events, which are pinned items, shut doors for good. Items are picked up on
// arrival and never spent.
//
// Every door that leads on can be opened by what lies before it, so most games can be
// won; but drops and events may keep the player from fetching it, and nearly all have traps.
func Game(seed uint64, rooms int) *level.Level {
	g := game{Level: &level.Level{AutoPickup: true, Goal: level.Condition{"credits"}}, random: rand.New(rand.NewPCG(seed, 12))}
	for i := range rooms {
		g.Rooms = append(g.Rooms, level.Room{ID: fmt.Sprintf("zone %d/room %d", i/25, i)})
		if i > 0 {
			g.connect(i)
		}
		if i == rooms-1 {
			g.place(i, "credits", true)
		} else if i > 0 {
			g.furnish(i, rooms)
		}
	}
	for _, door := range g.climbs { // the way back up often needs what is found later
		if len(g.abilities) > 0 && g.random.IntN(3) > 0 {
			g.Doors[door].Requires = level.Condition{g.pick(g.abilities[:min(len(g.abilities), g.known[door]+1)])}
		}
	}
	for _, event := range g.events {
		door := &g.Doors[g.random.IntN(len(g.Doors))]
		if len(g.shortcuts) > 0 && g.random.IntN(rooms) > 100 { // or a large game would never be won
			door = &g.Doors[g.shortcuts[g.random.IntN(len(g.shortcuts))]]
		}
		shut := "not " + event
		if len(g.abilities) > 0 && g.random.IntN(3) > 0 {
			shut += " or " + g.pick(g.abilities)
		}
		door.Requires = append(door.Requires, shut)
	}
	return g.Level
}

type game struct {
	*level.Level
	random            *rand.Rand
	abilities, events []string // placed so far
	ammo              int      // placed so far
	climbs, shortcuts []int    // the doors that lead back up a drop, and to any earlier room
	known             []int    // by door: how many abilities lie before it
}

func (g *game) pick(names []string) string { return names[g.random.IntN(len(names))] }

func (g *game) addDoor(from, to int, oneWay bool, requires level.Condition) {
	g.Doors = append(g.Doors, level.Door{From: g.Rooms[from].ID, To: g.Rooms[to].ID, OneWay: oneWay, Requires: requires})
	g.known = append(g.known, len(g.abilities))
}

// connect joins a new room to one of the last few, and perhaps to any other.
func (g *game) connect(room int) {
	parent := room - 1 - g.random.IntN(min(room, 5))
	drop := g.random.IntN(3) == 0
	if g.addDoor(parent, room, drop, g.lock()); drop && (room > 12 || g.random.IntN(3) > 0) {
		g.climbs = append(g.climbs, len(g.Doors))
		g.addDoor(room, max(0, parent-g.random.IntN(3)), true, nil)
	}
	if other := g.random.IntN(room); g.random.IntN(3) == 0 {
		g.shortcuts = append(g.shortcuts, len(g.Doors))
		g.addDoor(room, other, true, g.lock())
	}
}

// lock returns nothing, or a condition that what is placed so far can meet.
func (g *game) lock() level.Condition {
	var ways []string
	if n := len(g.abilities); n > 0 {
		ways = append(ways, g.abilities[n-1], g.pick(g.abilities))
	}
	if g.ammo > 0 {
		ways = append(ways, fmt.Sprint("ammo >= ", 1+g.random.IntN(1+g.ammo/2)))
	}
	if len(g.events) > 0 {
		ways = append(ways, g.pick(g.events))
	}
	switch kind := g.random.IntN(6); {
	case ways == nil || kind < 3:
		return nil
	case kind == 3:
		return level.Condition{g.pick(ways) + " or " + g.pick(ways)}
	}
	return level.Condition{g.pick(ways)}
}

// furnish puts something in a room, or nothing. A larger game is emptier.
func (g *game) furnish(room, rooms int) {
	switch kind := g.random.IntN(6 + min(rooms/10, 24)); {
	case kind == 0:
		g.abilities = append(g.abilities, fmt.Sprint("ability ", len(g.abilities)))
		g.place(room, g.abilities[len(g.abilities)-1], false)
	case kind == 1:
		g.events = append(g.events, fmt.Sprint("event ", len(g.events)))
		g.place(room, g.events[len(g.events)-1], true)
	case kind <= 4:
		g.ammo += 2
		g.Rooms[room].Items = level.Bag{{Item: "ammo", Count: 2}}
	}
}

func (g *game) place(room int, item string, pinned bool) {
	g.Rooms[room].Items = level.BagOf(item)
	if pinned {
		g.Items = append(g.Items, level.Item{ID: item, Max: new(1), Pinned: true})
	}
}
