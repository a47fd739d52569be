package earliest

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
)

func TestUnknownFeatureMakesEveryTimeZero(t *testing.T) {
	w := testlevel.Parse(t, `
rooms: {cell: {}, yard: {exit: true, items: [key]}}
doors: [{from: cell, to: yard, requires: key}]
actions: {climb: {room: yard}}
goal: climb
`)
	if times, err := Of(budget.Unlimited(), w); err != nil || times.Win() != Never {
		t.Fatalf("the cell can be left: %v", err)
	}
	times, err := of(budget.Unlimited(), w, 1<<31)
	if err != nil {
		t.Fatal(err)
	}
	all := slices.Concat(times.Rooms, times.Doors, times.Actions, []int{times.Win(), times.Holds(w.Doors[0].Requires)})
	if !slices.Equal(all, make([]int, 6)) {
		t.Errorf("the times are %v", all)
	}
}
