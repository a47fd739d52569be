package generate

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/internal/tool/generate/theme"
	"example.com/wayout/level"
)

func randomThemed(seed uint64, puzzles, players int) Options {
	d := dice.New(seed)
	o := Options{Seed: seed, Theme: dice.Pick(d, theme.Names()), Lang: catalog.Lang(d.Below(2)), Players: d.Between(1, players), Decoys: d.Below(2),
		Shape: dice.Pick(d, []escape.Shape{escape.Linear, escape.Parallel, escape.Mixed})}
	fewest, most := o.theme().Sizes()
	o.Puzzles = d.Between(fewest, min(most, puzzles))
	return o
}

func TestThemedRoomsKeepTheGuarantees(t *testing.T) {
	for seed := range testlevel.Seeds(20) {
		o := randomThemed(seed, 8, 2)
		r := mustMake(t, o)
		checkSound(t, r, o.Decoys)
		checkGrid(t, r.Level)
		checkItemsAndActionsMatter(t, r.Level)
		if t.Failed() {
			t.Fatal(r.Command)
		}
	}
}

// carried counts the things that are found in one room and used in another, short of the finale.
func carried(l *level.Level) (n int) {
	foundIn := map[string]string{}
	for _, a := range l.Actions[:len(l.Actions)-1] {
		n += countOf(a.Requires, func(item string) bool { return foundIn[item] != a.Room })
		for _, s := range a.Gives {
			foundIn[s.Item] = a.Room
		}
	}
	return n
}

func TestThemedRoomsHaveTheirSizeAndShape(t *testing.T) {
	for seed := range testlevel.Seeds(200) {
		o := randomThemed(seed, maxPuzzles, maxThemedPlayers)
		r := mustMake(t, o)
		l := r.Level
		locked := countOf(l.Doors, func(d level.Door) bool { return len(d.Requires) > 0 })
		if linear := r.Branching == 1 && r.Depth == o.Puzzles; linear != (o.Shape == escape.Linear) || len(l.Actions) != o.Puzzles ||
			o.Shape == escape.Parallel && locked != 1 || o.Shape != escape.Parallel && locked != len(l.Doors) {
			t.Errorf("%s: %d puzzles, depth %d, branching %d, %d locked doors", r.Command, len(l.Actions), r.Depth, r.Branching, locked)
		}
		if len(l.Rooms) > 2 && carried(l) == 0 || 3**l.TimeLimit < 4*r.Least {
			t.Errorf("%s: %d things are carried, and it takes %d of %d", r.Command, carried(l), r.Least, *l.TimeLimit)
		}
	}
}

// With -v this prints the figures of docs/generate.md.
func TestPickedThemesVaryAndAreRecorded(t *testing.T) {
	picked, sets := map[string]bool{}, map[string]bool{}
	carrying, longest := 0, 0
	for seed := range uint64(200) {
		r := mustMake(t, Options{Seed: seed + 1, Room: true, PickTheme: true})
		if again := mustMake(t, Options{Seed: seed + 1, Theme: r.Theme}); !bytes.Equal(mustWrite(t, r.Level), mustWrite(t, again.Level)) {
			t.Fatalf("%s does not repeat", r.Command)
		}
		var names []string
		for _, a := range r.Level.Actions {
			names, longest = append(names, a.ID), max(longest, *a.Time)
		}
		slices.Sort(names)
		picked[r.Theme], sets[strings.Join(names, ",")], carrying = true, true, carrying+min(1, carried(r.Level))
	}
	t.Logf("%d carry something between rooms, %d sets of puzzles, the longest puzzle takes %d", carrying, len(sets), longest)
	if len(picked) != len(theme.Names()) || len(sets) < 195 || carrying != 200 {
		t.Errorf("the themes were %v", picked)
	}
}

func TestAPickedThemeGivesWayToOtherOptions(t *testing.T) {
	var warning error
	r := mustMake(t, Options{Room: true, PickTheme: true, Puzzles: 40, Warn: func(err error) { warning = err }})
	if r.Theme != "" || len(r.Level.Actions) != 40 || warning == nil || !strings.Contains(warning.Error(), "Puzzles 40 does not suit") {
		t.Errorf("got %s, and the warning %v", r.Command, warning)
	}
}

func TestThemedRoomsMeetTheirTimes(t *testing.T) {
	for seed, o := range []Options{{TargetTime: 20}, {TargetTime: 60}, {Puzzles: 15, Players: 4, TargetTime: 45}, {MinTime: 50, MaxTime: 52}, {TimeLimit: 24}} {
		o.Seed, o.Theme = uint64(seed), theme.Names()[seed]
		r := mustMake(t, o)
		if o.TargetTime > 0 && r.Least != o.TargetTime || o.timeRange().miss(r) != 0 || r.Least > *r.Level.TimeLimit || o.TimeLimit > 0 && (*r.Level.TimeLimit != 24 || r.Least < 12 || r.Least > 18) {
			t.Errorf("%s takes %d of %d", r.Command, r.Least, *r.Level.TimeLimit)
		}
	}
}

func TestAFinishRateHoldsInOtherGames(t *testing.T) {
	for _, o := range []Options{{FinishRate: 0.6}, {FinishRate: 0.3, Players: 4, TimeLimit: 30}, {FinishRate: 0.9, Puzzles: 10, TimeLimit: 45}} {
		r := mustMake(t, o)
		games := forecast.Options{Model: forecast.Assume(r.World, forecast.DefaultSpread, forecast.DefaultTeamSpread), Runs: 3000, Seed: 99}
		teams, err := forecast.Play(budget.Unlimited(), games, rules.Begin(r.World))
		if err != nil {
			t.Fatal(err)
		}
		if rate := teams[0].OutBy(float64(*r.Level.TimeLimit)); math.Abs(r.FinishRate-o.FinishRate) > 0.02 || math.Abs(rate-r.FinishRate) > 0.03 {
			t.Errorf("%s claims %v, and other games give %v", r.Command, r.FinishRate, rate)
		}
	}
	_, err := Level(budget.Unlimited(), Options{FinishRate: 0.1, Puzzles: 6, Players: 1, TimeLimit: 600})
	if err == nil || !strings.Contains(err.Error(), "were from 100% to 100%") {
		t.Errorf("got %v", err)
	}
}
