package draw

import (
	"bytes"
	"context"
	"errors"
	"html"
	"slices"
	"strconv"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

// paperSize is the most of a graph, in pixels, that can still be read when it is shrunk to
// fit a page of A4 or Letter.
var paperSize = point{720, 1000}

// PrintedChart returns the puzzle chart as HTML, with a figure for each page that it needs.
// Its boxes have the given numbers. Unless the program dot may be used and is installed,
// the figures take along the script that lays them out. A chart that would be a tangle is
// replaced by words that say so.
func PrintedChart(ctx context.Context, b *budget.Budget, w *world.World, numbers map[world.Part]int, useDot bool, lang catalog.Lang) (string, error) {
	whole, err := New(b, w, Puzzles, Scope{}, Marks{}, lang)
	if err != nil {
		return "<p>" + html.EscapeString(catalog.Printer{Lang: lang}.Sprint(catalog.OfError(err))) + "</p>\n", b.Err()
	}
	for i, e := range whole.events {
		if numbers[e] > 0 {
			whole.graph.nodes[i].badge = strconv.Itoa(numbers[e])
		}
	}
	var out bytes.Buffer
	pages, unplaced := whole.pages(), false
	for i, g := range pages {
		p := &Picture{title: whole.subject.Say(catalog.ChartTitle), view: Puzzles, subject: whole.subject, legend: whole.legend}
		if p.show(g); len(pages) > 1 {
			p.caption = whole.subject.Say(catalog.ChartPart, i+1, len(pages))
		}
		if useDot {
			if err := p.layOut(ctx); err != nil && !errors.Is(err, ErrNoGraphviz) {
				return "", err
			}
		}
		unplaced = unplaced || p.layout == nil
		p.writeFigure(&out)
	}
	if unplaced {
		whole.writeScripts(&out, true)
	}
	return out.String(), nil
}

// pages cuts a chart into runs of boxes, rank by rank, each as long as fits a page.
func (p *Picture) pages() (pages []*graph) {
	order := make([]int, len(p.graph.nodes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return p.graph.nodes[a].rank - p.graph.nodes[b].rank })
	pageOf := make([]int, len(order)) // by node, from 1
	cut := func(most int) (runs [][]int) {
		for rest := order; len(rest) > 0; {
			n := 1
			for n < min(most, len(rest)) && p.page(rest[:n+1], pageOf).fitsPaper() {
				n++
			}
			runs, rest = append(runs, rest[:n]), rest[n:]
		}
		return runs
	}
	runs := cut(len(order))
	if even := cut((len(order) + len(runs) - 1) / len(runs)); len(even) == len(runs) { // so that the last page is not nearly empty
		runs = even
	}
	for i, run := range runs {
		for _, node := range run {
			pageOf[node] = i + 1
		}
	}
	for _, run := range runs {
		pages = append(pages, p.page(run, pageOf))
	}
	return pages
}

// page returns the part of a chart that has some boxes and the arrows into them. An arrow
// from another page starts at a stub, which says where its box is.
func (p *Picture) page(nodes, pageOf []int) *graph {
	g, index := &graph{setBack: p.graph.setBack, onPaper: true}, map[int]int{}
	first := p.graph.nodes[nodes[0]].rank
	for _, i := range nodes {
		index[i], g.nodes = len(g.nodes), append(g.nodes, p.graph.nodes[i])
		g.nodes[index[i]].rank += 1 - first
	}
	for _, e := range p.graph.edges {
		to, isHere := index[e.to]
		if !isHere || to >= len(nodes) {
			continue
		}
		if _, isShown := index[e.from]; !isShown {
			far := &p.graph.nodes[e.from]
			see := row{text: p.subject.Say(catalog.ChartFromPart, pageOf[e.from]), hue: grey}
			index[e.from], g.nodes = len(g.nodes), append(g.nodes, node{title: far.title, badge: far.badge, rows: []row{see}, look: stubLook})
		}
		e.from, e.to = index[e.from], to
		g.edges = append(g.edges, e)
	}
	return g
}

func (g *graph) fitsPaper() bool {
	down, across := g.extents()
	return min(down.over(paperSize), across.over(paperSize)) <= 1
}
