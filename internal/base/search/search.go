// Package search is the one search engine. It finds cheapest paths through a [Space]
// of packed states, and knows nothing of levels. There are four searches:
//
//   - [AStar] finds a cheapest path, and proves it so.
//   - [Sweep] does the same below a known cost, and can change its estimate on the way.
//   - [Beam] keeps only the most promising states at each depth, to find a good path
//     soon.
//   - [LayeredBeam] does the same for a space that has layers of its own. It also
//     drops dominated states, and holds only two layers in memory.
//
// Each returns the best path that it found and the lower bound that it proved.
//
// Each kind of level gets its speed from its own Space: what a state is, which
// successors are worth having, and how well the remaining cost can be estimated. A
// [Layout] packs a state into words, a [Pool] numbers the states, and a [Column] holds
// data about them. A stored state costs its words and about 40 bytes, counted against
// the budget.
package search

import "math"

// Never is the estimate of a state from which nothing wins, and the bound of a
// space in which nothing does.
const Never = math.MaxInt / 4

// A Space is a graph of states, each a fixed number of words. Two states are
// the same only if their words are. Slices passed to it are valid only during
// the call, and must not be changed.
type Space interface {
	// Start returns the first state.
	Start() []uint64
	// Won reports whether a state ends a path.
	Won(state []uint64) bool
	// Expand adds the successors of a state that is not won.
	Expand(state []uint64, next *Successors)
	// Estimate returns a lower bound on the cost from state to a win, or Never: an
	// admissible heuristic. It need not be consistent.
	Estimate(state []uint64) int
}

// Successors gathers the states that follow one state.
type Successors struct {
	// Slack is the cost of the best known win, less that of the path to this state. The
	// search has no use for a successor whose step and estimate together cost as much, so
	// a space may leave those out.
	Slack int

	words []uint64
	steps []step
}

type step struct{ cost, estimate int }

// notEstimated marks a successor for which the search must call Estimate itself.
const notEstimated = -1

// Add copies in a successor, and the cost of the step to it, which may be 0.
func (n *Successors) Add(state []uint64, cost int) { n.AddEstimated(state, cost, notEstimated) }

// AddEstimated is Add for a space that has the successor's estimate at hand.
func (n *Successors) AddEstimated(state []uint64, cost, estimate int) {
	n.words = append(n.words, state...)
	n.steps = append(n.steps, step{cost, estimate})
}

// Len returns how many successors there are.
func (n *Successors) Len() int { return len(n.steps) }

// At returns a successor and the cost of the step to it.
func (n *Successors) At(i int) ([]uint64, int) {
	width := len(n.words) / len(n.steps)
	return n.words[i*width : (i+1)*width], n.steps[i].cost
}

// Reset forgets the successors.
func (n *Successors) Reset() { n.words, n.steps = n.words[:0], n.steps[:0] }

// A Result is what a search found and what it proved.
type Result struct {
	Path  [][]uint64 // the states from the start to a win; nil if none was found
	Cost  int        // of Path; Never if there is none
	Bound int        // no path is cheaper; Never if there is no path at all
	Err   error      // the limit of the budget that ended the search, if one did
}
