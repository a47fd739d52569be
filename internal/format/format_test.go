package format_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
)

func TestFormatsAreFoundByNameAndExtension(t *testing.T) {
	for _, f := range format.All() {
		if named, ok := format.Named(f.Name); !ok || !slices.Equal(named.Extensions, f.Extensions) {
			t.Errorf("%s names %v", f.Name, named)
		}
		for _, extension := range f.Extensions {
			if got, _ := format.OfPath("a.b/level" + strings.ToUpper(extension)); got.Name != f.Name {
				t.Errorf("%s stands for %q, not %s", extension, got.Name, f.Name)
			}
		}
	}
	if f, ok := format.OfPath("level"); ok {
		t.Errorf("no extension stands for %s", f.Name)
	}
}

func TestWhatIsWrittenIsRecognised(t *testing.T) {
	w := testlevel.Parse(t, "goal: safe\nactions: {desk: , safe: {requires: desk}}")
	for _, f := range format.All() {
		written, err := f.Write(w, catalog.Printer{})
		if (err == nil) != f.Writable() || len(written) != len(f.Files) {
			t.Fatalf("%s writes %d files: %v", f.Name, len(written), err)
		}
		if !f.Writable() {
			continue
		}
		if !f.Readable() {
			if _, _, err := format.Read(budget.Unlimited(), "", written[0].Data, format.Options{Format: f.Name}); err == nil {
				t.Errorf("%s is read", f.Name)
			}
		} else if l, _, err := format.Read(budget.Unlimited(), "", written[0].Data, format.Options{}); err != nil || l.Source.Format != f.Name {
			t.Errorf("%s reads as %+v, %v", f.Name, l, err)
		}
	}
}

// A caller may skip resolving a maze, which names nothing, so no other level may pass for one.
func TestADocumentInAMazeFileIsNoMaze(t *testing.T) {
	for source, want := range map[string]string{`["@a"]`: "maze", `{"goal": "key"}`: "json"} {
		if l, _, err := format.Read(budget.Unlimited(), "a.maze", []byte(source), format.Options{}); err != nil || l.Source.Format != want {
			t.Errorf("%q reads as %+v, %v", source, l, err)
		}
	}
}

func TestContentTellsTheFormat(t *testing.T) {
	for source, want := range map[string]string{
		"name: a,puzzle\ngoal: true":          "yaml",
		"{goal: true}":                        "yaml",
		`// draft` + "\n" + `{"goal": true}`:  "json",
		`["@a"]`:                              "maze",
		"####\n#@a#":                          "maze",
		"####\ndigraph { a [label=\"s,t\"] }": "dot",
		"title: draft\npuzzle,needs\ndesk,":   "csv",
	} {
		if l, _, err := format.Read(budget.Unlimited(), "", []byte(source), format.Options{}); err != nil || l.Source.Format != want {
			t.Errorf("%q reads as %+v, %v", source, l, err)
		}
	}
}

func TestAFormatWithoutPagesHasOnlyAFirst(t *testing.T) {
	for page, exists := range map[int]bool{-1: false, 0: true, 1: true, 2: false} {
		_, _, err := format.Read(budget.Unlimited(), "a.yaml", []byte("goal: true"), format.Options{Page: page})
		if (err == nil) != exists || !exists && !strings.Contains(err.Error(), "there is no page") {
			t.Errorf("page %d: %v", page, err)
		}
	}
}
