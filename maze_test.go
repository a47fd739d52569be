package wayout_test

import (
	"strings"
	"testing"

	"example.com/wayout"
)

// A maze that is converted to YAML stays a maze only for as long as its grid tells all.
func TestAnEditedMazeIsToldAndDrawn(t *testing.T) {
	maze, err := wayout.Parse("maze.txt", []byte("########\n#@..a.A#\n######.#\n#b.....#\n########\n"), "")
	if err != nil {
		t.Fatal(err)
	}
	written, err := wayout.Write(maze, wayout.WriteOptions{Format: "yaml"})
	if err != nil {
		t.Fatal(err)
	}
	source := string(written[0].Data)
	for _, c := range []struct {
		name          string
		edits         []string // old and new text by turns
		compass, grid bool     // it is still told by the compass, and drawn as squares
	}{
		{"unchanged", nil, true, true},
		{"an exit", []string{"pos: [1, 3]", "pos: [1, 3], exit: true"}, true, false},
		{"an item with a long id", []string{"items: a", "items: lamp", "requires: a", "requires: lamp", "[a, b]", "[lamp, b]"}, true, false},
		{"an item with a name", []string{"\nrooms:", "\nitems: {a: {name: 铜钥匙}}\nrooms:"}, true, false},
		{"two items in a room", []string{"items: a", "items: [a, c]"}, true, false},
		{"a lock that is no key", []string{"requires: a", "requires: not b"}, true, false},
		{"a negative pos", []string{"pos: [1, 1]", "pos: [-4, 1]"}, false, false},
		{"a cell left of the grid", []string{"r2c2", "r2c0", "pos: [1, 1]", "pos: [-1, 1]", "time: 3", "time: 5", "eee", "eeeee"}, true, false},
		{"a corridor above the grid", []string{"time: 3", "time: 7", "eee", "nneeess"}, true, false},
		{"too few steps", []string{"eee", "ee"}, false, false},
		{"steps that go astray", []string{"eee", "nnn"}, false, false},
		{"steps that are no text", []string{"eee", "[1, 2]"}, false, false},
		{"a corridor that takes no time", []string{"time: 3", "time: 0"}, false, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			for i := 0; i < len(c.edits); i += 2 {
				if !strings.Contains(source, c.edits[i]) {
					t.Fatalf("there is no %q in\n%s", c.edits[i], source)
				}
			}
			l, err := wayout.Parse("maze.yaml", []byte(strings.NewReplacer(c.edits...).Replace(source)), "")
			if err != nil {
				t.Fatal(err)
			}
			for lang, east := range map[string]string{"en": " east", "zh": "向东"} {
				if told := tell(t, l, wayout.TellOptions{Lang: lang}); len(told.Lines) == 0 || strings.Contains(told.String(), east) != c.compass {
					t.Errorf("it is told as\n%s", told)
				}
			}
			p, r := fastest(t, l)
			for _, view := range []wayout.View{wayout.ViewMap, wayout.ViewPuzzles, wayout.ViewTimeline} {
				picture, err := p.Draw(t.Context(), wayout.DrawOptions{View: view, Route: &r, Live: true})
				if err != nil {
					t.Fatal(err)
				}
				svg, _, _ := picture.Unplaced()
				if squares := strings.Contains(svg, "order of keys"); squares != (c.grid && view == wayout.ViewMap) {
					t.Errorf("the %s is drawn as squares: %v", view, squares)
				}
			}
		})
	}
}
