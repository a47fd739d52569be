package schedule

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	store "example.com/wayout/internal/solve/internal/task"
)

// The largest model that is worth making.
const (
	maxTasks  = 1 << 11
	maxPlaces = 1 << 11
	maxCopies = 64 // of an action that is repeated to collect what it gives
)

// A compiler turns a level into a model. That is exact if sooner is never worse
// in the level: nothing that matters catches, patrols, is negated, goes off or
// overflows, and the clock is only waited for. Otherwise the model is loose: it
// leaves those rules out, so that it allows every play of the level and more.
//
// Its goods are the variables of the store, and its posts are rooms until
// layOut makes them places.
type compiler struct {
	*model
	*store.Task
	walks []walk
	unfit bool // too large
}

// A walk is one direction of a door that can be crossed for nothing.
type walk struct {
	door, from, to, time int
	gate                 int // or none
}

// compile returns the model of a level, or nil if it has none.
func compile(b *budget.Budget, t *store.Task) *model {
	c := compiler{model: &model{loose: t.Timers || len(t.Guards) > 0 || t.Clock.Period > 1}, Task: t}
	for _, v := range t.Vars {
		c.goods = append(c.goods, good{stock: v.Get(t.Start), toll: none, early: v.Kind == store.Opened})
		c.loose = c.loose || v.Overflows
	}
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
	c.win.ways = c.ways(t.Goal, none, nil, nil)
	if t.World.HasExit { // whoever is on a plate at the win is in an exit too
		c.win.ways = slices.DeleteFunc(c.win.ways, func(w way) bool {
			return slices.ContainsFunc(w.posts, func(room int) bool { return !t.World.Rooms[room].Exit })
		})
	}
	if c.unfit || len(c.tasks) > maxTasks || !c.layOut(b) {
		return nil
	}
	c.connect()
	c.grain = c.findGrain()
	return c.model
}

// addTeam adds the players, and the steps that they are busy with.
func (c *compiler) addTeam() {
	for _, p := range c.From.Players {
		player := newcomer{places: []int{p.Room}, present: p.Doing != world.Move}
		if p.Doing == world.Move {
			player.places[0] = c.World.Doors[p.Index].Beyond(p.Room)
		}
		if p.Doing != world.Idle {
			player.free = p.Until - c.From.Time
			ops := [...][]store.Op{world.Move: c.Moves, world.Take: c.Takes, world.Act: c.Acts}[p.Doing]
			i := slices.IndexFunc(ops, func(op store.Op) bool { return op.Index == p.Index })
			if i >= 0 && (p.Doing != world.Act || c.underWay(p.Index) == none) {
				c.give(c.add(task{kind: p.Doing, index: p.Index, time: player.free, underWay: true}), ops[i].Rule)
			}
		}
		c.team = append(c.team, player)
	}
}

// underWay returns the task of an action that was running before the search, or none.
func (c *compiler) underWay(action int) int {
	early := c.tasks[:min(len(c.tasks), len(c.From.Players))]
	return slices.IndexFunc(early, func(t task) bool { return t.underWay && t.kind == world.Act && t.index == action })
}

func (c *compiler) add(t task) int {
	c.tasks = append(c.tasks, t)
	return len(c.tasks) - 1
}

// give makes a task the giver of what the end of a step brings.
func (c *compiler) give(task int, r *store.Rule) {
	gifts := slices.Clone(r.Gains)
	for _, change := range r.Changes {
		if c.loose = c.loose || change.How != world.Set; change.How != world.Clear {
			gifts = append(gifts, store.Amount{Var: change.Var, Count: 1})
		}
	}
	if r.Mark != world.None {
		gifts = append(gifts, store.Amount{Var: r.Mark, Count: 1})
	}
	for _, gift := range gifts {
		c.goods[gift.Var].givers = append(c.goods[gift.Var].givers, share{task, gift.Count})
	}
}

// addTake adds a take. An automatic one is left to the search like any other:
// what is picked up before the search says so does no harm.
func (c *compiler) addTake(op *store.Op) {
	t := task{kind: world.Take, index: op.Index, time: op.Time, workers: 1, ways: c.ways(op.Needs, op.Mark, nil, []int{op.From})}
	if c.World.AutoPickup {
		t.kind = world.Idle
	}
	if t.ways != nil {
		c.give(c.add(t), op.Rule)
	}
}

// addAct adds an action, and one that repeats as often as it can help.
func (c *compiler) addAct(op *store.Op) {
	action, copies, once := &c.World.Actions[op.Index], 1, op.Mark
	previous := c.underWay(op.Index)
	if action.Repeat {
		once = none
		for _, gain := range op.Gains {
			copies = max(copies, (c.demand(gain.Var)-c.goods[gain.Var].stock+gain.Count-1)/gain.Count)
		}
	}
	posts, possible := c.posts(action)
	if !possible || previous != none && !action.Repeat {
		return
	}
	if copies > maxCopies {
		c.unfit = true
		return
	}
	for range copies {
		ways := c.ways(op.Needs, once, op.Spends, posts)
		for i := 0; i < len(ways) && previous != none; i++ {
			ways[i].need.after = append(ways[i].need.after, previous)
		}
		previous = c.add(task{kind: world.Act, index: op.Index, time: op.Time, workers: action.Players, ways: ways, spends: shares(op.Spends)})
		c.give(previous, op.Rule)
	}
}

// demand returns the most of an item that a win can have any use for.
func (c *compiler) demand(item int) int {
	demand := c.Vars[item].Most
	for _, ops := range [...][]store.Op{c.Acts, c.Moves} {
		for i := 0; i < len(ops) && c.Vars[item].Falls; i++ {
			op := &ops[i]
			for _, price := range c.Price(op.Rule, c.Start) {
				if price.Var == item {
					demand += price.Count
					endless := op.Kind == world.Move || c.World.Actions[op.Index].Repeat
					c.unfit = c.unfit || endless && slices.ContainsFunc(op.Spends, func(a store.Amount) bool { return a.Var == item })
				}
			}
		}
	}
	return demand
}

// posts returns the room of each of an action's players.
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

// addDoor adds the directions of a door. The first crossing is a task if it
// opens a lock or sets a flag. Any other is a walk, unless it has a toll or
// needs what does not last: an item that is spent, or somebody on a plate.
func (c *compiler) addDoor(directions []store.Op) {
	door := directions[0]
	first := task{kind: world.Move, index: door.Index, time: door.Time, workers: 1, spends: shares(c.Price(door.Rule, c.Start))}
	again := first
	again.repeat, again.spends = true, shares(door.Spends)
	for _, op := range directions {
		if op.Needs == nil && op.IsInert() {
			c.walks = append(c.walks, walk{op.Index, op.From, op.To, op.Time, none})
			continue
		}
		for _, w := range c.ways(op.Needs, none, c.Price(op.Rule, c.Start), []int{op.From}) {
			w.to = op.To
			first.ways = append(first.ways, w)
		}
		for _, w := range c.ways(op.Needs, none, op.Spends, []int{op.From}) {
			if w.to = op.To; op.Lock != world.None {
				w.need.counts = append(w.need.counts, share{op.Lock, 1})
			}
			if len(w.posts) > 1 || !c.lasts(&w.need) {
				again.ways = append(again.ways, w)
			} else {
				c.walks = append(c.walks, walk{op.Index, op.From, op.To, op.Time, c.addGate(w.need)})
			}
		}
	}
	if !door.IsInert() && (door.Lock != world.None || len(door.Changes) > 0) {
		task := c.add(first)
		if c.give(task, door.Rule); door.Lock != world.None {
			c.goods[door.Lock].givers = []share{{task, 1}}
		}
	}
	if again.ways != nil {
		c.add(again)
	}
}

// lasts reports whether a need that holds goes on holding.
func (c *compiler) lasts(n *need) bool {
	lasts := true
	n.walk(func(n *need) {
		lasts = lasts && !slices.ContainsFunc(n.counts, func(s share) bool { return c.isSpent(s.of) })
	})
	return lasts
}

func (c *compiler) isSpent(variable int) bool {
	return c.Vars[variable].Kind == store.Held && c.Vars[variable].Falls
}

func (c *compiler) addGate(n need) int {
	if n.isTrue() {
		return none
	}
	if last := len(c.gates) - 1; last < 0 || !n.equal(&c.gates[last].need) { // the two directions often agree
		c.gates = append(c.gates, gate{need: n})
	}
	return len(c.gates) - 1
}

func shares(amounts []store.Amount) (list []share) {
	for _, a := range amounts {
		list = append(list, share{a.Var, a.Count})
	}
	return list
}
