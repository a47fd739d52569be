package read

import (
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/base/files"
	"example.com/wayout/level"
)

// Top is the place of mistakes that concern a whole file.
var Top = level.Position{Line: 1, Column: 1}

// A Cursor turns byte offsets into positions and back. It is cheap as long as
// it moves forwards.
type Cursor struct {
	Text   string
	offset int
	at     level.Position
}

// NewCursor returns a cursor at the start of a text.
func NewCursor(text string) Cursor { return Cursor{Text: text, at: Top} }

// Position returns the place of the byte at offset.
func (c *Cursor) Position(offset int) level.Position {
	if offset < c.offset {
		*c = NewCursor(c.Text)
	}
	passed := c.Text[c.offset:offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		c.at = level.Position{Line: c.at.Line + strings.Count(passed, "\n"), Column: 1}
		passed = passed[last+1:]
	}
	c.at.Column += utf8.RuneCountInString(passed)
	c.offset = offset
	return c.at
}

// Seek returns the offset of a place, or of the end of its line if that is shorter.
func (c *Cursor) Seek(at level.Position) int {
	if at.Line < c.at.Line || at.Line == c.at.Line && at.Column < c.at.Column {
		*c = NewCursor(c.Text)
	}
	for c.at.Line < at.Line {
		end := strings.IndexByte(c.Text[c.offset:], '\n')
		if end < 0 {
			return len(c.Text)
		}
		c.offset, c.at = c.offset+end+1, level.Position{Line: c.at.Line + 1, Column: 1}
	}
	for c.at.Column < at.Column && c.offset < len(c.Text) && c.Text[c.offset] != '\n' {
		_, size := utf8.DecodeRuneInString(c.Text[c.offset:])
		c.offset += size
		c.at.Column++
	}
	return c.offset
}

// Within moves a place that is past the last line of text to that line's end.
func (f *File) Within(at level.Position) level.Position {
	if end := files.PositionOf(f.Text, len(strings.TrimRight(f.Text, " \n"))); at.Line > end.Line {
		return end
	}
	return level.Position{Line: max(at.Line, 1), Column: max(at.Column, 1)}
}

// LineAt returns the line with a number, without its end.
func (f *File) LineAt(number int) string {
	c := NewCursor(f.Text)
	line, _, _ := strings.Cut(f.Text[c.Seek(level.Position{Line: number, Column: 1}):], "\n")
	return line
}
