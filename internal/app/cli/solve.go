package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	narrate "example.com/wayout/internal/wording/teller"
)

type solveFlags struct {
	level     levelFlags
	search    searchFlags
	lang      catalog.Lang
	algorithm string
	everyStep bool
}

func (a *app) solveCommand() *cobra.Command {
	f := solveFlags{algorithm: string(wayout.Auto)}
	cmd := &cobra.Command{
		Use:   "solve LEVEL",
		Short: "Find the fastest way out, or why there is none",
		Long: `Find the fastest way to win a level, and prove that it is the fastest; or say
why no play wins. A timeout, the memory limit or Ctrl-C ends the search with the
best route so far and a time before which nothing wins.`,
		Example: `  wayout solve level.yaml
  wayout example three-floors | wayout solve - --lang zh
  wayout solve level.yaml --players 2 --json > route.json`,
		Args: arguments,
		RunE: func(cmd *cobra.Command, args []string) error { return a.solve(cmd.Context(), args[0], &f) },
	}
	f.level.add(cmd)
	f.search.add(cmd)
	addLang(cmd, &f.lang)
	addChoice(cmd, &f.algorithm, "algo", "way to search; all give the same least time", "auto", "bfs", "astar")
	cmd.Flags().BoolVar(&f.everyStep, "every-step", false, "tell each move of a long walk")
	return cmd
}

func (a *app) solve(ctx context.Context, path string, f *solveFlags) error {
	began := time.Now()
	ctx, stop := f.search.start(ctx)
	defer stop()
	l, err := a.load(ctx, path, &f.level)
	var s *wayout.Solution
	if err == nil {
		s, err = a.solveLoaded(ctx, l, f)
	}
	if early, ok := errors.AsType[stopped](err); ok {
		s = &wayout.Solution{Status: wayout.Unknown, Limit: early.limit, LowerBound: new(0)}
		s.Stats.Seconds, err = time.Since(began).Seconds(), nil
	} else if err != nil {
		return err
	}
	switch {
	case f.search.json:
		err = a.printSolution(s)
	case l == nil:
		fmt.Fprintln(a.out, a.unknownLine(f.lang, s.Limit))
	default:
		a.tellSolution(l.World, s, f)
	}
	if err != nil {
		return err
	}
	return exitFor(s.Status)
}

func (a *app) solveLoaded(ctx context.Context, l *loaded, f *solveFlags) (*wayout.Solution, error) {
	reading := time.Since(l.began)
	limits, erase := a.limits(&f.search)
	defer erase()
	s, err := awaitSearch(ctx, func() (*wayout.Solution, error) {
		return wayout.Solve(l.context(ctx), l.Level, wayout.SolveOptions{Algorithm: wayout.Algorithm(f.algorithm), Limits: limits})
	})
	if err == nil {
		s.Stats.Seconds += reading.Seconds()
	}
	return s, err
}

func (a *app) tellSolution(w *world.World, s *wayout.Solution, f *solveFlags) {
	teller := narrate.Teller{Lang: f.lang, Style: a.style}
	from := rules.Begin(w)
	heading := []string{a.style.Bold(terminal.Safe(w.Level.Name))}
	if s.Route != nil {
		heading = append(heading, a.style.Dim(terminal.Safe(w.Level.Text)), teller.Opening(from))
	}
	if heading = slices.DeleteFunc(heading, func(line string) bool { return line == "" }); len(heading) > 0 {
		fmt.Fprint(a.out, strings.Join(heading, "\n"), "\n\n")
	}
	if s.Route != nil && (s.Time > 0 || len(s.Steps) > 0) {
		teller.Write(a.out, from, *s.Route, !f.everyStep)
		fmt.Fprintln(a.out)
	}
	if s.Reason != nil {
		diag.Render(a.out, *s.Reason, catalog.Printer{}, a.style)
		fmt.Fprintln(a.out)
	}
	fmt.Fprintln(a.out, a.verdictLine(teller, w, s))
}

func (a *app) verdictLine(t narrate.Teller, w *world.World, s *wayout.Solution) string {
	say := func(english, chinese string, args ...any) string {
		return fmt.Sprintf(t.Lang.Pick(english, chinese), args...)
	}
	switch s.Status {
	case wayout.Solved:
		steps := len(s.Steps)
		if corridor.IsMaze(w) && (len(w.Start) == 1 || w.Turns) {
			steps = s.Time // people count a maze's steps in cells, not corridors
		}
		line := a.style.Green(say("Solved", "已通关")) + say(" in %s (%s), proved fastest.", "：用时 %s（%s），已证明最快。",
			t.Time(w, s.Time), t.Lang.Pick(terminal.Plural(steps, "step"), fmt.Sprint("共 ", steps, " 步")))
		if w.TimeLimit != world.None {
			line += say(" The limit is %s.", "时限为 %s。", t.Time(w, w.TimeLimit))
		}
		return line
	case wayout.OutOfTime:
		return a.style.Red(say("Out of time", "超时")) + say(": the fastest win takes %s, and the limit is %s.", "：最快也要 %s，而时限为 %s。",
			t.Time(w, s.Time), t.Time(w, w.TimeLimit))
	case wayout.Unsolvable:
		return a.style.Red(say("Unsolvable", "无解")) + say(": it is proved that no play wins.", "：已证明任何玩法都无法通关。")
	}
	found := say("No win was found", "尚未找到通关路线")
	if s.Route != nil {
		found = say("This route wins in %s", "这条路线用时 %s", t.Time(w, s.Time))
	}
	if *s.LowerBound > 0 {
		found += say("; none takes less than %s", "；任何路线都至少要 %s", t.Time(w, *s.LowerBound))
	}
	return a.unknownLine(t.Lang, s.Limit) + "\n" + found + say(".", "。")
}

func (a *app) unknownLine(lang catalog.Lang, limit wayout.Limit) string {
	if lang == catalog.English {
		return a.style.Yellow("Unknown") + ": " + whyStopped(limit) + "."
	}
	why := "搜索被中断"
	switch limit {
	case wayout.LimitTimeout:
		why = "搜索时间已到（可调大 --timeout）"
	case wayout.LimitMemory:
		why = "内存已达上限（可调大 --max-memory）"
	}
	return a.style.Yellow("未知") + "：" + why + "。"
}
