package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A maze is the picture of a key maze being made: one square for each cell.
type maze struct {
	*subject
	side          float64 // of a square
	columns, rows int
}

// mostSquares is the largest grid that is drawn square by square.
const mostSquares = 64 << 20

// isKeyMaze reports whether the level is a maze that its squares show in full: one with
// nothing in it but keys and their doors, each a letter. A maze that a designer has
// converted and then added to is drawn as any other map.
func (s *subject) isKeyMaze() bool {
	if !corridor.IsMaze(s.World) || s.HasExit {
		return false
	}
	for _, r := range s.Rooms {
		keyLocked := r.Requires == nil || r.Requires.Kind == world.Held && r.Requires.Compare == cond.AtLeast && r.Requires.Number == 1
		if len(r.Items) > 1 || !keyLocked || slices.ContainsFunc(r.Doors, func(d int) bool { return !s.IsOpenDoor(d) || s.Doors[d].OneWay }) {
			return false
		}
	}
	first, last := s.corners()
	named := func(key world.Item) bool {
		return key.Name != key.ID || len(key.ID) != 1 || key.ID[0] < 'a' || key.ID[0] > 'z'
	}
	return min(first.X, first.Y) >= 0 && last.X*last.Y <= mostSquares && !slices.ContainsFunc(s.Items, named)
}

// corners returns the top left and the bottom right of a maze's floor.
func (s *subject) corners() (first, last level.Point) {
	first = *s.Level.Rooms[0].Pos
	s.eachCell(func(at level.Point, _, _ int) {
		first, last = level.Point{X: min(first.X, at.X), Y: min(first.Y, at.Y)}, level.Point{X: max(last.X, at.X), Y: max(last.Y, at.Y)}
	})
	return first, last
}

func (s *subject) drawMaze(p *Picture) {
	m := &maze{subject: s}
	first, last := s.corners()
	m.columns, m.rows = last.X+1+min(1, first.X), last.Y+1+min(1, first.Y) // a wall all round, if it has one
	m.side = float64(min(40, max(16, 800/max(m.columns, m.rows))))

	p.pieces = append(p.pieces, m.ground(), m.route())
	p.pieces = append(append(p.pieces, m.things()...), m.marks())
	p.layout = &layout{size: point{float64(m.columns), float64(m.rows)}.times(m.side)}
	p.legend = []legendEntry{
		{text: s.Say(catalog.LegendStart), pill: token{"@", ink}},
		{text: s.Say(catalog.LegendKey), pill: token{"a", hues[blue].strong}},
		{text: s.Say(catalog.LegendMazeDoor), look: startLook},
	}
	if len(s.steps) > 0 {
		p.legend = append(p.legend,
			legendEntry{text: s.Say(catalog.LegendRoute), pen: pen{colour: marker, width: 11}},
			legendEntry{text: s.Say(catalog.LegendKeyOrder), pill: token{"1", ink}})
	}
	if len(s.Unreachable) > 0 {
		p.legend = append(p.legend, legendEntry{text: s.Say(catalog.TagUnreachable), pen: pen{colour: alarm, width: 11}})
	}
	p.legend = append(p.legend, s.fatalLegend()...)
}

// eachCell visits every cell that is not wall, with the rooms that it is or lies between.
func (s *subject) eachCell(visit func(at level.Point, a, b int)) {
	for i, d := range s.Doors {
		if d.Time > 1 {
			for _, at := range corridor.Cells(s.World, i, d.From)[1:d.Time] {
				visit(at, d.From, d.To)
			}
		}
	}
	for i := range s.Rooms {
		visit(*s.Level.Rooms[i].Pos, i, i)
	}
}

func (m *maze) centre(room int) point { return m.centreOf(*m.Level.Rooms[room].Pos) }

func (m *maze) centreOf(at level.Point) point {
	return point{float64(at.X) + 0.5, float64(at.Y) + 0.5}.times(m.side)
}

// ground draws the walls and the unreachable floor, a run of squares at a time.
func (m *maze) ground() (p piece) {
	squares := slices.Repeat([]colour{wall}, m.columns*m.rows)
	unreachable := make([]bool, len(m.Rooms))
	for _, room := range m.Unreachable {
		unreachable[room] = true
	}
	m.eachCell(func(at level.Point, a, b int) {
		if squares[at.Y*m.columns+at.X] = ""; unreachable[a] && unreachable[b] {
			squares[at.Y*m.columns+at.X] = alarm
		}
	})
	size := point{float64(m.columns), float64(m.rows)}.times(m.side)
	p.stroke(box(size.times(0.5), size, 0), pen{colour: wall, width: 1.5})
	for y := range m.rows {
		row := squares[y*m.columns:][:m.columns]
		for x, end := 0, 0; x < len(row); x = end {
			for end = x + 1; end < len(row) && row[end] == row[x]; {
				end++
			}
			if run := float64(end - x); row[x] != "" {
				const overlap = 0.8 // hides the seam between two rows
				p.fill(box(point{float64(x) + run/2, float64(y) + 0.5}.times(m.side), point{run * m.side, m.side + overlap}, 0), row[x])
			}
		}
	}
	return p
}

// route highlights each passage that the route uses, once.
func (m *maze) route() (p piece) {
	used := map[int]bool{}
	var stretch []point
	finish := func() {
		if len(stretch) > 1 {
			p.stroke(lines(stretch...), pen{colour: marker, width: m.side * 0.55})
		}
	}
	for _, st := range m.steps {
		if st.Kind != world.Move || used[st.Index] {
			continue
		}
		used[st.Index] = true
		if from := m.centre(st.from); len(stretch) == 0 || stretch[len(stretch)-1] != from {
			finish()
			stretch = []point{from}
		}
		for _, at := range corridor.Cells(m.World, st.Index, st.from)[1:] {
			stretch = append(stretch, m.centreOf(at))
		}
	}
	finish()
	return p
}

// things draws the keys, the doors and the starts, and the rooms next to a player.
func (m *maze) things() (pieces []piece) {
	letter := font{size: m.side * 0.66, bold: true}
	near := map[int]bool{}
	if m.Position != nil {
		for _, player := range m.Position.Players {
			for _, door := range m.Rooms[player.Room].Doors {
				near[m.Doors[door].Beyond(player.Room)] = true
			}
		}
	}
	for i := range m.Rooms {
		r, at := &m.Rooms[i], m.centre(i)
		p := piece{about: about{class: "room", room: r.ID, line: m.roomLine(i)}}
		square := box(at, point{m.side - 2, m.side - 2}, m.side/8)
		switch {
		case len(r.Items) > 0:
			key := r.Items[0].Item
			c := m.letterHue(key).strong
			if m.Position != nil && m.Position.Emptied[r.Pile] {
				c = outline
			}
			p.fill(circle(at, m.side*0.47), c)
			p.write(at.minus(point{y: m.side * 0.04}), m.Items[key].Name, letter, paper, centre)
		case r.Requires != nil:
			key := r.Requires.Index
			h := m.letterHue(key)
			p.paint(square, h.tint, pen{colour: h.strong, width: 1.5})
			p.write(at, strings.ToUpper(m.Items[key].Name), letter, h.strong, centre)
		case slices.Contains(m.Start, i):
			p.fill(circle(at, m.side*0.47), ink)
			p.write(at.minus(point{y: m.side * 0.06}), "@", letter, paper, centre)
		case near[i]:
			p.fill(circle(at, m.side*0.25), outline)
		default:
			continue
		}
		pieces = append(pieces, p)
	}
	return pieces
}

func (m *maze) letterHue(key int) hue { return hues[int(m.Items[key].ID[0]-'a')%grey] }

// marks numbers the keys in the order of the route, and shows faults and players.
func (m *maze) marks() (p piece) {
	var busy []point // what a number should not cover
	for room := range m.Rooms {
		if r := &m.Rooms[room]; len(r.Items) > 0 || r.Requires != nil {
			busy = append(busy, m.centre(room))
		}
	}
	found := map[int]bool{} // by key
	for _, st := range m.steps {
		if items := m.Rooms[st.to].Items; st.Kind == world.Move && len(items) > 0 && !found[items[0].Item] {
			found[items[0].Item] = true
			at := m.freeCorner(m.centre(st.to), busy)
			p.pill(at, strconv.Itoa(len(found)), ink, centre)
			busy = append(busy, at)
		}
	}
	for _, part := range m.Fatal {
		if part.Kind == world.PilePart {
			p.pill(m.centre(part.Index), m.fatalWord(), danger, centre)
		}
	}
	if m.Position != nil {
		for i, player := range m.Position.Players {
			t := m.playerToken(i)
			p.pill(m.centre(player.Room), t.text, t.colour, centre)
		}
	}
	return p
}

// freeCorner returns a corner of a square where a number covers nothing else, if there is one.
func (m *maze) freeCorner(square point, busy []point) (at point) {
	for _, corner := range [...]point{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}} {
		at = square.plus(corner.times(m.side*0.3 + 9))
		if !slices.ContainsFunc(busy, func(p point) bool { return p != square && p.minus(at).length() < 20 }) {
			break
		}
	}
	return at
}
