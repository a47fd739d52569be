package schedule

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format"
	"example.com/wayout/level"
)

// A venue says what kind of escape room to make up.
type venue struct {
	puzzles, rooms, players int
	shortest, longest       int  // the time of a puzzle
	door                    int  // the longest time of a door
	extras                  bool // `or`, optional puzzles, spent items, takes, puzzles by room
	tangled                 bool // all the rest: plates, tolls, locks, drops, repeats
}

type builder struct {
	*rand.Rand
	*level.Level
	venue
}

// build makes up a series of rooms, each opened by a puzzle in an earlier one.
func (v venue) build(seed uint64) *level.Level {
	b := builder{rand.New(rand.NewPCG(seed, 1)), &level.Level{Name: fmt.Sprint("seed ", seed), Players: v.players}, v}
	for i := range v.rooms {
		b.Rooms = append(b.Rooms, level.Room{ID: roomID(i)})
	}
	for i := range v.puzzles {
		b.addPuzzle(i)
	}
	for i := 1; i < v.rooms; i++ {
		b.addDoor(roomID(max(b.IntN(i), b.IntN(i))), roomID(i), b.IntN((i*v.puzzles+v.rooms-1)/v.rooms))
	}
	b.addEnding()
	if v.tangled {
		b.tangle()
	}
	return b.Level
}

func roomID(i int) string   { return fmt.Sprint("r", i) }
func puzzleID(i int) string { return fmt.Sprint("p", i) }

func (b builder) chance(percent int) bool { return b.IntN(100) < percent }
func (b builder) extra(percent int) bool  { return b.extras && b.chance(percent) }
func (b builder) anyRoom() string         { return roomID(b.IntN(b.rooms)) }

func (b builder) addPuzzle(i int) {
	open := 1 + i*b.rooms/b.puzzles
	a := level.Action{ID: puzzleID(i), Time: new(b.shortest + b.IntN(b.longest-b.shortest+1))}
	if room := max(b.IntN(open), b.IntN(open), b.IntN(open)); open > 1 && b.extra(6) {
		a.Posts = []level.Post{{Room: roomID(room), Players: 1}, {Room: roomID((room + 1) % open), Players: 1}}
	} else {
		if !b.extra(8) {
			a.Room = roomID(room)
		}
		if b.chance(20) {
			a.Players = 2
		}
	}
	for n := b.IntN(3); n > 0 && i > b.puzzles/8; n-- {
		earlier := &b.Actions[b.IntN(i)]
		switch item := fmt.Sprint("item", i, "-", n); {
		case b.extra(12):
			a.Requires = append(a.Requires, earlier.ID+" or "+puzzleID(b.IntN(i)))
		case b.extra(12):
			earlier.Gives, a.Consumes = append(earlier.Gives, level.BagOf(item)...), append(a.Consumes, level.BagOf(item)...)
		case b.extra(10):
			earlier.Gives, a.Consumes = append(earlier.Gives, level.BagOf("coin")...), append(a.Consumes, level.BagOf("coin")...)
			if spare := &b.Actions[b.IntN(i)]; b.chance(30) {
				spare.Gives = append(spare.Gives, level.BagOf("coin")...)
			}
		case b.extra(6):
			room := &b.Rooms[b.IntN(open)]
			room.Items, a.Requires = append(room.Items, level.BagOf(item)...), append(a.Requires, item)
		default:
			a.Requires = append(a.Requires, earlier.ID)
		}
	}
	b.Actions = append(b.Actions, a)
}

func (b builder) addDoor(from, to string, opener int) {
	b.Doors = append(b.Doors, level.Door{From: from, To: to, Time: new((b.door + b.IntN(b.door+1) + 1) / 2), Requires: level.Condition{puzzleID(opener)}})
}

// addEnding makes the loose ends lead to the goal, or to a last puzzle.
func (b builder) addEnding() {
	var ends level.Condition
	for _, a := range b.Actions[:b.puzzles-1] {
		if !b.extras || a.Gives == nil && b.chance(85) && !slices.ContainsFunc(b.Actions, func(later level.Action) bool {
			return slices.ContainsFunc(later.Requires, func(c string) bool { return len(c) > len(a.ID) && c[:len(a.ID)+1] == a.ID+" " })
		}) {
			ends = append(ends, a.ID)
		}
	}
	last := &b.Actions[b.puzzles-1]
	if b.Goal = append(ends, last.ID); b.chance(60) {
		last.Requires, b.Goal = append(last.Requires, ends...), level.Condition{last.ID}
	}
	if b.rooms > 1 && b.chance(70) {
		b.Rooms = append(b.Rooms, level.Room{ID: "out", Exit: true})
		b.addDoor(roomID(b.rooms-1), "out", b.puzzles-1)
	}
}

func (b builder) tangle() {
	b.AutoPickup, b.Inventory = b.chance(30), level.Bag{{Item: "coin", Count: 1 + b.IntN(3)}}
	for range b.IntN(3) {
		b.Start = append(b.Start, b.anyRoom())
	}
	for range b.IntN(4) {
		if from, to := b.anyRoom(), b.anyRoom(); from != to {
			b.Doors = append(b.Doors, level.Door{From: from, To: to, Time: new(b.IntN(b.door + 1)), OneWay: b.chance(30)})
		}
	}
	for i := range b.Doors {
		b.tangleDoor(&b.Doors[i])
	}
	if a := &b.Actions[b.IntN(b.puzzles)]; b.chance(25) {
		a.Requires = append(a.Requires, "at("+b.anyRoom()+") or "+puzzleID(b.IntN(b.puzzles)))
	}
	if a := &b.Actions[b.IntN(b.puzzles)]; a.Gives == nil && b.chance(30) {
		a.Repeat, a.Gives, b.Goal = true, level.BagOf("turn"), append(b.Goal, "turn >= 2")
		b.Items = []level.Item{{ID: "turn", Max: new(3)}}
	}
	if a := &b.Actions[b.IntN(b.puzzles)]; b.chance(15) {
		a.Requires = append(a.Requires, fmt.Sprint("time >= ", b.IntN(9)))
	}
	if b.chance(10) {
		b.Goal = append(b.Goal, "at("+b.anyRoom()+") or coin >= 2")
	}
}

func (b builder) tangleDoor(d *level.Door) {
	switch b.IntN(10) {
	case 0, 1:
		d.Requires = level.Condition{"at(" + b.anyRoom() + ") or at(" + d.To + ")"}
	case 2:
		d.Requires = level.Condition{"at(" + b.anyRoom() + ") or " + puzzleID(b.IntN(b.puzzles))}
	case 3:
		d.Consumes = level.BagOf("coin")
	case 4:
		d.Toll = level.BagOf("coin")
	case 5:
		d.Requires = level.Condition{"coin"}
	case 6:
		a := &b.Actions[b.IntN(b.puzzles)]
		d.Sets, a.Requires = []string{"draught"}, append(a.Requires, "draught")
	case 7:
		d.Requires = level.Condition{fmt.Sprint("time > ", b.IntN(9), " or ", puzzleID(b.IntN(b.puzzles)))}
	}
}

// coop makes up a tree of rooms with so many locks, each of which has its key in
// an earlier room. Every third is held open from a plate on either side.
func coop(locks, players int, seed uint64) *level.Level {
	b := builder{Rand: rand.New(rand.NewPCG(seed, 4)), Level: &level.Level{Name: fmt.Sprint("seed ", seed), Players: players}}
	b.Rooms = []level.Room{{ID: roomID(0)}}
	for i := 1; i <= 4*locks; i++ {
		b.Rooms = append(b.Rooms, level.Room{ID: roomID(i)})
		b.Doors = append(b.Doors, level.Door{From: roomID(max(0, i-1-b.IntN(8))), To: roomID(i)})
		door, earlier, key := &b.Doors[len(b.Doors)-1], &b.Rooms[max(0, i-1-b.IntN(24))], fmt.Sprint("k", i)
		if i%12 == 0 {
			door.Requires = level.Condition{fmt.Sprintf("at(%s) or at(%s)", earlier.ID, door.To)}
		} else if i%4 == 0 {
			door.Requires, earlier.Items = level.Condition{key}, append(earlier.Items, level.BagOf(key)...)
			if b.Goal = append(b.Goal, key); len(b.Goal) > 3 {
				b.Goal = b.Goal[1:]
			}
		}
	}
	b.Rooms[4*locks].Exit = true
	return b.Level
}

// awkward makes up an escape room with one rule by which sooner can be worse.
func awkward(v venue, seed uint64) *level.Level {
	b := builder{rand.New(rand.NewPCG(seed, 6)), v.build(seed), v}
	first, second := &b.Actions[b.IntN(v.puzzles)], &b.Actions[b.IntN(v.puzzles)]
	switch b.IntN(4) {
	case 0:
		second.Requires = append(second.Requires, "not "+first.ID)
	case 1:
		b.Flags = []level.Flag{{ID: "lamp", Lasts: 1 + b.IntN(2*v.longest)}}
		first.Sets, second.Requires = []string{"lamp"}, append(second.Requires, "lamp")
	case 2:
		second.Requires = append(second.Requires, "time % 4 < 2")
	case 3:
		b.Items = []level.Item{{ID: "token", Max: new(1)}}
		b.Actions = append(b.Actions, level.Action{ID: "mint", Repeat: true, Gives: level.BagOf("token")})
		for range 2 {
			a := &b.Actions[b.IntN(v.puzzles)]
			a.Consumes = append(a.Consumes, level.BagOf("token")...)
		}
	}
	return b.Level
}

// stretched multiplies the times of a level, which all are given.
func stretched(l *level.Level, factor int) *level.Level {
	for _, a := range l.Actions {
		*a.Time *= factor
	}
	for _, d := range l.Doors {
		*d.Time *= factor
	}
	return l
}

func ladder(tb testing.TB, name string) *level.Level {
	tb.Helper()
	data, err := os.ReadFile("../../../../bench/levels/" + name + ".json")
	if err != nil {
		tb.Fatal(err)
	}
	l, _, err := format.Read(budget.Unlimited(), name, data, format.Options{Format: "json"})
	if err != nil {
		tb.Fatal(err)
	}
	return l
}
