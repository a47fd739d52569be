package pddl

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// A step is one case of a move, a take or an action. The task has no conditional
// effects, so a door that consumes a key is two cases: locked, and already open.
type step struct {
	name     string
	time     int
	from, to int // world.None as from is anywhere, and as to is no move
	requires []*world.Cond
	spends   world.Bag
	gains    world.Bag
	changes  []world.Change
	before   []setting // what tells this case from the others
	after    []setting
}

type setting struct {
	*variable
	value int
}

// once returns a step that can be taken only while a variable is 1, and makes
// it 0. A nil variable changes nothing.
func (s step) once(v *variable) step {
	if v == nil {
		return s
	}
	s.before, s.after = append(slices.Clip(s.before), setting{v, 1}), append(slices.Clip(s.after), setting{v, 0})
	return s
}

// again returns the case of a step for when [step.once] has made the variable 0.
func (s step) again(v *variable, suffix string) step {
	s.name, s.before = s.name+suffix, append(slices.Clip(s.before), setting{v, 0})
	return s
}

func (t *task) addSteps() {
	w := t.world
	if t.middleMatters() {
		t.free = t.variable("player", "free", 1, true)
	}
	lying := make([]*variable, len(w.Rooms)) // nil if taking a pile twice would change nothing
	for i, room := range w.Rooms {
		if room.Pile == world.None {
			continue
		}
		if !t.saturates(room.Items) {
			lying[i] = t.variable("lies-in", room.ID, 1, !t.start.Emptied[room.Pile])
		}
		if !w.AutoPickup {
			t.add(step{name: t.name("take", room.ID), time: 1, from: i, to: world.None, gains: room.Items}.once(lying[i]))
		}
	}
	for i := range w.Doors {
		t.addDoor(i, lying)
	}
	for i := range w.Actions {
		t.addAction(i)
	}
}

// middleMatters reports whether the game can be won or lost between the start
// of a step and its end, when the costs are spent and the player is in no room. If
// so, such a step is written as two operators.
func (t *task) middleMatters() bool {
	for test, negated := range t.world.Goal.Tests() {
		if negated || test.Compare != cond.AtLeast && test.Compare != cond.More {
			return true
		}
	}
	return slices.ContainsFunc(t.world.NPCs, func(n world.NPC) bool { return n.Catches != nil })
}

// saturates reports whether gaining a bag a second time changes nothing.
func (t *task) saturates(bag world.Bag) bool {
	return !slices.ContainsFunc(bag, func(s world.Stack) bool { return t.spent[s.Item] || s.Count < t.held[s.Item].most })
}

func (t *task) addDoor(index int, lying []*variable) {
	w, door := t.world, &t.world.Doors[index]
	var locked *variable
	if door.Lock != world.None {
		locked = t.variable("locked-door", fmt.Sprint(index+1), 1, true)
	}
	for back, from := range []int{door.From, door.To} {
		if back == 1 && door.OneWay {
			return
		}
		to := door.Beyond(from)
		move := step{
			name: fmt.Sprintf("door-%d-to-%s", index+1, t.rooms[to]), time: door.Time, from: from, to: to,
			requires: []*world.Cond{door.Requires, w.Rooms[to].Requires, unlocked(&w.Rooms[to])}, spends: door.Toll, changes: door.Changes,
		}
		if w.IsWarp(index) {
			move.name = fmt.Sprintf("door-%d-from-%s-to-%s", w.Written(index)+1, t.rooms[from], t.rooms[to])
		}
		cases := []step{move}
		if locked != nil {
			first := move.once(locked)
			first.spends = slices.Concat(door.Toll, door.Consumes)
			cases = []step{first, move.again(locked, "_open")}
		}
		for _, move := range cases {
			if w.AutoPickup && lying[to] != nil {
				t.add(move.again(lying[to], "_empty"))
				move = move.once(lying[to])
			}
			if w.AutoPickup {
				move.gains = w.Rooms[to].Items
			}
			t.add(move)
		}
	}
}

// unlocked returns the condition that `unlocks` puts on a room.
func unlocked(room *world.Room) *world.Cond {
	if room.UnlockedBy == nil {
		return nil
	}
	one := &world.Cond{Kind: world.Any}
	for _, action := range room.UnlockedBy {
		one.Parts = append(one.Parts, &world.Cond{Kind: world.Done, Index: action, Compare: cond.AtLeast, Number: 1})
	}
	return one
}

func (t *task) addAction(index int) {
	w, a := t.world, &t.world.Actions[index]
	room := a.Room
	if a.Posts != nil {
		room = a.Posts[0].Room
	} else if a.NPC != world.None {
		room = w.NPCs[a.NPC].Patrol[0]
	}
	if a.Players > 1 || a.Room != world.None && a.Room != room {
		return
	}
	act := step{
		name: t.name("do", a.ID), time: a.Time, from: room, to: world.None,
		requires: []*world.Cond{a.Requires}, spends: a.Consumes, gains: a.Gives, changes: a.Changes,
	}
	// An action that spends more than half of all there is cannot be done twice.
	usesUp := func(s world.Stack) bool {
		return w.Items[s.Item].Max == world.Unlimited && 2*s.Count > t.held[s.Item].most && a.Gives.Count(s.Item) == 0
	}
	once := !a.Repeat && !slices.ContainsFunc(a.Consumes, usesUp)
	if once {
		act.before = []setting{{t.done[index], 0}}
	}
	if once || t.tested[world.Name{Kind: world.Done, Index: index}] > 0 || a.Unlocks != nil {
		act.after = []setting{{t.done[index], 1}}
	}
	t.add(act)
}

// add adds the operator of a step, or one for its start and one for its end.
func (t *task) add(s step) {
	o := t.operator(s.name, s.from)
	for _, c := range s.requires {
		o.need(o.formula(c, true, true))
	}
	for _, x := range s.before {
		o.is(x.variable, x.value)
	}
	if t.free != nil {
		o.is(t.free, 1)
	}
	if s.to != world.None {
		o.effects = append(o.effects, not(t.at(s.from)))
	}
	if t.free != nil && s.time > 0 && (s.spends != nil || s.to != world.None) {
		busy := t.variable("busy", s.name, 1, false)
		o.trade(s.spends, nil)
		o.set(t.free, 0)
		o.set(busy, 1)
		t.keep(o)
		o, s.spends = t.operator(s.name+"_end", world.None), nil
		o.is(busy, 1)
		o.set(busy, 0)
		o.set(t.free, 1)
	}
	if o.cost = s.time; s.to != world.None {
		o.effects = append(o.effects, t.at(s.to))
	}
	o.trade(s.spends, s.gains)
	o.changeFlags(s.changes)
	for _, x := range s.after {
		o.set(x.variable, x.value)
	}
	if s.to != world.None && t.free == nil && len(o.needs) == 1 && len(o.effects) == 2 {
		t.walks = append(t.walks, walk{s.from, s.to, s.time})
	} else {
		t.keep(o)
	}
}

// operator returns a new operator that needs the player to be in a room, unless
// that is world.None, and not to be caught. No operator follows a loss.
func (t *task) operator(name string, room int) *operator {
	o := &operator{task: t, name: name}
	if room != world.None {
		o.need(t.at(room))
	}
	for _, n := range t.world.NPCs {
		switch post := n.Patrol[0]; {
		case n.Guard && post == room:
			o.need(o.formula(n.Catches, false, false))
		case n.Guard && room == world.None:
			o.need(or(not(t.at(post)), o.formula(n.Catches, false, false)))
		}
	}
	return o
}

func (t *task) keep(o *operator) {
	if len(o.effects) > 0 && !slices.Contains(o.needs, never) {
		t.operators = append(t.operators, o)
	}
}
