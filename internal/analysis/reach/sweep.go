// Package reach finds all that might happen in a level, in time that grows in
// step with its size. It floods the map as if players could be everywhere at
// once, nothing were used up, and every flag had each value that it ever has.
//
// So what a sweep does not reach, no play does. The reverse holds only where
// nothing is ever lost; package softlock says when that is.
package reach

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Options hold a sweep back. A step that they forbid is still counted as
// started, and its room as entered, but nothing follows from it.
type Options struct {
	Without    *world.Cond // no step may gain, set or finish a name that this tests
	AvoidExits bool        // no step may enter an exit
	Saving     []bool      // by item, unless nil: no step may spend it
}

// A Result is all that might happen after some moment.
type Result struct {
	Rooms   []bool // a player might be in it
	Doors   []bool // somebody might start to cross it
	Actions []bool // it might be started
	Most    []int  // by item: no more of it is ever held
	Work    int    // how many steps were tried

	from    *rules.State
	world   *world.World
	options Options
	shunned map[world.Name]bool

	spent   []bool // by item
	on, off []bool // by flag: it might be so
	done    []bool // by action
	emptied []bool // by pile
	crossed []bool // by way
	groups  groups

	queue   []int // steps to try: a way, or an action after all the ways
	blocked []bool
	waiting map[world.Name][]int // the blocked steps that depend on a name
}

// gathering is the name that steps wait for if they need players somewhere.
var gathering = world.Name{Kind: world.At, Index: world.None}

// From sweeps a level from a moment that is not lost.
func From(s *rules.State, options Options) *Result {
	r := begin(s, options)
	for i := range r.world.Actions {
		r.queue = append(r.queue, len(r.crossed)+i)
	}
	for i, p := range s.Players {
		r.finish(i, p)
	}
	for len(r.queue) > 0 {
		step := r.queue[len(r.queue)-1]
		r.queue = r.queue[:len(r.queue)-1]
		if r.Work++; step < len(r.crossed) {
			r.tryWay(step)
		} else {
			r.tryAction(step - len(r.crossed))
		}
	}
	return r
}

func begin(s *rules.State, options Options) *Result {
	w := s.World
	r := &Result{
		Rooms: make([]bool, len(w.Rooms)), Doors: make([]bool, len(w.Doors)), Actions: make([]bool, len(w.Actions)),
		Most: slices.Clone(s.Held), Work: (len(w.Rooms) + len(w.Doors)) / 16,
		from: s, world: w, options: options, shunned: map[world.Name]bool{},
		spent: make([]bool, len(w.Items)), on: make([]bool, len(w.Flags)), off: make([]bool, len(w.Flags)),
		done: slices.Clone(s.Done), emptied: slices.Clone(s.Emptied), crossed: make([]bool, 2*len(w.Doors)),
		groups:  newGroups(len(w.Rooms), len(s.Players)),
		blocked: make([]bool, 2*len(w.Doors)+len(w.Actions)), waiting: map[world.Name][]int{},
	}
	for flag, at := range s.OffAt {
		r.on[flag], r.off[flag] = at != 0, at == 0 || w.Flags[flag].Lasts > 0
	}
	for test := range options.Without.Tests() {
		r.shunned[world.Name{Kind: test.Kind, Index: test.Index}] = true
	}
	return r
}

// finish places a player, at the end of the step under way.
func (r *Result) finish(player int, p rules.Player) {
	switch p.Doing {
	case world.Move:
		door := &r.world.Doors[p.Index]
		p.Room = door.Beyond(p.Room)
		r.change(door.Changes)
	case world.Take:
		r.gain(r.world.Rooms[p.Index].Items, false)
	case world.Act:
		r.act(p.Index)
	}
	r.enter(p.Room, player)
}

// A way is a door in one direction: twice its index, plus 1 for the way back.
func (r *Result) ends(way int) (near, far int) {
	door := &r.world.Doors[way/2]
	if way%2 == 1 {
		return door.To, door.From
	}
	return door.From, door.To
}

func (r *Result) tryWay(way int) {
	if r.crossed[way] {
		return
	}
	near, far := r.ends(way)
	door, room := &r.world.Doors[way/2], &r.world.Rooms[far]
	lock := r.from.Lock(door)
	if !r.Might(door.Requires, 1) || !r.Might(room.Requires, 1) || !r.mightUnlock(far) || !r.mightPay(door.Toll) || !r.mightPay(lock) {
		r.block(way, []*world.Cond{door.Requires, room.Requires}, []world.Bag{door.Toll, lock}, room.UnlockedBy)
		return
	}
	r.crossed[way], r.Doors[way/2], r.Rooms[far] = true, true, true
	picksUp := r.world.AutoPickup && room.Pile != world.None && !r.from.Emptied[room.Pile]
	if r.options.AvoidExits && room.Exit || r.saves(door.Toll) || r.saves(lock) || r.shuns(nil, door.Changes) || picksUp && r.shuns(room.Items, nil) {
		return
	}
	r.spend(door.Toll)
	r.spend(lock)
	r.change(door.Changes)
	r.enter(far, r.groups.of(near))
}

func (r *Result) tryAction(i int) {
	action := &r.world.Actions[i]
	if r.Actions[i] || r.from.Done[i] && !action.Repeat {
		return
	}
	if !r.MightGather(i) || !r.Might(action.Requires, action.Players) || !r.mightPay(action.Consumes) {
		r.block(len(r.crossed)+i, []*world.Cond{action.Requires}, []world.Bag{action.Consumes}, nil)
		return
	}
	r.Actions[i] = true
	if !r.shunned[world.Name{Kind: world.Done, Index: i}] && !r.shuns(action.Gives, action.Changes) && !r.saves(action.Consumes) {
		r.spend(action.Consumes)
		r.act(i)
	}
}

func (r *Result) shuns(gains world.Bag, changes []world.Change) bool {
	return len(r.shunned) > 0 &&
		(slices.ContainsFunc(gains, func(s world.Stack) bool { return r.shunned[world.Name{Kind: world.Held, Index: s.Item}] }) ||
			slices.ContainsFunc(changes, func(c world.Change) bool { return r.shunned[world.Name{Kind: world.On, Index: c.Flag}] }))
}

func (r *Result) saves(cost world.Bag) bool {
	return r.options.Saving != nil && slices.ContainsFunc(cost, func(s world.Stack) bool { return r.options.Saving[s.Item] })
}

// block makes a step wait for a change in anything that it depends on.
func (r *Result) block(step int, conds []*world.Cond, bags []world.Bag, unlockers []int) {
	if r.blocked[step] {
		return
	}
	r.blocked[step] = true
	wait := func(kind world.CondKind, index int) {
		name := world.Name{Kind: kind, Index: index}
		r.waiting[name] = append(r.waiting[name], step)
	}
	for _, c := range conds {
		for test := range c.Tests() {
			if wait(test.Kind, test.Index); test.Kind == world.At {
				wait(gathering.Kind, gathering.Index)
			}
		}
	}
	for _, bag := range bags {
		for _, s := range bag {
			wait(world.Held, s.Item)
		}
	}
	for _, action := range unlockers {
		wait(world.Done, action)
	}
	if step >= len(r.crossed) {
		wait(gathering.Kind, gathering.Index)
		for _, room := range Places(r.world, step-len(r.crossed)) {
			wait(world.At, room)
		}
	}
}

func (r *Result) wake(kind world.CondKind, index int) {
	if len(r.waiting) > 0 {
		r.queue = append(r.queue, r.waiting[world.Name{Kind: kind, Index: index}]...)
	}
}

// enter lets the players of a group into a room.
func (r *Result) enter(index, group int) {
	first, merged := r.groups.enter(index, group)
	if merged {
		r.wake(gathering.Kind, gathering.Index)
	}
	if !first {
		return
	}
	r.Rooms[index] = true
	r.wake(world.At, index)
	room := &r.world.Rooms[index]
	if room.Pile != world.None && !r.emptied[room.Pile] && !r.shuns(room.Items, nil) {
		r.emptied[room.Pile] = true
		r.gain(room.Items, false)
	}
	for _, door := range room.Doors {
		if r.world.Doors[door].From == index {
			r.queue = append(r.queue, 2*door)
		} else {
			r.queue = append(r.queue, 2*door+1)
		}
	}
}

func (r *Result) act(i int) {
	action := &r.world.Actions[i]
	if r.done[i] && !action.Repeat {
		return
	}
	r.done[i] = true
	r.wake(world.Done, i)
	r.gain(action.Gives, action.Repeat)
	r.change(action.Changes)
}

func (r *Result) gain(bag world.Bag, again bool) {
	for _, s := range bag {
		most := r.world.Items[s.Item].Max
		if !again {
			most = min(most, r.Most[s.Item]+s.Count)
		}
		if most > r.Most[s.Item] {
			r.Most[s.Item] = most
			r.wake(world.Held, s.Item)
		}
	}
}

func (r *Result) spend(bag world.Bag) {
	for _, s := range bag {
		r.raise(&r.spent[s.Item], world.Held, s.Item)
	}
}

func (r *Result) change(changes []world.Change) {
	for _, c := range changes {
		if c.How != world.Clear {
			r.raise(&r.on[c.Flag], world.On, c.Flag)
		}
		if c.How != world.Set {
			r.raise(&r.off[c.Flag], world.On, c.Flag)
		}
	}
}

func (r *Result) raise(fact *bool, kind world.CondKind, index int) {
	if !*fact {
		*fact = true
		r.wake(kind, index)
	}
}
