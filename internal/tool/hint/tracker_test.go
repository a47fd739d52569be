package hint

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
)

// A player names the room and every ability, and perhaps the ammunition and some events.
// Whatever is left out, a verdict that the tracker calls proved is that of the real position.
func TestATrackerProvesOnlyTrueVerdicts(t *testing.T) {
	seen := map[string]int{}
	for seed := range testlevel.Seeds(1000) {
		w, err := world.Resolve(testlevel.Game(seed, 12+int(seed%12)))
		if err != nil {
			t.Fatal(err)
		}
		s, random := testlevel.Wander(seed, rules.Begin(w), 5+int(seed%90)), rand.New(rand.NewPCG(seed, 4))
		if s.WaitUntil(max(s.Time, s.Players[0].Until)); s.Outcome != rules.Playing {
			continue
		}
		d := Description{Rooms: []string{w.Rooms[s.Players[0].Room].ID}}
		for _, x := range s.Bag() {
			if id := w.Items[x.Item].ID; id != "ammo" && !isPinned(w, x.Item) || random.IntN(2) == 0 {
				d.Have = append(d.Have, fmt.Sprint(id, "=", x.Count))
			}
		}
		f, err := d.resolve(w)
		if err != nil {
			t.Fatal(err)
		}
		got, assumed, err := (&inquiry{facts: f, budget: budget.Unlimited(), all: eventsOf(w)}).track(0)
		if err != nil {
			t.Fatalf("seed %d: %+v: %v", seed, d, err)
		}
		for _, e := range eventsOf(w) {
			if e.hasHappened(got) && !e.hasHappened(s) && !slices.Contains(assumed.Taken, e.index) {
				t.Fatalf("seed %d: %+v is taken to imply %v", seed, d, e)
			}
		}
		warned := slices.ContainsFunc(assumed.Unless, func(name world.Name) bool { return s.Held[name.Index] > got.Held[name.Index] })
		switch winnable := !plain.Solve(budget.Unlimited(), s).Unwinnable(); {
		case assumed.Winnable == nil:
			seen["undecided"]++
		case warned:
			seen["warned"]++
		case *assumed.Winnable != winnable:
			t.Fatalf("seed %d: %+v gives %+v, but winnable is %v", seed, d, assumed, winnable)
		default:
			seen[fmt.Sprint(winnable, " ", assumed.Guesses())]++
		}
	}
	if len(seen) < 6 || seen["undecided"]*2 > seen["true true"]+seen["true false"] {
		t.Errorf("the verdicts, and whether there was a guess: %v", seen)
	}
}
