package wayout_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
)

func checkText(t *testing.T, text string, options wayout.ReadOptions) *wayout.CheckReport {
	t.Helper()
	p, err := wayout.Read(t.Context(), "level.yaml", []byte(text), options)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	report, err := p.Check(t.Context(), wayout.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// findingLike reports whether a report has a finding with the code of another, about the same part.
func findingLike(r *wayout.CheckReport, f wayout.Finding) bool {
	return slices.ContainsFunc(r.Findings, func(other wayout.Finding) bool {
		return other.Code == f.Code && other.Room == f.Room && other.Door == f.Door && other.Action == f.Action
	})
}

// faultOfFix says what is wrong with the text that a fix for a finding makes, or returns "".
func faultOfFix(t *testing.T, before *wayout.CheckReport, doors int, f wayout.Finding, text string) string {
	w := testlevel.Parse(t, text)
	if win := plain.Solve(budget.Unlimited(), rules.Begin(w)).Play; win == nil || w.TimeLimit != world.None && win.Time > w.TimeLimit {
		return "the plain search has no win in time"
	}
	after := checkText(t, text, wayout.ReadOptions{})
	if findingLike(after, f) {
		return "the finding is still there"
	}
	for _, now := range after.Findings {
		isDead := strings.HasPrefix(now.Code, "unreachable") || now.Code == "unusable-door"
		if isDead && now.Door <= doors && !findingLike(before, now) {
			return now.Message
		}
	}
	if f.Route == nil || after.Softlock != wayout.SoftlockNone || len(w.NPCs) > 0 { // being cornered is no softlock
		return ""
	}
	if _, end, err := route.Follow(budget.Unlimited(), w, *f.Route); err == nil && end.Outcome == rules.Playing && plain.Solve(budget.Unlimited(), end).Unwinnable() {
		return "the trap is still one"
	}
	return ""
}

func TestEveryFixWorksAsText(t *testing.T) {
	found, fixed := map[string]int{}, map[string]int{}
	for seed := range testlevel.Seeds(300) {
		l := testlevel.Random(seed, []testlevel.Features{testlevel.Timeless, testlevel.Everything &^ testlevel.Teams, testlevel.Everything}[seed/3%3], 5)
		if win := checkLevel(t, t.Context(), l).Time; win != nil && seed%4 == 0 {
			l.TimeLimit = new(max(0, *win-1+int(seed/4%3)))
		}
		text := testlevel.Spelt(t, seed, l)
		report := checkText(t, text, wayout.ReadOptions{})
		for _, f := range report.Findings {
			found[f.Code], fixed[f.Code] = found[f.Code]+1, fixed[f.Code]+min(1, len(f.Fixes))
			if (f.Fix == "") != (f.Fixes == nil) {
				t.Errorf("seed %d: the fix %q has the edits %v", seed, f.Fix, f.Fixes)
			}
			for _, fix := range f.Fixes {
				if fault := faultOfFix(t, report, len(l.Doors), f, fix.Apply(text)); fault != "" {
					t.Fatalf("seed %d: %s: %s: %s\n%s", seed, f.Message, fix.Message, fault, text)
				}
			}
		}
	}
	for _, code := range []string{"unsolvable", "softlock", "out-of-time"} {
		if t.Logf("%s: %d of %d have a fix", code, fixed[code], found[code]); fixed[code] < max(10, found[code]*2/3) {
			t.Error("that is too few")
		}
	}
}

func TestFixesHoldUnderTheOverrides(t *testing.T) {
	const text = "time_limit: 9\nrooms: {hall: , out: {exit: true}}\ndoors: [{from: hall, to: out, time: 5}]\n"
	fixes := checkText(t, text, wayout.ReadOptions{TimeLimit: new(3)}).Findings[0].Fixes
	if want := strings.Replace(text, "time: 5", "time: 3", 1); len(fixes) != 1 || fixes[0].Apply(text) != want {
		t.Errorf("the limit in the file has no effect, so only a shorter door is a fix: got %+v", fixes)
	}
}

func TestFixesHoldUnderTheOptions(t *testing.T) {
	const text = `options: {hard: false}
conditions: {can climb: rope or not hard}
rooms: {hall: {items: rope}, pit: , out: {exit: true}}
doors: [{from: anywhere, to: pit}, {from: pit, to: out, requires: can climb}]`
	want := strings.Replace(text, "to: pit}", "to: pit, requires: can climb}", 1)
	fixes := checkText(t, text, wayout.ReadOptions{Set: map[string]string{"hard": "true"}}).Findings[0].Fixes
	if len(fixes) == 0 || fixes[0].Apply(text) != want {
		t.Errorf("with the option set, got %+v", fixes)
	}
	p, err := wayout.Read(t.Context(), "level.yaml", []byte(text), wayout.ReadOptions{TimeLimit: new(9)})
	if err != nil {
		t.Fatal(err)
	}
	report, err := p.Check(t.Context(), wayout.CheckOptions{EveryOption: true})
	if err != nil {
		t.Fatal(err)
	}
	if fixes = report.Findings[0].Fixes; len(fixes) == 0 || fixes[0].Apply(text) != want {
		t.Errorf("under every setting, got %+v", fixes)
	}
}

func TestALevelThatAProgramHasChangedGetsOnlyWords(t *testing.T) {
	l, err := wayout.Parse("level.yaml", []byte("rooms: {hall: , out: {exit: true}}\ndoors: [{from: hall, to: out, time: 5}]"), "")
	if err != nil {
		t.Fatal(err)
	}
	l.TimeLimit = new(3)
	if f := checkLevel(t, t.Context(), l).Findings[0]; f.Fix == "" || f.Fixes != nil {
		t.Errorf("got %+v", f)
	}
}

func TestSolveGivesItsReasonFixes(t *testing.T) {
	const text = `{"rooms":{"mine":{"items":{"gem":2}}},"goal":{"gem":3}}`
	l, err := wayout.Parse("level.json", []byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	solution, err := wayout.Solve(t.Context(), l, wayout.SolveOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if fixes := solution.Reason.Fixes; len(fixes) == 0 || fixes[0].Apply(text) != strings.Replace(text, "3", "2", 1) {
		t.Errorf("got %+v", fixes)
	}
}

// Each case has the first fix of its first finding that has any, as what it replaces and with what.
func TestTheFirstFix(t *testing.T) {
	const (
		out  = "rooms: {hall: , out: {exit: true}}\n"
		drop = "rooms: {hall: {items: rope}, pit: , out: {exit: true}}\ndoors:\n  - {from: pit, to: out, requires: rope}\n"
		shed = "rooms: {hall: , shed: {items: key}, out: {exit: true}}\n" +
			"doors: [{from: hall, to: shed, requires: key}, {from: hall, to: out, requires: key}]\n"
	)
	for name, c := range map[string]struct {
		text    string
		becomes []string
	}{
		"a block gains a line": {
			drop + "  - from: hall\n    to: pit\n    one_way: yes # steep\n",
			[]string{"steep\n", "steep\n    requires: rope\n"},
		},
		"line ends and the byte order mark stay": {
			"\uFEFF" + strings.ReplaceAll(drop+"  - from: hall\n    to: pit\n    one_way: yes\n", "\n", "\r\n"),
			[]string{"yes\r\n", "yes\r\n    requires: rope\r\n"},
		},
		"columns count characters": {
			"\uFEFFdoors: [{name: 𠮷门, from: hall, to: out, toll: {金币: 3}}]\ninventory: {金币: 2}\n" + out,
			[]string{"金币: 3", "金币: 2"},
		},
		"an `or` gets brackets": {
			drop + "  - {from: hall, to: pit, one_way: true, requires: 'lamp or time >= 0'}\ninventory: lamp",
			[]string{"lamp or time >= 0", "(lamp or time >= 0) and rope"},
		},
		"a merged field is overridden, and its anchor left alone": {
			"x-ferry: &ferry {toll: {coin: 3}}\ninventory: {coin: 2}\n" + out + "doors: [{<<: *ferry, from: hall, to: out}]",
			[]string{"to: out}", "to: out, toll: {coin: 2}}"},
		},
		"an anchor that is in use is left alone": {
			"inventory: {coin: 2}\n" + out + "doors: [{from: hall, to: out, toll: &fare {coin: 3}}]\nx-fare: *fare",
			[]string{"hall: ,", "hall: {items: coin},"},
		},
		"an item moves":          {shed, []string{"hall: , shed: {items: key}", "hall: {items: key}, shed: {}"}},
		"a pinned item does not": {shed + "items: {key: {pinned: true}}", []string{"to: shed, requires: key", "to: shed"}},
		"the price that leaves nothing dead is the one to lower": {
			"items: {coin: {max: 9}}\ngoal: song\nactions:\n  song: {consumes: {coin: 9}}\n  purse: {consumes: {coin: 5}}\n" +
				"  beg: {requires: coin < 3 or purse, gives: coin, repeat: true}",
			[]string{"coin: 5", "coin: 3"},
		},
		"a limit that is too short for the mended level is raised": {
			"time_limit: 1\ninventory: {coin: 2}\n" + out + "doors: [{from: hall, to: out, time: 4, toll: {coin: 3}}]",
			[]string{"limit: 1", "limit: 4", "coin: 3", "coin: 2"},
		},
		"an item goes where it does not end the game too soon": {
			"pickup: auto\ngoal: gem\nitems: {gem: }\nrooms: {hall: , den: {}}\ndoors: [{from: hall, to: den}]",
			[]string{"den: {}", "den: {items: gem}"},
		},
		"two timed buttons can both be pressed again": {
			"players: 2\ngoal: a and b\nflags: {a: {lasts: 1}, b: {lasts: 1}}\nactions: {left: {time: 3, sets: a}, right: {sets: b}}",
			[]string{"sets: a", "sets: a, repeat: true", "sets: b", "sets: b, repeat: true"},
		},
		"one fix cures two drops": {
			drop + "  - {from: hall, to: pit, one_way: true}\n  - {from: hall, to: pit, time: 2, one_way: true}",
			[]string{"one_way: true", "one_way: true, requires: rope"},
		},
		"a choice gets a token": {
			"players: 2\nignore: softlock\ngoal: b\nactions: {a: {requires: not b}, b: {requires: not a}}",
			[]string{"goal: b\n", "goal: b\ninventory: a/b\n", "not b}", "not b, consumes: a/b}", "not a}", "not a, consumes: a/b}"},
		},
		"names that a comment cuts are all quoted": {
			"goal: key #1\nrooms:\n  hall:\n    items: key #1 # brass\n",
			[]string{"key #1", `"key #1"`},
		},
		"two items in one become a list": {"rooms: {hall: {items: 钥匙、火把}}\nitems: {钥匙: }\ngoal: 钥匙 or time > 5", []string{"钥匙、火把", "[钥匙, 火把]"}},
		"a field gets its value":         {out + "doors: [{from: hall, to: out, one_way}]", []string{"one_way", "one_way: true"}},
	} {
		findings := checkText(t, c.text, wayout.ReadOptions{}).Findings
		i := slices.IndexFunc(findings, func(f wayout.Finding) bool { return f.Fixes != nil })
		if i < 0 {
			t.Errorf("%s: there is no fix", name)
		} else if got := findings[i].Fixes[0].Apply(c.text); got != strings.NewReplacer(c.becomes...).Replace(c.text) {
			t.Errorf("%s: got\n%s", name, got)
		}
	}
}

func TestASoftlockOfALargeDungeonHasAFix(t *testing.T) {
	text, err := os.ReadFile("bench/levels/dungeon-32.json")
	if err != nil {
		t.Fatal(err)
	}
	first := checkText(t, string(text), wayout.ReadOptions{}).Findings[0]
	if first.Code != "softlock" || len(first.Fixes) == 0 {
		t.Fatalf("the first finding is %+v", first)
	}
	if after := checkText(t, first.Fixes[0].Apply(string(text)), wayout.ReadOptions{}); after.Status != wayout.Solved || findingLike(after, first) {
		t.Errorf("%q leaves %v", first.Fixes[0].Message, after.Findings)
	}
}
