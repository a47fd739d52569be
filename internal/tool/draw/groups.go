package draw

import (
	"fmt"
	"strings"
)

// A group is a region whose rooms are shown together, on a ground of their own. A
// graph's first group, if it has any, is the whole graph and is not drawn.
type group struct {
	name, path string // the path is from the first group
	parent     int    // which comes earlier
	depth      int    // 0 for the first group
}

// The measures of groups.
const (
	frameRadius      = 12
	framePadding     = 14
	groupTitleWidth  = 480
	groupTitleHeight = 20
)

func groupFont() font { return font{size: 13, bold: true} }

func groupTitle(name string) string { return groupFont().shorten(oneLine(name), groupTitleWidth) }

// nest goes through the groups that are drawn, each within its parent, and their nodes.
func (g *graph) nest(enter func(group int), member func(node int), leave func(group int)) {
	children, members := make([][]int, len(g.groups)), map[int][]int{}
	for i := 1; i < len(g.groups); i++ {
		children[g.groups[i].parent] = append(children[g.groups[i].parent], i)
	}
	for i := range g.nodes {
		members[g.nodes[i].group] = append(members[g.nodes[i].group], i)
	}
	var visit func(parent int)
	visit = func(parent int) {
		for _, child := range children[parent] {
			enter(child)
			for _, node := range members[child] {
				member(node)
			}
			visit(child)
			leave(child)
		}
	}
	if len(g.groups) > 0 {
		visit(0)
	}
}

// groupOf returns the innermost group that holds both ends of an edge.
func (g *graph) groupOf(e *edge) int {
	a, b := g.nodes[e.from].group, g.nodes[e.to].group
	for a != b {
		a, b = g.groups[max(a, b)].parent, min(a, b)
	}
	return a
}

// writeClusters adds the groups to [Picture.LayoutDOT], each with a blank of the size of its name.
func (g *graph) writeClusters(dot *strings.Builder) {
	labels := map[int]string{} // by group: the nodes that stand for the labels of its edges
	for i := range g.edges {
		if e := &g.edges[i]; len(e.rows) > 0 && len(g.groups) > 0 {
			labels[g.groupOf(e)] += fmt.Sprintf("m%d;", i)
		}
	}
	g.nest(func(group int) {
		width := int(groupFont().width(groupTitle(g.groups[group].name))) + 8
		fmt.Fprintf(dot, `subgraph cluster%d{margin=%d;labeljust=l;label=<<table border="0"><tr><td width="%d" height="%d"></td></tr></table>>;%s`,
			group, framePadding, width, groupTitleHeight, labels[group])
	}, func(node int) { fmt.Fprintf(dot, "n%d;", node) }, func(int) { dot.WriteString("}\n") })
}

// frames draws the groups of a graph that Graphviz lays out, the outer ones first.
func (g *graph) frames() (grounds, titles []piece) {
	for i := 1; i < len(g.groups); i++ {
		ground := [...]colour{paper, hues[grey].tint}[g.groups[i].depth%2]
		title := piece{slot: slot{atTitle, i}, about: about{class: "group"}}
		title.write(point{}, groupTitle(g.groups[i].name), groupFont(), muted, centre)
		grounds = append(grounds, piece{slot: slot{onFrame, i}, shapes: []shape{{fill: ground, pen: pen{colour: rule, width: 1.2}}}})
		titles = append(titles, title)
	}
	return grounds, titles
}

// makeRoomForGroups widens the gaps of a grid, if it has groups, for their grounds and names.
func (gr *grid) makeRoomForGroups() {
	if len(gr.groups) == 0 {
		return
	}
	for gap := range gr.columns.gaps {
		gr.columns.widenGap(gap, 3*framePadding)
	}
	for gap := range gr.rows.gaps {
		gr.rows.widenGap(gap, 2*(groupTitleHeight+framePadding)+8)
	}
}

// patches draws the groups of a grid. The designer's rooms need not make rectangles, so
// each gets a tile, and the tiles of one group join where they touch. A tile with none
// of its group to the left or above carries the group's name.
func (gr *grid) patches() (grounds, titles []piece) {
	if len(gr.groups) == 0 {
		return nil, nil
	}
	groupAt := map[cell]int{}
	for i, t := range gr.tracks {
		groupAt[t] = gr.nodes[i].group
	}
	const inset = 4
	var tiles piece
	for _, t := range gr.tracks {
		group := groupAt[t]
		if group == 0 {
			continue
		}
		joins := func(columns, rows int) bool { return groupAt[cell{t.column + columns, t.row + rows}] == group }
		corner := point{gr.columns.gapMiddles[t.column] + inset, gr.rows.gapMiddles[t.row] + inset}
		for _, far := range [...]cell{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			if joins(far.column, 0) && joins(0, far.row) && joins(far.column, far.row) {
				opposite := point{gr.columns.gapMiddles[t.column+far.column+1] - inset, gr.rows.gapMiddles[t.row+far.row+1] - inset}
				tiles.fill(box(corner.halfwayTo(opposite), opposite.minus(corner), frameRadius), hues[grey].tint)
			}
		}
		if !joins(-1, 0) && !joins(0, -1) {
			last := 0 // the name may run on over the tiles to the right
			for joins(last+1, 0) {
				last++
			}
			width := gr.columns.gapMiddles[t.column+last+1] - corner.x - framePadding
			title := piece{about: about{class: "group"}}
			title.write(corner.plus(point{8, groupTitleHeight/2 + 3}), groupFont().shorten(oneLine(gr.groups[group].path), width), groupFont(), muted, left)
			titles = append(titles, title)
		}
	}
	return []piece{tiles}, titles
}
