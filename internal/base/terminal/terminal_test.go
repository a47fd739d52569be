package terminal_test

import (
	"strings"
	"testing"

	"example.com/wayout/internal/base/terminal"
)

func TestSafe(t *testing.T) {
	for s, want := range map[string]string{
		`plain "text" \`:      `plain "text" \`,
		"图书馆　🗝":               "图书馆　🗝",
		"two\nlines\tapart\n": "two lines apart",
		"\x1b[2J\a":           `\x1b[2J\a`,
		"\u009b31m":           `\u009b31m`,
		"a\u202eb":            `a\u202eb`,
		"bad \xff":            `bad \xff`,
	} {
		if got := terminal.Safe(s); got != want {
			t.Errorf("Safe(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestTableAlignsWideAndColouredText(t *testing.T) {
	red := terminal.Style(true).Red("no")
	table := terminal.Table{Indent: " ", Right: []int{1}}
	table.Row("图书馆", "7", "end")
	table.Row(red, "120", "")
	table.Row("e\u0301")
	var got strings.Builder
	table.Write(&got)
	if want := " 图书馆    7  end\n " + red + "      120\n e\u0301\n"; got.String() != want {
		t.Errorf("got\n%swant\n%s", &got, want)
	}
}
