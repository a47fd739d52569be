// Package annotate turns what the public package says of a level into the marks
// on a picture of it, alike for the command line and the workbench.
package annotate

import (
	"fmt"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/internal/tool/teamreport"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

// Options say what a picture shows. With neither a report nor a route it shows the bare level.
type Options struct {
	View   draw.View
	Report *wayout.CheckReport // gives the verdict, the faults and the fastest route
	Route  *level.Route        // is shown in place of the fastest
	Live   bool                // shows the position at the end of the route
	Lang   catalog.Lang
}

// Picture draws a level. The error is [*route.Illegal] if a route breaks the rules.
func Picture(b *budget.Budget, w *world.World, o Options) (*draw.Picture, error) {
	var marks draw.Marks
	shown := o.Route
	if o.Report != nil {
		marks.Unreachable, marks.Fatal = o.Report.UnreachableRooms, fatalSteps(o.Report.Findings)
		if shown == nil {
			shown = o.Report.Route
		}
	}
	if shown != nil {
		if err := addRoute(b, w, &marks, *shown, o); err != nil {
			return nil, err
		}
	}
	marks.Caption = caption(w, marks, o)
	return draw.New(b, w, o.View, marks, o.Lang)
}

func fatalSteps(findings []wayout.Finding) (steps []level.Step) {
	for _, f := range findings {
		switch {
		case f.Code != "softlock":
		case f.Door > 0:
			steps = append(steps, level.Step{Do: level.Move, Door: f.Door})
		case f.Action != "":
			steps = append(steps, level.Step{Do: level.Act, Action: f.Action, Room: f.Room})
		case f.Room != "":
			steps = append(steps, level.Step{Do: level.Take, Room: f.Room})
		}
	}
	return steps
}

// Replay plays a route by the rules, and returns it as a play, with the state at its end.
func Replay(b *budget.Budget, w *world.World, r level.Route) (rules.Play, *rules.State, error) {
	var play rules.Play
	s := rules.Begin(w)
	err := route.Walk(b, s, r, func(st rules.Step) { play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: st}) })
	play.Time = s.Time
	return play, s, err
}

// addRoute adds a route to the marks. A map shows the fastest as `solve` tells
// it; the other views show it as `team` does, with the work shared evenly.
func addRoute(b *budget.Budget, w *world.World, marks *draw.Marks, r level.Route, o Options) error {
	play, end, err := Replay(b, w, r)
	if err != nil {
		return err
	}
	if marks.Wins = end.Outcome == rules.Won; o.Live {
		marks.Position = end
	}
	from := rules.Begin(w)
	if marks.Wins && o.View != draw.Map && len(w.Start) > 1 && !w.Turns {
		if o.Route == nil {
			play = teamreport.Polish(b, from, play)
		}
		schedule, err := teamreport.Analyze(b, from, play)
		if err != nil {
			return err
		}
		marks.Critical = slices.Sorted(slices.Values(schedule.Critical))
	}
	marks.Route, marks.Play = new(route.Of(from, play)), play
	return nil
}

func caption(w *world.World, marks draw.Marks, o Options) string {
	say := func(english, chinese string, args ...any) string {
		return fmt.Sprintf(o.Lang.Pick(english, chinese), args...)
	}
	time := func(ticks int) string { return narrate.Teller{Lang: o.Lang}.Time(w, ticks) }
	var length string
	if r := marks.Route; r != nil {
		length = time(r.Time)
		if len(w.Start) > 1 {
			length += say(" for %d players", "（%d 人）", len(w.Start))
		}
	}
	switch {
	case marks.Position != nil:
		return say("After %s", "经过 %s", time(marks.Position.Time))
	case o.Route != nil && marks.Wins:
		return say("A way out in %s", "一条通关路线：%s", length)
	case o.Route != nil && o.Report != nil && o.Report.Trap != nil:
		return say("A way into a softlock, in %s", "一条陷入死局的路线：%s", length)
	case o.Route != nil:
		return say("A route of %s", "一条路线：%s", length)
	case o.Report == nil:
		return ""
	}
	var verdict string
	switch o.Report.Status {
	case wayout.Solved:
		verdict = say("Fastest way out: %s", "最快通关：%s", length)
	case wayout.OutOfTime:
		verdict = say("Out of time: the fastest way out takes %s, and the limit is %s", "超时：最快也要 %s，而时限为 %s", length, time(w.TimeLimit))
	case wayout.Unsolvable:
		verdict = say("No play wins", "无法通关")
	default:
		if verdict = say("The search ended with no verdict", "搜索未得出结论"); marks.Route != nil {
			verdict = say("Best way out found: %s, not proved fastest", "目前最快：%s，未证明最优", length)
		}
	}
	if o.Report.Trap != nil {
		verdict += say(" · players can get trapped", " · 玩家可能陷入死局")
	}
	if r := o.Report; r.Trap != nil && o.View == draw.Map && (r.MoreTraps || r.Omitted > 0) {
		verdict += say(", perhaps by more steps than are marked", "，致命步骤可能不止标出的这些")
	}
	return verdict
}
