package solve

import (
	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
	"example.com/wayout/internal/solve/verdict"
)

// estimated is the plain search with an admissible estimate.
func estimated(b *budget.Budget, from *rules.State) verdict.Answer {
	account := b.Open()
	defer account.Close()
	estimator, err := landmarks.New(b, account, from)
	if err != nil {
		return verdict.Answer{Bound: from.Time, Limit: err}
	}
	space := statespace.New(from, estimator)
	return verdict.Of(from, search.AStar(b, space, search.Options{}), space.Play)
}
