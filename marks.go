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
		if err := addFaults(w, &marks, o.Report); err != nil {
			return marks, err
		}
		shown = cmp.Or(shown, o.Report.Route)
	}
	if shown != nil {
		err = o.addRoute(b, w, &marks, *shown)
	}
	return marks, err
}

// addFaults adds the faults in a report to the marks. It refuses those that were
// found in some other level.
func addFaults(w *world.World, marks *draw.Marks, report *CheckReport) error {
	for _, id := range report.UnreachableRooms {
		room, ok := w.FindRoom(id)
		if !ok {
			return catalog.NoRoomToMark.Err(id)
		}
		marks.Unreachable = append(marks.Unreachable, room)
	}
	for _, f := range report.Findings {
		action, isAction := w.FindAction(f.Action)
		room, isRoom := w.FindRoom(f.Room)
		switch {
		case f.Code != check.Softlock:
		case f.Door > len(w.Level.Doors):
			return catalog.NoDoorToMark.Err(f.Door)
		case f.Door > 0:
			marks.Fatal = append(marks.Fatal, world.Part{Kind: world.DoorPart, Index: fatalDoor(w, f)})
		case isAction:
			marks.Fatal = append(marks.Fatal, world.Part{Kind: world.ActionPart, Index: action})
		case isRoom:
			marks.Fatal = append(marks.Fatal, world.Part{Kind: world.PilePart, Index: room})
		}
	}
	return nil
}

// fatalDoor returns the door of a softlock; of a warp, the one that its route takes last.
func fatalDoor(w *world.World, f Finding) int {
	door := f.Door - 1
	for i := 0; f.Route != nil && i < len(f.Route.Steps); i++ {
		if st := f.Route.Steps[i]; st.Door == f.Door {
			from, _ := w.FindRoom(st.From)
			door = w.DoorFrom(door, max(0, from))
		}
	}
	return door
}

// addRoute adds a route to the marks. Every view shows it as it is given.
func (o DrawOptions) addRoute(b *budget.Budget, w *world.World, marks *draw.Marks, r level.Route) error {
	play, end, err := route.Follow(b, w, r)
	if err != nil {
		return err
	}
	if marks.Wins = end.Outcome == rules.Won; o.Live {
		marks.Position = end
	}
	if marks.Wins && o.View != ViewMap && w.IsParallel() {
		schedule, err := teamreport.Analyze(b, rules.Begin(w), play)
		if err != nil {
			return err
		}
		marks.Critical = slices.Sorted(slices.Values(schedule.Critical))
	}
	marks.Route = &play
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
	case o.Route != nil && marks.Wins && w.TimeLimit != world.None && marks.Route.Time > w.TimeLimit:
		return catalog.CaptionLateWayOut.With(length, time(w.TimeLimit))
	case o.Route != nil && marks.Wins:
		return catalog.CaptionWayOut.With(length)
	case o.Route != nil && o.Report != nil && o.Report.Trap != nil:
		return catalog.CaptionWayIntoSoftlock.With(length)
	case o.Route != nil:
		return catalog.CaptionRoute.With(length)
	case o.Report == nil:
		return nil
	}
	verdict := verdictCaption(w, o.Report, length)
	switch r := o.Report; {
	case r.Trap == nil:
		return verdict
	case o.View == ViewMap && (r.MoreTraps || r.Omitted > 0):
		return catalog.CaptionMoreTraps.With(verdict)
	}
	return catalog.CaptionTraps.With(verdict)
}

// verdictCaption words the status of a report, whose route has some length.
func verdictCaption(w *world.World, r *CheckReport, length catalog.Text) catalog.Text {
	time := narrate.Narrator{World: w}.Time
	// A report that a program made itself may have only a status and a route.
	fastest := r.Optimal || r.Status != Unknown && r.LowerBound == nil
	switch {
	case r.Status == Unsolvable:
		return catalog.CaptionUnsolvable
	case length == nil && r.Winnable != nil:
		return catalog.CaptionWinnable
	case length == nil:
		return catalog.CaptionNoVerdict
	case r.Status == OutOfTime && fastest:
		return catalog.CaptionOutOfTime.With(length, time(w.TimeLimit))
	case r.Status == OutOfTime:
		return catalog.CaptionEveryWinIsLate.With(length, time(w.TimeLimit))
	case fastest:
		return catalog.CaptionFastest.With(length)
	case r.LowerBound != nil && *r.LowerBound > 0:
		return catalog.CaptionWinnableAbove.With(length, time(*r.LowerBound))
	}
	return catalog.CaptionWinnableIn.With(length)
}
