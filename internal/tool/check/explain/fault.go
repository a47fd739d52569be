package explain

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file tells fatal steps with one cause together. Three tolls at which the oil can run out
// are one fault, and so are all the steps that leave somebody outside when the airlock seals.

// A fault is the cause of a softlock, in a form that can be compared. The zero fault is one that
// is not known, and is shared with no other step.
type fault struct {
	kind  faultKind
	name  world.Name // that runs short, is turned, or is lacking
	rooms string     // that are left to a player who is cut off
}

type faultKind uint8

const (
	faultUnknown faultKind = iota
	faultShort             // too little of an item is left
	faultTurned            // a name has changed, and a need is no longer met
	faultCutOff            // a player has no way back
)

// A Report explains one fatal step.
type Report struct {
	diag.Diagnostic
	Culprit softlock.Culprit
	Play    rules.Play // up to the end of the fatal step
	Implied bool       // another report has the same cause, and lists this step; or it only takes time
}

// Softlocks explains some traps of a level about which facts are known. Where waiting is fatal,
// and the designer has not accepted that, a step that does no harm but to take time is implied.
func (x *Explainer) Softlocks(traps []softlock.Trap, facts softlock.Facts) []Report {
	waitingIsFatal := slices.ContainsFunc(traps, func(t softlock.Trap) bool { return t.Kind == world.Idle })
	var groups [][]*fatalStep
	for _, trap := range traps {
		onlyWaits := waitingIsFatal && trap.Kind != world.Idle && !trap.Overtakes && x.onlyWaits(trap)
		x.begin()
		f := x.newFatalStep(trap)
		f.findLoss()
		if f.isLate = onlyWaits; !onlyWaits {
			f.fault = f.findFault()
		}
		f.verdict = f.headline()
		i := slices.IndexFunc(groups, func(group []*fatalStep) bool {
			return f.fault != fault{} && group[0].fault == f.fault || slices.ContainsFunc(group, f.isWrittenAs)
		})
		switch {
		case i < 0:
			groups = append(groups, []*fatalStep{f})
		case f.fault == groups[i][0].fault && f.directness() > groups[i][0].directness(), groups[i][0].isLate && !f.isLate:
			groups[i] = slices.Insert(groups[i], 0, f)
		default:
			groups[i] = append(groups[i], f)
		}
	}
	var reports []Report
	for _, group := range groups {
		reports = append(reports, reportGroup(group, facts)...)
	}
	for i := range reports {
		if reports[i].Fix == nil {
			reports[i].Offer(x.cureAll)
		}
	}
	return reports
}

// isWrittenAs reports whether two fatal steps are one warp, taken from different rooms.
func (f *fatalStep) isWrittenAs(other *fatalStep) bool {
	return f.Kind == world.Move && other.Kind == world.Move && f.world.Written(f.Index) == f.world.Written(other.Index)
}

// reportGroup returns the reports on fatal steps with one cause. The first lists the others.
func reportGroup(group []*fatalStep, facts softlock.Facts) (reports []Report) {
	var also []diag.Note
	for i, f := range group {
		if i > 0 && !slices.ContainsFunc(group[:i], f.isWrittenAs) {
			also = append(also, diag.Note{Text: catalog.TrapAlsoBy.With(onLine(f.doing(), f.position())), Position: f.position()})
		}
	}
	for i, fixes := range remediesOf(group, facts) {
		f := group[i]
		reports = append(reports, f.report())
		reports[i].Offer(fixes)
		reports[i].Implied = i > 0 || f.isLate
	}
	reports[0].Notes = append(reports[0].Notes, labelled(catalog.AlsoLabel, also)...)
	return reports
}

// findFault returns the cause of a fatal step whose loss has been found.
func (f *fatalStep) findFault() fault {
	if item, ok := f.itemLost(); ok {
		return fault{kind: faultShort, name: world.Held.Of(item)}
	}
	for _, n := range f.lacking {
		if name, harms := f.harmedBy(f.step, n.Cond); harms && f.falsifies(n) {
			return fault{kind: faultTurned, name: name}
		}
	}
	if rival, n, ok := f.findRival(); ok {
		name, _ := f.harmedBy(rival, n.Cond)
		return fault{kind: faultTurned, name: name}
	}
	if f.short != nil {
		return fault{kind: faultShort, name: world.Held.Of(f.short.item)}
	}
	if f.Kind != world.Move || f.might.Rooms[f.world.Doors[f.Index].Beyond(f.step.To)] {
		return fault{}
	}
	cutOff := fault{kind: faultCutOff, rooms: fmt.Sprint(f.roomsLeft())}
	if missed := f.obtainable(f.lacking, f.mightBefore()); len(missed) > 0 {
		cutOff.name = missed[0].Name()
	}
	return cutOff
}

// directness ranks the steps of one fault, to find the one that tells it best: a step that does
// the harm itself, and does it as it starts.
func (f *fatalStep) directness() int {
	_, spends := f.itemLost()
	switch {
	case !spends && !slices.ContainsFunc(f.lacking, f.affects):
		return 0
	case f.Overtakes:
		return 1
	}
	return 2
}
