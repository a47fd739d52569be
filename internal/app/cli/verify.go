package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/diag"
	narrate "example.com/wayout/internal/wording/teller"
)

type verifyFlags struct {
	level  levelFlags
	search searchFlags
}

func (a *app) verifyCommand() *cobra.Command {
	var f verifyFlags
	cmd := &cobra.Command{
		Use:   "verify LEVEL ROUTE",
		Short: "Replay a route, and name its first illegal step",
		Long: `Replay a route by the plain rules, and check all that it states. It is valid if
every step is legal and it wins when it says, within the level's time limit.

ROUTE is the JSON of solve, or - for standard input. A route written by hand may
leave out the times, the doors' numbers and, with one player, the players.`,
		Example: `  wayout solve level.yaml --json > route.json
  wayout verify level.yaml route.json`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error {
			err := a.verify(cmd.Context(), args[0], args[1], &f)
			if early, ok := errors.AsType[stopped](err); ok && f.search.json {
				fmt.Fprintf(a.out, `{"status":%q,"limit":%q}`+"\n", wayout.Unknown, early.limit)
			}
			return err
		},
	}
	f.level.add(cmd)
	f.search.add(cmd)
	return cmd
}

func (a *app) verify(ctx context.Context, levelPath, routePath string, f *verifyFlags) error {
	if levelPath == "-" && routePath == "-" {
		return usagef("LEVEL and ROUTE cannot both be standard input")
	}
	ctx, stop := f.search.start(ctx)
	defer stop()
	l, err := a.load(ctx, levelPath, &f.level)
	if err != nil {
		return err
	}
	file, err := a.loadRoute(ctx, routePath)
	if err != nil {
		return err
	}
	v, err := await(ctx, func() (*wayout.Verification, error) { return wayout.Verify(l.context(ctx), l.Level, file.Route) })
	switch {
	case err != nil:
	case f.search.json:
		err = a.printJSON(v)
	case v.Valid:
		fmt.Fprintf(a.out, "%s: the route wins in %s (%s).\n", a.style.Green("Valid"), narrate.Teller{}.Time(l.World, v.Time), terminal.Plural(len(file.Steps), "step"))
	case v.Step > 0:
		illegal := route.Illegal{Step: v.Step, Reason: catalog.Verbatim(v.Reason)}
		diag.Render(a.out, file.Diagnostic(v.Step, illegal.Error()), catalog.Printer{}, a.style)
	default:
		diag.Render(a.out, file.Diagnostic(0, v.Reason), catalog.Printer{}, a.style)
	}
	if err == nil && !v.Valid {
		return exitNo
	}
	return err
}

// loadRoute reads the route at path, or on stdin for "-".
func (a *app) loadRoute(ctx context.Context, path string) (*route.File, error) {
	return await(ctx, func() (*route.File, error) {
		name, data, err := a.readInput(path)
		if err != nil {
			return nil, err
		}
		return route.Parse(name, data, "")
	})
}
