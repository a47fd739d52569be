package draw

import (
	"slices"

	"example.com/wayout/internal/model/world"
)

// This file lays a route over a puzzle chart: its times, what it relies on, and its critical path.

// firstDone returns, by node, the step of the route that first does it, or [world.None].
func (c *chart) firstDone() []int {
	first := slices.Repeat([]int{world.None}, len(c.nodes))
	for i, st := range slices.Backward(c.steps) {
		for _, node := range c.nodesOf(st) {
			first[node] = i
		}
	}
	return first
}

// nodesOf returns the nodes that a step of the route can bring about, in order.
func (c *chart) nodesOf(st step) (nodes []int) {
	for _, e := range c.eventsOf(st) {
		if node, ok := c.nodeOf[e]; ok && !c.isGiven(e) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// isGiven reports whether an event has come about before the first step.
func (s *subject) isGiven(e world.Part) bool {
	return e.Kind == world.StartPart || e.Kind == world.PilePart && s.AutoPickup && slices.Contains(s.Start, e.Index)
}

// markTimes writes on each node when the route first gets it done.
func (c *chart) markTimes() {
	for node, i := range c.first {
		if i != world.None {
			c.nodes[node].time = c.clock(c.steps[i].until)
		}
	}
	if c.Wins {
		c.nodes[c.win()].time = c.clock(c.Route.Time)
	}
}

// linkLooseEnds joins to the win what a winning route relies on and no arrow leads on
// from: a shortcut, the way back from a one-way door, the action that puts an alarm out
// again. Going back from the win, it links a lock to its player's next event, and anything
// else to the event that next looks at what it changed.
func (c *chart) linkLooseEnds() {
	linked := c.before(c.win(), true)
	next := slices.Repeat([]int{c.win()}, len(c.Start)) // by player
	reader := map[world.Name]int{}                      // the next event that depends on a name
	for test := range c.Goal.Tests() {
		reader[test.Name()] = c.win()
	}
	for i, st := range slices.Backward(c.steps) {
		for _, node := range slices.Backward(c.nodesOf(st)) {
			if c.first[node] != i {
				continue
			}
			if !linked[node] {
				c.linkLooseEnd(node, next[st.Players.First()], reader)
				linked = c.before(c.win(), true)
			}
			for player := range st.Players.Players() {
				if linked[node] {
					next[player] = node
				}
			}
		}
		for _, name := range c.reads(st) {
			reader[name] = next[st.Players.First()]
		}
	}
}

func (c *chart) linkLooseEnd(node, next int, reader map[world.Name]int) {
	e := c.events[node]
	if e.Kind == world.DoorPart || e.Kind == world.EntryPart {
		if c.link(node, next, orderPen()); c.isOnlyWay(node, next) {
			c.link(node, next, linkPen(false))
		}
		return
	}
	for _, n := range c.results(e) {
		if to, isRead := reader[n.Name]; isRead {
			c.link(node, to, orderPen())
			return
		}
	}
}

// isOnlyWay reports whether the player who opens a lock has no other way on to a later event.
func (c *chart) isOnlyWay(lock, next int) bool {
	rooms := c.Exits()
	if next != c.win() {
		rooms = []int{c.steps[c.first[next]].from}
	}
	_, found := c.wayTo(rooms, c.steps[c.first[lock]].from, c.events[lock])
	return !found && len(rooms) > 0
}

// reads returns the names on which it depends whether a step can be taken, and safely.
func (s *subject) reads(st step) (names []world.Name) {
	for _, e := range s.eventsOf(st) {
		for _, n := range s.Needs(e) {
			names = append(names, namesIn(n.Cond)...)
		}
	}
	for i := range s.NPCs {
		if npc := &s.NPCs[i]; slices.Contains(npc.Patrol, st.to) {
			names = append(names, namesIn(npc.Catches)...)
		}
	}
	return names
}

// markCritical highlights what has no slack. Where steps are taken one at a time that is
// all that the route does for the win. For a team it is the chain of [Marks.Critical],
// which also runs from a player's job to the next that waits for that player.
func (c *chart) markCritical() {
	if c.IsParallel() {
		c.markChain()
		return
	}
	for to := range slices.Backward(c.nodes) {
		for _, i := range c.into[to] {
			from, critical := c.edges[i].from, to == c.win() || c.nodes[to].look == markedLook
			if critical && from < to && (c.first[from] != world.None || c.isGiven(c.events[from])) {
				c.highlight(i)
			}
		}
	}
}

func (c *chart) markChain() {
	var chain []int
	for _, i := range c.Critical {
		for _, node := range c.nodesOf(c.steps[i]) {
			// A lock that a teammate opens at the same moment holds up this player too.
			together := c.events[node].Kind != world.PilePart && c.steps[c.first[node]].At == c.steps[i].At
			if (c.first[node] == i || together) && (chain == nil || node > chain[len(chain)-1]) {
				chain = append(chain, node)
			}
		}
	}
	chain = append(chain, c.win())
	for i, to := range chain[1:] {
		with := orderPen()
		if c.waitsFor(to, chain[i], false) {
			with = linkPen(false)
		}
		if c.edgeBetween(chain[i], to) == world.None {
			c.link(chain[i], to, with)
		}
		c.highlight(c.edgeBetween(chain[i], to))
	}
}

// highlight puts an edge, and the node that it leaves, on the critical path.
func (c *chart) highlight(edge int) {
	e := &c.edges[edge]
	e.glow, e.pen.colour, e.pen.width = marker, amber, 2
	c.nodes[e.from].look, c.nodes[e.from].about.class = markedLook, "event critical"
}
