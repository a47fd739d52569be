package pdb

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/search"
)

// Either key opens the vault and neither is a landmark, yet every win crosses the long door four times.
const twoKeys = `
pickup: auto
goal: [gem]
rooms:
  hall: {exit: true}
  vault: {items: lever}
  yard: {}
  shed: {items: red}
  barn: {items: blue}
  well: {items: gem}
doors:
  - {from: hall, to: yard, time: 10}
  - {from: hall, to: vault, requires: red or blue}
  - {from: yard, to: shed}
  - {from: yard, to: barn}
  - {from: yard, to: well, requires: lever}`

func TestACutGivesAChainOfDisjunctiveLandmarks(t *testing.T) {
	trainer := trainerOf(t, twoKeys)
	west := cut{inside: bitset.New(trainer.Places), sample: Sample{Store: trainer.Task.Start, Place: trainer.Start[0]}}
	west.inside.Add(trainer.PlaceOf(0))
	west.inside.Add(trainer.PlaceOf(1))
	if crossings := trainer.alternate(trainer.floodUpTo(west.sample), west, func() {}); crossings != 4 {
		t.Errorf("%d crossings", crossings)
	}
	var sizes []int
	for _, landmark := range trainer.chainOf(west) {
		sizes = append(sizes, landmark.Size())
	}
	if !slices.Equal(sizes, []int{1, 1, 2}) { // the gem, the lever, and the red key or the blue
		t.Errorf("the landmarks have %v subgoals", sizes)
	}
}

func TestSeparatingRaisesTheBound(t *testing.T) {
	const least = 46
	trainer := trainerOf(t, twoKeys)
	start := []Sample{{Store: trainer.Task.Start, Place: trainer.Start[0], Slack: search.Never}}
	train := func(err error) int {
		if err == nil {
			err = trainer.Train(start, Course{60, 0.1, 0.7})
		}
		if err != nil {
			t.Fatal(err)
		}
		return boundAtStart(t, trainer)
	}
	before := train(trainer.Cover(2))
	if after := train(trainer.Separate(start, 4)); before > 30 || after < 40 || after > least {
		t.Errorf("the bound goes from %d to %d", before, after)
	}
}
