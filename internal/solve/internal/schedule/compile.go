package schedule

import (
	"reflect"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// The largest model that is worth making.
const (
	maxJobs   = 1 << 11
	maxPlaces = 1 << 11
	maxCopies = 64 // of an action that is repeated to collect what it gives
)

// A compiler turns a level into a model. The model is exact if sooner is never
// worse in the level: nothing that matters catches, patrols, is negated, goes off
// or overflows, and the clock is only waited for. Otherwise it is relaxed: it heeds
// most switches, timers and guards, and leaves the rest of those rules out, so that it allows
// every play of the level and perhaps more.
//
// Resources have the indexes of the task's variables. Posts are rooms at first,
// until findPlaces turns them into places.
type compiler struct {
	*model
	*task.Task
	budget    *budget.Budget
	passages  []passage
	placeOf   []int              // by room, or none
	switchOf  []int              // by variable, or none
	guards    []task.Guard       // those that the model heeds
	intervals map[int][]interval // by room that they visit
	tooLarge  bool               // the level is past one of the limits on a model
}

// A passage is one direction of a door whose crossing changes nothing.
type passage struct {
	door, from, to, time int
	gate                 int // or none
}

// compile returns the model of a level, or nil if it would be too large or the
// budget has ended.
func compile(b *budget.Budget, t *task.Task, cautious bool) *model {
	c := compiler{model: &model{cautious: cautious, relaxed: t.Timers || len(t.Guards) > 0 || t.Clock.Period > 1}, Task: t, budget: b}
	for _, v := range t.Vars {
		c.resources = append(c.resources, resource{stock: v.Get(t.Start), toll: none, atStart: v.Kind == task.Opened})
		c.relaxed = c.relaxed || v.Overflows
	}
	c.findSwitches()
	c.findGuards()
	c.addTeam()
	for i := range t.Takes {
		c.addTake(&t.Takes[i])
	}
	for i := range t.Acts {
		c.addAct(&t.Acts[i])
	}
	for moves := t.Moves; len(moves) > 0; {
		directions := 2
		if t.World.Doors[moves[0].Index].OneWay {
			directions = 1
		}
		c.addDoor(moves[:directions])
		moves = moves[directions:]
	}
	c.win.modes = c.modes(t.Goal, none, nil, nil)
	if t.World.HasExit { // whoever is on a plate at the win is in an exit too
		c.win.modes = slices.DeleteFunc(c.win.modes, func(md mode) bool {
			return slices.ContainsFunc(md.posts, func(room int) bool { return !t.World.Rooms[room].Exit })
		})
	}
	if c.tooLarge || len(c.jobs) > maxJobs || !c.findPlaces() {
		return nil
	}
	c.findPrecedences()
	if !cautious {
		c.timers = c.boundingRule()
	}
	c.granularity = c.findGranularity()
	return c.model
}

// addTeam adds the players, and the steps that they are busy with.
func (c *compiler) addTeam() {
	for _, p := range c.From.Players {
		player := playerStart{places: []int{p.Heading(c.World)}, present: p.Doing != world.Move}
		if p.Doing != world.Idle {
			player.free = p.Until - c.From.Time
			ops := [...][]task.Op{world.Move: c.Moves, world.Take: c.Takes, world.Act: c.Acts}[p.Doing]
			i := slices.IndexFunc(ops, func(op task.Op) bool { return op.Index == p.Index })
			if i >= 0 && (p.Doing != world.Act || c.underWay(p.Index) == none) {
				c.addProducer(c.add(job{kind: p.Doing, index: p.Index, duration: player.free, underWay: true}), ops[i].Rule)
			}
		}
		c.team = append(c.team, player)
	}
}

// underWay returns the job of an action that was running before the search, or none.
func (c *compiler) underWay(action int) int {
	early := c.jobs[:min(len(c.jobs), len(c.From.Players))]
	return slices.IndexFunc(early, func(jb job) bool { return jb.underWay && jb.kind == world.Act && jb.index == action })
}

func (c *compiler) add(jb job) int {
	c.jobs = append(c.jobs, jb)
	return len(c.jobs) - 1
}

// addProducer makes a job the producer of all that the end of a step brings.
func (c *compiler) addProducer(job int, r *task.Rule) {
	outputs := slices.Clone(r.Gains)
	for _, change := range r.Changes {
		c.relaxed = c.relaxed || change.How != world.Set // in a model, no flag goes off
		if change.How != world.Clear {
			outputs = append(outputs, task.Amount{Var: change.Var, Count: 1})
		}
	}
	if r.Mark != world.None {
		outputs = append(outputs, task.Amount{Var: r.Mark, Count: 1})
	}
	for _, output := range outputs {
		c.resources[output.Var].producers = append(c.resources[output.Var].producers, amount{job, output.Count})
	}
}

// addTake adds a take. An automatic one is a job like any other: the rules may pick
// the items up before the schedule does, but having them sooner does no harm.
func (c *compiler) addTake(op *task.Op) {
	jb := job{kind: world.Take, index: op.Index, duration: op.Time, workers: 1, modes: c.modes(op.Needs, op.Mark, nil, []int{op.From})}
	if c.World.AutoPickup {
		jb.kind = world.Idle
	}
	if jb.modes != nil {
		c.addProducer(c.add(jb), op.Rule)
	}
}

// addAct adds an action. One that repeats becomes a chain of jobs, long enough to
// produce all that a win could use.
func (c *compiler) addAct(op *task.Op) {
	action, copies, once := &c.World.Actions[op.Index], 1, op.Mark
	previous := c.underWay(op.Index)
	if action.Repeat {
		once = none
		for _, gain := range op.Gains {
			copies = max(copies, (c.demand(gain.Var)-c.resources[gain.Var].stock+gain.Count-1)/gain.Count)
		}
	}
	posts, possible := c.posts(action)
	if !possible || previous != none && !action.Repeat {
		return
	}
	if copies > maxCopies {
		c.tooLarge = true
		return
	}
	if slices.ContainsFunc(op.Changes, func(x task.Change) bool { return c.switchOf[x.Var] != none }) {
		c.addButton(op, posts)
		return
	}
	for range copies {
		modes := c.modes(op.Needs, once, op.Spends, posts)
		for i := 0; i < len(modes) && previous != none; i++ {
			modes[i].requires.after = append(modes[i].requires.after, previous)
		}
		previous = c.add(job{kind: world.Act, index: op.Index, duration: op.Time, workers: action.Players, modes: modes, consumes: op.Spends})
		c.addProducer(previous, op.Rule)
	}
}

// demand returns the most of an item that a win can have any use for. If a step
// that repeats spends the item there is no such limit, and the model is too large.
func (c *compiler) demand(item int) int {
	demand := c.Vars[item].Most
	for _, ops := range [...][]task.Op{c.Acts, c.Moves} {
		for i := 0; i < len(ops) && c.Vars[item].Falls; i++ {
			op := &ops[i]
			for _, price := range c.Price(op.Rule, c.Start) {
				if price.Var == item {
					demand += price.Count
					endless := op.Kind == world.Move || c.World.Actions[op.Index].Repeat
					c.tooLarge = c.tooLarge || endless && slices.ContainsFunc(op.Spends, func(a task.Amount) bool { return a.Var == item })
				}
			}
		}
	}
	return demand
}

// posts returns the room of each of an action's players. A character who patrols is
// taken to be wherever the action needs them, which is part of the relaxation.
func (c *compiler) posts(action *world.Action) (rooms []int, possible bool) {
	if action.Players > len(c.team) {
		return nil, false
	}
	for _, post := range action.Posts {
		rooms = append(rooms, slices.Repeat([]int{post.Room}, post.Players)...)
	}
	room := action.Room
	switch {
	case rooms != nil:
		return rooms, true
	case action.NPC != world.None && len(c.World.NPCs[action.NPC].Patrol) == 1:
		room = c.World.NPCs[action.NPC].RoomAt(0)
	case room == world.None:
		room = anywhere
	}
	return slices.Repeat([]int{room}, action.Players), action.Room == world.None || action.Room == room
}

// addDoor adds the directions of a door. The first crossing is a job if it opens a
// lock or sets a flag. Any other crossing is a passage, unless it has a toll or needs
// what may not last (an item that is spent, a switch, or somebody on a plate): then it
// is a job that repeats.
func (c *compiler) addDoor(directions []task.Op) {
	door := directions[0]
	first := job{kind: world.Move, index: door.Index, duration: door.Time, workers: 1, consumes: c.Price(door.Rule, c.Start)}
	again := first
	again.repeat, again.consumes = true, door.Spends
	for _, op := range directions {
		if op.Needs == nil && op.IsInert() {
			c.passages = append(c.passages, passage{op.Index, op.From, op.To, op.Time, none})
			continue
		}
		for _, md := range c.modes(op.Needs, none, c.Price(op.Rule, c.Start), []int{op.From}) {
			md.to = op.To
			first.modes = append(first.modes, md)
		}
		for _, md := range c.modes(op.Needs, none, op.Spends, []int{op.From}) {
			if md.to = op.To; op.Lock != world.None {
				md.requires.counts = append(md.requires.counts, task.Amount{Var: op.Lock, Count: 1})
			}
			if len(md.posts) > 1 || md.tests != nil || !c.isPermanent(&md.requires) {
				again.modes = append(again.modes, md)
			} else {
				c.passages = append(c.passages, passage{op.Index, op.From, op.To, op.Time, c.addGate(md.requires)})
			}
		}
	}
	if !door.IsInert() && (door.Lock != world.None || len(door.Changes) > 0) {
		job := c.add(first)
		if c.addProducer(job, door.Rule); door.Lock != world.None {
			c.resources[door.Lock].producers = []amount{{job, 1}}
		}
	}
	if again.modes != nil {
		c.add(again)
	}
}

// isPermanent reports whether a condition that holds goes on holding.
func (c *compiler) isPermanent(cond *condition) bool {
	isSpent := func(a task.Amount) bool { return c.Vars[a.Var].Kind == task.Held && c.Vars[a.Var].Falls }
	permanent := true
	cond.walk(func(part *condition) { permanent = permanent && !slices.ContainsFunc(part.counts, isSpent) })
	return permanent
}

func (c *compiler) addGate(cond condition) int {
	if cond.isTrue() {
		return none
	}
	if last := len(c.gates) - 1; last < 0 || !reflect.DeepEqual(cond, c.gates[last].condition) { // the two directions often agree
		c.gates = append(c.gates, gate{condition: cond})
	}
	return len(c.gates) - 1
}
