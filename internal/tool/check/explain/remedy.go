package explain

import (
	"reflect"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

const (
	alternatives    = 2      // fixes that are offered for one softlock
	alternativeWork = 20_000 // after which one will do
)

// remedies returns edits that each cure the fatal step, as far as it finds any in its allowance.
func (f *fatalStep) remedies(facts softlock.Facts) (found []edit) {
	if !facts.AllFatal {
		return nil
	}
	began := f.left
	for _, group := range f.candidates() {
		for _, e := range group {
			if f.left < facts.Work/2 || len(found) == alternatives || len(found) > 0 && began-f.left > alternativeWork {
				break
			}
			// Two groups may hold one edit. Its fix is then the same entry with the same arguments.
			isKnown := slices.ContainsFunc(found, func(other edit) bool { return reflect.DeepEqual(other.fix, e.fix) })
			if !isKnown && f.cures(e, facts) {
				found = append(found, e)
				break
			}
		}
	}
	return found
}

// cures reports whether, after an edit, the level can be won, the step is not
// fatal, no other step has become so, and no room is lost.
func (f *fatalStep) cures(e edit, was softlock.Facts) bool {
	now := f.factsAfter(e)
	if now.Winnable != softlock.Yes || !now.AllFatal || now.Used == nil || was.Used == nil {
		return false
	}
	for room, entered := range was.Used.Rooms {
		if entered && !now.Used.Rooms[room] {
			return false
		}
	}
	if slices.ContainsFunc(now.Fatal, func(c softlock.Culprit) bool { return c == f.Culprit || !slices.Contains(was.Fatal, c) }) {
		return false
	}
	if !slices.Contains(now.Fatal, softlock.Culprit{Kind: world.Idle}) {
		return true
	}
	// Waiting is fatal in the edited level. So the step may be fatal still, just by
	// taking time, and the facts do not list such steps. Replay the trap to see.
	_, after, legal := f.Replay(f.edited(nil, e).World)
	if !legal {
		return true
	}
	answer, work := softlock.CanWin(f.budget, after, trialWork)
	f.spend(work)
	return answer == softlock.Yes
}

// candidates returns edits that might cure the step, in groups of which one edit
// is enough, with those that change the least first.
func (f *fatalStep) candidates() [][]edit {
	var (
		refunds    []edit // put more of an item where the step ends
		keeps      []edit // let the player keep what the step spends or wastes
		conditions []edit // keep the step from being taken too soon
		waysOn     []edit // open a way back, or mend what the loss was traced to
		undos      []edit // spare a flag that the step changes, or let an action be done again
		removals   []edit // drop a need that can no longer be met
	)
	room := f.after.Players[0].Room
	if f.Kind != world.Idle {
		room = f.after.Players[f.Play.Steps[len(f.Play.Steps)-1].Players.First()].Room
	}
	for _, n := range f.spent() {
		refunds, keeps = append(refunds, f.placeItem(n.Cond.Index, n.Cond.Number, room)), append(keeps, f.keepItem(n))
	}
	for _, item := range f.overflowed() {
		keeps = append(keeps, f.setMax(item, f.before.Held[item]+f.step.Gives.Count(item)))
	}
	spendsNothing := len(f.spent()) == 0 // else what it spends is what to put back
	for _, n := range f.lacking[:min(len(f.lacking), longestTelling)] {
		if n.site != theGoal {
			removals = append(removals, f.removeNeed(n))
		}
		for test := range n.Cond.Tests() {
			if test.Kind == world.Held && test.Number > 0 && spendsNothing {
				refunds = append(refunds, f.placeItem(test.Index, test.Number, room))
			}
			undos = append(undos, f.repeatSources(test.Name())...)
		}
	}
	if f.isOneWayMove() && !f.world.IsWarp(f.Index) {
		waysOn = append(waysOn, f.makeTwoWay(f.Index))
	}
	waysOn = append(waysOn, f.fixes...)
	switch f.Kind {
	case world.Move, world.Act:
		conditions = f.preconditions()
	case world.Take, world.Idle: // cannot be given a condition
	}
	for _, change := range f.step.Changes {
		if !f.IsSheet() { // whose flags are not the designer's
			undos = append(undos, f.removeChange(f.where, change))
		}
	}
	if len(keeps) > 0 {
		return [][]edit{refunds, keeps, conditions, waysOn, undos, removals}
	}
	return [][]edit{conditions, waysOn, undos, refunds, removals}
}

// repeatSources returns edits that each let an action that has given a name be done again.
func (f *fatalStep) repeatSources(name world.Name) (edits []edit) {
	for _, source := range f.sourcesOf(name) {
		if source.Kind != world.ActionPart || !f.after.Done[source.Index] {
			continue
		}
		if e, ok := f.allowRepeat(source.Index); ok {
			edits = append(edits, e)
		}
	}
	return edits
}

// preconditions returns edits that make the step ask for something that can be had
// without it: first for what is lacking later, then for whatever else some part needs.
func (f *fatalStep) preconditions() (edits []edit) {
	might := reach.From(f.edited(f.before, f.addCondition(f.where, never)).from, reach.Options{})
	missed, others := f.obtainable(f.lacking, might), f.obtainable(allNeeds(f.world), might)
	for _, test := range missed {
		edits = append(edits, f.addCondition(f.where, test))
	}
	for _, test := range others[:min(len(others), longestList)] {
		if !slices.Contains(missed, test) {
			edits = append(edits, f.addCondition(f.where, test))
		}
	}
	if 1 < len(others) && len(others) <= longestList {
		edits = append(edits, f.addCondition(f.where, others...))
	}
	return edits
}
