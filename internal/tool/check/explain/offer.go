package explain

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file decides whether some edits are offered as a fix. They are judged twice: on a
// copy of the level, which is cheap, and then on the edited text of the file, read afresh.

const (
	alternatives    = 2       // fixes that are offered for one finding
	alternativeWork = 200_000 // for which it looks on, once it has a good one
)

// offers gathers the fixes for one finding.
type offers struct {
	*Explainer
	judge func(*world.World) grade

	// isLateAnyway says whether the level has no win within its time limit as it is. Only
	// then may a fix raise the limit as well.
	isLateAnyway func() bool

	found   []offer
	grades  map[string]grade // of each fix that has been examined, by its words
	offered map[string]bool  // likewise, those that have passed
	stopAt  int              // the work that is left when the search ends
}

type offer struct {
	diag.Fix
	flaws                   grade
	removes, allowsMoreTime bool
}

// compare puts the better fix first. Taking something away comes last, and before that a
// longer time limit. Otherwise the one that leaves fewer flaws is the better.
func (f offer) compare(other offer) int {
	rank := func(f offer) int { return slices.Index([]bool{f.removes, f.allowsMoreTime, true}, true) }
	return cmp.Or(cmp.Compare(rank(other), rank(f)), cmp.Compare(f.flaws, other.flaws))
}

func (x *Explainer) newOffers(judge func(*world.World) grade) *offers {
	isLate := sync.OnceValue(func() bool { return !x.isInTime(x.world) })
	return &offers{Explainer: x, judge: judge, isLateAnyway: isLate, grades: map[string]grade{"": fails}, offered: map[string]bool{}}
}

// good counts the fixes so far that take nothing away.
func (o *offers) good() (count int) {
	for _, f := range o.found {
		if !f.removes {
			count++
		}
	}
	return count
}

// isOver reports whether there are enough fixes, or no work is left to look for more.
func (o *offers) isOver() bool {
	return o.outOfWork() || o.left < o.stopAt || o.good() > alternatives
}

// fixes returns the best that were found. Equals stay in the order in which they were tried.
func (o *offers) fixes() (fixes []diag.Fix) {
	slices.SortStableFunc(o.found, offer.compare)
	for _, f := range o.found[:min(len(o.found), alternatives)] {
		fixes = append(fixes, f.Fix)
	}
	return fixes
}

// try reports whether some edits together are a new fix, and if so keeps it.
func (o *offers) try(edits ...edit) bool { return o.tryToBeat(nil, edits) }

// tryBest tries some fixes of one kind, and keeps only the best of them.
func (o *offers) tryBest(fixes iter.Seq[[]edit]) {
	if o.isOver() {
		return
	}
	var best *offer
	for edits := range fixes {
		if o.tryToBeat(best, edits) {
			best = &o.found[len(o.found)-1]
		}
		if best != nil && best.flaws == flawless && !best.allowsMoreTime || o.isOver() {
			return
		}
	}
}

// tryToBeat is try, except that the fix must be better than a rival, and takes its place.
// The rival may be nil.
func (o *offers) tryToBeat(rival *offer, edits []edit) bool {
	bytes := 2 * softlock.CopyBytes(o.world)
	if len(edits) == 0 || o.outOfWork() || o.budget.Take(bytes) != nil {
		return false
	}
	defer o.budget.Release(bytes)
	began := o.left
	differences, flaws := o.examine(edits)
	if flaws == fails {
		return false
	}
	work := began - o.left
	for i := len(edits) - 1; i >= 0 && len(edits) > 1; i-- { // leave out each edit that is not needed
		fewer := slices.Delete(slices.Clone(edits), i, i+1)
		if less, g := o.examine(fewer); g != fails && g <= flaws {
			edits, differences, flaws = fewer, less, g
		}
	}
	if o.offered[differences.key(edits)] {
		return false
	}
	o.offered[differences.key(edits)] = true
	f, w := offer{flaws: flaws, removes: differences.removes}, differences.now
	if w.TimeLimit != world.None {
		time := o.winTime(w)
		if f.allowsMoreTime = time > w.TimeLimit; f.allowsMoreTime {
			if time > cond.MaxNumber || !o.isLateAnyway() {
				return false
			}
			w.TimeLimit = time
			differences = o.compare(w)
		}
	}
	if f.Message = differences.words(edits); rival != nil && f.compare(*rival) >= 0 || !o.confirm(&f.Fix, differences, work) {
		return false
	}
	if rival != nil {
		*rival = f
	} else {
		o.found = append(o.found, f)
	}
	if !f.removes {
		o.stopAt = max(o.stopAt, o.left-alternativeWork)
	}
	return true
}

// examine makes some edits in a copy of the level, and grades that unless it has before.
func (o *offers) examine(edits []edit) (*comparison, grade) {
	o.spend(0)
	differences := o.compare(o.edited(nil, edits...).World)
	key := differences.key(edits)
	if _, known := o.grades[key]; !known {
		o.grades[key] = o.grade(differences.now)
	}
	return differences, o.grades[key]
}

// grade is judge, except that a fix may not win the level at once.
func (o *offers) grade(w *world.World) grade {
	if rules.Begin(w).Outcome == rules.Won {
		return fails
	}
	return o.judge(w)
}

// confirm makes a fix in the text of the file, if there is one to edit, and judges the
// result. That is allowed twice the work that judging the copy took, whatever is left.
func (o *offers) confirm(fix *diag.Fix, differences *comparison, work int) bool {
	if o.openSource().document == nil && o.source.sheet == nil {
		return o.budget.Err() == nil
	}
	left := o.left
	defer func() { o.left = left - work }()
	if o.source.sheet != nil {
		cells, edited := differences.editCells()
		if o.left = 2*work + leastFindingWork; edited != nil && o.grade(edited) != fails && o.isInTime(edited) {
			fix.Cells = cells
		}
		return o.budget.Err() == nil
	}
	edited := o.editSource(differences.write)
	if edited == nil || len(edited.warnings) > len(o.source.warnings) {
		return false
	}
	fix.Edits, o.left = edited.edits, 2*work+leastFindingWork
	work += edited.work
	return o.grade(edited.world) != fails && o.isInTime(edited.world)
}
