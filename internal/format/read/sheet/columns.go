package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A column is what one column of a puzzle sheet means.
type column uint8

const (
	puzzleColumn column = iota
	minutesColumn
	needsColumn
	usesColumn
	givesColumn
	roomColumn
	opensColumn
	playersColumn
	finalColumn
	hintColumn // the only one that may come more than once
	unknownColumn
)

// headings lists the headings of each column. If a sheet has two of them, the
// earlier in this list counts.
var headings = [...][]string{
	puzzleColumn:  {"puzzle", "谜题", "puzzles", "puzzle name", "name"},
	minutesColumn: {"minutes", "分钟", "duration", "time", "mins", "min"},
	needsColumn:   {"needs", "需要", "requires", "depends on"},
	usesColumn:    {"uses", "消耗", "consumes"},
	givesColumn:   {"gives", "获得", "reward", "rewards"},
	roomColumn:    {"room", "房间", "area"},
	opensColumn:   {"opens", "开启", "unlocks"},
	playersColumn: {"players", "人数", "people"},
	finalColumn:   {"final", "终点"},
	hintColumn:    {"hint", "提示", "hints"},
}

// A heading is a cell of the heading row, understood.
type heading struct {
	cell
	column column
	rank   int    // among the headings of its column; of a hint, its number
	remark string // what follows it in brackets, such as a unit
}

func headingOf(c cell) heading {
	name, remark, _ := strings.Cut(strings.ReplaceAll(ident.Key(read.Brief(c.text)), "[", "("), "(")
	h := heading{cell: c, column: unknownColumn, remark: strings.Trim(remark, " )].:")}
	name = strings.Trim(name, " :?*#.")
	stem := strings.TrimRight(name, "0123456789")
	if slices.Contains(headings[hintColumn], strings.Trim(stem, " #-")) {
		h.column = hintColumn
		h.rank, _ = strconv.Atoi(name[len(stem):])
		return h
	}
	for i, names := range headings {
		if rank := slices.IndexFunc(names, func(n string) bool {
			return n == name || strings.Contains(n, " ") && read.FieldKey(n) == read.FieldKey(name)
		}); rank >= 0 {
			h.column, h.rank = column(i), rank
		}
	}
	return h
}

// countHeadings returns how many columns a row names, or 0 if none is the puzzle's.
func countHeadings(row []cell) int {
	named := map[column]bool{}
	for _, c := range row {
		if c.text != "" {
			named[headingOf(c).column] = true
		}
	}
	if !named[puzzleColumn] {
		return 0
	}
	delete(named, unknownColumn)
	return len(named)
}

// columns says where each column is in a sheet.
type columns struct {
	single [hintColumn]*heading // nil if the sheet has none
	hints  []heading            // gentlest first
	row    []cell
}

func readHeadings(f *read.File, row []cell) *columns {
	cs := &columns{row: row}
	var ignored []heading
	for _, c := range row {
		switch h := headingOf(c); {
		case c.text == "":
		case h.column == unknownColumn:
			ignored = append(ignored, h)
		case h.column == hintColumn:
			cs.hints = append(cs.hints, h)
		case cs.single[h.column] == nil:
			cs.single[h.column] = &h
		case cs.single[h.column].rank == h.rank || h.column != puzzleColumn && h.column != minutesColumn:
			f.Mistakes.Add(c.at, c.label(catalog.SheetColumnTwice.With(c.text, cs.single[h.column].text)), catalog.SheetMergeColumns)
		case cs.single[h.column].rank < h.rank:
			ignored = append(ignored, h)
		default:
			ignored, cs.single[h.column] = append(ignored, *cs.single[h.column]), &h
		}
	}
	slices.SortStableFunc(cs.hints, func(a, b heading) int { return cmp.Compare(a.rank, b.rank) })
	noteIgnored(f, cs, ignored)
	return cs
}

// noteIgnored names the columns that are not read. One that looks like a typo
// for a missing column makes the note a warning.
func noteIgnored(f *read.File, cs *columns, ignored []heading) {
	if len(ignored) == 0 {
		return
	}
	var missing []string
	for column, h := range cs.single {
		if h == nil {
			missing = append(missing, headings[column]...)
		}
	}
	var names []catalog.Text
	severity, at, fix := level.SeverityNote, ignored[0].at, catalog.Text(nil)
	for _, h := range ignored[:min(len(ignored), 50)] {
		names = append(names, catalog.SheetHeading.With(read.Brief(h.text)))
		if meant, ok := ident.Closest(h.text, slices.Values(missing)); ok && fix == nil {
			severity, at, fix = level.SeverityWarning, h.at, catalog.SheetDidYouMeanHeading.With(h.text, meant)
		}
	}
	f.Advise(severity, at, catalog.SheetIgnoredColumns.With(catalog.Join(catalog.ListComma, names...)), fix)
}

// of returns a row's cell under a heading, which is empty if either is missing.
func (h *heading) of(row []cell) cell {
	if h == nil || h.cell.column > len(row) {
		return cell{}
	}
	return row[h.cell.column-1]
}
