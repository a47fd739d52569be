package draw

import (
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
	var chart, styles strings.Builder
	fmt.Fprintf(&chart, "flowchart %s\n", g.direction())
	for i := range g.nodes {
		n := &g.nodes[i]
		ground, border, _ := n.look.colours()
		fmt.Fprintf(&chart, "  n%d(\"%s\")\n", i, mermaidLines(p.nodeLines(n)))
		fmt.Fprintf(&styles, "  style n%d fill:%s,color:%s,%s\n", i, ground, ink, border.css())
	}
	for i := range g.edges {
		e := &g.edges[i]
		link := "---"
		if e.arrow {
			link = "-->"
		}
		if label := p.edgeLines(e); len(label) > 0 {
			link += `|"` + mermaidLines(label) + `"|`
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

// mermaidText writes as an entity every ASCII sign that could mean something to
// Mermaid, to Markdown or to HTML.
func mermaidText(text string) string {
	var escaped strings.Builder
	for _, r := range oneLine(text) {
		if r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,'?", r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, "#%d;", r)
		}
	}
	return escaped.String()
}

func mermaidLines(texts []string) string {
	if len(texts) == 0 {
		return " "
	}
	return joinEscaped(texts, mermaidText, "<br>")
}
