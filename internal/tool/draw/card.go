package draw

import (
	"cmp"
	"fmt"
	"strings"
)

// The measures of nodes and labels.
const (
	cardPadding = 11
	titleWidth  = 150 // where a title wraps
	titleHeight = 17
	rowWidth    = 140
	labelWidth  = 112
	rowHeight   = 16
	iconWidth   = 17
	widening    = 40
	mostRows    = 100
	regionWidth = 132 // the least, to leave room for the numbers of a route that comes back often
)

func titleFont() font { return font{size: 13.5, bold: true} }
func rowFont() font   { return font{size: 11.5} }

// abridge returns at most so many rows, of which the last counts any that are left out.
func abridge(rows []row, most int) []row {
	if more := len(rows) - most + 1; more > 1 {
		return append(rows[:most-1:most-1], row{text: fmt.Sprintf("… +%d", more), hue: grey})
	}
	return rows
}

// wrapRows returns one row for each line of text. Only a first line has its
// icon; indent says which lines leave room for one.
func wrapRows(rows []row, width float64) (wrapped []wrappedRow, size point) {
	for _, r := range abridge(rows, mostRows) {
		line := wrappedRow{row: r}
		if r.icon != noIcon {
			line.indent = iconWidth
		}
		if r.under {
			line.indent += iconWidth
		}
		for _, line.text = range rowFont().block(r.text, width) {
			wrapped = append(wrapped, line)
			size = point{max(size.x, line.indent+rowFont().width(line.text)), size.y + rowHeight}
			line.icon = noIcon
		}
	}
	return wrapped, size
}

type wrappedRow struct {
	row
	indent float64
}

// rows draws lines downwards from their top left corner.
func (p *piece) rows(rows []wrappedRow, corner point) {
	for i, r := range rows {
		at, c := corner.plus(point{r.indent, (float64(i) + 0.5) * rowHeight}), hues[r.hue].strong
		if r.gone {
			c = outline
			p.stroke(lines(at, at.plus(point{x: rowFont().width(r.text)})), pen{colour: c, width: 1})
		}
		p.icon(r.icon, point{at.x - iconWidth + 6, at.y}, c)
		if p.write(at, r.text, rowFont(), c, left); r.text != "" {
			p.writing[len(p.writing)-1].about = r.about
		}
	}
}

// text returns the lines of the node's title and rows, and the size of the rows.
func (n *node) text() (title []string, rows []wrappedRow, size point) {
	var more float64
	if n.wide {
		more = widening
	}
	rows, size = wrapRows(n.rows, rowWidth+more)
	return titleFont().block(n.title, titleWidth+more), rows, size
}

func (n *node) size() point {
	title, _, size := n.text()
	for _, line := range title {
		size = point{max(size.x, titleFont().width(line)), size.y + titleHeight}
	}
	least := point{84, 42}
	if n.tag != "" {
		least.x = pillWidth(n.tag) + 52
	}
	if n.isRegion {
		least.x = max(least.x, regionWidth)
	}
	return size.plus(point{2 * cardPadding, 2*cardPadding + 2}).atLeast(least)
}

func (n *node) card(index int) piece {
	p := piece{slot: slot{atNode, index}, about: n.about}
	size := n.size()
	corner := size.times(-0.5)
	ground, border, tagColour := n.look.colours()
	if n.isRegion { // it looks like a stack of rooms
		p.paint(box(point{4, 4}, size, 9), ground, pen{colour: border.colour, width: 1})
	}
	p.paint(box(point{}, size, 9), ground, border)

	title, rows, rowsSize := n.text()
	y, titleColour := -(rowsSize.y+titleHeight*float64(len(title)))/2+1, ink
	if n.look == deadLook || n.look == stubLook {
		titleColour = muted
	}
	for _, line := range title {
		p.write(point{0, y + titleHeight/2}, line, titleFont(), titleColour, centre)
		y += titleHeight
	}
	p.rows(rows, point{-rowsSize.x / 2, y})

	free := size.x - 2
	if n.tag != "" {
		free -= p.pill(corner.plus(point{x: 7}), n.tag, tagColour, left) + 5
	}
	above, below := splitList(n.badge, free)
	if len(n.tokens) > 0 || n.flaw != "" { // they take the lower edge
		above, below = shortenList(n.badge, free), ""
	}
	if above != "" {
		p.pill(point{-corner.x + 5, corner.y}, above, ink, right)
	}
	if below = cmp.Or(n.time, shortenList(below, size.x)); below != "" {
		p.pill(point{-corner.x + 5, -corner.y}, below, ink, right)
	}
	p.marks(point{0, size.y/2 + 1}, n.flaw, tagColour, n.tokens)
	return p
}

// splitList cuts a list such as "1, 5, 9" after as many entries as fit a pill: one at least.
func splitList(list string, width float64) (first, rest string) {
	entries, n := strings.Split(list, ", "), 1
	for n < len(entries) && pillWidth(strings.Join(entries[:n+1], ", ")) <= width {
		n++
	}
	return strings.Join(entries[:n], ", "), strings.Join(entries[n:], ", ")
}

func shortenList(list string, width float64) string {
	if _, rest := splitList(list, width); rest == "" {
		return list
	}
	first, _ := splitList(list, width-pillFont().width("…"))
	return first + "…"
}

// marks draws a flaw and tokens side by side.
func (p *piece) marks(middle point, flaw string, c colour, tokens []token) {
	if flaw != "" {
		tokens = append([]token{{flaw, c}}, tokens...)
	}
	for _, t := range tokens {
		middle.x -= pillWidth(oneLine(t.text)) / 2
	}
	for _, t := range tokens {
		middle.x += p.pill(middle, oneLine(t.text), t.colour, left)
	}
}

// size returns the size of the edge's label, which is nothing if it has no rows.
func (e *edge) size() point {
	if len(e.rows) == 0 {
		return point{}
	}
	_, size := wrapRows(e.rows, labelWidth)
	return size.plus(point{13, 5})
}

func (e *edge) label(index int) piece {
	p := piece{slot: slot{atLabel, index}, about: e.about}
	h := hues[e.rows[0].hue]
	border := pen{colour: h.strong, width: 1}
	switch {
	case e.flaw != "":
		border = pen{colour: danger, width: 2.4}
	case e.rows[0].hue == grey:
		border.colour = outline
	}
	p.paint(box(point{}, e.size(), 7), h.tint, border)
	rows, size := wrapRows(e.rows, labelWidth)
	p.rows(rows, size.times(-0.5))
	return p
}

// overlay draws the edge's flaw and tokens, under its label if it has one.
func (e *edge) overlay(index int) piece {
	p := piece{slot: slot{atLabel, index}, about: e.about}
	var at point
	if len(e.rows) > 0 {
		at.y = e.size().y/2 + 6
	}
	p.marks(at, e.flaw, danger, e.tokens)
	return p
}
