package draw

import (
	"slices"
	"strings"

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
	first  []int   // by node: see [chart.firstDone]
}

// win returns the node of the win.
func (c *chart) win() int { return len(c.nodes) - 1 }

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
	if c.linkGatherings(b); b.Err() != nil {
		return b.Err()
	}
	c.first = c.firstDone()
	if c.markTimes(); c.Wins {
		c.linkLooseEnds()
		c.markCritical()
	}
	c.rank()
	p.show(&c.graph)
	p.events, p.legend = c.events, c.legend()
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
		n = node{title: c.Say(catalog.BoxSearch, c.RoomName(e.Index)), about: about{pile: c.Rooms[e.Index].ID, line: c.roomLine(e.Index)}}
		n.rows = c.itemRows(c.Rooms[e.Index].Items, false)
	case world.ActionPart:
		n = c.actionNode(e.Index)
	case world.DoorPart:
		d := &c.Doors[e.Index]
		far := d.To
		if c.backwards[e.Index] {
			far = d.From
		}
		n = node{title: c.Say(catalog.BoxDoorTo, c.RoomName(far)), rows: c.doorRows(e.Index), about: about{door: c.Written(e.Index) + 1, line: c.LevelDoor(e.Index).At.Line}}
	case world.EntryPart:
		n = node{title: c.Say(catalog.BoxEnter, c.RoomName(e.Index)), rows: c.entryRows(e.Index), about: about{line: c.roomLine(e.Index)}}
		for _, w := range c.watched[e.Index] {
			if w.stands {
				n.rows = append(n.rows, c.characterRows(w.npc, nil)...)
			}
		}
	case world.GoalPart:
		n = node{title: c.Say(catalog.BoxWin), look: exitLook, about: about{line: c.Level.Where("goal", 0).Line}}
		if c.isLate() {
			n.title, n.look = c.Say(catalog.BoxWinTooLate), fatalLook
			n.rows = []row{{icon: clockIcon, text: c.Say(catalog.AxisLimit, c.ticks(c.TimeLimit)), hue: red}}
		}
	}
	n.about.class, n.wide = "event", true
	return n
}

func (c *chart) actionNode(index int) node {
	a, written := &c.Actions[index], &c.Level.Actions[index]
	n := node{title: c.ActionName(index), about: about{action: a.ID, line: written.At.Line, tooltip: written.Text}}
	var facts []string // share the row of its place, which keeps a long chart short
	if a.Players > 1 || a.Time != 1 || c.Level.Unit != "" {
		facts = append(facts, c.ticks(a.Time))
	}
	if a.Players > 1 {
		facts = append(facts, c.Say(catalog.Players, a.Players))
	}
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
	switch joined := strings.Join(facts, " · "); {
	case joined == "":
	case len(n.rows) == 1:
		n.rows[0].text += " · " + strings.ReplaceAll(joined, " ", "\u00a0")
	default:
		add(clockIcon, joined)
	}
	return n
}

func (c *chart) legend() []legendEntry {
	legend := []legendEntry{{text: c.Say(catalog.LegendNeededFor), pen: linkPen(false), arrow: true}}
	if slices.ContainsFunc(c.edges, func(e edge) bool { return e.pen.dashed && !e.pen.dotted }) {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendOneOfSeveral), pen: linkPen(true), arrow: true})
	}
	if slices.ContainsFunc(c.edges, func(e edge) bool { return e.pen.dotted }) {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendComesFirst), pen: orderPen(), arrow: true})
	}
	if c.Wins {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendCriticalPath), look: markedLook})
	}
	if c.Route != nil {
		legend = append(legend, legendEntry{text: c.Say(catalog.LegendTimeDone), pill: token{"9", ink}})
	}
	return append(legend, c.iconLegend(&c.graph)...)
}
