package diag

import (
	"fmt"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// Errorf is being removed.
func (l *List) Errorf(at level.Position, fix, format string, args ...any) {
	l.Add(at, catalog.Verbatim(fmt.Sprintf(format, args...)), catalog.Verbatim(fix))
}

// AddWorded is being removed.
func (l *List) AddWorded(ds ...level.Diagnostic) {
	for _, d := range ds {
		l.Append(Mistake(d.Position, catalog.Verbatim(d.Message), catalog.Verbatim(d.Fix)))
	}
}
