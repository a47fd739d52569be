package read

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// A File is the state of one reading, whatever the format.
type File struct {
	level.Source
	Guessed  bool // the format was told from the content alone
	mistakes diag.List
	warnings []diag.Diagnostic

	budget  *budget.Budget
	kept    *budget.Account // the memory of the level
	scratch *budget.Account // memory that is free again once the level is read
	stopped error           // the limit that ended the reading
	steps   int
}

// top is the place of mistakes that concern a whole file.
var top = level.Position{Line: 1, Column: 1}

func (f *File) err() error {
	if f.stopped != nil {
		return f.stopped
	}
	return f.mistakes.Err(f.Source)
}

// going counts one small step of work, and reports whether to take another.
func (f *File) going() bool {
	if f.steps++; f.steps%4096 == 0 && f.stopped == nil {
		f.stopped = f.budget.Err()
	}
	return f.stopped == nil && !f.mistakes.Full()
}

// take counts memory that is about to be allocated, and reports whether it fits.
func (f *File) take(account *budget.Account, bytes int) bool {
	if f.stopped == nil {
		f.stopped = account.Take(bytes)
	}
	return f.stopped == nil
}

// reserve returns an empty slice with room for n values of the level, or nil
// if they do not fit in memory.
func reserve[T any](f *File, n int) []T {
	var value T
	if n == 0 || !f.take(f.kept, n*int(unsafe.Sizeof(value))) {
		return nil
	}
	return make([]T, 0, n)
}

// advise adds a warning or a note, unless there are too many to read already.
func (f *File) advise(severity level.Severity, at level.Position, message, fix catalog.Text) {
	if len(f.warnings) < diag.Cap {
		f.warnings = append(f.warnings, diag.Diagnostic{Severity: severity, Position: at, Message: message, Fix: fix})
	}
}

// warn adds a warning.
func (f *File) warn(at level.Position, message, fix catalog.Text) {
	f.advise(level.SeverityWarning, at, message, fix)
}

func (f *File) tooManyRooms(at level.Position) {
	f.mistakes.Add(at, catalog.TooManyRooms, catalog.SplitLevel)
}

// brief shortens a designer's text so that it can be quoted in a message.
func brief(text string) string {
	const most = 60
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}

// A cursor turns byte offsets into positions and back. It is cheap as long as
// it moves forwards.
type cursor struct {
	text   string
	offset int
	at     level.Position
}

func newCursor(text string) cursor { return cursor{text: text, at: top} }

// position returns the place of the byte at offset.
func (c *cursor) position(offset int) level.Position {
	if offset < c.offset {
		*c = newCursor(c.text)
	}
	passed := c.text[c.offset:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.at = level.Position{Line: c.at.Line + strings.Count(passed, "\n"), Column: 1}
		passed = passed[last+1:]
	}
	c.at.Column += utf8.RuneCountInString(passed)
	c.offset = offset
	return c.at
}

// seek returns the offset of a place, or of the end of its line if that is shorter.
func (c *cursor) seek(at level.Position) int {
	if at.Line < c.at.Line || at.Line == c.at.Line && at.Column < c.at.Column {
		*c = newCursor(c.text)
	}
	for c.at.Line < at.Line {
		end := strings.IndexByte(c.text[c.offset:], '\n')
		if end < 0 {
			return len(c.text)
		}
		c.offset, c.at = c.offset+end+1, level.Position{Line: c.at.Line + 1, Column: 1}
	}
	for c.at.Column < at.Column && c.offset < len(c.text) && c.text[c.offset] != '\n' {
		_, size := utf8.DecodeRuneInString(c.text[c.offset:])
		c.offset += size
		c.at.Column++
	}
	return c.offset
}
