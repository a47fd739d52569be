package explain

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// This file names a door as briefly as it can without being mistaken for another: by its own
// name, else by the room that it leads to, else by both its rooms, else by its number too.

// namesakes counts the doors that would go by each way of naming one.
type namesakes struct {
	named      map[string]int
	into       map[int]int // by room
	oneWayInto map[int]int
	between    map[[2]int]int // by the room that is left, and the one that is entered
}

func countNamesakes(w *world.World) *namesakes {
	counts := &namesakes{map[string]int{}, map[int]int{}, map[int]int{}, map[[2]int]int{}}
	for i, door := range w.Doors[:len(w.Level.Doors)] {
		counts.named[w.LevelDoor(i).Name]++
		counts.into[door.To]++
		if counts.between[[2]int{nearSide(w, i, door.To), door.To}]++; !door.OneWay {
			counts.into[door.From]++
			counts.between[[2]int{door.To, door.From}]++
		} else {
			counts.oneWayInto[door.To]++
		}
	}
	return counts
}

// nearSide returns the room from which a door leads to the room far, or None for a warp.
func nearSide(w *world.World, door, far int) int {
	if w.IsWarp(door) {
		return world.None
	}
	return w.Doors[door].Beyond(far)
}

// doorWords are the ways to name one kind of door.
type doorWords struct{ named, into, between, numbered *catalog.Entry }

var (
	anyDoorWords = doorWords{catalog.TheDoorNamed, catalog.TheDoorInto, catalog.TheDoorBetween, catalog.TheDoorNumbered}
	oneWayWords  = doorWords{catalog.TheOneWayDoorNamed, catalog.TheOneWayDoorInto, catalog.TheOneWayDoorBetween, catalog.TheOneWayDoorNumbered}
)

// door names a door as a player meets it who is on the way to the room far.
func (n names) door(door, far int) catalog.Text { return n.nameDoor(anyDoorWords, door, far) }

func (n names) oneWayDoor(door int) catalog.Text {
	if n.World.IsWarp(door) {
		return n.door(door, n.World.Doors[door].To)
	}
	return n.nameDoor(oneWayWords, door, n.World.Doors[door].To)
}

// doorBetween names a door by both of its rooms, unless it has a name.
func (n names) doorBetween(door int) catalog.Text {
	words := anyDoorWords
	words.into = nil
	return n.nameDoor(words, door, n.World.Doors[door].To)
}

func (n names) nameDoor(words doorWords, door, far int) catalog.Text {
	name, near, counts := n.World.LevelDoor(door).Name, nearSide(n.World, door, far), n.namesakes()
	switch {
	case name != "" && counts.named[name] == 1:
		return words.named.With(name)
	case near == world.None && counts.between[[2]int{near, far}] <= 1:
		return catalog.TheWarpInto.With(n.room(far))
	case near == world.None:
		return catalog.TheWarpNumbered.With(n.World.Written(door)+1, n.room(far))
	case words.into != nil && counts.into[far] <= 1, words == oneWayWords && counts.oneWayInto[far] <= 1:
		return words.into.With(n.room(far))
	case counts.between[[2]int{near, far}] <= 1:
		return words.between.With(n.room(near), n.room(far))
	}
	return words.numbered.With(door+1, n.room(near), n.room(far))
}
