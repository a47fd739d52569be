package document_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/wayout/internal/dev/testread"
	"example.com/wayout/level"
)

// TestEveryLookalikeIsNamed mistypes each piece of punctuation in a level in turn.
// The level must read as before, or be refused first of all for that very lookalike.
func TestEveryLookalikeIsNamed(t *testing.T) {
	clean := map[string]string{
		"level.yaml": `name: 密室
start: [大厅, study]
rooms:
  大厅:
  study: {name: 书房, items: [key, coin], pos: [1, 2]}
  cellar:
    name: 地窖
    items: {coin: 2, rope: 1}
  attic:
  out: {exit: true}
doors:
  - {from: 大厅, to: study, time: 2}
  - from: study
    to: out
    requires: [key, coin]
    sets: [a, b]
actions:
  dig:
    hints:
      - 向下看
      - 再看
flags: {lit: , dark: }
`,
		"level.json": `{"rooms": {
  "大厅": {"items": ["key", "coin"]}},
  "goal": true}`,
	}
	for _, lookalike := range []struct{ meant, typed, name string }{
		{": ", "：", "full-width colon"}, {":", "：", "full-width colon"}, {", ", "，", "full-width comma"}, {",", "，", "full-width comma"},
		{": ", ":　", "full-width space"}, {", ", ",　", "full-width space"}, {"- ", "-　", "full-width space"},
		{"\n  ", "\n　", "full-width space"}, {"\n  ", "\n\t", "tab"}, {"\n    ", "\n\t", "tab"}, {"\n    ", "\n  　", "full-width space"},
		{"{", "｛", "full-width brace"}, {"}", "｝", "full-width brace"}, {"[", "【", "full-width bracket"}, {"]", "】", "full-width bracket"},
	} {
		for name, source := range clean {
			want := testread.Spelt(t, name, source)
			for i := range source {
				rest, found := strings.CutPrefix(source[i:], lookalike.meant)
				if !found {
					continue
				}
				typed := source[:i] + lookalike.typed + rest
				line := strings.Count(source[:i]+lookalike.typed, "\n") + 1
				_, err := testread.Load(name, typed)
				if mistakes, _ := errors.AsType[level.Diagnostics](err); err == nil && testread.Spelt(t, name, typed) != want ||
					err != nil && (mistakes[0].Line != line || !strings.Contains(mistakes[0].Message, lookalike.name)) {
					t.Errorf("line %d as %q gives %v", line, strings.Split(typed, "\n")[line-1], err)
				}
			}
		}
	}
}

func TestPunctuationInANameIsBlamedOnceTheNameIsMissed(t *testing.T) {
	for source, want := range map[string]string{
		"rooms: {a: {items: 【k】}}\ngoal: k":                          "\"【k】\", where `【` is read as part of the name; write `k` there",
		"rooms: {a: {items: k、j}}\ngoal: j":                          "write `[k, j]` there",
		"rooms: {a: {items: [k, j]}}\ngoal: k、j":                     "`、` is read as part of the name; write `[k, j]`",
		"rooms: {a: {items: [k, j]}}\ngoal: k、x":                     "place it in a room",
		"rooms: {a: , b: {exit: true}}\ndoors: [{from: “a”, to: b}]": "`“` is read as part of the name; write `a`",
		"rooms: {a: {items: 【k, j】}}\ngoal: k":                       "type `[` in its place",
		"rooms: {a: {name: “Well, well”, exit: true}}":               "type `\"` in its place",
		"name: “Part 1: the cell”\nrooms: {a: {exit: true}}":         "type `\"` in its place",
		"rooms: {a: , b: {exit: true}}\ndoors: [{from: a、to: b}]":    "type `, ` in its place",
		"rooms: {【a】: {items: “k”, text: 甲、乙}}\ngoal: “k”":           "",
	} {
		_, err := testread.Load("level.yaml", source)
		mistakes, _ := errors.AsType[level.Diagnostics](err)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(mistakes[0].Fix, want) {
			t.Errorf("%s\ngives %+v, want %s", source, mistakes, want)
		}
	}
}
