package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// This file carries a chain across the map, to the door at which it is shut.

// followRooms searches the map backwards from some rooms that are not reached, and
// goes on at the nearest door that has a reached room on its other side.
func (c *chain) followRooms(rooms []int, reached func(room int) bool) {
	w := c.world
	shut, wrongWay := c.doorsInto(rooms, reached, func(int, int) bool { return true })
	if c.forks = c.forks || len(shut) > 1; c.guide != nil {
		if hopeful, _ := c.doorsInto(rooms, reached, c.guide.MightCross); len(hopeful) > 0 {
			shut = hopeful
		}
	}
	if len(shut) > 0 {
		c.followDoor(shut[0].Index, shut[0].far)
		return
	}
	if wrongWay != world.None {
		at := w.LevelDoor(wrongWay).At
		c.stop(at, catalog.ChainDoorIsOneWay.With(c.room(rooms[0]), onLine(c.doorBetween(wrongWay), at)), c.makeTwoWay(wrongWay))
		return
	}
	here := c.from.Players[0].Room
	if i := slices.IndexFunc(c.from.Players, func(p rules.Player) bool { return reached(p.Room) }); i >= 0 {
		here = c.from.Players[i].Room
	}
	c.stop(w.Level.Rooms[rooms[0]].At, catalog.ChainNoDoors.With(c.room(here), c.room(rooms[0])), c.addDoor(here, rooms[0]))
}

// doorsInto returns the nearest door by which the way to some rooms leaves those that are
// reached, and for a chain from the win the next as well. wrongWay is a one-way door that would
// serve if it were two-way; best, one beside a player.
func (c *chain) doorsInto(rooms []int, reached func(room int) bool, counts func(door, from int) bool) (shut []site, wrongWay int) {
	w := c.world
	if c.doorsAt == nil {
		c.doorsAt = make([][]int, len(w.Rooms))
		for i := range w.Doors {
			from, to := w.Doors[i].From, w.Doors[i].To
			c.doorsAt[from], c.doorsAt[to] = append(c.doorsAt[from], i), append(c.doorsAt[to], i)
		}
	}
	seen := map[int]bool{}
	for _, room := range rooms {
		seen[room] = true
	}
	wrongWay = world.None
	for queue := slices.Clone(rooms); len(queue) > 0; queue = queue[1:] {
		c.searched++
		for _, i := range c.doorsAt[queue[0]] {
			door := &w.Doors[i]
			switch near := door.Beyond(queue[0]); {
			case door.OneWay && near != door.From:
				if reached(near) && !w.IsWarp(i) && (wrongWay == world.None || c.hasPlayer(near)) {
					wrongWay = i
				}
			case !counts(i, near):
			case reached(near) && len(shut) > 0 && w.Written(shut[0].Index) == w.Written(i): // the same warp
			case reached(near):
				if shut = append(shut, doorTo(i, queue[0])); len(shut) > 1 || !c.seeksForks {
					return shut, wrongWay
				}
			case !seen[near]:
				seen[near], queue = true, append(queue, near)
			}
		}
	}
	return shut, wrongWay
}

func (c *chain) hasPlayer(room int) bool {
	return slices.ContainsFunc(c.from.Players, func(p rules.Player) bool { return p.Room == room })
}

func (c *chain) entered(room int) bool { return c.might.Rooms[room] }

func (c *chain) followDoor(door, far int) {
	if !c.followSite(doorTo(door, far), 1) {
		c.followSite(entryTo(far), 1)
	}
}

func (c *chain) followUnusedDoor(index int) {
	index = nearestCopy(c.world, c.might, index)
	switch door := &c.world.Doors[index]; {
	case c.entered(door.From):
		c.followDoor(index, door.To)
	case door.OneWay:
		c.followRooms([]int{door.From}, c.entered)
	case c.entered(door.To):
		c.followDoor(index, door.From)
	default:
		c.followRooms([]int{door.From, door.To}, c.entered)
	}
}
