package reach

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// The steps of a flood are numbered: first the crossings, then the actions. A
// crossing is a door in one direction. Its number is twice the door's index, plus 1
// if it leads from To back to From.

// pollEvery is how many steps are tried between two looks at the budget.
const pollEvery = 1 << 14

// start floods from the first state.
func (r *Result) start() {
	if !r.features.Within(Supported) {
		r.allowEverything()
		return
	}
	for i := range r.world.Actions {
		r.todo.push(len(r.crossed) + i)
	}
	for i, p := range r.from.Players {
		r.finish(i, p)
	}
	r.run()
}

// run tries steps until none has anything to add, or the budget ends.
func (r *Result) run() {
	for len(r.todo.stack) > 0 {
		if step := r.todo.pop(); step < len(r.crossed) {
			r.tryCrossing(step)
		} else {
			r.tryAction(step - len(r.crossed))
		}
		if r.Work++; r.Work%pollEvery == 0 && r.options.Budget != nil && r.options.Budget.Err() != nil {
			r.allowEverything()
		}
	}
}

// finish ends the step that a player has under way, and puts the player in a room.
func (r *Result) finish(player int, p rules.Player) {
	switch p.Doing {
	case world.Idle:
	case world.Move:
		r.change(r.world.Doors[p.Index].Changes)
	case world.Take:
		r.gain(r.world.Rooms[p.Index].Items, false)
	case world.Act:
		r.act(p.Index)
	}
	r.enter(p.Heading(r.world), player)
}

// crossing returns the number of the crossing that leaves a room by a door.
func (r *Result) crossing(door, from int) int {
	return 2*door + oneIf(from != r.world.Doors[door].From)
}

// tryCrossing and tryAction read the fields of a step, and not its [world.Terms],
// because they are the inner loop: finding landmarks can take hundreds of floods.
func (r *Result) tryCrossing(crossing int) {
	if r.crossed[crossing] {
		return
	}
	door := &r.world.Doors[crossing/2]
	near, far := door.From, door.To
	if crossing%2 == 1 {
		near, far = far, near
	}
	room, lock := &r.world.Rooms[far], r.from.Lock(door)
	if !r.Might(door.Requires, 1) || !r.Might(room.Requires, 1) || !r.mightUnlock(room) || !r.mightPay(door.Toll) || !r.mightPay(lock) {
		if r.todo.block(crossing) {
			r.waitOn(crossing, world.Terms{Requires: door.Requires, CostOnce: lock, CostEach: door.Toll})
			r.waitOn(crossing, r.world.Terms(world.Part{Kind: world.EntryPart, Index: far}))
		}
		return
	}
	r.crossed[crossing], r.Doors[crossing/2], r.Rooms[far] = true, true, true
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
	action, part := &r.world.Actions[i], world.Part{Kind: world.ActionPart, Index: i}
	if r.Actions[i] || r.from.Done[i] && !action.Repeat {
		return
	}
	if !r.Might(action.Requires, action.Players) || !r.mightPay(action.Consumes) || !r.MightGather(i) {
		if step := len(r.crossed) + i; r.todo.block(step) {
			r.waitOn(step, r.world.Terms(part))
			r.todo.wait(step, gathering)
			rooms, _ := r.world.Places(i)
			for _, room := range rooms {
				r.todo.wait(step, world.At.Of(room))
			}
		}
		return
	}
	r.Actions[i] = true
	if r.shunned[world.Done.Of(i)] || r.shuns(action.Gives, action.Changes) || r.saves(action.Consumes) {
		return
	}
	r.spend(action.Consumes)
	r.effectOrDefer(part)
}

// effectOrDefer lets a pile or an action take effect, now or when it is no longer deferred.
func (r *Result) effectOrDefer(part world.Part) {
	if r.defers {
		r.deferred = append(r.deferred, part)
	} else {
		r.takeEffect(part)
	}
}

func (r *Result) takeEffect(part world.Part) {
	if part.Kind == world.ActionPart {
		r.act(part.Index)
	} else {
		r.gain(r.world.Rooms[part.Index].Items, false)
	}
}

// shuns reports whether Options.Without forbids some effects.
func (r *Result) shuns(gains world.Bag, changes []world.Change) bool {
	return len(r.shunned) > 0 &&
		(slices.ContainsFunc(gains, func(s world.Stack) bool { return r.shunned[world.Held.Of(s.Item)] }) ||
			slices.ContainsFunc(changes, func(c world.Change) bool { return r.shunned[world.On.Of(c.Flag)] }))
}

// saves reports whether Options.Saving forbids a cost.
func (r *Result) saves(cost world.Bag) bool {
	return r.options.Saving != nil && slices.ContainsFunc(cost, func(s world.Stack) bool { return r.options.Saving[s.Item] })
}

// waitOn has a blocked step tried again after a change in anything that some terms ask for.
func (r *Result) waitOn(step int, terms world.Terms) {
	for test := range terms.Requires.Tests() {
		if r.todo.wait(step, test.Name()); test.Kind == world.At {
			r.todo.wait(step, gathering)
		}
	}
	for _, cost := range []world.Bag{terms.CostOnce, terms.CostEach} {
		for _, s := range cost {
			r.todo.wait(step, world.Held.Of(s.Item))
		}
	}
	for _, action := range terms.UnlockedBy {
		r.todo.wait(step, world.Done.Of(action))
	}
}

// enter lets the players of a group into a room.
func (r *Result) enter(index, group int) {
	first, merged := r.groups.enter(index, group)
	if merged {
		r.todo.wake(gathering)
	}
	if !first {
		return
	}
	r.Rooms[index] = true
	r.todo.wake(world.At.Of(index))
	room := &r.world.Rooms[index]
	if room.Pile != world.None && !r.emptied[room.Pile] && !r.shuns(room.Items, nil) {
		r.emptied[room.Pile] = true
		r.effectOrDefer(world.Part{Kind: world.PilePart, Index: index})
	}
	for _, door := range room.Doors {
		r.todo.push(r.crossing(door, index))
	}
}

// act gives the effects of an action's end.
func (r *Result) act(i int) {
	action := &r.world.Actions[i]
	if r.done[i] && !action.Repeat {
		return
	}
	r.done[i] = true
	r.todo.wake(world.Done.Of(i))
	r.gain(action.Gives, action.Repeat)
	r.change(action.Changes)
}

// gain adds a bag to the most that is held. One that can be gained again and again
// brings its items to their `max`.
func (r *Result) gain(bag world.Bag, repeats bool) {
	for _, s := range bag {
		most := r.world.Items[s.Item].Max
		if !repeats {
			most = min(most, r.Most[s.Item]+s.Count)
		}
		if most > r.Most[s.Item] {
			r.Most[s.Item] = most
			r.todo.wake(world.Held.Of(s.Item))
		}
	}
}

func (r *Result) spend(bag world.Bag) {
	for _, s := range bag {
		r.widen(&r.spent[s.Item], world.Held.Of(s.Item))
	}
}

func (r *Result) change(changes []world.Change) {
	for _, c := range changes {
		if c.How != world.Clear {
			r.widen(&r.on[c.Flag], world.On.Of(c.Flag))
		}
		if c.How != world.Set {
			r.widen(&r.off[c.Flag], world.On.Of(c.Flag))
		}
	}
}

// widen sets a mark that makes the range of a name larger.
func (r *Result) widen(mark *bool, name world.Name) {
	if !*mark {
		*mark = true
		r.todo.wake(name)
	}
}
