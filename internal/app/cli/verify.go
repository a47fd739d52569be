package cli

import (
	"context"
	"errors"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

func (a *app) verifyCommand() command {
	var f levelFlags
	cmd := a.newCommand("verify LEVEL ROUTE", catalog.SummaryVerify, catalog.HelpVerify, func(ctx context.Context, args []string) error {
		err := a.verify(ctx, args[0], args[1], &f)
		a.printStopped(&f.searchFlags, err, `"status":"unknown"`)
		return err
	})
	cmd.Example = `  wayout solve level.yaml --json > route.json
  wayout verify level.yaml route.json`
	f.add(cmd)
	f.addJSON(cmd)
	return cmd
}

func (a *app) verify(ctx context.Context, levelPath, routePath string, f *levelFlags) error {
	if levelPath == "-" && routePath == "-" {
		return misuse(catalog.BothStandardInput.With("ROUTE"))
	}
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.load(ctx, levelPath, f)
	if err != nil {
		return err
	}
	file, err := a.loadRoute(ctx, routePath, f)
	if err != nil {
		return err
	}
	v, err := await(ctx, func() (*wayout.Verification, error) {
		return l.Verify(ctx, file.Route, wayout.VerifyOptions{Lang: a.lang(f.json)})
	})
	switch {
	case err != nil:
	case f.json:
		err = a.printJSON(v)
	case v.Valid:
		steps := catalog.Steps.With(len(file.Route.Steps))
		a.println(catalog.Labelled.With(a.green(catalog.VerdictValid), catalog.ValidRouteWins.With(l.unit().Ticks(v.Time), steps)))
	default:
		diag.Render(a.out, a.whyInvalid(file, v), a.say, a.style)
	}
	if err == nil && !v.Valid {
		return exitNo
	}
	return err
}

// whyInvalid places the reason why a route is not valid in its file.
func (a *app) whyInvalid(file *wayout.RouteFile, v *wayout.Verification) level.Diagnostic {
	if v.Step > 0 {
		return file.Diagnostic(v.Step, a.say.Say(catalog.StepIsIllegal, v.Step, v.Reason))
	}
	return file.Diagnostic(0, v.Reason)
}

// placeInRoute turns the error of an illegal step in a route's file, which may be nil,
// into what verify says of it. Any other error is returned as it is.
func (a *app) placeInRoute(ctx context.Context, l *loaded, file *wayout.RouteFile, err error) error {
	if _, illegal := errors.AsType[*wayout.IllegalStepError](err); !illegal || file == nil {
		return err
	}
	// The error's own reason is in the language of the call, which for JSON may not be the reader's.
	v, err := l.Verify(context.WithoutCancel(ctx), file.Route, wayout.VerifyOptions{Lang: a.say.Lang.String()})
	if err != nil {
		return err
	}
	return level.Diagnostics{a.whyInvalid(file, v)}
}
