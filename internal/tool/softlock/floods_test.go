package softlock

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/level"
)

// addShops lets two actions and a door compete for a few coins.
func addShops(l *level.Level, random *rand.Rand) {
	room := func() *level.Room { return &l.Rooms[random.IntN(len(l.Rooms))] }
	for _, id := range []string{"buy", "bribe"} {
		purse := room()
		purse.Items = append(purse.Items, level.Stack{Item: "coin", Count: 1})
		l.Actions = append(l.Actions, level.Action{
			ID: id, Room: room().ID, Consumes: level.Bag{{Item: "coin", Count: 1 + random.IntN(2)}},
			Gives: level.BagOf(l.Items[random.IntN(len(l.Items))].ID),
		})
	}
	if from, to := room().ID, room().ID; from != to {
		l.Doors = append(l.Doors, level.Door{From: from, To: to, Consumes: level.BagOf("coin")})
	}
}

// Levels with slides back towards the start, and keys that are spent, must often
// be decided by floods alone, and then as the explicit search decides them.
func TestFloodsDecideSlidesAndSpending(t *testing.T) {
	oneWay, contested := 0, 0
	for seed := range testlevel.Seeds(1500) {
		random := rand.New(rand.NewPCG(seed, 1))
		l := testlevel.Random(seed, []testlevel.Features{0, testlevel.Spending, testlevel.Turns}[seed%3], 7)
		for range random.IntN(3) {
			if to := random.IntN(len(l.Rooms)); to+1 < len(l.Rooms) {
				from := to + 1 + random.IntN(len(l.Rooms)-to-1)
				l.Doors = append(l.Doors, level.Door{From: l.Rooms[from].ID, To: l.Rooms[to].ID, OneWay: true})
			}
		}
		if n := len(l.Doors); n > 0 && seed%5 == 0 {
			l.Doors[random.IntN(n)].OneWay = true
		}
		for i := range l.Doors {
			if last := l.Rooms[len(l.Rooms)-1]; seed%2 == 1 && l.Doors[i].To == last.ID {
				l.Doors[i].OneWay, l.Doors[i].Requires = true, slices.Concat(l.Doors[i].Requires, l.Goal)
			}
		}
		if seed%4 == 0 {
			addShops(l, random)
		}
		w := resolve(t, l)
		from, traits := rules.Begin(w), monotone.Of(w)
		if from.Outcome != rules.Playing {
			continue
		}
		got := floodFacts(newWorkCounter(budget.Unlimited(), 0), from, traits, reach.From(from, reach.Options{}))
		if got.Winnable != Yes {
			continue
		}
		want := searchExplicitly(newWorkCounter(budget.Unlimited(), oracleWork), from, Question{})
		if want.Limit == nil && (want.Winnable != Yes || want.Softlock != No || got.Used != nil && !got.Used.equal(want.Used)) {
			t.Fatalf("seed %d:\n got %+v %v\nwant %+v %v", seed, got, got.Used, want, want.Used)
		}
		if slices.ContainsFunc(l.Doors, func(d level.Door) bool { return d.OneWay }) {
			oneWay++
		}
		if traits.Contested() != nil {
			contested++
		}
	}
	if oneWay < 50 || contested < 50 {
		t.Errorf("floods decided only %d levels with one-way doors and %d with contested items", oneWay, contested)
	}
}
