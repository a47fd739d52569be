package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
)

type solveFlags struct {
	levelFlags
	algorithm string
	everyStep bool
}

func (a *app) solveCommand() command {
	f := solveFlags{algorithm: string(wayout.Auto)}
	cmd := a.newCommand("solve LEVEL", catalog.SummarySolve, catalog.HelpSolve, func(ctx context.Context, args []string) error {
		return a.solve(ctx, args[0], &f)
	})
	cmd.Example = `  wayout solve level.yaml
  wayout example three-floors | wayout solve - --lang zh
  wayout solve level.yaml --players 2 --json > route.json`
	f.add(cmd)
	f.addQuick(cmd)
	f.addJSON(cmd)
	cmd.choiceFlag(&f.algorithm, "algo", catalog.UsageAlgo, string(wayout.Auto), string(wayout.BFS), string(wayout.AStar))
	cmd.boolFlag(&f.everyStep, "every-step", "", catalog.UsageEveryStep)
	return cmd
}

func (a *app) solve(ctx context.Context, path string, f *solveFlags) error {
	began := time.Now()
	ctx, stop := f.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.levelFlags)
	var s *wayout.Solution
	if err == nil {
		s, err = search(ctx, a, &f.searchFlags, func(limits wayout.Limits) (*wayout.Solution, error) {
			return l.Solve(ctx, wayout.SolveOptions{Algorithm: wayout.Algorithm(f.algorithm), Quick: f.quick, Lang: a.lang(f.json), Limits: limits})
		})
	}
	switch early, isEarly := errors.AsType[stopped](err); {
	case isEarly:
		s = &wayout.Solution{Status: wayout.Unknown, Limit: early.limit, LowerBound: new(0)}
		s.Stats.Seconds, err = time.Since(began).Seconds(), nil
	case err != nil:
		return err
	default:
		s.Stats.Seconds += l.reading.Seconds()
	}
	switch {
	case f.json:
		err = a.printSolution(s)
	case l == nil:
		a.println(a.unknownLine(s.Limit))
	default:
		// The best route so far is told even if a limit has ended ctx.
		err = a.tellSolution(context.WithoutCancel(ctx), l, s, f.everyStep)
	}
	if err != nil {
		return err
	}
	return exitFor(s.Status)
}

func (a *app) tellSolution(ctx context.Context, l *loaded, s *wayout.Solution, everyStep bool) (err error) {
	told, story := new(wayout.Walkthrough), ""
	if s.Route != nil {
		options := wayout.TellOptions{Lang: a.say.Lang.String(), EveryStep: everyStep, ANSI: bool(a.style)}
		if told, err = l.Tell(ctx, *s.Route, options); err != nil {
			return err
		}
		story = l.Level().Text
	}
	heading := []catalog.Text{a.bold(safe(l.Level().Name)), a.dim(safe(story)), catalog.Verbatim(told.Opening)}
	if a.println(heading...); a.say.Sprint(catalog.Join(nil, heading...)) != "" {
		fmt.Fprintln(a.out)
	}
	if len(told.Lines) > 0 {
		fmt.Fprintln(a.out, told)
	}
	if told.ByRegion {
		a.println(a.dim(catalog.EveryStepIsTold))
	}
	if s.Reason != nil {
		diag.Render(a.out, *s.Reason, a.say, a.style)
		fmt.Fprintln(a.out)
	}
	a.println(a.solveVerdict(l, s, told.Length)...)
	return nil
}

func (a *app) solveVerdict(l *loaded, s *wayout.Solution, steps int) []catalog.Text {
	ticks, limit := l.unit().Ticks, l.Level().TimeLimit
	var theLimit catalog.Text
	if limit != nil {
		theLimit = catalog.TheLimitIs.With(ticks(*limit))
	}
	switch {
	case s.Status == wayout.Unsolvable:
		return []catalog.Text{catalog.Labelled.With(a.red(catalog.VerdictUnsolvable), catalog.ProvedNoPlayWins)}
	case s.Route == nil:
		found := catalog.Text(catalog.NoWinFound)
		if *s.LowerBound > 0 {
			found = catalog.Join(catalog.Semicolon, found, catalog.NoRouteTakesLess.With(ticks(*s.LowerBound)))
		}
		return []catalog.Text{a.unknownLine(s.Limit), catalog.Sentence.With(found)}
	case s.Status == wayout.OutOfTime:
		late := catalog.FastestWinIsLate.With(ticks(s.Time), ticks(*limit))
		if !s.Optimal {
			late = catalog.EveryWinIsLate.With(ticks(s.Time), ticks(*s.LowerBound), ticks(*limit))
		}
		return []catalog.Text{catalog.Labelled.With(a.red(catalog.VerdictOutOfTime), late)}
	case s.Optimal:
		return []catalog.Text{catalog.Join(catalog.Space, a.green(catalog.SolvedFastest.With(ticks(s.Time), catalog.Steps.With(steps))), theLimit)}
	}
	takes := catalog.RouteTakes.With(ticks(s.Time), catalog.Steps.With(steps))
	if *s.LowerBound > 0 {
		takes = catalog.RouteTakesAtLeast.With(ticks(s.Time), catalog.Steps.With(steps), ticks(*s.LowerBound))
	}
	label, doubt := a.green(catalog.VerdictWinnable), a.dim(catalog.QuickIsNotFastest)
	if s.Status == wayout.Unknown {
		doubt = catalog.LeastTimeIsUnknown.With(whyStopped(s.Limit))
	}
	switch {
	case limit == nil || s.Time <= *limit:
	case *s.LowerBound > *limit:
		label, takes, theLimit = a.red(catalog.VerdictOutOfTime), catalog.EveryWinIsLate.With(ticks(s.Time), ticks(*s.LowerBound), ticks(*limit)), nil
	default:
		label, doubt, theLimit = a.yellow(catalog.VerdictWinnable), catalog.InTimeIsUnknown.With(ticks(*limit), whyStopped(s.Limit)), nil
	}
	return []catalog.Text{catalog.Join(catalog.Space, catalog.Labelled.With(label, takes), theLimit), doubt}
}
