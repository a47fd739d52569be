// Package editable turns a level's file into a text that can be edited, and the edited
// text back into a file that differs from the first only where the text does.
//
// It asks nothing of the text, which need not be a valid level. The text of a workbook
// is one of its sheets (book.go), whose changed cells are put back among the untouched
// rest (worksheet.go, archive.go).
package editable

import (
	"bytes"
	"context"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/level"
)

// A File is a level's bytes, and how to read them.
type File struct {
	Name string
	Data []byte
	format.Options
	MaxMemory int64 // for opening a workbook; 0 for no limit
}

// A Text is a file as it is edited.
type Text struct {
	Source    string `json:"source"`
	Format    string `json:"format"`
	Assumed   bool   `json:"assumed,omitempty"`   // nothing said what the encoding is, so Source may be garbled
	Separator string `json:"separator,omitempty"` // between cells, if it is a sheet
	Book      *Book  `json:"book,omitempty"`      // if it is a sheet of a workbook
}

// IsWorkbook reports whether the file is taken for a workbook.
func (f File) IsWorkbook() bool {
	kind, _ := format.Of(f.Name, f.Data, f.Options)
	return kind.Binary()
}

// Open returns the file's text.
func (f File) Open(ctx context.Context) (Text, error) {
	kind, err := format.Of(f.Name, f.Data, f.Options)
	if err != nil {
		return Text{}, err
	}
	if kind.Binary() {
		s, err := f.openSheet(ctx)
		if err != nil {
			return Text{}, err
		}
		return Text{Source: s.text(), Format: kind.Name, Separator: "\t", Book: &s.Book}, nil
	}
	source, note, err := files.Text(f.Data, f.Encoding)
	text := Text{Source: source, Format: kind.Name, Assumed: note != nil}
	if kind.Tabular() {
		text.Separator = f.separator(source)
	}
	return text, err
}

// separator goes by the name of the file where the text has no headings to go by.
func (f File) separator(source string) string {
	if separator := Separator(source); separator != "" {
		return separator
	} else if strings.EqualFold(filepath.Ext(f.Name), ".tsv") {
		return "\t"
	}
	return ","
}

// Separator returns what stands between the cells of a sheet, or "" if the text has no headings.
func Separator(source string) string {
	if separator, known := sheet.Separator(source); known {
		return string(separator)
	}
	return ""
}

// With returns the file's bytes with another text in them.
//
// Plain text is written in UTF-8, with the file's line ends. It has a byte order mark if the
// file had one, was in another encoding or is a new sheet, so that spreadsheets read it rightly.
func (f File) With(ctx context.Context, source string) ([]byte, error) {
	const mark = "\uFEFF"
	kind, err := format.Of(f.Name, f.Data, f.Options)
	if err != nil {
		return nil, err
	} else if kind.Binary() {
		return f.withSheet(ctx, source)
	}
	if bytes.Contains(f.Data, []byte("\r\n")) || bytes.Contains(f.Data, []byte("\r\x00\n")) {
		source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\n", "\r\n")
	}
	// Text in another encoding may be valid UTF-8, as when it is all ASCII.
	meant, _, _ := files.Text([]byte(source), "")
	readBack, _, _ := files.Text([]byte(source), f.Encoding)
	if bytes.HasPrefix(f.Data, []byte(mark)) || !utf8.Valid(f.Data) || readBack != meant || kind.Tabular() && len(f.Data) == 0 {
		source = mark + strings.TrimPrefix(source, mark)
	}
	return []byte(source), nil
}

// reading runs a reader that makes no level, within the limits of time and memory.
func (f File) reading(ctx context.Context, reader func(*read.File)) error {
	_, _, err := read.RunBinary(budget.New(ctx, f.MaxMemory), f.Name, f.Data, func(file *read.File) *level.Level {
		file.Page = f.Page
		reader(file)
		return &level.Level{}
	})
	return err
}
