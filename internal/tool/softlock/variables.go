package softlock

import (
	"slices"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// largestVariable is the most values that a count or a timer may have in a
// decision diagram, each of whose nodes has a child for every value.
const largestVariable = 1 << 12

// variables numbers all of a state but its position: what is held, on, done,
// emptied and opened. What nothing tests or spends has no variable, and its
// entry is [world.None].
//
// A diagram is small if variables that depend on each other are close. So they
// follow a depth-first walk of the map, each beside the step that first changes
// it, after the few that many steps change.
type variables struct {
	held, flag, done []int
	emptied          []int // by pile
	opened           []int // by lock

	// By variable:
	sizes   []int  // how many values it has
	start   []int  // its value in the first state
	oneTime []bool // it marks an event: it goes from 0 to 1 and never back

	from   *rules.State
	traits *monotone.Traits
	might  *reach.Result
}

func newVariables(from *rules.State, t *monotone.Traits, might *reach.Result) *variables {
	w := from.World
	none := func(n int) []int { return slices.Repeat([]int{world.None}, n) }
	v := &variables{
		held: none(len(w.Items)), flag: none(len(w.Flags)), done: none(len(w.Actions)), emptied: none(w.Piles), opened: none(w.Locks),
		from: from, traits: t, might: might,
	}
	for i, flag := range w.Flags {
		if flag.Lasts > 0 {
			v.addFlag(i)
		}
	}
	for item, spenders := range t.Spenders {
		if spenders > 1 {
			v.addItem(item)
		}
	}
	v.followMap()
	for i := range w.Actions {
		v.addAction(i)
	}
	for item := range w.Items {
		v.addItem(item)
	}
	for flag := range w.Flags {
		v.addFlag(flag)
	}
	return v
}

// fit reports whether every variable is small enough.
func (v *variables) fit() bool {
	return !slices.ContainsFunc(v.sizes, func(size int) bool { return size > largestVariable })
}

// followMap adds the variables of the doors, piles and actions in depth-first order.
func (v *variables) followMap() {
	w := v.from.World
	actions := map[int][]int{}
	for i := range w.Actions {
		if rooms, _ := w.Places(i); rooms != nil {
			actions[rooms[0]] = append(actions[rooms[0]], i)
		}
	}
	type arrival struct{ room, door int }
	var stack []arrival
	for _, p := range v.from.Players {
		if stack = append(stack, arrival{p.Room, world.None}); p.Doing == world.Move {
			stack = append(stack, arrival{w.Doors[p.Index].Beyond(p.Room), p.Index})
		}
	}
	seen := make([]bool, len(w.Rooms))
	for len(stack) > 0 {
		next := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; next.door != world.None {
			v.addDoor(&w.Doors[next.door])
		}
		if seen[next.room] {
			continue
		}
		seen[next.room] = true
		room := &w.Rooms[next.room]
		if v.traits.AnyMatters(room.Items) {
			v.addOnce(&v.emptied[room.Pile], v.from.Emptied[room.Pile])
			v.addEffects(room.Items, nil)
		}
		for _, action := range actions[next.room] {
			v.addAction(action)
		}
		for _, door := range room.Doors {
			stack = append(stack, arrival{w.Doors[door].Beyond(next.room), door})
		}
	}
}

// add gives a number to a variable with the values 0 to most, unless it has one.
func (v *variables) add(number *int, most, start int) {
	if *number == world.None {
		*number = len(v.sizes)
		v.sizes, v.start, v.oneTime = append(v.sizes, most+1), append(v.start, start), append(v.oneTime, false)
	}
}

// addOnce adds a variable that says whether an event has happened.
func (v *variables) addOnce(number *int, already bool) {
	v.add(number, 1, 0)
	if v.oneTime[*number] = true; already {
		v.start[*number] = 1
	}
}

// addItem adds an item that matters. If nothing spends it, counts above the
// largest that it is compared with are all alike.
func (v *variables) addItem(item int) {
	most := v.might.Most[item]
	if v.traits.Spenders[item] == 0 {
		most = min(most, v.traits.Largest[item]+1)
	}
	if v.traits.Matters(item) {
		v.add(&v.held[item], most, min(most, v.from.Held[item]))
	}
}

// addFlag adds a flag that is tested. Its value is the ticks that it has left, or
// 1 if it is on and has no timer.
func (v *variables) addFlag(flag int) {
	most := max(1, v.from.World.Flags[flag].Lasts)
	if v.traits.Flags[flag] {
		v.add(&v.flag[flag], most, min(most, max(0, v.from.OffAt[flag]-v.from.Time)))
	}
}

func (v *variables) addDoor(door *world.Door) {
	if door.Lock != world.None {
		v.addOnce(&v.opened[door.Lock], v.from.Opened[door.Lock])
	}
	v.addEffects(nil, door.Changes)
}

func (v *variables) addAction(index int) {
	action := &v.from.World.Actions[index]
	if v.traits.Actions[index] || !action.Repeat && !v.traits.IsNoOp(v.from.World, index) {
		v.addOnce(&v.done[index], v.from.Done[index])
	}
	v.addEffects(action.Gives, action.Changes)
}

func (v *variables) addEffects(gains world.Bag, changes []world.Change) {
	for _, s := range gains {
		v.addItem(s.Item)
	}
	for _, c := range changes {
		v.addFlag(c.Flag)
	}
}
