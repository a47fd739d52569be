package explain

import (
	"slices"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// This file finds the fixes for a softlock in a level that is too large for all its fatal
// steps to be found again after each edit. No search can then show that a step has ceased to be fatal, but a door
// that the player can always walk straight back through is never fatal.

// largeWork is allowed for the fixes of one finding in such a level, and largeLevelWork for them all.
const largeWork, largeLevelWork = 8_000_000, 24_000_000

// walkBackFixes returns fixes that let the player walk back through the doors of some fatal steps:
// each opens both ways, and keeps or does without what it spent.
func (f *fatalStep) walkBackFixes(facts softlock.Facts, steps []*fatalStep) []diag.Fix {
	if f.Quick || f.features != 0 || len(f.world.Start) > 1 || f.largeSpent >= largeLevelWork {
		return nil
	}
	var keeping, dropping []edit
	for _, step := range steps {
		if step.Kind != world.Move || f.world.IsWarp(step.Index) {
			return nil
		} else if step.isOneWayMove() {
			keeping, dropping = append(keeping, f.makeTwoWay(step.Index)), append(dropping, f.makeTwoWay(step.Index))
		}
		for _, n := range step.spent() {
			keeping, dropping = append(keeping, f.keepItem(n)), append(dropping, f.removeNeed(n))
		}
	}
	levelLeft := f.levelLeft
	defer func() { f.largeSpent, f.levelLeft = f.largeSpent+levelLeft-f.levelLeft, levelLeft }()
	for i, edits := range [][]edit{keeping, dropping} {
		f.left = largeWork
		o := f.newOffers(func(w *world.World) grade {
			if slices.ContainsFunc(steps, func(step *fatalStep) bool { return !isWalkedBack(w, step.Index) }) {
				return fails
			}
			flaws := f.winsAndKeeps(w, facts.Used)
			// A door that needs its key each time can be a new trap. One that needs nothing only adds plays.
			if flaws != fails && i == 0 && f.hasNewTrap(w, facts) {
				return fails
			}
			return flaws
		})
		if o.try(edits...) {
			return o.fixes()
		}
	}
	return nil
}

// hasNewTrap reports whether a quick look at an edited level finds a fatal step that was not known.
func (x *Explainer) hasNewTrap(w *world.World, was softlock.Facts) bool {
	now := softlock.Level(x.budget, w, softlock.Question{Work: largeWork / 2, Quick: true})
	x.spend(now.Work)
	return x.budget.Err() != nil || slices.ContainsFunc(now.Fatal, func(step softlock.Culprit) bool { return !slices.Contains(was.Fatal, step) })
}

// isWalkedBack reports whether a lone player, with no clock to mind, can always return through a door
// at once and be as before. It goes both ways and changes nothing, and so does entering either room.
func isWalkedBack(w *world.World, door int) bool {
	d, terms := &w.Doors[door], w.Terms(world.Part{Kind: world.DoorPart, Index: door})
	isPlain := func(room int) bool {
		r := &w.Rooms[room]
		return r.Requires == nil && len(r.UnlockedBy) == 0 && !(w.AutoPickup && len(r.Items) > 0)
	}
	return !d.OneWay && len(terms.CostOnce)+len(terms.CostEach)+len(terms.Changes) == 0 && isPlain(d.From) && isPlain(d.To)
}
