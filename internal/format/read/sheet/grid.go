package sheet

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// A Grid is one sheet of a workbook.
type Grid struct {
	Name string
	Rows [][]GridCell // from the first row and column, so that indexes give a cell's name
}

// A GridCell is the text that a cell shows.
type GridCell struct {
	Text string
	// These say that the text is that of a merged cell, which begins further left or further up.
	Across, Down bool
}

// ListsPuzzles reports whether the grid has a heading for the puzzles.
func (g Grid) ListsPuzzles() bool {
	_, rows := g.cells(mostTitles)
	return findHeadings(rows).isConvincing()
}

// HasOnlyNames reports whether a grid that lists puzzles has no other column of a puzzle
// sheet, and heads that one with a word that would suit any list.
func (g Grid) HasOnlyNames() bool {
	_, rows := g.cells(mostTitles)
	found := findHeadings(rows)
	return found.columns == 1 && slices.ContainsFunc(rows[found.index], func(c cell) bool { return isOneOf("name|名称", c.text) })
}

// ReadGrid reads a puzzle sheet from a workbook.
func ReadGrid(f *read.File, g Grid) *level.Level {
	if s, rows := gridRows(f, g); s != nil {
		return build(s, rows)
	}
	return nil
}

// gridRows is [csvRows] for a workbook. The text of the file becomes a line for each
// row, so that a message shows its row and a line's number is the row's.
func gridRows(f *read.File, g Grid) (s *sheet, rows [][]cell) {
	for _, row := range g.Rows {
		size := 0
		for _, c := range row {
			size += len(c.Text) + len(betweenCells)
		}
		if !f.Take(f.Kept, size) || !f.Take(f.Scratch, len(row)*cellBytes) {
			return nil, nil
		}
	}
	f.Text, rows = g.cells(len(g.Rows))
	return &sheet{File: f, gridName: g.Name}, rows
}

const betweenCells = " | "

// cells returns at most so many rows that are not blank, and the text in which they are placed.
func (g Grid) cells(most int) (text string, rows [][]cell) {
	var b strings.Builder
	for y, shown := range g.Rows {
		if len(rows) == most {
			break
		}
		row, at := make([]cell, len(shown)), level.Position{Line: y + 1, Column: 1}
		for x, c := range shown {
			row[x] = cell{text: trim(c.Text), at: at, row: y + 1, column: x + 1, across: c.Across, down: c.Down}
			if x > 0 {
				b.WriteString(betweenCells)
			}
			b.WriteString(strings.ReplaceAll(row[x].text, "\n", " "))
			at.Column += utf8.RuneCountInString(row[x].text) + len(betweenCells)
		}
		b.WriteByte('\n')
		if !isBlank(row) {
			rows = append(rows, row)
		}
	}
	return b.String(), rows
}
