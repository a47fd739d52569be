package draw

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

func linkPen(optional bool) pen { return pen{colour: muted, width: 1.4, dashed: optional} }

// orderPen draws what comes first on the route that is shown, and may not on another.
func orderPen() pen { return pen{colour: muted, width: 1.4, dashed: true, dotted: true} }

// edgeBetween returns the edge from one node to another, or [world.None].
func (c *chart) edgeBetween(from, to int) int {
	if i := slices.IndexFunc(c.into[to], func(e int) bool { return c.edges[e].from == from }); i >= 0 {
		return c.into[to][i]
	}
	return world.None
}

// link adds an edge, or adds to the one that is there. A solid line prevails.
func (c *chart) link(from, to int, with pen, rows ...row) {
	if i := c.edgeBetween(from, to); i != world.None {
		e := &c.edges[i]
		if e.rows = slices.Compact(append(e.rows, rows...)); !with.dashed {
			e.pen = with
		}
	} else if from != to {
		c.into[to] = append(c.into[to], len(c.edges))
		c.edges = append(c.edges, edge{from: from, to: to, rows: rows, arrow: true, pen: with})
	}
}

// A share is a count of one name that an event gives or needs.
type share struct {
	node int
	need
}

// linkNames joins each event to those that give what it needs.
func (c *chart) linkNames() {
	var changes []change
	sources, uses := map[change][]share{}, map[change][]share{}
	use := func(node int, n need) {
		if uses[n.change] = append(uses[n.change], share{node, n}); len(uses[n.change]) == 1 {
			changes = append(changes, n.change)
		}
	}
	for i, e := range c.events {
		for _, n := range c.results(e) {
			sources[n.change] = append(sources[n.change], share{i, n})
		}
		for _, n := range c.needs(e) {
			use(i, n)
		}
	}
	for _, n := range c.needsOnTheWay() {
		if uses[n.change] == nil { // the guard walks only where nothing is done
			use(c.win(), n)
		}
	}
	for _, change := range changes {
		c.linkName(sources[change], uses[change])
	}
}

// linkName joins the sources of one name to its uses, both in the order of play.
// Joining each to each would make a tangle, and cycles that are not there. So a
// use draws on the earliest sources that are not yet spent, and whatever is left
// over is offered to the last use.
func (c *chart) linkName(sources, uses []share) {
	if len(sources) == 0 {
		return
	}
	supply, next, drawn := 0, 0, 0
	for _, source := range sources {
		supply += source.count
	}
	for _, use := range uses {
		optional := use.optional || len(sources) > 1 && supply > use.count
		wanted := use.count
		for i := next; wanted > 0 && i < len(sources); i++ {
			c.linkShare(sources[i], use, optional)
			given := min(wanted, sources[i].count)
			if wanted, drawn = wanted-given, max(drawn, i+1); use.spent {
				if sources[i].count -= given; sources[i].count == 0 {
					next = min(i+1, len(sources)-1)
				}
			}
		}
	}
	for _, spare := range sources[drawn:] {
		c.linkShare(spare, uses[len(uses)-1], true)
	}
}

func (c *chart) linkShare(source, use share, optional bool) {
	var rows []row
	if !c.shows(source.node, use.Name) && !c.shows(use.node, use.Name) {
		rows = []row{{text: c.DisplayName(use.Name), hue: c.hueOf(use.Name)}}
		if use.down {
			rows[0].text = c.Say(catalog.RowNot, rows[0].text)
		}
	}
	c.link(source.node, use.node, linkPen(optional), rows...)
}

// shows reports whether a node's own words name a thing, so that an edge need not.
func (c *chart) shows(node int, name world.Name) bool {
	switch e := c.events[node]; e.Kind {
	case world.ActionPart:
		return c.DisplayName(name) == c.ActionName(e.Index)
	case world.StartPart, world.PilePart:
		items := c.Terms(e).Gives
		return len(items) == 1 && name == world.Held.Of(items[0].Item)
	case world.DoorPart, world.EntryPart:
		return true
	case world.GoalPart:
	}
	return false
}

// linkPlaces joins each event to the lock that it lies behind, unless it waits
// for that lock anyway.
func (c *chart) linkPlaces() {
	named := len(c.edges)
	for i, e := range c.events {
		locks, anyOne := c.inTheWay(e)
		for _, lock := range locks {
			c.link(c.nodeOf[lock], i, linkPen(anyOne))
		}
	}
	c.dropImplied(func(edge int) bool { return edge >= named })
	c.linkRivals(named)
}

// dropImplied removes those of some edges whose end waits for their start anyway.
func (c *chart) dropImplied(among func(edge int) bool) {
	var kept []edge
	for i, e := range c.edges {
		if among(i) {
			if c.into[e.to] = slices.DeleteFunc(c.into[e.to], func(other int) bool { return other == i }); c.waitsFor(e.to, e.from, false) {
				continue
			}
			c.into[e.to] = append(c.into[e.to], i)
		}
		kept = append(kept, e)
	}
	c.edges = kept
	clear(c.into)
	for i, e := range kept {
		c.into[e.to] = append(c.into[e.to], i)
	}
}

// linkRivals offers each door that is a second way into a place to all that lies
// there. The edges from firstPlace on are those that stand for places.
func (c *chart) linkRivals(firstPlace int) {
	for _, p := range c.rivals {
		lock := c.behind[c.Doors[p.door].Beyond(p.from)]
		first, rival := c.nodeOf[lock], c.nodeOf[c.doorEvent(p.door)]
		if lock.Kind != world.DoorPart || c.waitsFor(rival, first, true) {
			continue
		}
		for i := firstPlace; i < len(c.edges); i++ {
			if e := &c.edges[i]; e.from == first && !c.waitsFor(rival, e.to, true) {
				e.pen.dashed = true
				c.link(rival, e.to, linkPen(true))
			}
		}
	}
}

// waitsFor reports whether a chain of edges leads to a node from an earlier one.
func (c *chart) waitsFor(node, earlier int, orMay bool) bool { return c.before(node, orMay)[earlier] }

// before returns, by node, whether a chain of edges leads from there to one node. Unless
// orMay is set, only solid edges count.
func (c *chart) before(node int, orMay bool) []bool {
	seen := make([]bool, len(c.nodes))
	for stack := []int{node}; len(stack) > 0; {
		node, stack = stack[len(stack)-1], stack[:len(stack)-1]
		for _, i := range c.into[node] {
			if e := &c.edges[i]; !seen[e.from] && (orMay || !e.pen.dashed) {
				seen[e.from], stack = true, append(stack, e.from)
			}
		}
	}
	return seen
}

// rank gives each node the length of the longest chain before it, cycles aside.
func (c *chart) rank() {
	state := make([]uint8, len(c.nodes)) // 1 while it is being ranked, then 2
	var visit func(int)
	visit = func(node int) {
		state[node] = 1
		for _, i := range c.into[node] {
			from := c.edges[i].from
			if state[from] == 0 {
				visit(from)
			}
			if state[from] == 2 {
				c.nodes[node].rank = max(c.nodes[node].rank, c.nodes[from].rank+1)
			}
		}
		state[node] = 2
	}
	for node := range slices.Backward(c.nodes) {
		if state[node] == 0 {
			visit(node)
		}
	}
}
