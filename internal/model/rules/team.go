package rules

import (
	"iter"
	"math/bits"
)

// A Team is a set of players, who count from 0.
type Team uint64

// Only returns the team of one player.
func Only(player int) Team { return 1 << player }

// Size returns how many players are in the team.
func (t Team) Size() int { return bits.OnesCount64(uint64(t)) }

// First returns the lowest player of a team that is not empty.
func (t Team) First() int { return bits.TrailingZeros64(uint64(t)) }

// Numbers returns the players as routes and people count them, from 1.
func (t Team) Numbers() (numbers []int) {
	for player := range t.Players() {
		numbers = append(numbers, player+1)
	}
	return numbers
}

// Players yields the players in order.
func (t Team) Players() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := t; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}
