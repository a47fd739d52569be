package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/app/annotate"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/level"
)

type drawFlags struct {
	level                   levelFlags
	search                  searchFlags
	lang                    catalog.Lang
	view, to, output, route string
}

func (a *app) drawCommand() *cobra.Command {
	var f drawFlags
	cmd := &cobra.Command{
		Use:   "draw LEVEL",
		Short: "Draw a level's map, puzzle chart or timeline",
		Long: `Draw a level. The map shows rooms, keys and locks, with the fastest route
numbered and any fatal step or unreachable room marked. The puzzle chart shows
what depends on what, and the timeline what each player does when.

The format is told from the name of the output. A .png needs Graphviz, and so
does an .svg of a puzzle chart or of a map whose rooms have no pos. An .html
needs nothing.`,
		Example: `  wayout draw level.yaml -o map.html
  wayout draw level.yaml --route trap -o trap.svg
  wayout draw room.csv --view timeline --players 4 -o timeline.png
  wayout draw level.yaml --view puzzles --to mmd`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.draw(cmd.Context(), args[0], &f) },
	}
	f.level.add(cmd)
	f.search.addLimits(cmd)
	addLang(cmd, &f.lang)
	addChoice(cmd, &f.view, "view", "what to draw; by default the map, or the puzzles of a level with one room", string(draw.Map), string(draw.Puzzles), string(draw.Timeline))
	addChoice(cmd, &f.to, "to", "format of the picture, if the name of the output does not tell", pictureFormats()...)
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "`file` to write, in place of standard output")
	cmd.Flags().StringVar(&f.route, "route", "fastest", "`route` to show: fastest, trap, none (which skips the search) or a JSON file")
	return cmd
}

// format returns the format to write, from --to or else from the output's name.
func (f *drawFlags) format() (string, error) {
	toStdout := f.output == "" || f.output == "-"
	switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.output), ".")); {
	case toStdout && (f.to == "" || f.to == "png") && isTerminal(os.Stdout):
		return "", usagef("say where the picture goes, such as -o map.html or -o map.svg")
	case f.to != "":
		return f.to, nil
	case toStdout:
		return "svg", nil
	case slices.Contains(pictureFormats(), extension):
		return extension, nil
	case extension == "htm":
		return "html", nil
	case extension == "gv":
		return "dot", nil
	case extension == "mermaid":
		return "mmd", nil
	}
	return "", usagef("the name %q does not tell a format: end it in one of .%s, or add --to", f.output, strings.Join(pictureFormats(), ", ."))
}

func (f *drawFlags) checkPaths(path string) error {
	source, _ := os.Stat(path)
	output, _ := os.Stat(f.output)
	switch {
	case os.SameFile(source, output):
		return usagef("the picture would overwrite the level; give -o another name")
	case path == "-" && f.route == "-":
		return usagef("LEVEL and --route cannot both be standard input")
	case f.route == "none" && f.view == string(draw.Timeline):
		return usagef("a timeline shows a route, so --route cannot be none")
	}
	return nil
}

func (a *app) draw(ctx context.Context, path string, f *drawFlags) error {
	format, err := f.format()
	if err == nil {
		err = f.checkPaths(path)
	}
	if err != nil {
		return err
	}
	ctx, stop := f.search.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.level)
	if err != nil {
		return err
	}
	options := annotate.Options{View: draw.View(cmp.Or(f.view, string(draw.Map))), Lang: f.lang}
	if f.view == "" && len(l.Rooms) == 1 && !corridor.IsMaze(l.World) {
		options.View = draw.Puzzles
	}
	var file *route.File
	switch f.route {
	case "none":
	case "fastest", "trap":
		err = a.study(ctx, l, f, &options)
	default:
		if file, err = a.loadRoute(ctx, f.route); err == nil {
			options.Route = &file.Route
		}
	}
	if err != nil {
		return err
	}
	data, err := awaitSearch(ctx, func() ([]byte, error) {
		picture, err := annotate.Picture(budget.New(ctx, 0), l.World, options)
		if err != nil {
			return nil, err
		}
		return picture.Write(ctx, format)
	})
	if illegal, ok := errors.AsType[*route.Illegal](err); ok && file != nil {
		return level.Diagnostics{file.Diagnostic(illegal.Step, illegal.Error())}
	} else if err != nil {
		return a.undrawn(err, options.Report)
	}
	if err := a.writeOutput(f.output, data); err != nil {
		return err
	}
	if r := options.Report; r != nil && r.Limit != "" {
		return fmt.Errorf("the picture shows only what was found; the rest is %w", stopped{r.Limit})
	}
	return nil
}

// study finds the route to show and, for a map, the faults. It leaves a quarter
// of the time for drawing.
func (a *app) study(ctx context.Context, l *loaded, f *drawFlags, options *annotate.Options) (err error) {
	if deadline, ok := ctx.Deadline(); ok {
		var cancel func()
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)/4*3)
		defer cancel()
	}
	limits, erase := a.limits(&f.search)
	defer erase()
	options.Report, err = awaitSearch(ctx, func() (*wayout.CheckReport, error) {
		if options.View == draw.Map || f.route == "trap" {
			return wayout.Check(l.context(ctx), l.Level, wayout.CheckOptions{Limits: limits})
		}
		s, err := wayout.Solve(l.context(ctx), l.Level, wayout.SolveOptions{Limits: limits})
		if err != nil {
			return nil, err
		}
		return &wayout.CheckReport{Status: s.Status, Route: s.Route, Limit: s.Limit}, nil
	})
	if err != nil || f.route != "trap" {
		return err
	}
	if options.Route = options.Report.Trap; options.Route == nil {
		return a.nothingToDraw(errors.New("no softlock was found, so there is no trap to draw"), options.Report)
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
	case errors.Is(err, draw.ErrNoRoute):
		return a.nothingToDraw(err, report)
	case errors.Is(err, draw.ErrNoGraphviz):
		return fmt.Errorf("%w\nInstall it (https://graphviz.org/download/), or write an .html file, which needs nothing", err)
	case errors.Is(err, draw.ErrNoGraph):
		return fmt.Errorf("%w; write an .svg, .png or .html file", err)
	}
	return err
}

func pictureFormats() (names []string) {
	for _, f := range wayout.PictureFormats() {
		names = append(names, f.Name)
	}
	return names
}
