package wayout_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"slices"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/level"
)

func ExampleCheck() {
	crypt := &level.Level{
		Inventory: level.BagOf("small key"),
		Rooms:     []level.Room{{ID: "hall"}, {ID: "pantry"}, {ID: "stairs", Exit: true}},
		Doors: []level.Door{
			{From: "hall", To: "pantry", Consumes: level.BagOf("small key")},
			{From: "hall", To: "stairs", Consumes: level.BagOf("small key")},
		},
	}
	report, err := wayout.Check(context.Background(), crypt, wayout.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Status, report.Softlock)
	for _, f := range report.Findings {
		fmt.Printf("door %d: %s\n", f.Door, f.Message)
	}
	// Output:
	// solved found
	// door 1: the only "small key" can be spent on the door to "pantry"
}

func checkLevel(t *testing.T, ctx context.Context, l *level.Level) *wayout.CheckReport {
	t.Helper()
	report, err := wayout.Check(ctx, l, wayout.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestCheckAgreesWithThePlainSearch(t *testing.T) {
	traps := 0
	for seed := range testlevel.Seeds(300) {
		l := testlevel.Random(seed, []testlevel.Features{testlevel.Timeless, testlevel.Everything &^ testlevel.Teams, testlevel.Everything}[seed%3], 4)
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		report, want := checkLevel(t, t.Context(), l), plain.Solve(budget.Unlimited(), rules.Begin(w))
		if string(report.Status) != string(want.Status(w.TimeLimit)) || want.Play != nil && *report.Time != want.Play.Time {
			t.Fatalf("seed %d: %+v, but the plain search gives %+v", seed, report, want)
		}
		if failed := report.Status != wayout.Solved || report.Softlock == wayout.SoftlockFound; report.Has(level.SeverityError) != failed {
			t.Errorf("seed %d: the errors do not go with the verdicts: %+v", seed, report)
		}
		for _, f := range report.Findings {
			if f.Route == nil {
				continue
			}
			traps++
			if _, end, err := route.Follow(budget.Unlimited(), w, *f.Route); err != nil || end.Outcome != rules.Playing || !plain.Solve(budget.Unlimited(), end).Unwinnable() {
				t.Errorf("seed %d: %+v is no trap: %v", seed, f.Route, err)
			}
		}
		checkSkippable(t, l, report)
	}
	if traps < 10 {
		t.Errorf("only %d traps were replayed", traps)
	}
}

func checkSkippable(t *testing.T, l *level.Level, report *wayout.CheckReport) {
	t.Helper()
	for i, action := range l.Actions {
		without := *l
		without.Actions = slices.Clone(l.Actions)
		without.Actions[i].Requires = level.Condition{"false"}
		w, err := world.Resolve(&without)
		if err != nil {
			t.Fatal(err)
		}
		got := slices.ContainsFunc(report.Findings, func(f wayout.Finding) bool { return f.Code == "skippable-action" && f.Action == action.ID })
		if want := plain.Solve(budget.Unlimited(), rules.Begin(w)).Play != nil; got != want {
			t.Errorf("%s: %s is reported as skippable: %v", l.Name, action.ID, got)
		}
	}
}

func TestCheckRepeatsExactly(t *testing.T) {
	l, err := wayout.Load("bench/levels/dungeon-12.json")
	if err != nil {
		t.Fatal(err)
	}
	var runs [2][]byte
	for i := range runs {
		report := checkLevel(t, t.Context(), l)
		report.Stats = wayout.Stats{}
		if runs[i], err = json.Marshal(report); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(runs[0], runs[1]) {
		t.Errorf("two runs differ:\n%s\n%s", runs[0], runs[1])
	}
}

func TestCheckProvesNothingPastALimit(t *testing.T) {
	l, err := wayout.Load("bench/levels/dungeon-48.json")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := checkLevel(t, ctx, l)
	if r.Status != wayout.Unknown || r.Softlock != wayout.SoftlockUnknown || r.UnreachableRooms != nil || r.Limit != wayout.LimitInterrupted || r.Has(level.SeverityError) {
		t.Errorf("%+v", r)
	}
}
