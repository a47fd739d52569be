package generate

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/softlock"
)

// A level that is right by construction is put to the checker and the solver as
// a second opinion. These counts keep that to a fraction of a second: beyond
// them the construction stands alone.
const (
	surveyWork      = 2_000_000
	statesToConfirm = 30_000
	statesToMeasure = 200_000 // for a least time that is not known already

	largestTeamToMeasure = 8 // beyond it, one state can have too many successors to list
)

// A window is the least times that are asked for.
type window struct{ least, most int }

// miss returns -1 if a level is known to be too short, 1 if too long, and otherwise 0.
func (w window) miss(r *Result) int {
	switch {
	case r.Most < w.least:
		return -1
	case r.Least > w.most:
		return 1
	}
	return 0
}

// decides reports whether enough is known of a level's time to keep it or throw it away.
func (w window) decides(r *Result) bool {
	return w.miss(r) != 0 || w.least <= r.Least && r.Most <= w.most
}

// confirm checks a built level and measures it. Its least time is in r already
// if it is known. A fault is an error in this program, and no reason to try
// again: the level of a seed must not depend on what the checker can prove.
func confirm(b *budget.Budget, r *Result, known bool, wanted window) error {
	w, err := world.Resolve(r.Level)
	if err != nil {
		return faulty(err.Error())
	}
	if fault := faultIn(w, softlock.Level(b, w, softlock.Question{Work: surveyWork})); fault != "" {
		return faulty(fault)
	}
	if !known {
		_, err = leastTime(b, w, r, wanted)
	} else if a, failed := solveWithin(b, w, statesToConfirm); failed != nil {
		err = failed
	} else if a.Bound > r.Least || a.Play != nil && a.Play.Time < r.Least {
		err = faulty(fmt.Sprintf("its least time is not %d", r.Least))
	}
	if err != nil {
		return err
	}
	r.Depth, r.Branching = measure(b, w)
	return b.Err()
}

func faulty(fault string) error {
	return fmt.Errorf("internal error: the generated level is wrong (%s); please report these options, and use another seed meanwhile", fault)
}

const unwinnable = "it cannot be won"

// faultIn names a guarantee that a level is proved to break, or returns "".
func faultIn(w *world.World, facts softlock.Facts) string {
	switch {
	case facts.Winnable == softlock.No:
		return unwinnable
	case facts.Softlock == softlock.Yes:
		return "it has a softlock"
	case facts.Used == nil:
		return ""
	}
	return unreachable(w, facts.Used.Rooms)
}

// unreachable names a room that is not entered, unless the designer accepts that.
func unreachable(w *world.World, entered []bool) string {
	const code = "unreachable-room"
	for i, room := range w.Level.Rooms {
		if !entered[i] && !slices.Contains(w.Level.Ignore, code) && !slices.Contains(room.Ignore, code) {
			return fmt.Sprintf("the room %q is unreachable", room.ID)
		}
	}
	return ""
}

// leastTime bounds the least time of a level in r. It searches for as long as
// it takes only if the window needs that.
func leastTime(b *budget.Budget, w *world.World, r *Result, wanted window) (a verdict.Answer, err error) {
	if len(w.Start) > largestTeamToMeasure {
		if r.Least, err = soonestExit(b, w); err != nil {
			return a, err
		}
		if r.Most = search.Never; wanted.decides(r) {
			return a, nil
		}
	}
	for _, states := range []int64{statesToMeasure, 0} {
		if a, err = solveWithin(b, w, states); err != nil {
			return a, err
		}
		if r.Least, r.Most = a.Bound, search.Never; a.Play != nil {
			r.Most = a.Play.Time
		}
		if wanted.decides(r) {
			return a, nil
		}
	}
	return a, a.Limit
}

// soonestExit returns a time before which nobody is in an exit, or 0 if there is none.
func soonestExit(b *budget.Budget, w *world.World) (int, error) {
	times, err := earliest.Of(b, w)
	if err != nil || !w.HasExit {
		return 0, err
	}
	soonest := search.Never
	for i := range w.Rooms {
		if w.Rooms[i].Exit {
			soonest = min(soonest, times.Rooms[i])
		}
	}
	return soonest, nil
}

// solveWithin solves a level, and gives up after so many simple states unless that is 0.
func solveWithin(b *budget.Budget, w *world.World, states int64) (verdict.Answer, error) {
	if states > 0 {
		others := max(1, len(w.Start)-1)
		cost := others * others * (1 + len(w.Actions)/8) // of a state, roughly
		b = b.Capped(1+states/int64(cost), 0)
	}
	return solve.From(b, rules.Begin(w), solve.Options{})
}
