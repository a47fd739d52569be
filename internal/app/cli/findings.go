package cli

import (
	"fmt"
	"strings"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/diag"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

// notesOfAKind keeps thirty red herrings from burying one error.
const notesOfAKind = 5

// tellReport prints the findings of a report, and then what is proved. The
// level is nil if a limit kept it from being read.
func (a *app) tellReport(l *loaded, r *wayout.CheckReport, all bool) {
	counts, notes := map[level.Severity]int{}, map[string]int{}
	hidden, repeated := 0, 0
	for _, f := range r.Findings {
		if counts[f.Severity]++; f.Implied && !all {
			hidden++
			continue
		}
		if notes[f.Code]++; f.Severity == level.SeverityNote && notes[f.Code] > notesOfAKind && !all {
			repeated++
			continue
		}
		diag.Render(a.out, f.Diagnostic, catalog.Printer{}, a.style)
	}
	var tally []string
	for _, severity := range []level.Severity{level.SeverityError, level.SeverityWarning, level.SeverityNote} {
		if counts[severity] > 0 {
			tally = append(tally, terminal.Plural(counts[severity], string(severity)))
		}
	}
	var asides []string
	for _, aside := range []struct {
		count int
		words string
	}{{hidden, "implied, shown by --all"}, {repeated, "more of the same kinds, shown by --all"}, {r.Omitted, "more not listed"}, {r.Ignored, "ignored"}} {
		if aside.count > 0 {
			asides = append(asides, fmt.Sprint(aside.count, " ", aside.words))
		}
	}
	line := a.proved(l, r)
	if tally != nil {
		line += "; " + strings.Join(tally, ", ")
	}
	if asides != nil {
		line += " (" + strings.Join(asides, "; ") + ")"
	}
	fmt.Fprintln(a.out, a.style.Bold(terminal.Safe(r.File)+":"), line)
	if open := unproved(r); open != nil {
		fmt.Fprintf(a.out, "  %s %s", a.style.Yellow("not proved:"), catalog.English.List(open))
		if r.Limit != "" {
			fmt.Fprint(a.out, "; ", whyStopped(r.Limit))
		}
		fmt.Fprintln(a.out)
	}
}

// proved words the verdicts of a report.
func (a *app) proved(l *loaded, r *wayout.CheckReport) string {
	ticks := func(n int) string { return narrate.Teller{}.Time(l.World, n) }
	var words string
	switch {
	case r.Status == wayout.Unsolvable:
		return a.style.Red("unsolvable")
	case r.Status == wayout.Solved:
		words = a.style.Green("solved") + " in " + ticks(*r.Time)
	case r.Status == wayout.OutOfTime:
		words = a.style.Red("out of time") + " at " + ticks(*r.Time)
	case r.Route != nil:
		words = "can be won in " + ticks(r.Route.Time) + " or less"
	case r.Softlock != wayout.SoftlockUnknown:
		words = "can be won"
	default:
		words = a.style.Yellow("unknown")
	}
	switch r.Softlock {
	case wayout.SoftlockNone:
		words += ", " + a.style.Green("no softlock")
	case wayout.SoftlockFound:
		words += ", " + a.style.Red("softlock found")
	}
	return words
}

// unproved lists the questions that a report leaves open.
func unproved(r *wayout.CheckReport) []string {
	var open []string
	if r.Status == wayout.Unknown && r.Route == nil && r.Softlock == wayout.SoftlockUnknown {
		open = append(open, "whether it can be won")
	} else if r.Status == wayout.Unknown {
		open = append(open, "the least time")
	}
	if r.Softlock == wayout.SoftlockUnknown {
		open = append(open, "whether it has a softlock")
	} else if r.MoreTraps {
		open = append(open, "whether other steps are fatal too")
	}
	if r.UnreachableRooms == nil {
		open = append(open, "what content is dead")
	}
	return open
}

// tellTotals sums up a check of several files by their exit codes.
func (a *app) tellTotals(files int, codes map[exitCode]int) {
	var parts []string
	for code, words := range [...]string{0: "passed", exitNo: "failed", exitBadInput: "could not be read", exitUnknown: "undecided"} {
		if n := codes[exitCode(code)]; n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", words))
		}
	}
	fmt.Fprintf(a.out, "%s: %s\n", terminal.Plural(files, "level"), strings.Join(parts, ", "))
}
