package draw

// A piece is a part of a picture that moves as one. It is drawn around the
// origin, and the layout puts it in its slot.
type piece struct {
	slot    slot
	about   about
	shapes  []shape
	writing []writing // on top of the shapes
}

// A slot is a place that the layout decides.
type slot struct {
	kind  slotKind
	index int // of the node, edge or group
}

// A slotKind is spelt as the page's script knows it.
type slotKind string

const (
	atOrigin slotKind = ""      // the piece is already where it belongs
	atNode   slotKind = "node"  // the centre of a node
	atLabel  slotKind = "label" // the middle of an edge
	onLine   slotKind = "line"  // the piece's shapes take the edge's curve
	atHead   slotKind = "head"  // the end of an edge, pointing on
	atTail   slotKind = "tail"  // its start, pointing back
	onFrame  slotKind = "frame" // the piece's shape takes the outline of a group
	atTitle  slotKind = "title" // the middle of a group's name
)

// about is what a page or a script can learn of a piece.
type about struct {
	class   string
	room    string // its id
	region  string // the path of the region that a click opens
	action  string // its id
	pile    string // the id of the room whose items these are
	door    int    // counted from 1
	line    int    // in the level's file
	tooltip string
}

// A shape is an outline that is filled, stroked or both.
type shape struct {
	outline curve
	fill    colour
	pen
}

// A pen draws a line. The zero pen draws none.
type pen struct {
	colour colour
	width  float64
	dashed bool
	dotted bool // its dashes are dots
}

// style returns what Graphviz calls the pen's kind of line.
func (p pen) style() string {
	switch {
	case p.dotted:
		return "dotted"
	case p.dashed:
		return "dashed"
	}
	return "solid"
}

// A writing is one line of text. Its place is half way up its letters.
type writing struct {
	at     point
	text   string
	font   font
	colour colour
	align  align
	about  about // if it has more to say than its piece
}

type align int

const (
	left align = iota
	centre
	right
)

func (p *piece) fill(outline curve, c colour)   { p.paint(outline, c, pen{}) }
func (p *piece) stroke(outline curve, with pen) { p.paint(outline, "", with) }

func (p *piece) paint(outline curve, c colour, with pen) {
	p.shapes = append(p.shapes, shape{outline, c, with})
}

func (p *piece) write(at point, text string, f font, c colour, a align) {
	if text != "" {
		p.writing = append(p.writing, writing{at, text, f, c, a, about{}})
	}
}

// pill draws a short text on a solid ground, and returns its width.
func (p *piece) pill(at point, text string, ground colour, a align) float64 {
	width := pillWidth(text)
	at.x += width / 2 * float64(centre-a)
	p.paint(box(at, point{width, pillHeight}, pillHeight/2), ground, pen{colour: paper, width: 1.5})
	p.write(at, text, pillFont(), paper, centre)
	return width
}

const pillHeight = 17

func pillFont() font { return font{size: 10.5, bold: true} }

func pillWidth(text string) float64 { return max(pillHeight, pillFont().width(text)+11) }

// arrowhead draws an arrow's point at a frame's origin.
func (p *piece) arrowhead(f frame, c colour) {
	p.paint(lines(point{-1, 0}, point{-11, -5}, point{-9, 0}, point{-11, 5}, point{-1, 0}).transformed(f), c, pen{colour: c, width: 1})
}
