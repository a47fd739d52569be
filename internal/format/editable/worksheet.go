package editable

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout/internal/format/read/workbook"
)

// A worksheet is the XML of a sheet, and where its rows and cells are in that. Changes are
// spliced into it, because the library that reads workbooks drops what it does not know
// when it writes one: pictures, charts, comments and more.
type worksheet struct {
	xml              string
	prefix           string // of the names of its elements, with the colon
	dimension, data  element
	rows             []row
	merged, formulas []Area
}

// An element is the offsets of its start, of the end of its opening tag, and of its own end.
type element struct{ from, opened, to int }

type row struct {
	element
	y     int
	cells []cell
}

type cell struct {
	element
	x     int
	style string
}

func parseWorksheet(source string) (*worksheet, error) {
	w, decoder := &worksheet{xml: source}, xml.NewDecoder(strings.NewReader(source))
	var path []string // the names of the open elements
	var open []xml.StartElement
	var starts []element
	var cells []cell
	for {
		from := int(decoder.InputOffset())
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && w.data.to > 0 {
			return w, nil
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			path, open = append(path, token.Name.Local), append(open, token)
			starts = append(starts, element{from: from, opened: int(decoder.InputOffset())})
		case xml.EndElement:
			last := len(path) - 1
			e, tag := starts[last], open[last]
			e.to = int(decoder.InputOffset())
			switch strings.Join(path[1:min(len(path), 6)], "/") {
			case "dimension":
				w.dimension = e
			case "sheetData":
				w.data, w.prefix = e, source[e.from+1:e.from+strings.Index(source[e.from:], "sheetData")]
			case "sheetData/row":
				number, _ := strconv.Atoi(workbook.Attribute(tag, "r"))
				w.rows, cells = append(w.rows, row{e, number - 1, cells}), nil
			case "sheetData/row/c":
				cells = append(cells, cell{e, areaOf(workbook.Attribute(tag, "r")).Left, workbook.Attribute(tag, "s")})
			case "sheetData/row/c/f":
				name := workbook.Attribute(open[last-1], "r")
				if workbook.Attribute(tag, "t") == "array" {
					name = cmp.Or(workbook.Attribute(tag, "ref"), name)
				}
				w.formulas = append(w.formulas, areaOf(name))
			case "mergeCells/mergeCell":
				w.merged = append(w.merged, areaOf(workbook.Attribute(tag, "ref")))
			}
			path, open, starts = path[:last], open[:last], starts[:last]
		}
	}
}

// areaOf reads a name such as B2 or B2:D3.
func areaOf(name string) (a Area) {
	first, last, _ := strings.Cut(name, ":")
	a.Left, a.Top, _ = xlsx.GetCoordsFromCellIDString(first)
	a.Right, a.Bottom, _ = xlsx.GetCoordsFromCellIDString(cmp.Or(last, first))
	return a
}

// with returns the XML with new values in some cells. It leaves out the sizes that
// the sheet and its changed rows state, which are optional and may no longer hold.
func (w *worksheet) with(places []place, valueAt func(place) value) string {
	rows, changed := map[int]string{}, map[int]map[int]string{} // the XML of each row, and of the cells of the changed ones
	tags, styles := map[int]string{}, map[place]string{}
	for _, p := range places {
		changed[p.y], tags[p.y] = map[int]string{}, fmt.Sprintf(`<%srow r="%d">`, w.prefix, p.y+1)
	}
	spans := regexp.MustCompile(`\sspans=["'][^"']*["']`)
	for _, r := range w.rows {
		if rows[r.y] += w.xml[r.from:r.to]; changed[r.y] != nil {
			tags[r.y] = spans.ReplaceAllString(w.openingTag(r.element), "")
			for _, c := range r.cells {
				changed[r.y][c.x], styles[place{c.x, r.y}] = w.xml[c.from:c.to], c.style
			}
		}
	}
	for _, p := range places {
		changed[p.y][p.x] = w.cell(p, styles[p], valueAt(p))
	}
	for y, cells := range changed {
		rows[y] = tags[y] + inOrder(cells) + "</" + w.prefix + "row>"
	}
	before := w.xml[:w.data.from]
	if w.dimension.to <= len(before) {
		before = before[:w.dimension.from] + before[w.dimension.to:]
	}
	return before + w.openingTag(w.data) + inOrder(rows) + "</" + w.prefix + "sheetData>" + w.xml[w.data.to:]
}

// openingTag returns the tag that opens an element, even one that was empty and closed itself.
func (w *worksheet) openingTag(e element) string {
	return strings.TrimSuffix(w.xml[e.from:e.opened-1], "/") + ">"
}

func inOrder(pieces map[int]string) string {
	var joined strings.Builder
	for _, i := range slices.Sorted(maps.Keys(pieces)) {
		joined.WriteString(pieces[i])
	}
	return joined.String()
}

// cell returns the XML of a cell. Its text is never a formula.
func (w *worksheet) cell(p place, style string, v value) string {
	number, _ := strconv.Atoi(style)
	tag := fmt.Sprintf(`<%sc r="%s" s="%d"`, w.prefix, p, number)
	switch {
	case v.text == "":
		return tag + "/>"
	case v.isNumber:
		return fmt.Sprintf(`%s><%sv>%s</%[2]sv></%[2]sc>`, tag, w.prefix, v.text)
	}
	var escaped strings.Builder
	xml.EscapeText(&escaped, []byte(workbook.Escaped(v.text))) // a builder does not fail
	return fmt.Sprintf(`%s t="inlineStr"><%sis><%[2]st xml:space="preserve">%s</%[2]st></%[2]sis></%[2]sc>`, tag, w.prefix, escaped.String())
}
