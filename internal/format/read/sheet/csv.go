package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// Read reads a puzzle sheet that is saved as CSV or TSV.
func Read(f *read.File) *level.Level {
	if s, rows := csvRows(f); s != nil {
		return build(s, rows)
	}
	return nil
}

// csvRows returns the rows that are not blank. The sheet is nil after a mistake or at a limit.
func csvRows(f *read.File) (s *sheet, rows [][]cell) {
	separator, _ := findSeparator(f.Text)
	t := newCSVReader(f.Text, separator)
	for f.Going() {
		row, err := t.next()
		parse, isBad := errors.AsType[*csv.ParseError](err)
		switch {
		case errors.Is(err, io.EOF):
			return &sheet{File: f, separator: separator}, rows
		case isBad && findHeadings(rows).weight > 0:
			line := f.LineAt(parse.StartLine)
			quote := strings.LastIndex(line, string(separator)+`"`) + 1
			at := level.Position{Line: parse.StartLine, Column: utf8.RuneCountInString(line[:quote]) + 1}
			f.Mistakes.Add(at, catalog.SheetOpenQuote.With(parse.StartLine-t.joined), catalog.SheetDoubleQuotes)
			return nil, nil
		case !isBlank(row) && f.Take(f.Scratch, len(row)*cellBytes):
			rows = append(rows, row)
		}
	}
	return nil, nil
}

// LooksLike reports whether some row of a text has a heading for the puzzles.
func LooksLike(text string) bool {
	_, headings := findSeparator(text)
	return headings.isConvincing()
}

// Separator returns what stands between the cells of a text, if it has a row of headings to tell by.
func Separator(text string) (separator rune, known bool) {
	separator, headings := findSeparator(text)
	return separator, headings.weight > 0
}

// findSeparator tries each separator on the first rows, and takes the one that gives
// the best row of headings.
func findSeparator(text string) (separator rune, best headingRow) {
	const mostBytes = 1 << 20
	separator, text = ',', text[:min(len(text), mostBytes)]
	for _, tried := range [...]rune{',', '\t', ';', '|', '，'} {
		if tried != ',' && !strings.ContainsRune(text, tried) {
			continue
		}
		t := newCSVReader(text, tried)
		var rows [][]cell
		for len(rows) < mostTitles {
			row, err := t.next()
			if errors.Is(err, io.EOF) {
				break
			}
			if !isBlank(row) {
				rows = append(rows, row)
			}
		}
		if found := findHeadings(rows); found.weight > best.weight {
			separator, best = tried, found
		}
	}
	return separator, best
}

// A csvReader reads the rows of a CSV file, with their places.
type csvReader struct {
	*csv.Reader
	read.Cursor
	joined int // lines so far that went on with a cell and so began no row

	skippedBytes, skippedLines int // of the text, before the part that Reader reads
}

func newCSVReader(text string, separator rune) *csvReader {
	return &csvReader{Reader: newCSV(text, separator), Cursor: read.NewCursor(text)}
}

func newCSV(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// next returns the next row, or an error that is io.EOF or a *csv.ParseError.
func (t *csvReader) next() ([]cell, error) {
	start := t.skippedBytes + int(t.InputOffset())
	fields, err := t.Read()
	places, linesBefore := t.Reader, t.skippedLines
	parse, isBad := errors.AsType[*csv.ParseError](err)
	switch {
	case isBad && t.Comma == '\t':
		return t.plainRow(parse.StartLine + t.skippedLines), nil
	case isBad && parse.Err == csv.ErrBareQuote:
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
		row[i] = t.cellAt(min(lineStart+byteColumn-1, len(t.Text)), i, text)
		t.joined += strings.Count(text, "\n")
	}
	return row, nil
}

// plainRow reads a line in which quotation marks mean nothing, as in most files with
// tabs, and goes on after it.
func (t *csvReader) plainRow(number int) (row []cell) {
	offset := t.Seek(level.Position{Line: number, Column: 1})
	line, rest, _ := strings.Cut(t.Text[offset:], "\n")
	for text := range strings.SplitSeq(line, "\t") {
		row, offset = append(row, t.cellAt(offset, len(row), text)), offset+len(text)+1
	}
	t.Reader, t.skippedBytes, t.skippedLines = newCSV(rest, t.Comma), len(t.Text)-len(rest), number
	return row
}

// cellAt makes the cell that begins at an offset of the text and has an index in its row.
func (t *csvReader) cellAt(offset, index int, text string) cell {
	if text = trim(text); strings.HasPrefix(text, "'") && looksLikeFormula(text) {
		text = text[1:]
	}
	at := t.Position(offset)
	return cell{text: text, at: at, row: at.Line - t.joined, column: index + 1, spaced: offset > 0 && t.Text[offset-1] == ' '}
}

// looksLikeFormula reports whether a text begins as a formula does, after any apostrophes.
func looksLikeFormula(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "'"))
	return strings.ContainsRune("=+-@＝＋－＠", first)
}
