// Package dot reads the DOT language of Graphviz, and says what Graphviz would draw:
// which nodes and edges there are, their texts, and which way each edge points.
//
// A [Graph] has no meaning as a level yet. Package dungeon gives it one, and
// [Graph.Chart] the other. The libraries that parse DOT keep no positions, which every
// finding needs, so the parser is here (lex.go, parse.go).
package dot

import (
	"cmp"
	"html"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/level"
)

// A Graph has its nodes and visible edges in the order in which they first appear.
type Graph struct {
	At    level.Position
	Nodes []Node
	Edges []Edge

	name string
	attributes
}

// A Node is a node of a [Graph].
type Node struct {
	Name string
	At   level.Position
	attributes
}

// An Edge joins two nodes, which it gives by index and in the order written.
type Edge struct {
	From, To int
	At       level.Position
	directed bool // it is in a digraph
	attributes
}

// An attribute is one of those that change what a graph means.
type attribute int

const (
	label attribute = iota
	xlabel
	headlabel
	taillabel
	style
	shape
	dir
	arrowhead
	arrowtail
	key
	attributeCount
)

var attributeNames = [attributeCount]string{"label", "xlabel", "headlabel", "taillabel", "style", "shape", "dir", "arrowhead", "arrowtail", "key"}

// attributes holds the value of each attribute, or nil if it is not set.
type attributes [attributeCount]*token

// override sets the attributes that newer has.
func (a *attributes) override(newer attributes) {
	for i, value := range newer {
		a[i] = cmp.Or(value, a[i])
	}
}

func (a *attributes) text(name attribute) string {
	if a[name] == nil {
		return ""
	}
	return a[name].text
}

func (a *attributes) invisible() bool {
	for word := range strings.SplitSeq(a.text(style), ",") {
		if word = strings.TrimSpace(word); word == "invis" || word == "invisible" {
			return true
		}
	}
	return false
}

// Heads reports whether an arrowhead is drawn at each end of the edge.
func (e *Edge) Heads() (atFrom, atTo bool) {
	switch e.text(dir) {
	case "forward":
		atTo = true
	case "back":
		atFrom = true
	case "both":
		atFrom, atTo = true, true
	case "none":
	default:
		atTo = e.directed
	}
	return atFrom && e.text(arrowtail) != "none", atTo && e.text(arrowhead) != "none"
}

// A Label is a text as it is drawn, with "\n" between its lines.
type Label struct {
	Text string
	At   level.Position
}

// Label returns the `label`, or the `xlabel` if there is none. The name of a node,
// which Graphviz draws by default, is no label.
func (a *attributes) Label() Label {
	if l := a.drawn(label, "", ""); l.Text != "" {
		return l
	}
	return a.drawn(xlabel, "", "")
}

// OtherLabels returns the texts that are drawn besides the one that Label returns.
func (a *attributes) OtherLabels() (others []Label) {
	for _, name := range [...]attribute{xlabel, headlabel, taillabel} {
		if l := a.drawn(name, "", ""); l.Text != "" && l != a.Label() {
			others = append(others, l)
		}
	}
	return others
}

// drawn returns one of the labels, given what \N and \G stand for in it.
func (a *attributes) drawn(name attribute, node, graph string) Label {
	t := a[name]
	if t == nil {
		return Label{}
	}
	if t.html {
		return Label{strings.TrimSpace(chart.TextOfHTML(t.text)), t.at}
	}
	isRecord := name == label && (a.text(shape) == "record" || a.text(shape) == "Mrecord")
	return Label{strings.TrimSpace(html.UnescapeString(unescape(t.text, node, graph, isRecord))), t.at}
}

// unescape resolves the backslashes of a label. In the label of a record, such as
// "{<port> a | b}", it also makes a line of each field.
func unescape(text, node, graph string, isRecord bool) string {
	if !isRecord && !strings.Contains(text, `\`) {
		return text
	}
	var b strings.Builder
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			switch i++; text[i] {
			case 'n', 'l', 'r':
				b.WriteByte('\n')
			case 'N':
				b.WriteString(node)
				node = read.Brief(node) // so that repeating a long name cannot multiply the size of the file
			case 'G':
				b.WriteString(read.Brief(graph))
			default:
				b.WriteByte(text[i])
			}
		case isRecord && c == '<':
			port, _, _ := strings.Cut(text[i:], ">")
			i += len(port)
		case isRecord && (c == '|' || c == '{' || c == '}'):
			b.WriteByte('\n')
		default:
			b.WriteByte(c)
		}
	}
	return b.String()
}

// Chart returns the graph as the boxes and arrows of a puzzle chart.
func (g *Graph) Chart(f *read.File) *chart.Chart {
	c := &chart.Chart{Title: g.drawn(label, "", g.name).Text, At: g.At, Sample: "digraph { a -> b }"}
	for i := range g.Nodes {
		n := &g.Nodes[i]
		box := chart.Box{ID: n.Name, At: n.At}
		if n.attributes[label] == nil { // the name is drawn as a label would be
			n.attributes[label] = &token{text: n.Name}
		}
		box.Label = cmp.Or(n.drawn(label, n.Name, g.name).Text, n.drawn(xlabel, n.Name, g.name).Text)
		if !f.Going() || !f.Take(f.Scratch, len(box.Label)) {
			return c
		}
		c.Boxes = append(c.Boxes, box)
	}
	for i := range g.Edges {
		e := &g.Edges[i]
		atFrom, atTo := e.Heads()
		c.Arrows = append(c.Arrows, chart.Arrow{From: e.From, To: e.To, HeadAtFrom: atFrom, HeadAtTo: atTo, At: e.At})
	}
	return c
}
