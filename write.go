package wayout

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/schema"
	"example.com/wayout/level"
)

// A Format is a kind of file that a level is read from or written to.
type Format struct {
	Name       string   // such as "yaml"
	Extensions []string // in small letters, with the dot; the usual one first
	Readable   bool
	Files      []string // the names of the files that it is written as; none if it cannot be written
	Binary     bool     // its files are not text
}

// Formats returns the formats of a level.
func Formats() []Format {
	var all []Format
	for _, f := range format.All() {
		all = append(all, Format{f.Name, slices.Clone(f.Extensions), f.Readable(), slices.Clone(f.Files), f.Binary()})
	}
	return all
}

// Schema returns the JSON Schema of the level format, for editors.
func Schema() []byte { return []byte(schema.JSON) }

// WriteOptions say how [Write] writes a level.
type WriteOptions struct {
	Format string // the name of one of the [Formats]; "" is "yaml"
	Lang   string // of errors, and of a sheet's headings
}

// A File is the content of one of the files that a level is written as.
type File struct {
	Name string // one of its format's Files
	Data []byte
}

// Write writes a level as one file of YAML or JSON, which has the same answers and
// the same numbers of doors but no comments; as a puzzle sheet, in CSV or as a workbook;
// or as the two files of PDDL. If the format cannot express the level, the error
// is [level.Diagnostics] and says why.
func Write(l *level.Level, options WriteOptions) ([]File, error) {
	p, err := prepare(l, options.Lang)
	if err != nil {
		return nil, err
	}
	return p.Write(options)
}

// Write is [Write] for a prepared level.
func (p *Prepared) Write(options WriteOptions) ([]File, error) {
	return inLang(options.Lang, func(say catalog.Printer) (written []File, err error) {
		to, known := format.Named(cmp.Or(options.Format, format.All()[0].Name))
		if !known {
			to.Name = options.Format // so that Write refuses it by name
		}
		contents, err := to.Write(p.world, say)
		for _, f := range contents {
			written = append(written, File(f))
		}
		return written, err
	})
}
