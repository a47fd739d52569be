package testlevel

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/wayout/level"
)

// A Layout is a style of level for a team.
type Layout string

// The layouts.
const (
	EscapeRoom Layout = "room"  // many puzzles in a few rooms
	KeyMap     Layout = "map"   // a few keys in many rooms
	MapInTurns Layout = "turns" // the same, one step at a time
)

// An Obstacle is a rule by which doing a thing sooner can be worse.
type Obstacle string

// The obstacles.
const (
	Switch Obstacle = "switch" // a flag that one step wants on and another off
	Timer  Obstacle = "timer"  // a flag that goes off by itself
	Guard  Obstacle = "guard"  // a patrol across the way to the exit
)

// A Team says what level to make up for a team. It has one obstacle, and can usually be won.
type Team struct {
	Layout
	Obstacle
	Players int
	Size    int  // how many puzzles an escape room has, or how many rooms a map
	Longest int  // the most ticks that a puzzle takes; a door of a map takes up to 5 or this, whichever is less
	Scale   int  // every time is multiplied by this
	Uneven  bool // and is then made up to Scale ticks longer, so that times have no common factor
}

// FullSize returns a team level of each layout with each obstacle, for 2 to 6 players, as large
// as designers make them.
func FullSize(seed uint64) (teams []Team) {
	r := rand.New(rand.NewPCG(seed, 7))
	for _, layout := range []Layout{EscapeRoom, KeyMap, MapInTurns} {
		for _, obstacle := range []Obstacle{Switch, Timer, Guard} {
			t := Team{Layout: layout, Obstacle: obstacle, Players: 2 + r.IntN(5), Size: 20 + r.IntN(11), Longest: 400, Scale: 1}
			if layout == EscapeRoom {
				t.Size = 15 + r.IntN(13)
			}
			teams = append(teams, t)
		}
	}
	return teams
}

type teamLevel struct {
	Team
	*rand.Rand
	*level.Level
	jitter *rand.Rand // apart, so that a level keeps its shape in any unit
	parent []int      // by room: the room before it
}

// Level returns the level with a seed.
func (t Team) Level(seed uint64) *level.Level {
	b := &teamLevel{Team: t, Rand: rand.New(rand.NewPCG(seed, 8)), jitter: rand.New(rand.NewPCG(seed, 9)), parent: []int{0}}
	b.Level = &level.Level{Name: fmt.Sprintf("%s-%s-%d", t.Layout, t.Obstacle, seed), Players: t.Players, Turns: t.Layout == MapInTurns}
	if b.Rooms = []level.Room{{ID: "r0"}}; t.Layout == EscapeRoom {
		b.escapeRoom()
	} else {
		b.keyMap()
	}
	return b.Level
}

// ticks returns a time from least to most, in the level's unit.
func (b *teamLevel) ticks(least, most int) *int {
	time := (least + b.IntN(most-least+1)) * b.Scale
	if b.Uneven {
		time += b.jitter.IntN(b.Scale)
	}
	return &time
}

// addRoom adds a room behind one of the most recent, and returns the door to it.
func (b *teamLevel) addRoom(recent int, time *int) *level.Door {
	from := len(b.parent) - 1 - b.IntN(min(recent, len(b.parent)))
	id := fmt.Sprint("r", len(b.parent))
	b.Rooms, b.parent = append(b.Rooms, level.Room{ID: id}), append(b.parent, from)
	b.Doors = append(b.Doors, level.Door{From: b.Rooms[from].ID, To: id, Time: time})
	return &b.Doors[len(b.Doors)-1]
}

func (b *teamLevel) addExit(requires level.Condition) *level.Door {
	door := b.addRoom(1, b.ticks(1, 1))
	door.Requires, b.Rooms[len(b.Rooms)-1].Exit = requires, true
	return door
}

func (b *teamLevel) escapeRoom() {
	var ends level.Condition // the puzzles that no other needs
	for i := range b.Size {
		a := level.Action{ID: fmt.Sprint("p", i), Room: b.Rooms[len(b.Rooms)-1].ID, Time: b.ticks(1+b.Longest/14, b.Longest)}
		if b.IntN(4) == 0 {
			a.Room = b.Rooms[b.IntN(len(b.Rooms))].ID
		}
		if b.IntN(5) == 0 {
			a.Players = 2
		}
		for n := b.IntN(4); n > 0 && i > 2; n-- {
			earlier := b.Actions[i-1-b.IntN(min(i, 9))].ID
			a.Requires, ends = append(a.Requires, earlier), slices.DeleteFunc(ends, func(id string) bool { return id == earlier })
		}
		if i%5 == 4 && i < b.Size-1 || b.Size < 6 && i == 1 {
			a.Unlocks = []string{b.addRoom(2, b.ticks(1+b.Longest/200, 2+b.Longest/30)).To}
		}
		b.Actions, ends = append(b.Actions, a), append(ends, a.ID)
	}
	pair := b.Perm(b.Size)
	first, second := &b.Actions[pair[0]], &b.Actions[pair[1]]
	door := b.IntN(len(b.Doors))
	switch b.addExit(ends); b.Obstacle {
	case Switch:
		first.Requires, second.Requires = append(first.Requires, "dark"), append(second.Requires, "not dark")
		b.Actions = append(b.Actions,
			level.Action{ID: "lights off", Room: "r0", Time: b.ticks(1, 3), Sets: []string{"dark"}, Repeat: true},
			level.Action{ID: "lights on", Room: "r0", Time: b.ticks(1, 3), Clears: []string{"dark"}, Repeat: true})
	case Timer:
		first.Requires = append(first.Requires, "lit")
		b.Flags = []level.Flag{{ID: "lit", Lasts: *b.ticks(1+b.Longest/20, 3+b.Longest/20)}}
		b.Actions = append(b.Actions, level.Action{ID: "button", Room: "r0", Time: b.ticks(1, 2), Sets: []string{"lit"}, Repeat: true})
	case Guard: // no puzzle would fit between two visits, so the guard keeps to a corridor
		d := &b.Doors[door]
		b.Rooms, b.Doors = append(b.Rooms, level.Room{ID: "corridor"}), append(b.Doors, level.Door{From: d.From, To: "corridor", Time: b.ticks(1, 2)})
		b.Doors[door].From = "corridor"
		b.Rooms, b.Doors = append(b.Rooms, level.Room{ID: "store"}), append(b.Doors, level.Door{From: "corridor", To: "store", Time: b.ticks(1, 2)})
		b.addGuard("store", "corridor")
	}
}

func (b *teamLevel) keyMap() {
	var keys level.Condition
	longest := min(5, b.Longest)
	for i := 1; i < b.Size; i++ {
		if door := b.addRoom(4, b.ticks(1, longest)); len(keys) < 5 && b.IntN(b.Size) < 5 || i == b.Size-1 && keys == nil {
			key, room := fmt.Sprint("k", len(keys)), &b.Rooms[b.IntN(i)]
			keys, door.Requires, room.Items = append(keys, key), level.Condition{key}, append(room.Items, level.BagOf(key)...)
		}
	}
	var way []int // the doors from the exit back to the start
	for room := b.Size - 1; room > 0; room = b.parent[room] {
		way = append(way, room-1)
	}
	for range b.IntN(2 + b.Size/8) {
		if from, to := b.IntN(b.Size), b.IntN(b.Size); from != to {
			b.Doors = append(b.Doors, level.Door{From: b.Rooms[from].ID, To: b.Rooms[to].ID, Time: b.ticks(1, longest)})
		}
	}
	exit, index := b.addExit(keys), way[(len(way)-1)/2]
	switch door := &b.Doors[index]; b.Obstacle {
	case Switch:
		door.Requires, exit.Requires = append(door.Requires, "red"), append(exit.Requires, "not red")
		b.Actions = []level.Action{
			{ID: "switch", Room: door.From, Time: b.ticks(1, 1), Toggles: []string{"red"}, Repeat: true},
			{ID: "far switch", Room: door.To, Time: b.ticks(1, 1), Toggles: []string{"red"}, Repeat: true},
		}
	case Timer:
		door.Requires, b.Flags = append(door.Requires, "gate"), []level.Flag{{ID: "gate", Lasts: *b.ticks(2*longest, 2*longest+2)}}
		b.Actions = []level.Action{
			{ID: "button", Room: b.Rooms[b.parent[b.parent[index+1]]].ID, Time: b.ticks(1, 1), Sets: []string{"gate"}, Repeat: true},
			{ID: "inner button", Room: door.To, Time: b.ticks(1, 1), Sets: []string{"gate"}, Repeat: true},
		}
	case Guard:
		b.addGuard(door.To, door.From)
	}
}

// addGuard adds a guard who goes from one room through another to an office, and back.
func (b *teamLevel) addGuard(far, near string) {
	b.Rooms, b.Doors = append(b.Rooms, level.Room{ID: "office"}), append(b.Doors, level.Door{From: near, To: "office", Time: b.ticks(1, 1)})
	stay := func(room string, ticks int) []string { return slices.Repeat([]string{room}, *b.ticks(ticks, ticks)) }
	patrol := slices.Concat(stay(far, 2), stay(near, 2), stay("office", 6), stay(near, 2))
	b.NPCs = []level.NPC{{ID: "guard", Patrol: patrol, Catches: level.Condition{"true"}}}
}
