package diag_test

import (
	"strings"
	"testing"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

func rendered(d level.Diagnostic, colour bool) string {
	var b strings.Builder
	diag.Render(&b, d, catalog.Printer{}, terminal.Style(colour))
	return b.String()
}

func TestRender(t *testing.T) {
	d := level.Diagnostic{
		Code: "softlock", Severity: level.SeverityError, Message: "the key can be spent", File: "crypt.yaml",
		Position: level.Position{Line: 14, Column: 5}, Excerpt: "  - {from: hall, to: pantry}",
		Notes: []level.Note{{Label: "after", Text: "take key"}, {Label: "then", Text: "none is left"}}, Fix: "add a key",
	}
	const want = `crypt.yaml:14:5: error: softlock: the key can be spent
  14 |   - {from: hall, to: pantry}
     |     ^
  after: take key
  then:  none is left
  fix:   add a key
`
	if got := rendered(d, false); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := rendered(d, true); !strings.Contains(got, "\x1b[") {
		t.Errorf("no colour in %q", got)
	}
	if got := rendered(level.Diagnostic{Severity: level.SeverityNote, Message: "m\x1b[2J"}, false); got != "note: m\\x1b[2J\n" {
		t.Errorf("without a place: %q", got)
	}
}

func TestCaret(t *testing.T) {
	long := strings.Repeat("a", 500)
	for _, c := range []struct {
		line   string
		column int
		shown  string
		caret  int
	}{
		{"书房: x", 5, "书房: x", 6},
		{"\ta\tx", 4, "    a    x", 9},
		{"e\u0301 x", 4, "e\u0301 x", 2},
		{"\x1b[0m x", 6, `\x1b[0m x`, 8},
		{"ab", 9, "ab", 2},
		{long + "x" + long, 501, "…" + long[:60] + "x" + long[:59] + "…", 61},
		{"x" + long, 1, "x" + long[:119] + "…", 0},
	} {
		d := level.Diagnostic{Severity: level.SeverityError, Message: "m", Position: level.Position{Line: 1, Column: c.column}, Excerpt: c.line}
		_, got, _ := strings.Cut(rendered(d, false), "\n")
		if want := "  1 | " + c.shown + "\n    | " + strings.Repeat(" ", c.caret) + "^\n"; got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}
