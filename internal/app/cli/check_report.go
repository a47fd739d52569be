package cli

import (
	"fmt"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// notesOfAKind keeps thirty notes from burying one error.
const notesOfAKind = 5

// The codes of the notes on optional content.
const skippableAction, unusedName = "skippable-action", "unused-name"

// tellReport prints the findings of a report, and then what is proved. The
// level is nil if a limit kept it from being read.
func (a *app) tellReport(l *loaded, r *wayout.CheckReport, all bool) {
	counts, notes := map[level.Severity]int{}, map[string]int{}
	implied, repeated := 0, 0
	var optional []wayout.Finding
	for _, f := range r.Findings {
		if !f.Implied || f.Severity != level.SeverityError { // one fault is one error
			counts[f.Severity]++
		}
		if f.Implied && !all {
			implied++
			continue
		}
		if a.isOptional(f) && !all && len(f.Settings) == len(r.Settings) { // one that holds in only some settings must say which
			optional = append(optional, f)
			continue
		}
		if notes[f.Code]++; f.Severity == level.SeverityNote && notes[f.Code] > notesOfAKind && !all {
			repeated++
			continue
		}
		diag.Render(a.out, f.Diagnostic, a.say, a.style)
	}
	a.tellOptional(r.File, optional)
	tally := catalog.Join(catalog.Comma,
		counted(catalog.TallyErrors, counts[level.SeverityError]),
		counted(catalog.TallyWarnings, counts[level.SeverityWarning]),
		counted(catalog.TallyNotes, counts[level.SeverityNote]))
	notShown := catalog.Join(catalog.Semicolon,
		counted(catalog.TallyImplied, implied), counted(catalog.TallyRepeated, repeated),
		counted(catalog.TallyOmitted, r.Omitted), counted(catalog.TallyIgnored, r.Ignored))
	proved := a.proved(l, r)
	if r.Settings != nil {
		proved = catalog.SettingsChecked.With(len(r.Settings))
	}
	line := catalog.Join(catalog.Semicolon, proved, tally)
	if notShown != nil {
		line = catalog.Bracketed.With(line, notShown)
	}
	a.println(catalog.Labelled.With(a.bold(safe(r.File)), line))
	if r.Settings == nil {
		a.tellOpenQuestions(r)
	}
	for _, under := range r.Settings {
		fmt.Fprintln(a.out, " ", a.say.Say(catalog.Labelled, settingOf(l.Level(), under), a.proved(l, under)))
		a.tellOpenQuestions(under)
	}
}

// settingOf spells the options that a report is about, in the order of the level.
func settingOf(l *level.Level, r *wayout.CheckReport) catalog.Text {
	var set []catalog.Text
	for _, o := range l.Options {
		if value, varied := r.Options[o.ID]; varied {
			set = append(set, safe(fmt.Sprint(o.ID, "=", value)))
		}
	}
	return catalog.Join(catalog.Verbatim(", "), set...)
}

func (a *app) proved(l *loaded, r *wayout.CheckReport) catalog.Text {
	return catalog.Join(catalog.Comma, a.provedStatus(l, r), a.provedSoftlock(r))
}

func (a *app) tellOpenQuestions(r *wayout.CheckReport) {
	if open := unproved(r); open != nil {
		if r.Limit != "" {
			open = catalog.Join(catalog.Semicolon, open, whyStopped(r.Limit))
		}
		fmt.Fprintln(a.out, " ", a.say.Say(catalog.Labelled, a.yellow(catalog.UnprovedLabel), open))
	}
}

// isOptional reports whether a finding is a note on optional content. A name that looks like
// a slip for another is not.
func (a *app) isOptional(f wayout.Finding) bool {
	isSlip := len(f.Notes) > 0 && f.Notes[0].Label == a.say.Say(catalog.SeverityNote)
	return f.Code == skippableAction || f.Code == unusedName && !isSlip
}

// tellOptional folds the notes on optional content into one line: the first of each kind, and
// how many more there are.
func (a *app) tellOptional(file string, notes []wayout.Finding) {
	var kinds []catalog.Text
	for _, code := range []string{skippableAction, unusedName} {
		if same := slices.DeleteFunc(slices.Clone(notes), func(f wayout.Finding) bool { return f.Code != code }); len(same) > 0 {
			text := catalog.Labelled.With(catalog.FindingKind(code), safe(same[0].Message))
			if len(same) > 1 {
				text = catalog.Bracketed.With(text, catalog.TallyAlike.With(len(same)-1))
			}
			kinds = append(kinds, text)
		}
	}
	if len(kinds) > 0 {
		a.println(catalog.Labelled.With(a.bold(safe(file)), catalog.Labelled.With(catalog.SeverityNote, catalog.Join(catalog.Semicolon, kinds...))))
	}
}

func (a *app) provedStatus(l *loaded, r *wayout.CheckReport) catalog.Text {
	switch {
	case r.Winnable == nil:
		return a.yellow(catalog.StatusUnknown)
	case !*r.Winnable:
		return a.red(catalog.StatusUnsolvable)
	case r.Route == nil:
		return catalog.StatusWinnable
	}
	switch ticks := l.unit().Ticks; {
	case r.Status == wayout.OutOfTime && r.Optimal:
		return a.red(catalog.StatusOutOfTimeAt.With(ticks(*r.Time)))
	case r.Status == wayout.OutOfTime:
		return a.red(catalog.StatusOutOfTimeAfter.With(ticks(*r.LowerBound)))
	case r.Optimal:
		return a.green(catalog.StatusSolvedIn.With(ticks(*r.Time)))
	case *r.LowerBound > 0:
		return catalog.StatusWinnableBetween.With(ticks(r.Route.Time), ticks(*r.LowerBound))
	default:
		return catalog.StatusWinnableIn.With(ticks(r.Route.Time))
	}
}

func (a *app) provedSoftlock(r *wayout.CheckReport) catalog.Text {
	switch r.Softlock {
	case wayout.SoftlockNone:
		return a.green(catalog.StatusNoSoftlock)
	case wayout.SoftlockFound:
		return a.red(catalog.StatusSoftlockFound)
	case wayout.SoftlockUnknown:
	}
	return nil
}

// unproved lists the questions that a report leaves open. It is nil for none.
func unproved(r *wayout.CheckReport) catalog.Text {
	var open []catalog.Text
	if r.Winnable == nil {
		open = append(open, catalog.UnprovedWinnable)
	} else if r.Status == wayout.Unknown {
		open = append(open, catalog.UnprovedLeastTime)
	}
	if r.Softlock == wayout.SoftlockUnknown {
		open = append(open, catalog.UnprovedSoftlock)
	} else if r.MoreTraps {
		open = append(open, catalog.UnprovedFatalSteps)
	}
	if r.UnreachableRooms == nil {
		open = append(open, catalog.UnprovedDeadContent)
	}
	return catalog.And(open...)
}

// tellTotals sums up a check of several files by their exit codes.
func (a *app) tellTotals(files int, codes map[exitCode]int) {
	a.println(catalog.TotalLevels.With(files, catalog.Join(catalog.Comma,
		counted(catalog.TotalPassed, codes[0]), counted(catalog.TotalFailed, codes[exitNo]),
		counted(catalog.TotalUnreadable, codes[exitBadInput]), counted(catalog.TotalUndecided, codes[exitUnknown]))))
}
