package route_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/level"
)

func TestParseFindsTheRoute(t *testing.T) {
	const steps = `[{"at": 2, "until": 3.0, "players": [1], "do": "take", "room": "厅", "comment": {"to": 1}}]`
	want := level.Route{Time: 3, Steps: []level.Step{{At: 2, Until: 3, Players: []int{1}, Do: level.Take, Room: "厅"}}}
	solved := `{"status": "solved", "time": 3,` + "\r\n" + `"steps": ` + steps + `, "stats": {"time": 9}}`
	utf16 := []byte{0xff, 0xfe}
	for _, r := range solved {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for _, source := range []string{
		solved, "\ufeff" + solved, string(utf16),
		`{"time": 8, "trap": {"time": 3, "steps": ` + steps + `}}`,
		`{"trap": {"steps": ` + steps + `, "time": 3}, "time": 8}`,
	} {
		if f, err := route.Parse("r.json", []byte(source), ""); err != nil || !reflect.DeepEqual(f.Route, want) {
			t.Errorf("%q\ngives %+v, %v", source, f, err)
		}
	}
}

func TestParseDecodesAsALevelIs(t *testing.T) {
	data := []byte(`[{"do": "act", "action": "` + "\x96\x7b\x92\x49" + `"}]`)
	if f, err := route.Parse("r.json", data, "shift_jis"); err != nil || f.Steps[0].Action != "本棚" || f.Warnings != nil {
		t.Errorf("with its encoding it gives %+v, %v", f, err)
	}
	if f, err := route.Parse("r.json", data, ""); err != nil || len(f.Warnings) != 1 || !catalog.Is(f.Warnings[0].Message, catalog.ReadAsGB18030) {
		t.Errorf("without its encoding it gives %+v, %v", f, err)
	}
}

func TestParsePlacesMistakes(t *testing.T) {
	for source, want := range map[string]string{
		``:                                 "1:1: error: a route must be JSON",
		"{\"steps\": [\n {\"do\": take}]}": "2:10: error: a route must be JSON",
		"{\"steps\": [\n":                  "1:12: error: a route must be JSON, and this ends too soon",
		`[]]`:                              "1:3: error: a route must be JSON, and this is not valid",
		"[\"\xff":                          "1:3: error: the file is not UTF-8",
		`{"status": "unsolvable"}`:         "1:1: error: there is no route here",
		`{"steps": 3}`:                     "no list of `steps`",
		`{"time": "soon", "steps": []}`:    "1:10: error: `time` cannot be \"soon\"",
		"[{\"do\": \"take\"},\n  7]":       "2:3: error: this step does not say what to `do`",
		`[{"do": "take", "players": 1}]`:   "a list of numbers",
		`[{"do": "take", "at": 1.5}]`:      "`at` cannot be 1.5",
		`[{"do": "move", "door": 0}]`:      "there is no door 0",
		`[{"do": "move", "form": "hall"}]`: "did you mean `from`?",
	} {
		if _, err := route.Parse("r.json", []byte(source), ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s\ngives %v\nwant  %s", source, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"time": 2, "trap": {"steps": [{"at": 0, "do": "move", "door": 1, "players": [1]}, null]}}`)
	f.Add(`[{"do": "act", "action": "heave", "players": [1, 2], "until": 1}, {"do": "take", "at": 9000000, "players": [2]}]`)
	f.Fuzz(func(t *testing.T, source string) {
		file, err := route.Parse("r.json", []byte(source), "")
		if _, placed := errors.AsType[level.Diagnostics](err); placed {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		_, _, err = route.Follow(budget.Unlimited(), testlevel.Parse(t, house), file.Route)
		if illegal, ok := errors.AsType[*route.Illegal](err); ok && file.Diagnostic(illegal.Step, "").Line == 0 {
			t.Errorf("%v has no place", err)
		}
	})
}
