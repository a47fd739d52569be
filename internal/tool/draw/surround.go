package draw

// margin is the white space around a picture, which its badges reach into.
const margin = 26

// A surround is what surrounds the body of a picture: a heading and a legend.
type surround struct {
	heading, legend piece
	top, foot       float64 // the room that they take
	width           float64 // the least that they need
}

// A legendEntry explains an icon, a kind of line or a badge.
type legendEntry struct {
	text  string
	icon  icon
	pen   pen
	arrow bool
	pill  token
	look  look
}

func (p *Picture) surround() surround {
	s := surround{top: margin + 8, foot: margin}
	var room float64 // for a line of text
	if p.layout != nil {
		room = p.layout.size.x
	} else {
		_, room = p.graph.orientation()
	}
	room = max(room, 560)
	y := float64(margin)
	for _, line := range []writing{
		{text: p.title, font: font{size: 19, bold: true}, colour: ink},
		{text: p.caption, font: font{size: 13}, colour: muted},
	} {
		for _, line.text = range line.font.block(line.text, room) {
			s.heading.write(point{margin, y + line.font.size/2}, line.text, line.font, line.colour, left)
			y += line.font.size + 8
			s.top, s.width = y+20, max(s.width, line.font.width(line.text))
		}
	}
	at := point{0, 36}
	for _, entry := range p.legend {
		width := entry.signWidth() + 6 + rowFont().width(entry.text)
		if at.x > 0 && at.x+width > room {
			at = point{0, at.y + 23}
		}
		s.legend.legendEntry(entry, at.plus(point{x: margin}))
		s.width, s.foot = max(s.width, at.x+width), at.y+margin
		at.x += width + 20
	}
	s.width += 2 * margin
	return s
}

// arrange returns the size of the whole picture around a body, and where the
// body and the legend go. The page's script does the same.
func (s *surround) arrange(body point) (size, bodyAt, legendAt point) {
	size = point{max(s.width, body.x+2*margin), s.top + body.y + s.foot}
	return size, point{(size.x - body.x) / 2, s.top}, point{0, s.top + body.y}
}

func (e legendEntry) signWidth() float64 {
	switch {
	case e.icon != noIcon:
		return 12
	case e.pill.text != "":
		return pillWidth(e.pill.text)
	}
	return 26
}

func (p *piece) legendEntry(e legendEntry, at point) {
	end := at.plus(point{x: e.signWidth()})
	switch {
	case e.icon != noIcon:
		p.icon(e.icon, at.halfwayTo(end), muted)
	case e.pill.text != "":
		p.pill(at, e.pill.text, e.pill.colour, left)
	case e.pen.colour != "":
		p.stroke(lines(at, end), e.pen)
	default:
		ground, border, _ := e.look.colours()
		p.paint(box(at.halfwayTo(end), point{26, 14}, 4), ground, border)
	}
	if e.arrow {
		p.arrowhead(frame{origin: end.plus(point{x: 2})}, e.pen.colour)
	}
	p.write(end.plus(point{x: 6}), e.text, rowFont(), muted, left)
}
