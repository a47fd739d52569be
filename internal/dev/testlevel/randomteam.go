package testlevel

import (
	"fmt"
	"math/rand/v2"

	"example.com/wayout/level"
)

// RandomTeam returns a level for two or three players that is small enough for the plain search.
// Unlike a [Random] level it nearly always has switches, timers or guards that bear on the win.
// One in three also has rules that shortcuts for those must notice.
func RandomTeam(seed uint64, turns bool) *level.Level {
	b := &randomTeam{Rand: rand.New(rand.NewPCG(seed, 10)), Level: &level.Level{Name: fmt.Sprint("seed ", seed), Turns: turns}}
	b.Players, b.odd = 2+b.IntN(4)/3, b.chance(33)
	if turns {
		b.Players = 2 + b.IntN(2)
	}
	for i := range 1 + b.IntN(5) {
		b.Rooms = append(b.Rooms, level.Room{ID: fmt.Sprint("r", i)})
	}
	guarded := len(b.Rooms) > 2 && b.chance(40)
	if guarded {
		b.addGuard()
	}
	for i := 0; i == 0 && !guarded || i < 2 && b.chance(25); i++ {
		b.addSwitch(fmt.Sprint("f", i))
	}
	for i := range 1 + b.IntN(3) {
		b.addPuzzle(fmt.Sprint("p", i))
	}
	for i := 1; i < len(b.Rooms); i++ {
		b.addDoor(b.Rooms[max(b.IntN(i), b.IntN(i))].ID, b.Rooms[i].ID)
	}
	if from, to := b.room(), b.room(); from != to && b.chance(50) {
		b.addDoor(from, to)
	}
	b.addEnding()
	return b.Level
}

type randomTeam struct {
	*rand.Rand
	*level.Level
	odd     bool
	tests   []string // of the switches
	rewards []string // what the puzzles and piles give
}

func (b *randomTeam) chance(percent int) bool { return b.IntN(100) < percent }
func (b *randomTeam) oddly(percent int) bool  { return b.odd && b.chance(percent) }
func (b *randomTeam) room() string            { return b.Rooms[b.IntN(len(b.Rooms))].ID }

// ticks returns a time up to most, which is seldom 0.
func (b *randomTeam) ticks(most int) *int {
	if b.chance(10) {
		return new(0)
	}
	return new(1 + b.IntN(most))
}

// condition returns one that tests a switch so often, and sometimes a reward.
func (b *randomTeam) condition(percent int) (c level.Condition) {
	if b.tests != nil && b.chance(percent) {
		c = append(c, b.tests[b.IntN(len(b.tests))])
	}
	if b.rewards != nil && b.chance(30) {
		c = append(c, b.rewards[b.IntN(len(b.rewards))])
	}
	if b.oddly(10) {
		c = append(c, []string{"at(" + b.room() + ")", "time % 3 < 2", "time > 4", "not coin"}[b.IntN(4)])
	}
	if len(c) == 2 && b.chance(20) {
		return level.Condition{c[0] + " or " + c[1]}
	}
	return c
}

func (b *randomTeam) addGuard() {
	guard := level.NPC{ID: "guard", Catches: level.Condition{"true"}}
	for range 2 + b.IntN(3) {
		room := b.Rooms[1+b.IntN(len(b.Rooms)-1)].ID
		for range 1 + b.IntN(3) {
			guard.Patrol = append(guard.Patrol, room)
		}
	}
	if b.oddly(20) {
		guard.Catches = level.Condition{"not p0"}
	}
	b.NPCs = append(b.NPCs, guard)
}

func (b *randomTeam) addSwitch(id string) {
	flag, name := level.Flag{ID: id, Initial: b.chance(15)}, []string{id}
	buttons := [][]level.Action{{{Sets: name}}, {{Sets: name}, {Sets: name}}, {{Toggles: name}}, {{Toggles: name}, {Toggles: name}}, {{Sets: name}, {Clears: name}}}[b.IntN(5)]
	isTimer := buttons[len(buttons)-1].Sets != nil
	if isTimer || b.oddly(15) {
		flag.Lasts = 1 + b.IntN(4)
	}
	if b.Flags, b.tests = append(b.Flags, flag), append(b.tests, id); !isTimer || b.oddly(20) {
		b.tests = append(b.tests, "not "+id)
	}
	for i, a := range buttons {
		if a.ID, a.Room, a.Time, a.Repeat = fmt.Sprint(id, " button ", i), b.room(), b.ticks(3), !b.oddly(25); b.chance(20) {
			a.Requires = level.Condition{"p0"}
		}
		if b.oddly(15) {
			a.Room = ""
		}
		if b.oddly(20) {
			a.Toggles = append(a.Toggles, "f0")
		}
		b.Actions = append(b.Actions, a)
	}
}

func (b *randomTeam) addPuzzle(id string) {
	a := level.Action{ID: id, Room: b.room(), Time: b.ticks(6), Requires: b.condition(60), Players: 1 + b.IntN(6)/5}
	if b.oddly(15) {
		a.Room = ""
	}
	if b.oddly(15) {
		a.Consumes = level.BagOf("coin")
	}
	b.Actions, b.rewards = append(b.Actions, a), append(b.rewards, id)
	if room := &b.Rooms[b.IntN(len(b.Rooms))]; b.chance(25) {
		room.Items, b.rewards = append(room.Items, level.BagOf(id+" key")...), append(b.rewards, id+" key")
	}
}

func (b *randomTeam) addDoor(from, to string) {
	d := level.Door{From: from, To: to, Time: b.ticks(3), OneWay: b.oddly(15)}
	if b.chance(40) {
		d.Requires = b.condition(60)
	}
	if b.oddly(12) {
		d.Consumes = level.BagOf("coin")
	}
	if b.Flags != nil && b.oddly(10) {
		d.Toggles = []string{"f0"}
	}
	b.Doors = append(b.Doors, d)
}

func (b *randomTeam) addEnding() {
	b.AutoPickup, b.Inventory = b.chance(20), level.BagOf("coin")
	if b.oddly(30) {
		b.Start = []string{"r0", b.room()}
	}
	if b.Goal = b.rewards; b.chance(15) {
		b.Goal = append(b.Goal, b.condition(100)...)
	}
	if b.chance(50) {
		b.Doors = append(b.Doors, level.Door{From: b.room(), To: "out", Requires: b.Goal})
		if b.Rooms = append(b.Rooms, level.Room{ID: "out", Exit: true}); b.chance(70) {
			b.Goal = nil
		}
	}
}
