package drawio

import (
	"encoding/xml"
	"math"
	"strconv"

	"example.com/wayout/internal/format/read/chart"
)

// Where things are drawn means nothing to the level. It serves to tell the author where
// the loose end of an arrow is.

// A rectangle is measured from the corner of the cell that its own cell lies in. A point is one with no size.
type rectangle struct{ x, y, width, height float64 }

func rectangleOf(e xml.StartElement) rectangle {
	measure := func(name string) float64 {
		value, _ := strconv.ParseFloat(attribute(e, name), 64) // one that is missing is 0
		return value
	}
	return rectangle{measure("x"), measure("y"), measure("width"), measure("height")}
}

// onPage measures a rectangle of a cell from the corner of the page.
func (d *drawing) onPage(c *cell, r rectangle) rectangle {
	for outer := range d.around(c) {
		r.x, r.y = r.x+outer.bounds.x, r.y+outer.bounds.y
	}
	return r
}

// nearest returns the label of the box whose edge is nearest to a loose end of an arrow, or "".
func (d *drawing) nearest(c *cell, a chart.Arrow) (label string) {
	end := c.targetPoint
	if a.To != chart.Loose {
		end = c.sourcePoint
	}
	if end == nil {
		return ""
	}
	point, least := d.onPage(c, *end), math.Inf(1)
	for i, box := range d.chart.Boxes {
		r := d.bounds[i]
		dx, dy := max(r.x-point.x, point.x-r.x-r.width), max(r.y-point.y, point.y-r.y-r.height)
		distance := math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0) // from the outside or the inside
		if distance < least && box.Label != "" && !box.Group && i != a.From && i != a.To {
			label, least = box.Label, distance
		}
	}
	return label
}
