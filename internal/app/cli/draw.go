package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

type drawFlags struct {
	levelFlags
	view, to, output, route string
	region                  string
	everyRoom               bool
}

func (a *app) drawCommand() command {
	f := drawFlags{route: "fastest"}
	cmd := a.newCommand("draw LEVEL", catalog.SummaryDraw, catalog.HelpDraw, func(ctx context.Context, args []string) error {
		return a.draw(ctx, args[0], &f)
	})
	cmd.Example = `  wayout draw level.yaml -o map.html
  wayout draw level.yaml --route trap -o trap.svg
  wayout draw game.json --region keep/cellars -o cellars.png
  wayout draw room.csv --view timeline --players 4 -o timeline.png
  wayout draw level.yaml --view puzzles --to mmd`
	var formats []string
	for _, format := range wayout.PictureFormats() {
		formats = append(formats, format.Name)
	}
	f.add(cmd)
	f.addQuick(cmd)
	cmd.choiceFlag(&f.view, "view", catalog.UsageView, string(wayout.ViewMap), string(wayout.ViewPuzzles), string(wayout.ViewTimeline))
	cmd.choiceFlag(&f.to, "to", catalog.UsageDrawTo, formats...)
	cmd.stringFlag(&f.output, "output", "o", catalog.UsageOutput)
	cmd.stringFlag(&f.route, "route", "", catalog.UsageDrawRoute)
	cmd.stringFlag(&f.region, "region", "", catalog.UsageRegion)
	cmd.boolFlag(&f.everyRoom, "every-room", "", catalog.UsageEveryRoom)
	return cmd
}

// pictureFormat returns the format to write: from --to, or else from the output's
// name. For standard output the default is the first format.
func (f *drawFlags) pictureFormat() (string, error) {
	var extensions []string
	for _, format := range wayout.PictureFormats() {
		extensions = append(extensions, format.Extensions[0])
		implied := isStdout(f.output) || slices.Contains(format.Extensions, extensionOf(f.output))
		if format.Name != f.to && (f.to != "" || !implied) {
			continue
		}
		if isStdout(f.output) && (f.to == "" || format.Binary) && isTerminal(os.Stdout) {
			return "", misuse(catalog.DrawNeedsOutput)
		}
		return format.Name, nil
	}
	return "", misuse(catalog.DrawNeedsTo.With(f.output, catalog.Join(catalog.ListComma, catalog.Words(extensions...)...)))
}

func (f *drawFlags) checkPaths(path string) error {
	source, _ := os.Stat(path)
	output, _ := os.Stat(f.output)
	switch {
	case os.SameFile(source, output):
		return misuse(catalog.DrawOverLevel)
	case path == "-" && f.route == "-":
		return misuse(catalog.BothStandardInput.With("--route"))
	case f.route == "none" && f.view == string(wayout.ViewTimeline):
		return misuse(catalog.DrawTimelineOfNone)
	}
	return nil
}

func (a *app) draw(ctx context.Context, path string, f *drawFlags) error {
	format, err := f.pictureFormat()
	if err == nil {
		err = f.checkPaths(path)
	}
	if err != nil {
		return err
	}
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.levelFlags)
	if err != nil {
		return err
	}
	options := wayout.DrawOptions{View: cmp.Or(wayout.View(f.view), l.DefaultView()), Lang: a.say.Lang.String()}
	options.Limits.MaxMemory = -1 // the limit on the whole process holds
	if options.Region, options.EveryRoom = f.region, f.everyRoom; f.region != "" {
		if _, err := l.Draw(ctx, options); err != nil { // a wrong name is refused before the search, which may be long
			return err
		}
	}
	var file *wayout.RouteFile
	switch f.route {
	case "none":
	case "fastest", "trap":
		err = a.findMarks(ctx, l, f, &options)
	default:
		if file, err = a.loadRoute(ctx, f.route, &f.levelFlags); err == nil {
			options.Route = &file.Route
		}
	}
	if err != nil {
		return err
	}
	var warnings level.Diagnostics
	data, err := awaitSearch(ctx, func() ([]byte, error) {
		picture, err := l.Draw(ctx, options)
		if err != nil {
			return nil, err
		}
		warnings = picture.Warnings(format)
		return picture.Write(ctx, format)
	})
	if err != nil {
		return a.undrawn(a.placeInRoute(ctx, l, file, err), options.Report)
	}
	if err := a.writeOutput(f.output, data); err != nil {
		return err
	}
	if len(warnings) > 0 {
		a.report(warnings)
	}
	return a.tellUnproved(options.Report)
}

// tellUnproved says what a limit has left open in a picture that has been written.
func (a *app) tellUnproved(r *wayout.CheckReport) error {
	switch {
	case r == nil || r.Limit == "":
		return nil
	case r.Route == nil:
		return catalog.AsError(catalog.DrawIsPartial.With(whyStopped(r.Limit)), stopped{r.Limit})
	}
	note := catalog.DrawnRouteUnproved
	if r.Status != wayout.Unknown || r.Softlock == wayout.SoftlockUnknown {
		note = catalog.DrawnFaultsUnproved
	}
	fmt.Fprintln(a.stderr, a.say.Say(note, whyStopped(r.Limit)))
	return exitUnknown
}

// findMarks finds the route to show and, for a map, the faults. It leaves a quarter
// of the time for drawing.
func (a *app) findMarks(ctx context.Context, l *loaded, f *drawFlags, options *wayout.DrawOptions) (err error) {
	if deadline, ok := ctx.Deadline(); ok {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/4*3)
		defer cancel()
	}
	options.Report, err = search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.CheckReport, error) {
		if options.View == wayout.ViewMap || f.route == "trap" {
			return l.Check(ctx, wayout.CheckOptions{Quick: f.quick, Lang: options.Lang, Limits: limits})
		}
		s, err := l.Solve(ctx, wayout.SolveOptions{Quick: f.quick, Lang: options.Lang, Limits: limits})
		if err != nil {
			return nil, err
		}
		return &wayout.CheckReport{Status: s.Status, Winnable: s.Winnable, Optimal: s.Optimal, Route: s.Route, LowerBound: s.LowerBound, Limit: s.Limit}, nil
	})
	if err != nil || f.route != "trap" {
		return err
	}
	if options.Route = options.Report.Trap; options.Route == nil {
		return a.nothingToDraw(catalog.DrawNoTrap.Err(), options.Report)
	}
	return nil
}

// nothingToDraw reports that the search found no route of the kind asked for.
func (a *app) nothingToDraw(why error, report *wayout.CheckReport) error {
	if report.Limit != "" {
		return stopped{report.Limit}
	}
	a.report(why)
	return exitNo
}

// undrawn adds a remedy to an error of drawing.
func (a *app) undrawn(err error, report *wayout.CheckReport) error {
	switch {
	case errors.Is(err, wayout.ErrNoRoute):
		return a.nothingToDraw(err, report)
	case errors.Is(err, wayout.ErrNoGraphviz):
		return catalog.DrawInstallGraphviz.Err(err)
	case errors.Is(err, wayout.ErrNoGraph):
		return catalog.DrawAsImage.Err(err)
	}
	return err
}
