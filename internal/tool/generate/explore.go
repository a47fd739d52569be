package generate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// Supported is the features of the levels that can be shuffled: those in which an
// explorer that is not careful is known to get wherever any play does.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// An explorer plays a level as a randomizer's logic does: in rounds, each of
// which takes and does all that is within reach, and with nothing ever spent or
// undone. It guides a shuffle, and measures depth and branching.
//
// The shuffle of a seed depends on exactly where the explorer gets, so it shares no
// code with package reach, which is free to become sharper.
//
// A place is where an item can be: a room, or after the rooms an action that gives it.
type explorer struct {
	*world.World
	piles []world.Bag // by place: what is there in this arrangement

	// A careful explorer spends an item only when it has enough for every use
	// that it has seen, so that no choice among them can be wrong.
	careful bool

	held, owed []int // by item: how many were gained, and how many the seen parts would spend
	on, done   []int // by flag and by action: 1 once it has been on, or done
	entered    []bool
	seen       map[world.Part]bool // the parts that are counted in owed
	shut       []crossing          // doors reached but not yet passed
	found      []int               // rooms whose items are not yet taken
}

type crossing struct{ door, to int }

func newExplorer(w *world.World, piles []world.Bag, careful bool) *explorer {
	e := &explorer{World: w, piles: piles, careful: careful, seen: map[world.Part]bool{},
		held: make([]int, len(w.Items)), owed: make([]int, len(w.Items)),
		on: make([]int, len(w.Flags)), done: make([]int, len(w.Actions)), entered: make([]bool, len(w.Rooms))}
	start := w.Terms(world.Part{Kind: world.StartPart})
	e.gain(start.Gives)
	e.change(start.Changes)
	for _, room := range w.Start {
		e.enter(room)
	}
	return e
}

// exhaust plays until nothing more can be done.
func (e *explorer) exhaust() {
	for e.walk(); e.work() > 0; {
		e.walk()
	}
}

// flaw returns a guarantee that is broken if no play gets farther than this.
func (e *explorer) flaw() flaw {
	if !e.won() {
		return flaw{kind: catalog.FlawUnwinnable}
	}
	return unreachable(e.World, e.entered)
}

func (e *explorer) won() bool {
	if !e.might(e.Goal) {
		return false
	}
	for i, entered := range e.entered {
		if entered && e.Rooms[i].Exit {
			return true
		}
	}
	return !e.HasExit
}

// collected reports whether the items of a place have been gained.
func (e *explorer) collected(place int) bool {
	if place < len(e.Rooms) {
		return e.entered[place] && !e.final(place)
	}
	return e.done[place-len(e.Rooms)] == 1
}

// final reports whether play ends on entering a room.
func (e *explorer) final(room int) bool {
	return e.Rooms[room].Exit && e.Goal == nil && len(e.Start) == 1
}

func (e *explorer) enter(room int) {
	if e.entered[room] {
		return
	}
	if e.entered[room] = true; e.final(room) {
		return
	}
	if len(e.piles[room]) > 0 {
		e.found = append(e.found, room)
	}
	for _, door := range e.Rooms[room].Doors {
		e.shut = append(e.shut, crossing{door, e.Doors[door].Beyond(room)})
	}
}

// walk goes through every door that it can: the free ones before any that costs.
func (e *explorer) walk() {
	for e.pass(false) || e.pass(true) {
	}
}

// pass tries each shut door once, and reports whether any opened. It pays only if
// paying is set, and only for doors that were reached before this pass.
func (e *explorer) pass(paying bool) (opened bool) {
	kept := 0
	for i, before := 0, len(e.shut); i < len(e.shut); i++ {
		c := e.shut[i]
		part := world.Part{Kind: world.DoorPart, Index: c.door}
		door, entry := e.Terms(part), e.Terms(world.Part{Kind: world.EntryPart, Index: c.to})
		free := len(door.CostOnce)+len(door.CostEach) == 0
		if e.might(door.Requires) && e.might(entry.Requires) && e.might(entry.Unlocked()) && (free || e.affords(part) && paying && i < before) {
			opened = true
			e.change(door.Changes)
			e.enter(c.to)
		} else {
			e.shut[kept], kept = c, kept+1
		}
	}
	e.shut = e.shut[:kept]
	return opened
}

// work takes and does all that is now within reach, and returns how much that was.
func (e *explorer) work() (things int) {
	var ready []int
	for i := range e.Actions {
		if a := &e.Actions[i]; e.done[i] == 0 && e.inReach(a) && e.might(a.Requires) && e.affords(world.Part{Kind: world.ActionPart, Index: i}) {
			ready = append(ready, i)
		}
	}
	for _, i := range ready {
		a := &e.Actions[i]
		e.done[i] = 1
		e.change(a.Changes)
		for _, s := range e.piles[len(e.Rooms)+i] {
			if e.held[s.Item] += s.Count; a.Repeat {
				e.held[s.Item] += e.Items[s.Item].Max
			}
		}
	}
	for _, room := range e.found {
		e.gain(e.piles[room])
	}
	things, e.found = len(ready)+len(e.found), e.found[:0]
	return things
}

func (e *explorer) inReach(a *world.Action) bool {
	entered := func(room int) bool { return e.entered[room] }
	return (a.Room == world.None || entered(a.Room)) &&
		(a.NPC == world.None || slices.ContainsFunc(e.NPCs[a.NPC].Patrol, entered)) &&
		!slices.ContainsFunc(a.Posts, func(p world.Post) bool { return !entered(p.Room) })
}

// affords notes the price of a part, and reports whether it can be paid.
func (e *explorer) affords(part world.Part) bool {
	terms := e.Terms(part)
	price := slices.Concat(terms.CostOnce, terms.CostEach)
	if len(price) > 0 && !e.seen[part] {
		e.seen[part] = true
		for _, s := range price {
			e.owed[s.Item] += s.Count
		}
	}
	return !slices.ContainsFunc(price, func(s world.Stack) bool {
		return e.held[s.Item] < s.Count || e.careful && e.held[s.Item] < e.owed[s.Item]
	})
}

func (e *explorer) gain(bag world.Bag) {
	for _, s := range bag {
		e.held[s.Item] += s.Count
	}
}

func (e *explorer) change(changes []world.Change) {
	for _, c := range changes {
		if c.How != world.Clear {
			e.on[c.Flag] = 1
		}
	}
}

// might reports whether a condition can hold. It takes for granted the clock,
// where players stand, and whatever is about not having something.
func (e *explorer) might(c *world.Cond) bool {
	if c == nil {
		return true
	}
	switch c.Kind {
	case world.All:
		return !slices.ContainsFunc(c.Parts, func(part *world.Cond) bool { return !e.might(part) })
	case world.Any:
		return slices.ContainsFunc(c.Parts, e.might)
	case world.Held:
		return holdsUpTo(c, e.held[c.Index])
	case world.On:
		return holdsUpTo(c, e.on[c.Index])
	case world.Done:
		return holdsUpTo(c, e.done[c.Index])
	case world.Not, world.Sum, world.At, world.Time:
	}
	return true
}

// holdsUpTo reports whether a test holds for some value from 0 to most.
func holdsUpTo(test *world.Cond, most int) bool {
	least, _ := test.Least(true)
	return least <= most && test.Compare.Holds(least, test.Number)
}
