package draw

import (
	"maps"
	"math"
	"slices"
)

// The measures of a grid.
const (
	leastGap        = 34
	emptyTrack      = 30 // the width of a column or row with no room in it
	longestStraight = 50 // in tracks
	laneGap         = 12 // between doors that join the same two rooms
)

// An axis is the columns or the rows of a grid: tracks that hold nodes, with a
// gap before each and after the last.
type axis struct {
	track       map[int]int // by coordinate
	sizes, gaps []float64
	middles     []float64
	gapMiddles  []float64
	length      float64
}

// newAxis keeps the order of coordinates, and shortens long empty stretches.
func newAxis(coordinates map[int]bool) *axis {
	a := &axis{track: map[int]int{}}
	sorted := slices.Sorted(maps.Keys(coordinates))
	for i, c := range sorted {
		for skipped := 1; i > 0 && skipped < min(c-sorted[i-1], 3); skipped++ {
			a.sizes = append(a.sizes, emptyTrack)
		}
		a.track[c], a.sizes = len(a.sizes), append(a.sizes, 0)
	}
	a.gaps = slices.Repeat([]float64{leastGap}, len(a.sizes)+1)
	a.gaps[0], a.gaps[len(a.sizes)] = 0, 0
	return a
}

func (a *axis) widenGap(gap int, size float64) { a.gaps[gap] = max(a.gaps[gap], size) }

func (a *axis) measure() {
	for i, gap := range a.gaps {
		a.gapMiddles = append(a.gapMiddles, a.length+gap/2)
		if a.length += gap; i < len(a.sizes) {
			a.middles = append(a.middles, a.length+a.sizes[i]/2)
			a.length += a.sizes[i]
		}
	}
}

// A grid lays out a graph whose nodes have cells.
type grid struct {
	*graph
	columns, rows *axis
	tracks        []cell // of each node
	taken         map[cell]bool
	sizes         []point
}

func (gr *grid) layout() *layout {
	g := gr.graph
	bundles := map[[2]int][]int{} // the edges between each two nodes
	pair := func(i int) [2]int {
		return [2]int{min(g.edges[i].from, g.edges[i].to), max(g.edges[i].from, g.edges[i].to)}
	}
	for i := range g.edges {
		bundles[pair(i)] = append(bundles[pair(i)], i)
	}
	for nodes, bundle := range bundles {
		gr.makeRoom(nodes[0], nodes[1], bundle)
	}
	gr.makeRoomForGroups()
	gr.columns.measure()
	gr.rows.measure()

	l := &layout{size: point{gr.columns.length, gr.rows.length}, lines: make([]curve, len(g.edges)), labels: make([]point, len(g.edges))}
	for i := range g.nodes {
		l.nodes = append(l.nodes, gr.centre(i))
	}
	for nodes, bundle := range bundles {
		offsets, _ := gr.lanes(nodes[0], nodes[1], bundle)
		for lane, i := range bundle {
			l.lines[i], l.labels[i] = gr.route(nodes[0], nodes[1], offsets[lane])
			if first, _ := g.ends(&g.edges[i]); first != nodes[0] {
				l.lines[i] = l.lines[i].reversed()
			}
		}
	}
	return l
}

func newGrid(g *graph) *grid {
	xs, ys := map[int]bool{}, map[int]bool{}
	for _, c := range g.cells {
		xs[c.column], ys[c.row] = true, true
	}
	gr := &grid{graph: g, columns: newAxis(xs), rows: newAxis(ys), taken: map[cell]bool{}}
	for i, c := range g.cells {
		t, size := cell{gr.columns.track[c.column], gr.rows.track[c.row]}, g.nodes[i].size()
		gr.tracks, gr.sizes, gr.taken[t] = append(gr.tracks, t), append(gr.sizes, size), true
		gr.columns.sizes[t.column] = max(gr.columns.sizes[t.column], size.x)
		gr.rows.sizes[t.row] = max(gr.rows.sizes[t.row], size.y)
	}
	return gr
}

func (gr *grid) centre(node int) point {
	return point{gr.columns.middles[gr.tracks[node].column], gr.rows.middles[gr.tracks[node].row]}
}

// A routing is how a line gets from one node to another.
type routing uint8

const (
	alongRow    routing = iota // straight, with nothing between
	alongColumn                // likewise
	overRow                    // out of the top or bottom, and along the gap between two rows
	pastColumn                 // out of the side, and along the gap between two columns
)

// routing returns how to join two nodes, and the gap in which the label goes.
func (gr *grid) routing(from, to int) (how routing, gap int) {
	a, b := gr.tracks[from], gr.tracks[to]
	switch {
	case a.row == b.row && gr.clear(a, b):
		return alongRow, (a.column+b.column)/2 + 1
	case a.column == b.column && gr.clear(a, b):
		return alongColumn, (a.row+b.row)/2 + 1
	case a.column == b.column:
		return pastColumn, a.column + 1
	}
	return overRow, gapTowards(a.row, b.row)
}

// gapTowards returns the gap beside a track on the side of another.
func gapTowards(track, other int) int {
	if other < track {
		return track
	}
	return track + 1
}

// clear reports whether no node lies between two cells of one row or column.
// It does not look along a very long stretch.
func (gr *grid) clear(a, b cell) bool {
	if max(a.column-b.column, b.column-a.column, a.row-b.row, b.row-a.row) > longestStraight {
		return false
	}
	for column := min(a.column, b.column); column <= max(a.column, b.column); column++ {
		for row := min(a.row, b.row); row <= max(a.row, b.row); row++ {
			if c := (cell{column, row}); c != a && c != b && gr.taken[c] {
				return false
			}
		}
	}
	return true
}

// lanes returns how far to the side each edge of a bundle runs, so that their
// labels do not meet, and the size of all those labels together.
func (gr *grid) lanes(from, to int, bundle []int) (offsets []float64, labels point) {
	how, _ := gr.routing(from, to)
	upright := how == alongColumn || how == pastColumn
	var across, along float64
	for _, i := range bundle {
		size := gr.edges[i].size()
		if upright {
			size = point{size.y, size.x}
		}
		lane := max(laneGap, size.y+4)
		offsets, across, along = append(offsets, across+lane/2), across+lane, max(along, size.x)
	}
	for i := range offsets {
		offsets[i] -= across / 2
	}
	if upright {
		return offsets, point{across, along}
	}
	return offsets, point{along, across}
}

// makeRoom widens the gaps and tracks that a bundle's labels lie in.
func (gr *grid) makeRoom(from, to int, bundle []int) {
	stubs := 32.0 // the line that shows on both sides of a label
	if slices.ContainsFunc(bundle, func(i int) bool { return gr.edges[i].arrow }) {
		stubs += 12
	}
	_, labels := gr.lanes(from, to, bundle)
	a, b := gr.tracks[from], gr.tracks[to]
	switch how, gap := gr.routing(from, to); how {
	case alongRow:
		gr.columns.widenGap(gap, labels.x+stubs)
		gr.rows.sizes[a.row] = max(gr.rows.sizes[a.row], labels.y)
	case alongColumn:
		gr.rows.widenGap(gap, labels.y+stubs+8)
		gr.columns.sizes[a.column] = max(gr.columns.sizes[a.column], labels.x-leastGap/2)
	case pastColumn:
		gr.columns.widenGap(gap, labels.x+stubs)
	case overRow:
		gr.rows.widenGap(gap, labels.y+stubs)
		gr.columns.widenGap(gapTowards(b.column, a.column), labels.x+8)
	}
}

// route returns the line between two nodes, in a lane, and the place of its label.
func (gr *grid) route(from, to int, lane float64) (curve, point) {
	a, b := gr.centre(from), gr.centre(to)
	var via []point
	var label point
	switch how, gap := gr.routing(from, to); how {
	case alongRow:
		label = point{gr.columns.gapMiddles[gap], a.y + lane}
		via = []point{label}
	case alongColumn:
		label = point{a.x + lane, gr.rows.gapMiddles[gap]}
		via = []point{label}
	case pastColumn:
		x := gr.columns.gapMiddles[gap] + lane
		label = point{x, gr.rows.gapMiddles[gapTowards(gr.tracks[from].row, gr.tracks[to].row)]}
		slant := math.Copysign(leastGap, b.y-a.y)
		via = []point{{x, a.y + slant}, {x, b.y - slant}}
	case overRow:
		label, via = gr.detour(from, to, gr.rows.gapMiddles[gap]+lane, lane)
	}
	points := append([]point{gr.port(from, via[0])}, via...)
	return polyline(14, append(points, gr.port(to, via[len(via)-1]))...), label
}

// detour follows the gap between rows at height y, and then one between columns.
func (gr *grid) detour(from, to int, y, lane float64) (label point, via []point) {
	a, b := gr.tracks[from], gr.tracks[to]
	leave := gr.columns.gapMiddles[gapTowards(a.column, b.column)]
	reach := gr.columns.gapMiddles[gapTowards(b.column, a.column)]
	label, via = point{reach, y}, []point{{leave, y}, {reach, y}}
	if last := gapTowards(b.row, a.row); a.row != b.row && last != gapTowards(a.row, b.row) {
		via = append(via, point{reach, gr.rows.gapMiddles[last] + lane})
	}
	if via = slices.Compact(via); a.row == b.row {
		side := math.Copysign(leastGap, reach-leave)
		via = []point{{leave - side, y}, {reach + side, y}}
	}
	return label, via
}

// port returns where a line from a point meets a node: square to its side if it
// can, and else on the way to its centre.
func (gr *grid) port(node int, from point) point {
	c, half := gr.centre(node), gr.sizes[node].times(0.5)
	d := from.minus(c)
	switch {
	case math.Abs(d.y) < half.y-6:
		return point{c.x + math.Copysign(half.x, d.x), from.y}
	case math.Abs(d.x) < half.x-6:
		return point{from.x, c.y + math.Copysign(half.y, d.y)}
	}
	inner := half.minus(point{2, 2}) // allows for the round corner
	return c.plus(d.times(min(inner.x/math.Abs(d.x), inner.y/math.Abs(d.y))))
}
