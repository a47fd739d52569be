package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// GridOf returns the cells of a CSV file.
func GridOf(f *read.File) (g Grid) {
	_, rows := csvRows(f)
	for _, cells := range rows {
		g.Rows = append(g.Rows, make([][]GridCell, cells[0].row-len(g.Rows))...)
		for _, c := range cells {
			g.Rows[c.row-1] = append(g.Rows[c.row-1], GridCell{Text: c.text})
		}
	}
	return g
}

// An Editor changes the cells of a sheet, for a fix. A change fails if the sheet has no
// column or setting for it. The caller reads the result afresh to see that it is right.
type Editor struct {
	layout *sheet
	grid   Grid
	cells  map[[2]int]string // the new texts, by row and column
	failed bool
}

// Edit reads a grid, as [ReadGrid] does, and returns an editor of it.
func Edit(f *read.File, g Grid) (*level.Level, Editor) {
	s, rows := gridRows(f, g)
	if s == nil {
		return nil, Editor{}
	}
	return build(s, rows), Editor{layout: s, grid: g}
}

// Fail makes the whole edit fail.
func (e *Editor) Fail() { e.failed = true }

func (e *Editor) set(row, column int, text string) {
	if e.cells == nil {
		e.cells = map[[2]int]string{}
	}
	e.cells[[2]int{row, column}] = text
}

// SetNeeds replaces what a puzzle needs.
func (e *Editor) SetNeeds(puzzle int, list string) { e.setList(puzzle, needsColumn, list) }

// SetUses replaces what a puzzle uses up.
func (e *Editor) SetUses(puzzle int, list string) { e.setList(puzzle, usesColumn, list) }

// setList writes a list in the first of its columns, and empties any others.
func (e *Editor) setList(puzzle int, c column, list string) {
	e.failed = e.failed || e.layout.columns[c] == nil
	cells := e.layout.rows[puzzle].cells
	for _, h := range e.layout.columns[c] {
		if old := h.of(cells); old.across || old.down {
			e.Fail()
		} else if old.text != list {
			e.set(cells[0].row, h.column, list)
		}
		list = ""
	}
}

// SetTime changes how long a puzzle takes.
func (e *Editor) SetTime(puzzle, seconds int) {
	old := e.layout.cell(e.layout.rows[puzzle].cells, minutesColumn)
	if !old.isOwn() {
		e.Fail()
		return
	}
	e.replace(old, spellTime(seconds, e.layout.columns[minutesColumn][0].unit, old.text))
}

// SetTimeLimit changes the time limit above the headings.
func (e *Editor) SetTimeLimit(seconds int) {
	e.replace(e.layout.timeLimitCell, spellTime(seconds, e.layout.timeLimitUnit, e.layout.timeLimitCell.text))
}

// SetTeam changes the size of the team above the headings.
func (e *Editor) SetTeam(players int) { e.replace(e.layout.teamCell, strconv.Itoa(players)) }

// replace changes a value, and keeps any label that stands before it in its cell.
func (e *Editor) replace(value cell, text string) {
	if !value.isOwn() {
		e.Fail()
		return
	}
	label := strings.TrimSuffix(trim(e.grid.Rows[value.row-1][value.column-1].Text), value.text)
	e.set(value.row, value.column, label+text)
}

// spellTime writes a time in the form of another, if under its heading that reads rightly.
func spellTime(seconds int, unit timeUnit, like string) string {
	forms := []string{strconv.Itoa(seconds / 60), strconv.Itoa(seconds), fmt.Sprintf("%d:%02d", seconds/60, seconds%60)}
	if strings.Contains(like, ":") {
		slices.Reverse(forms)
	}
	for _, form := range append(forms, fmt.Sprintf("%d min", seconds/60)) {
		if d, bad := parseTime(form, unit); bad == nil && d.seconds == seconds {
			return form
		}
	}
	return fmt.Sprintf("%d s", seconds)
}

// AddGift adds a row, under all the others, that gives some things in no time.
func (e *Editor) AddGift(name, things string) {
	row := len(e.grid.Rows) + 1
	for c, text := range map[column]string{puzzleColumn: name, minutesColumn: "0", givesColumn: things} {
		if e.layout.columns[c] == nil {
			e.Fail()
		} else {
			e.set(row, e.layout.columns[c][0].column, text)
		}
	}
}

// Result returns the changed cells in the order of the sheet, and the grid that has them.
// There are no cells if a change has failed.
func (e *Editor) Result() (changed []level.Cell, g Grid) {
	if e.failed {
		return nil, g
	}
	g = Grid{e.grid.Name, append(slices.Clone(e.grid.Rows), nil)}
	inOrder := func(a, b [2]int) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) }
	for _, at := range slices.SortedFunc(maps.Keys(e.cells), inOrder) {
		c := level.Cell{Row: at[0], Column: at[1], Text: e.cells[at]}
		row := g.Rows[c.Row-1]
		row = slices.Concat(row, make([]GridCell, max(0, c.Column-len(row))))
		row[c.Column-1].Text = c.Text
		changed, g.Rows[c.Row-1] = append(changed, c), row
	}
	return changed, g
}
