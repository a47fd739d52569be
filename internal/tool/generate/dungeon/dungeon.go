// Package dungeon builds lock-and-key dungeons that are right by construction.
//
// The map is a tree of rooms on a grid, cut by gates into zones. The quest is a
// series of chapters. Each begins in the newest zone, sends the player to some
// stops (take a key, pull a lever, trade), and ends by opening the gate of the
// next zone. The smallest dungeon with a key has two zones and two chapters:
//
//	[start - key] gate [exit]
//
// An attempt plans the quest (quest.go), sizes the zones (size.go), lays them out
// (layout.go), gives each stop a room (furnish.go), and adds shortcuts and guards
// (extras.go). Only a plan that is kept gets its names (level.go, locks.go).
//
// It can be won, and every room can be reached: a lock's stops lie in zones
// that open before it, and the exit is a dead end in the last zone.
//
// Every lock matters: each zone holds a stop that a later gate needs, or the
// exit, and no shortcut leads into a zone before its gate would.
//
// There is no softlock, because nothing is ever lost:
//   - Keys are kept and mechanisms stay done. Goods have one buyer.
//   - A small key can be spent only on a door of its own chapter, which has a
//     key for each. See [plan.gate].
//   - A gate on a timer or on plates can be tried again, and stays open once
//     somebody has passed it.
//   - Every other step can be undone: a switch is struck again, a door is
//     walked back, and a drop is climbed round. See [plan.shortcutsThrough].
//   - A player who is not caught gets off a guard's beat, the rooms that it
//     patrols, and can then cross it in any direction. See [plan.beatsAround].
//
// Every shortcut and guard changes the least time of one player. That is
// measured, by [router], and those that do not are moved.
package dungeon

import (
	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/tool/generate/dice"
)

// A Spec says how many of each thing a dungeon has.
type Spec struct {
	Rooms, Players                                 int
	Keys, SmallKeys, Switches, Mechanisms, Traders int
	Timers, OneWay, Loops, Guards, Decoys          int
}

// A Style tilts the choices that a Spec leaves open.
type Style struct {
	// Stretch, from -MaxStretch to MaxStretch, makes the way out shorter or longer.
	Stretch int
	// Crowded gives up good looks to fit more in: passages coil, shortcuts are
	// short, and where no patrol fits a guard stands and dozes.
	Crowded bool
}

// MaxStretch is the greatest Stretch of a Style.
const MaxStretch = 8

// A Dungeon is a finished plan. Its parts have no names yet.
type Dungeon struct {
	// Time is the least time of one player. It means nothing for a team.
	Time int
	// Backtracking counts the moves of that player into a room seen before.
	Backtracking int

	plan *plan
}

const none = -1

// A plan is a dungeon being built.
type plan struct {
	Spec
	Style
	dice   *dice.Dice
	budget *budget.Budget
	work   int64

	zones    []zone
	locks    []lock
	chapters [][]stop
	rooms    []room // zone by zone, each after the room that it hangs from
	exit     int
	runEnds  map[[2]int]bool // of the run of each timer or plate gate, which no shortcut may join
	extras   []extra
}

// Build makes one attempt at a dungeon. It returns nil if the attempt was
// unlucky, or if the budget ended. It also returns the work done, in units of
// one room visited by a walk.
func Build(b *budget.Budget, spec Spec, style Style, d *dice.Dice) (built *Dungeon, work int64) {
	const workToPlaceRoom = 20
	p := &plan{Spec: spec, Style: style, dice: d, budget: b, work: workToPlaceRoom * int64(spec.Rooms), runEnds: map[[2]int]bool{}}
	p.planQuest()
	p.shareRooms()
	if !p.layOut() {
		return nil, p.work
	}
	p.furnish()
	rt := newRouter(p)
	if b.Err() != nil || !p.addExtras(rt) {
		return nil, p.work
	}
	time, route := rt.route()
	if b.Err() != nil {
		return nil, p.work
	}
	return &Dungeon{Time: time, Backtracking: len(route) - p.visited(route).Size(), plan: p}, p.work
}

// visited returns the set of the rooms on a route.
func (p *plan) visited(route []int) bitset.Set {
	rooms := bitset.New(len(p.rooms))
	for _, r := range route {
		rooms.Add(r)
	}
	return rooms
}
