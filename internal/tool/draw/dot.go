package draw

import (
	"fmt"
	"strings"

	"example.com/wayout/internal/base/catalog"
)

// ErrNoGraph says that a picture has no nodes and edges to write as text.
var ErrNoGraph = catalog.PictureIsNoGraph.Err()

// dot returns the picture's graph for Graphviz, with plain labels that are easy to edit.
func (p *Picture) dot() ([]byte, error) {
	g := p.graph
	if g == nil {
		return nil, ErrNoGraph
	}
	var dot strings.Builder
	fmt.Fprintf(&dot, "digraph {\n  graph [label=\"%s\", labelloc=t, fontname=Helvetica, ", dotText(plainLines(p.title, p.caption)...))
	if g.cells != nil {
		dot.WriteString("layout=neato, splines=true]\n")
	} else {
		direction, _ := g.orientation()
		fmt.Fprintf(&dot, "rankdir=%s]\n", direction)
	}
	dot.WriteString("  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=12]\n  edge [fontname=Helvetica, fontsize=11]\n")
	for i := range g.nodes {
		n := &g.nodes[i]
		ground, border, _ := n.look.colours()
		label, width := p.nodeLines(n), 0.0
		for _, line := range label {
			width = max(width, font{size: 12}.width(line))
		}
		fmt.Fprintf(&dot, "  n%d [label=\"%s\", width=%s, fillcolor=%q, color=%q", i, dotText(label...), inches(width+2*cardPadding), ground, border.colour)
		if border.dashed {
			dot.WriteString(`, style="rounded,dashed"`)
		}
		if g.cells != nil {
			at := p.layout.nodes[i].times(1.3) // plain labels take more room than icons
			fmt.Fprintf(&dot, `, pos="%s,%s!"`, inches(at.x), inches(-at.y))
		}
		dot.WriteString("]\n")
	}
	if g.cells == nil { // neato does not keep clusters apart
		g.nest(func(group int) {
			fmt.Fprintf(&dot, "  subgraph cluster%d {\n  graph [label=\"%s\", style=rounded, color=%q]\n", group, dotText(plainLines(g.groups[group].name)...), outline)
		}, func(node int) { fmt.Fprintf(&dot, "  n%d\n", node) }, func(int) { dot.WriteString("  }\n") })
	}
	for i := range g.edges {
		e := &g.edges[i]
		first, second := g.ends(e)
		line, direction := e.plainPen(), "none"
		if e.arrow && first == e.from {
			direction = "forward"
		} else if e.arrow {
			direction = "back"
		}
		fmt.Fprintf(&dot, "  n%d -> n%d [dir=%s, color=%q, penwidth=%s", first, second, direction, line.colour, num(line.width))
		if label := p.edgeLines(e); len(label) > 0 {
			fmt.Fprintf(&dot, ", label=\"%s\", fontcolor=%q", dotText(label...), line.colour)
		}
		if line.dashed {
			dot.WriteString(", style=" + line.style())
		}
		dot.WriteString("]\n")
	}
	return []byte(dot.String() + "}\n"), nil
}

// dotText escapes lines for a quoted label, in which Graphviz also reads entities.
func dotText(lines ...string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`).Replace(strings.Join(lines, "\n"))
}
