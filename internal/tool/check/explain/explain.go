// Package explain says why: why a level cannot be won, why a step is fatal, and
// why content is dead.
//
// It has two ways to find a cause. If a sweep shows that something is out of
// reach, it follows the chain of what waits on what (chain.go). Otherwise it
// looks for a small edit that lets a play win, which points at what stood in the
// way (cause.go). Each fix that it suggests has been tried on the edited level.
// All trials share an allowance of work, so explanations are quick and repeat exactly.
package explain

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

// Allowances of work, in the units of [softlock.Question].
const (
	trialWork   = 1_000_000 // for one question about an edited level
	findingWork = 3_000_000 // for one finding
	levelWork   = 8_000_000 // for all the findings about a level
)

// An Explainer explains the findings about one level. It is not safe for concurrent use.
type Explainer struct {
	budget *budget.Budget
	world  *world.World
	words
	levelLeft, left int // work
	sources         *sources
	doorsAt         [][]int // by room, in either direction; made when first wanted
	searched        int     // rooms, by all the chains
}

// New returns an explainer for a level.
func New(b *budget.Budget, w *world.World) *Explainer {
	return &Explainer{budget: b, world: w, words: words{w}, levelLeft: levelWork}
}

// begin starts on the allowance of a new finding. Even the last gets enough for
// a small level.
func (x *Explainer) begin() { x.left = max(findingWork/30, min(findingWork, x.levelLeft/2)) }

func (x *Explainer) spend(work int) {
	work += 64 + len(x.world.Rooms) + len(x.world.Doors) + len(x.world.Actions) // the edited copy
	x.left, x.levelLeft = x.left-work, x.levelLeft-work
}

func (x *Explainer) draftBytes() int { return softlock.CopyBytes(x.world) }

func (x *Explainer) tired() bool { return x.left <= 0 || x.budget.Err() != nil }

// canWin says whether a play wins the edited level from a moment of the real
// one, or from its beginning if that is nil.
func (x *Explainer) canWin(from *rules.State, edits ...edit) softlock.Answer {
	if x.tired() || x.budget.Take(x.draftBytes()) != nil {
		return softlock.Unknown
	}
	defer x.budget.Release(x.draftBytes())
	answer, work := softlock.CanWin(x.budget, x.draft(from, edits).state(), min(x.left, trialWork))
	x.spend(work)
	return answer
}

func (x *Explainer) wins(from *rules.State, edits ...edit) bool {
	return x.canWin(from, edits...) == softlock.Yes
}

// survey surveys the edited level.
func (x *Explainer) survey(edits ...edit) softlock.Facts {
	if x.tired() || x.budget.Take(x.draftBytes()) != nil {
		return softlock.Facts{Limit: budget.ErrWork}
	}
	defer x.budget.Release(x.draftBytes())
	facts := softlock.Level(x.budget, x.draft(nil, edits).World, softlock.Question{Work: x.left})
	x.spend(facts.Work)
	return facts
}
