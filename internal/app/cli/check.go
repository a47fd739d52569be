package cli

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

type checkFlags struct {
	levelFlags
	ignore      findingCodes
	strict, all bool
	everyOption bool
}

func (a *app) checkCommand() command {
	var f checkFlags
	cmd := a.newCommand("check LEVEL...", catalog.SummaryCheck, checkHelp(), func(ctx context.Context, args []string) error {
		return a.check(ctx, args, &f)
	})
	cmd.Example = `  wayout check level.yaml
  wayout check levels/*.yaml --strict --ignore unused-name
  wayout check level.yaml --every-option
  wayout check level.yaml --json`
	f.add(cmd)
	f.addQuick(cmd)
	f.addJSON(cmd)
	cmd.flag(&f.ignore, "ignore", catalog.UsageIgnore)
	cmd.complete("ignore", wayout.FindingCodes())
	cmd.boolFlag(&f.strict, "strict", "", catalog.UsageStrict)
	cmd.boolFlag(&f.everyOption, "every-option", "", catalog.UsageEveryOption)
	cmd.boolFlag(&f.all, "all", "", catalog.UsageAll)
	return cmd
}

// checkHelp ends with the codes, each beside what the report calls it if that is another word.
func checkHelp() catalog.Text {
	lines := []catalog.Text{catalog.HelpCheck, catalog.Verbatim(""), catalog.HelpFindingCodes}
	for _, code := range wayout.FindingCodes() {
		lines = append(lines, catalog.HelpFindingCode.With(code, catalog.FindingKind(code)))
	}
	return catalog.Join(catalog.Verbatim("\n"), lines...)
}

// findingCodes are the value of --ignore, which may be given again or with commas.
type findingCodes struct{ list }

func (c *findingCodes) Set(codes string) error {
	for _, typed := range strings.FieldsFunc(codes, func(r rune) bool { return r == ',' }) {
		if err := oneOf(asCode(typed), wayout.FindingCodes()); err != nil {
			return err
		}
		c.list = append(c.list, typed)
	}
	return nil
}

// asCode spells a code as findings do: "Unused name" is "unused-name".
func asCode(typed string) string { return strings.ReplaceAll(ident.Key(typed), " ", "-") }

// A checked is what became of one file: a report, or an error.
type checked struct {
	level  *loaded // nil if it was not read
	report *wayout.CheckReport
	err    error
}

func (a *app) check(ctx context.Context, paths []string, f *checkFlags) error {
	if i := slices.Index(paths, "-"); i >= 0 && slices.Contains(paths[i+1:], "-") {
		return misuse(catalog.StandardInputTwice)
	}
	ctx, stop := f.startUntimed(ctx)
	defer stop()

	codes := map[exitCode]int{}
	for i, next := range a.checkAll(ctx, paths, f) {
		code, err := a.tellChecked(paths[i], <-next, f)
		if err != nil {
			return err
		}
		if codes[code]++; a.out.Flush() != nil {
			return nil // exit reports it
		}
	}
	if len(paths) > 1 && !f.json {
		a.tellTotals(len(paths), codes)
	}
	for _, code := range []exitCode{exitBadInput, exitNo, exitUnknown} {
		if codes[code] > 0 {
			return code
		}
	}
	return nil
}

// checkAll starts to check files, as many at once as there are cores, and
// returns a channel for the outcome of each.
func (a *app) checkAll(ctx context.Context, paths []string, f *checkFlags) []chan checked {
	outcomes, todo := make([]chan checked, len(paths)), make(chan int, len(paths))
	for i := range paths {
		outcomes[i] = make(chan checked, 1)
		todo <- i
	}
	close(todo)
	workers := min(len(paths), runtime.GOMAXPROCS(0))
	for range workers {
		go func() {
			for i := range todo {
				outcomes[i] <- a.checkOne(ctx, paths[i], f, len(paths), workers)
			}
		}()
	}
	return outcomes
}

func (a *app) checkOne(ctx context.Context, path string, f *checkFlags, files, workers int) checked {
	if ctx.Err() != nil {
		return checked{err: stoppedBy(ctx)}
	}
	ctx, stop := f.timed(ctx)
	defer stop()
	l, err := a.loadQuietly(ctx, path, &f.levelFlags)
	if err != nil {
		return checked{err: err}
	}
	report, err := search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.CheckReport, error) {
		if files > 1 {
			limits.Progress = nil // the reports show it
		}
		if limits.MaxMemory > 0 { // the levels that are checked at once share it
			limits.MaxMemory = min(limits.MaxMemory, int64(f.maxMemory)/10*9/int64(workers))
		}
		return l.Check(ctx, wayout.CheckOptions{Ignore: f.ignore.list, Quick: f.quick, EveryOption: f.everyOption, Lang: a.lang(f.json), Limits: limits})
	})
	if err == nil {
		report.Stats.Seconds += l.reading.Seconds()
	}
	return checked{l, report, err}
}

// tellChecked prints what became of a file, and returns its exit code.
func (a *app) tellChecked(path string, c checked, f *checkFlags) (exitCode, error) {
	if early, ok := errors.AsType[stopped](c.err); ok {
		c.report = &wayout.CheckReport{File: path, Status: wayout.Unknown, Softlock: wayout.SoftlockUnknown, Findings: []wayout.Finding{}, Limit: early.limit}
		a.warnAbout(c.level) // since they did not become findings
	} else if c.err != nil {
		a.report(c.err)
		return exitBadInput, nil
	}
	r := c.report
	if f.json {
		if err := a.printJSON(r); err != nil {
			return 0, err
		}
	} else {
		a.tellReport(c.level, r, f.all)
	}
	isSoftlock := func(code string) bool { return asCode(code) == "softlock" }
	switch {
	case r.Has(level.SeverityError), f.strict && r.Has(level.SeverityWarning):
		return exitNo, nil
	case r.Status == wayout.Unknown, r.Softlock == wayout.SoftlockUnknown:
		return exitUnknown, nil
	case r.MoreTraps && !slices.ContainsFunc(slices.Concat(f.ignore.list, c.level.Level().Ignore), isSoftlock):
		return exitUnknown, nil // each fatal step that was found is accepted, but another may not be
	}
	return 0, nil
}
