// Package read is what the readers of all formats share. The readers themselves are
// its subpackages document, maze, sheet, workbook, mermaid, drawio and dot. The last three
// leave the meaning of what they parse to the subpackages chart and dungeon.
//
// A reader is a function from a [File] to a level. [Run] gives it the file as UTF-8
// text. It adds mistakes to the file and goes on where it can, so that a designer
// sees them all at once. It asks [File.Going] in its loops and [File.Take] before it
// allocates, which keeps any file within the limits of time and memory.
//
// A reader checks what only it can see: syntax, field names and the shapes of
// values. Names and conditions are left to package world.
package read

import (
	"bytes"
	"errors"
	"strings"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// Run decodes a file and gives it to a reader, which may return nil only after a
// mistake or at a limit. It returns the level with its Source, and the warnings.
func Run(b *budget.Budget, name string, data []byte, encoding string, reader func(*File) *level.Level) (*level.Level, []diag.Diagnostic, error) {
	return RunBinary(b, name, data, func(f *File) *level.Level {
		if !f.decodeText(data, encoding) {
			return nil
		}
		return reader(f)
	})
}

// RunBinary is [Run] for a file that is not text. Its reader may set a text for messages to show.
func RunBinary(b *budget.Budget, name string, data []byte, reader func(*File) *level.Level) (*level.Level, []diag.Diagnostic, error) {
	f := &File{Source: level.Source{File: name}, advised: map[level.Severity]int{}, Budget: b, Kept: b.Open(), Scratch: b.Open()}
	defer f.Scratch.Close()
	var l *level.Level
	if len(data) > files.MaxSize {
		f.Mistakes.Add(level.Position{}, catalog.FileTooLarge, catalog.SplitLevel)
	} else {
		l = reader(f)
	}
	if err := f.Err(); err != nil {
		f.Kept.Close()
		return nil, nil, err
	}
	diag.Sort(f.warnings)
	l.Source = f.Source
	l.Source.Warnings = diag.Word(catalog.Printer{}, f.Source, f.warnings...)
	return l, f.warnings, nil
}

// decodeText sets the file's text, and reports whether there is any to read.
func (f *File) decodeText(data []byte, encoding string) bool {
	switch {
	case encoding == "" && f.refuseOtherKind(data):
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")): // .xlsx and .xls
		f.Mistakes.Add(level.Position{}, catalog.FileIsWorkbook, catalog.SaveSheetAsCSV)
	case f.Take(f.Kept, len(data)):
		f.Text, f.warnings, f.Stopped = Text(f.File, data, encoding)
	}
	if f.Text = unfenced(f.Text); f.Err() == nil && strings.TrimSpace(f.Text) == "" {
		f.Mistakes.Add(Top, catalog.FileIsEmpty, catalog.StartFromExample)
	}
	return f.Err() == nil
}

// Text is [files.Text] with its problems as diagnostics about a file: a note if the
// encoding was guessed, and *[diag.Mistakes] if the file is not text.
func Text(name string, data []byte, encoding string) (text string, notes []diag.Diagnostic, err error) {
	text, note, err := files.Text(data, encoding)
	if bad, ok := errors.AsType[*files.EncodingProblem](err); ok {
		found := []diag.Diagnostic{diag.Mistake(bad.At, bad.Message, bad.Fix)}
		return "", nil, &diag.Mistakes{Source: level.Source{File: name, Text: text}, Found: found}
	}
	if note != nil {
		notes = append(notes, diag.Diagnostic{Severity: level.SeverityNote, Position: note.At, Message: note.Message, Fix: note.Fix})
	}
	return text, notes, err
}

// unfenced blanks the Markdown fence around a level that was pasted from a chat
// or a manual. Every line keeps its number.
func unfenced(text string) string {
	const fence = "```"
	fenced := strings.TrimLeft(text, "\n")
	if !strings.HasPrefix(fenced, fence) {
		return text
	}
	_, body, _ := strings.Cut(fenced, "\n")
	if body = strings.TrimSuffix(strings.TrimRight(body, " \n"), fence); strings.Contains(body, "\n"+fence) {
		return text // it is a page of Markdown that begins with one of its blocks
	}
	return text[:len(text)-len(fenced)] + "\n" + body
}
