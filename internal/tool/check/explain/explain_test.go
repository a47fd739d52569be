package explain

import (
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/tool/softlock"
)

var english = catalog.Printer{}.Sprint

func tellNotes(notes []diag.Note) string {
	return english(catalog.Join(catalog.Semicolon, catalog.Each(notes, func(note diag.Note) catalog.Text { return note.Text })...))
}

func eachLevel(t *testing.T, test func(x *Explainer, facts softlock.Facts)) {
	for seed := range testlevel.Seeds(500) {
		features := []testlevel.Features{testlevel.Timeless, testlevel.Everything}[seed%2]
		w, err := world.Resolve(testlevel.Random(seed, features, 5))
		if err != nil {
			t.Fatal(err)
		}
		if facts := softlock.Level(budget.Unlimited(), w, softlock.Question{Traps: 3, Work: 50_000}); facts.Limit == nil {
			if test(New(budget.Unlimited(), w), facts); t.Failed() {
				t.Fatalf("seed %d", seed)
			}
		}
	}
}

func TestThePlainSearchWinsWithoutTheCause(t *testing.T) {
	unwinnable, fixed := 0, 0
	eachLevel(t, func(x *Explainer, facts softlock.Facts) {
		if facts.Winnable == softlock.Yes {
			return
		}
		c := x.cause(nil)
		unwinnable++
		if text := english(c.text); text == "" || strings.HasSuffix(text, " ") {
			t.Errorf("the cause is %q", text)
		}
		if c.edits == nil {
			return
		}
		if fixed++; plain.Solve(budget.Unlimited(), x.edited(nil, c.edits...).state()).Play == nil {
			t.Errorf("nothing wins without the cause: %s", english(c.text))
		}
	})
	if fixed < unwinnable*2/3 || fixed < 50 {
		t.Errorf("only %d of %d unwinnable levels get a cause with edits", fixed, unwinnable)
	}
}

func TestCauses(t *testing.T) {
	const rooms = "rooms: {hall: , yard: , out: {exit: true}}\n"
	for _, c := range []struct{ level, message, fix string }{
		{
			rooms + "items: {key: }\ndoors: [{from: hall, to: out, requires: key}]",
			`the door to "out" needs "key", which is placed nowhere`, `put "key" in "hall"`,
		},
		{
			"actions: {lift: {players: 3}}\ngoal: lift\nplayers: 2",
			`the team is too small: "lift" takes 3 players, and there are 2`, "set `players: 3`",
		},
		{
			"rooms: {hall: , yard: }\ndoors: [{from: hall, to: yard}]\nflags: {lit: {lasts: 1}}\nactions: {pull: {room: hall, sets: lit}, read: {room: yard, requires: lit}}\ngoal: read",
			`"lit" goes off 1 tick too early: it lasts 1 tick, and the route needs 2`, "give \"lit\" `lasts: 2`",
		},
		{
			rooms + "doors: [{from: hall, to: yard, time: 4}, {from: yard, to: out, requires: time < 4}]",
			"the door to \"out\" needs `time < 4`, which is 1 tick too early", "write `time < 5` in place of `time < 4` (line 2)",
		},
		{
			rooms + "doors: [{from: hall, to: yard}, {from: yard, to: out}]\nnpcs: {dog: {room: yard, catches: true}}",
			`there is no way past "dog" without being caught`, "remove the `catches` of \"dog\" (line 3)",
		},
		{
			rooms + "doors: [{from: hall, to: out}]\nnpcs: {dog: {room: hall, catches: true}}",
			`"dog" catches a player in "hall" before the first step`, "remove the `catches` of \"dog\" (line 3)",
		},
		{
			rooms + "doors: [{from: out, to: hall, one_way: true}]",
			`no way leads to "out": the door from "out" to "hall" (line 2) is one-way`, `make the door to "hall" (line 2) two-way`,
		},
		{
			"actions: {a: {requires: b}, b: {requires: c}, c: {requires: a}}\ngoal: a",
			`"a", "b" and "c" wait on each other in a cycle`, "remove `a` from the `requires` of \"c\" (line 1)",
		},
		{
			"rooms: {mine: {items: {gem: 2}}}\nitems: {gem: {max: 2}}\ngoal: {gem: 3}",
			"the goal needs 3 of \"gem\", and its `max` is 2", "write `gem >= 2` in place of `gem >= 3` (line 3); or give \"gem\" `max: 3` and put another \"gem\" in \"mine\"",
		},
	} {
		d := New(budget.Unlimited(), testlevel.Parse(t, c.level)).Unwinnable(nil)
		if message, fix := english(d.Message), english(d.Fix); message != c.message || fix != c.fix {
			t.Errorf("%s\n got %s; fix: %s\nwant %s; fix: %s", c.level, message, fix, c.message, c.fix)
		}
	}
}

func TestAStepWithAConditionCanWasteAnItem(t *testing.T) {
	w := testlevel.Parse(t, `
items: {oil: {max: 1}}
inventory: [oil, cup]
actions: {fill: {requires: cup, gives: oil}, light: {consumes: oil}, cook: {consumes: oil}}
goal: light and cook`)
	facts := softlock.Level(budget.Unlimited(), w, softlock.Question{Traps: 1})
	d := New(budget.Unlimited(), w).Softlocks(facts.Traps, facts)[0]
	if !catalog.Is(d.Message, catalog.TrapWastesItem) || !strings.Contains(english(d.Fix), "`max: 2`") {
		t.Errorf("got %s; fix: %s", english(d.Message), english(d.Fix))
	}
}

func TestAStepWithAConditionCanBeCuredByAnotherItem(t *testing.T) {
	w := testlevel.Parse(t, `
inventory: [rope]
rooms: {hall: {items: [gem]}, pit: , out: {exit: true}}
doors: [{from: hall, to: pit, one_way: true, requires: rope}, {from: pit, to: out, requires: gem}]`)
	facts := softlock.Level(budget.Unlimited(), w, softlock.Question{Traps: 1})
	d := New(budget.Unlimited(), w).Softlocks(facts.Traps, facts)[0]
	if want := `move "gem" from "hall" to "pit"`; !strings.Contains(english(d.Fix), want) {
		t.Errorf("the fix is to %s, and not to %s", english(d.Fix), want)
	}
}

func TestASiteThatTestsAndSpendsAnItemIsNamedOnce(t *testing.T) {
	w := testlevel.Parse(t, `
inventory: {coin: 2}
actions: {bet: {consumes: coin}, eat: {requires: coin, consumes: coin}, drink: {consumes: coin}}
goal: eat and drink`)
	facts := softlock.Level(budget.Unlimited(), w, softlock.Question{Traps: 1})
	d := New(budget.Unlimited(), w).Softlocks(facts.Traps, facts)[0]
	if then := tellNotes(d.Notes); strings.Count(then, `"eat"`) != 1 {
		t.Errorf("got %s", then)
	}
}
