package cli

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/tool/check"
	"example.com/wayout/level"
)

type checkFlags struct {
	level       levelFlags
	search      searchFlags
	ignore      []string
	strict, all bool
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check LEVEL...",
		Short: "Find softlocks, dead content, and why a level cannot be won",
		Long: `Prove that nobody can get trapped in a level, or show exactly how. Also say why
a level cannot be won, and find the rooms, doors and actions that no play uses.
Levels are checked on all cores, and reported in the order given; --timeout
holds for each. The exit code is 1 if any has an error, and 3 if a limit left
one undecided.`,
		Example: `  wayout check level.yaml
  wayout check levels/*.yaml --strict --ignore unused-name
  wayout check level.yaml --json`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.check(cmd.Context(), args, &f) },
	}
	f.level.add(cmd)
	f.search.add(cmd)
	cmd.Flags().StringSliceVar(&f.ignore, "ignore", nil, "accept the findings with this `code`; may be given again")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on warnings too")
	cmd.Flags().BoolVar(&f.all, "all", false, "also print the findings that only follow from others, and every note")
	_ = cmd.RegisterFlagCompletionFunc("ignore", cobra.FixedCompletions(check.Codes(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// A checked is what became of one file: a report, or an error.
type checked struct {
	level  *loaded // nil if it was not read
	report *wayout.CheckReport
	err    error
}

func (a *app) check(ctx context.Context, paths []string, f *checkFlags) error {
	for _, code := range f.ignore {
		if err := check.Validate(code); err != nil {
			return usagef("--ignore: %w", err)
		}
	}
	if i := slices.Index(paths, "-"); i >= 0 && slices.Contains(paths[i+1:], "-") {
		return usagef("standard input can be read only once")
	}
	whole := f.search
	whole.timeout = 0 // each file has its own
	ctx, stop := whole.start(ctx)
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
	if len(paths) > 1 && !f.search.json {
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

func (a *app) checkOne(ctx context.Context, path string, f *checkFlags, files, workers int) (c checked) {
	if ctx.Err() != nil {
		return checked{err: stoppedBy(ctx)}
	}
	if f.search.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(f.search.timeout))
		defer cancel()
	}
	if c.level, c.err = a.loadQuietly(ctx, path, &f.level); c.err != nil {
		return c
	}
	reading := time.Since(c.level.began)
	limits, erase := a.limits(&f.search)
	defer erase()
	if files > 1 {
		limits.Progress = nil // the reports show it
	}
	if limits.MaxMemory > 0 {
		limits.MaxMemory = min(limits.MaxMemory, int64(f.search.maxMemory)/10*9/int64(workers))
	}
	l := c.level
	c.report, c.err = awaitSearch(ctx, func() (*wayout.CheckReport, error) {
		return wayout.Check(l.context(ctx), l.Level, wayout.CheckOptions{Ignore: f.ignore, Limits: limits})
	})
	if c.err == nil {
		c.report.Stats.Seconds += reading.Seconds()
	}
	return c
}

// tellChecked prints what became of a file, and returns its exit code.
func (a *app) tellChecked(path string, c checked, f *checkFlags) (exitCode, error) {
	if early, ok := errors.AsType[stopped](c.err); ok {
		c.report = &wayout.CheckReport{File: path, Status: wayout.Unknown, Softlock: wayout.SoftlockUnknown, Findings: []wayout.Finding{}, Limit: early.limit}
	} else if c.err != nil {
		a.report(c.err)
		return exitBadInput, nil
	}
	if c.level != nil && len(c.level.Level.Source.Warnings) > 0 {
		a.report(c.level.Level.Source.Warnings)
	}
	r := c.report
	if f.search.json {
		if err := a.printJSON(r); err != nil {
			return 0, err
		}
	} else {
		a.tellReport(c.level, r, f.all)
	}
	everywhere := func(codes []string) bool { return slices.ContainsFunc(codes, check.IsSoftlock) }
	switch {
	case r.Has(level.SeverityError), f.strict && r.Has(level.SeverityWarning):
		return exitNo, nil
	case r.Status == wayout.Unknown, r.Softlock == wayout.SoftlockUnknown, r.MoreTraps && !everywhere(f.ignore) && !everywhere(c.level.Level.Ignore):
		return exitUnknown, nil
	}
	return 0, nil
}
