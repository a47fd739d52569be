// Package reach finds all that might happen in a level, by relaxed reachability:
// the delete relaxation of classical planning. One run of it is a flood.
//
// A flood takes every step that it can, as if players could be in all the rooms
// that they have reached at once, nothing were used up, and every flag kept each
// value that it has ever had. For each thing that a condition can test it keeps a
// range of values, which only grows. A step is tried again only when a range that
// it depends on has grown, so a flood costs about one pass over the level.
//
// Whatever a real play does, the flood does too. So what a flood does not reach, no
// play does. The reverse is not so: with one key and two doors in a row that each
// consume it, the flood gets through both. It holds only where nothing is ever
// lost, and package softlock says when that is.
package reach

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Supported are the features that a flood understands. Of a level with any other,
// the answer is that everything might happen.
const Supported = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates |
	world.Patrols | world.Guards | world.TimedFlags | world.ClockTests

// Options change a flood. The first three hold it back, to find what can be done
// without something: a step that they forbid still counts as started, and its room
// as entered, but nothing follows from it.
type Options struct {
	Without    *world.Cond // no step may gain, change or finish a name that this tests
	AvoidExits bool        // no step may enter an exit
	Saving     []bool      // by item, unless nil: no step may spend it

	// UpperBoundsOnly makes the flood the textbook delete relaxation: any value might
	// fall to 0, and the whole team might be in any room that is reached. That proves
	// less, but what it reaches then depends only on what steps give, never on what they spend.
	UpperBoundsOnly bool
	// Budget, unless nil, can end the flood. The answer is then that everything might happen.
	Budget *budget.Budget
}

// A Result is all that might happen from some state on.
type Result struct {
	Rooms   []bool // a player might be in it
	Doors   []bool // somebody might start to cross it
	Actions []bool // it might be started
	Most    []int  // by item: no more of it is ever held
	Work    int    // how many steps were tried, and a little for setting up

	from     *rules.State
	world    *world.World
	features world.Features
	options  Options
	shunned  map[world.Name]bool // the names that Options.Without tests
	anything bool                // the flood gave up, so everything might happen

	spent   []bool // by item: some of it might be spent
	on, off []bool // by flag: it might be so
	done    []bool // by action: it might have ended
	emptied []bool // by pile: its items are counted, or deferred
	crossed []bool // by crossing
	groups  groups
	todo    worklist

	defers   bool         // piles and actions go to deferred, and do not take effect
	deferred []world.Part // see [Result.WithoutEach]
}

// From floods a level from a state that is not lost.
func From(s *rules.State, options Options) *Result { return flood(s, s.World.Features(), options) }

// Again floods from the same state with other options. In a loop it is cheaper than
// [From], which takes a pass over the level to find its features.
func (r *Result) Again(options Options) *Result { return flood(r.from, r.features, options) }

func flood(s *rules.State, features world.Features, options Options) *Result {
	r := begin(s, features, options)
	r.start()
	return r
}

// begin returns what is so in a state, before any step.
func begin(s *rules.State, features world.Features, options Options) *Result {
	w := s.World
	r := &Result{
		Rooms: make([]bool, len(w.Rooms)), Doors: make([]bool, len(w.Doors)), Actions: make([]bool, len(w.Actions)),
		Most: slices.Clone(s.Held), Work: (len(w.Rooms) + len(w.Doors)) / 16,
		from: s, world: w, features: features, options: options,
		spent: make([]bool, len(w.Items)), on: make([]bool, len(w.Flags)), off: make([]bool, len(w.Flags)),
		done: slices.Clone(s.Done), emptied: slices.Clone(s.Emptied), crossed: make([]bool, 2*len(w.Doors)),
		groups: newGroups(len(w.Rooms), len(s.Players)), todo: worklist{world: w},
	}
	for flag, at := range s.OffAt {
		r.on[flag], r.off[flag] = at != 0, at == 0 || w.Flags[flag].Lasts > 0
	}
	if options.Without != nil {
		r.shunned = map[world.Name]bool{}
		for test := range options.Without.Tests() {
			r.shunned[test.Name()] = true
		}
	}
	for p := 1; p < len(s.Players) && options.UpperBoundsOnly; p++ {
		r.groups.merge(0, p)
	}
	return r
}

// allowEverything gives the answer that is sound for any level.
func (r *Result) allowEverything() {
	r.anything, r.todo.stack, r.deferred = true, nil, nil
	for _, marks := range [][]bool{r.Rooms, r.Doors, r.Actions, r.crossed} {
		for i := range marks {
			marks[i] = true
		}
	}
	for item := range r.Most {
		r.Most[item] = r.world.Items[item].Max
	}
}
