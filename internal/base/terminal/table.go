package terminal

import (
	"io"
	"slices"
	"strings"
)

// A Table lines cells up in columns, two spaces apart. Cells may be coloured,
// and must already be [Safe].
type Table struct {
	Indent string // put before each row
	Right  []int  // the columns that are aligned to the right, counted from 0
	rows   [][]string
	above  map[int]string // the headings, by the row that they stand above
}

// Row adds a row.
func (t *Table) Row(cells ...string) { t.rows = append(t.rows, cells) }

// Heading puts a line above the next row, outside the columns and not indented.
func (t *Table) Heading(text string) {
	if t.above == nil {
		t.above = map[int]string{}
	}
	t.above[len(t.rows)] = text
}

// Write prints the rows, with no spaces at their ends.
func (t *Table) Write(w io.Writer) {
	var widths []int
	for _, row := range t.rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	for number, row := range t.rows {
		if heading, ok := t.above[number]; ok {
			io.WriteString(w, heading+"\n")
		}
		cells := make([]string, len(row))
		for i, cell := range row {
			switch {
			case slices.Contains(t.Right, i):
				cell = PadLeft(cell, widths[i])
			case i < len(row)-1:
				cell = Pad(cell, widths[i])
			}
			cells[i] = cell
		}
		io.WriteString(w, strings.TrimRight(t.Indent+strings.Join(cells, "  "), " ")+"\n")
	}
}
