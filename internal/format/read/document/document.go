// Package document reads a level that is written in YAML or JSON.
//
// Both are parsed into one flat [tree] of values, which keeps their positions. A
// [decoder] then fills the level from the tree, by a table of the fields of each
// kind of [part] (fields.go). To add a field, add a row there.
//
// Most of the code is about mistakes, because designers type these files by hand:
//
//   - a field that is unknown, repeated or of the wrong shape (field_mistakes.go);
//   - YAML that is valid but misread, such as `requires: !alarm` (misreads.go);
//   - a name that a comment cuts short, such as `key #1` (hash.go);
//   - punctuation from a Chinese keyboard or a word processor (lookalikes.go);
//   - the YAML library's syntax errors, in a designer's words (yaml_syntax.go);
//   - mistakes that only follow from another, which are left out (cascade.go).
package document

import (
	"slices"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/maze"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// LooksLikeYAML reports whether the first line that is not a comment or a directive
// sets a field of a level.
func LooksLikeYAML(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); !isPreamble(line) && line != "---" {
			name, _, found := strings.Cut(line, ":")
			return found && (isExtra(name) || levelPart.find(name) >= 0)
		}
	}
	return false
}

// LooksLikeJSON reports whether a text opens with a bracket, comments aside.
func LooksLikeJSON(text string) bool {
	p := jsonParser{text: text}
	c := p.skipSpace()
	return c == '{' || c == '['
}

// ReadYAML reads a level in YAML. Text that is JSON too takes the JSON parser, which
// is many times faster.
func ReadYAML(f *read.File) *level.Level {
	if !LooksLikeJSON(f.Text) {
		return readAsYAML(f)
	}
	return readBracketed(f, false)
}

// ReadJSON reads a level in JSON. If only its opening bracket said that the file is
// JSON, it may also be YAML.
func ReadJSON(f *read.File) *level.Level {
	if f.Guessed {
		return readBracketed(f, true)
	}
	t, mistake := parseJSON(f)
	return decodeJSON(f, t, mistake)
}

// readBracketed reads text that opens with a bracket as JSON, or else as YAML. If
// it is neither, the mistake is YAML's; unless JSON is likelier and the text began
// as sound JSON, for then that is what its author was writing.
func readBracketed(f *read.File, likelierJSON bool) *level.Level {
	t, mistake := parseJSON(f)
	if f.Stopped == nil && mistake != nil && !mistake.pastLimit {
		wasJSON := likelierJSON && len(t.nodes) > 1
		f.Scratch.Close()
		if l := readAsYAML(f); l != nil || !wasJSON {
			return l
		}
		f.Mistakes = diag.List{}
	}
	return decodeJSON(f, t, mistake)
}

func decodeJSON(f *read.File, t *tree, mistake *syntaxError) *level.Level {
	if mistake != nil {
		f.Mistakes.Append(mistake.Diagnostic)
	}
	if f.Err() != nil {
		return nil
	}
	return decode(f, t)
}

// isRows recognises a maze as a list of quoted rows.
func (v value) isRows() bool {
	return v.kind() == list && v.len() > 0 && !slices.ContainsFunc(v.nodes[1:], func(n node) bool { return n.kind != quoted })
}

func (v value) rows() (rows []maze.Row) {
	for entry := range v.entries() {
		at := entry.at()
		at.Column++
		rows = append(rows, maze.Row{Cells: entry.text(), At: at})
	}
	return rows
}

// readAsYAML uses the YAML parser, whatever format the file was taken for.
func readAsYAML(f *read.File) *level.Level {
	f.Format = "yaml"
	if t := parseYAML(f); t != nil {
		return decode(f, t)
	}
	return nil
}
