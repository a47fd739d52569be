package diag

import (
	"errors"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/level"
)

// Cap is the most mistakes that are reported for one file.
const Cap = 25

// A List gathers the mistakes in a file. The zero List is empty.
type List struct{ found []Diagnostic }

// Add adds a mistake, with a likely fix, unless the list is full.
func (l *List) Add(at level.Position, message, fix catalog.Text) {
	if !l.Full() {
		l.Append(Mistake(at, message, fix))
	}
}

// Append adds mistakes that are already made.
func (l *List) Append(ds ...Diagnostic) { l.found = append(l.found, ds...) }

// Len returns the number of mistakes.
func (l *List) Len() int { return len(l.found) }

// Empty reports whether there is no mistake.
func (l *List) Empty() bool { return len(l.found) == 0 }

// Full reports whether further mistakes would go unreported.
func (l *List) Full() bool { return len(l.found) > Cap }

// Err returns the list as *[Mistakes], or nil if it is empty.
func (l *List) Err(source level.Source) error {
	if l.Empty() {
		return nil
	}
	found := slices.Clone(l.found)
	Sort(found)
	return &Mistakes{source, found}
}

// Mistakes is the error for a file that is not valid. [errors.As] also gives it as
// [level.Diagnostics], in English.
type Mistakes struct {
	Source level.Source
	Found  []Diagnostic // in the order of the file
}

// Word words the first [Cap] mistakes, and says so if there are more.
func (m *Mistakes) Word(p catalog.Printer) level.Diagnostics {
	// A YAML alias repeats the mistakes of the value that it names.
	worded := slices.CompactFunc(Word(p, m.Source, m.Found...), func(a, b level.Diagnostic) bool {
		return a.Line > 0 && a.Position == b.Position && a.Message == b.Message
	})
	if len(worded) <= Cap {
		return worded
	}
	return append(worded[:Cap], Word(p, m.Source, Diagnostic{Severity: level.SeverityNote, Message: catalog.MoreMistakes.With(Cap)})...)
}

func (m *Mistakes) Error() string { return m.Unwrap().Error() }
func (m *Mistakes) Unwrap() error { return m.Word(catalog.Printer{}) }

// Localize returns an error as a reader should get it: what is wrong with a file
// as [level.Diagnostics], and anything else as [catalog.Printer.Localize] does.
func Localize(p catalog.Printer, err error) error {
	if m, ok := errors.AsType[*Mistakes](err); ok {
		return m.Word(p)
	}
	if large, ok := errors.AsType[files.TooLargeError](err); ok {
		return Word(p, level.Source{File: large.Name}, Mistake(level.Position{}, large.Text(), catalog.SplitLevel))
	}
	return p.Localize(err)
}
