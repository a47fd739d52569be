package cli

import (
	"context"
	"fmt"
	"os"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

type runbookFlags struct {
	levelFlags
	games  simulationFlags
	output string
}

func (a *app) runbookCommand() command {
	var f runbookFlags
	cmd := a.newCommand("runbook LEVEL", catalog.SummaryRunbook, catalog.HelpRunbook, func(ctx context.Context, args []string) error {
		return a.runbook(ctx, args[0], &f)
	})
	cmd.Example = `  wayout runbook room.xlsx --players 4 --time-limit 60m -o runbook.html`
	cmd.stringFlag(&f.output, "output", "o", catalog.UsageOutput)
	f.games.add(cmd)
	f.add(cmd)
	return cmd
}

func (a *app) runbook(ctx context.Context, path string, f *runbookFlags) error {
	isPage := extensionOf(f.output) == ".html" || extensionOf(f.output) == ".htm"
	if !isPage && (!isStdout(f.output) || isTerminal(os.Stdout)) {
		return misuse(catalog.RunbookNeedsOutput)
	}
	if err := f.games.check(path); err != nil {
		return err
	}
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.loadWithLog(ctx, path, &f.levelFlags, &f.games)
	if err != nil {
		return err
	}
	book, err := search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.Runbook, error) {
		return l.Runbook(ctx, wayout.RunbookOptions{Simulation: f.games.Simulation, Lang: a.say.Lang.String(), Limits: limits})
	})
	if err == nil {
		err = a.writeOutput(f.output, book.HTML)
	}
	if err != nil {
		return err
	}
	if f.assumesTeam(l) {
		fmt.Fprintln(a.stderr, a.say.Say(catalog.Labelled, catalog.TeamSizeColumn, catalog.HintTeamAssumed.With(max(1, l.Level().Players))))
	}
	for _, warning := range book.Warnings {
		fmt.Fprintln(a.stderr, warning)
	}
	return nil
}
