package draw

import "example.com/wayout/internal/base/catalog"

// foldWarps tells each door from anywhere in the box of the room that it leads to, since a
// line from every room would hide the map. It keeps the lines that are marked, as by the route.
func (s *subject) foldWarps(g *graph) {
	kept := g.edges[:0]
	for i, e := range g.edges {
		isWarp := i < len(s.Doors) && s.IsWarp(i)
		if isWarp && s.Written(i) == i {
			n := &g.nodes[e.to]
			n.rows = append(n.rows, s.warpRows(i)...)
		}
		if !isWarp || e.glow == marker || e.glow == alarm || len(e.tokens) > 0 {
			kept = append(kept, e)
		}
	}
	g.edges = kept
}

// warpRows returns a row that names a warp, and under it what the warp asks for and changes.
func (s *subject) warpRows(door int) []row {
	title := s.Say(catalog.RowFromAnywhere)
	if name := s.LevelDoor(door).Name; name != "" {
		title = s.Say(catalog.Labelled, catalog.RowFromAnywhere, name)
	}
	rows := []row{{icon: roomIcon, text: title, hue: grey}}
	for _, r := range s.doorRows(door) {
		if r.icon == lockIcon { // which would read as a lock on the room
			r.text = s.Say(catalog.Labelled, catalog.LegendNeeds, r.text)
		}
		r.icon = blankIcon
		rows = append(rows, r)
	}
	if time := s.Doors[door].Time; time > 1 {
		rows = append(rows, row{icon: blankIcon, text: s.ticks(time), hue: grey})
	}
	return rows
}
