package eventgraph

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// An arc is a walk, in one direction, between two nodes of a roomMap.
type arc struct {
	from, to int32
	path     int32 // its steps: an index into Graph.paths, or ^n for the one step Graph.step(n)
	cost     int
	needs    *task.Cond
}

// A path is a series of steps. It is a run of Graph.parts, each of which is a shorter
// path or a single step, numbered as in an arc. Only the paths on the winning route
// are ever spelt out.
type path struct{ first, end, steps int32 }

// A roomMap is the map while it is being contracted. Its nodes are the rooms that are
// left, and they become the places of the Graph.
type roomMap struct {
	graph    *Graph
	rooms    []int   // by node, in ascending order
	anchored []bool  // by node: something happens here, so it must stay
	arcs     []arc   // by from
	first    []int32 // by node: where its arcs begin
	spare    []arc   // memory for the next arcs
}

// newRoomMap returns the whole map. If an action that can be done anywhere may shut a
// door, the player may want to do it just behind any door with a condition;
// stopBehindDoors then keeps those rooms.
func (c *compiler) newRoomMap(stopBehindDoors bool) *roomMap {
	m := &roomMap{graph: c.Graph, anchored: make([]bool, len(c.Task.World.Rooms))}
	c.eachRoom(func(room *int) { m.anchored[*room] = true })
	for _, a := range c.arcs {
		if stopBehindDoors && a.needs != nil {
			m.anchored[a.to] = true
		}
	}
	m.replaceArcs(c.arcs)
	return m
}

func (m *roomMap) out(node int32) []arc { return m.arcs[m.first[node]:m.first[node+1]] }

func (m *roomMap) node(room int) int32 {
	node, _ := slices.BinarySearch(m.rooms, room)
	return int32(node)
}

// replaceArcs gives the map new arcs, which must not share memory with the old. It
// drops the nodes that nothing uses, renumbers the rest, and sorts the arcs by
// counting.
func (m *roomMap) replaceArcs(arcs []arc) {
	const unused, used = 0, 1
	number := make([]int32, len(m.anchored))
	for _, a := range arcs {
		number[a.from], number[a.to] = used, used
	}
	size := min(len(number), len(arcs)+1)
	rooms, anchored := make([]int, 0, size), make([]bool, 0, size)
	for node, state := range number {
		if state == unused && !m.anchored[node] {
			continue
		}
		room := node
		if m.rooms != nil {
			room = m.rooms[node]
		}
		number[node] = int32(len(rooms))
		rooms, anchored = append(rooms, room), append(anchored, m.anchored[node])
	}
	m.rooms, m.anchored = rooms, anchored

	next := make([]int32, len(rooms)+2)
	for _, a := range arcs {
		next[number[a.from]+2]++
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	m.spare, m.arcs = arcs[:0], slices.Grow(m.arcs[:0], len(arcs))[:len(arcs)]
	for _, a := range arcs {
		a.from, a.to = number[a.from], number[a.to]
		m.arcs[next[a.from+1]] = a
		next[a.from+1]++
	}
	m.first = next[:len(rooms)+1]
}

// join makes a path of the parts that were added since there were so many, and returns
// its number.
func (g *Graph) join(parts int) int32 {
	t := path{first: int32(parts), end: int32(len(g.parts))}
	for _, part := range g.parts[parts:] {
		t.steps += g.length(part)
	}
	g.paths = append(g.paths, t)
	return int32(len(g.paths) - 1)
}

// Length returns the most steps that AppendSteps adds for an op.
func (g *Graph) Length(op *Op) int { return int(g.length(op.path)) }

func (g *Graph) length(path int32) int32 {
	if path < 0 {
		return 1
	}
	return g.paths[path].steps
}

// AppendSteps appends to a play the steps by which a player does a walk or an
// event, starting at the play's Time.
func (g *Graph) AppendSteps(play *rules.Play, op *Op, player int) {
	g.appendPath(play, op.path, player)
}

func (g *Graph) appendPath(play *rules.Play, id int32, player int) {
	if id < 0 {
		if op := g.step(int(^id)); op.Kind != world.Take || !g.Task.World.AutoPickup {
			play.Steps = append(play.Steps, rules.Timed{At: play.Time, Step: rules.Step{Kind: op.Kind, Index: op.Index, Players: rules.Only(player)}})
			play.Time += op.Time
		}
		return
	}
	parts := g.parts[g.paths[id].first:g.paths[id].end]
	for _, part := range parts {
		g.appendPath(play, part, player)
	}
}

// StepOf returns the first player's step for a walk or an event of a graph in which nothing
// is contracted.
func (g *Graph) StepOf(op *Op) rules.Step {
	step := g.step(int(^op.path))
	return rules.Step{Kind: step.Kind, Index: step.Index, Players: rules.Only(0)}
}

// step returns one of the task's moves, takes and acts, numbered in that order.
func (g *Graph) step(number int) *task.Op {
	for _, ops := range [...][]task.Op{g.Task.Moves, g.Task.Takes} {
		if number < len(ops) {
			return &ops[number]
		}
		number -= len(ops)
	}
	return &g.Task.Acts[number]
}
