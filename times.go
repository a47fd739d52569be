package wayout

import (
	"slices"
	"strconv"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// ParseTime reads a time that someone typed, such as the Elapsed of a [Hint], and counts
// it in the level's ticks. A number alone is ticks. Where a tick is a minute or a second,
// the text may also be "60m", "90s", "1h30m", "45分钟" or "32:30" (m:ss), as long as that
// is a whole number of ticks.
//
// There is a warning, in the language lang, for a number alone that was probably meant
// as minutes, where one time in a sheet has made the ticks seconds.
func (p *Prepared) ParseTime(text, lang string) (ticks int, warnings level.Diagnostics, err error) {
	ticks, err = inLang(lang, func(say catalog.Printer) (int, error) {
		ticks, doubts, err := parseTime(p.Level(), nil, text)
		warnings = diag.Word(say, p.Level().Source, doubts...)
		return ticks, err
	})
	return ticks, warnings, err
}

// longestInMinutes is the largest bare number that anyone is thought to mean as minutes.
const longestInMinutes = 600

// parseTime is [Prepared.ParseTime] for a level that need not be valid. Its warning names
// the option that the text was given for, unless that is nil.
func parseTime(l *level.Level, option catalog.Text, text string) (int, []diag.Diagnostic, error) {
	typed, err := narrate.ParseTime(text)
	if err != nil {
		return 0, nil, err
	}
	ticks, err := typed.In(narrate.Unit(l.Unit))
	if !typed.Bare || ticks == 0 || ticks > longestInMinutes || !secondsWereImplied(l) {
		return ticks, nil, err
	}
	given := catalog.Join(catalog.Verbatim(" "), option, catalog.Verbatim(strconv.Itoa(ticks)))
	warning := diag.Diagnostic{
		Severity: level.SeverityWarning,
		Message:  catalog.BareTimeIsSeconds.With(given, catalog.Seconds.With(ticks)), Fix: catalog.GiveTimeAUnit.With(ticks),
	}
	if i := slices.IndexFunc(l.Actions, func(a level.Action) bool { return a.Time != nil && *a.Time%60 != 0 }); i >= 0 {
		warning.Position = l.Actions[i].Where("time", 0)
	}
	return ticks, []diag.Diagnostic{warning}, nil
}

// secondsWereImplied reports whether a level counts in seconds by its reader's choice,
// with no `unit` in its file that says so.
func secondsWereImplied(l *level.Level) bool {
	isUnit := func(v level.ValuePosition) bool { return v.Field == "unit" }
	return narrate.Unit(l.Unit).IsSeconds() && l.Source.Format != "" && !slices.ContainsFunc(l.Values, isUnit)
}
