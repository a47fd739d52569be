package explain

import (
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/softlock"
)

func TestADoorThatIsWalkedBackIsNeverFatal(t *testing.T) {
	fatal, walkedBack := 0, 0
	for seed := range testlevel.Seeds(1500) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Timeless, 8))
		if err != nil {
			t.Fatal(err)
		} else if w.Features() != 0 || len(w.Start) > 1 {
			continue
		}
		for door := range w.Doors {
			if isWalkedBack(w, door) {
				walkedBack++
			}
		}
		for _, step := range softlock.Level(budget.Unlimited(), w, softlock.Question{}).Fatal {
			if step.Kind != world.Move {
				continue
			} else if fatal++; isWalkedBack(w, step.Index) {
				t.Errorf("seed %d: door %d is fatal", seed, step.Index+1)
			}
		}
	}
	if fatal < 30 || walkedBack < 300 {
		t.Errorf("only %d doors were fatal, and %d could be walked back", fatal, walkedBack)
	}
}
