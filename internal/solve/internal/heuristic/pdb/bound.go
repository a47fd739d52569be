// Package pdb gives lower bounds on the time left to win a [eventgraph.Chart].
//
// [Bridges] costs next to nothing to build and is close on maps with few loops.
// [Patterns] costs milliseconds to minutes and is close on most.
package pdb

// A Bound estimates the rest of a play. It keeps the store that it was last
// shown, so one Bound serves one search at a time.
type Bound interface {
	// Rest returns a time within which no play wins from a store with the
	// players at places, or search.Never.
	Rest(store []uint64, places []int) int
}

// Zero is the bound that says nothing, against which the others are measured.
type Zero struct{}

// Rest implements [Bound].
func (Zero) Rest([]uint64, []int) int { return 0 }
