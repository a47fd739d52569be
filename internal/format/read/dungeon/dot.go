package dungeon

import (
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A graph is what a dungeon needs of a Graphviz file: nodes in the order in
// which they first appear, and directed edges, each with its label.
type graph struct {
	at    level.Position
	nodes []graphNode
	edges []graphEdge
}

type graphNode struct {
	id    string
	at    level.Position
	label dotToken
}

type graphEdge struct {
	from, to int
	at       level.Position
	label    dotToken
}

// What a node and an edge cost until the level is built, with their share of
// the tables that find them.
const graphNodeBytes, graphEdgeBytes = 256, 384

// A dotParser reads the DOT language. The libraries that do so keep no
// positions, which every finding needs. After its first mistake it sees only
// the end of the file.
type dotParser struct {
	*read.File
	graph
	lexer    dotLexer
	token    dotToken
	index    map[string]int
	directed bool
	failed   bool
}

// dotDefaults are the labels that `node` and `edge` statements set for the rest
// of their block.
type dotDefaults struct{ node, edge dotToken }

func parseGraph(f *read.File) (*graph, bool) {
	p := dotParser{File: f, lexer: dotLexer{Cursor: read.NewCursor(f.Text)}, index: map[string]int{}}
	p.advance()
	p.at = p.token.at
	p.accept("strict")
	if p.directed = p.accept("digraph"); !p.directed && !p.accept("graph") {
		p.unexpected(catalog.WantsDigraph)
	}
	if p.token.kind == dotID {
		p.advance()
	}
	p.block(dotDefaults{}, 1)
	if p.accept(";"); p.token.kind != dotEnd {
		p.unexpected(catalog.WantsEndOfFile)
	}
	return &p.graph, !p.failed
}

func (p *dotParser) stop() { p.failed, p.token = true, dotToken{} }

func (p *dotParser) advance() {
	if p.failed || !p.Going() {
		p.stop()
		return
	}
	p.token = p.lexer.next()
}

func (p *dotParser) sees(sign string) bool { return p.token.kind == dotSign && p.token.text == sign }

func (p *dotParser) accept(sign string) bool {
	found := p.sees(sign)
	if found {
		p.advance()
	}
	return found
}

func (p *dotParser) unexpected(wanted catalog.Text) {
	switch t := p.token; {
	case p.failed:
	case t.kind == dotEnd:
		p.Mistakes.Add(p.Within(t.at), catalog.GraphEnds.With(wanted), catalog.CloseBrackets)
	case t.kind == dotUnclosed:
		p.Mistakes.Add(t.at, catalog.GraphUnclosed.With(t.text), catalog.GraphCloseIt)
	default:
		p.Mistakes.Add(t.at, catalog.GraphHas.With(read.Brief(t.text), wanted), catalog.GraphExample)
	}
	p.stop()
}

func (p *dotParser) id(wanted catalog.Text) dotToken {
	t := p.token
	if t.kind != dotID {
		p.unexpected(wanted)
	}
	p.advance()
	if p.sees("+") {
		pieces := []string{t.text}
		for p.accept("+") && p.token.kind == dotID {
			pieces = append(pieces, p.token.text)
			p.advance()
		}
		t.text = strings.Join(pieces, "")
	}
	return t
}

// block reads statements in braces, and returns the nodes that they name.
func (p *dotParser) block(defaults dotDefaults, depth int) (named []int) {
	if depth > read.MaxDepth {
		p.Mistakes.Add(p.token.at, catalog.NestedTooDeep, catalog.FlattenValues)
		p.stop()
	}
	if !p.accept("{") {
		p.unexpected(catalog.WantsOpeningBrace)
	}
	for !p.failed && !p.accept("}") {
		switch {
		case p.accept(";"), p.accept(","):
		case p.accept("node"):
			p.attributes(&defaults.node)
		case p.accept("edge"):
			p.attributes(&defaults.edge)
		case p.accept("graph"):
			p.attributes(&dotToken{})
		case depth == 1:
			p.statement(defaults, depth)
		default:
			named = append(named, p.statement(defaults, depth)...)
		}
	}
	return named
}

// statement reads a node, a subgraph, a chain of edges or a graph attribute.
func (p *dotParser) statement(defaults dotDefaults, depth int) (named []int) {
	at, isNode := p.token.at, p.token.kind == dotID
	from := p.endpoint(defaults, depth)
	named = from
	var ends [][2]int
	for p.sees("->") || p.sees("--") {
		if p.directed != p.sees("->") {
			p.Mistakes.Add(p.token.at, catalog.GraphWrongEdge.With(p.token.text), catalog.GraphEdgeKinds)
			p.stop()
		}
		p.advance()
		to := p.endpoint(defaults, depth)
		if !p.roomForEdges(at, len(ends), len(from)*len(to)) {
			p.stop()
			return nil
		}
		for _, a := range from {
			for _, b := range to {
				ends = append(ends, [2]int{a, b})
			}
		}
		from, named, isNode = to, append(named, to...), false
	}
	label := &defaults.edge
	if isNode && len(from) == 1 {
		label = &p.nodes[from[0]].label
	}
	p.attributes(label)
	for _, e := range ends {
		if p.edges = append(p.edges, graphEdge{e[0], e[1], at, *label}); !p.directed {
			p.edges = append(p.edges, graphEdge{e[1], e[0], at, *label})
		}
	}
	return named
}

// maxEdges bounds what edges between whole subgraphs can multiply to.
const maxEdges = 8 * world.MaxRooms

// roomForEdges reports whether a statement that has some edges may have more.
func (p *dotParser) roomForEdges(at level.Position, has, more int) bool {
	if len(p.edges)+has+more > maxEdges {
		p.Mistakes.Add(at, catalog.GraphTooManyEdges, catalog.SplitLevel)
		return false
	}
	return p.Take(p.Scratch, more*graphEdgeBytes)
}

func (p *dotParser) endpoint(defaults dotDefaults, depth int) []int {
	if p.accept("subgraph") || p.sees("{") {
		if p.token.kind == dotID {
			p.advance()
		}
		return p.block(defaults, depth+1)
	}
	name := p.id(catalog.WantsRoomOrBrace)
	if p.accept("=") {
		p.id(catalog.WantsValue)
		return nil
	}
	for p.accept(":") {
		p.id(catalog.WantsPort)
	}
	node, known := p.index[name.text]
	if !known && !p.failed {
		node, p.index[name.text] = len(p.nodes), len(p.nodes)
		p.nodes = append(p.nodes, graphNode{name.text, name.at, defaults.node})
		if len(p.nodes) > world.MaxRooms {
			p.TooManyRooms(name.at)
			p.stop()
		}
		p.Take(p.Scratch, graphNodeBytes)
	}
	if p.failed {
		return nil
	}
	return []int{node}
}

// attributes reads lists of attributes in brackets, and keeps the label.
func (p *dotParser) attributes(label *dotToken) {
	for p.accept("[") {
		for !p.failed && !p.accept("]") {
			name := p.id(catalog.WantsAttribute)
			if !p.accept("=") {
				p.unexpected(catalog.WantsEquals)
			}
			if value := p.id(catalog.WantsValue); strings.EqualFold(name.text, "label") {
				*label = value
			}
			_ = p.accept(",") || p.accept(";")
		}
	}
}
