package draw

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
)

// ErrNoGraphviz says that a picture needs the program dot, and it is missing.
var ErrNoGraphviz = catalog.PictureNeedsGraphviz.Err()

func runDot(ctx context.Context, source string, args ...string) ([]byte, error) {
	path, err := exec.LookPath("dot")
	if err != nil {
		return nil, ErrNoGraphviz
	}
	var complaint bytes.Buffer
	dot := exec.CommandContext(ctx, path, args...)
	dot.Stdin, dot.Stderr = strings.NewReader(source), &complaint
	output, err := dot.Output()
	switch {
	case ctx.Err() != nil:
		return nil, catalog.AsError(catalog.GraphvizTooSlow, ctx.Err())
	case err != nil:
		return nil, catalog.GraphvizFailed.Err(err, oneLine(strings.TrimSpace(complaint.String())))
	}
	return output, nil
}

// The gaps that Graphviz leaves.
const (
	rankGap = 20 // between a node and a label; twice that between two nodes
	nodeGap = 26
)

// LayoutDOT returns the question for Graphviz that places the picture's pieces,
// or "" if they are in place. It holds only sizes. Node i is "n" and i; the
// label of edge i is a node of its own, "m" and i, so that it sits on the line.
// The edge is "a" and i up to its label, and "b" and i from there on. Group i is
// "cluster" and i.
func (p *Picture) LayoutDOT() string {
	if p.layout != nil {
		return ""
	}
	g := p.graph
	direction, _ := g.orientation()
	var dot strings.Builder
	fmt.Fprintf(&dot, "digraph{rankdir=%s;ranksep=%s;nodesep=%s;", direction, inches(rankGap), inches(nodeGap))
	if len(g.edges) > 400 {
		dot.WriteString("nslimit=1;mclimit=0.2;")
	}
	dot.WriteString(`node[shape=box,fixedsize=true,label=""];edge[dir=none]` + "\n")
	node := func(kind string, i int, size point) {
		fmt.Fprintf(&dot, "%s%d[width=%s,height=%s]\n", kind, i, inches(size.x), inches(size.y))
	}
	for i := range g.nodes {
		node("n", i, g.nodes[i].size())
	}
	for i := range g.edges {
		e := &g.edges[i]
		first, second := g.ends(e)
		weight := 4
		if e.aside {
			weight = 1
		}
		if len(e.rows) == 0 {
			fmt.Fprintf(&dot, "n%d->n%d[id=a%d,weight=%d,minlen=2]\n", first, second, i, weight)
			continue
		}
		node("m", i, e.size())
		fmt.Fprintf(&dot, "n%d->m%d[id=a%[2]d,weight=%[4]d] m%[2]d->n%[3]d[id=b%[2]d,weight=%[4]d]\n", first, i, second, weight)
	}
	g.writeClusters(&dot)
	return dot.String() + "}\n"
}

func inches(pixels float64) string { return strconv.FormatFloat(pixels/72, 'f', 3, 64) }

// orientation returns the direction for ranks to run, downwards or across, that lets
// a screen or a page show the graph largest; and about how wide the graph then comes out.
func (g *graph) orientation() (direction string, width float64) {
	view := point{1.5, 1}
	if g.onPaper {
		view = paperSize
	}
	down, across := g.extents()
	const screen = 1300 / readable
	tooWide := !g.onPaper && across.x > screen && down.x < screen // a page scrolls down more easily than across
	if g.across || !tooWide && across.over(view) < down.over(view) {
		return "LR", across.x
	}
	return "TB", down.x
}

// extents returns about how large the graph is if its ranks run downwards, and if across.
func (g *graph) extents() (down, across point) {
	type extent struct{ sum, most point }
	ranks := make([]extent, 2*len(g.nodes)+2)
	add := func(rank int, size point) {
		r := &ranks[min(rank, len(ranks)-1)]
		r.sum, r.most = r.sum.plus(size).plus(point{nodeGap, nodeGap}), r.most.atLeast(size.plus(point{rankGap, rankGap}))
	}
	for i := range g.nodes {
		add(2*g.nodes[i].rank, g.nodes[i].size())
	}
	for i := range g.edges {
		first, _ := g.ends(&g.edges[i])
		add(2*g.nodes[first].rank+1, g.edges[i].size())
	}
	for _, r := range ranks {
		down = point{max(down.x, r.sum.x), down.y + r.most.y}
		across = point{across.x + r.most.x, max(across.y, r.sum.y)}
	}
	return down, across
}

// parseLayout reads the answer to [Picture.LayoutDOT], in the format json0.
func parseLayout(g *graph, answer []byte) (*layout, error) {
	var placed struct {
		BB      string
		Objects []struct{ Name, Pos, BB, LP string }
		Edges   []struct{ ID, Pos string }
	}
	if err := json.Unmarshal(answer, &placed); err != nil {
		return nil, catalog.AsError(catalog.LayoutUnreadable, err)
	}
	corners := parsePoints(placed.BB, 0)
	if len(corners) != 2 {
		return nil, catalog.LayoutUnreadable.Err()
	}
	l := &layout{size: point{corners[1].x, -corners[1].y}}
	places := map[string]curve{}
	for _, o := range placed.Objects {
		places[o.Name] = parsePoints(o.Pos+" "+o.BB+" "+o.LP, l.size.y) // a node has the first, and a cluster the others
	}
	l.frames, l.titles = make([]curve, len(g.groups)), make([]point, len(g.groups))
	for i := 1; i < len(g.groups); i++ {
		at := places["cluster"+strconv.Itoa(i)]
		if len(at) != 3 {
			return nil, catalog.LayoutUnreadable.Err()
		}
		l.frames[i], l.titles[i] = box(at[0].halfwayTo(at[1]), point{at[1].x - at[0].x, at[0].y - at[1].y}, frameRadius), at[2]
	}
	for _, e := range placed.Edges {
		places[e.ID] = parsePoints(e.Pos, l.size.y)
	}
	for i := range g.nodes {
		at := places["n"+strconv.Itoa(i)]
		if len(at) == 0 {
			return nil, catalog.LayoutUnreadable.Err()
		}
		l.nodes = append(l.nodes, at[0])
	}
	for i := range g.edges {
		n := strconv.Itoa(i)
		line, label, rest := places["a"+n], places["m"+n], places["b"+n]
		if len(line) == 0 || len(label) > 0 && len(rest) == 0 { // dot gave up on this edge
			first, second := g.ends(&g.edges[i])
			line, rest = lines(l.nodes[first], l.nodes[second]), nil
		}
		if len(rest) > 0 {
			line = append(line.lineTo(rest[0]), rest[1:]...)
		}
		l.lines, l.labels = append(l.lines, line), append(l.labels, append(label, line.middle())[0])
	}
	return l, nil
}

// parsePoints reads a list of coordinates, whose y grows upwards from height.
func parsePoints(list string, height float64) (points curve) {
	numbers := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
	for ; len(numbers) > 1; numbers = numbers[2:] {
		x, errX := strconv.ParseFloat(numbers[0], 64)
		y, errY := strconv.ParseFloat(numbers[1], 64)
		if errX != nil || errY != nil {
			return nil
		}
		points = append(points, point{x, height - y})
	}
	return points
}
