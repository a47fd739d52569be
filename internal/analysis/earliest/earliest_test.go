package earliest_test

import (
	"testing"

	"example.com/wayout/internal/analysis/earliest"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
)

func TestNoPlayIsSooner(t *testing.T) {
	var exact, never int
	for seed := range testlevel.Seeds(600) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 4))
		if err != nil {
			t.Fatal(err)
		}
		times, err := earliest.Of(budget.Unlimited(), w)
		if err != nil {
			t.Fatal(err)
		}
		switch least := plain.Solve(budget.Unlimited(), rules.Begin(w)).Bound; {
		case times.Win() > least:
			t.Fatalf("seed %d: no win before %d, yet one at %d", seed, times.Win(), least)
		case times.Win() == earliest.Never:
			never++
		case times.Win() == least && least > 1:
			exact++
		}
	}
	if exact == 0 || never == 0 {
		t.Errorf("the bound was exact %d times, and proved %d levels unwinnable", exact, never)
	}
}
