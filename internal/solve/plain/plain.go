// Package plain is the search with no shortcuts: it tries every play of a level in
// order of time. It supports all that the rules do, so it takes any level that
// the tuned searches refuse, and every one of them is tested against it.
package plain

import (
	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/verdict"
)

// Solve finds the fastest win from a state.
func Solve(b *budget.Budget, from *rules.State) verdict.Answer {
	space := statespace.New(from, nil)
	return verdict.Of(from, search.AStar(b, space, search.Options{OldestFirst: true}), space.Play)
}
