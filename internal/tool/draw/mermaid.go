package draw

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
)

// mermaid returns the picture's graph as a Mermaid flowchart. Mermaid does its
// own layout, so `pos` has no effect.
func (p *Picture) mermaid() ([]byte, error) {
	g := p.graph
	if g == nil {
		return nil, ErrNoGraph
	}
	direction, _ := g.orientation()
	var chart, styles strings.Builder
	fmt.Fprintf(&chart, "flowchart %s\n", direction)
	for i := range g.nodes {
		n := &g.nodes[i]
		ground, border, _ := n.look.colours()
		fmt.Fprintf(&chart, "  n%d(\"%s\")\n", i, mermaidText(p.nodeLines(n)))
		fmt.Fprintf(&styles, "  style n%d fill:%s,color:%s,%s\n", i, ground, ink, border.css())
	}
	for i := range g.edges {
		e := &g.edges[i]
		link := "---"
		if e.arrow {
			link = "-->"
		}
		if label := p.edgeLines(e); len(label) > 0 {
			link += `|"` + mermaidText(label) + `"|`
		}
		fmt.Fprintf(&chart, "  n%d %s n%d\n", e.from, link, e.to)
		fmt.Fprintf(&styles, "  linkStyle %d %s\n", i, e.plainPen().css())
	}
	return []byte(chart.String() + styles.String()), nil
}

func (p pen) css() string {
	style := "stroke:" + string(p.colour) + ",stroke-width:" + num(p.width) + "px"
	if p.dashed {
		style += ",stroke-dasharray:5 4"
	}
	return style
}

// mermaidText makes a label of lines. It writes as an entity every ASCII sign that
// could mean something to Mermaid, to Markdown or to HTML.
func mermaidText(lines []string) string {
	var escaped strings.Builder
	for _, r := range strings.Join(lines, "\n") {
		if r == '\n' {
			escaped.WriteString("<br>")
		} else if r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,'?", r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, "#%d;", r)
		}
	}
	return cmp.Or(escaped.String(), " ") // a label may not be empty
}
