package pdb

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

func trainerOf(t *testing.T, text string) *Trainer {
	t.Helper()
	b, from := budget.Unlimited(), rules.Begin(testlevel.Parse(t, text))
	g, err := eventgraph.New(b, b.Open(), task.Compile(from), eventgraph.Options{KeepBranches: true})
	if err != nil {
		t.Fatal(err)
	}
	return NewTrainer(b, b.Open(), g, 10, Options{NoTolls: true})
}

func boundAtStart(t *testing.T, trainer *Trainer) int {
	t.Helper()
	h, err := trainer.Heuristic()
	if err != nil {
		t.Fatal(err)
	}
	return h.Estimate(trainer.Task.Start, trainer.Start)
}

// TestExampleOfThePackageComment checks the numbers in doc.go.
func TestExampleOfThePackageComment(t *testing.T) {
	trainer := trainerOf(t, `
pickup: auto
goal: [red, blue]
rooms: {hall: {exit: true}, west: {items: red}, east: {items: blue}}
doors: [{from: hall, to: west, time: 2}, {from: hall, to: east, time: 3}]`)
	g := trainer.Graph
	if err := trainer.Cover(2); err != nil || len(trainer.trainees) != 2 { // two layers hold one key
		t.Fatalf("%d patterns, %v", len(trainer.trainees), err)
	}
	slices.SortFunc(trainer.trainees, func(a, b *trainee) int { return slices.Compare(a.vars[0], b.vars[0]) })
	red, blue := trainer.trainees[0], trainer.trainees[1]
	bound := func() int { return boundAtStart(t, trainer) }
	// share gives the red pattern so much of the west and east doors, and the blue the rest.
	share := func(west, east float32) {
		for i, o := range trainer.operators {
			ticks := map[int]float32{2: west, 3: east}[o.cost]
			red.shares[i].value, blue.shares[i].value = ticks, float32(o.cost)-ticks
		}
		trainer.partition()
	}
	for _, row := range []struct {
		west, east float32
		bound      int
	}{{2, 3, 4}, {1, 1.5, 5}, {2, 0, 10}} {
		if share(row.west, row.east); bound() != row.bound {
			t.Errorf("%+v: the bound is %d", row, bound())
		}
	}
	share(1, 1.5)
	start := []Sample{{Store: g.Task.Start, Place: g.Start[0], Slack: search.Never}}
	if err := trainer.Train(start, Course{16, 0.17, 0.7}); err != nil || bound() != 10 {
		t.Errorf("training from equal shares gives %d, %v", bound(), err)
	}
}
