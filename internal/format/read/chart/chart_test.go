package chart_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/level"
)

// The charts here are in Mermaid, the shortest to write. They begin on line 2.
const head = "flowchart\n"

const assumed = "1:1 read as a chart"

func TestChartAsLevel(t *testing.T) {
	const source = head + `desk["Search the 'desk' (3 min)"] & globe["globe (2-5 min)"] --> any[OR] --> safe
		key["and"] --> safe
		key --> safe
		title`
	const want = `unit: min
goal: safe
actions:
  Search the 'desk': {time: 3}
  globe: {range: [2, 5]}
  OR: {requires: Search the 'desk' or globe, time: 0}
  safe: {requires: ['"OR"', '"and"'], time: 1}
  and: {time: 1}
`
	if got := testread.Spelt(t, "", source); got != want {
		t.Errorf("reads as\n%s", got)
	}
	if got := testread.LeastTime(t, "", source); got != 5 {
		t.Errorf("takes %d", got)
	}
	testread.Warns(t, "", source, "1:1 2 have no time", `5:3 "title"`)
	if got := testread.LeastTime(t, "", head+"书架[书架（9 分钟）] & 地球仪[地球仪【2分钟】] --> 或 --> 门"); got != 3 {
		t.Errorf("in Chinese it takes %d", got)
	}
}

func TestTimes(t *testing.T) {
	for written, want := range map[string]string{
		"(5 min)": "5 min", "[5 Minutes]": "5 min", "（５分钟）": "5 min", "（五分钟）": "5 min", "(~5m)": "5 min", "(约 5 分钟左右)": "5 min", "(0 min)": "0 min",
		"(1 h 30 min)": "90 min", "(1,5 hours)": "90 min", "(120 s)": "2 min", "(2.5 mins.)": "150 s", "(1分30秒)": "90 s",
		"(4-8 min)": "6 min {4 8}", "(4 – 7 min)": "6 min {4 7}", "(4~8分钟)": "6 min {4 8}", "(4 min to 8 min)": "6 min {4 8}",
		"(30 s - 2 min)": "75 s {30 120}", "(0-4 min)": "2 min", "(3-3 min)": "3 min",
	} {
		w := testread.MustLoad(t, "", head+`a["lock (red) `+written+`"] --> b`)
		a, other := w.Level.Actions[0], w.Actions[1].Time
		got := fmt.Sprint(w.Actions[0].Time, " ", w.Level.Unit)
		if a.Range != nil {
			got += fmt.Sprint(" ", *a.Range)
		}
		if got != want || a.ID != "lock (red)" || other != map[string]int{"min": 1, "s": 60}[w.Level.Unit] {
			t.Errorf("%s gives %q %s, and no time gives %d", written, a.ID, got, other)
		}
	}
	for _, unclear := range []string{"(10:30)", "(8-4 min)", "(5+ min)", "(5 min, 2 players)", "(5 min) twice", "(1,500 min)", "(99999999999999999999 h)"} {
		testread.Warns(t, "", head+`a["lock `+unclear+`"] --> b`, "1:1 2 have no time", "2:1 not read as a time")
	}
	for _, noTime := range []string{"(5)", "(3 stars)", "(4-8)", "()", "(2 mines)"} {
		testread.Warns(t, "", head+`a["lock `+noTime+`"] --> b`, "1:1 2 have no time")
	}
	testread.Refuses(t, "", head+`a["a (900000 min)"] --> b["b (1 s)"]`, "2:1 limit")
}

func TestEveryPuzzleHasAnIDOfItsOwn(t *testing.T) {
	const source = head + `a[TODO] --> b["todo (2 min)"] --> c["TODO (a)"] --> d[" "] --> e[d] --> x --> X --> _ --> q["#quot;hi#quot;"]`
	var ids []string
	for _, a := range testread.MustLoad(t, "", source).Level.Actions {
		ids = append(ids, a.ID)
	}
	if want := []string{"TODO (a) 2", "todo (b)", "TODO (a)", "d 2", "d", "x (x)", "X (X) 2", "_ 1", "'hi'"}; !slices.Equal(ids, want) {
		t.Errorf("the ids are %q", ids)
	}
	testread.Warns(t, "", head+"a[key] --> b[ ] --> c[key] --> d[or] --> e[or]", assumed, `2:12 next to "key`, `2:21 2 boxes are labelled "key"`)
}

func TestArrowsThatAreLeftOut(t *testing.T) {
	for statement, want := range map[string]string{
		"b --- a": "3:3 no arrowhead", "b <--> a": "3:3 both ways", "b --> b": "3:3 back to itself",
		"b --> g\nsubgraph g [Vault]\nend": `3:3 the group "Vault"`,
	} {
		source := head + "a --> b\n" + statement
		testread.Warns(t, "", source, assumed, want)
		if got := testread.LeastTime(t, "", source); got != 2 {
			t.Errorf("%s takes %d", source, got)
		}
	}
	testread.Refuses(t, "", head+"a\nb", "1:1 no arrows")
	testread.Refuses(t, "", head+"a --- b", "2:3 no arrowhead")
}

func TestEndsAndLoops(t *testing.T) {
	testread.Warns(t, "", head+"a --> b & c", assumed, `2:7 2 ends, and a win needs all of them: "b" and "c"`)
	testread.Warns(t, "", head+"wrong --> try\nstart --> try --> wrong\ntry --> out", assumed, `2:7 from "wrong" back to "try"`)
	testread.Warns(t, "", head+"start --> or --> try --> wrong --> or\ntry --> out", assumed)
	testread.Refuses(t, "", head+"a --> b --> c\nc --> a", `3:3 no end`)
}

// TestRemovingTheArrowsBackEndsEveryWait holds what `check` promises for a chart with a cycle.
func TestRemovingTheArrowsBackEndsEveryWait(t *testing.T) {
	stuck := 0
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		lines := []string{"flowchart", "n0[or] & n1[or] & n2 --> out"}
		for range 9 {
			if line := fmt.Sprintf("n%d --> n%d", r.IntN(6), r.IntN(6)); !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		source, loops := strings.Join(lines, "\n"), 0
		for _, d := range testread.MustLoad(t, "", source).Level.Source.Warnings {
			if d.Severity == level.SeverityWarning && strings.Contains(d.Message, "closes a loop") {
				lines[d.Line-1], loops = "", loops+1
			}
		}
		if testread.LeastTime(t, "", source) == testread.Unsolvable {
			stuck++
		}
		if testread.LeastTime(t, "", strings.Join(lines, "\n")) == testread.Unsolvable {
			t.Errorf("%s\ncannot be won without the %d arrows that are warned of", source, loops)
		}
	}
	if stuck < 50 {
		t.Errorf("only %d charts had a fatal loop", stuck)
	}
}
