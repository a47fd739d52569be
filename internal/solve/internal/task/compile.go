package task

import (
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

type compiler struct {
	*Task
	kept   *deadEnds
	layout search.Layout
	values []int // of the variables, at the start
	inert  *Rule // of every door that is simply open
}

// Compile returns the task of winning from a state that is still being played. The
// features of its level must be [Supported].
func Compile(from *rules.State) *Task { return compile(findRelevant(from)) }

func compile(kept *deadEnds) *Task {
	t := &Task{World: kept.w, From: kept.from, Clock: kept.clock, Plates: kept.plates}
	c := compiler{Task: t, kept: kept, inert: &Rule{Lock: world.None, Mark: world.None}}
	c.addMarks()
	c.addItems()
	c.addFlags()
	t.Start = make([]uint64, c.layout.Words())
	t.varAt = make([]int32, 64*len(t.Start))
	for i, v := range t.Vars {
		if v.Set(t.Start, min(c.values[i], v.Most)); v.Most == 1 {
			t.varAt[v.Offset()] = int32(i)
		}
	}
	c.addMoves()
	c.addTakes()
	c.addActs()
	t.Goal = t.compileCond(t.World.Goal)
	for i := range t.World.NPCs {
		if npc := &t.World.NPCs[i]; npc.Guard {
			t.Guards = append(t.Guards, Guard{npc, t.compileCond(npc.Catches)})
		}
	}
	if t.Features = t.World.Features(); t.IsTimeless() {
		t.Features &^= world.Patrols | world.TimedFlags | world.ClockTests
	}
	return t
}

func (c *compiler) addVar(v Var, value int) int {
	v.Field = c.layout.Field(v.Most)
	c.Vars, c.values = append(c.Vars, v), append(c.values, value)
	return len(c.Vars) - 1
}

func noVars(n int) []int { return slices.Repeat([]int{world.None}, n) }

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

// addMarks adds the variables that record what has been done.
func (c *compiler) addMarks() {
	w := c.World
	c.Emptied, c.Opened, c.Done = noVars(w.Piles), noVars(w.Locks), noVars(len(w.Actions))
	for _, room := range c.kept.piles {
		if pile := w.Rooms[room].Pile; c.kept.keepsPile(room) {
			c.Emptied[pile] = c.addVar(Var{Kind: Emptied, Index: pile, Most: 1, Rises: true}, bit(c.From.Emptied[pile]))
		}
	}
	for _, door := range c.kept.special {
		if d := &w.Doors[door]; c.From.Lock(d) != nil {
			use := Use{Helps: true, Hurts: c.kept.anyItem(d.Consumes, Use{Hurts: true})}
			c.Opened[d.Lock] = c.addVar(Var{Kind: Opened, Index: d.Lock, Most: 1, Use: use, Rises: true}, 0)
		}
	}
	for i, a := range w.Actions {
		if use, kept := c.kept.done[i], c.kept.acts[i]; use.Matters() || kept && !a.Repeat {
			c.Done[i] = c.addVar(Var{Kind: Done, Index: i, Most: 1, Use: use, Rises: kept}, bit(c.From.Done[i]))
		}
	}
}

func (c *compiler) addItems() {
	w := c.World
	gains, spent := make([]int, len(w.Items)), make([]bool, len(w.Items))
	gain := func(bag world.Bag, repeat bool) {
		for _, s := range bag {
			if gains[s.Item] += s.Count; repeat {
				gains[s.Item] += w.Items[s.Item].Max
			}
		}
	}
	spend := func(bag world.Bag) {
		for _, s := range bag {
			spent[s.Item] = true
		}
	}
	for _, room := range c.kept.piles {
		if c.Emptied[w.Rooms[room].Pile] != world.None {
			gain(w.Rooms[room].Items, false)
		}
	}
	for _, door := range c.kept.special {
		spend(w.Doors[door].Toll)
		spend(c.From.Lock(&w.Doors[door]))
	}
	for i, a := range w.Actions {
		if c.kept.acts[i] {
			gain(a.Gives, a.Repeat)
			spend(a.Consumes)
		}
	}
	c.Held = noVars(len(w.Items))
	for i, use := range c.kept.items {
		if !use.Matters() {
			continue
		}
		supply := c.From.Held[i] + gains[i]
		v := Var{Kind: Held, Index: i, Most: min(supply, w.Items[i].Max), Use: use, Rises: gains[i] > 0, Falls: spent[i]}
		if v.Overflows = spent[i] && supply > v.Most; !spent[i] {
			v.Most = min(v.Most, c.kept.counted[i])
		}
		c.Held[i] = c.addVar(v, c.From.Held[i])
	}
}

// addFlags adds the variables of the flags. Whether a step makes one rise or fall is
// filled in later, by [compiler.changes].
func (c *compiler) addFlags() {
	c.On = noVars(len(c.World.Flags))
	for i, f := range c.World.Flags {
		use, offAt := c.kept.flags[i], c.From.OffAt[i]
		switch {
		case !use.Matters():
		case f.Lasts == 0:
			c.On[i] = c.addVar(Var{Kind: On, Index: i, Most: 1, Use: use}, bit(offAt != 0))
		default:
			c.On[i] = c.addVar(Var{Kind: Timer, Index: i, Most: f.Lasts, Use: use, Falls: true}, max(0, offAt-c.From.Time))
			c.Timers = true
		}
	}
}

func (c *compiler) addMoves() {
	w := c.World
	doors := 0
	for i := range w.Doors {
		doors += bit(!c.kept.dropsDoor(i))
	}
	c.Moves = make([]Op, 0, 2*doors)
	special := c.kept.special
	for i := range w.Doors {
		if c.kept.dropsDoor(i) {
			continue
		}
		d, there, back := &w.Doors[i], c.inert, c.inert
		if len(special) > 0 && special[0] == i {
			if special, there = special[1:], c.moveRule(i, d.From); !d.OneWay {
				back = c.moveRule(i, d.To)
			}
		}
		if c.Moves = append(c.Moves, Op{world.Move, i, d.From, d.To, d.Time, there}); !d.OneWay {
			c.Moves = append(c.Moves, Op{world.Move, i, d.To, d.From, d.Time, back})
		}
	}
}

// rule compiles the terms of a step, but for what it spends only once. mark is the
// variable that records that the step was taken, or world.None.
func (c *compiler) rule(terms world.Terms, mark int) *Rule {
	r := &Rule{
		Needs:  And(c.compileCond(terms.Requires), c.compileCond(terms.Unlocked())),
		Spends: c.amounts(terms.CostEach), Lock: world.None,
		Mark: mark, Gains: c.amounts(terms.Gives), Changes: c.changes(terms.Changes),
	}
	if !terms.Repeats {
		r.Needs = And(r.Needs, c.Between(mark, 0, 0))
	}
	return r
}

func (c *compiler) moveRule(door, from int) *Rule {
	d, step := &c.World.Doors[door], c.World.Step(world.Move, door, from)
	step.Gives = nil // a pick-up on arrival is one of the Takes
	r := c.rule(step.Terms, world.None)
	if lock := c.From.Lock(d); lock != nil {
		r.Lock, r.Unlock = c.Opened[d.Lock], c.amounts(step.CostEach.Plus(lock))
	}
	return r
}

func (c *compiler) addTakes() {
	for _, room := range c.kept.piles {
		if mark := c.Emptied[c.World.Rooms[room].Pile]; mark != world.None {
			terms := c.World.Terms(world.Part{Kind: world.PilePart, Index: room})
			c.Takes = append(c.Takes, Op{world.Take, room, room, room, terms.Time, c.rule(terms, mark)})
		}
	}
}

func (c *compiler) addActs() {
	for i, a := range c.World.Actions {
		if c.kept.acts[i] {
			terms := c.World.Terms(world.Part{Kind: world.ActionPart, Index: i})
			c.Acts = append(c.Acts, Op{world.Act, i, a.Room, a.Room, terms.Time, c.rule(terms, c.Done[i])})
		}
	}
}

// amounts compiles a bag, leaving out the items that do not matter.
func (c *compiler) amounts(bag world.Bag) (amounts []Amount) {
	for _, s := range bag {
		if v := c.Held[s.Item]; v != world.None {
			amounts = append(amounts, Amount{v, s.Count})
		}
	}
	return amounts
}

// changes compiles the changes of a step, leaving out the flags that do not matter and
// the toggles that cancel. It notes in each variable that it can rise or fall.
func (c *compiler) changes(from []world.Change) []Change {
	var changes []Change
	for _, x := range from {
		change := Change{c.On[x.Flag], x.How}
		if change.Var == world.None {
			continue
		}
		v := &c.Vars[change.Var]
		v.Rises, v.Falls = v.Rises || x.How != world.Clear, v.Falls || x.How != world.Set
		if i := slices.Index(changes, change); i < 0 {
			changes = append(changes, change)
		} else if x.How == world.Toggle {
			changes = slices.Delete(changes, i, i+1)
		}
	}
	return changes
}
