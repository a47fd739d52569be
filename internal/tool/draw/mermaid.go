package draw

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf16"

	"example.com/wayout/internal/base/catalog"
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
	g.nest(func(group int) {
		fmt.Fprintf(&chart, "  subgraph g%d [\"%s\"]\n", group, mermaidText(plainLines(g.groups[group].name)))
	}, func(node int) { fmt.Fprintf(&chart, "  n%d\n", node) }, func(int) { chart.WriteString("  end\n") })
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
	if p.dotted {
		style += ",stroke-dasharray:2 4"
	} else if p.dashed {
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
	label := mermaidDirection().ReplaceAllString(escaped.String(), "directio#110;$1")
	return cmp.Or(label, " ") // a label may not be empty
}

// mermaidDirection matches what makes Mermaid take a whole line for a `direction TB`
// statement, even inside quotes. Writing one letter as an entity hides it.
var mermaidDirection = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`direction([\pZ\x{feff}]+(?:TB|TD|BT|LR|RL))`) })

// The largest chart that Mermaid draws by default. Only the site that shows a chart can
// raise these. The limit on links is that of version 11; version 13 takes 5,000.
const (
	mermaidMostCharacters = 50_000
	mermaidMostLinks      = 500
)

// mermaidWarnings says which of Mermaid's limits the picture's chart is over.
func (p *Picture) mermaidWarnings() (warnings []catalog.Text) {
	chart, err := p.mermaid()
	if err != nil {
		return nil
	}
	if length := len(utf16.Encode([]rune(string(chart)))); length > mermaidMostCharacters { // as JavaScript counts
		warnings = append(warnings, catalog.MermaidTooLong.With(length, mermaidMostCharacters))
	}
	if links := len(p.graph.edges); links > mermaidMostLinks {
		warnings = append(warnings, catalog.MermaidTooManyLinks.With(links, mermaidMostLinks))
	}
	return warnings
}
