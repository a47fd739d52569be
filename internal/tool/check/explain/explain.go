// Package explain says why: why a level cannot be won (unwinnable.go), why a step
// is fatal (softlock.go), and why no play uses some content (dead.go).
//
// It has two ways to find a cause.
//
//   - A chain. Package reach floods the level as if nothing were ever lost. If even
//     that does not get to something, a chain follows what waits on what: the gate
//     needs the key, which lies in the attic, to which no door leads (chain.go).
//     Where there are several ways, floods find the fewest things that they all lack
//     (missing.go), and a chain tells where each is stuck.
//   - A trial. It makes a small edit to a copy of the level (edit.go), and searches
//     the copy for a win. If there is one, then what was edited stood in the way
//     (suspect.go, shortage.go, cause.go, obstacle.go).
//
// A fix is an edit too. Each kind of finding lists the edits that might remove it, with
// those that keep the designer's mechanic first (mend.go, remedy.go, late.go, misread.go). One that
// passes its trials (grade.go) is put in words and made in the text of the file
// (difference.go), which is read afresh and tried again (offer.go, source.go).
//
// The trials share an allowance of work, which is a count and not a time, so
// explanations are quick and repeat exactly.
package explain

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// Supported is the features for which this package may argue without a trial: in a
// chain, in the reasons for dead content, and in [Explainer.onlyWaits]. A level with
// any other feature is explained by trials alone.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// Allowances of work, in the units of [softlock.Question].
const (
	trialWork   = 1_000_000 // for one trial
	findingWork = 3_000_000 // for one finding
	levelWork   = 8_000_000 // for all the findings about a level

	leastFindingWork = findingWork / 30 // that even the last finding gets, which is enough for a small level
)

// An Explainer explains the findings about one level. It is not safe for concurrent use.
type Explainer struct {
	names
	budget   *budget.Budget
	world    *world.World
	features world.Features

	// Quick makes its looks at all the plays of a level quick ones.
	Quick bool

	assumes bool // the level has been edited, to take some causes out of the way

	levelLeft, left int // the work that remains for the level, and for the present finding
	largeSpent      int // see walkBackFixes, which has an allowance of its own
	searched        int // how many rooms all the chains have visited

	// These are made when they are first wanted.
	sources map[world.Name][]world.Part // see sourcesOf
	doorsAt [][]int                     // by room: the doors that lead out of it or into it
	source  *source                     // see openSource
	flooded *softlock.Content           // see usedOrFlooded

	winning []rules.Play // that have won some edited level: see winTime
	cureAll []diag.Fix   // the first fix found after which there is no softlock at all
}

// New returns an explainer for a level.
func New(b *budget.Budget, w *world.World) *Explainer {
	return &Explainer{names: namesOf(w), budget: b, world: w, features: w.Features(), levelLeft: levelWork}
}

// begin gives a new finding its allowance.
func (x *Explainer) begin() { x.left = max(leastFindingWork, min(findingWork, x.levelLeft/2)) }

// spend counts the work of a trial, and that of copying the level for it.
func (x *Explainer) spend(work int) {
	work += 64 + len(x.world.Rooms) + len(x.world.Doors) + len(x.world.Actions)
	x.left, x.levelLeft = x.left-work, x.levelLeft-work
}

func (x *Explainer) outOfWork() bool { return x.left <= 0 || x.budget.Err() != nil }

// canWin is a trial: it says whether a play wins the edited level from a moment of
// the real one, or from its beginning if that is nil.
func (x *Explainer) canWin(from *rules.State, edits ...edit) softlock.Answer {
	bytes := softlock.CopyBytes(x.world)
	if x.outOfWork() || x.budget.Take(bytes) != nil {
		return softlock.Unknown
	}
	defer x.budget.Release(bytes)
	answer, work := softlock.CanWin(x.budget, x.edited(from, edits...).state(), min(x.left, trialWork))
	x.spend(work)
	return answer
}

func (x *Explainer) wins(from *rules.State, edits ...edit) bool {
	return x.canWin(from, edits...) == softlock.Yes
}

// canWinIn is canWin for the beginning of a level that is already edited.
func (x *Explainer) canWinIn(w *world.World) softlock.Answer {
	if x.outOfWork() {
		return softlock.Unknown
	}
	answer, work := softlock.CanWin(x.budget, rules.Begin(w), min(x.left, trialWork))
	x.spend(work)
	return answer
}

// factsAfter is a trial that finds out about all the plays of the edited level.
func (x *Explainer) factsAfter(edits ...edit) softlock.Facts {
	bytes := softlock.CopyBytes(x.world)
	if x.outOfWork() || x.budget.Take(bytes) != nil {
		return softlock.Facts{Limit: budget.ErrWork}
	}
	defer x.budget.Release(bytes)
	return x.factsOf(x.edited(nil, edits...).World, softlock.Question{Work: x.left})
}

// factsOf is factsAfter for a level that is already edited.
func (x *Explainer) factsOf(w *world.World, q softlock.Question) softlock.Facts {
	if x.outOfWork() {
		return softlock.Facts{Limit: budget.ErrWork}
	}
	q.Work, q.Quick = min(q.Work, x.left), x.Quick
	facts := softlock.Level(x.budget, w, q)
	x.spend(facts.Work)
	return facts
}

// Skippable says whether some winning play never starts an action.
func (x *Explainer) Skippable(action int) softlock.Answer {
	x.left = min(trialWork, x.levelLeft)
	return x.canWin(nil, edit{apply: func(v *variant) { v.Actions[action].Requires = never }})
}

// Overlap reports whether a team can do both of two actions by acting at the same
// time, though it cannot in turns. Letting both consume one new item would end that,
// and is the fix if it does no harm.
func (x *Explainer) Overlap(a, b int, facts softlock.Facts) (overlap bool, fixes []diag.Fix) {
	x.begin()
	both := setGoal(allOf(world.Has(world.Done.Of(a), 1), world.Has(world.Done.Of(b), 1)))
	inTurns := edit{apply: func(v *variant) { v.Turns = true }}
	if !x.wins(nil, both) || x.canWin(nil, both, inTurns) != softlock.No {
		return false, nil
	}
	o := x.newOffers(func(w *world.World) grade {
		doesBoth := variant{World: new(*w)}
		if both.apply(&doesBoth); x.canWinIn(doesBoth.World) != softlock.No {
			return fails
		}
		return x.winsAndKeeps(w, facts.Used)
	})
	o.try(x.shareItem(a, b))
	return true, o.fixes()
}
