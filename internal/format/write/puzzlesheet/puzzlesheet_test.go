package puzzlesheet_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/internal/format/write/puzzlesheet"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

var writers = map[string]func(*world.World, catalog.Printer) ([]byte, error){"a.csv": puzzlesheet.CSV, "a.xlsx": puzzlesheet.Workbook}

func written(t *testing.T, name string, w *world.World, lang catalog.Lang) []byte {
	t.Helper()
	data, err := writers[name](w, catalog.Printer{Lang: lang})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// awkward names are those that a cell, a list or a spreadsheet might take for something else.
var awkward = []string{
	"desk", "key", "keys", "card", "甲", "乙", "a", "b", "a, b", "a or b", "a and b", "甲和乙", "和氏璧", "或", "or", "a+b", "key (brass)", "(", "a; b", "a\nb",
	"card x2", "2 keys", "两张卡片", "卡片", "1", "2", "007", "1-2", "#9", "4/8", "-", "none", "无", "all", "start", "previous", "同上", "anywhere",
	"Total", "Study total", "合计", "Puzzle", "Minutes", "time", "a >= 2", "not a", "- a", "“a”", "it's", "'a", "_x0041_", "👩\u200d🔧", "a\tb",
	"=1+1", "=cmd|' /C calc'!A0", "+1", "-1", "@SUM(A1)", "'=1", "＝1", " =1", "Players: 2", "sep=;",
}

// randomSheet returns a level that a sheet can say, with every kind of cell.
func randomSheet(seed uint64) *level.Level {
	r := rand.New(rand.NewPCG(seed, 1))
	pool := awkward[:8+r.IntN(len(awkward)-7)]
	pick := func(from []string) string { return from[r.IntN(len(from))] }
	var names []string
	for _, i := range r.Perm(len(pool))[:8] {
		if !slices.ContainsFunc(names, func(name string) bool { return ident.Key(name) == ident.Key(pool[i]) }) {
			names = append(names, pool[i])
		}
	}
	puzzles, things := names[:4], names[4:]
	l := &level.Level{Name: pick(append([]string{""}, pool...)), Unit: pick([]string{"min", "s"}), Players: r.IntN(4)}
	if r.IntN(2) == 0 {
		l.TimeLimit = new(30 * r.IntN(9))
	}
	var condition func(depth int) string
	condition = func(depth int) string {
		switch kind := r.IntN(4 + 4*min(depth, 1)); kind {
		case 0, 1:
			return `"` + pick(names) + `"`
		case 2:
			return fmt.Sprintf(`"%s" %s %d`, pick(things), cond.Compare(r.IntN(2)*r.IntN(6)), r.IntN(4))
		case 3:
			return "done"
		case 4:
			return "not (" + condition(depth-1) + ")"
		default:
			return "(" + condition(depth-1) + pick([]string{" and ", " or "}) + condition(depth-1) + ")"
		}
	}
	for i, id := range puzzles {
		a := level.Action{ID: id, Players: r.IntN(3), WholeTeam: r.IntN(6) == 0, Gives: level.Bag{{Item: things[i%len(things)], Count: 1 + r.IntN(2)}}}
		if r.IntN(2) == 0 {
			a.Time = new(r.IntN(400))
		}
		if r.IntN(3) == 0 {
			a.Range = &level.Range{Low: 1 + r.IntN(4), High: 4 + r.IntN(5)}
		}
		for range r.IntN(3) {
			a.Requires, a.Consumes = append(a.Requires, condition(2)), append(a.Consumes, level.BagOf(pick(things))...)
			a.Gives, a.Hints = append(a.Gives, level.BagOf(pick(things))...), append(a.Hints, `Say "`+pick(pool)+`"`)
		}
		if r.IntN(2) == 0 {
			a.Solution, a.Reset = "="+pick(pool), pick(pool[:8])
			a.Extra = []level.Extra{{Name: world.AreaField, Value: fmt.Appendf(nil, "%q", pick(pool[:min(len(pool), 44)]))}}
		}
		if i == 0 { // perhaps its name means a thing, and only the flag says that it is done
			a.Sets, l.Goal = []string{"done"}, level.Condition{"done"}
			a.Gives = append(a.Gives, level.BagOf(pick([]string{id, things[0]}))...)
		} else if r.IntN(2) == 0 {
			l.Goal = append(l.Goal, `"`+id+`"`)
		}
		l.Actions = append(l.Actions, a)
	}
	return l
}

// meaning describes all that a sheet must keep of a level. It tells a condition by its
// values in some states, which are the same for any level with the same names.
func meaning(w *world.World) []string {
	value := func(kind, id string, state int) int {
		return rand.New(rand.NewChaCha8([32]byte([]byte(fmt.Sprintf("%-32.32s", fmt.Sprint(state, kind, ident.Key(id))))))).IntN(4)
	}
	truths := func(c *world.Cond) (table []bool) {
		for state := range 40 {
			table = append(table, c == nil || c.Can(true, func(test *world.Cond, truth bool) bool {
				action := test.Index
				if test.Kind == world.Held {
					return test.Compare.Holds(value("held", w.Items[test.Index].ID, state), test.Number) == truth
				} else if test.Kind == world.On {
					action = slices.IndexFunc(w.Actions, func(a world.Action) bool { return len(a.Changes) > 0 && a.Changes[0].Flag == test.Index })
				}
				return test.Compare.Holds(min(1, value("done", w.Actions[action].ID, state)), test.Number) == truth
			}))
		}
		return table
	}
	bag := func(bag world.Bag) map[string]int {
		counts := map[string]int{}
		for _, s := range bag {
			counts[ident.Key(w.Items[s.Item].ID)] += s.Count
		}
		return counts
	}
	facts := []string{fmt.Sprint(strings.TrimSpace(w.Level.Name), w.Level.Unit, len(w.Start), w.TimeLimit, truths(w.Goal))}
	for i, a := range w.Actions {
		shown := w.Level.Actions[i]
		facts = append(facts, fmt.Sprintln(strings.Fields(a.ID), a.Time, shown.Range, a.Players, shown.WholeTeam, bag(a.Consumes), bag(a.Gives),
			w.Area(i), shown.Hints, shown.Solution, shown.Reset, truths(a.Requires)))
	}
	return facts
}

func TestASheetReadsBackAsTheSameLevel(t *testing.T) {
	for seed := range testlevel.Seeds(150) {
		w, err := world.Resolve(randomSheet(seed))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		name, lang := []string{"a.csv", "a.csv", "a.xlsx"}[seed%3], catalog.Lang(seed%2)
		asCSV := written(t, "a.csv", w, lang)
		again, err := testread.Load(name, string(written(t, name, w, lang)))
		if err == nil && slices.ContainsFunc(again.Level.Source.Warnings, func(d level.Diagnostic) bool { return d.Severity != level.SeverityNote }) {
			err = again.Level.Source.Warnings
		}
		if err != nil {
			t.Fatalf("seed %d: %s\n%s\ngives %v", seed, name, asCSV, err)
		}
		for i, want := range meaning(w) {
			if got := meaning(again)[i]; got != want {
				t.Fatalf("seed %d: %s\n%s\nreads as\n%s\nnot\n%s", seed, name, asCSV, got, want)
			}
		}
		rows, err := csv.NewReader(bytes.NewReader(asCSV[len("\uFEFF"):])).ReadAll()
		for _, text := range slices.Concat(rows...) {
			if err != nil || strings.IndexAny(strings.TrimSpace(text), "=+-@＝") == 0 {
				t.Fatalf("seed %d: the cell %q would run as a formula (%v)", seed, text, err)
			}
		}
	}
}

func TestASheetKeepsItsLook(t *testing.T) {
	for lang, source := range map[catalog.Lang]string{
		catalog.English: `The study,,,,,,,,,,,
Time limit,60,,,,,,,,,,
Players,4,,,,,,,,,,
Puzzle,Room,Minutes,Needs,Uses,Gives,Opens,Players,Final,Hint 1,Solution,Reset
desk (left),study,4–8,,,"card x2, key",attic,,,Look.,1234,Lock it.
globe,anywhere,5 (4–8),desk (left),key,,attic,all,,,,
trunk,attic,3,"card x2, (globe or key)",,,,2,yes,,,
`,
		catalog.Chinese: `谜题,房间,用时（秒）,需要,消耗,获得,开启,人数,终点,提示 1,答案,复位
书桌,,90,,,钥匙、纸条,,,,,,
保险箱,,240,书桌 或 钥匙,,,,全员,是,,,
`,
	} {
		if got := written(t, "a.csv", testread.MustLoad(t, "a.csv", source), lang); string(got) != "\uFEFF"+source {
			t.Errorf("%s\nis written as\n%s", source, got)
		}
	}
}

func TestAWorkbookIsLaidOutForPeople(t *testing.T) {
	w := testlevel.Parse(t, "goal: b\nactions: {'=1+1': {time: 5}, b: {requires: '\"=1+1\"', solution: "+strings.Repeat("长", 99)+"}}")
	data := written(t, "a.xlsx", w, catalog.English)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	page, err := fs.ReadFile(archive, "xl/worksheets/sheet1.xml")
	for part, want := range map[string]bool{`ySplit="1"`: true, `state="frozen"`: true, `width="14"`: true, `width="48"`: true, "<v>5</v>": true, "<f": false} {
		if bytes.Contains(page, []byte(part)) != want {
			t.Errorf("%s is in the sheet: %t (%v)\n%s", part, !want, err, page)
		}
	}
	if !reflect.DeepEqual(written(t, "a.xlsx", w, catalog.English), data) {
		t.Error("the same level gives other bytes")
	}
}

func TestWhatASheetCannotSayIsRefused(t *testing.T) {
	for source, want := range map[string]string{
		"rooms: {a: , b: {exit: true}}":                           "map",
		"goal: a\nactions: {a: }\nnpcs: {ann: {room: room}}":      `character "ann"`,
		"goal: a\nactions: {a: {gives: key}}\ninventory: key":     `such as "key"`,
		"goal: a\nactions: {a: {gives: k}}\nitems: {k: {max: 1}}": "`max`",
		"goal: a\nactions: {a: {repeat: true}}":                   "repeated",
		"goal: a\nactions: {a: {toggles: lamp}}":                  `flag "lamp"`,
		"goal: a\nactions: {a: {sets: lamp}, b: {sets: lamp}}":    `flag "lamp"`,
		"goal: a\nactions: {a: }\nplayers: 2\nplay: turns":        "turns",
		"goal: a\nactions: {a: {requires: at(room)}}":             "mechanic",
		"goal: a or b\nactions: {a: , b: }":                       "goal",
		"goal: key\nactions: {a: {gives: key}}":                   "goal",
		"goal: a\nactions: {a: }\nunit: day":                      `"day"`,
		"goal: a\nactions: {a: {reset: \"\\e\"}}":                 "character",
		"goal: a\nactions: {a: {requires: '!\"not\"'}, not: }":    "no cell can say",
	} {
		for name, write := range writers {
			if _, err := write(testlevel.Parse(t, source), catalog.Printer{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s\nas %s gives %v, not %q", source, name, err, want)
			}
		}
	}
}
