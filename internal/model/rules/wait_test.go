package rules_test

import (
	"reflect"
	"testing"

	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

func TestWaitingIsTicking(t *testing.T) {
	for seed := range testlevel.Seeds(3000) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 5))
		if err != nil {
			t.Fatal(err)
		}
		leapt := testlevel.Wander(seed, rules.Begin(w), int(seed%9))
		ticked, until := leapt.Clone(), leapt.Time+int(seed%40)
		byEpochs := leapt.Clone()
		byEpochs.Leap(new(w.Epochs()), until)
		for leapt.WaitUntil(until); ticked.Outcome == rules.Playing && ticked.Time < until; {
			ticked.Tick()
		}
		if !reflect.DeepEqual(leapt.Clone(), ticked) || !reflect.DeepEqual(byEpochs, ticked) {
			t.Fatalf("seed %d: waiting gives %+v and leaping %+v, but ticking %+v", seed, leapt, byEpochs, ticked)
		}
	}
}
