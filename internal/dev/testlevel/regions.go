package testlevel

import (
	"fmt"

	"example.com/wayout/level"
)

// Journey returns a level in two levels of regions: one line of 60 rooms, named
// "Keep/Hall/1" to "Roof/Well/5", with the exit last. A key lies in "Keep/Stairs/3", and
// the door from the Caves to the Roof needs it. The Caves have a coin.
func Journey() *level.Level {
	l := &level.Level{Name: "Journey", AutoPickup: true}
	for _, region := range []string{"Keep", "Caves", "Roof"} {
		for _, area := range []string{"Hall", "Stairs", "Vault", "Well"} {
			for spot := 1; spot <= 5; spot++ {
				l.Rooms = append(l.Rooms, level.Room{ID: fmt.Sprint(region, "/", area, "/", spot)})
			}
		}
	}
	for i, room := range l.Rooms[1:] {
		l.Doors = append(l.Doors, level.Door{From: l.Rooms[i].ID, To: room.ID})
	}
	l.Rooms[7].Items, l.Rooms[32].Items, l.Rooms[59].Exit = level.BagOf("key"), level.BagOf("coin"), true
	l.Doors[39].Requires = level.Condition{"key"}
	return l
}
