package world_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/check"
	"example.com/wayout/internal/tool/softlock"
)

func timeOf(a verdict.Answer) int {
	if a.Play == nil {
		return world.None
	}
	return a.Play.Time
}

// TestShorthandsPlayAsIfWrittenOut compares random levels, under each way of treating
// their sums, with the same levels written out by hand.
func TestShorthandsPlayAsIfWrittenOut(t *testing.T) {
	compared, won, large := 0, 0, 0
	for seed := range testlevel.Seeds(300) {
		l := testlevel.Random(3*seed, testlevel.Everything, 4)
		long, err := world.Resolve(testlevel.WrittenOut(l))
		if err != nil {
			t.Fatalf("%s, written out: %v", l.Name, err)
		}
		want := plain.Solve(budget.Unlimited().Capped(5000, 0), rules.Begin(long))
		facts := softlock.Level(budget.Unlimited().Capped(20000, 0), long, softlock.Question{})
		if want.Limit != nil || facts.Limit != nil {
			continue
		}
		if compared++; want.Play != nil {
			won++
		}
		asIs, err := world.Resolve(l)
		if err != nil {
			t.Fatalf("%s: %v", l.Name, err)
		}
		bounded, _ := world.ResolveAsLarge(l, false)
		kept, _ := world.ResolveAsLarge(l, true)
		if kept.Features().Has(world.LargeSums) {
			large++
		}
		for i, w := range []*world.World{asIs, bounded, kept} {
			b, from := budget.Unlimited(), rules.Begin(w)
			tuned, err := solve.From(b, from, solve.Options{})
			if byRules := plain.Solve(b, from); err != nil || timeOf(tuned) != timeOf(want) || timeOf(byRules) != timeOf(want) {
				t.Fatalf("%s, way %d: tuned %d, plain %d, written out %d (%v)", l.Name, i, timeOf(tuned), timeOf(byRules), timeOf(want), err)
			}
			if tuned.Play != nil {
				if _, end, err := route.Follow(b, w, route.Of(from, *tuned.Play)); err != nil || end.Outcome != rules.Won {
					t.Fatalf("%s, way %d: its route does not win: %v", l.Name, i, err)
				}
			}
			got, err := check.Level(context.Background(), b, w, check.Options{})
			if err != nil || got.Facts.Softlock != facts.Softlock || !slices.Equal(got.Facts.Used.Rooms, facts.Used.Rooms) {
				t.Fatalf("%s, way %d: check finds %+v, but written out %+v (%v)", l.Name, i, got.Facts, facts, err)
			}
		}
	}
	if compared < 200 || won < 50 || large < 15 {
		t.Errorf("only %d levels were compared, %d won and %d had a large sum", compared, won, large)
	}
}

// series joins a pattern for each number from 1 to n, which stands in it for every #.
func series(pattern, between string, n int) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = strings.NewReplacer("#", fmt.Sprint(i+1), "@", fmt.Sprint(i)).Replace(pattern)
	}
	return strings.Join(parts, between)
}

func TestShorthandsAddNoFeature(t *testing.T) {
	for name, yaml := range map[string]string{
		"a mode that is off": "options: {hard: false}\ngoal: not hard or time < 9\nnpcs: {n: {room: room, catches: hard}}",
		"15 of 30 medals":    "inventory: [" + series("m#", ", ", 30) + "]\ngoal: " + series("m#", " + ", 30) + " >= 15",
		"a bag of 99":        "inventory: {a: 60, b: 60, c: 60}\ngoal: a + b + c <= 99",
		"two currencies":     "inventory: {a: 9000, b: 9000}\ngoal: a + b >= 5000",
	} {
		if got := testlevel.Parse(t, yaml).Features(); got != 0 {
			t.Errorf("%s has the features %b", name, got)
		}
	}
}

func TestSpellKeepsTheDesignersWords(t *testing.T) {
	const level = "options: {hard: false, tier: 2}\nconditions: {can fly: a and b, x or y: a}\ninventory: [a, b, a+b]\ngoal: "
	for _, goal := range []string{"can fly or not hard", "a and tier >= 3", `not (a + "a+b" + can fly < 3)`, `b or "x or y"`} {
		if w := testlevel.Parse(t, level+goal); w.Spell(w.Goal) != goal {
			t.Errorf("%s is spelt %s", goal, w.Spell(w.Goal))
		}
	}
}

func TestARoomMayBeCalledAnywhere(t *testing.T) {
	w := testlevel.Parse(t, "rooms: {a: , Anywhere: , out: {exit: true}}\ninventory: k\ndoors: [{from: anywhere, to: out, consumes: k}]")
	if d := w.Doors[0]; len(w.Doors) != 1 || w.IsWarp(0) || d.From != 1 || d.OneWay {
		t.Errorf("the doors are %+v", w.Doors)
	}
}

func TestMistakesInShorthands(t *testing.T) {
	const rooms, first = "rooms: {a: , b: {exit: true}}\ninventory: [k, j]\n", "conditions:\n  c0: k\n"
	for yaml, want := range map[string]string{
		"conditions: {x: y, y: not z, z: x}":                               "3:33: the condition \"x\" is defined by itself: x → y → z → x",
		"conditions: {x: x + k > 1}":                                       "x → x",
		"conditions: {x: kk}":                                              "3:17: ",
		"conditions: {can fly: k}\ngoal: can fyl":                          `did you mean "can fly"`,
		"conditions: {K: j}":                                               "a named condition here but an item",
		"conditions: {x: k}\noptions: {x: 1}":                              "an option here but a named condition",
		"options: {x: true}\nactions: {y: {sets: x}}":                      "an option here but a flag",
		"options: {x: true}\nactions: {x: }":                               "an option here but an action",
		"options: {x: true}\nactions: {y: {consumes: x}}":                  "`requires`",
		"options: {mode: hard}":                                            "number them",
		"options: {x: 1000001}":                                            "1,000,000",
		"options: [x]":                                                     "hard mode: false",
		"goal: k + 1 > 2":                                                  "move the number",
		"items: {k+j: }\ngoal: k + j > 1":                                  `"k+j"`,
		"doors: [{from: anywhere, to: a, consumes: k}]":                    "use `toll`",
		"doors: [{from: a, to: anywhere}]":                                 "only a door's `from`",
		first + series("  c#: c@", "\n", 5000):                             "nested more than 100",
		first + series("  c#: c@ or c@", "\n", 60):                         "1,000,000 values",
		first + series("  c#: c@ + k + j == 2", "\n", 60) + "\ngoal: c60":  "1,000,000 values",
		first + series("  c#: c@ or c@", "\n", 19) + "\ngoal: c19 and c19": "1,000,000 values",
	} {
		l, _, err := format.Read(budget.Unlimited(), "", []byte(rooms+yaml), format.Options{Format: "yaml"})
		if err == nil {
			_, err = world.Resolve(l)
		}
		mistakes, _ := err.(*diag.Mistakes)
		if mistakes == nil {
			t.Errorf("%.60s: got %v", yaml, err)
			continue
		}
		d := diag.Word(catalog.Printer{}, mistakes.Source, mistakes.Found...)[0]
		if got := fmt.Sprintf("%d:%d: %s; %s", d.Line, d.Column, d.Message, d.Fix); !strings.Contains(got, want) || d.Fix == "" || d.Line == 0 {
			t.Errorf("%.60s: got %s, want %s", yaml, got, want)
		}
	}
}
