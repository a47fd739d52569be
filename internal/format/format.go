// Package format is the table of the file formats of a level, and the way in to
// reading and writing any of them.
//
// A [Format] is one row: a name, extensions, a test that recognises its content, a
// reader and a writer. To add a format, write its reader and add its row. Flags,
// help and messages list the formats from the table, and no other package tests a
// format's name: what treats a maze differently asks a property of the level.
package format

import (
	"path/filepath"
	"slices"
	"strings"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format/pddl"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/chart"
	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/internal/format/read/dot"
	"example.com/wayout/internal/format/read/drawio"
	"example.com/wayout/internal/format/read/dungeon"
	"example.com/wayout/internal/format/read/maze"
	"example.com/wayout/internal/format/read/mermaid"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/format/read/workbook"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/format/write/puzzlesheet"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A Format is one way to keep a level in files.
type Format struct {
	Name       string
	Extensions []string // in small letters, with the dot; the usual one first
	Files      []string // the names of the files that Write returns

	// embeddedIn has the extensions of files that hold it among other text, or else hold a level of another format.
	embeddedIn []string

	paged     bool // its reader heeds [read.File.Page]; a file of any other format is one page
	drawn     bool // a level of it that has no rooms is a puzzle chart
	tabular   bool // it is rows of cells
	recognise func(start string) bool
	read      func(*read.File) *level.Level
	write     func(*world.World, catalog.Printer) ([][]byte, error) // the content of each of Files

	// A format that is not text has these in place of recognise and read.
	recogniseBytes func(data []byte) bool
	readBytes      func(f *read.File, data []byte) *level.Level
}

// table is in the order in which content is recognised. The first row also takes
// the content that no row recognises.
var table = []Format{
	{
		Name: "yaml", Extensions: []string{".yaml", ".yml"}, recognise: document.LooksLikeYAML, read: document.ReadYAML,
		Files: []string{"level.yaml"}, write: oneFile(write.YAML),
	},
	{
		Name: "json", Extensions: []string{".json", ".jsonc"}, recognise: document.LooksLikeJSON, read: document.ReadJSON,
		Files: []string{"level.json"}, write: oneFile(write.JSON),
	},
	{
		Name: "mermaid", Extensions: []string{".mmd", ".mermaid"}, embeddedIn: []string{".md", ".markdown"},
		recognise: mermaid.LooksLike, read: mermaid.Read, paged: true, drawn: true,
	},
	{Name: "drawio", Extensions: []string{".drawio", ".dio"}, recognise: drawio.LooksLike, read: drawio.Read, paged: true, drawn: true},
	{Name: "maze", Extensions: []string{".maze"}, recognise: maze.LooksLike, read: readMaze},
	{Name: "dot", Extensions: []string{".dot", ".gv"}, recognise: dot.LooksLike, read: readDOT, drawn: true},
	{
		Name: "csv", Extensions: []string{".csv", ".tsv"}, recognise: sheet.LooksLike, read: sheet.Read, tabular: true,
		Files: []string{"level.csv"}, write: oneSheet(puzzlesheet.CSV),
	},
	{
		Name: "xlsx", Extensions: []string{".xlsx"}, paged: true, tabular: true, recogniseBytes: workbook.LooksLike, readBytes: workbook.Read,
		Files: []string{"level.xlsx"}, write: oneSheet(puzzlesheet.Workbook),
	},
	{Name: "pddl", Files: []string{"domain.pddl", "problem.pddl"}, write: writePDDL},
}

// readMaze also takes a maze as a list of its rows in brackets, which is a document.
func readMaze(f *read.File) *level.Level {
	if !document.LooksLikeJSON(f.Text) {
		return maze.Read(f)
	}
	f.Format, f.Guessed = "json", true
	return document.ReadJSON(f)
}

// readDOT reads a Graphviz graph as a dungeon, or else as a puzzle chart.
func readDOT(f *read.File) *level.Level {
	g := dot.Parse(f)
	switch {
	case g == nil:
		return nil
	case dungeon.Is(f, g):
		return dungeon.Build(f, g)
	}
	return chart.Build(f, g.Chart(f))
}

func oneFile(spell func(*level.Level) ([]byte, error)) func(*world.World, catalog.Printer) ([][]byte, error) {
	return oneSheet(func(w *world.World, _ catalog.Printer) ([]byte, error) { return spell(w.Level) })
}

// oneSheet is oneFile for a format that has words of its own, such as headings.
func oneSheet(spell func(*world.World, catalog.Printer) ([]byte, error)) func(*world.World, catalog.Printer) ([][]byte, error) {
	return func(w *world.World, say catalog.Printer) ([][]byte, error) {
		data, err := spell(w, say)
		return [][]byte{data}, err
	}
}

func writePDDL(w *world.World, _ catalog.Printer) ([][]byte, error) {
	domain, problem, err := pddl.Write(w)
	return [][]byte{domain, problem}, err
}

// Readable reports whether a level can be read from the format.
func (f Format) Readable() bool { return f.read != nil || f.Binary() }

// Binary reports whether the format's files are not text.
func (f Format) Binary() bool { return f.readBytes != nil }

// Tabular reports whether the format's files are rows of cells.
func (f Format) Tabular() bool { return f.tabular }

// Writable reports whether a level can be written in the format.
func (f Format) Writable() bool { return f.write != nil }

// IsChart reports whether a level was read from a puzzle chart, whose author knows
// boxes and arrows rather than fields.
func IsChart(l *level.Level) bool {
	f, _ := Named(l.Source.Format)
	return f.drawn && len(l.Rooms) == 0
}

// IsDocument reports whether a level was read from YAML or JSON, whose text package amend can edit.
func IsDocument(l *level.Level) bool { return l.Source.Format == "yaml" || l.Source.Format == "json" }

// All returns every format.
func All() []Format { return slices.Clone(table) }

// Named returns the format with a name.
func Named(name string) (Format, bool) {
	return find(func(f Format) bool { return f.Name == name })
}

// OfPath returns the format that a path's extension stands for.
func OfPath(path string) (Format, bool) {
	extension := strings.ToLower(filepath.Ext(path))
	return find(func(f Format) bool { return slices.Contains(f.Extensions, extension) })
}

// ofContent returns the format that the start of a text looks like. One that may be
// embedded in a file of this name is looked for first, and in all of the text.
func ofContent(path, text string) Format {
	otherwise, embedded := find(func(f Format) bool { return slices.Contains(f.embeddedIn, strings.ToLower(filepath.Ext(path))) })
	if !embedded {
		otherwise = table[0]
	} else if otherwise.recognise(text) {
		return otherwise
	}
	start := text[:min(len(text), 64<<10)]
	if f, ok := find(func(f Format) bool { return f.read != nil && f.recognise(start) }); ok {
		return f
	}
	return otherwise
}

func find(matches func(Format) bool) (Format, bool) {
	if i := slices.IndexFunc(table, matches); i >= 0 {
		return table[i], true
	}
	return Format{}, false
}

// listed names the formats that pass a test, such as [Format.Readable].
func listed(passes func(Format) bool) catalog.Text {
	var names []catalog.Text
	for _, f := range table {
		if passes(f) {
			names = append(names, catalog.Verbatim(f.Name))
		}
	}
	return catalog.Join(catalog.ListComma, names...)
}

// Options say how to read a file. The zero Options tell everything from the file.
type Options struct {
	Format   string // the name of a readable format
	Encoding string // a label for [files.Text]
	Page     int    // of a file that holds several levels, from 1
}

// stated returns the format of a file as far as it can be told without decoding any
// text. Otherwise the result is not [Format.Readable].
func stated(name string, data []byte, o Options) (Format, error) {
	if o.Format != "" {
		format, _ := Named(o.Format)
		if !format.Readable() {
			return Format{}, catalog.NoSuchFormat.Err(o.Format, listed(Format.Readable))
		}
		return format, nil
	}
	// A workbook is one whatever it is called, as when someone has renamed it to .csv.
	if binary, ok := find(func(f Format) bool { return f.Binary() && f.recogniseBytes(data) }); ok {
		return binary, nil
	}
	format, _ := OfPath(name)
	return format, nil
}

// Of returns the format in which [Read] begins to read a file.
func Of(name string, data []byte, o Options) (Format, error) {
	format, err := stated(name, data, o)
	if err != nil || format.Readable() {
		return format, err
	}
	text, _, _ := files.Text(data, o.Encoding)
	return ofContent(name, text), nil
}

// Read reads a level, without resolving its names. The file's name appears in
// messages, and its extension tells the format if the options do not; failing
// that, the content does.
//
// The warnings are in the order of the file, and the level's Source has them in
// English. The error is *[diag.Mistakes] for a file that is not valid, or the
// budget's if a limit ends the reading. The memory of the level stays counted.
func Read(b *budget.Budget, name string, data []byte, o Options) (*level.Level, []diag.Diagnostic, error) {
	format, err := stated(name, data, o)
	if err != nil {
		return nil, nil, err
	}
	if format.Binary() {
		return read.RunBinary(b, name, data, func(f *read.File) *level.Level {
			f.Format, f.Page = format.Name, o.Page
			return format.readBytes(f, data)
		})
	}
	return read.Run(b, name, data, o.Encoding, func(f *read.File) *level.Level {
		if f.Guessed = !format.Readable(); f.Guessed {
			format = ofContent(name, f.Text)
		}
		// A drawing is XML, and Markdown may open with HTML. Any other markup is no level.
		if markup := read.OtherMarkup(f.Text); markup != nil && !(format.drawn && format.recognise(f.Text)) {
			f.Mistakes.Add(level.Position{}, markup, nil)
			return nil
		}
		f.Format, f.Page = format.Name, o.Page
		if !format.paged && !f.HasPage(1) {
			return nil
		}
		return format.read(f)
	})
}

// A File is one of the files that a level is written as.
type File struct {
	Name string // one of the format's Files
	Data []byte
}

// Write spells a level in the format, with any headings in the printer's language. If the
// format cannot express the level, the error is *[diag.Mistakes] and says what stands in the way.
func (f Format) Write(w *world.World, say catalog.Printer) ([]File, error) {
	if !f.Writable() {
		return nil, catalog.FormatNotWritable.Err(f.Name, listed(Format.Writable))
	}
	contents, err := f.write(w, say)
	if err != nil {
		return nil, err
	}
	written := make([]File, len(contents))
	for i, data := range contents {
		written[i] = File{f.Files[i], data}
	}
	return written, nil
}
