package check

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// The codes of findings.
const (
	Unsolvable        = "unsolvable"
	OutOfTime         = "out-of-time"
	Softlock          = "softlock"
	UnreachableRoom   = "unreachable-room"
	UnusableDoor      = "unusable-door"
	UnreachableAction = "unreachable-action"
	WonAtStart        = "won-at-start"
	OverlappingChoice = "overlapping-choice"
	LockedStart       = "locked-start"
	UnusedStart       = "unused-start"
	UnknownCode       = "unknown-code"
	PossibleMisread   = "possible-misread"
	Assumption        = "assumption"
	UnusedName        = "unused-name"
	SkippableAction   = "skippable-action"
	ThroughWall       = "through-wall"
)

// Codes returns every code, gravest first.
func Codes() []string {
	return []string{
		Unsolvable, OutOfTime, Softlock, UnreachableRoom, UnusableDoor, UnreachableAction, WonAtStart,
		OverlappingChoice, LockedStart, UnusedStart, UnknownCode, PossibleMisread, Assumption, ThroughWall, UnusedName, SkippableAction,
	}
}

// about returns a finding with a code and its severity, and nothing else yet.
func about(code string) Finding {
	severity := level.SeverityWarning
	switch code {
	case Unsolvable, OutOfTime, Softlock:
		severity = level.SeverityError
	case Assumption, ThroughWall, UnusedName, SkippableAction:
		severity = level.SeverityNote
	}
	return Finding{Diagnostic: diag.Diagnostic{Code: code, Severity: severity}, Room: world.None, Door: world.None, Action: world.None}
}

// spelt returns a code as [Codes] spells it, whatever its letter case and dashes.
func spelt(code string) string { return strings.ReplaceAll(ident.Key(code), " ", "-") }

// Validate returns an error if a code is that of no finding.
func Validate(code string) error {
	if slices.Contains(Codes(), spelt(code)) {
		return nil
	}
	if meant, ok := ident.Closest(spelt(code), slices.Values(Codes())); ok {
		return catalog.NoSuchFindingButClose.Err(code, meant)
	}
	codes := catalog.Each(Codes(), func(code string) catalog.Text { return catalog.MarkedName.With(code) })
	return catalog.NoSuchFinding.Err(code, catalog.Join(catalog.ListComma, codes...))
}

// accepts reports whether a finding is ignored: everywhere, on the part that it
// is about, or on one of some other parts.
func (c *checker) accepts(f Finding, others ...*level.Meta) bool {
	l := c.world.Level
	lists := [][]string{c.ignore, l.Ignore}
	if f.Room != world.None {
		lists = append(lists, c.roomMeta(f.Room).Ignore)
	}
	if f.Door != world.None {
		lists = append(lists, c.world.LevelDoor(f.Door).Ignore)
	}
	if f.Action != world.None {
		lists = append(lists, l.Actions[f.Action].Ignore)
	}
	for _, meta := range others {
		lists = append(lists, meta.Ignore)
	}
	return slices.ContainsFunc(slices.Concat(lists...), func(code string) bool { return spelt(code) == f.Code })
}

func (c *checker) roomMeta(room int) *level.Meta {
	return c.world.Meta(world.Part{Kind: world.EntryPart, Index: room})
}

// wants reports whether a finding is to be reported, and counts it either way.
func (c *checker) wants(f Finding, others ...*level.Meta) bool {
	if c.accepts(f, others...) {
		c.Ignored++
		return false
	}
	if c.counts[f.Code]++; c.counts[f.Code] > mostOfOneCode {
		c.Omitted++
		return false
	}
	return true
}

func (c *checker) add(f Finding, others ...*level.Meta) {
	if c.wants(f, others...) {
		c.Findings = append(c.Findings, f)
	}
}

// sortFindings puts the findings in the order of the file.
func (c *checker) sortFindings() {
	slices.SortStableFunc(c.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}
