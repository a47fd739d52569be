package sheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
)

// This file tells the rows that are puzzles from headings of rooms, totals and the like.

// A row is one puzzle.
type row struct {
	cells []cell
	room  cell // its own, or the heading that it stands under
}

// A rowSorter goes down the rows below the headings.
type rowSorter struct {
	*sheet
	roomHeading cell
	all, recent int // the seconds of the puzzles so far, and of those since the last total or heading
}

// keepPuzzles fills in the rows of the sheet.
func (s *sheet) keepPuzzles(rows [][]cell) {
	s.findShifts(rows)
	sorter := rowSorter{sheet: s}
	for _, cells := range rows {
		if s.Going() {
			sorter.sort(cells)
		}
	}
}

func (s *rowSorter) sort(cells []cell) {
	name, room, filled := s.cell(cells, puzzleColumn), s.cell(cells, roomColumn), s.filledColumns(cells)
	only := func(columns ...column) bool {
		return !slices.ContainsFunc(filled, func(c column) bool { return !slices.Contains(columns, c) })
	}
	switch {
	case s.repeatsHeadings(cells), !slices.ContainsFunc(cells, func(c cell) bool { return !isNothing(c.text) }):
	case len(s.rows) == 0 && !name.isOwn() && s.takeUnit(cells):
	case s.isTotal(cells):
		s.recent = 0
	case s.isBanner(cells):
		s.roomHeading, s.recent = name, 0
	case name.down && len(s.rows) > 0 && !slices.Contains(filled, minutesColumn):
		s.continueRow(s.rows[len(s.rows)-1].cells, cells)
	case name.text != "":
		if only(puzzleColumn) && s.columns[minutesColumn] != nil && !s.mentioned[ident.Key(unquoted(name.text))] {
			s.note(name, catalog.SheetRowHasOnlyName.With(read.Brief(name.text)), catalog.SheetFillInOrMove)
		}
		s.keep(cells)
	case only(roomColumn, numberColumn, finalColumn, minutesColumn):
		if room.isOwn() {
			s.roomHeading, s.recent = room, 0
		}
		if time := s.cell(cells, minutesColumn); time.isOwn() && !isNothing(time.text) {
			s.warn(time, catalog.SheetRowHasOnlyTime, catalog.SheetNameUnlessTotal)
		}
	case !only(roomColumn, numberColumn, finalColumn, hintColumn, solutionColumn, resetColumn):
		c := filled[slices.IndexFunc(filled, func(c column) bool { return c.isList() || c <= playersColumn })]
		s.refuse(cmp.Or(s.cell(cells, c), cells[0]), catalog.SheetRowHasNoPuzzle, catalog.SheetNamePuzzle)
	}
}

// filledColumns lists the columns in which a row has something of its own.
func (s *sheet) filledColumns(cells []cell) (filled []column) {
	for c, headings := range s.columns {
		if slices.ContainsFunc(headings, func(h heading) bool { return h.of(cells).isOwn() }) {
			filled = append(filled, column(c))
		}
	}
	return filled
}

func (s *rowSorter) keep(cells []cell) {
	if len(s.rows) > 0 {
		above := s.rows[len(s.rows)-1]
		for i, c := range cells[:min(len(cells), len(above.cells))] {
			if c.text != "" && c != s.cell(cells, puzzleColumn) && isOneOf(dittoWords, c.text) {
				cells[i].text = above.cells[i].text
			}
		}
	}
	room := s.cell(cells, roomColumn)
	if room.text == "" {
		room = s.roomHeading
	}
	s.rows = append(s.rows, row{cells, room})
	seconds, _ := s.secondsOf(cells)
	s.all, s.recent = s.all+seconds, s.recent+seconds
}

// secondsOf returns the time of a row, if it has one.
func (s *sheet) secondsOf(cells []cell) (int, bool) {
	if c := s.cell(cells, minutesColumn); c.text != "" {
		d, bad := parseTime(c.text, s.columns[minutesColumn][0].unit)
		return d.seconds, bad == nil
	}
	return 0, false
}

// continueRow adds to a puzzle what stands beside the lower part of its merged name.
func (s *sheet) continueRow(first, cells []cell) {
	for i, c := range cells[:min(len(cells), len(first))] {
		if c.isOwn() && s.Take(s.Scratch, len(first[i].text)) {
			first[i].text = trim(first[i].text + "\n" + c.text)
		}
	}
}

// repeatsHeadings recognises the headings where they stand again, as on a second page.
func (s *sheet) repeatsHeadings(cells []cell) bool {
	return !slices.ContainsFunc(s.headings, func(h cell) bool {
		return h.text != "" && (h.column > len(cells) || cells[h.column-1].text != h.text)
	})
}

// takeUnit recognises a row under the headings that gives the unit of the times, and sets it.
func (s *sheet) takeUnit(cells []cell) bool {
	c := s.cell(cells, minutesColumn)
	unit := unitOfHeading(c.text, "")
	if !c.isOwn() || unit == (timeUnit{}) || strings.ContainsFunc(c.text, unicode.IsDigit) {
		return false
	}
	s.columns[minutesColumn][0].unit = unit
	return true
}

// isBanner recognises a row that is one cell merged across the puzzle's column and
// another, as the heading of a room is.
func (s *sheet) isBanner(cells []cell) bool {
	name, covered := s.cell(cells, puzzleColumn), 0
	for _, c := range cells {
		if c.text != "" && c.text != name.text {
			return false
		}
		if c.across && s.headings[min(c.column, len(s.headings))-1].isOwn() {
			covered++
		}
	}
	return name.text != "" && covered > 0
}

// isTotal recognises a row that adds up others, and says so. A puzzle may be called "Sum"
// too, so a row counts only if no cell names it, and it has no number and lists no names;
// and one such as "Study total" only if its time is the sum of those above.
func (s *rowSorter) isTotal(cells []cell) bool {
	name := s.cell(cells, puzzleColumn)
	label := name
	if i := slices.IndexFunc(cells, cell.isOwn); label.text == "" && i >= 0 {
		label = cells[i]
	}
	maybe, surely := namesTotal(label.text)
	if len(s.rows) == 0 || !maybe || s.mentioned[ident.Key(name.text)] {
		return false
	}
	for _, c := range s.filledColumns(cells) {
		text := s.cell(cells, c).text
		if c == numberColumn && isNumber(text) || c.isList() && !isNumber(text) && !isNothing(text) {
			return false
		}
	}
	seconds, hasTime := s.secondsOf(cells)
	addsUp := hasTime && (seconds == s.all || seconds == s.recent)
	switch {
	case addsUp, name.text == "", surely && (!hasTime || seconds > s.recent):
		s.note(label, catalog.SheetTotalSkipped.With(read.Brief(label.text)), nil)
	case surely:
		s.warn(label, catalog.SheetTotalSkipped.With(read.Brief(label.text)), catalog.SheetRenameUnlessTotal)
	default:
		return false
	}
	return true
}

// namesTotal reports whether a text ends in a word for a total, as "Study subtotal" does,
// and whether it is no more than that, as "Total (min)" and "Total estimated time" are.
func namesTotal(text string) (maybe, surely bool) {
	text, _, _ = strings.Cut(fold(text), "(")
	text = strings.Trim(text, " :*=")
	for word := range strings.SplitSeq(totalWords, "|") {
		before, isLast := strings.CutSuffix(text, word)
		maybe = maybe || isLast && (!read.IsLetter(word[0]) || strings.HasSuffix(before, " "))
	}
	surely = isOneOf(totalWords, text)
	for _, word := range [...]string{"total ", "总"} {
		if rest, isFirst := strings.CutPrefix(text, word); isFirst {
			h := understand(wordsOf(rest))
			surely = surely || h.means == minutesColumn && h.match > loose
		}
	}
	return maybe || surely, surely
}

// findShifts looks for rows in which a separator that belongs within a cell has pushed
// the later cells to the right. Text beyond the last heading shows that for sure. It is
// likely if a row is longer than most, or has a space after just some of its separators,
// as a list that someone typed has.
func (s *sheet) findShifts(rows [][]cell) {
	if s.separator == 0 {
		return
	}
	width, even := len(s.headings), 0
	for _, cells := range rows {
		if len(cells) <= width {
			even++
		}
	}
	isSpaced := func(c cell) bool { return c.spaced }
	typedTight := !slices.ContainsFunc(s.headings, isSpaced)
	for _, cells := range rows {
		if beyond := cells[min(len(cells), width):]; !isBlank(beyond) {
			s.refuse(beyond[0], catalog.SheetRowShifted.With(string(s.separator)), catalog.SheetQuoteSeparator)
			s.shifted[cells[0].row] = true
			continue
		}
		for i := 1; i < min(len(cells), width) && s.separator != '\t'; i++ {
			before, c := cells[i-1], cells[i]
			if before.text == "" || c.text == "" {
				continue
			}
			isLong, isOdd := len(cells) > width && 2*even >= len(rows), typedTight && c.spaced && !cells[1].spaced
			if !s.shifted[c.row] && (isLong || isOdd) && s.listsNames(before) {
				s.warn(c, catalog.SheetCellMayBeShifted.With(read.Brief(c.text), read.Brief(s.headings[i].text)), catalog.SheetSeparatorMayShift.With(string(s.separator)))
				s.shifted[c.row] = true
			}
		}
		if len(cells) > width && 2*even >= len(rows) {
			s.shifted[cells[0].row] = true
		}
	}
}

// listsNames reports whether a cell is in a column that lists names.
func (s *sheet) listsNames(c cell) bool {
	return slices.ContainsFunc(slices.Concat(s.columns[opensColumn:needsColumn+1]...), func(h heading) bool { return h.column == c.column })
}
