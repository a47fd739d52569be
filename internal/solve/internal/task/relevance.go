package task

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// relevance is a backward relevance analysis: it finds whether more of each item, flag
// or action helps or hurts, and drops the actions and takes that cannot help.
//
// It works back from the goal, the guards and the doors. A step is kept if it can
// raise a value that helps or lower one that hurts, and then what it needs helps too.
// This is sound for every level: in a win, a player can stand idle for as long as a
// dropped step would take, and every value is then at least as good at every moment. A
// flag that is toggled both helps and hurts, since having it off is the way to get it
// on.
type relevance struct {
	w    *world.World
	from *rules.State

	whole, untilWon bool // see whole.go

	items, flags, done []Use
	plates             Use
	clock              world.Clock
	counted            []int  // by item: from this count up, every test gives the same answer
	acts               []bool // by action: it is kept
	plateRooms         []int

	// The actions that may be kept once a value turns out to help or hurt.
	givers, spenders, changers [][]int
	toggled                    []bool
	pending                    []int // kept actions whose needs are not yet marked
}

func newRelevance(from *rules.State) *relevance {
	w := from.World
	r := &relevance{
		w: w, from: from,
		items: make([]Use, len(w.Items)), flags: make([]Use, len(w.Flags)), done: make([]Use, len(w.Actions)),
		counted: make([]int, len(w.Items)), acts: make([]bool, len(w.Actions)),
		givers: make([][]int, len(w.Items)), spenders: make([][]int, len(w.Items)),
		changers: make([][]int, len(w.Flags)), toggled: make([]bool, len(w.Flags)),
	}
	for i, a := range w.Actions {
		for _, s := range a.Gives {
			r.givers[s.Item] = append(r.givers[s.Item], i)
		}
		for _, s := range a.Consumes {
			r.spenders[s.Item] = append(r.spenders[s.Item], i)
		}
		for _, c := range a.Changes {
			r.changers[c.Flag] = append(r.changers[c.Flag], i)
		}
		r.noteToggles(a.Changes)
	}
	for i := 0; i < len(w.Doors) && len(w.Flags) > 0; i++ {
		r.noteToggles(w.Doors[i].Changes)
	}
	return r
}

func (r *relevance) noteToggles(changes []world.Change) {
	for _, c := range changes {
		r.toggled[c.Flag] = r.toggled[c.Flag] || c.How == world.Toggle
	}
}

// find works everything out afresh for the doors that are left. Those that ask for
// nothing need not be listed.
func (r *relevance) find(doors []int) {
	w := r.w
	clear(r.items)
	clear(r.flags)
	clear(r.done)
	clear(r.counted)
	clear(r.acts)
	r.plates, r.plateRooms, r.clock = Use{}, nil, world.Clock{Period: 1}

	if r.want(w.Goal, true); r.untilWon {
		r.want(w.Goal, false)
	}
	for i := 0; i < len(w.Actions) && r.whole; i++ {
		r.keep(i)
	}
	for _, npc := range w.NPCs {
		if npc.Guard {
			r.want(npc.Catches, false)
			r.clock = r.clock.WithCycle(len(npc.Patrol))
		}
	}
	for _, i := range doors {
		d := &w.Doors[i]
		r.wantPart(world.DoorPart, i)
		r.wantBag(r.from.Lock(d))
		r.wantPart(world.EntryPart, d.To)
		if !d.OneWay {
			r.wantPart(world.EntryPart, d.From)
		}
	}
	for _, p := range r.from.Players {
		if p.Doing == world.Act {
			r.keepRunning(p.Index)
		}
	}
	for len(r.pending) > 0 {
		action := r.pending[0]
		r.pending = r.pending[1:]
		r.wantPart(world.ActionPart, action)
		if npc := w.Actions[action].NPC; npc != world.None {
			r.clock = r.clock.WithCycle(len(w.NPCs[npc].Patrol))
		}
	}
}

// wantPart records that it helps to have what a part asks for every time.
func (r *relevance) wantPart(kind world.PartKind, index int) {
	terms := r.w.Terms(world.Part{Kind: kind, Index: index})
	r.want(terms.Requires, true)
	r.want(terms.Unlocked(), true)
	r.wantBag(terms.CostEach)
}

func (r *relevance) wantBag(bag world.Bag) {
	for _, s := range bag {
		r.useItem(s.Item, Use{Helps: true})
	}
}

// want records that it helps if a condition has a truth value.
func (r *relevance) want(c *world.Cond, truth bool) {
	if c == nil {
		return
	}
	r.clock = r.clock.WithTests(c)
	for test, negated := range c.Tests() {
		var use Use
		for _, s := range spans(test, truth != negated) {
			if !s.isEmpty() {
				use = use.with(Use{Helps: s.least > 0, Hurts: s.most < NoMax})
				if test.Kind == world.Held {
					r.counted[test.Index] = max(r.counted[test.Index], s.least, s.most%NoMax+1) // NoMax counts as 0
				}
			}
		}
		switch test.Kind {
		case world.Held:
			r.useItem(test.Index, use)
		case world.On:
			r.useFlag(test.Index, use)
		case world.Done:
			r.useDone(test.Index, use)
		case world.At:
			r.plates, r.plateRooms = r.plates.with(use), append(r.plateRooms, test.Index)
		case world.Time: // r.clock has it
		case world.All, world.Any, world.Not, world.Sum: // these are not tests
		}
	}
}

func (u Use) with(v Use) Use { return Use{u.Helps || v.Helps, u.Hurts || v.Hurts} }

func (r *relevance) useItem(item int, use Use) {
	before := r.items[item]
	r.items[item] = before.with(use)
	if use.Helps && !before.Helps {
		r.keep(r.givers[item]...)
	}
	if use.Hurts && !before.Hurts {
		r.keep(r.spenders[item]...)
	}
}

func (r *relevance) useFlag(flag int, use Use) {
	if r.toggled[flag] && use.Matters() {
		use = Use{true, true}
	}
	before := r.flags[flag]
	if r.flags[flag] = before.with(use); r.flags[flag] == before {
		return
	}
	for _, action := range r.changers[flag] {
		if r.anyHelps(r.w.Actions[action].Changes) {
			r.keep(action)
		}
	}
}

func (r *relevance) useDone(action int, use Use) {
	if r.done[action] = r.done[action].with(use); use.Helps {
		r.keep(action)
	}
}

// keep keeps those of the actions that can still be started.
func (r *relevance) keep(actions ...int) {
	for _, a := range actions {
		if r.w.Actions[a].Repeat || !r.from.Done[a] {
			r.keepRunning(a)
		}
	}
}

// keepRunning keeps an action even if it cannot be started again.
func (r *relevance) keepRunning(action int) {
	if !r.acts[action] {
		r.acts[action], r.pending = true, append(r.pending, action)
	}
}

// anyHelps reports whether one of the changes can bring a win nearer.
func (r *relevance) anyHelps(changes []world.Change) bool {
	return slices.ContainsFunc(changes, func(c world.Change) bool {
		use := r.flags[c.Flag]
		return c.How != world.Clear && use.Helps || c.How != world.Set && use.Hurts
	})
}

// anyItem reports whether an item in the bag has one of the uses.
func (r *relevance) anyItem(bag world.Bag, of Use) bool {
	return slices.ContainsFunc(bag, func(s world.Stack) bool {
		return of.Helps && r.items[s.Item].Helps || of.Hurts && r.items[s.Item].Hurts
	})
}

// keepsPile reports whether what lies in a room can matter. Items that only hurt
// matter if pick-up is automatic, since they cannot be left lying then.
func (r *relevance) keepsPile(room int) bool {
	switch rm := &r.w.Rooms[room]; {
	case rm.Pile == world.None:
		return false
	case r.from.Emptied[rm.Pile]:
		return slices.ContainsFunc(r.from.Players, func(p rules.Player) bool { return p.Doing == world.Take && p.Index == room })
	default:
		return r.anyItem(rm.Items, Use{Helps: true, Hurts: r.w.AutoPickup || r.whole})
	}
}
