package amend

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/level"
)

// This file changes how single values are spelt, where YAML may have misread them.

// A Value is a scalar of the text, which may be a key.
type Value struct {
	editor *Editor
	scalar *node
	in     *node // the list or mapping that it is a member of
	member int
}

// Respell makes one change to each of the values at some places, which are in the order of
// the text. It must be an editor's first change.
func (e *Editor) Respell(places []level.Position, change func(Value)) {
	var values []Value
	cursor := read.NewCursor(e.text)
	for _, at := range slices.Compact(slices.Clone(places)) {
		offset, v := cursor.Seek(at), Value{editor: e, scalar: e.root}
		for v.scalar.Form == document.List || v.scalar.Form == document.Mapping {
			i := slices.IndexFunc(v.scalar.Entries, func(n *node) bool { return n.End > offset })
			if i < 0 {
				break
			}
			v.in, v.member, v.scalar = v.scalar, i/width(v.scalar), v.scalar.Entries[i]
		}
		found := v.scalar.Form == document.Scalar && (offset == v.scalar.Lead || offset == v.scalar.Start)
		e.failed, values = e.failed || !found, append(values, v)
	}
	for _, v := range slices.Backward(values) {
		if !e.failed {
			change(v)
		}
	}
}

// Quote puts the value in quotes.
func (v Value) Quote() { v.editor.replace(v.scalar.Start, v.scalar.End, strconv.Quote(v.scalar.Text)) }

// QuoteWithComment puts the value in quotes, together with the comment that has cut it short.
// A second comment on the line stays one.
func (v Value) QuoteWithComment() {
	e, end := v.editor, v.scalar.End
	rest, _, _ := strings.Cut(e.text[end:e.lineEnd(end)], " # ")
	rest = strings.TrimRight(rest, " \t")
	e.replace(v.scalar.Start, end+len(rest), e.name(v.scalar.Text+rest))
}

// SpaceComment puts a space after the `#` of the comment that follows the value.
func (v Value) SpaceComment() {
	after := v.scalar.End + len(" #")
	v.editor.replace(after, after, " ")
}

// Split makes a list of the names that a Chinese enumeration comma joins.
func (v Value) Split() {
	e := v.editor
	var names []string
	for name := range strings.SplitSeq(v.scalar.Text, "、") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, e.name(name))
		}
	}
	text := e.spellList(names...)
	if v.in.Form == document.List && v.in.Flow && !v.scalar.Shared {
		text = strings.Join(names, e.comma())
	}
	e.replace(v.scalar.Start, v.scalar.End, text)
}

// switches are the fields that can be true.
var switches = []string{"one_way", "exit", "repeat", "pinned", "initial", "catches"}

// SetTrue gives the field whose key this is the value true, if it is one that can be.
func (v Value) SetTrue() {
	if slices.ContainsFunc(switches, func(name string) bool { return read.FieldKey(name) == read.FieldKey(v.scalar.Text) }) {
		v.editor.setValue(v.in, v.member, "true")
	}
}

// RemoveField removes the field whose key this is.
func (v Value) RemoveField() { v.editor.remove(v.in, v.member) }
