package editable

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/workbook"
)

// A Book tells of the workbook that a text is a sheet of. Such a text has a line for each
// row and a tab between cells. Within a cell, ␊ and ␉ stand for a line break and a tab.
type Book struct {
	Sheets []string `json:"sheets"` // their names
	Page   int      `json:"page"`   // which of them this is, from 1
	Merged []Area   `json:"merged,omitempty"`
	// Locked has the cells that other parts of the workbook depend on: formulas, and the headings of tables.
	Locked []Area `json:"locked,omitempty"`
}

// An Area is a rectangle of cells, which count from 0. It includes its right and bottom.
type Area struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
}

type place struct{ x, y int }

func (p place) String() string { return xlsx.GetCellIDStringFromCoords(p.x, p.y) }

func (p place) compare(q place) int { return slices.Compare([]int{p.y, p.x}, []int{q.y, q.x}) }

func (p place) within(a Area) bool {
	return a.Left <= p.x && p.x <= a.Right && a.Top <= p.y && p.y <= a.Bottom
}

// hiddenBy reports whether a merged area covers the place, and shows the text of another.
func (p place) hiddenBy(a Area) bool { return p.within(a) && p != place{a.Left, a.Top} }

// An openSheet is a sheet of a workbook: the text that its cells show, and its XML.
type openSheet struct {
	Book
	rows    [][]string // as in its text
	archive archive
	xml     *worksheet
}

func (f File) openSheet(ctx context.Context) (*openSheet, error) {
	shown, rows, err := f.cells(ctx)
	if err != nil {
		return nil, err
	}
	s := &openSheet{Book: Book{Sheets: shown.Names, Page: shown.Page}, rows: rows}
	if s.archive, err = openArchive(f.Data, shown.Name); err == nil {
		s.xml, err = parseWorksheet(s.archive.read(s.archive.sheet))
	}
	if err != nil {
		return nil, catalog.WorkbookNotEditable.Err()
	}
	s.Merged, s.Locked = s.xml.merged, append(s.xml.formulas, s.archive.tableHeadings()...)
	return s, nil
}

// cells returns what the reader of levels sees in the sheet, and that as it is spelt in a text.
func (f File) cells(ctx context.Context) (shown *workbook.Sheet, rows [][]string, err error) {
	if err := f.reading(ctx, func(file *read.File) { shown = workbook.Cells(file, f.Data) }); err != nil {
		return nil, nil, err
	}
	oneLine := strings.NewReplacer("\n", "␊", "\t", "␉")
	for _, cells := range shown.Rows {
		row := make([]string, len(cells))
		for x, c := range cells {
			if !c.Across && !c.Down {
				row[x] = oneLine.Replace(c.Text)
			}
		}
		rows = append(rows, row)
	}
	return shown, rows, nil
}

func (s *openSheet) text() string {
	var text strings.Builder
	for _, row := range s.rows {
		text.WriteString(strings.TrimRight(strings.Join(row, "\t"), "\t") + "\n")
	}
	return text.String()
}

// unspelt returns the text of a cell, from how the text of its sheet spells that.
func unspelt(text string) string { return strings.NewReplacer("␊", "\n", "␉", "\t").Replace(text) }

func textAt(rows [][]string, p place) string {
	if p.y < len(rows) && p.x < len(rows[p.y]) {
		return rows[p.y][p.x]
	}
	return ""
}

// changes returns the cells in which a text differs from the sheet.
func (s *openSheet) changes(source string) map[place]string {
	var edited [][]string
	for line := range strings.SplitSeq(source, "\n") {
		edited = append(edited, strings.Split(line, "\t"))
	}
	changed := map[place]string{}
	for _, rows := range [][][]string{s.rows, edited} {
		for y, row := range rows {
			for x := range row {
				if p := (place{x, y}); textAt(edited, p) != textAt(s.rows, p) {
					changed[p] = textAt(edited, p)
				}
			}
		}
	}
	return changed
}

// withSheet is [File.With] for a workbook.
//
// A cell keeps its style, which decides how a number in it is shown: 5 in a cell for m:ss
// is five days. So each value that a text may stand for is tried in turn, until the
// workbook reads back as what was typed.
func (f File) withSheet(ctx context.Context, source string) ([]byte, error) {
	s, err := f.openSheet(ctx)
	if err != nil {
		return nil, err
	}
	f.Page = s.Page
	typed, untried := s.changes(source), map[place][]value{}
	places := slices.SortedFunc(maps.Keys(typed), place.compare)
	for _, p := range places {
		if slices.ContainsFunc(s.Locked, p.within) || slices.ContainsFunc(s.Merged, p.hiddenBy) {
			return nil, catalog.CellIsLocked.Err(p.String())
		}
		untried[p] = valuesOf(typed[p])
	}
	for misread := len(places) > 0; misread; {
		if f.Data, err = s.archive.with(s.xml.with(places, func(p place) value { return untried[p][0] })); err != nil {
			return nil, err
		}
		_, rows, err := f.cells(ctx)
		if err != nil {
			return nil, err
		}
		misread = false
		for _, p := range places {
			if strings.TrimSpace(unspelt(textAt(rows, p))) == strings.TrimSpace(unspelt(typed[p])) {
				continue
			}
			if misread, untried[p] = true, untried[p][1:]; len(untried[p]) == 0 {
				return nil, catalog.CellCannotHold.Err(p.String())
			}
		}
	}
	return f.Data, nil
}

// A value is the content of a cell.
type value struct {
	text     string
	isNumber bool
}

// valuesOf returns what a text may be kept as: a number, a time as a share of a day, and at last itself.
func valuesOf(text string) (values []value) {
	if isNumber, _ := regexp.MatchString(`^-?\d{1,15}(\.\d+)?$`, text); isNumber {
		values = append(values, value{text, true})
	} else if isTime, _ := regexp.MatchString(`^\d{1,4}(:\d\d){1,2}$`, text); isTime {
		count := 0
		for part := range strings.SplitSeq(text, ":") {
			n, _ := strconv.Atoi(part)
			count = 60*count + n
		}
		for _, inADay := range []float64{24 * 60 * 60, 24 * 60} { // it counts seconds, or minutes
			values = append(values, value{strconv.FormatFloat(float64(count)/inADay, 'f', -1, 64), true})
		}
	}
	return append(values, value{text: unspelt(text)})
}
