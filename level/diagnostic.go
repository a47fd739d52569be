package level

import (
	"fmt"
	"strings"
)

// A Severity says how much a diagnostic matters.
type Severity string

// The severities, gravest first.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
	SeverityNote    Severity = "note"
)

// A Diagnostic is something to tell a designer about one place in a level:
// a mistake in its file, or a finding about how it plays.
type Diagnostic struct {
	Code     string   `json:"code,omitempty"` // the kind of a finding, such as "softlock"
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	File     string   `json:"file,omitempty"`
	Position
	Excerpt string `json:"-"` // the source line at Position
	Notes   []Note `json:"notes,omitempty"`
	Fix     string `json:"fix,omitempty"` // a likely remedy, in words

	// Fixes has the alternatives that Fix names, best first, as edits of the file. Only a
	// finding about a level that is just as its YAML or JSON file has it can have them.
	Fixes []Fix `json:"fixes,omitempty"`
	// CellFixes is the same for a sheet, but has only those that changing cells can make.
	CellFixes []CellFix `json:"cell_fixes,omitempty"`
}

// A Note adds a labelled detail to a diagnostic, and may point at a second place.
type Note struct {
	Label string `json:"label"` // one word, such as "after"
	Text  string `json:"text"`
	Position
}

// String returns the diagnostic on one line: its place, cause and fix.
func (d Diagnostic) String() string {
	var b strings.Builder
	if d.File != "" {
		b.WriteString(d.File + ":")
	}
	if d.Line > 0 {
		fmt.Fprintf(&b, "%d:%d:", d.Line, d.Column)
	}
	if b.Len() > 0 {
		b.WriteString(" ")
	}
	b.WriteString(string(d.Severity) + ": ")
	if d.Code != "" {
		b.WriteString(d.Code + ": ")
	}
	b.WriteString(d.Message)
	if d.Fix != "" {
		b.WriteString(" (" + d.Fix + ")")
	}
	return b.String()
}

// Diagnostics is a list of diagnostics in the order of the file. It is the
// error returned for a level that is not valid; get it with [errors.As].
type Diagnostics []Diagnostic

// Error returns the diagnostics, one on a line.
func (ds Diagnostics) Error() string {
	lines := make([]string, len(ds))
	for i, d := range ds {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}
