package eventgraph

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// Options say what a graph must keep. They also let benchmarks switch a technique off, and
// tests force one on.
type Options struct {
	// ForDominance is for a search in which a player who has more may copy the play of one who has
	// less. It keeps redundant events apart, and keeps the doors that are always shut by the time
	// anyone could use them, since that search may ask what would happen if they were not.
	ForDominance bool

	KeepCorridors, KeepBranches, KeepHalls, KeepRedundant bool

	AlwaysHalls bool
}

// A compiler builds a Graph. Until numberPlaces, the graph has no walks, and its ops
// name rooms, not places.
type compiler struct {
	*Graph
	arcs   []arc
	forced map[int]*task.Op // by room: a pile that is taken on arrival and may do harm
}

// maxFoldings bounds the rounds spent on branches within branches.
const maxFoldings = 8

// New returns the graph of a task that the package [Supports]. The error is the
// budget's.
func New(b *budget.Budget, account *budget.Account, t *task.Task, options Options) (*Graph, error) {
	c := compiler{Graph: &Graph{Task: t}, forced: map[int]*task.Op{}}
	c.Events = make([]Op, 0, len(t.Takes)+len(t.Acts))
	c.addTakes()
	c.addActs()
	c.addMoves()
	c.addEnds()
	for _, p := range t.From.Players {
		c.Start = append(c.Start, p.Room)
	}
	stopBehindDoors := c.markShutting()
	if !options.KeepRedundant && !options.ForDominance {
		c.retireRedundant()
	}
	m := c.newRoomMap(stopBehindDoors)
	for range maxFoldings {
		if !options.KeepCorridors {
			if err := m.contractCorridors(b); err != nil {
				return nil, err
			}
		}
		if options.KeepBranches || stopBehindDoors || !c.foldBranches(m) {
			break
		}
	}
	if !options.KeepHalls {
		if err := m.contractHalls(b, options.AlwaysHalls); err != nil {
			return nil, err
		}
	}
	c.numberPlaces(m)
	return c.Graph, c.findLandmarks(b, account, options.ForDominance)
}

// addTakes makes an event of each pile. An automatic pick-up that can only help is an
// event too, which the search may pass by: the real player then has more, and is no
// worse off. One that may hurt is forced: it becomes part of every move into its room.
func (c *compiler) addTakes() {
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

func (c *compiler) addActs() {
	for i := range c.Task.Acts {
		act := &c.Task.Acts[i]
		if room, possible := roomOf(c.Task.World, act.Index); possible {
			c.addEvent(len(c.Task.Moves)+len(c.Task.Takes)+i, room, room, c.needs(act, act.Spends), c.writes(act.Rule, act.Spends))
		}
	}
}

// addMoves adds the crossings of doors. A door with a lock has two: the event that
// pays and opens it, and the walk through it afterwards.
func (c *compiler) addMoves() {
	t := c.Task
	c.arcs, c.parts = make([]arc, 0, len(t.Moves)), make([]int32, 0, 2*len(t.Moves))
	for i := range t.Moves {
		move := &t.Moves[i]
		if move.Needs == nil && move.IsInert() && len(c.forced) == 0 {
			c.addArc(i, nil)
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

// addCrossing adds one of the task's moves: as an event if it changes the store, and
// otherwise as an arc.
func (c *compiler) addCrossing(index int, needs *task.Cond, writes []Write) {
	move := &c.Task.Moves[index]
	if take := c.forced[move.To]; take != nil {
		c.addEvent(index, move.From, move.To, task.And(needs, take.Needs), slices.Concat(writes, c.writes(take.Rule, nil)))
		needs = task.And(needs, c.Task.Between(take.Mark, 1, 1))
	}
	if len(writes) > 0 {
		c.addEvent(index, move.From, move.To, needs, writes)
	} else if !needs.IsFalse() {
		c.addArc(index, needs)
	}
}

func (c *compiler) addArc(index int, needs *task.Cond) {
	move := &c.Task.Moves[index]
	c.arcs = append(c.arcs, arc{from: int32(move.From), to: int32(move.To), path: ^int32(index), cost: move.Time, needs: needs})
}

func (c *compiler) addEvent(step int, from, to int, needs *task.Cond, writes []Write) {
	if !needs.IsFalse() {
		c.Events = append(c.Events, Op{From: from, To: to, Cost: c.step(step).Time, Needs: needs, Writes: writes, path: ^int32(step)})
	}
}

// needs returns the condition for a step to start and its price to be paid. The one
// player whom at() could count is busy with the step, so at() is 0.
func (c *compiler) needs(step *task.Op, price []task.Amount) *task.Cond {
	needs := withPlayerIn(step.Needs, world.None)
	for _, a := range price {
		needs = task.And(needs, c.Task.Between(a.Var, a.Count, task.NoMax))
	}
	return needs
}

func (c *compiler) writes(r *task.Rule, price []task.Amount) (writes []Write) {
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
		switch x.How {
		case world.Clear:
			writes = append(writes, Write{Var: x.Var, Add: -1})
		case world.Set:
			writes = append(writes, Write{Var: x.Var, Add: 1})
		case world.Toggle:
			writes = append(writes, Write{Var: x.Var, Toggle: true})
		}
	}
	return writes
}

// addEnds adds an end at each exit. In a level with no exit, play can end anywhere, or
// in one of the rooms that the goal asks about.
func (c *compiler) addEnds() {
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
		if goal := withPlayerIn(t.Goal, room); !goal.IsFalse() {
			c.Ends = append(c.Ends, Op{From: room, To: room, Needs: goal})
		}
	}
}

// markShutting sets Shuts on the events, and reports whether it set any.
func (c *compiler) markShutting() (found bool) {
	if !slices.ContainsFunc(c.Events, func(op Op) bool { return op.From == Anywhere }) {
		return false
	}
	use := make([]task.Use, len(c.Task.Vars)) // whether each variable opens doors or shuts them
	for _, a := range c.arcs {
		for r := range c.Task.Tests(a.needs) {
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

// eachRoom calls visit with every room that the starts, events and ends name.
func (c *compiler) eachRoom(visit func(room *int)) {
	for i := range c.Start {
		visit(&c.Start[i])
	}
	for _, op := range c.Ops() {
		if op.From != Anywhere {
			visit(&op.From)
			visit(&op.To)
		}
	}
}

// numberPlaces turns what is left of the map into places and walks.
func (c *compiler) numberPlaces(m *roomMap) {
	c.Places, c.Rooms = len(m.rooms), m.rooms
	c.eachRoom(func(room *int) { *room = int(m.node(*room)) })
	c.Walks = make([]Op, len(m.arcs))
	for i, a := range m.arcs {
		c.Walks[i] = Op{From: int(a.from), To: int(a.to), Cost: a.cost, Needs: a.needs, path: a.path}
	}
	slices.SortStableFunc(c.Events, func(a, b Op) int { return cmp.Compare(a.From, b.From) })
}
