package chart

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
)

// Authors often draw "wrong code, try again" as an arrow back to an earlier box. Read as
// "is needed for", it makes the boxes of the loop wait for each other. The arrow stays in
// the level, since it may also be a true fault of the design, but the author is told
// which one it is.

// reportLoops names each arrow that leads back and so keeps its box from ever being done.
// A chart with no end has no goal, which is a mistake.
func (b *builder) reportLoops(hasEnd bool) {
	waiting := b.neverDone()
	b.eachArrowBack(func(start, from *puzzle, back link) {
		to := back.other
		switch {
		case !hasEnd:
			b.Mistakes.Add(back.at, catalog.ChartNoEnd.With(read.Brief(from.id), read.Brief(to.id)), catalog.ChartDropRetry)
		case waiting[from] > 0 && waiting[to] > 0 && (!to.anyOne || to == start): // any other `or` also has an arrow that leads forwards
			b.Warn(back.at, catalog.ChartArrowLeadsBack.With(read.Brief(from.id), read.Brief(to.id)), catalog.ChartDropRetry)
		}
	})
}

// neverDone does all the puzzles that can be done. It returns how many needs each
// still waits for, which is above 0 only for those that never can.
func (b *builder) neverDone() map[*puzzle]int {
	waiting := make(map[*puzzle]int, len(b.puzzles))
	var done []*puzzle
	for _, p := range b.puzzles {
		if waiting[p] = len(p.needs); len(p.needs) == 0 {
			done = append(done, p)
		} else if p.anyOne {
			waiting[p] = 1
		}
	}
	for i := 0; i < len(done); i++ {
		for _, next := range done[i].neededFor {
			if waiting[next.other]--; waiting[next.other] == 0 {
				done = append(done, next.other)
			}
		}
	}
	return waiting
}

// eachArrowBack visits the back edges of a depth-first search that begins at the boxes
// that need nothing. Every loop has one, and it is the arrow that a reader who follows the
// chart from its start sees as going back.
func (b *builder) eachArrowBack(visit func(start, from *puzzle, back link)) {
	type step struct {
		*puzzle
		followed int // how many of its arrows
	}
	onPath := make(map[*puzzle]bool, len(b.puzzles)) // it has an entry for each puzzle seen so far
	search := func(start *puzzle) {
		onPath[start] = true
		for path := []step{{start, 0}}; len(path) > 0 && b.Going(); {
			last := &path[len(path)-1]
			if last.followed == len(last.neededFor) {
				onPath[last.puzzle], path = false, path[:len(path)-1]
				continue
			}
			arrow := last.neededFor[last.followed]
			last.followed++
			if isBack, seen := onPath[arrow.other]; isBack {
				visit(start, last.puzzle, arrow)
			} else if !seen {
				onPath[arrow.other], path = true, append(path, step{arrow.other, 0})
			}
		}
	}
	for _, p := range b.puzzles {
		if len(p.needs) == 0 {
			search(p)
		}
	}
	for _, p := range b.puzzles {
		if _, seen := onPath[p]; !seen {
			search(p)
		}
	}
}
