// Package drawio reads a draw.io (diagrams.net) drawing as a puzzle chart.
//
// A file has pages, each a flat list of cells in XML, which may be compressed (xml.go). A
// cell is a shape, an edge or a layer, and names the cell that it lies in as its parent.
// This file makes boxes and arrows of them, and package chart does the rest.
package drawio

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// LooksLike reports whether a text is a drawing, or an SVG picture with its drawing in it.
func LooksLike(text string) bool {
	switch read.RootElement(text) {
	case "mxfile", "mxGraphModel":
		return true
	case "svg":
		return strings.Contains(text, "&lt;mxfile")
	}
	return false
}

// Read reads the page that was asked for, or else the first that has an arrow.
func Read(f *read.File) *level.Level {
	x := xmlReader{File: f}
	x.scan(f.Text, level.Position{})
	if f.Err() == nil && len(x.pages) == 0 {
		f.Mistakes.Add(level.Position{}, catalog.DrawioNoPages, catalog.DrawioSaveAgain)
	}
	if f.Err() != nil || !f.HasPage(len(x.pages)) {
		return nil
	}
	var chosen *chart.Chart
	number, hasArrow := 0, false
	names := make([]chart.Page, len(x.pages))
	for i, p := range x.pages {
		names[i] = p.Page
		if f.Page != 0 && f.Page != i+1 || hasArrow {
			continue
		}
		c := chartOf(f, x.unpacked(p))
		if f.Err() != nil {
			return nil
		}
		// If no page has an arrow, the first with any line is the one to complain of.
		if hasArrow = c.HasArrow(); chosen == nil || hasArrow || len(chosen.Arrows) == 0 && len(c.Arrows) > 0 {
			chosen, number = c, i
		}
	}
	chart.NotePages(f, names, number)
	return chart.Build(f, chosen)
}

// A page is one `diagram` element.
type page struct {
	chart.Page
	cells  []cell
	packed []byte // its cells as compressed XML, if it has them so
}

type cell struct {
	id, parent     string
	value, style   string
	source, target string // of an edge
	vertex, edge   bool
	hidden         bool
	at             level.Position

	bounds                   rectangle  // of a shape
	sourcePoint, targetPoint *rectangle // where the ends of an edge are if they are loose
}

// setting returns the value of a key of the cell's style, which is like "rounded=1;html=1".
func (c *cell) setting(key string) (value string) {
	for entry := range strings.SplitSeq(c.style, ";") {
		if k, v, _ := strings.Cut(entry, "="); strings.TrimSpace(k) == key {
			value = strings.TrimSpace(v)
		}
	}
	return value
}

// label returns the cell's text. Wrapped text is drawn as HTML even if html=1 is missing.
func (c *cell) label() string {
	if c.setting("html") == "1" || c.setting("whiteSpace") == "wrap" {
		return strings.TrimSpace(chart.TextOfHTML(c.value))
	}
	return strings.TrimSpace(c.value)
}

// heads reports at which ends an edge has a head. Opposite a pointed head, a dot or the
// like is only an ornament.
func (c *cell) heads() (atSource, atTarget bool) {
	rank := func(marker string) int {
		switch {
		case marker == "none" || c.setting("shape") == "link":
			return 0
		case slices.Contains([]string{"oval", "diamond", "diamondThin", "dash", "cross", "circle", "circlePlus", "box", "halfCircle", "baseDash"}, marker):
			return 1
		}
		return 2
	}
	start, end := rank(cmp.Or(c.setting("startArrow"), "none")), rank(cmp.Or(c.setting("endArrow"), "classic"))
	return start > 0 && start >= end, end > 0 && end >= start
}

// A drawing is a page whose cells can be found by id.
type drawing struct {
	cells  map[string]*cell
	boxes  map[string]int
	joined map[int]bool // the boxes that an arrow is attached to
	chart  *chart.Chart
	bounds []rectangle // of each box, on the page
}

func chartOf(f *read.File, p *page) *chart.Chart {
	d := drawing{cells: make(map[string]*cell, len(p.cells)), boxes: map[string]int{}, joined: map[int]bool{}, chart: &chart.Chart{At: p.At}}
	for i := range p.cells {
		c := &p.cells[i]
		if earlier := d.cells[c.id]; earlier != nil && c.id != "" && (c.vertex || earlier.vertex) {
			f.Mistakes.Add(c.at, catalog.DrawioIDTwice.With(read.Brief(c.id)), catalog.DrawioRenameCell)
		}
		if d.cells[c.id] = c; !f.Going() {
			break
		}
	}
	delete(d.cells, "")
	for i := 0; i < len(p.cells) && f.Going(); i++ {
		// A shape that lies in an edge is the edge's label.
		if c := &p.cells[i]; c.vertex && c.id != "" && d.isShown(c) && (d.cells[c.parent] == nil || !d.cells[c.parent].edge) {
			d.boxes[c.id], d.bounds = len(d.chart.Boxes), append(d.bounds, d.onPage(c, c.bounds))
			d.chart.Boxes = append(d.chart.Boxes, chart.Box{ID: c.id, Label: c.label(), At: c.at})
		}
	}
	var edges []*cell
	for i := 0; i < len(p.cells) && f.Going(); i++ {
		if c := &p.cells[i]; c.edge && d.isShown(c) {
			d.addArrow(c)
			edges = append(edges, c)
		}
	}
	d.labelCards()
	for i, loose := 0, 0; i < len(edges) && loose < diag.Cap; i++ { // no more are warned of
		if a := &d.chart.Arrows[i]; a.From == chart.Loose || a.To == chart.Loose {
			a.Near = d.nearest(edges[i], *a)
			loose++
		}
	}
	return d.chart
}

// around yields the cells that a cell lies in, from the inside out.
func (d *drawing) around(c *cell) iter.Seq[*cell] {
	return func(yield func(*cell) bool) {
		for range read.MaxDepth { // which also ends a circle of parents
			if c = d.cells[c.parent]; c == nil || !yield(c) {
				return
			}
		}
	}
}

// isShown reports whether a cell is drawn: it may be hidden, or lie in a hidden layer.
func (d *drawing) isShown(c *cell) bool {
	for outer := range d.around(c) {
		if outer.hidden {
			return false
		}
	}
	return !c.hidden
}

func (d *drawing) addArrow(c *cell) {
	a := chart.Arrow{Name: cmp.Or(c.label(), c.id), At: c.at}
	a.HeadAtFrom, a.HeadAtTo = c.heads()
	a.From, a.To = d.attach(c.source), d.attach(c.target)
	d.chart.Arrows = append(d.chart.Arrows, a)
}

// attach returns the box at an end of an arrow. The shapes around that box are then groups.
func (d *drawing) attach(id string) int {
	box, ok := d.boxes[id]
	if !ok {
		return chart.Loose
	}
	d.joined[box] = true
	for outer := range d.around(d.cells[id]) {
		if group, ok := d.boxes[outer.id]; ok {
			d.chart.Boxes[group].Group = true
		}
	}
	return box
}

// labelCards handles a shape with others in it that have no arrows, such as a picture
// grouped with its caption. That is one box, and the first text in it is its label.
func (d *drawing) labelCards() {
	for i := range d.chart.Boxes {
		part := &d.chart.Boxes[i]
		var card *chart.Box
		for outer := range d.around(d.cells[part.ID]) {
			if box, ok := d.boxes[outer.id]; ok && d.joined[box] && !d.chart.Boxes[box].Group {
				card = &d.chart.Boxes[box]
			}
		}
		if card != nil {
			card.Label, part.Label = cmp.Or(card.Label, part.Label), ""
		}
	}
}
