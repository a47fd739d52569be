package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// A cell is one field of a CSV file, without the spaces around it.
type cell struct {
	text        string
	at          level.Position
	row, column int // as a spreadsheet counts them, from 1
}

// cellBytes is what a cell costs until the level is built, apart from its text.
const cellBytes = 64

// label begins a message with the cell as its designer sees it: "row 5, column C".
func (c cell) label(message catalog.Text) catalog.Text {
	name := ""
	for n := c.column; n > 0; n = (n - 1) / 26 {
		name = string(rune('A'+(n-1)%26)) + name
	}
	return catalog.Labelled.With(catalog.SheetCell.With(c.row, name), message)
}

func isBlank(row []cell) bool {
	return !slices.ContainsFunc(row, func(c cell) bool { return c.text != "" })
}

// A table reads the rows of a CSV file, with their places.
type table struct {
	*csv.Reader
	read.Cursor
	joined int // lines so far that went on with a cell and so began no row
}

func newTable(text string, separator rune) *table {
	return &table{Reader: newCSV(text, separator), Cursor: read.NewCursor(text)}
}

func newCSV(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// next returns the next row, or an error that is io.EOF or a *csv.ParseError.
func (t *table) next() ([]cell, error) {
	start := t.InputOffset()
	fields, err := t.Read()
	places, linesBefore := t.Reader, 0
	if parse, ok := errors.AsType[*csv.ParseError](err); ok && parse.Err == csv.ErrBareQuote {
		// A quotation mark within a cell that is not quoted is just text.
		places, linesBefore = newCSV(strings.TrimLeft(t.Text[start:t.InputOffset()], "\n"), t.Comma), parse.StartLine-1
		places.LazyQuotes = true
		if fields, err = places.Read(); err == nil && strings.HasSuffix(fields[len(fields)-1], "\n") {
			err = parse
		}
	}
	if err != nil {
		return nil, err
	}
	row := make([]cell, len(fields))
	line, lineStart := 0, 0
	for i, text := range fields {
		onLine, byteColumn := places.FieldPos(i)
		if onLine += linesBefore; onLine != line {
			line, lineStart = onLine, t.Seek(level.Position{Line: onLine, Column: 1})
		}
		row[i] = cell{strings.TrimFunc(text, isInvisible), t.Position(min(lineStart+byteColumn-1, len(t.Text))), line - t.joined, i + 1}
		t.joined += strings.Count(text, "\n")
	}
	return row, nil
}

func isInvisible(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\uFEFF' }

// badQuote reports an error of next.
func badQuote(f *read.File, t *table, err error) {
	if parse, ok := errors.AsType[*csv.ParseError](err); ok {
		line := f.LineAt(parse.StartLine)
		quote := max(strings.LastIndex(line, string(t.Comma)+`"`)+1, 0)
		f.Mistakes.Add(level.Position{Line: parse.StartLine, Column: utf8.RuneCountInString(line[:quote]) + 1}, catalog.SheetOpenQuote.With(parse.StartLine-t.joined), catalog.SheetDoubleQuotes)
	}
}

// A layout says how a sheet's cells are separated, and which row heads them.
type layout struct {
	separator rune
	heading   int // the line on which it begins
	known     int // how many of its cells name a column
}

// findLayout tries each separator on the first rows, and takes the row that
// has a puzzle column and names the most others. Rows above it are titles.
func findLayout(text string) (best layout) {
	const mostTitles, mostBytes = 100, 1 << 20
	for _, separator := range [...]rune{',', '\t', ';', '|', '，'} {
		if separator != ',' && !strings.ContainsRune(text, separator) {
			continue
		}
		t := newTable(text[:min(len(text), mostBytes)], separator)
		for range mostTitles {
			row, err := t.next()
			if errors.Is(err, io.EOF) {
				break
			}
			if known := countHeadings(row); known > best.known {
				best = layout{separator, row[0].at.Line, known}
			} else if best.known > 1 && len(row) > 0 && row[0].at.Line > best.heading {
				break
			}
		}
	}
	return best
}

// LooksLike reports whether some row of a text has a heading for the puzzles.
func LooksLike(text string) bool { return findLayout(text).known > 0 }
