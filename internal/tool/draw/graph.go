package draw

import (
	"slices"

	"example.com/wayout/level"
)

// A graph is what a map or a puzzle chart shows, before it is laid out. The
// sizes of its nodes and labels do not depend on the route or the position that
// is shown, so one layout serves for all of those.
type graph struct {
	nodes   []node
	edges   []edge
	setBack float64 // how far short of its node an arrow points, to clear the badges
	cells   []cell  // of each node, if they are on a grid; else nil
	across  bool    // its ranks run from left to right, whatever their sizes
	onPaper bool    // it is laid out for a page, and not for a screen
	groups  []group // the regions whose rooms are shown together, if any
}

// A cell is a place on a grid.
type cell struct{ column, row int }

// A node is a box with a title and rows.
type node struct {
	title    string
	rows     []row
	look     look
	isRegion bool   // it stands for all the rooms of a region
	wide     bool   // its text runs further before it wraps
	tag      string // a word on its top left corner, such as START
	badge    string // on its top right corner: the numbers of steps
	time     string // on its bottom right corner, clear of the arrows that come in
	flaw     string // on its lower edge: what is wrong here
	tokens   []token
	rank     int          // how far it is from the start
	pos      *level.Point // where the designer wants it, if anywhere
	group    int          // the innermost that it is in; 0 is the whole graph
	about    about
}

// A look is the colouring of a node.
type look uint8

const (
	plainLook look = iota
	startLook
	exitLook
	markedLook // on the critical path
	fatalLook
	deadLook   // never reached
	regionLook // a whole region
	stubLook   // outside the region that is shown
)

// A row is one thing in a node or on an edge.
type row struct {
	icon  icon
	text  string
	hue   int
	under bool  // it tells more of the action above it, and is indented
	gone  bool  // taken, done or opened in the position that is shown
	about about // of a row of a room that can be taken or done
}

// A token is somebody who stands on a node or an edge now.
type token struct {
	text   string
	colour colour
}

// An edge joins two nodes.
type edge struct {
	from, to int
	rows     []row
	pen      pen
	arrow    bool   // it leads only from from to to
	aside    bool   // it should not shape the layout
	glow     colour // of the highlighter under it, if any
	flaw     string
	tokens   []token
	about    about
}

// ends returns the edge's nodes, the one nearer to the start first.
func (g *graph) ends(e *edge) (first, second int) {
	if g.nodes[e.from].rank > g.nodes[e.to].rank {
		return e.to, e.from
	}
	return e.from, e.to
}

// colours returns the ground of a node, its border, and the colour of its tag.
func (l look) colours() (ground colour, border pen, tag colour) {
	switch l {
	case startLook:
		return hues[blue].tint, pen{colour: hues[blue].strong, width: 1.6}, hues[blue].strong
	case exitLook:
		return hues[green].tint, pen{colour: hues[green].strong, width: 1.6}, hues[green].strong
	case markedLook:
		return amberish, pen{colour: amber, width: 2}, amber
	case fatalLook:
		return hues[red].tint, pen{colour: danger, width: 2.4}, danger
	case deadLook:
		return paper, pen{colour: outline, width: 1.4, dashed: true}, muted
	case regionLook:
		return hues[grey].tint, pen{colour: muted, width: 1.6}, muted
	case stubLook:
		return paper, pen{colour: rule, width: 1.6}, muted
	case plainLook:
	}
	return card, pen{colour: outline, width: 1.2}, muted
}

// pieces draws the graph, from the bottom layer to the top one.
func (g *graph) pieces() []piece {
	var glows, strokes, boxes, heads, overlays []piece
	for i := range g.edges {
		e := &g.edges[i]
		if e.glow != "" {
			glows = append(glows, piece{slot: slot{onLine, i}, shapes: []shape{{pen: pen{colour: e.glow, width: 11}}}})
		}
		strokes = append(strokes, piece{slot: slot{onLine, i}, about: e.about, shapes: []shape{{pen: e.pen}}})
		if e.arrow {
			head := piece{slot: slot{atHead, i}}
			if first, _ := g.ends(e); first != e.from {
				head.slot.kind = atTail
			}
			head.arrowhead(frame{origin: point{x: -g.setBack}}, e.pen.colour)
			heads = append(heads, head)
		}
		if len(e.rows) > 0 {
			boxes = append(boxes, e.label(i))
		}
		if e.flaw != "" || len(e.tokens) > 0 {
			overlays = append(overlays, e.overlay(i))
		}
	}
	for i := range g.nodes {
		boxes = append(boxes, g.nodes[i].card(i))
	}
	return slices.Concat(glows, strokes, boxes, heads, overlays)
}
