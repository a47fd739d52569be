package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/level"
)

type hintFlags struct {
	level          levelFlags
	search         searchFlags
	lang           catalog.Lang
	position       wayout.HintOptions
	elapsed, route string
	detail         string
}

func (a *app) hintCommand() *cobra.Command {
	f := hintFlags{detail: "1"}
	cmd := &cobra.Command{
		Use:   "hint LEVEL",
		Short: "From a position: can it still be won, and what is next",
		Long: `Say whether a level can still be won from a position and how soon, whether the
team is behind, and what is open, the most urgent first.

Describe the position with what you see. Whatever that cannot be true without is
taken to have happened too, and nothing else is; if a doubt remains you are asked
to settle it. Lists take ids or display names, with commas between. Or give the
position exactly, with --route.

--detail 1 says only where to look, 2 names what is open and adds the designer's
hints, and 3 gives the next step.`,
		Example: `  wayout hint room.yaml --done "sea chest, pipe maze" --elapsed 30
  wayout hint level.yaml --room garden --have "torch, coin=2" --detail 2
  wayout hint level.yaml --route so-far.json --detail 3`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.hint(cmd.Context(), args[0], &f) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.position.Rooms, "room", nil, "the room that the team is in, or `rooms` that its players take in turn")
	flags.StringArrayVar(&f.position.Have, "have", nil, "`items` held and flags that are on; also coin=2 and alarm=off")
	flags.StringArrayVar(&f.position.Done, "done", nil, "`actions` that have been done")
	flags.StringArrayVar(&f.position.Taken, "taken", nil, "`rooms` whose items have been taken")
	flags.StringArrayVar(&f.position.Opened, "opened", nil, "`doors` on which a key has been spent, by number or name")
	flags.StringVar(&f.elapsed, "elapsed", "", "the `time` so far, in the level's ticks; m:ss if those are seconds")
	flags.StringVar(&f.route, "route", "", "`file` of the steps played so far, or - for standard input")
	addChoice(cmd, &f.detail, "detail", "how much to give away", "1", "2", "3")
	f.level.add(cmd)
	f.search.add(cmd)
	addLang(cmd, &f.lang)
	return cmd
}

func (a *app) hint(ctx context.Context, path string, f *hintFlags) error {
	if path == "-" && f.route == "-" {
		return usagef("LEVEL and --route cannot both be standard input")
	}
	ctx, stop := f.search.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.level)
	var advice *wayout.Advice
	if err == nil {
		advice, err = a.hintLoaded(ctx, l, f)
	}
	if early, ok := errors.AsType[stopped](err); ok && f.search.json {
		fmt.Fprintf(a.out, `{"status":%q,"limit":%q}`+"\n", wayout.Unknown, early.limit)
	}
	switch {
	case err != nil:
		return err
	case f.search.json:
		if err := a.printJSON(advice); err != nil {
			return err
		}
	default:
		page := hintPage{a, a.voice(f.lang, l.Level.Unit), l.World, advice, f.position.Detail}
		page.writePosition()
		page.write("--detail")
	}
	return exitFor(advice.Status)
}

func (a *app) hintLoaded(ctx context.Context, l *loaded, f *hintFlags) (*wayout.Advice, error) {
	options := &f.position
	options.Detail, options.Lang = int(f.detail[0]-'0'), f.lang.String()
	if f.elapsed != "" {
		elapsed, err := parseTime(f.elapsed, l.Level.Unit)
		if err != nil {
			return nil, usagef("--elapsed cannot be %q: %v", f.elapsed, err)
		}
		options.Elapsed = &elapsed
	}
	var file *route.File
	if f.route != "" {
		var err error
		if file, err = a.loadRoute(ctx, f.route); err != nil {
			return nil, err
		}
		options.Route = &file.Route
	}
	var erase func()
	options.Limits, erase = a.limits(&f.search)
	defer erase()
	advice, err := awaitSearch(ctx, func() (*wayout.Advice, error) { return wayout.Hint(l.context(ctx), l.Level, *options) })
	if illegal, ok := errors.AsType[*route.Illegal](err); ok {
		return nil, level.Diagnostics{file.Diagnostic(illegal.Step, illegal.Error())}
	}
	return advice, err
}
