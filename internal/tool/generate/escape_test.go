package generate

import (
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/level"
)

func randomRoom(seed uint64, puzzles, players int) Options {
	d := dice.New(seed)
	o := Options{Seed: seed, Room: true, Lang: catalog.Lang(d.Below(2)), Players: d.Between(1, players), Decoys: d.Below(2),
		Shape: dice.Pick(d, []escape.Shape{escape.Linear, escape.Parallel, escape.Mixed})}
	o.Puzzles = d.Between(o.Shape.FewestPuzzles(), puzzles)
	o.TargetTime = o.escape().Shortest() + d.Below(puzzles)
	return o
}

func TestRoomsKeepTheGuarantees(t *testing.T) {
	for seed := range testlevel.Seeds(40) {
		o := randomRoom(seed, 7, 3)
		r := mustMake(t, o)
		checkSound(t, r, o.Decoys)
		checkGrid(t, r.Level)
		checkItemsAndActionsMatter(t, r.Level)
		if len(r.Level.Actions) != o.Puzzles || r.Least != o.TargetTime || *r.Level.TimeLimit <= r.Least {
			t.Errorf("it has %d puzzles, and takes %d of %d", len(r.Level.Actions), r.Least, *r.Level.TimeLimit)
		}
		if o.Players > 1 && leastTimeOf(t, r.Level, func(l *level.Level) { l.Players-- }) <= r.Least {
			t.Error("a player fewer is as fast")
		}
		if t.Failed() {
			t.Fatal(r.Command)
		}
	}
}

func TestLargerRoomsHaveTheirShape(t *testing.T) {
	for seed := range testlevel.Seeds(30) {
		o := randomRoom(seed, 40, 8)
		r := mustMake(t, o)
		if linear := r.Branching == 1 && r.Depth == o.Puzzles; linear != (o.Shape == escape.Linear) || len(r.Level.Actions) != o.Puzzles {
			t.Errorf("%s: %d puzzles, depth %d, branching %d", r.Command, len(r.Level.Actions), r.Depth, r.Branching)
		}
	}
}
