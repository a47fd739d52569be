package check

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/check/explain"
	"example.com/wayout/level"
)

// AddReaderWarnings makes findings of the warnings and notes that a reader gave about
// a level's file. Each gets the code of its severity. It is accepted by ignore, by the
// level's own list, or by the list of the part in whose text it stands.
func (r *Result) AddReaderWarnings(b *budget.Budget, w *world.World, ignore []string, warnings []diag.Diagnostic) {
	c := &checker{Result: *r, world: w, explain: explain.New(b, w), ignore: ignore, counts: map[string]int{}}
	for _, warning := range warnings {
		f := about(PossibleMisread)
		if warning.Severity == level.SeverityNote {
			f = about(Assumption)
		}
		warning.Code = f.Code
		f.Diagnostic = warning
		if !c.wants(f, partAt(w.Level, warning.Position)) {
			continue
		}
		if f.Code == PossibleMisread {
			if fixes := c.explain.Misread(f.Position, r.Facts.Used); fixes != nil {
				f.Offer(fixes)
			}
		}
		c.Findings = append(c.Findings, f)
	}
	c.sortFindings()
	*r = c.Result
}

// partAt returns the part in whose text a place stands, or else the level itself. A part
// ends where another part or a value of the level begins, or at a line that is indented less.
func partAt(l *level.Level, at level.Position) *level.Meta {
	before := func(a, b level.Position) bool {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column)) < 0
	}
	last := &l.Meta
	for _, part := range metas(l) {
		if !before(at, part.At) && before(last.At, part.At) {
			last = part
		}
	}
	between := func(v level.ValuePosition) bool { return before(last.At, v.At) && !before(at, v.At) }
	if at.Column < last.At.Column || slices.ContainsFunc(l.Values, between) {
		return &l.Meta
	}
	return last
}
