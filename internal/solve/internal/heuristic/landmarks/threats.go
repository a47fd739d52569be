package landmarks

import (
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
)

// Threats returns, by character, whether it may catch a player in some play from
// a state. It cannot if no play gets to a room of its patrol, or if none makes its
// `catches` hold. The error is the budget's.
func Threats(b *budget.Budget, from *rules.State) ([]bool, error) {
	might := reach.From(from, relaxed(b))
	threats := make([]bool, len(from.World.NPCs))
	for i, n := range from.World.NPCs {
		threats[i] = n.Guard && might.Might(n.Catches, 0) && slices.ContainsFunc(n.Patrol, func(room int) bool { return might.Rooms[room] })
	}
	return threats, b.Err()
}
