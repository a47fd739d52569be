package draw

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// mostNodes is where a picture stops being of any use, and starts to cost much memory.
const mostNodes = 20_000

// drawMap makes a graph with node i for room i and edge i for door i, and then the
// patrols' edges. It shows that, or if the level has regions a graph cut from it.
func (s *subject) drawMap(p *Picture, scope Scope) (err error) {
	regions := s.Regions()
	if p.region, err = s.findRegion(regions, scope.Region); err != nil {
		return err
	}
	if !regions.Any() && s.isKeyMaze() {
		s.drawMaze(p)
		return nil
	}
	if len(s.Rooms) > mostNodes || len(s.Level.Doors) > 3*mostNodes {
		return catalog.MapTooLarge.Err(len(s.Rooms), len(s.Level.Doors), mostNodes, 3*mostNodes)
	}
	g := &graph{setBack: pillHeight/2 - 1}
	for i := range s.Rooms {
		g.nodes = append(g.nodes, s.roomNode(i))
	}
	for i := range s.Doors {
		g.edges = append(g.edges, s.doorEdge(i))
	}
	order := s.rankRooms(g)
	if s.Route != nil {
		s.stops = narrate.Narrator{World: s.World}.Stops(s.beginning, *s.Route)
	}
	s.addActions(g)
	s.addCharacters(g)
	numbers := s.markRoute(g)
	s.markFaults(g)
	s.markPosition(g)
	s.foldWarps(g)
	if regions.Any() {
		p.regionMap = newRegionMap(s, regions, g, numbers, scope.EveryRoom)
		p.showRegion(p.region)
		return nil
	}
	g.placeNodes(s.addAnywhere(g, order))
	p.show(g)
	p.legend = s.mapLegend(g)
	return nil
}

func (s *subject) roomNode(index int) node {
	r := &s.Rooms[index]
	n := node{title: s.RoomName(index), about: about{class: "room", room: r.ID, line: s.roomLine(index)}}
	if len(s.Level.Rooms) > 0 {
		n.about.tooltip, n.pos = s.Level.Rooms[index].Text, s.Level.Rooms[index].Pos
	}
	taken := s.Position != nil && r.Pile != world.None && s.Position.Emptied[r.Pile]
	n.rows = s.entryRows(index)
	for _, item := range s.itemRows(r.Items, taken) {
		item.about.pile = r.ID
		n.rows = append(n.rows, item)
	}
	s.tagEnds(&n, slices.Contains(s.Start, index), r.Exit)
	return n
}

// tagEnds marks a node in which players start, or which has an exit.
func (s *subject) tagEnds(n *node, start, exit bool) {
	switch {
	case start && exit:
		n.look, n.tag = exitLook, s.Say(catalog.TagStartAndExit)
	case start:
		n.look, n.tag = startLook, s.Say(catalog.TagStart)
	case exit:
		n.look, n.tag = exitLook, s.Say(catalog.TagExit)
	}
}

func (s *subject) doorEdge(index int) edge {
	d, written := &s.Doors[index], s.LevelDoor(index)
	e := edge{
		from: d.From, to: d.To, arrow: d.OneWay, rows: s.doorRows(index), pen: pen{colour: muted, width: 1.6},
		about: about{class: "door", door: s.Written(index) + 1, line: written.At.Line, tooltip: strings.Trim(written.Name+": "+written.Puzzle, ": ")},
	}
	if len(e.rows) > 0 && e.rows[0].icon != flagIcon {
		e.pen = pen{colour: hues[e.rows[0].hue].strong, width: 2.2}
	}
	if written.Name != "" && len(e.rows) == 0 {
		e.rows = append(e.rows, row{text: written.Name, hue: grey})
	}
	if d.Time > 1 {
		e.rows = append(e.rows, row{icon: clockIcon, text: s.ticks(d.Time), hue: grey})
	}
	return e
}

// addCharacters names each character in its rooms, and joins those of a patrol.
func (s *subject) addCharacters(g *graph) {
	for i := range s.NPCs {
		npc := &s.NPCs[i]
		times, joined := map[int][]int{}, map[[2]int]bool{}
		for t, room := range npc.Patrol {
			times[room] = append(times[room], t)
			next := npc.RoomAt(t + 1)
			if pair := [2]int{min(room, next), max(room, next)}; room != next && !joined[pair] {
				joined[pair] = true
				g.edges = append(g.edges, edge{
					from: room, to: next, aside: true, pen: pen{colour: hues[s.characterRows(i, nil)[0].hue].strong, width: 1.3, dashed: true},
					about: about{class: "patrol", line: s.Level.NPCs[i].At.Line, tooltip: s.NPCName(i)},
				})
			}
		}
		for room, when := range times {
			if len(times) == 1 {
				when = nil
			}
			g.nodes[room].rows = append(g.nodes[room].rows, s.characterRows(i, when)...)
		}
	}
}

// characterRows names a character, the times of its round at which it is in some room,
// if any are given, and when it catches.
func (s *subject) characterRows(index int, when []int) []row {
	npc := &s.NPCs[index]
	rows := []row{{icon: personIcon, text: s.NPCName(index), hue: grey}}
	if npc.Guard {
		rows[0].icon, rows[0].hue = guardIcon, red
	}
	if when != nil {
		rows = append(rows, row{icon: blankIcon, text: s.Say(catalog.RowPatrolAt, runs(when), len(npc.Patrol)), hue: grey})
	}
	if c := npc.Catches; c != nil && (c.IsTest() || len(c.Parts) > 0) {
		rows = append(rows, row{icon: blankIcon, text: s.Say(catalog.RowCatchesIf, s.condition(c)), hue: grey})
	}
	return rows
}
