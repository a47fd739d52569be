package landmarks

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A relaxation is a play in which nothing is ever lost: items are not spent,
// nobody is caught, the team is in every room that it has been in, and a value
// passes a test if any value up to it would. Whatever some real play does, the
// relaxed one does too.
type relaxation struct {
	budget  *budget.Budget
	from    *rules.State
	world   *world.World
	banned  event // it can start, but has no effect
	reached []bool
	held    []int
	on      []bool
	done    []bool
	started []bool // by action
	crossed []way
	waiting []way // out of the rooms reached, and not yet crossed
	work    int   // ways and actions tested, over all plays
}

// An event is the taking of a room's items, or an action.
type event struct {
	kind  world.StepKind
	index int
}

// A way is a door in one direction.
type way struct{ door, from int }

func newRelaxation(b *budget.Budget, from *rules.State) *relaxation {
	w := from.World
	return &relaxation{
		budget: b, from: from, world: w,
		reached: make([]bool, len(w.Rooms)), on: make([]bool, len(w.Flags)), started: make([]bool, len(w.Actions)),
	}
}

// play goes on until nothing more can be done.
func (r *relaxation) play(banned event) error {
	r.begin(banned)
	for more := true; more; {
		if err := r.budget.Err(); err != nil {
			return err
		}
		walked, acted := r.walk(), r.act()
		more = walked || acted
	}
	return nil
}

func (r *relaxation) begin(banned event) {
	r.banned, r.crossed, r.waiting = banned, r.crossed[:0], r.waiting[:0]
	r.held, r.done = append(r.held[:0], r.from.Held...), append(r.done[:0], r.from.Done...)
	clear(r.reached)
	clear(r.started)
	for flag, at := range r.from.OffAt {
		r.on[flag] = at != 0
	}
	for _, p := range r.from.Players {
		switch p.Doing {
		case world.Move:
			r.change(r.world.Doors[p.Index].Changes)
		case world.Take:
			r.gain(r.world.Rooms[p.Index].Items)
		case world.Act:
			r.finish(p.Index)
		}
		r.enter(boundFor(r.world, p))
	}
}

// boundFor returns the room in which a player will next be free.
func boundFor(w *world.World, p rules.Player) int {
	if p.Doing == world.Move {
		return w.Doors[p.Index].Beyond(p.Room)
	}
	return p.Room
}

// walk crosses the ways that are open, and reports whether there were any.
func (r *relaxation) walk() bool {
	before, shut := len(r.crossed), 0
	for i := 0; i < len(r.waiting); i++ {
		r.work++
		if way := r.waiting[i]; r.canCross(way) {
			door := &r.world.Doors[way.door]
			r.crossed = append(r.crossed, way)
			r.change(door.Changes)
			r.enter(door.Beyond(way.from))
		} else {
			r.waiting[shut] = way
			shut++
		}
	}
	r.waiting = r.waiting[:shut]
	return len(r.crossed) > before
}

// act does the actions that can start, and reports whether there were any.
func (r *relaxation) act() (acted bool) {
	r.work += len(r.started)
	for i, started := range r.started {
		if !started && r.canAct(i) {
			if r.started[i], acted = true, true; r.banned != (event{world.Act, i}) {
				r.finish(i)
			}
		}
	}
	return acted
}

func (r *relaxation) canCross(way way) bool {
	door := &r.world.Doors[way.door]
	far := &r.world.Rooms[door.Beyond(way.from)]
	return r.may(door.Requires, true) && r.may(far.Requires, true) && r.has(door.Toll) && r.has(r.from.Lock(door)) &&
		(far.UnlockedBy == nil || slices.ContainsFunc(far.UnlockedBy, func(a int) bool { return r.done[a] }))
}

func (r *relaxation) canAct(i int) bool {
	a := &r.world.Actions[i]
	return (a.Repeat || !r.done[i]) && a.Players <= len(r.from.Players) &&
		(a.Room == world.None || r.reached[a.Room]) &&
		(a.NPC == world.None || slices.ContainsFunc(r.world.NPCs[a.NPC].Patrol, func(room int) bool { return r.reached[room] })) &&
		!slices.ContainsFunc(a.Posts, func(p world.Post) bool { return !r.reached[p.Room] }) &&
		r.has(a.Consumes) && r.may(a.Requires, true)
}

func (r *relaxation) enter(room int) {
	if r.reached[room] {
		return
	}
	r.reached[room] = true
	here := &r.world.Rooms[room]
	if here.Pile != world.None && !r.from.Emptied[here.Pile] && r.banned != (event{world.Take, room}) {
		r.gain(here.Items)
	}
	for _, door := range here.Doors {
		r.waiting = append(r.waiting, way{door, room})
	}
}

func (r *relaxation) finish(i int) {
	action := &r.world.Actions[i]
	r.done[i] = true
	r.change(action.Changes)
	r.gain(action.Gives)
	if action.Repeat {
		for _, s := range action.Gives {
			r.held[s.Item] = r.world.Items[s.Item].Max
		}
	}
}

func (r *relaxation) gain(bag world.Bag) {
	for _, s := range bag {
		r.held[s.Item] = min(r.held[s.Item]+s.Count, r.world.Items[s.Item].Max)
	}
}

func (r *relaxation) change(changes []world.Change) {
	for _, c := range changes {
		r.on[c.Flag] = r.on[c.Flag] || c.How != world.Clear
	}
}

func (r *relaxation) has(bag world.Bag) bool {
	return !slices.ContainsFunc(bag, func(s world.Stack) bool { return r.held[s.Item] < s.Count })
}

// may reports whether a condition may come out as wanted.
func (r *relaxation) may(c *world.Cond, want bool) bool {
	switch {
	case c == nil:
		return want
	case c.Kind == world.Not:
		return r.may(c.Parts[0], !want)
	case !c.IsTest():
		one := (c.Kind == world.Any) == want // one part is enough
		return slices.ContainsFunc(c.Parts, func(part *world.Cond) bool { return r.may(part, want) == one }) == one
	}
	most := r.most(c)
	return c.Compare.Holds(0, c.Number) == want || c.Compare.Holds(most, c.Number) == want ||
		c.Compare.Holds(min(c.Number, most), c.Number) == want
}

// most returns the highest value that a test may see.
func (r *relaxation) most(test *world.Cond) int {
	switch kind, i := test.Kind, test.Index; {
	case kind == world.Held:
		return r.held[i]
	case kind == world.Time && i > 0:
		return i - 1
	case kind == world.Time:
		return cond.MaxNumber + 1
	case kind == world.At && r.reached[i]:
		return len(r.from.Players)
	case kind == world.On && r.on[i], kind == world.Done && r.done[i]:
		return 1
	}
	return 0
}

func (r *relaxation) won() bool {
	out := !r.world.HasExit
	for room, reached := range r.reached {
		out = out || reached && r.world.Rooms[room].Exit
	}
	return out && r.may(r.world.Goal, true)
}

// starts reports whether an event has started.
func (r *relaxation) starts(e event) bool {
	if e.kind == world.Take {
		return r.reached[e.index]
	}
	return r.started[e.index]
}
