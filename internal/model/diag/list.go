// Package diag gathers diagnostics about one file and shows them.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/level"
)

// Cap is the most mistakes that are reported for one file.
const Cap = 25

// A List gathers the mistakes in a file. The zero List is empty.
type List struct{ found level.Diagnostics }

// Errorf adds a mistake, with a likely fix.
func (l *List) Errorf(at level.Position, fix, format string, args ...any) {
	if !l.Full() {
		l.Add(level.Diagnostic{Severity: level.SeverityError, Position: at, Fix: fix, Message: fmt.Sprintf(format, args...)})
	}
}

// Add adds mistakes that are already written.
func (l *List) Add(ds ...level.Diagnostic) { l.found = append(l.found, ds...) }

// Len returns the number of mistakes.
func (l *List) Len() int { return len(l.found) }

// Empty reports whether there is no mistake.
func (l *List) Empty() bool { return len(l.found) == 0 }

// Full reports whether further mistakes would go unreported.
func (l *List) Full() bool { return len(l.found) > Cap }

// Err returns the mistakes as [level.Diagnostics] in the order of the file, or
// nil if there are none.
func (l *List) Err(source level.Source) error {
	if len(l.found) == 0 {
		return nil
	}
	found := slices.Clone(l.found)
	Sort(found)
	// An alias repeats the mistakes of the value that it names.
	found = slices.CompactFunc(found, func(a, b level.Diagnostic) bool {
		return a.Line > 0 && a.Position == b.Position && a.Message == b.Message
	})
	if len(found) > Cap {
		found = append(found[:Cap], level.Diagnostic{
			Severity: level.SeverityNote,
			Message:  fmt.Sprintf("there are more mistakes than these %d", Cap),
		})
	}
	Locate(source, found)
	return found
}

// Sort puts diagnostics in the order of the file.
func Sort(ds []level.Diagnostic) {
	slices.SortStableFunc(ds, func(a, b level.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// Locate fills in the file name and source line of each diagnostic.
func Locate(source level.Source, ds []level.Diagnostic) {
	if len(ds) == 0 {
		return
	}
	onLine := map[int][]int{}
	for i := range ds {
		ds[i].File = source.File
		onLine[ds[i].Line] = append(onLine[ds[i].Line], i)
	}
	number := 0
	for line := range strings.SplitSeq(source.Text, "\n") {
		number++
		for _, i := range onLine[number] {
			ds[i].Excerpt = line
		}
	}
}
