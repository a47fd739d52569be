package hint

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/tool/play"
)

// eachMoment visits moments of random plays at which every player is free.
func eachMoment(t *testing.T, seeds uint64, visit func(seed uint64, s *rules.State)) {
	for seed := range testlevel.Seeds(seeds) {
		features := testlevel.Everything
		if seed%2 == 0 {
			features = testlevel.Timeless | testlevel.Teams
		}
		w, err := world.Resolve(testlevel.Random(seed, features, 4))
		if err != nil {
			t.Fatal(err)
		}
		s := testlevel.Wander(seed, rules.Begin(w), int(seed%23))
		for s.Outcome == rules.Playing && s.Free().Size() < len(s.Players) {
			s.Tick()
		}
		if s.Outcome == rules.Playing {
			visit(seed, s)
		}
	}
}

// describe tells the truth about a state, leaving out what tell says no to.
func describe(s *rules.State, tell func() bool) Description {
	w, d := s.World, Description{Elapsed: new(s.Time)}
	add := func(list *[]string, holds bool, entry string) {
		if holds && tell() {
			*list = append(*list, entry)
		}
	}
	if tell() {
		for _, p := range s.Players {
			d.Rooms = append(d.Rooms, w.Rooms[p.Room].ID)
		}
	}
	for i, item := range w.Items {
		add(&d.Have, true, fmt.Sprint(item.ID, "=", s.Held[i]))
	}
	for i, flag := range w.Flags {
		left := max(0, s.OffAt[i]-s.Time)
		add(&d.Have, true, fmt.Sprint(flag.ID, "=", min(left, max(1, flag.Lasts))))
	}
	for i, a := range w.Actions {
		add(&d.Done, s.Done[i], a.ID)
	}
	for i, r := range w.Rooms {
		add(&d.Taken, r.Pile != world.None && event{emptied, i}.hasHappened(s), r.ID)
	}
	for i, door := range w.Doors {
		add(&d.Opened, door.Lock != world.None && event{opened, i}.hasHappened(s), strconv.Itoa(i+1))
	}
	return d
}

func TestAFullDescriptionGivesThePosition(t *testing.T) {
	eachMoment(t, 1500, func(seed uint64, s *rules.State) {
		d := describe(s, func() bool { return true })
		got, err := Locate(budget.Unlimited(), s.World, d)
		if err != nil || !reflect.DeepEqual(got.Clone(), s.Clone()) {
			t.Fatalf("seed %d: %+v gives %+v (%v), want %+v", seed, d, got.State, err, s)
		}
	})
}

// A true description is never called impossible, and implies only what did
// happen. If it implies all that happened, it gives the true verdict.
func TestAPartOfTheTruthMisleadsNobody(t *testing.T) {
	var refused, whole int
	eachMoment(t, 1500, func(seed uint64, s *rules.State) {
		random := rand.New(rand.NewPCG(seed, 3))
		d := describe(s, func() bool { return random.IntN(3) > 0 })
		got, err := Locate(budget.Unlimited(), s.World, d)
		if errors.Is(err, ErrAmbiguous) || d.IsEmpty() {
			refused++
			return
		} else if err != nil {
			t.Fatalf("seed %d: %+v: %v", seed, d, err)
		}
		// Unless their rooms are given, nobody is taken to have left.
		missed := !got.Placed && slices.ContainsFunc(s.Players, func(p rules.Player) bool { return s.World.Rooms[p.Room].Exit })
		for _, e := range eventsOf(s.World) {
			if e.hasHappened(got.State) && !e.hasHappened(s) {
				t.Fatalf("seed %d: %+v is taken to imply %v", seed, d, e)
			}
			missed = missed || e.hasHappened(got.State) != e.hasHappened(s)
		}
		if !missed {
			whole++
			if a, b := plain.Solve(budget.Unlimited(), got.State), plain.Solve(budget.Unlimited(), s); a.Bound != b.Bound {
				t.Fatalf("seed %d: %+v gives %+v, which wins at %d; but %+v wins at %d", seed, d, got.State, a.Bound, s, b.Bound)
			}
		}
	})
	if refused == 0 || whole < refused {
		t.Errorf("%d descriptions were refused, and %d understood in full", refused, whole)
	}
}

func TestAdviceIsAFastestWinWithSomethingToDo(t *testing.T) {
	eachMoment(t, 800, func(seed uint64, s *rules.State) {
		a, err := Advise(budget.Unlimited(), budget.Unlimited(), s, solve.Options{})
		if want := plain.Solve(budget.Unlimited(), s); err != nil || a.Bound != want.Bound {
			t.Fatalf("seed %d: %+v (%v), want %+v", seed, a, err, want)
		}
		if a.Play == nil || len(a.Play.Steps) == 0 {
			return
		}
		if end := s.Clone(); end.Replay(*a.Play) < len(a.Play.Steps) || end.Outcome != rules.Won || end.Time != a.Bound {
			t.Fatalf("seed %d: %v does not win at %d", seed, a.Play, a.Bound)
		}
		if needed := slices.ContainsFunc(a.Leads, func(l Lead) bool { return l.Within != world.None }); !needed && !play.IsTimed(s.World) || needed && a.Leads[0].Within == world.None {
			t.Fatalf("seed %d: leads %+v for %v", seed, a.Leads, a.Play)
		}
	})
}

func TestCutAmount(t *testing.T) {
	for typed, want := range map[string]amount{
		"coin": {1, false}, "coin=2": {2, true}, "coin x2": {2, true}, "coin×2": {2, true}, "2 coin": {2, true}, "coin：２": {2, true},
		"coin=off": {0, true}, "coin=on": {1, false}, "not coin": {0, true},
	} {
		if name, got := cutAmount(typed); got != want || ident.Key(name) != "coin" {
			t.Errorf("%q is %q and %v, want %v", typed, name, got, want)
		}
	}
}
