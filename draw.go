package wayout

import (
	"cmp"
	"context"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/level"
)

// A View is a way to look at a level.
type View string

// The views. The zero View is the map, or the puzzles of a level with one room.
const (
	ViewMap      View = "map"      // rooms, keys and locks
	ViewPuzzles  View = "puzzles"  // what depends on what
	ViewTimeline View = "timeline" // what each player does when
)

// The errors of drawing that a program may have a remedy for. Test with [errors.Is].
var (
	ErrNoRoute    = draw.ErrNoRoute    // a timeline was asked for, with no route to show
	ErrNoGraphviz = draw.ErrNoGraphviz // the picture needs the program dot, and it is missing
	ErrNoGraph    = draw.ErrNoGraph    // a timeline or a maze was asked for as nodes and edges
)

// DrawOptions say what a picture shows. With neither a report nor a route it shows
// the bare level.
type DrawOptions struct {
	View      View
	Report    *CheckReport // gives the verdict, the faults and the fastest route
	Route     *level.Route // is shown in place of the fastest
	Region    string       // a map shows only this region, such as "keep/cellars"; the last names are enough if only one region has them
	EveryRoom bool         // a map of a large level shows each room, and not a box for each region
	Live      bool         // a map shows the position at the end of the route
	Lang      string
	Limits    Limits // of which only MaxMemory applies
}

// A Picture is a view of a level, ready to be written in any of the [PictureFormats].
type Picture struct {
	picture *draw.Picture
	say     catalog.Printer
}

// A PictureFormat is a kind of file that a picture is written as.
type PictureFormat struct {
	Name       string   // such as "svg"
	Extensions []string // in small letters, with the dot; the usual one first
	Binary     bool     // it is not text
}

// PictureFormats returns the formats of a picture. The first is SVG.
func PictureFormats() []PictureFormat {
	var all []PictureFormat
	for _, f := range draw.Formats() {
		all = append(all, PictureFormat{f.Name, f.Extensions, f.Binary})
	}
	return all
}

// DefaultView returns the view that the zero [View] stands for.
func (p *Prepared) DefaultView() View {
	if len(p.world.Rooms) == 1 && !corridor.IsMaze(p.world) {
		return ViewPuzzles
	}
	return ViewMap
}

// Draw draws the level. It does not search: to show the fastest route and the
// faults, give it the report of [Check]. If a route is not legal, the error is an
// [IllegalStepError].
func (p *Prepared) Draw(ctx context.Context, options DrawOptions) (*Picture, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Picture, error) {
		options.View = cmp.Or(options.View, p.DefaultView())
		b := options.Limits.budget(ctx)
		marks, err := options.marks(b, p.world)
		if err != nil {
			return nil, err
		}
		marks.Caption = say.Sprint(options.caption(p.world, marks))
		picture, err := draw.New(b, p.world, draw.View(options.View), draw.Scope{Region: options.Region, EveryRoom: options.EveryRoom}, marks, say.Lang)
		if err != nil {
			return nil, err
		}
		return &Picture{picture, say}, nil
	})
}

// Write returns the picture as a file. The format is the name of one of the
// [PictureFormats]. A png needs Graphviz, and so does an svg that [Picture.Unplaced]
// has boxes for; an html page needs nothing.
func (p *Picture) Write(ctx context.Context, format string) ([]byte, error) {
	data, err := p.picture.Write(ctx, format)
	return data, localize(p.say, err)
}

// Supports reports whether the picture can be written in a format. A timeline, a maze and a
// plot have no nodes and edges for those that need them.
func (p *Picture) Supports(format string) bool { return p.picture.Supports(format) }

// Warnings says why other programs may not show what [Picture.Write] gives in a format,
// as when a chart is too long for Mermaid. Usually there are none.
func (p *Picture) Warnings(format string) (warnings level.Diagnostics) {
	for _, message := range p.picture.Warnings(format) {
		warnings = append(warnings, level.Diagnostic{Severity: level.SeverityWarning, Message: p.say.Sprint(message), Fix: p.say.Sprint(catalog.DrawInAnotherFormat)})
	}
	return warnings
}

// Unplaced returns the picture as SVG without running Graphviz, for a web page that
// has its own. If there are boxes yet to be placed, layout is the graph for Graphviz
// to lay out, and the pieces of the SVG all lie at its origin.
func (p *Picture) Unplaced() (svg, layout string, boxes int) {
	return p.picture.Markup(), p.picture.LayoutDOT(), p.picture.Boxes()
}
