package timed

import (
	"fmt"
	"math/rand/v2"

	"example.com/wayout/level"
)

// clockwork returns a level in which nearly everything hangs on timers, patrols
// and the clock, with longer times than other random levels have.
func clockwork(seed uint64) *level.Level {
	r := rand.New(rand.NewPCG(seed, 3))
	rooms := 3 + r.IntN(5)
	room := func() string { return fmt.Sprint("r", r.IntN(rooms)) }
	flag := func() []string { return []string{fmt.Sprint("f", r.IntN(2))} }
	ticks := func() *int { return new([]int{0, 1, 1, 1, 2, 3, 5}[r.IntN(7)]) }
	forms := []func() string{
		func() string { return flag()[0] },
		func() string { return flag()[0] },
		func() string { return fmt.Sprintf("time %% %d == %d", 3+r.IntN(3), r.IntN(3)) },
		func() string { return "key" },
		func() string { return fmt.Sprint("time >= ", r.IntN(25)) },
		func() string { return fmt.Sprint("time < ", 5+r.IntN(25)) },
		func() string { return "not " + flag()[0] },
		func() string { return "not coin" },
	}[:3+r.IntN(6)]
	test := func() string { return forms[r.IntN(len(forms))]() }
	condition := func() level.Condition {
		return level.Condition{[]string{test(), test(), test() + " and " + test(), test() + " or " + test()}[r.IntN(4)]}
	}
	l := &level.Level{AutoPickup: r.IntN(3) == 0, Inventory: level.BagOf("coin")}
	for i := range rooms {
		l.Rooms = append(l.Rooms, level.Room{ID: fmt.Sprint("r", i)})
	}
	l.Rooms[r.IntN(rooms)].Items = level.BagOf("key")
	for i := range 2 {
		l.Flags = append(l.Flags, level.Flag{ID: fmt.Sprint("f", i), Lasts: 1 + r.IntN(12), Initial: r.IntN(6) == 0})
		l.Actions = append(l.Actions, level.Action{ID: fmt.Sprint("a", i), Room: room(), Time: ticks(), Repeat: r.IntN(3) > 0, Sets: []string{fmt.Sprint("f", i)}})
	}
	for i := 1; i < rooms+r.IntN(3); i++ {
		door := level.Door{From: fmt.Sprint("r", max(0, min(i, rooms-1)-1-r.IntN(4)/3)), To: fmt.Sprint("r", min(i, rooms-1)), Time: ticks(), OneWay: r.IntN(6) == 0}
		if r.IntN(2) == 0 {
			door.Requires = condition()
		}
		switch r.IntN(20) {
		case 0, 1:
			door.Sets = flag()
		case 2:
			door.Clears = flag()
		case 3:
			door.Toggles = flag()
		}
		l.Doors = append(l.Doors, door)
	}
	l.Actions = append(l.Actions, level.Action{ID: "pay", Time: ticks(), Requires: condition(), Consumes: level.BagOf("coin")})
	for i := range r.IntN(3) {
		guard := level.NPC{ID: fmt.Sprint("g", i), Catches: level.Condition{"true"}}
		for beat := []string{room(), room(), "away", "away"}; len(guard.Patrol) < 3 || r.IntN(2) == 0 && len(guard.Patrol) < 7; {
			guard.Patrol = append(guard.Patrol, beat[r.IntN(len(beat))])
		}
		if r.IntN(3) == 0 {
			guard.Catches = level.Condition{"not (" + test() + ")"}
		}
		l.NPCs = append(l.NPCs, guard)
	}
	if l.Rooms[rooms-1].Exit = r.IntN(4) > 0; !l.Rooms[rooms-1].Exit {
		l.Goal = append(condition(), "key", test())
	} else if r.IntN(3) == 0 {
		l.Goal = condition()
	}
	l.Rooms = append(l.Rooms, level.Room{ID: "away"})
	return l
}
