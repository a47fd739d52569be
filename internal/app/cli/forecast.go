package cli

import (
	"context"
	"fmt"
	"slices"
	"unicode/utf8"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

// simulationFlags are the flags of a command that makes a forecast.
type simulationFlags struct {
	wayout.Simulation
	log string
}

func (f *simulationFlags) add(cmd command) {
	f.Simulation = wayout.DefaultSimulation()
	cmd.intFlag(&f.Runs, "runs", catalog.UsageRuns)
	cmd.Flags().Uint64Var(&f.Seed, "seed", f.Seed, "")
	cmd.describe("seed", catalog.UsageForecastSeed)
	cmd.Flags().Float64Var(&f.Spread, "spread", f.Spread, "")
	cmd.describe("spread", catalog.UsageSpread)
	cmd.Flags().Float64Var(&f.TeamSpread, "team-spread", f.TeamSpread, "")
	cmd.describe("team-spread", catalog.UsageTeamSpread)
	cmd.stringFlag(&f.log, "log", "", catalog.UsageLog)
}

// check refuses the zeros that the library would take for its defaults.
func (f *simulationFlags) check(path string) error {
	if path == "-" && f.log == "-" {
		return misuse(catalog.BothStandardInput.With("--log"))
	}
	if i := slices.Index([]float64{float64(f.Runs), f.Spread, f.TeamSpread}, 0); i >= 0 {
		return misuse(catalog.Labelled.With([]string{"--runs", "--spread", "--team-spread"}[i], catalog.WantAtLeast.With(1)))
	}
	return nil
}

// loadWithLog reads a level, and the log that the flags name, if any. As for a route,
// --encoding applies to the log only if that is not UTF-8.
func (a *app) loadWithLog(ctx context.Context, path string, level *levelFlags, f *simulationFlags) (*loaded, error) {
	l, err := a.load(ctx, path, level)
	if err != nil || f.log == "" {
		return l, err
	}
	name, data, err := a.readInput(f.log)
	if err != nil {
		return nil, err
	}
	options := wayout.ReadOptions{Lang: a.say.Lang.String(), OptionName: flagOf}
	if !utf8.Valid(data) {
		options.Encoding = string(level.encoding)
	}
	entries, warnings, err := l.ReadLog(ctx, name, data, options)
	if f.Log = entries; len(warnings) > 0 {
		a.report(warnings)
	}
	return l, asStopped(ctx, err)
}

type forecastFlags struct {
	levelFlags
	games  simulationFlags
	sizes  teamSizes
	output string
}

func (a *app) forecastCommand() command {
	var f forecastFlags
	cmd := a.newCommand("forecast LEVEL", catalog.SummaryForecast, catalog.HelpForecast, func(ctx context.Context, args []string) error {
		err := a.forecast(ctx, args[0], &f)
		a.printStopped(&f.searchFlags, err, `"teams":[]`)
		return err
	})
	cmd.Example = `  wayout forecast room.xlsx --time-limit 60m --players 2,4,6
  wayout forecast room.xlsx --log games.csv -o forecast.html`
	cmd.flag(&f.sizes, "players", catalog.UsageTeamSizes)
	f.games.add(cmd)
	cmd.stringFlag(&f.output, "output", "o", catalog.UsagePlotOutput)
	f.add(cmd)
	f.addJSON(cmd)
	return cmd
}

// plotFormats are those of [wayout.PictureFormats] that need no graph.
var plotFormats = []string{"svg", "html", "png"}

func (f *forecastFlags) plotFormat() (string, error) {
	for _, format := range wayout.PictureFormats() {
		if slices.Contains(plotFormats, format.Name) && slices.Contains(format.Extensions, extensionOf(f.output)) {
			return format.Name, nil
		}
	}
	if f.output != "" {
		return "", misuse(catalog.PlotNeedsExtension.With(f.output))
	}
	return "", nil
}

func (a *app) forecast(ctx context.Context, path string, f *forecastFlags) error {
	format, err := f.plotFormat()
	if err == nil {
		err = f.games.check(path)
	}
	if err != nil {
		return err
	}
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.loadWithLog(ctx, path, &f.levelFlags, &f.games)
	if err != nil {
		return err
	}
	r, err := search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.ForecastReport, error) {
		return l.Forecast(ctx, wayout.ForecastOptions{Players: f.sizes, Simulation: f.games.Simulation, Lang: a.say.Lang.String(), Limits: limits})
	})
	switch {
	case err != nil:
	case f.json:
		err = a.printJSON(r)
	default:
		err = a.printForecast(l, r)
	}
	if err == nil && format != "" {
		err = a.writePlot(context.WithoutCancel(ctx), l, r, format, f.output)
	}
	if err == nil && r.Limit != "" {
		fmt.Fprintln(a.stderr, a.say.Say(catalog.ForecastCutShort, whyStopped(r.Limit)))
		return exitUnknown
	}
	return err
}

func (a *app) writePlot(ctx context.Context, l *loaded, r *wayout.ForecastReport, format, path string) error {
	picture, err := l.DrawForecast(r, a.say.Lang.String())
	if err != nil {
		return err
	}
	data, err := picture.Write(ctx, format)
	if err != nil {
		return a.undrawn(err, nil)
	}
	return a.writeOutput(path, data)
}
