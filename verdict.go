package wayout

import (
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
)

// This file has what the results of all searches share.

// searchFor returns the options of a search for the fastest win or, if quick, for a good one.
func searchFor(quick bool) solve.Options {
	if quick {
		return solve.Options{Aim: verdict.Quick}
	}
	return solve.Options{}
}

// winnableOf returns whether some play wins, or nil if neither is proved.
func winnableOf(a verdict.Answer) *bool {
	if a.Play == nil && !a.Unwinnable() {
		return nil
	}
	return new(a.Play != nil)
}

// lowerBoundOf returns the time before which no play wins. It is nil if none ever
// does, and if the least time was asked for and is proved.
func lowerBoundOf(a verdict.Answer) *int {
	if a.Unwinnable() || a.Optimal() && !a.Quick {
		return nil
	}
	return &a.Bound
}
