package drawio

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/base64"
	"encoding/xml"
	"io"
	"net/url"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/level"
)

// An xmlReader collects the pages of a file and their cells.
type xmlReader struct {
	*read.File
	pages    []*page
	inflated int // the bytes that all compressed pages have come to so far
}

// scan reads XML. If that is not the file's own text but was packed in it, within is the
// place of the packed text, which then stands for every place in it.
func (x *xmlReader) scan(text string, within level.Position) {
	decoder, cursor := read.NewXMLDecoder(text), read.NewCursor(text)
	here := func() level.Position {
		if within.Line > 0 {
			return within
		}
		return cursor.Position(int(decoder.InputOffset()))
	}
	var open []xml.StartElement
	for x.Going() {
		at := here()
		token, err := decoder.Token()
		if err == io.EOF {
			return
		} else if err != nil {
			x.Mistakes.Add(x.Within(here()), catalog.DrawioBadXML, catalog.DrawioSaveAgain)
			return
		}
		switch t := token.(type) {
		case xml.StartElement:
			if t.Name.Local == "svg" && within.Line == 0 {
				x.scan(attribute(t, "content"), at)
				return
			}
			if open = append(open, t); len(open) > read.MaxDepth {
				x.Mistakes.Add(at, catalog.NestedTooDeep, catalog.FlattenValues)
				return
			}
			x.element(open, at)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(open) > 0 && open[len(open)-1].Name.Local == "diagram" && x.Take(x.Scratch, len(t)) {
				last := x.pages[len(x.pages)-1]
				last.packed = append(last.packed, bytes.TrimSpace(t)...)
			}
		}
	}
}

// element reads the innermost of the elements that are open.
func (x *xmlReader) element(open []xml.StartElement, at level.Position) {
	e := open[len(open)-1]
	switch name := e.Name.Local; {
	case name == "diagram", name == "mxGraphModel" && len(open) == 1:
		x.Take(x.Scratch, chart.BoxBytes)
		x.pages = append(x.pages, &page{Page: chart.Page{Name: attribute(e, "name"), At: at}})
	case name == "mxCell" && len(x.pages) > 0 && len(open) > 1:
		c := cell{
			id: attribute(e, "id"), parent: attribute(e, "parent"), value: attribute(e, "value"), style: attribute(e, "style"),
			source: attribute(e, "source"), target: attribute(e, "target"),
			vertex: attribute(e, "vertex") == "1", edge: attribute(e, "edge") == "1", hidden: attribute(e, "visible") == "0", at: at,
		}
		// A cell with a link or data of its own is wrapped in an element that has its id and label.
		if wrapper := open[len(open)-2]; wrapper.Name.Local != "root" {
			c.id, c.value = cmp.Or(attribute(wrapper, "id"), c.id), cmp.Or(labelOf(wrapper), c.value)
		}
		if last := x.pages[len(x.pages)-1]; x.Take(x.Scratch, 2*chart.BoxBytes+len(c.value)+len(c.style)) {
			last.cells = append(last.cells, c)
		}
	case (name == "mxGeometry" || name == "mxPoint") && len(x.pages) > 0 && len(x.pages[len(x.pages)-1].cells) > 0:
		cells := x.pages[len(x.pages)-1].cells
		switch c := &cells[len(cells)-1]; attribute(e, "as") {
		case "geometry":
			c.bounds = rectangleOf(e)
		case "sourcePoint":
			c.sourcePoint = new(rectangleOf(e))
		case "targetPoint":
			c.targetPoint = new(rectangleOf(e))
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// labelOf returns the label of a cell's wrapper, in which %name% may stand for the start of
// another of its attributes.
func labelOf(wrapper xml.StartElement) string {
	label := attribute(wrapper, "label")
	if attribute(wrapper, "placeholders") != "1" {
		return label
	}
	var pairs []string
	for _, a := range wrapper.Attr {
		pairs = append(pairs, "%"+a.Name.Local+"%", read.Brief(a.Value))
	}
	return strings.NewReplacer(pairs...).Replace(label)
}

// unpacked returns a page with its cells. Draw.io packs one by escaping its XML as for a
// URL, deflating that, and writing the result in base 64.
func (x *xmlReader) unpacked(p *page) *page {
	if len(p.packed) == 0 || len(p.cells) > 0 {
		return p
	}
	inflate := func(to io.Writer) (int64, error) {
		deflated := base64.NewDecoder(base64.RawStdEncoding, bytes.NewReader(bytes.TrimRight(bytes.Join(bytes.Fields(p.packed), nil), "=")))
		return io.Copy(to, io.LimitReader(flate.NewReader(deflated), int64(files.MaxSize-x.inflated)+1))
	}
	size, err := inflate(io.Discard) // to learn its size before any memory is spent on it
	if x.inflated += int(size); x.inflated > files.MaxSize {
		x.Mistakes.Add(p.At, catalog.DrawioUnpacksTooLarge, catalog.SplitLevel)
		return p
	}
	inner := xmlReader{File: x.File}
	if err == nil && x.Take(x.Scratch, 2*int(size)) {
		var escaped strings.Builder
		escaped.Grow(int(size))
		inflate(&escaped) // which has just succeeded
		text := escaped.String()
		if !strings.HasPrefix(text, "<") { // the first versions did not escape it
			text, _ = url.PathUnescape(text)
		}
		inner.scan(text, p.At)
	}
	if len(inner.pages) == 0 {
		if x.Err() == nil {
			x.Mistakes.Add(p.At, catalog.DrawioPageDamaged, catalog.DrawioSaveAgain)
		}
		return p
	}
	return inner.pages[0]
}
