package testlevel

import (
	"fmt"
	"math/rand/v2"

	"example.com/wayout/level"
)

// A Family is a style of adventure.
type Family int

// The families.
const (
	Keys    Family = iota // kept keys, and shortcuts that they open
	Dungeon               // small keys, tools, a two-way switch, drops
	Quest                 // trades, coins, doors of several lengths
	Families
)

// Adventure returns a level for one player with so many locks, and rooms for
// each. Its map is a tree with some loops, and what opens a lock lies somewhere
// before it. Unlike a [Random] level it is long, and can usually be won.
func Adventure(seed uint64, family Family, locks, roomsPerLock int) *level.Level {
	a := adventure{Rand: rand.New(rand.NewPCG(seed, 2)), Level: &level.Level{Name: fmt.Sprint("seed ", seed)}, family: family}
	a.Rooms = []level.Room{{ID: "r0"}}
	for lock := range locks {
		for range roomsPerLock - 1 {
			a.addRoom()
		}
		a.addLock(lock, a.addRoom())
	}
	for range len(a.Rooms) / 10 {
		a.addLoop(locks)
	}
	a.Doors[a.addRoom()].Requires, a.Rooms[len(a.Rooms)-1].Exit = a.prizes, true
	return a.Level
}

type adventure struct {
	*rand.Rand
	*level.Level
	family Family
	prizes level.Condition // what the last door needs
}

// earlier returns one of the first n rooms, most often a recent one.
func (a *adventure) earlier(n, recent int) *level.Room {
	if a.IntN(100) < 85 {
		return &a.Rooms[n-1-a.IntN(min(n, recent))]
	}
	return &a.Rooms[a.IntN(n)]
}

// addRoom returns the number of the door to a new room.
func (a *adventure) addRoom() int {
	id := fmt.Sprint("r", len(a.Rooms))
	door := level.Door{From: a.earlier(len(a.Rooms), 6).ID, To: id}
	if a.family == Quest {
		door.Time = new(1 + a.IntN(4))
	}
	a.Rooms, a.Doors = append(a.Rooms, level.Room{ID: id}), append(a.Doors, door)
	return len(a.Doors) - 1
}

// before returns a room that can be reached without the newest door.
func (a *adventure) before() *level.Room {
	n := len(a.Rooms) - 1
	return a.earlier(n, max(8, n/3))
}

func (a *adventure) hide(item string) {
	room := a.before()
	room.Items = append(room.Items, level.Stack{Item: item, Count: 1})
}

func (a *adventure) addLock(lock, door int) {
	d, key := &a.Doors[door], fmt.Sprint("k", lock)
	switch {
	case a.family == Quest:
		a.addTrade(lock, key)
	case a.family == Dungeon && lock%5 == 2:
		a.Actions = append(a.Actions, level.Action{ID: fmt.Sprint("strike", lock), Room: a.before().ID, Toggles: []string{"crystal"}, Repeat: true})
		key = []string{"crystal", "not crystal"}[a.IntN(2)]
	case a.family == Dungeon && lock%5 != 4:
		a.hide("small key")
		d.Consumes, key = level.BagOf("small key"), "true"
	default:
		a.hide(key)
	}
	d.Requires = level.Condition{key}
	if a.family == Dungeon && lock%4 == 3 {
		key = fmt.Sprint("shard", lock)
		a.hide(key)
	} else if a.family == Dungeon || lock%(2+int(a.family)/2) != 1 {
		return
	}
	a.prizes = append(a.prizes, key)
}

func (a *adventure) addTrade(lock int, key string) {
	gift := fmt.Sprint("gift", lock)
	a.hide(gift)
	a.Actions = append(a.Actions, level.Action{ID: fmt.Sprint("trade", lock), Room: a.before().ID, Time: new(1 + a.IntN(5)), Consumes: level.BagOf(gift), Gives: level.BagOf(key)})
	if lock%3 == 2 {
		a.hide("coin")
		a.Actions = append(a.Actions, level.Action{ID: fmt.Sprint("buy", lock), Room: a.before().ID, Consumes: level.BagOf("coin", "coin"), Gives: level.BagOf(key)})
	}
}

// addLoop joins two rooms that are close, or makes a shortcut between any two.
func (a *adventure) addLoop(locks int) {
	door := a.Doors[a.IntN(len(a.Doors))]
	from := 1 + a.IntN(len(a.Rooms)-1)
	loop := level.Door{From: a.Rooms[from].ID, To: a.Rooms[a.IntN(from)].ID}
	switch {
	case a.IntN(2) == 0:
		loop = level.Door{From: door.To, To: door.To, Requires: door.Requires, Consumes: door.Consumes, Time: door.Time}
		for _, other := range a.Doors {
			if other.To == door.From && other.Requires == nil {
				loop.To = other.From
			}
		}
	case a.family == Keys:
		loop.Requires = level.Condition{fmt.Sprint("k", a.IntN(locks))}
	case a.family == Dungeon:
		loop.OneWay = true
	default:
		return
	}
	if loop.From != loop.To {
		a.Doors = append(a.Doors, loop)
	}
}
