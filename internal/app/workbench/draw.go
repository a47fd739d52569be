package workbench

import (
	"cmp"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// A DrawRequest is a level and the [wayout.DrawOptions] for it.
type DrawRequest struct {
	LevelText
	View   wayout.View         `json:"view"`   // "" is the map, whatever the level
	Region string              `json:"region"` // of a map; "" is the whole level
	To     string              `json:"to"`     // a picture format that is text; "" is SVG
	Report *wayout.CheckReport `json:"report"`
	Route  *level.Route        `json:"route"`
	Live   bool                `json:"live"`
}

// A Drawing is a picture as text.
type Drawing struct {
	Content string `json:"content"`
	Layout  string `json:"layout,omitempty"` // for Graphviz, if the pieces of an SVG are not yet in place

	Formats []string `json:"formats,omitempty"` // with an SVG: the others that To can ask for this picture in

	Warnings level.Diagnostics `json:"warnings,omitempty"` // why other programs may not show the content
}

// mostBoxes is the largest graph that a browser is asked to lay out.
const mostBoxes = 1000

// Draw draws a level. It never runs a program: where a layout is needed, the page makes it.
func Draw(c Call, in DrawRequest) (Drawing, error) {
	p, err := in.read(c)
	if err != nil {
		return Drawing{}, err
	}
	picture, err := p.Draw(c, wayout.DrawOptions{
		View: cmp.Or(in.View, wayout.ViewMap), Region: in.Region, Report: in.Report, Route: in.Route, Live: in.Live, Lang: c.Lang, Limits: c.Limits,
	})
	if err != nil {
		return Drawing{}, err
	}
	formats := textFormats()
	switch place := slices.Index(formats, cmp.Or(in.To, formats[0])); {
	case place < 0:
		names := catalog.Join(catalog.ListComma, catalog.Words(formats...)...)
		return Drawing{}, catalog.AsError(catalog.RequestFieldIsOneOf.With("to", names), ErrMalformed)
	case place > 0:
		content, err := picture.Write(c, in.To)
		return Drawing{Content: string(content), Warnings: picture.Warnings(in.To)}, err
	}
	svg, layout, boxes := picture.Unplaced()
	if boxes > mostBoxes {
		return Drawing{}, catalog.WorkbenchTooManyRooms.Err(boxes)
	}
	others := slices.DeleteFunc(formats[1:], func(format string) bool { return !picture.Supports(format) })
	return Drawing{Content: svg, Layout: layout, Formats: others}, nil
}

// textFormats names the formats of a picture that JSON can carry. The first is the
// one that [wayout.Picture.Unplaced] gives.
func textFormats() (names []string) {
	for _, f := range wayout.PictureFormats() {
		if !f.Binary {
			names = append(names, f.Name)
		}
	}
	return names
}
