package sheet

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// readRows finds the heading row and keeps the puzzles' rows below it.
func (s *sheet) readRows() bool {
	layout := findLayout(s.Text)
	if layout.known == 0 {
		s.Mistakes.Add(read.Top, catalog.SheetNoHeading, catalog.SheetHeadColumns)
		return false
	}
	t := newTable(s.Text, layout.separator)
	for s.Going() {
		row, err := t.next()
		switch {
		case errors.Is(err, io.EOF):
			return s.checkRows()
		case err != nil && s.columns != nil:
			badQuote(s.File, t, err)
			return false
		case err != nil, isBlank(row):
		case s.columns != nil:
			s.keepRow(row)
		case row[0].at.Line >= layout.heading:
			s.columns, s.level.At = readHeadings(s.File, row), row[0].at
		case s.level.Name == "" && isTitle(row):
			s.level.Name = row[0].text
		}
	}
	return false
}

// isTitle tells a title from the other rows that stand above headings: Excel's
// `sep=;`, comments, and headings of groups of columns.
func isTitle(row []cell) bool {
	return isBlank(row[1:]) && !strings.HasPrefix(row[0].text, "sep=") && !strings.HasPrefix(row[0].text, "#")
}

func (s *sheet) keepRow(row []cell) {
	sameText := func(a, b cell) bool { return a.text == b.text }
	if slices.EqualFunc(row, s.row, sameText) || !s.Take(s.Scratch, len(row)*cellBytes) {
		return
	}
	if beyond := row[min(len(row), len(s.row)):]; !isBlank(beyond) {
		s.refuse(beyond[0], catalog.SheetRowTooLong, catalog.SheetQuoteSeparator)
	}
	if s.cell(row, puzzleColumn).text != "" {
		s.rows = append(s.rows, row)
		return
	}
	for _, h := range s.single {
		// A room may head a group of rows, and a total may stand below the times.
		if c := h.of(row); c.text != "" && h.column != roomColumn && h.column != finalColumn {
			if h.column == minutesColumn && s.holdsOnlyTime(row) {
				s.Warn(c.at, c.label(catalog.SheetRowHasOnlyTime), catalog.SheetNameUnlessTotal)
			} else {
				s.refuse(c, catalog.SheetRowHasNoPuzzle, catalog.SheetNamePuzzle)
			}
			return
		}
	}
}

// holdsOnlyTime reports whether a row, apart from its name, has at most a time.
func (s *sheet) holdsOnlyTime(row []cell) bool {
	return !slices.ContainsFunc(s.single[needsColumn:], func(h *heading) bool { return h.of(row).text != "" && h.column != playersColumn })
}

// checkRows drops a last row of totals, and reports whether any puzzle is left.
func (s *sheet) checkRows() bool {
	if last := len(s.rows) - 1; last > 0 && s.holdsOnlyTime(s.rows[last]) {
		c := s.cell(s.rows[last], puzzleColumn)
		if slices.Contains([]string{"total", "totals", "total time", "grand total", "sum", "合计", "总计"}, strings.TrimRight(ident.Key(c.text), ":")) {
			s.Advise(level.SeverityNote, c.at, c.label(catalog.SheetTotalSkipped.With(c.text)), nil)
			s.rows = s.rows[:last]
		}
	}
	if len(s.rows) == 0 && s.Mistakes.Empty() {
		s.Mistakes.Add(cmp.Or(s.level.At, read.Top), catalog.SheetNoPuzzles, catalog.SheetAddRows)
	}
	return len(s.rows) > 0
}
