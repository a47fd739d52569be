// Package draw makes pictures of a level: its map, the chart of what depends on
// what, and the timeline of a route.
//
// A view is first a graph, or for a maze and a timeline plain shapes. The graph
// is cut into pieces, each drawn around its own origin, and a layout then says
// where each piece goes. The layout comes from the rooms' `pos` or from
// Graphviz, which sees only the sizes of boxes and never a designer's text. A
// page can therefore be sent the pieces and lay them out by itself, and every
// format looks the same.
//
// The map of a region, or of a level with regions, is cut from the graph of all rooms
// and doors: see regions.go.
//
// Nothing here searches. Routes and findings are handed in as [Marks].
package draw

import (
	"context"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A View is a way to look at a level.
type View string

// The views.
const (
	Map      View = "map"
	Puzzles  View = "puzzles"
	Timeline View = "timeline"
)

// Marks are what is known of how a level plays. The zero Marks show the bare level.
type Marks struct {
	Caption     string       // a line under the title
	Route       *rules.Play  // must be legal; numbered on a map, and the subject of a timeline
	Wins        bool         // Route ends in a win
	Critical    []int        // its critical path, if players act at the same time: rising indexes of steps
	Fatal       []world.Part // the doors, piles and actions after which nothing wins
	Unreachable []int        // the rooms that no play enters
	Position    *rules.State // a moment of play to show on a map
}

// A Scope says how much of a map to show. The zero Scope is the whole level, with a box
// for each region if it is large.
type Scope struct {
	Region    string // the name of the one region to show
	EveryRoom bool   // no region is shown as a box
}

// A Picture is a view of a level, ready to be written in any format.
type Picture struct {
	title, caption string
	view           View
	subject        *subject
	graph          *graph       // nil for a maze or a timeline
	events         []world.Part // of a puzzle chart, by node
	regionMap      *regionMap   // that the graph is cut from; nil if the level has no regions
	region         int          // that is shown
	pieces         []piece
	legend         []legendEntry
	below          string  // HTML that a page shows under the picture
	layout         *layout // nil until Graphviz has made one
}

// New draws a view of a level.
func New(b *budget.Budget, w *world.World, view View, scope Scope, marks Marks, lang catalog.Lang) (*Picture, error) {
	s := newSubject(w, marks, lang)
	p := &Picture{title: oneLine(w.Level.Name), caption: oneLine(marks.Caption), view: view, subject: s}
	if scope.Region != "" && view != Map {
		return nil, catalog.OnlyMapsHaveRegion.Err()
	}
	var err error
	switch view {
	case Map:
		err = s.drawMap(p, scope)
	case Puzzles:
		err = s.drawPuzzles(b, p)
	case Timeline:
		err = s.drawTimeline(p)
	default:
		err = catalog.NoSuchView.Err(string(view))
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Picture) show(g *graph) {
	p.graph = g
	var grounds, titles []piece // of the groups
	if g.cells != nil {
		gr := newGrid(g)
		p.layout = gr.layout()
		grounds, titles = gr.patches()
	} else {
		grounds, titles = g.frames()
	}
	p.pieces = slices.Concat(grounds, g.pieces(), titles)
}

// Boxes returns how many boxes Graphviz has yet to place: none, if the picture
// needs no layout.
func (p *Picture) Boxes() int {
	if p.layout != nil {
		return 0
	}
	return len(p.graph.nodes)
}

// layOut asks Graphviz for a layout, if there is none.
func (p *Picture) layOut(ctx context.Context) error {
	if p.layout != nil {
		return nil
	}
	answer, err := runDot(ctx, p.LayoutDOT(), "-Tjson0")
	if err == nil {
		p.layout, err = parseLayout(p.graph, answer)
	}
	return err
}

// A layout says where the pieces of a picture go.
type layout struct {
	size   point
	nodes  []point
	labels []point
	lines  []curve // from the first of an edge's ends to the second
	frames []curve // by group
	titles []point // likewise
}

func (l *layout) frame(s slot) frame {
	switch s.kind {
	case atNode:
		return frame{origin: l.nodes[s.index]}
	case atLabel:
		return frame{origin: l.labels[s.index]}
	case atHead:
		return l.lines[s.index].tip()
	case atTail:
		return l.lines[s.index].reversed().tip()
	case atTitle:
		return frame{origin: l.titles[s.index]}
	case atOrigin, onLine, onFrame:
	}
	return frame{}
}

// outline returns the outline of one of a piece's shapes, in the piece's frame.
func (l *layout) outline(p *piece, s shape) curve {
	if p.slot.kind == onLine {
		return l.lines[p.slot.index]
	}
	if p.slot.kind == onFrame {
		return l.frames[p.slot.index]
	}
	return s.outline
}
