// Package diag is what wayout has to say about places in a file: mistakes,
// warnings and findings.
//
// A [Diagnostic] is data, in no language yet. [Word] turns some into the
// [level.Diagnostics] of the public API, which [Render] shows on a terminal.
package diag

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// A Diagnostic is a [level.Diagnostic] before it is worded.
type Diagnostic struct {
	Code     string
	Severity level.Severity
	level.Position
	Message catalog.Text
	Notes   []Note
	Fix     catalog.Text
	Fixes   []Fix // see [Diagnostic.Offer]
	// Undefined is the id, if any, whose definition would mend this mistake. A reader
	// that has had to skip text in which the id may be defined leaves the mistake out.
	Undefined string
}

// A Note is a [level.Note] before it is worded.
type Note struct {
	Label, Text catalog.Text
	level.Position
}

// Mistake returns an error in a file, with a likely fix, which may be nil.
func Mistake(at level.Position, message, fix catalog.Text) Diagnostic {
	return Diagnostic{Severity: level.SeverityError, Position: at, Message: message, Fix: fix}
}

// Sort puts diagnostics in the order of the file.
func Sort(ds []Diagnostic) {
	slices.SortStableFunc(ds, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// Word words diagnostics about a file, and gives each its file name and source line.
func Word(p catalog.Printer, source level.Source, ds ...Diagnostic) level.Diagnostics {
	if len(ds) == 0 {
		return nil
	}
	var worded level.Diagnostics
	onLine := map[int][]int{}
	lines := sync.OnceValue(func() []string { return strings.Split(source.Text, "\n") })
	for i, d := range ds {
		w := level.Diagnostic{Code: d.Code, Severity: d.Severity, Position: d.Position, Message: p.Sprint(d.Message), Fix: p.Sprint(d.Fix)}
		w.File = source.File
		for _, n := range d.Notes {
			w.Notes = append(w.Notes, level.Note{Label: p.Sprint(n.Label), Text: p.Sprint(n.Text), Position: n.Position})
		}
		for _, f := range d.Fixes {
			if f.Edits != nil {
				w.Fixes = append(w.Fixes, level.Fix{Message: p.Sprint(f.Message), Edits: f.Edits, Excerpt: excerptOf(lines(), f.Edits)})
			} else if f.Cells != nil {
				w.CellFixes = append(w.CellFixes, level.CellFix{Message: p.Sprint(f.Message), Cells: f.Cells})
			}
		}
		worded = append(worded, w)
		onLine[d.Line] = append(onLine[d.Line], i)
	}
	number := 0
	for line := range strings.SplitSeq(source.Text, "\n") {
		number++
		for _, i := range onLine[number] {
			worded[i].Excerpt = line
		}
	}
	return worded
}

// Verbatim is the way back from [Word], for diagnostics whose words are all that is left
// of them. They read the same in every language.
func Verbatim(worded level.Diagnostics) []Diagnostic {
	var ds []Diagnostic
	for _, w := range worded {
		d := Diagnostic{Code: w.Code, Severity: w.Severity, Position: w.Position, Message: catalog.Verbatim(w.Message), Fix: catalog.Verbatim(w.Fix)}
		for _, n := range w.Notes {
			d.Notes = append(d.Notes, Note{catalog.Verbatim(n.Label), catalog.Verbatim(n.Text), n.Position})
		}
		ds = append(ds, d)
	}
	return ds
}
