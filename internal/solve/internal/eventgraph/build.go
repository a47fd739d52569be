package eventgraph

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// Options let benchmarks switch a technique off, and tests force one on.
type Options struct {
	KeepCorridors, KeepBranches, KeepHalls, KeepMoot bool

	AlwaysHalls bool
}

// A builder works in rooms until the map is contracted.
type builder struct {
	*Chart
	ways   []way
	forced map[int]*task.Op // by room: a pile that is taken on arrival and may do harm
}

// maxFoldings bounds the rounds spent on branches within branches.
const maxFoldings = 8

// New draws the chart of a task that it [Suits].
func New(b *budget.Budget, account *budget.Account, t *task.Task, options Options) (*Chart, error) {
	c := builder{Chart: &Chart{Task: t}, forced: map[int]*task.Op{}}
	c.Events = make([]Op, 0, len(t.Takes)+len(t.Acts))
	c.addTakes()
	c.addActs()
	c.addMoves()
	c.addEnds()
	for _, p := range t.From.Players {
		c.Start = append(c.Start, p.Room)
	}
	stopBehindDoors := c.markShutting()
	if !options.KeepMoot {
		c.retireMoot()
	}
	g := c.newGraph(stopBehindDoors)
	for range maxFoldings {
		if !options.KeepCorridors {
			if err := g.contractCorridors(b); err != nil {
				return nil, err
			}
		}
		if options.KeepBranches || stopBehindDoors || !c.foldBranches(g) {
			break
		}
	}
	if !options.KeepHalls {
		if err := g.contractHalls(b, options.AlwaysHalls); err != nil {
			return nil, err
		}
	}
	c.numberPlaces(g)
	return c.Chart, c.findLandmarks(b, account)
}

// addTakes makes an automatic pick-up that can only help into an event that
// the player may pass by. Another becomes part of every move into its room.
func (c *builder) addTakes() {
	t := c.Task
	harms := func(a task.Amount) bool { return t.Vars[a.Var].Hurts || t.Vars[a.Var].Overflows }
	for i := range t.Takes {
		if take := &t.Takes[i]; t.World.AutoPickup && slices.ContainsFunc(take.Gains, harms) {
			c.forced[take.From] = take
		} else {
			c.addEvent(len(t.Moves)+i, take.From, take.To, take.Needs, c.writes(take.Rule, nil))
		}
	}
}

func (c *builder) addActs() {
	for i := range c.Task.Acts {
		act := &c.Task.Acts[i]
		if room, possible := roomOf(c.Task.World, act.Index); possible {
			c.addEvent(len(c.Task.Moves)+len(c.Task.Takes)+i, room, room, c.needs(act, act.Spends), c.writes(act.Rule, act.Spends))
		}
	}
}

// addMoves makes a door with a lock into two moves: the one that opens it, and
// the one through it afterwards.
func (c *builder) addMoves() {
	t := c.Task
	c.ways, c.parts = make([]way, 0, len(t.Moves)), make([]int32, 0, 2*len(t.Moves))
	for i := range t.Moves {
		move := &t.Moves[i]
		if move.Needs == nil && move.IsInert() && len(c.forced) == 0 {
			c.addWay(i, nil)
			continue
		}
		needs := c.needs(move, move.Spends)
		if move.Lock != world.None {
			opening := append(c.writes(move.Rule, move.Unlock), Write{Var: move.Lock, Add: 1})
			c.addCrossing(i, task.And(c.needs(move, move.Unlock), t.Between(move.Lock, 0, 0)), opening)
			needs = task.And(needs, t.Between(move.Lock, 1, 1))
		}
		c.addCrossing(i, needs, c.writes(move.Rule, move.Spends))
	}
}

func (c *builder) addCrossing(index int, needs *task.Cond, writes []Write) {
	move := &c.Task.Moves[index]
	if take := c.forced[move.To]; take != nil {
		c.addEvent(index, move.From, move.To, task.And(needs, take.Needs), slices.Concat(writes, c.writes(take.Rule, nil)))
		needs = task.And(needs, c.Task.Between(take.Mark, 1, 1))
	}
	if len(writes) > 0 {
		c.addEvent(index, move.From, move.To, needs, writes)
	} else if !needs.IsFalse() {
		c.addWay(index, needs)
	}
}

func (c *builder) addWay(index int, needs *task.Cond) {
	move := &c.Task.Moves[index]
	c.ways = append(c.ways, way{from: int32(move.From), to: int32(move.To), trail: ^int32(index), cost: move.Time, needs: needs})
}

func (c *builder) addEvent(step int, from, to int, needs *task.Cond, writes []Write) {
	if !needs.IsFalse() {
		c.Events = append(c.Events, Op{From: from, To: to, Cost: c.step(step).Time, Needs: needs, Writes: writes, trail: ^int32(step)})
	}
}

func (c *builder) needs(step *task.Op, price []task.Amount) *task.Cond {
	needs := alone(step.Needs, world.None)
	for _, a := range price {
		needs = task.And(needs, c.Task.Between(a.Var, a.Count, task.NoMax))
	}
	return needs
}

func (c *builder) writes(r *task.Rule, price []task.Amount) (writes []Write) {
	for _, a := range price {
		writes = append(writes, Write{Var: a.Var, Add: -a.Count})
	}
	if r.Mark != world.None {
		writes = append(writes, Write{Var: r.Mark, Add: 1})
	}
	for _, a := range r.Gains {
		writes = append(writes, Write{Var: a.Var, Add: a.Count})
	}
	for _, x := range r.Changes {
		writes = append(writes, Write{Var: x.Var, Add: [...]int{world.Clear: -1, world.Set: 1, world.Toggle: 0}[x.How], Toggle: x.How == world.Toggle})
	}
	return writes
}

func (c *builder) addEnds() {
	t := c.Task
	var rooms []int
	if t.World.HasExit {
		for room := range t.World.Rooms {
			if t.World.Rooms[room].Exit {
				rooms = append(rooms, room)
			}
		}
	} else {
		rooms = []int{Anywhere}
		for r := range t.Tests(t.Goal) {
			if r.Of == task.OfRoom && !slices.Contains(rooms, r.Index) {
				rooms = append(rooms, r.Index)
			}
		}
	}
	for _, room := range rooms {
		if goal := alone(t.Goal, room); !goal.IsFalse() {
			c.Ends = append(c.Ends, End{Place: room, Needs: goal})
		}
	}
}

// markShutting sets Shuts on the events, and reports whether it set any.
func (c *builder) markShutting() (found bool) {
	if !slices.ContainsFunc(c.Events, func(op Op) bool { return op.From == Anywhere }) {
		return false
	}
	use := make([]task.Use, len(c.Task.Vars)) // to walking
	for _, w := range c.ways {
		for r := range c.Task.Tests(w.needs) {
			use[r.Index] = task.Use{Helps: use[r.Index].Helps || r.Min > 0, Hurts: use[r.Index].Hurts || r.Max != task.NoMax}
		}
	}
	shuts := func(w Write) bool { return w.Add >= 0 && use[w.Var].Hurts || w.Add <= 0 && use[w.Var].Helps }
	for i := range c.Events {
		op := &c.Events[i]
		op.Shuts = op.From == Anywhere && slices.ContainsFunc(op.Writes, shuts)
		found = found || op.Shuts
	}
	return found
}

// eachRoom calls visit with every room that the chart names outside its ways.
func (c *builder) eachRoom(visit func(room *int)) {
	for i := range c.Start {
		visit(&c.Start[i])
	}
	for i := range c.Events {
		if op := &c.Events[i]; op.From != Anywhere {
			visit(&op.From)
			visit(&op.To)
		}
	}
	for i := range c.Ends {
		if end := &c.Ends[i]; end.Place != Anywhere {
			visit(&end.Place)
		}
	}
}

// numberPlaces turns what is left of the map into places and walks.
func (c *builder) numberPlaces(g *graph) {
	c.Places = len(g.rooms)
	c.eachRoom(func(room *int) { *room = int(g.node(*room)) })
	c.Walks = make([]Op, len(g.ways))
	for i, w := range g.ways {
		c.Walks[i] = Op{From: int(w.from), To: int(w.to), Cost: w.cost, Needs: w.needs, trail: w.trail}
	}
	slices.SortStableFunc(c.Events, func(a, b Op) int { return cmp.Compare(a.From, b.From) })
}
