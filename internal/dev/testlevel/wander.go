package testlevel

import (
	"math/rand/v2"

	"example.com/wayout/internal/model/rules"
)

// Wander plays up to so many random steps and ticks from a state, and returns
// the last state before play ends.
func Wander(seed uint64, from *rules.State, steps int) *rules.State {
	random := rand.New(rand.NewPCG(seed, 1))
	for ; steps > 0 && from.Outcome == rules.Playing; steps-- {
		next, choices := from.Clone(), from.Choices(nil)
		if i := random.IntN(len(choices) + 1); i < len(choices) {
			next.Start(choices[i])
		} else {
			next.Tick()
		}
		if next.Outcome != rules.Playing {
			break
		}
		from = next
	}
	return from
}
