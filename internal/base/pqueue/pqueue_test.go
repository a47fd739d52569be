package pqueue

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPopGivesTheLowest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var q Queue[int]
	var held []int
	for step := 0; step < 2000 || len(held) > 0; step++ {
		if step < 2000 && (len(held) == 0 || random.IntN(3) > 0) {
			n := random.IntN(100)
			q.Push(n, -n)
			held = append(held, n)
			continue
		}
		slices.Sort(held)
		if priority, value := q.Pop(); priority != held[0] || value != -held[0] || q.Len() != len(held)-1 {
			t.Fatalf("step %d: got %d, %d and %d left; want %d of %d", step, priority, value, q.Len(), held[0], len(held))
		}
		held = held[1:]
	}
}
