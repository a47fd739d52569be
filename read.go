package wayout

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// ReadOptions say how [Read] reads a level, and what it changes in it.
type ReadOptions struct {
	Format string // the name of one of the [Formats]; "" tells it from the file's name or content

	// Encoding is a WHATWG label, such as "shift_jis", for a file with no byte order
	// mark. With none, a file that is not UTF-8 is read as GB18030, with a note.
	Encoding string

	// Page picks a sheet of a workbook, a page of a drawing or a chart of a Markdown
	// file, counting from 1. With 0 it is the first that holds a level.
	Page int

	// These replace the level's own unless they are zero, and before it is validated.
	Players   int
	TimeLimit *int
	Goal      string

	// Set gives some of the level's options other values, by id and as a file spells
	// them: {"hard mode": "true", "lives": "3"}.
	Set map[string]string

	// TimeLimitText, unless it is "", is used in place of TimeLimit. It is a time as someone
	// typed it, such as "60m": see [Prepared.ParseTime].
	TimeLimitText string

	Lang string // of mistakes and warnings: "en" (or "") or "zh"

	// OptionName, if not nil, says what mistakes and warnings call one of these
	// fields, such as "Encoding". It is for programs that offer them as flags or controls.
	OptionName func(field string) string

	Limits Limits // of which only MaxMemory applies
}

// Read reads and validates a level, and prepares it. The name is for messages, and
// its extension tells the format. What the designer should know about the file is
// in the level's Source.Warnings, and among the findings of [Check].
//
// There is no partial level, so reaching a limit is an error: the context's, or [ErrMemory].
func Read(ctx context.Context, name string, data []byte, options ReadOptions) (*Prepared, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Prepared, error) {
		say.OptionName = options.OptionName
		if err := options.checkOverrides(); err != nil {
			return nil, err
		}
		l, warnings, err := format.Read(options.Limits.budget(ctx), name, data, format.Options{Format: options.Format, Encoding: options.Encoding, Page: options.Page})
		if err != nil {
			return nil, localize(say, err)
		}
		if warnings, err = options.parseTimeLimit(l, warnings); err != nil {
			return nil, localize(say, err)
		}
		l.Source.Warnings = diag.Word(say, l.Source, warnings...)
		p, err := options.resolve(l, warnings, say)
		if kind, _ := format.Named(l.Source.Format); err == nil && kind.Binary() {
			p.world.Workbook, p.world.Page = data, options.Page
		}
		return p, err
	})
}

// checkOverrides refuses a number that no level may have, which would otherwise be
// blamed on the file.
func (o ReadOptions) checkOverrides() error {
	switch {
	case o.Players < 0 || o.Players > world.MaxPlayers:
		return catalog.OverrideOutOfRange.Err(catalog.Option("Players"), o.Players, 1, world.MaxPlayers)
	case o.TimeLimit != nil && (*o.TimeLimit < 0 || *o.TimeLimit > cond.MaxNumber):
		return catalog.OverrideOutOfRange.Err(catalog.Option("TimeLimit"), *o.TimeLimit, 0, cond.MaxNumber)
	}
	return nil
}

// parseTimeLimit sets TimeLimit from TimeLimitText, and adds any warning about it to
// the reader's. Its mistake names the file, since that decides what a tick is.
func (o *ReadOptions) parseTimeLimit(l *level.Level, warnings []diag.Diagnostic) ([]diag.Diagnostic, error) {
	if o.TimeLimitText == "" {
		return warnings, nil
	}
	option := catalog.Option("TimeLimitText")
	ticks, doubts, err := parseTime(l, option, o.TimeLimitText)
	if err != nil {
		refused := diag.Mistake(level.Position{}, catalog.TimeRefused.With(option, o.TimeLimitText, err), nil)
		return nil, &diag.Mistakes{Source: l.Source, Found: []diag.Diagnostic{refused}}
	}
	o.TimeLimit, warnings = &ticks, append(warnings, doubts...)
	diag.Sort(warnings)
	return warnings, o.checkOverrides()
}

// override replaces the team, the time limit and the goal that a level's file has.
func (o ReadOptions) override(l *level.Level) {
	l.Players, l.TimeLimit = cmp.Or(o.Players, l.Players), cmp.Or(o.TimeLimit, l.TimeLimit)
	if o.Goal != "" {
		l.Goal = level.Condition{o.Goal}
	}
}

// resolve overrides a level and then validates it.
func (o ReadOptions) resolve(l *level.Level, warnings []diag.Diagnostic, say catalog.Printer) (*Prepared, error) {
	o.override(l)
	set, err := setOptions(l, o.Set)
	if err != nil {
		return nil, localize(say, err)
	}
	inOption := level.Position{Line: -1} // marks the given goal, so that a mistake in it is not blamed on the file
	if o.Goal != "" {
		l.Values = slices.Insert(l.Values, 0, level.ValuePosition{Field: "goal", At: inOption})
		defer func() { l.Values[0].At = level.Position{} }()
	}
	w, err := world.Resolve(l)
	if err == nil {
		w.Override = o.override
		return &Prepared{w, warnings, o.OptionName, set}, nil
	}
	err = localize(say, err)
	mistakes, _ := errors.AsType[level.Diagnostics](err)
	for i := range mistakes {
		d := &mistakes[i]
		for _, warning := range l.Source.Warnings {
			if warning.Position == d.Position && d.Line > 0 { // it is the likely cause, as when `room #2` is read as `room`
				d.Notes, d.Fix = append(d.Notes, level.Note{Label: say.Sprint(catalog.WhyLabel), Text: warning.Message}), cmp.Or(warning.Fix, d.Fix)
			}
		}
		if d.Position == inOption {
			d.File, d.Position = say.Sprint(catalog.Option("Goal")), level.Position{}
		}
	}
	return nil, err
}
