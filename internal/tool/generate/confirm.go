package generate

import (
	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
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
	softlockWork    = 2_000_000
	statesToConfirm = 30_000
	statesToMeasure = 200_000 // for a least time that is not known already

	largestTeamToMeasure = 8 // beyond it, one state can have too many successors to list
)

// A timeRange is the least times that are asked for.
type timeRange struct{ least, most int }

// miss returns -1 if a level is known to be too short, 1 if too long, and otherwise 0.
func (t timeRange) miss(r *Result) int {
	switch {
	case r.Most < t.least:
		return -1
	case r.Least > t.most:
		return 1
	}
	return 0
}

// decides reports whether enough is known of a level's time to keep it or throw it away.
func (t timeRange) decides(r *Result) bool {
	return t.miss(r) != 0 || t.least <= r.Least && r.Most <= t.most
}

// confirm checks a built level and measures it. Its least time is in r already
// if it is known. A flaw is an error in this program, and no reason to try
// again: the level of a seed must not depend on what the checker can prove.
func confirm(b *budget.Budget, r *Result, known bool, wanted timeRange) error {
	w, err := world.Resolve(r.Level)
	if err != nil {
		return catalog.GeneratedWrong.Err(catalog.OfError(err))
	}
	if f := flawIn(w, softlock.Level(b, w, softlock.Question{Work: softlockWork})); f.kind != nil {
		return catalog.GeneratedWrong.Err(f.text())
	}
	if !known {
		_, err = leastTime(b, w, r, wanted)
	} else if a, failed := solveWithin(b, w, statesToConfirm); failed != nil {
		err = failed
	} else if a.Bound > r.Least || a.Play != nil && a.Play.Time < r.Least {
		err = catalog.GeneratedWrong.Err(catalog.FlawLeastTime.With(r.Least))
	}
	if err != nil {
		return err
	}
	r.World = w
	r.Depth, r.Branching = measure(b, w)
	return b.Err()
}

// leastTime bounds the least time of a level in r. It searches for as long as
// it takes only if the wanted range cannot be decided otherwise.
func leastTime(b *budget.Budget, w *world.World, r *Result, wanted timeRange) (a verdict.Answer, err error) {
	if len(w.Start) > largestTeamToMeasure {
		exitOnly := *w
		exitOnly.Goal = nil
		times, err := earliest.Of(b, &exitOnly)
		if err != nil {
			return a, err
		}
		if r.Least, r.Most = times.Win(), search.Never; wanted.decides(r) {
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

// solveWithin solves a level. Unless states is 0, it gives up after the work of so
// many states of one player, which is fewer states of a team.
func solveWithin(b *budget.Budget, w *world.World, states int64) (verdict.Answer, error) {
	if states > 0 {
		others := max(1, len(w.Start)-1)
		cost := others * others * (1 + len(w.Actions)/8) // of a state, roughly
		b = b.Capped(1+states/int64(cost), 0)
	}
	return solve.From(b, rules.Begin(w), solve.Options{})
}
