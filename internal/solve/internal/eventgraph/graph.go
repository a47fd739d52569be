package eventgraph

import (
	"slices"

	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/task"
)

// A way is a walk while the map is being contracted.
type way struct {
	from, to int32
	trail    int32 // an index into Chart.trails or, inverted, into the task's moves, takes and acts
	cost     int
	needs    *task.Cond
}

// A trail is a run of Chart.parts, each of which is the trail of a shorter way.
type trail struct{ first, end, steps int32 }

// A graph is a map that is being contracted.
type graph struct {
	chart    *Chart
	rooms    []int  // by node, in ascending order
	anchored []bool // by node: something happens here, so it must stay
	ways     []way  // by from
	first    []int32
	spare    []way // memory for the next ways
}

// newGraph returns the whole map. If an action that can be done anywhere may
// shut a way, the player may want to stop for it behind any door with a condition.
func (c *builder) newGraph(stopBehindDoors bool) *graph {
	g := &graph{chart: c.Chart, anchored: make([]bool, len(c.Task.World.Rooms))}
	c.eachRoom(func(room *int) { g.anchored[*room] = true })
	for _, w := range c.ways {
		if stopBehindDoors && w.needs != nil {
			g.anchored[w.to] = true
		}
	}
	g.replaceWays(c.ways)
	return g
}

func (g *graph) out(node int32) []way { return g.ways[g.first[node]:g.first[node+1]] }

func (g *graph) node(room int) int32 {
	node, _ := slices.BinarySearch(g.rooms, room)
	return int32(node)
}

// replaceWays gives the graph new ways, which must not share memory with the old, and drops the nodes that nothing uses.
func (g *graph) replaceWays(ways []way) {
	const unused, used = 0, 1
	number := make([]int32, len(g.anchored))
	for _, w := range ways {
		number[w.from], number[w.to] = used, used
	}
	size := min(len(number), len(ways)+1)
	rooms, anchored := make([]int, 0, size), make([]bool, 0, size)
	for node, state := range number {
		if state == unused && !g.anchored[node] {
			continue
		}
		room := node
		if g.rooms != nil {
			room = g.rooms[node]
		}
		number[node] = int32(len(rooms))
		rooms, anchored = append(rooms, room), append(anchored, g.anchored[node])
	}
	g.rooms, g.anchored = rooms, anchored

	next := make([]int32, len(rooms)+2)
	for _, w := range ways {
		next[number[w.from]+2]++
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	g.spare, g.ways = ways[:0], slices.Grow(g.ways[:0], len(ways))[:len(ways)]
	for _, w := range ways {
		w.from, w.to = number[w.from], number[w.to]
		g.ways[next[w.from+1]] = w
		next[w.from+1]++
	}
	g.first = next[:len(rooms)+1]
}

// join returns the trail made of the parts added since there were so many.
func (c *Chart) join(parts int) int32 {
	t := trail{first: int32(parts), end: int32(len(c.parts))}
	for _, part := range c.parts[parts:] {
		t.steps += c.length(part)
	}
	c.trails = append(c.trails, t)
	return int32(len(c.trails) - 1)
}

// Length returns the most steps that AppendSteps adds for an op.
func (c *Chart) Length(op *Op) int { return int(c.length(op.trail)) }

func (c *Chart) length(trail int32) int32 {
	if trail < 0 {
		return 1
	}
	return c.trails[trail].steps
}

// AppendSteps appends to a play the steps by which a player does a walk or an
// event, starting at the play's Time.
func (c *Chart) AppendSteps(play *rules.Play, op *Op, player int) {
	c.appendTrail(play, op.trail, player)
}

func (c *Chart) appendTrail(play *rules.Play, id int32, player int) {
	if id < 0 {
		if op := c.step(int(^id)); op.Kind != world.Take || !c.Task.World.AutoPickup {
			play.Steps = append(play.Steps, rules.Timed{At: play.Time, Step: rules.Step{Kind: op.Kind, Index: op.Index, Players: rules.Only(player)}})
			play.Time += op.Time
		}
		return
	}
	parts := c.parts[c.trails[id].first:c.trails[id].end]
	for _, part := range parts {
		c.appendTrail(play, part, player)
	}
}

// step returns one of the task's moves, takes and acts, numbered in that order.
func (c *Chart) step(number int) *task.Op {
	for _, ops := range [...][]task.Op{c.Task.Moves, c.Task.Takes} {
		if number < len(ops) {
			return &ops[number]
		}
		number -= len(ops)
	}
	return &c.Task.Acts[number]
}
