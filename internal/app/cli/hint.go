package cli

import (
	"context"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

type hintFlags struct {
	levelFlags
	position      wayout.HintOptions
	games         simulationFlags
	elapsed       typedTime
	route, detail string
}

func (a *app) hintCommand() command {
	f := hintFlags{detail: "1"}
	cmd := a.newCommand("hint LEVEL", catalog.SummaryHint, catalog.HelpHint, func(ctx context.Context, args []string) error {
		a.say.OptionName = hintFlagOf
		err := a.hint(ctx, args[0], &f)
		a.printStopped(&f.searchFlags, err, `"status":"unknown"`)
		return err
	})
	a.describe(&cmd.Example, catalog.HelpHintExamples)
	cmd.listFlag(&f.position.Rooms, "room", catalog.UsageRoom)
	cmd.listFlag(&f.position.Have, "have", catalog.UsageHave)
	cmd.listFlag(&f.position.Done, "done", catalog.UsageDone)
	cmd.listFlag(&f.position.Taken, "taken", catalog.UsageTaken)
	cmd.listFlag(&f.position.Opened, "opened", catalog.UsageOpened)
	cmd.listFlag(&f.position.Working, "working", catalog.UsageWorking)
	cmd.flag(&f.elapsed, "elapsed", catalog.UsageElapsed)
	cmd.stringFlag(&f.route, "route", "", catalog.UsageHintRoute)
	cmd.choiceFlag(&f.detail, "detail", catalog.UsageDetail, "1", "2", "3")
	f.games.add(cmd)
	f.add(cmd)
	f.addQuick(cmd)
	f.addJSON(cmd)
	return cmd
}

// hintFlagOf is [flagOf] for the fields of [wayout.HintOptions].
func hintFlagOf(option string) string {
	if option == "Rooms" {
		return "--room"
	}
	return flagOf(option)
}

func (a *app) hint(ctx context.Context, path string, f *hintFlags) error {
	if path == "-" && f.route == "-" {
		return misuse(catalog.BothStandardInput.With("--route"))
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
	advice, err := a.advise(ctx, l, f)
	switch {
	case err != nil:
	case f.json:
		err = a.printJSON(advice)
	default:
		page := a.hintPage(l, advice, f.position.Detail)
		page.writePosition(l.Level(), f.assumesTeam(l))
		page.write("--detail")
	}
	if err != nil {
		return err
	}
	return exitFor(advice.Status)
}

func (a *app) advise(ctx context.Context, l *loaded, f *hintFlags) (advice *wayout.Advice, err error) {
	options := &f.position
	options.Detail, options.Quick, options.Lang = int(f.detail[0]-'0'), f.quick, a.lang(f.json)
	if options.Forecast = &f.games.Simulation; f.elapsed != "" {
		elapsed, err := a.ticksOf(l, "elapsed", f.elapsed)
		if err != nil {
			return nil, err
		}
		options.Elapsed = &elapsed
	}
	var file *wayout.RouteFile
	if f.route != "" {
		if file, err = a.loadRoute(ctx, f.route, &f.levelFlags); err != nil {
			return nil, err
		}
		options.Route = &file.Route
	}
	advice, err = search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.Advice, error) {
		options.Limits = limits
		return l.Hint(ctx, *options)
	})
	return advice, a.placeInRoute(ctx, l, file, err)
}
