package draw

import (
	"slices"
	"strconv"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// The sizes past which a chart is a tangle.
const mostEvents, mostArrows = 1000, 5000

// A chart is a puzzle chart being made. Node i is events[i].
type chart struct {
	*approach
	graph
	events []world.Part // in the order of play
	nodeOf map[world.Part]int
	into   [][]int // by node: the edges that end there
}

func (s *subject) drawPuzzles(b *budget.Budget, p *Picture) error {
	c := &chart{events: s.events(), nodeOf: map[world.Part]int{}}
	if len(c.events) > mostEvents {
		return catalog.ChartHasManyEvents.Err(len(c.events), mostEvents)
	}
	if c.approach, c.into = s.approach(b), make([][]int, len(c.events)); b.Err() != nil {
		return b.Err()
	}
	c.sortEvents()
	for i, e := range c.events {
		c.nodeOf[e], c.nodes = i, append(c.nodes, c.eventNode(e))
	}
	if c.linkNames(); len(c.edges) > mostArrows {
		return catalog.ChartHasManyArrows.Err(len(c.edges), mostArrows)
	}
	c.linkPlaces()
	c.dropImplied(func(i int) bool {
		e := &c.edges[i]
		between := c.events[e.from].Kind == world.ActionPart && c.events[e.to].Kind == world.ActionPart
		return !e.pen.dashed && (c.events[e.to].Kind == world.GoalPart || between && len(e.rows) == 0)
	})
	c.rank()
	if c.Route != nil {
		c.markTimes()
	}
	if c.Wins {
		c.markCritical()
	}
	p.show(&c.graph)
	p.legend = c.legend()
	return nil
}

// sortEvents puts the events in the order of the route, and the rest in that of
// the approach. The win comes last.
func (c *chart) sortEvents() {
	order := []world.Part{{Kind: world.StartPart}}
	for _, room := range c.Start {
		if c.AutoPickup {
			order = append(order, world.Part{Kind: world.PilePart, Index: room})
		}
	}
	for _, st := range c.steps {
		order = append(order, c.eventsOf(st)...)
	}
	place := map[world.Part]int{}
	for i, e := range slices.Backward(slices.Concat(order, c.order, c.events)) {
		place[e] = i
	}
	slices.SortFunc(c.events, func(a, b world.Part) int { return place[a] - place[b] })
}

func (c *chart) eventNode(e world.Part) (n node) {
	switch e.Kind {
	case world.StartPart:
		n = node{title: c.Say(catalog.BoxAtTheStart), rows: c.itemRows(c.Inventory, false), look: startLook}
	case world.PilePart:
		n = node{title: c.Say(catalog.BoxSearch, c.RoomName(e.Index)), about: about{line: c.roomLine(e.Index)}}
		n.rows = c.itemRows(c.Rooms[e.Index].Items, false)
	case world.ActionPart:
		n = c.actionNode(e.Index)
	case world.DoorPart:
		d := &c.Doors[e.Index]
		far := d.To
		if c.backwards[e.Index] {
			far = d.From
		}
		n = node{title: c.Say(catalog.BoxDoorTo, c.RoomName(far)), rows: c.doorRows(e.Index), about: about{line: c.LevelDoor(e.Index).At.Line}}
	case world.EntryPart:
		n = node{title: c.Say(catalog.BoxEnter, c.RoomName(e.Index)), rows: c.entryRows(e.Index), about: about{line: c.roomLine(e.Index)}}
	case world.GoalPart:
		n = node{title: c.Say(catalog.BoxWin), look: exitLook, about: about{line: c.Level.Where("goal", 0).Line}}
	}
	n.about.class = "event"
	return n
}

func (c *chart) actionNode(index int) node {
	a, written := &c.Actions[index], &c.Level.Actions[index]
	n := node{title: c.ActionName(index), about: about{line: written.At.Line, tooltip: written.Text}}
	add := func(i icon, text string) { n.rows = append(n.rows, row{icon: i, text: text, hue: grey}) }
	if a.NPC != world.None {
		add(personIcon, c.NPCName(a.NPC))
	} else {
		for _, room := range c.places(index) {
			add(roomIcon, c.RoomName(room))
		}
	}
	if area := c.Area(index); area != "" {
		add(roomIcon, area)
	}
	if a.Players > 1 {
		add(clockIcon, c.ticks(a.Time)+" · "+c.Say(catalog.Players, a.Players))
	} else if a.Time != 1 || c.Level.Unit != "" {
		add(clockIcon, c.ticks(a.Time))
	}
	return n
}

// markTimes writes on each node when the route first gets it done.
func (c *chart) markTimes() {
	for _, st := range slices.Backward(c.steps) {
		for _, e := range c.eventsOf(st) {
			if node, ok := c.nodeOf[e]; ok {
				c.nodes[node].time = strconv.Itoa(st.until)
			}
		}
	}
	if c.Wins {
		c.nodes[len(c.nodes)-1].time = strconv.Itoa(c.Route.Time)
	}
}

// critical returns, by node, whether it is on the critical path. Where steps
// are taken one at a time none of them has any slack, so the path shown is the
// chain, back from the win, of what each event had to wait longest for.
func (c *chart) critical() []bool {
	critical := make([]bool, len(c.nodes))
	for _, i := range c.Critical {
		for _, e := range c.eventsOf(c.steps[i]) {
			if node, ok := c.nodeOf[e]; ok {
				critical[node] = true
			}
		}
	}
	for node := len(c.nodes) - 1; node >= 0; {
		critical[node] = true
		latest := -1
		for _, i := range c.into[node] {
			if from := c.edges[i].from; c.Critical == nil && from < node && c.nodes[from].time != "" {
				latest = max(latest, from)
			}
		}
		node = latest
	}
	return critical
}

func (c *chart) markCritical() {
	critical := c.critical()
	for i := range c.nodes[:len(c.nodes)-1] {
		if critical[i] {
			c.nodes[i].look, c.nodes[i].about.class = markedLook, "event critical"
		}
	}
	for to, edges := range c.into {
		last := -1 // of the edges from the path, the one that comes last
		for _, i := range edges {
			if from := c.edges[i].from; critical[to] && critical[from] && from < to && (last < 0 || from > c.edges[last].from) {
				last = i
			}
		}
		if last >= 0 {
			e := &c.edges[last]
			e.glow, e.pen.colour, e.pen.width = marker, amber, 2
		}
	}
}

func (c *chart) legend() []legendEntry {
	legend := []legendEntry{{text: c.Say(catalog.LegendNeededFor), pen: linkPen(false), arrow: true}}
	if slices.ContainsFunc(c.edges, func(e edge) bool { return e.pen.dashed }) {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendOneOfSeveral), pen: linkPen(true), arrow: true})
	}
	if c.Wins {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendCriticalPath), look: markedLook})
	}
	if c.Route != nil {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendTimeDone), pill: token{"9", ink}})
	}
	return append(legend, c.iconLegend(&c.graph)...)
}
