package workbench

import (
	"cmp"
	"strings"

	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/editable"
)

// An Original is a file as someone brought it, and how to read it.
type Original struct {
	Language
	Name     string `json:"name"`
	Data     []byte `json:"data"`
	Format   string `json:"format"`
	Encoding string `json:"encoding"`
	Page     int    `json:"page"`
}

// Opened is a file as the page edits it.
type Opened = editable.Text

func (o Original) file() editable.File {
	f := editable.File{Name: o.Name, Data: o.Data}
	f.Format, f.Encoding, f.Page = o.Format, o.Encoding, o.Page
	return f
}

// within is the file with the call's limit on memory.
func (o Original) within(c Call) editable.File {
	f := o.file()
	f.MaxMemory = max(0, cmp.Or(c.Limits.MaxMemory, wayout.DefaultMaxMemory))
	return f
}

// IsWorkbook reports whether the file is taken for a workbook.
func (o Original) IsWorkbook() bool { return o.file().IsWorkbook() }

// Open returns the file's text.
func (o Original) Open(c Call) (Opened, error) {
	if len(o.Data) > LargestLevel {
		return Opened{}, ErrTooLarge
	}
	opened, err := o.within(c).Open(c)
	if err != nil {
		// Reading it as a level says best what the file is instead, and what to do about it.
		_, mistakes := o.read(c)
		return Opened{}, cmp.Or(mistakes, err)
	} else if len(opened.Source) > LargestLevel {
		return Opened{}, ErrTooLarge
	}
	return opened, nil
}

func (o Original) read(c Call) (*wayout.Prepared, error) {
	return wayout.Read(c, o.Name, o.Data, wayout.ReadOptions{
		Format: o.Format, Encoding: o.Encoding, Page: o.Page, Lang: c.Lang, OptionName: c.OptionName, Limits: c.Limits,
	})
}

// With returns the file's bytes with another text in them.
func (o Original) With(c Call, source string) ([]byte, error) {
	if max(len(source), len(o.Data)) > LargestLevel {
		return nil, ErrTooLarge
	}
	return o.within(c).With(c, source)
}

// Open turns a file of any format and encoding into a text to edit.
func Open(c Call, in Original) (Opened, error) {
	c.OptionName = c.controlName
	return in.Open(c)
}

// A PackRequest is a file that was opened, and its text as it is now.
type PackRequest struct {
	Original
	Source string `json:"source"`
}

// Bytes is the content of a file.
type Bytes struct {
	Data []byte `json:"data"`
}

// Pack is the way back from [Open].
func Pack(c Call, in PackRequest) (Bytes, error) {
	data, err := in.With(c, in.Source)
	return Bytes{data}, err
}

// Starter returns an example that can be read under the name of a new file, or
// no bytes if there is none in its format.
func Starter(c Call, in Original) (Bytes, error) {
	say := c.Printer()
	separator := ","
	if empty, err := in.Open(c); err == nil {
		separator = cmp.Or(empty.Separator, separator)
	}
	level, _ := examples.Find([...]string{catalog.English: "dungeon", catalog.Chinese: "three-floors"}[say.Lang])
	maze, _ := examples.Find("maze")
	sheet := []byte("\uFEFF" + strings.ReplaceAll(say.Sprint(catalog.StarterSheet), ",", separator))
	isWorkbook := in.IsWorkbook() // a workbook would be read under any name
	in.Page = 0
	for _, in.Data = range [][]byte{
		level.Source(), converted(c, level.Source(), "json"), sheet, converted(c, sheet, "xlsx"), maze.Source(),
		[]byte(say.Sprint(catalog.StarterMermaid)), []byte(say.Sprint(catalog.StarterDOT)),
	} {
		if _, err := in.read(c); err == nil && in.IsWorkbook() == isWorkbook {
			return Bytes{in.Data}, nil
		}
	}
	return Bytes{[]byte{}}, c.Err()
}

// converted returns a level in another format, or nil at a limit.
func converted(c Call, data []byte, format string) []byte {
	if p, err := (Original{Data: data}).read(c); err == nil {
		if written, err := p.Write(wayout.WriteOptions{Format: format, Lang: c.Lang}); err == nil {
			return written[0].Data
		}
	}
	return nil
}
