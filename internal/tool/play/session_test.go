package play_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/tool/play"
	"example.com/wayout/level"
)

// eachPosition visits the positions of random games, before each choice and after the last.
func eachPosition(t *testing.T, seeds uint64, visit func(seed uint64, s *play.Session)) {
	for seed := range testlevel.Seeds(seeds) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 4))
		if err != nil {
			t.Fatal(err)
		}
		s, err := play.Follow(budget.Unlimited(), w, level.Route{})
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(seed, 2))
		for turn := 0; turn < 6; turn++ {
			visit(seed, s)
			choices := s.Choices()
			if len(choices) == 0 {
				break
			}
			if err := s.Choose(choices[random.IntN(len(choices))]); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

func TestChoicesAreThoseOfTheRulesEachOnce(t *testing.T) {
	eachPosition(t, 500, func(seed uint64, s *play.Session) {
		now := s.State()
		kind := func(st rules.Step) string {
			var rooms []int
			for p := range st.Players.Players() {
				rooms = append(rooms, now.Players[p].Room)
			}
			slices.Sort(rooms)
			return fmt.Sprint(st.Kind, st.Index, rooms)
		}
		got, want, waits := map[string]int{}, map[string]int{}, false
		for _, st := range now.Choices(nil) {
			want[kind(st)] = 1
		}
		for _, c := range s.Choices() {
			if waits = waits || c.IsWait(); !c.IsWait() {
				got[kind(c.Step)]++
			}
		}
		if !maps.Equal(got, want) || waits != (now.Outcome == rules.Playing) {
			t.Fatalf("seed %d: offered %v (waiting: %v), want %v", seed, got, waits, want)
		}
		for _, lock := range play.Locks(now) {
			if want[kind(lock)] > 0 {
				t.Fatalf("seed %d: %v is not locked", seed, lock)
			}
		}
	})
}

func TestUndoAndSavingKeepThePosition(t *testing.T) {
	eachPosition(t, 500, func(seed uint64, s *play.Session) {
		before := s.State().Clone()
		for _, c := range s.Choices() {
			if err := s.Choose(c); err != nil || !s.Undo() || !reflect.DeepEqual(s.State().Clone(), before) {
				t.Fatalf("seed %d: after %v and undo: %+v (%v), want %+v", seed, c, s.State(), err, before)
			}
		}
		loaded, err := play.Follow(budget.Unlimited(), before.World, s.Route())
		if err != nil || !reflect.DeepEqual(loaded.State().Clone(), before) {
			t.Fatalf("seed %d: the route leads to %+v (%v), want %+v", seed, loaded.State(), err, before)
		}
	})
}

func TestOutlookAgreesWithThePlainSearch(t *testing.T) {
	eachPosition(t, 150, func(seed uint64, s *play.Session) {
		answer, err := s.Outlook(budget.Unlimited())
		got := answer.Status(s.State().World.TimeLimit)
		if want := plain.Solve(budget.Unlimited(), s.State()).Status(s.State().World.TimeLimit); err != nil || got != want {
			t.Fatalf("seed %d, after %v: %v (%v), want %v", seed, s.Route(), got, err, want)
		}
	})
}
