package softlock

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/plain"
)

func TestSurveyAgreesWithExplicitSearch(t *testing.T) {
	var levels, withContent, trapped, found int
	for seed := range testlevel.Seeds(2400) {
		l := testlevel.Random(seed, testlevel.Timeless, 8)
		if seed%4 == 0 {
			l = testlevel.Game(seed, 6+int(seed/4%14))
		}
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		from := rules.Begin(w)
		if from.Outcome != rules.Playing || !w.Features().Within(solve.SurveySupported) {
			continue
		}
		counter := func() *workCounter { return newWorkCounter(budget.Unlimited(), 0) }
		want, got := searchExplicitly(counter(), from, Question{}), survey(counter(), from, Facts{}, Question{Traps: 10, Quick: true})
		if got.Winnable != want.Winnable || got.Softlock != Unknown && got.Softlock != want.Softlock || got.Used != nil && !got.Used.equal(want.Used) {
			t.Fatalf("seed %d: got %+v, using %+v; want %+v, using %+v", seed, got, got.Used, want, want.Used)
		}
		for _, trap := range got.Traps {
			before, after, legal := trap.Replay(w)
			if !legal || !slices.Contains(want.Fatal, trap.Culprit) ||
				plain.Solve(budget.Unlimited(), before).Play == nil || plain.Solve(budget.Unlimited(), after).Play != nil {
				t.Fatalf("seed %d: the last step of %+v is not fatal", seed, trap)
			}
		}
		if levels++; got.Used != nil {
			withContent++
		}
		if want.Softlock == Yes {
			trapped++
		}
		if got.Softlock == Yes {
			found++
		}
	}
	t.Log(levels, withContent, trapped, found)
	if withContent < levels/2 || trapped < 200 || found < trapped*4/5 {
		t.Errorf("of %d levels, the content of %d is proved; of %d with a trap, one is found in %d", levels, withContent, trapped, found)
	}
}
