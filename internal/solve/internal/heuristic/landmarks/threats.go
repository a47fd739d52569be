package landmarks

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
)

// Threats returns, by character, whether it may catch a player in some play from
// a state. It does not if no play gets to a room of its patrol, or makes its
// `catches` hold. The error is the budget's.
func Threats(b *budget.Budget, from *rules.State) ([]bool, error) {
	r := newRelaxation(b, from)
	if err := r.play(event{}); err != nil {
		return nil, err
	}
	threats := make([]bool, len(r.world.NPCs))
	for i, n := range r.world.NPCs {
		threats[i] = n.Guard && r.may(n.Catches, true) && slices.ContainsFunc(n.Patrol, func(room int) bool { return r.reached[room] })
	}
	return threats, nil
}
