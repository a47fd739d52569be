package mdd

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
)

var sizes = []int{2, 3, 1, 4, 2}

func everyAssignment() [][]int {
	all := [][]int{nil}
	for _, size := range sizes {
		var longer [][]int
		for _, values := range all {
			for value := range size {
				longer = append(longer, append(slices.Clone(values), value))
			}
		}
		all = longer
	}
	return all
}

// setOf builds a set one assignment at a time.
func setOf(t *Table, has func(values []int) bool) Set {
	set := Empty
	for _, values := range everyAssignment() {
		if has(values) {
			set = t.Or(set, t.Only(values))
		}
	}
	return set
}

func TestOperationsAgreeWithListedSets(t *testing.T) {
	table := NewTable(budget.Unlimited().Open(), sizes, func(int) error { return nil })
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		sparse := 1 + random.IntN(8)
		pick := func([]int) bool { return random.IntN(sparse) == 0 }
		a, b := setOf(table, pick), setOf(table, pick)
		var u Update
		for range random.IntN(4) {
			v := random.IntN(len(sizes))
			u = table.Then(u, v, func(int) int { return random.IntN(sizes[v]+1) - 1 })
		}
		image := Empty
		for _, values := range everyAssignment() {
			if table.Has(a, values) && u.Apply(values) {
				image = table.Or(image, table.Only(values))
			}
		}
		for name, sets := range map[string][2]Set{
			"Or":       {table.Or(a, b), setOf(table, func(v []int) bool { return table.Has(a, v) || table.Has(b, v) })},
			"And":      {table.And(a, b), setOf(table, func(v []int) bool { return table.Has(a, v) && table.Has(b, v) })},
			"Without":  {table.Without(a, b), setOf(table, func(v []int) bool { return table.Has(a, v) && !table.Has(b, v) })},
			"Image":    {table.Image(a, u), image},
			"Preimage": {table.Preimage(a, u), setOf(table, func(v []int) bool { v = slices.Clone(v); return u.Apply(v) && table.Has(a, v) })},
		} {
			if sets[0] != sets[1] {
				t.Fatalf("%s gives set %d, not %d", name, sets[0], sets[1])
			}
		}
	}
}

func TestNearestCountsOnlySomeVariables(t *testing.T) {
	table := NewTable(budget.Unlimited().Open(), sizes, func(int) error { return nil })
	set := table.Or(table.Only([]int{1, 0, 0, 0, 1}), table.Only([]int{1, 2, 0, 3, 0}))
	values, distance := table.Nearest(set, make([]int, len(sizes)), []bool{true, false, false, false, true})
	if !slices.Equal(values, []int{1, 2, 0, 3, 0}) || distance != 1 {
		t.Errorf("Nearest = %v, %d", values, distance)
	}
}

func TestTableStopsAtTheMemoryLimit(t *testing.T) {
	bits := slices.Repeat([]int{2}, 40)
	table := NewTable(budget.New(t.Context(), 1<<16).Open(), bits, func(int) error { return nil })
	isOne := func(value int) bool { return value == 1 }
	set := Empty
	for v := range 20 { // needs 2^20 nodes in this order
		set = table.Or(set, table.And(table.Where(v, isOne), table.Where(20+v, isOne)))
	}
	if !errors.Is(table.Err(), budget.ErrMemory) {
		t.Errorf("Err = %v", table.Err())
	}
}
