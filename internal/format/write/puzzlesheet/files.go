package puzzlesheet

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/format/read/workbook"
	"example.com/wayout/internal/model/world"
)

// CSV writes a level as a CSV file, with the byte order mark by which Excel knows UTF-8.
// If a sheet cannot say the level, the error is a *diag.Mistakes.
func CSV(w *world.World, say catalog.Printer) ([]byte, error) {
	t, err := layOut(w, say)
	if err != nil {
		return nil, err
	}
	var rows [][]string
	for _, cells := range slices.Concat(t.above, t.rows()) {
		row := make([]string, len(t.columns))
		for i, text := range cells {
			row[i] = sheet.Defused(text)
		}
		rows = append(rows, row)
	}
	file := bytes.NewBufferString("\uFEFF")
	err = csv.NewWriter(file).WriteAll(rows)
	return file.Bytes(), err
}

// The widths of a workbook's columns, in characters. Longer text is wrapped.
const (
	narrowestNumbers = 9
	narrowestText    = 14
	widest           = 48
)

// Workbook is [CSV] for a workbook, whose headings stay in view. Every cell is a number
// or a text, never a formula, and the columns of text keep whatever is typed in them as text.
func Workbook(w *world.World, say catalog.Printer) ([]byte, error) {
	t, err := layOut(w, say)
	if err != nil {
		return nil, err
	}
	book := xlsx.NewFile()
	page, err := book.AddSheet(say.Sprint(catalog.SheetOfLevel))
	if err != nil {
		return nil, err
	}
	label, heading, body := newStyle(true), newStyle(true), newStyle(false)
	heading.Fill, heading.ApplyFill = *xlsx.NewFill("solid", "FFE7ECF2", "FFE7ECF2"), true
	body.Alignment.WrapText = true
	for _, cells := range t.above {
		row := page.AddRow()
		for i, text := range cells {
			addCell(row, text, i > 0, label)
		}
	}
	for y, cells := range t.rows() {
		row, style := page.AddRow(), body
		if y == 0 {
			style = heading
		}
		for x, text := range cells {
			addCell(row, text, t.columns[x].isNumeric, style)
		}
	}
	for x, c := range t.columns {
		page.SetColWidth(x+1, x+1, float64(c.width()))
	}
	frozen := len(t.above) + 1
	page.SheetViews = []xlsx.SheetView{{Pane: &xlsx.Pane{
		YSplit: float64(frozen), TopLeftCell: xlsx.GetCellIDStringFromCoords(0, frozen), ActivePane: "bottomLeft", State: "frozen",
	}}}
	var file bytes.Buffer
	err = book.Write(&file)
	return file.Bytes(), err
}

func newStyle(bold bool) *xlsx.Style {
	style := xlsx.NewStyle()
	style.Font, style.ApplyFont = *xlsx.NewFont(11, "Calibri"), true
	style.Font.Bold = bold
	style.Alignment.Horizontal, style.Alignment.Vertical, style.ApplyAlignment = "left", "top", true
	return style
}

// addCell formats all but a number as text, in which a spreadsheet makes no date of a typed 4-8.
func addCell(row *xlsx.Row, text string, mayBeNumber bool, style *xlsx.Style) {
	cell := row.AddCell()
	if n, err := strconv.Atoi(text); err == nil && mayBeNumber {
		cell.SetInt(n)
	} else {
		cell.SetString(workbook.Escaped(text))
		cell.NumFmt = "@"
	}
	cell.SetStyle(style)
}

func (c column) width() int {
	width := narrowestText
	if c.isNumeric {
		width = narrowestNumbers
	}
	for _, text := range append([]string{c.heading}, c.cells...) {
		for line := range strings.SplitSeq(text, "\n") {
			width = max(width, terminal.Width(line)+2)
		}
	}
	return min(width, widest)
}
