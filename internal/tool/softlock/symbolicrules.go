package softlock

import (
	"encoding/binary"
	"slices"

	"example.com/wayout/internal/base/mdd"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// symbolicRules are the rules of play for whole sets of states that share a position.
// They follow package rules clause by clause: a condition is a set of states, and a cost
// or an effect is an update of the variables.
type symbolicRules struct {
	*mdd.Table
	abstraction *abstraction
	vars        *variables
	world       *world.World

	fixed   map[*world.Cond]mdd.Set // the conditions that do not depend on the position
	effects map[string][]*effect    // by the step that starts and the steps that end
	key     []byte
}

// An effect is one way in which a start or a tick can turn out. A door that consumes a key
// has two: the first time, which pays, and any later time. The update of each bars the
// states to which it does not apply.
//
// An effect is an event if it can happen only once in a play.
type effect struct {
	update mdd.Update
	event  bool // it uses up a pile, a lock or an action
}

// unknownStep is the panic for a step of a kind that cannot be where it is.
const unknownStep = "softlock: unexpected kind of step"

func isOne(value int) bool { return value == 1 }

func (r *symbolicRules) where(yes bool) mdd.Set {
	if yes {
		return mdd.All
	}
	return mdd.Empty
}

// holds returns the states at a position in which a condition holds.
func (r *symbolicRules) holds(c *world.Cond, at *rules.State, starting rules.Team) mdd.Set {
	if c == nil {
		return mdd.All
	}
	set, known := r.fixed[c]
	if known {
		return set
	}
	switch c.Kind {
	case world.At, world.Time:
		return r.where(at.Holds(c, starting))
	case world.Sum:
		panic("softlock: the symbolic search does not support large sums")
	case world.Not:
		set = r.Without(mdd.All, r.holds(c.Parts[0], at, starting))
	case world.All, world.Any:
		set = r.where(c.Kind == world.All)
		for _, part := range c.Parts {
			if s := r.holds(part, at, starting); c.Kind == world.All {
				set = r.And(set, s)
			} else {
				set = r.Or(set, s)
			}
		}
	case world.Held:
		set = r.Where(r.vars.held[c.Index], func(n int) bool { return c.Compare.Holds(n, c.Number) })
	case world.On:
		set = r.Where(r.vars.flag[c.Index], func(left int) bool { return c.Compare.Holds(min(left, 1), c.Number) })
	case world.Done:
		set = r.Where(r.vars.done[c.Index], func(n int) bool { return c.Compare.Holds(n, c.Number) })
	}
	if !slices.ContainsFunc(c.Parts, func(part *world.Cond) bool { _, ok := r.fixed[part]; return !ok }) {
		r.fixed[c] = set
	}
	return set
}

// judge returns the states at a position that are lost, and those that are won
// unless they are lost.
func (r *symbolicRules) judge(at *rules.State) (lost, won mdd.Set) {
	for i := range r.world.NPCs {
		npc := &r.world.NPCs[i]
		if npc.Guard && slices.ContainsFunc(at.Players, func(p rules.Player) bool { return p.In() == npc.RoomAt(at.Time) }) {
			lost = r.Or(lost, r.holds(npc.Catches, at, 0))
		}
	}
	inside := func(p rules.Player) bool { return p.Doing == world.Move || !r.world.Rooms[p.Room].Exit }
	if r.world.HasExit && slices.ContainsFunc(at.Players, inside) {
		return lost, mdd.Empty
	}
	return lost, r.holds(r.world.Goal, at, 0)
}

// passes returns the states at a position whose next tick takes nobody past a
// guard in a doorway.
func (r *symbolicRules) passes(at *rules.State) mdd.Set {
	safe := mdd.All
	for i := range r.world.NPCs {
		npc := &r.world.NPCs[i]
		for _, p := range at.Players {
			if npc.Guard && p.Doing == world.Move && npc.RoomAt(at.Time+1) == p.Room && npc.RoomAt(at.Time) == r.world.Doors[p.Index].Beyond(p.Room) && !r.abstraction.stepwise {
				safe = r.Without(safe, r.holds(npc.Catches, at, 0))
			}
		}
	}
	return safe
}

// allows returns the states at a position in which the conditions of a step
// hold. Its costs are part of its effects.
func (r *symbolicRules) allows(at *rules.State, step rules.Step) mdd.Set {
	switch c := r.abstraction.culprit(step.Kind, step.Index); c.Kind {
	case world.Move:
		return r.allowsMove(at, step)
	case world.Take:
		return r.where(r.vars.emptied[r.world.Rooms[c.Index].Pile] != world.None)
	case world.Act:
		action := &r.world.Actions[c.Index]
		set := r.holds(action.Requires, at, step.Players)
		if done := r.vars.done[c.Index]; !action.Repeat && done != world.None {
			set = r.Without(set, r.Where(done, isOne))
		}
		return set
	case world.Idle:
	}
	panic(unknownStep)
}

func (r *symbolicRules) allowsMove(at *rules.State, step rules.Step) mdd.Set {
	far := &r.world.Rooms[r.abstraction.Doors[step.Index].Beyond(at.Players[step.Players.First()].Room)]
	unlocked := r.where(far.UnlockedBy == nil)
	for _, action := range far.UnlockedBy {
		unlocked = r.Or(unlocked, r.Where(r.vars.done[action], isOne))
	}
	return r.And(r.And(r.holds(r.world.Doors[step.Index].Requires, at, step.Players), r.holds(far.Requires, at, step.Players)), unlocked)
}

// outcomes returns the effects of starting a step, or of a tick if its kind is
// Idle, upon which the steps of some players end.
func (r *symbolicRules) outcomes(start Culprit, ending []rules.Player) []*effect {
	r.key = binary.AppendUvarint(append(r.key[:0], byte(start.Kind)), uint64(start.Index))
	for _, p := range ending {
		r.key = binary.AppendUvarint(binary.AppendUvarint(append(r.key, byte(p.Doing)), uint64(p.Index)), uint64(p.Room))
	}
	effects, known := r.effects[string(r.key)]
	if !known {
		effects = r.end(r.start(start), ending)
		r.effects[string(r.key)] = effects
	}
	return effects
}

// start returns the effects of paying for a step, or of the timers running down in a tick.
func (r *symbolicRules) start(c Culprit) []*effect {
	effects := []*effect{{}}
	switch c.Kind {
	case world.Idle:
		for flag, f := range r.world.Flags {
			if f.Lasts > 0 {
				r.change(effects, r.vars.flag[flag], func(left int) int { return max(0, left-1) })
			}
		}
	case world.Take:
		effects = r.firstTime(effects, r.vars.emptied[r.world.Rooms[c.Index].Pile])
	case world.Act:
		r.spend(effects, r.world.Actions[c.Index].Consumes)
	case world.Move:
		door := &r.world.Doors[c.Index]
		if r.spend(effects, door.Toll); door.Lock != world.None {
			first := r.firstTime(effects, r.vars.opened[door.Lock])
			r.spend(first, door.Consumes)
			effects = append(r.laterTime(effects, r.vars.opened[door.Lock]), first...)
		}
	}
	return effects
}

// end adds to some effects those of the ends of steps.
func (r *symbolicRules) end(effects []*effect, ending []rules.Player) []*effect {
	var changes []world.Change
	var ended []Culprit
	for _, p := range ending {
		switch c := r.abstraction.culprit(p.Doing, p.Index); c.Kind {
		case world.Idle:
		case world.Move:
			changes = append(changes, r.world.Doors[c.Index].Changes...)
			room := &r.world.Rooms[r.abstraction.Doors[c.Index].Beyond(p.Room)]
			if r.world.AutoPickup && r.vars.traits.AnyMatters(room.Items) {
				first := r.firstTime(effects, r.vars.emptied[room.Pile])
				r.gain(first, room.Items)
				effects = append(r.laterTime(effects, r.vars.emptied[room.Pile]), first...)
			}
		case world.Take:
			r.gain(effects, r.world.Rooms[c.Index].Items)
		case world.Act:
			if slices.Contains(ended, c) {
				continue // it has several players, and its effects happen once
			}
			action := &r.world.Actions[c.Index]
			r.gain(effects, action.Gives)
			r.change(effects, r.vars.done[c.Index], func(int) int { return 1 })
			for _, e := range effects {
				e.event = e.event || !action.Repeat
			}
			changes, ended = append(changes, action.Changes...), append(ended, c)
		}
	}
	r.changeFlags(effects, changes)
	return effects
}

// changeFlags applies clears, then sets, then toggles, of which two cancel.
func (r *symbolicRules) changeFlags(effects []*effect, changes []world.Change) {
	var toggled []int
	for how := world.Clear; how <= world.Toggle; how++ {
		for _, c := range changes {
			if c.How != how {
				continue
			}
			switch how {
			case world.Clear:
				r.change(effects, r.vars.flag[c.Flag], func(int) int { return 0 })
			case world.Set:
				r.change(effects, r.vars.flag[c.Flag], func(int) int { return max(1, r.world.Flags[c.Flag].Lasts) })
			case world.Toggle:
				if i := slices.Index(toggled, c.Flag); i < 0 {
					toggled = append(toggled, c.Flag)
				} else {
					toggled = slices.Delete(toggled, i, i+1)
				}
			}
		}
	}
	for _, flag := range toggled {
		r.change(effects, r.vars.flag[flag], func(left int) int { return (1 - min(left, 1)) * max(1, r.world.Flags[flag].Lasts) })
	}
}

// change adds to each effect a change of one variable, unless that is [world.None].
func (r *symbolicRules) change(effects []*effect, variable int, f func(int) int) {
	for _, e := range effects {
		if variable != world.None {
			e.update = r.Then(e.update, variable, f)
		}
	}
}

func (r *symbolicRules) spend(effects []*effect, bag world.Bag) {
	for _, s := range bag {
		r.change(effects, r.vars.held[s.Item], func(n int) int { return max(n-s.Count, mdd.Barred) })
	}
}

func (r *symbolicRules) gain(effects []*effect, bag world.Bag) {
	for _, s := range bag {
		variable := r.vars.held[s.Item]
		r.change(effects, variable, func(n int) int { return min(n+s.Count, r.vars.sizes[variable]-1) })
	}
}

// firstTime returns copies of effects that use up a pile or a lock, and
// laterTime copies that find it used.
func (r *symbolicRules) firstTime(effects []*effect, variable int) []*effect {
	return r.fork(effects, variable, [2]int{1, mdd.Barred})
}

func (r *symbolicRules) laterTime(effects []*effect, variable int) []*effect {
	return r.fork(effects, variable, [2]int{mdd.Barred, 1})
}

// fork returns copies of effects that take a variable from 0 and from 1 to the values in
// to. It leaves out those that then apply to no state.
func (r *symbolicRules) fork(effects []*effect, variable int, to [2]int) []*effect {
	var copies []*effect
	for _, e := range effects {
		copies = append(copies, &effect{e.update, e.event || to[0] == 1})
	}
	r.change(copies, variable, func(used int) int { return to[used] })
	return slices.DeleteFunc(copies, func(e *effect) bool { return r.Image(mdd.All, e.update) == mdd.Empty })
}
