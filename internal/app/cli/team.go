package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
)

type teamFlags struct {
	level  levelFlags
	search searchFlags
	lang   catalog.Lang
	sizes  sizeRange
	pace   float64
}

func (a *app) teamCommand() *cobra.Command {
	var f teamFlags
	cmd := &cobra.Command{
		Use:   "team LEVEL",
		Short: "Show what teams of each size can do, and where their time goes",
		Long: `Find the least time for each team size, and show one team's schedule: its
critical path, each puzzle's slack, who is idle, and how many puzzles are open.
These are the times of a team that makes no mistakes; --pace slows it down.

The exit code is 3 if a limit left any size unknown, else 0 if any size wins in
time, else 1.`,
		Example: `  wayout team room.csv --time-limit 60
  wayout team room.yaml --players 2-6 --pace 1.5
  wayout team room.yaml --players 4 --json`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.team(cmd.Context(), args[0], &f) },
	}
	cmd.Flags().Var(&f.sizes, "players", "team size, or a range such as 2-6; the default suits the level")
	cmd.Flags().Float64Var(&f.pace, "pace", 1, "multiply the time of every action by this `number`")
	f.level.add(cmd)
	f.search.add(cmd)
	addLang(cmd, &f.lang)
	return cmd
}

// A sizeRange is the value of a flag such as "4" or "2-6".
type sizeRange struct{ least, most int }

func (r *sizeRange) Type() string { return "range" }

func (r *sizeRange) String() string {
	if r.least == 0 {
		return ""
	}
	return fmt.Sprint(r.least, "-", r.most)
}

func (r *sizeRange) Set(value string) error {
	value = strings.NewReplacer("..", "-", "–", "-", "~", "-", " ", "").Replace(norm.NFKC.String(value))
	from, to, isRange := strings.Cut(value, "-")
	if !isRange {
		to = from
	}
	r.least, _ = strconv.Atoi(from)
	r.most, _ = strconv.Atoi(to)
	if r.least < 1 || r.least > r.most || r.most > world.MaxPlayers {
		return fmt.Errorf("give a size from 1 to %d, or a rising range such as 2-6", world.MaxPlayers)
	}
	return nil
}

func (a *app) team(ctx context.Context, path string, f *teamFlags) error {
	if f.pace == 0 {
		return usagef("--pace cannot be 0: give a number above 0, such as 1.5 for a slower team")
	}
	ctx, stop := f.search.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.level)
	var r *wayout.TeamReport
	if err == nil {
		limits, erase := a.limits(&f.search)
		options := wayout.TeamOptions{MinPlayers: f.sizes.least, MaxPlayers: f.sizes.most, Pace: f.pace, Limits: limits}
		r, err = awaitSearch(ctx, func() (*wayout.TeamReport, error) { return wayout.Team(l.context(ctx), l.Level, options) })
		erase()
	}
	if early, ok := errors.AsType[stopped](err); ok && f.search.json {
		fmt.Fprintf(a.out, `{"teams":[],"limit":%q}`+"\n", early.limit)
	}
	switch {
	case err != nil:
		return err
	case f.search.json:
		err = a.printJSON(r)
	default:
		teamPage{a, a.voice(f.lang, r.Unit), l.World, r}.write()
	}
	has := func(status wayout.Status) bool {
		return slices.ContainsFunc(r.Teams, func(t wayout.TeamResult) bool { return t.Status == status })
	}
	switch {
	case err != nil:
		return err
	case has(wayout.Unknown):
		return exitUnknown
	case has(wayout.Solved):
		return nil
	}
	return exitNo
}
