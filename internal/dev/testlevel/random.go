// Package testlevel makes small random levels for property tests. They are
// valid, but may be unwinnable or full of traps.
package testlevel

import (
	"fmt"
	"math/rand/v2"

	"example.com/wayout/level"
)

// Features is a set of things that a random level may use, beyond rooms,
// two-way doors, kept items and plain actions.
type Features uint

// The features.
const (
	OneWay     Features = 1 << iota // one-way doors
	Spending                        // consumes, toll
	Negation                        // not, <, <=, ==, !=
	Switches                        // flags that are cleared or toggled
	Caps                            // max that can overflow, and repeat actions that give
	Plates                          // at()
	Durations                       // times other than 1, and 0 among them
	Timers                          // flags that last
	Clock                           // time in conditions, patrols
	Guards                          // characters who catch
	Teams                           // several players, acting in parallel
	Turns                           // several players, in turns
	Shorthands                      // named conditions, options, sums, warps and `players: all`, in a third of the levels

	// Everything is every field of the format.
	Everything Features = 1<<iota - 1
	// Timeless is everything for one player that does not depend on the clock.
	Timeless = OneWay | Spending | Negation | Switches | Caps | Plates | Durations | Shorthands
)

// Random returns the level with a seed, of at most so many rooms. It uses a
// random part of the features, so that simple levels turn up too.
func Random(seed uint64, features Features, rooms int) *level.Level {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0)), Level: &level.Level{Name: fmt.Sprint("seed ", seed)}}
	keep := 30 + g.IntN(71)
	for f := OneWay; f < Shorthands; f <<= 1 {
		if g.chance(keep) {
			g.features |= f & features
		}
	}
	g.declare(1 + max(g.IntN(rooms), g.IntN(rooms)))
	if g.furnish(); features&Shorthands != 0 && seed%3 == 0 {
		g.addShorthands()
	}
	return g.Level
}

type generator struct {
	*rand.Rand
	*level.Level
	features Features
}

func (g *generator) chance(percent int) bool          { return g.IntN(100) < percent }
func (g *generator) use(f Features, percent int) bool { return g.features&f != 0 && g.chance(percent) }
func (g *generator) room() string                     { return g.Rooms[g.IntN(len(g.Rooms))].ID }
func (g *generator) item() string                     { return g.Items[g.IntN(len(g.Items))].ID }
func (g *generator) flag() string                     { return g.Flags[g.IntN(len(g.Flags))].ID }

// declare makes up the names, so that everything else can refer to them.
func (g *generator) declare(rooms int) {
	for i := range rooms {
		g.Rooms = append(g.Rooms, level.Room{ID: fmt.Sprint("r", i)})
	}
	for i := range 1 + g.IntN(2+rooms/2) {
		item := level.Item{ID: fmt.Sprint("i", i)}
		if g.use(Caps, 50) {
			item.Max = new(1 + g.IntN(2))
		}
		g.Items = append(g.Items, item)
	}
	for i := range 1 + g.IntN(2) {
		flag := level.Flag{ID: fmt.Sprint("f", i), Initial: g.chance(20)}
		if g.use(Timers, 60) {
			flag.Lasts = 1 + g.IntN(4)
		}
		g.Flags = append(g.Flags, flag)
	}
	for i := range g.IntN(5) {
		g.Actions = append(g.Actions, level.Action{ID: fmt.Sprint("a", i)})
	}
	if g.Players = 1; g.use(Teams|Turns, 80) {
		g.Players = 2 + g.IntN(5)/4
		g.Turns = g.features&Teams == 0 || g.use(Turns, 30)
		for range g.IntN(3) {
			g.Start = append(g.Start, g.room())
		}
	}
}

func (g *generator) furnish() {
	g.AutoPickup = g.chance(40)
	if g.chance(25) {
		g.Inventory = g.bag()
	}
	for range len(g.Items) + g.IntN(3) {
		room := &g.Rooms[g.IntN(len(g.Rooms))]
		room.Items = append(room.Items, g.bag()...)
	}
	for i := 1; i < len(g.Rooms); i++ {
		g.addDoor(g.Rooms[max(g.IntN(i), g.IntN(i))].ID, g.Rooms[i].ID)
		if g.chance(10) {
			g.Rooms[g.IntN(i+1)].Requires = g.condition()
		}
	}
	for range g.IntN(2 + len(g.Rooms)/2) {
		g.addDoor(g.room(), g.room())
	}
	for i := range g.IntN(3) {
		g.addNPC(fmt.Sprint("n", i))
	}
	for i := range g.Actions {
		g.fillAction(&g.Actions[i])
	}
	exit := len(g.Rooms) > 1 && g.chance(75)
	g.Rooms[len(g.Rooms)-1].Exit = exit
	if exit && g.chance(15) {
		g.Rooms[g.IntN(len(g.Rooms))].Exit = true
	}
	if !exit || g.chance(60) {
		g.Goal = append(g.condition(), g.condition()...)
	}
	if g.chance(10) {
		g.TimeLimit = new(g.IntN(8))
	}
}

func (g *generator) addDoor(from, to string) {
	if from == to {
		return
	}
	d := level.Door{From: from, To: to, OneWay: g.use(OneWay, 25), Time: g.time()}
	if g.chance(30) {
		d.Requires = g.condition()
	}
	if g.use(Spending, 20) {
		d.Consumes = g.bag()
	}
	if g.use(Spending, 7) {
		d.Toll = g.bag()
	}
	if g.chance(15) {
		d.Sets, d.Clears, d.Toggles = g.changes()
	}
	g.Doors = append(g.Doors, d)
}

func (g *generator) addNPC(id string) {
	n := level.NPC{ID: id, Room: g.room()}
	if g.use(Clock, 75) {
		n.Room = ""
		for range 2 + g.IntN(3) {
			n.Patrol = append(n.Patrol, g.room())
		}
	}
	if g.use(Guards, 70) {
		if n.Catches = (level.Condition{"true"}); n.Room != "" || g.chance(40) {
			n.Catches = g.condition()
		}
	}
	g.NPCs = append(g.NPCs, n)
}

func (g *generator) fillAction(a *level.Action) {
	a.Time, a.Repeat = g.time(), g.chance(25)
	switch first, second := g.room(), g.room(); {
	case g.Players > 1 && first != second && g.chance(10):
		a.Posts = []level.Post{{Room: first, Players: 1}, {Room: second, Players: 1}}
	case len(g.NPCs) > 0 && g.chance(20):
		a.NPC = g.NPCs[g.IntN(len(g.NPCs))].ID
	case g.chance(75):
		a.Room = first
	}
	if a.Posts == nil && g.chance(3+15*(g.Players-1)) {
		a.Players = 2
	}
	if g.chance(40) {
		a.Requires = g.condition()
	}
	if g.use(Spending, 35) {
		a.Consumes = g.bag()
	}
	if g.chance(50) {
		a.Gives = g.bag()
		for _, item := range g.Items {
			for _, s := range a.Gives {
				a.Repeat = a.Repeat && (s.Item != item.ID || item.Max != nil)
			}
		}
	}
	if g.chance(55) {
		a.Sets, a.Clears, a.Toggles = g.changes()
	}
	if g.chance(15) {
		a.Unlocks = []string{g.room()}
	}
}

func (g *generator) time() *int {
	if g.use(Durations, 50) {
		return new(g.IntN(4))
	}
	return nil
}

func (g *generator) bag() level.Bag {
	bag := level.BagOf(g.item())
	if g.chance(15) {
		bag = append(bag, level.Stack{Item: g.item(), Count: 1 + g.IntN(2)})
	}
	return bag
}

func (g *generator) changes() (sets, clears, toggles []string) {
	for range 1 + g.IntN(4)/3 {
		switch {
		case g.use(Switches, 40):
			toggles = append(toggles, g.flag())
		case g.use(Switches, 35):
			clears = append(clears, g.flag())
		default:
			sets = append(sets, g.flag())
		}
	}
	return sets, clears, toggles
}

func (g *generator) condition() level.Condition {
	if g.chance(10) {
		return level.Condition{g.item(), g.item()}
	}
	return level.Condition{g.expression(2)}
}

func (g *generator) expression(depth int) string {
	switch {
	case depth > 0 && g.chance(25):
		return "(" + g.expression(depth-1) + []string{" and ", " or "}[g.IntN(2)] + g.expression(depth-1) + ")"
	case depth > 0 && g.use(Negation, 20):
		return "not " + g.expression(depth-1)
	case g.use(Clock, 20):
		return fmt.Sprint([]string{"time", "time % 2", "time % 3"}[g.IntN(3)], []string{" >= ", " < ", " == ", " != "}[g.IntN(4)], g.IntN(4))
	case g.use(Plates, 15):
		return "at(" + g.room() + ")" + g.comparison()
	case len(g.Actions) > 0 && g.chance(25):
		return g.Actions[g.IntN(len(g.Actions))].ID
	case g.chance(25):
		return g.flag()
	}
	return g.item() + g.comparison()
}

func (g *generator) comparison() string {
	switch {
	case g.use(Negation, 15):
		return fmt.Sprint([]string{" < ", " <= ", " == ", " != "}[g.IntN(4)], g.IntN(3))
	case g.chance(12):
		return fmt.Sprint([]string{" >= ", " > "}[g.IntN(2)], g.IntN(3))
	}
	return ""
}
