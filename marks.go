package wayout

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/check"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// This file turns a report and a route into the marks on a picture.

func (o DrawOptions) marks(b *budget.Budget, w *world.World) (marks draw.Marks, err error) {
	shown := o.Route
	if o.Report != nil {
		marks.Unreachable, marks.Fatal = o.Report.UnreachableRooms, fatalSteps(o.Report.Findings)
		shown = cmp.Or(shown, o.Report.Route)
	}
	if shown != nil {
		err = o.addRoute(b, w, &marks, *shown)
	}
	return marks, err
}

func fatalSteps(findings []Finding) (steps []level.Step) {
	for _, f := range findings {
		switch {
		case f.Code != check.Softlock:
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

// addRoute adds a route to the marks. A map shows the fastest as [Solve] gives it;
// the other views show it as [Team] does, with the work shared evenly.
func (o DrawOptions) addRoute(b *budget.Budget, w *world.World, marks *draw.Marks, r level.Route) error {
	play, end, err := route.Follow(b, w, r)
	if err != nil {
		return err
	}
	if marks.Wins = end.Outcome == rules.Won; o.Live {
		marks.Position = end
	}
	from := rules.Begin(w)
	if marks.Wins && o.View != ViewMap && w.Features().Has(world.ParallelPlay) {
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

// caption says what a picture shows.
func (o DrawOptions) caption(w *world.World, marks draw.Marks) catalog.Text {
	time := narrate.Narrator{World: w}.Time
	var length catalog.Text
	if r := marks.Route; r != nil {
		if length = time(r.Time); len(w.Start) > 1 {
			length = catalog.CaptionForPlayers.With(length, len(w.Start))
		}
	}
	switch {
	case marks.Position != nil:
		return catalog.CaptionAfter.With(time(marks.Position.Time))
	case o.Route != nil && marks.Wins:
		return catalog.CaptionWayOut.With(length)
	case o.Route != nil && o.Report != nil && o.Report.Trap != nil:
		return catalog.CaptionWayIntoSoftlock.With(length)
	case o.Route != nil:
		return catalog.CaptionRoute.With(length)
	case o.Report == nil:
		return nil
	}
	verdict := catalog.Text(catalog.CaptionNoVerdict)
	switch o.Report.Status {
	case Solved:
		verdict = catalog.CaptionFastest.With(length)
	case OutOfTime:
		verdict = catalog.CaptionOutOfTime.With(length, time(w.TimeLimit))
	case Unsolvable:
		verdict = catalog.CaptionUnsolvable
	case Unknown:
		if length != nil {
			verdict = catalog.CaptionBestFound.With(length)
		}
	}
	switch r := o.Report; {
	case r.Trap == nil:
		return verdict
	case o.View == ViewMap && (r.MoreTraps || r.Omitted > 0):
		return catalog.CaptionMoreTraps.With(verdict)
	}
	return catalog.CaptionTraps.With(verdict)
}
