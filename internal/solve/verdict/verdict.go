// Package verdict is what every way of solving a level returns: the best win
// that it found, and the bound that it proved. The two never mix, so "proved
// unsolvable" cannot be taken for "gave up".
package verdict

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
)

// A Status is the verdict on a level, as its JSON spells it.
type Status string

// The verdicts.
const (
	Solved     Status = "solved"
	OutOfTime  Status = "out_of_time"
	Unsolvable Status = "unsolvable"
	Unknown    Status = "unknown"
)

// An Answer is what is known of the wins from some state. Times are readings
// of the level's clock.
type Answer struct {
	Play  *rules.Play // the fastest win found; nil if none was
	Bound int         // no play wins earlier; search.Never if none wins
	Limit error       // what ended the search, if it ended before Play was proved the fastest
	// Quick says that the least time was not asked for, so that any win in time solves the level.
	Quick bool
}

// Of returns the answer of a search that began at from and whose costs are ticks. The
// function play turns the states of its path into steps.
func Of(from *rules.State, r search.Result, play func(path [][]uint64) rules.Play) Answer {
	a := Answer{Bound: min(from.Time+r.Bound, search.Never), Limit: r.Err}
	if r.Path != nil {
		a.Play = new(play(r.Path))
	}
	return a
}

// Optimal reports whether there is a win and it is proved the fastest.
func (a Answer) Optimal() bool { return a.Play != nil && a.Play.Time <= a.Bound }

// Unwinnable reports whether it is proved that no play wins.
func (a Answer) Unwinnable() bool { return a.Bound >= search.Never }

// Status returns the verdict under a time limit, which is negative if there is none.
func (a Answer) Status(timeLimit int) Status {
	switch {
	case a.Unwinnable():
		return Unsolvable
	case a.Play == nil || !a.Optimal() && !a.Quick:
		return Unknown
	case timeLimit < 0 || a.Play.Time <= timeLimit:
		return Solved
	case a.Bound > timeLimit:
		return OutOfTime
	}
	return Unknown
}
