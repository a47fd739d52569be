package wayout_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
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

// wordsOf returns all that a diagnostic says.
func wordsOf(d level.Diagnostic) []string {
	words := []string{d.Message, d.Fix}
	for _, note := range d.Notes {
		words = append(words, note.Label, note.Text)
	}
	return words
}

func TestChineseFindingsHoldNoEnglish(t *testing.T) {
	namesAndCode := regexp.MustCompile("“[^”]*”|`[^`]*`")
	notChinese := regexp.MustCompile(`[A-Za-z%,.:;"()]`) // with the % of a wrong argument, and half-width punctuation
	codes, reasons := map[string]bool{}, 0
	for seed := range testlevel.Seeds(400) {
		l := testlevel.Random(seed, []testlevel.Features{testlevel.Timeless, testlevel.Everything}[seed%2], 4)
		l.Ignore = []string{[]string{"softlok", "everything"}[seed%2]}
		report, err := wayout.Check(t.Context(), l, wayout.CheckOptions{Lang: "zh"})
		if err != nil {
			t.Fatal(err)
		}
		var words []string
		for _, f := range report.Findings {
			words, codes[f.Code] = append(words, wordsOf(f.Diagnostic)...), true
		}
		if report.Status == wayout.Unsolvable {
			solution, err := wayout.Solve(t.Context(), l, wayout.SolveOptions{Lang: "zh"})
			if err != nil {
				t.Fatal(err)
			}
			words, reasons = append(words, wordsOf(*solution.Reason)...), reasons+1
		}
		for _, said := range words {
			if notChinese.MatchString(namesAndCode.ReplaceAllString(said, "")) {
				t.Errorf("seed %d: %s", seed, said)
			}
		}
	}
	if len(codes) < 10 || reasons < 50 {
		t.Errorf("only %d reasons were read, and the findings %v", reasons, codes)
	}
}

func TestCheckSpeaksChinese(t *testing.T) {
	l, err := wayout.Parse("pit.yaml", []byte(`
rooms: {山崖: {items: 绳子}, 深坑: , 出口: {exit: true}}
pickup: manual
doors:
  - {from: 山崖, to: 深坑, one_way: true}
  - {from: 深坑, to: 出口, requires: 绳子}`), "")
	if err != nil {
		t.Fatal(err)
	}
	report, err := wayout.Check(t.Context(), l, wayout.CheckOptions{Lang: "zh"})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"玩家可能还没拿到“绳子”就穿过通往“深坑”的单向门",
		"给“山崖”通往“深坑”的门（第 5 行）加上条件 `绳子`；或者把“绳子”从“山崖”移到“深坑”",
		"经过", "从“山崖”移动到“深坑”",
		"后果", "通往“出口”的门（第 6 行）需要“绳子”，而这件物品放在“山崖”",
		"", "没有路能到“山崖”：“山崖”通往“深坑”的门（第 5 行）是单向的",
	}
	if got := wordsOf(report.Findings[0].Diagnostic); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	_, err = wayout.Check(t.Context(), l, wayout.CheckOptions{Lang: "zh", Ignore: []string{"softlok"}})
	if want := "没有“softlok”这个问题代码；是不是想写“softlock”？"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEveryKindOfFindingHasAChineseName(t *testing.T) {
	for _, code := range wayout.FindingCodes() {
		kind := catalog.FindingKind(code)
		if en, zh := (catalog.Printer{}).Sprint(kind), (catalog.Printer{Lang: catalog.Chinese}).Sprint(kind); en != code || zh == code {
			t.Errorf("%s is called %s and %s", code, en, zh)
		}
	}
}
