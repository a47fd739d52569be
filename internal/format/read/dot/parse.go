package dot

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// What each of these costs until the level is built, with its share of the tables
// that find it. A member is a node's entry in one subgraph.
const nodeBytes, edgeBytes, subgraphBytes, memberBytes = 320, 448, 384, 48

// maxEdges bounds what edges between whole subgraphs can multiply to.
const maxEdges = 8 * world.MaxRooms

// A parser sees only the end of the file after its first mistake.
type parser struct {
	*read.File
	graph    Graph
	lexer    lexer
	token    token
	nodes    map[string]int
	edges    map[edgeName]int // those that a later statement can name again
	stated   int              // how many edges the statements have named
	strict   bool
	directed bool
	failed   bool
}

// An edgeName tells edges apart: in a strict graph by their ends, and in any other by
// their ends and `key`, if they have one.
type edgeName struct {
	from, to int
	key      string
}

// A subgraph is a block in braces, or all the blocks of one name within one parent.
// The graph itself is the one with no parent.
type subgraph struct {
	parent   *subgraph
	children map[string]*subgraph
	own      defaults // what its `node` and `edge` statements have set
	members  []int    // its nodes, with those of the subgraphs in it
	isMember map[int]bool
}

type defaults struct{ node, edge attributes }

// Parse reads a graph. It returns nil after a mistake or at a limit.
func Parse(f *read.File) *Graph {
	p := parser{File: f, lexer: lexer{Cursor: read.NewCursor(f.Text)}, nodes: map[string]int{}, edges: map[edgeName]int{}}
	p.advance()
	p.graph.At = p.token.at
	p.strict = p.accept("strict")
	if p.directed = p.accept("digraph"); !p.directed && !p.accept("graph") {
		p.unexpected(catalog.WantsDigraph)
	}
	if p.token.kind == identifier {
		p.graph.name = p.id(nil).text
	}
	p.block(&subgraph{}, defaults{}, 1)
	if p.accept(";"); p.token.kind != end {
		p.unexpected(catalog.WantsEndOfFile)
	}
	if p.failed {
		return nil
	}
	p.graph.Edges = slices.DeleteFunc(p.graph.Edges, func(e Edge) bool { return e.invisible() })
	return &p.graph
}

func (p *parser) stop() { p.failed, p.token = true, token{} }

func (p *parser) advance() {
	if p.failed || !p.Going() {
		p.stop()
		return
	}
	p.token = p.lexer.next()
}

func (p *parser) sees(text string) bool { return p.token.kind == sign && p.token.text == text }

func (p *parser) accept(text string) bool {
	found := p.sees(text)
	if found {
		p.advance()
	}
	return found
}

func (p *parser) unexpected(wanted catalog.Text) {
	switch t := p.token; {
	case p.failed:
	case t.kind == end:
		p.Mistakes.Add(p.Within(t.at), catalog.GraphEnds.With(wanted), catalog.CloseBrackets)
	case t.kind == unclosed:
		p.Mistakes.Add(t.at, catalog.GraphUnclosed.With(t.text), catalog.GraphCloseIt)
	default:
		p.Mistakes.Add(t.at, catalog.GraphHas.With(read.Brief(t.text), wanted), catalog.GraphExample)
	}
	p.stop()
}

func (p *parser) id(wanted catalog.Text) token {
	t := p.token
	if t.kind != identifier {
		p.unexpected(wanted)
	}
	p.advance()
	if p.sees("+") {
		pieces := []string{t.text}
		for p.accept("+") && p.token.kind == identifier {
			pieces = append(pieces, p.token.text)
			p.advance()
		}
		t.text = strings.Join(pieces, "")
	}
	return t
}

// block reads statements in braces. The defaults in force are those of the enclosing
// block, overridden by what this subgraph has set, here or in an earlier block.
func (p *parser) block(s *subgraph, inForce defaults, depth int) {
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
			s.own.node.override(p.attributeLists())
		case p.accept("edge"):
			s.own.edge.override(p.attributeLists())
			s.own.edge[key] = nil // it names one edge, and is no default
		case p.accept("graph"):
			p.setOnGraph(s, p.attributeLists())
		default:
			inForce.node.override(s.own.node)
			inForce.edge.override(s.own.edge)
			p.statement(s, inForce, depth)
		}
	}
}

func (p *parser) setOnGraph(s *subgraph, given attributes) {
	if s.parent == nil {
		p.graph.override(given)
	}
}

// An operand is what stands on one side of `->`: a list of nodes, or a subgraph.
type operand struct {
	listed   []int
	subgraph *subgraph
	edgeAt   level.Position // where the edges that leave it are written
}

func (o operand) nodes() []int {
	if o.subgraph != nil {
		return o.subgraph.members
	}
	return o.listed
}

// statement reads nodes, a subgraph, a chain of edges or a graph attribute.
func (p *parser) statement(s *subgraph, inForce defaults, depth int) {
	chain := append(make([]operand, 0, 2), p.operand(s, inForce, depth))
	for p.sees("->") || p.sees("--") {
		if p.directed != p.sees("->") {
			p.Mistakes.Add(p.token.at, catalog.GraphWrongEdge.With(p.token.text), catalog.GraphEdgeKinds)
			p.stop()
		}
		p.advance()
		chain = append(chain, p.operand(s, inForce, depth))
	}
	given := p.attributeLists()
	if len(chain) == 1 {
		for _, node := range chain[0].listed {
			p.graph.Nodes[node].override(given)
		}
	}
	for i := 1; i < len(chain) && !p.failed; i++ {
		at, tails, heads := chain[i-1].edgeAt, chain[i-1].nodes(), chain[i].nodes()
		if !p.roomForEdges(at, len(tails)*len(heads)) {
			p.stop()
			return
		}
		for _, from := range tails {
			for _, to := range heads {
				p.edge(Edge{from, to, at, p.directed, inForce.edge}, given).override(given)
			}
		}
	}
}

// roomForEdges reports whether the graph may have some more edges.
func (p *parser) roomForEdges(at level.Position, more int) bool {
	if p.stated += more; p.stated > maxEdges {
		p.Mistakes.Add(at, catalog.GraphTooManyEdges, catalog.SplitLevel)
		return false
	}
	return p.Take(p.Scratch, more*edgeBytes)
}

// edge adds an edge and returns it, unless it names an earlier one, which it returns instead.
func (p *parser) edge(e Edge, given attributes) *Edge {
	if p.strict || given[key] != nil {
		name := edgeName{from: e.From, to: e.To}
		if !p.directed {
			name = edgeName{from: min(e.From, e.To), to: max(e.From, e.To)}
		}
		if !p.strict {
			name.key = given.text(key)
		}
		if earlier, ok := p.edges[name]; ok {
			return &p.graph.Edges[earlier]
		}
		p.edges[name] = len(p.graph.Edges)
	}
	p.graph.Edges = append(p.graph.Edges, e)
	return &p.graph.Edges[len(p.graph.Edges)-1]
}

func (p *parser) operand(s *subgraph, inForce defaults, depth int) operand {
	o := operand{edgeAt: p.token.at}
	if p.accept("subgraph") || p.sees("{") {
		o.subgraph = p.subgraphIn(s)
		p.block(o.subgraph, inForce, depth+1)
		return o
	}
	for more := true; more; more = p.accept(",") && p.token.kind == identifier {
		name := p.id(catalog.WantsRoomOrBrace)
		if p.accept("=") {
			var given attributes
			given.set(name, p.id(catalog.WantsValue))
			p.setOnGraph(s, given)
			break
		}
		for p.accept(":") {
			p.id(catalog.WantsPort)
		}
		if !p.failed {
			o.listed = append(o.listed, p.node(s, name, inForce.node))
		}
	}
	return o
}

// subgraphIn reads the name of a subgraph, if it has one, and finds or makes the subgraph.
func (p *parser) subgraphIn(parent *subgraph) *subgraph {
	p.Take(p.Scratch, subgraphBytes)
	s := &subgraph{parent: parent, isMember: map[int]bool{}}
	if p.token.kind != identifier {
		return s
	}
	name := p.id(nil).text
	if parent.children == nil {
		parent.children = map[string]*subgraph{}
	}
	if parent.children[name] == nil {
		parent.children[name] = s
	}
	return parent.children[name]
}

// node returns the index of a node that a subgraph names. Only a new node takes the defaults.
func (p *parser) node(s *subgraph, name token, inForce attributes) int {
	node, known := p.nodes[name.text]
	if !known {
		node, p.nodes[name.text] = len(p.nodes), len(p.nodes)
		p.graph.Nodes = append(p.graph.Nodes, Node{name.text, name.at, inForce})
		if len(p.nodes) > world.MaxRooms {
			p.TooManyRooms(name.at)
			p.stop()
		}
		p.Take(p.Scratch, nodeBytes)
	}
	for ; s.parent != nil && !s.isMember[node] && p.Take(p.Scratch, memberBytes); s = s.parent {
		s.members, s.isMember[node] = append(s.members, node), true
	}
	return node
}

// attributeLists reads any number of lists of attributes in brackets.
func (p *parser) attributeLists() (given attributes) {
	for p.accept("[") {
		for !p.failed && !p.accept("]") {
			name := p.id(catalog.WantsAttribute)
			if !p.accept("=") {
				p.unexpected(catalog.WantsEquals)
			}
			given.set(name, p.id(catalog.WantsValue))
			_ = p.accept(",") || p.accept(";")
		}
	}
	return given
}

// set keeps a value if its attribute matters. Graphviz ignores `Label`, but to do so
// here would silently unlock a door.
func (a *attributes) set(name, value token) {
	if strings.EqualFold(name.text, "label") {
		name.text = "label"
	}
	if i := slices.Index(attributeNames[:], name.text); i >= 0 {
		a[i] = new(value)
	}
}
