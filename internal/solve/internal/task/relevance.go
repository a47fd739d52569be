package task

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// relevance finds how each name bears on winning, and drops the actions and
// takes that cannot help.
//
// It works back from the goal, the guards and the doors. A step is kept if it
// can raise a value that helps or lower one that hurts, and then what it needs
// helps too. This is sound for every level: in a win, a player can stand idle
// for as long as a dropped step would take, and every value is then at least as
// good at every moment. A flag that is toggled both helps and hurts, since
// having it off is the way to get it on.
type relevance struct {
	w    *world.World
	from *rules.State

	items, flags, done []Use
	plates             Use
	clock              world.Clock
	counted            []int  // by item: no test tells higher counts from this one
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

// find works everything out afresh, given the doors that are left, less any
// that have no condition and no price.
func (r *relevance) find(doors []int) {
	w := r.w
	clear(r.items)
	clear(r.flags)
	clear(r.done)
	clear(r.counted)
	clear(r.acts)
	r.plates, r.plateRooms, r.clock = Use{}, nil, world.Clock{Period: 1}

	r.want(w.Goal, false)
	for _, npc := range w.NPCs {
		if npc.Guard {
			r.want(npc.Catches, true)
			r.clock = r.clock.WithCycle(len(npc.Patrol))
		}
	}
	for _, i := range doors {
		d := &w.Doors[i]
		r.want(d.Requires, false)
		r.wantBag(d.Toll)
		r.wantBag(r.from.Lock(d))
		r.wantEntry(&w.Rooms[d.To])
		if !d.OneWay {
			r.wantEntry(&w.Rooms[d.From])
		}
	}
	for _, p := range r.from.Players {
		if p.Doing == world.Act {
			r.keepRunning(p.Index)
		}
	}
	for len(r.pending) > 0 {
		a := &w.Actions[r.pending[0]]
		r.pending = r.pending[1:]
		r.want(a.Requires, false)
		r.wantBag(a.Consumes)
		if a.NPC != world.None {
			r.clock = r.clock.WithCycle(len(w.NPCs[a.NPC].Patrol))
		}
	}
}

func (r *relevance) wantEntry(room *world.Room) {
	r.want(room.Requires, false)
	for _, action := range room.UnlockedBy {
		r.useDone(action, Use{Helps: true})
	}
}

func (r *relevance) wantBag(bag world.Bag) {
	for _, s := range bag {
		r.useItem(s.Item, Use{Helps: true})
	}
}

// want records that it helps if a condition holds or, with against, if it does not.
func (r *relevance) want(c *world.Cond, against bool) {
	if c == nil {
		return
	}
	r.clock = r.clock.WithTests(c)
	for test, negated := range c.Tests() {
		var use Use
		for _, span := range spans(test, negated != against) {
			if least, most := span[0], span[1]; least <= most {
				use = use.with(Use{least > 0, most < NoMax})
				if test.Kind == world.Held {
					r.counted[test.Index] = max(r.counted[test.Index], least, most%NoMax+1)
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

func (r *relevance) keep(actions ...int) {
	for _, a := range actions {
		if r.w.Actions[a].Repeat || !r.from.Done[a] {
			r.keepRunning(a)
		}
	}
}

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

// keepsPile reports whether what lies in a room can matter. A pile that only
// hurts matters if it cannot be left lying.
func (r *relevance) keepsPile(room int) bool {
	switch rm := &r.w.Rooms[room]; {
	case rm.Pile == world.None:
		return false
	case r.from.Emptied[rm.Pile]:
		return slices.ContainsFunc(r.from.Players, func(p rules.Player) bool { return p.Doing == world.Take && p.Index == room })
	default:
		return r.anyItem(rm.Items, Use{Helps: true, Hurts: r.w.AutoPickup})
	}
}
