package draw

import (
	"math"
	"slices"
	"strconv"
)

// A point is a place or a size, in CSS pixels. Y grows downwards.
type point struct{ x, y float64 }

func (p point) plus(q point) point      { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point     { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point   { return point{p.x * k, p.y * k} }
func (p point) length() float64         { return math.Hypot(p.x, p.y) }
func (p point) atLeast(q point) point   { return point{max(p.x, q.x), max(p.y, q.y)} }
func (p point) halfwayTo(q point) point { return p.plus(q).times(0.5) }

// over returns by what factor a size must shrink to fit in another.
func (p point) over(q point) float64 { return max(p.x/q.x, p.y/q.y) }

// towards returns the point that lies a distance from p on the way to q.
func (p point) towards(q point, distance float64) point {
	if p == q {
		return p
	}
	return p.plus(q.minus(p).times(distance / q.minus(p).length()))
}

// A curve is a chain of cubic Bézier segments: a start, and three points for
// each segment. It is the one kind of outline that SVG and Graphviz share.
type curve []point

func (c curve) end() point { return c[len(c)-1] }

func (c curve) lineTo(p point) curve { return append(c, c.end(), p, p) }

// turnTo adds a quarter of an ellipse that is inscribed in the corner.
func (c curve) turnTo(corner, p point) curve {
	const kappa = 0.5523
	from := c.end()
	return append(c, from.plus(corner.minus(from).times(kappa)), p.plus(corner.minus(p).times(kappa)), p)
}

func (c curve) transformed(f frame) curve {
	moved := make(curve, len(c))
	for i, p := range c {
		moved[i] = f.apply(p)
	}
	return moved
}

func (c curve) reversed() curve {
	c = slices.Clone(c)
	slices.Reverse(c)
	return c
}

// middle returns the point half way through the curve's segments.
func (c curve) middle() point {
	segments := len(c) / 3
	s := c[segments/2*3:]
	if segments%2 == 0 {
		return s[0]
	}
	return s[0].plus(s[3]).plus(s[1].plus(s[2]).times(3)).times(1.0 / 8)
}

// tip returns the frame whose origin is the curve's end and whose x axis goes on from there.
func (c curve) tip() frame {
	for _, p := range slices.Backward(c) {
		if way := c.end().minus(p); way.length() > 2 {
			return frame{c.end(), math.Atan2(way.y, way.x)}
		}
	}
	return frame{origin: c.end()}
}

// polyline joins points with straight lines, and rounds the corners.
func polyline(radius float64, points ...point) curve {
	c := curve{points[0]}
	for i := 1; i < len(points)-1; i++ {
		before, corner, after := points[i-1], points[i], points[i+1]
		r := min(radius, corner.minus(before).length()/2, corner.minus(after).length()/2)
		if c = c.lineTo(corner.towards(before, r)); r > 0 {
			c = c.turnTo(corner, corner.towards(after, r))
		}
	}
	return c.lineTo(points[len(points)-1])
}

func lines(points ...point) curve { return polyline(0, points...) }

// box returns a rectangle with round corners.
func box(centre, size point, radius float64) curve {
	a, b := centre.minus(size.times(0.5)), centre.plus(size.times(0.5))
	if radius == 0 {
		return lines(a, point{b.x, a.y}, b, point{a.x, b.y}, a)
	}
	r := min(radius, size.x/2, size.y/2)
	return curve{{a.x + r, a.y}}.
		lineTo(point{b.x - r, a.y}).turnTo(point{b.x, a.y}, point{b.x, a.y + r}).
		lineTo(point{b.x, b.y - r}).turnTo(b, point{b.x - r, b.y}).
		lineTo(point{a.x + r, b.y}).turnTo(point{a.x, b.y}, point{a.x, b.y - r}).
		lineTo(point{a.x, a.y + r}).turnTo(a, point{a.x + r, a.y})
}

func circle(centre point, radius float64) curve {
	return box(centre, point{2 * radius, 2 * radius}, radius)
}

// A frame turns points by an angle, in radians, and moves them to its origin.
type frame struct {
	origin point
	angle  float64
}

func (f frame) apply(p point) point {
	sin, cos := math.Sincos(f.angle)
	return f.origin.plus(point{p.x*cos - p.y*sin, p.x*sin + p.y*cos})
}

// num writes a length to a tenth of a pixel.
func num(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }
