package cli

import (
	"context"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/wording/narrate"
)

type teamFlags struct {
	levelFlags
	sizes teamSizes
	pace  float64
}

func (a *app) teamCommand() command {
	var f teamFlags
	cmd := a.newCommand("team LEVEL", catalog.SummaryTeam, catalog.HelpTeam, func(ctx context.Context, args []string) error {
		err := a.team(ctx, args[0], &f)
		a.printStopped(&f.searchFlags, err, `"teams":[]`)
		return err
	})
	cmd.Example = `  wayout team room.csv --time-limit 60
  wayout team room.yaml --players 2,4,6 --pace 1.5
  wayout team room.yaml --players 4 --json`
	cmd.flag(&f.sizes, "players", catalog.UsageTeamSizes)
	cmd.Flags().Float64Var(&f.pace, "pace", 1, "")
	cmd.describe("pace", catalog.UsagePace)
	f.add(cmd)
	f.addQuick(cmd)
	f.addJSON(cmd)
	return cmd
}

func (a *app) team(ctx context.Context, path string, f *teamFlags) error {
	if f.pace == 0 { // which the options would take for 1
		return misuse(catalog.PaceWrong.With(f.pace))
	}
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.levelFlags)
	if err != nil {
		return err
	}
	r, err := search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.TeamReport, error) {
		return l.Team(ctx, wayout.TeamOptions{Players: f.sizes, Pace: f.pace, Quick: f.quick, Lang: a.lang(f.json), Limits: limits})
	})
	switch {
	case err != nil:
	case f.json:
		err = a.printJSON(r)
	default:
		teamPage{a, r, l.Level(), namesOf(l.Level()), narrate.Unit(r.Unit)}.write()
	}
	switch {
	case err != nil:
		return err
	case anyTeamIs(r, wayout.Unknown):
		return exitUnknown
	case anyTeamIs(r, wayout.Solved):
		return nil
	}
	return exitNo
}

func anyTeamIs(r *wayout.TeamReport, status wayout.Status) bool {
	return slices.ContainsFunc(r.Teams, func(t wayout.TeamResult) bool { return t.Status == status })
}
