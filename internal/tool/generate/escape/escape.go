// Package escape builds physical escape rooms whose least time is known by
// construction.
//
// The game is a series of rooms. Each holds lanes of puzzles, at most one for
// each player, and then a lock that needs them all. The lanes of a room take
// equally long, so giving each player a lane wins in the planned time. No play
// is faster: either some lane is a single chain, or there is a lane for every
// player and so nobody is ever idle. For two players, a room with the lanes 2+4 and
// 3+3 minutes and a lock of 5 takes 11.
//
// With one player fewer it takes longer, if some room has a lane for each.
// Otherwise the last lock needs the whole team.
//
// There is no softlock, since doors stay open and each clue has one use.
package escape

import (
	"slices"

	"example.com/wayout/internal/tool/generate/dice"
)

// A Shape says how much can be done side by side.
type Shape string

// The shapes.
const (
	Linear   Shape = "linear"   // each puzzle needs the one before
	Parallel Shape = "parallel" // separate paths that meet at the last lock
	Mixed    Shape = "mixed"    // rooms of separate paths, one after another
)

// A Spec says what room to build.
type Spec struct {
	Puzzles, Players, Decoys int
	Shape                    Shape
}

// FewestPuzzles returns the fewest puzzles that can have a shape.
func (s Shape) FewestPuzzles() int {
	switch s {
	case Linear:
	case Parallel:
		return 3 // two paths and a lock
	case Mixed:
		return 4 // and one that comes before or after
	}
	return 1
}

// A stage is what one room holds besides its lock: how many puzzles, in how many lanes.
type stage struct{ puzzles, lanes int }

// longest returns the number of puzzles in the fullest lane.
func (s stage) longest() int { return (s.puzzles + s.lanes - 1) / s.lanes }

// stages shares the puzzles out among the rooms. It leaves nothing to chance,
// so that times which cannot be met are known at once.
func (s Spec) stages() []stage {
	var weights []int
	switch {
	case s.Shape == Parallel, s.Shape == Linear && s.Puzzles < 6:
		weights = []int{1}
	case s.Puzzles < 6:
		weights = []int{1, 0}
	case s.Puzzles < 14:
		weights = []int{1, 1}
	default:
		weights = []int{3, 4, 3}
	}
	var stages []stage
	for _, n := range dice.Share(s.Puzzles-len(weights), weights) {
		if s.Shape == Linear {
			stages = append(stages, stage{n, 1})
		} else {
			stages = append(stages, stage{n, max(1, min(n, s.Players))})
		}
	}
	return stages
}

// Shortest returns the least time that can be asked for, with each puzzle of
// the longest path taking a minute.
func (s Spec) Shortest() (minutes int) {
	for _, st := range s.stages() {
		minutes += st.longest() + 1
	}
	return minutes
}

// A puzzle takes some minutes, once others are solved.
type puzzle struct {
	minutes int
	after   []int
}

// A room is some puzzles. The last one opens the way on.
type room []puzzle

// plan returns rooms that take the team so many minutes.
func (s Spec) plan(minutes int, d *dice.Dice) []room {
	stages := s.stages()
	var least []int
	for _, st := range stages {
		least = append(least, st.longest(), 1)
	}
	spans := stretch(least, minutes, d)
	rooms := make([]room, len(stages))
	for i, st := range stages {
		rooms[i] = s.fill(st, spans[2*i], spans[2*i+1], d)
	}
	return rooms
}

// fill plans one room, whose lanes take span minutes and whose lock takes last.
func (s Spec) fill(st stage, span, last int, d *dice.Dice) (r room) {
	// A lane may be cut into paths only if everyone has one. It must be if it is the only one.
	mayCut := s.Shape != Linear && st.lanes == s.Players
	lock := puzzle{minutes: last}
	for _, length := range dice.Share(st.puzzles, slices.Repeat([]int{1}, st.lanes)) {
		var loose []int // puzzles of this lane that nothing needs yet
		cut := d.Between(1, max(1, length-1))
		for i, minutes := range stretch(slices.Repeat([]int{1}, length), span, d) {
			p := puzzle{minutes: minutes}
			if newPath := mayCut && (st.lanes == 1 && i == cut || d.Chance(25)); !newPath && i > 0 {
				needs := 1
				if s.Shape == Mixed && len(loose) > 1 && d.Chance(50) {
					needs = 2
				}
				p.after, loose = slices.Clone(loose[len(loose)-needs:]), loose[:len(loose)-needs]
			}
			loose, r = append(loose, len(r)), append(r, p)
		}
		lock.after = append(lock.after, loose...)
	}
	return append(r, lock)
}

// stretch lengthens times, unevenly but in rough proportion, to add up to total.
func stretch(least []int, total int, d *dice.Dice) []int {
	weights := make([]int, len(least))
	for i, n := range least {
		weights[i], total = n*d.Between(2, 7), total-n
	}
	times := dice.Share(total, weights)
	for i, n := range least {
		times[i] += n
	}
	return times
}
