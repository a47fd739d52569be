package explain

import (
	"slices"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds the fixes for a softlock.

// mostSteps is how many fatal steps one fix edits, one after another.
const mostSteps = 4

// A cure is the search for edits after which some steps are no longer fatal.
type cure struct {
	*fatalStep
	offers   *offers
	was      softlock.Facts
	culprits []softlock.Culprit
	uncured  []softlock.Culprit // by the last edit that was judged, if it does no other harm
}

// remediesOf returns the fixes for each of some fatal steps with one cause. They all get the same
// fixes, which cure them all, if there are any such. Otherwise each gets its own. In a large
// level the last resort is to let the player walk back.
func remediesOf(group []*fatalStep, facts softlock.Facts) [][]diag.Fix {
	fixes := make([][]diag.Fix, len(group))
	if group[0].isLate {
		return fixes
	}
	if facts.AllFatal && facts.Used != nil {
		if forAll := group[0].remedies(facts, group...); forAll != nil {
			return slices.Repeat([][]diag.Fix{forAll}, len(group))
		} else if len(group) > 1 {
			for i, f := range group {
				fixes[i] = f.remedies(facts, f)
			}
		}
	}
	if fixes[0] == nil && facts.Work > trialWork {
		if forAll := group[0].walkBackFixes(facts, group); forAll != nil {
			return slices.Repeat([][]diag.Fix{forAll}, len(group))
		}
	}
	return fixes
}

// remedies looks near the fatal step for fixes that each cure all of some steps.
func (f *fatalStep) remedies(facts softlock.Facts, steps ...*fatalStep) []diag.Fix {
	f.begin()
	c := &cure{fatalStep: f, was: facts}
	for _, step := range steps {
		if c.culprits = append(c.culprits, step.Culprit); step.Overtakes { // to a search it is the waiting that is fatal
			c.culprits = append(c.culprits, softlock.Culprit{Kind: world.Idle})
		}
	}
	o := f.newOffers(c.judge)
	c.offers = o
	// An edit may cure only some of the steps, or make the next step the fatal one. The
	// best of those is kept, and the search goes on from the level that it makes.
	var made []edit
	for step := f; step != nil; step = c.nextStep(made) {
		partial := c.tryNear(step, made, atEach(steps))
		if made, steps = append(made, partial...), nil; partial == nil || o.good() > 0 || len(made) == mostSteps {
			break
		}
	}
	c.try(f.repeatSwitches()...)
	fixes := o.fixes()
	if f.cureAll == nil && fixes != nil && o.found[0].flaws == flawless {
		f.cureAll = fixes[:1]
	}
	return fixes
}

// try tries a fix, if there is still work enough to judge it.
func (c *cure) try(edits ...edit) bool {
	c.uncured = nil
	return !c.offers.isOver() && c.left >= c.was.Work/2 && c.offers.try(edits...)
}

// tryNear tries each candidate for a step, after some edits that are already made. Where none of a
// kind will do, it tries the wider fix of that kind. Of the candidates that cure this step but not
// all, it returns the one that leaves the fewest fatal, if there is one.
func (c *cure) tryNear(step *fatalStep, made []edit, wider [candidateKinds][]edit) (partial []edit) {
	fewest := len(c.culprits) + 1
	cures := func(e edit) bool {
		isFix := c.try(append(slices.Clone(made), e)...)
		if !isFix && c.uncured != nil && len(c.uncured) < fewest && !slices.Contains(c.uncured, step.Culprit) {
			partial, fewest = []edit{e}, len(c.uncured)
		}
		return isFix
	}
	for kind, edits := range step.candidates() {
		if !slices.ContainsFunc(edits, cures) {
			c.try(wider[kind]...)
		}
	}
	return partial
}

// atEach returns, for each kind of candidate, the fix that makes an edit of that kind at each of several steps.
func atEach(steps []*fatalStep) (fixes [candidateKinds][]edit) {
	for i := 0; i < len(steps) && len(steps) > 1; i++ {
		for kind, edits := range steps[i].candidates() {
			fixes[kind] = append(fixes[kind], edits[:min(len(edits), 1)]...)
		}
	}
	return fixes
}

// nextStep returns a step that is still to be cured after some edits, or nil.
func (c *cure) nextStep(made []edit) *fatalStep {
	w := c.edited(nil, made...).World
	if len(w.Doors) != len(c.world.Doors) { // a finding could not name a door that is not in the file
		return nil
	}
	isOther := func(culprit softlock.Culprit) bool { return !c.mustCure(w, culprit) }
	now := c.factsOf(w, softlock.Question{Work: c.left, Traps: 1, Accepted: isOther})
	if len(now.Traps) == 0 || isOther(now.Traps[0].Culprit) {
		return nil
	}
	x := New(c.budget, w)
	x.left = c.left / 4
	next, allowed := x.newFatalStep(now.Traps[0]), x.left
	next.findLoss()
	c.spend(allowed - x.left)
	return next
}

// mustCure reports whether a step of an edited level may not be fatal once the fix is made.
// A warp is one step, from whichever room it is taken.
func (c *cure) mustCure(edited *world.World, step softlock.Culprit) bool {
	isSame := func(old softlock.Culprit) bool {
		if old.Kind == world.Move && step.Kind == world.Move {
			return c.world.Written(old.Index) == edited.Written(step.Index)
		}
		return old == step
	}
	return slices.ContainsFunc(c.culprits, isSame) || !slices.ContainsFunc(c.was.Fatal, isSame)
}

// judge passes a level that can be won, in which none of the culprits is fatal, no other
// step has become so, and no content is lost. It counts any softlock as one flaw.
func (c *cure) judge(w *world.World) grade {
	now := c.factsOf(w, softlock.Question{Work: c.left})
	if now.Winnable != softlock.Yes || !now.AllFatal || now.Used == nil || !c.keeps(c.was.Used, w, now.Used) {
		return fails
	}
	if c.uncured = slices.DeleteFunc(slices.Clone(now.Fatal), func(each softlock.Culprit) bool { return !c.mustCure(w, each) }); len(c.uncured) > 0 {
		return fails
	}
	if c.uncured = nil; len(now.Fatal) == 0 {
		return flawless
	}
	// If waiting is fatal in the edited level, the step may be fatal still, just by
	// taking time, and the facts do not list such steps. Replay the trap to see.
	if _, after, legal := c.Replay(w); legal && slices.Contains(now.Fatal, softlock.Culprit{Kind: world.Idle}) {
		answer, work := softlock.CanWin(c.budget, after, trialWork)
		if c.spend(work); answer != softlock.Yes {
			return fails
		}
	}
	return 1
}
