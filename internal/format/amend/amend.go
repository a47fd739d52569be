// Package amend changes a level in the YAML or JSON text that its designer wrote. It
// touches as little as it can, follows the style of what is there, and keeps every comment.
//
// An [Editor] takes changes in the level's own terms, such as "this room holds 3 coins"
// (fields.go, entries.go, respell.go). Each becomes a splice of the text (layout.go), which is then
// parsed again for the next change. In the end the splices are merged into edits of the
// original text that do not overlap (this file).
//
// A change that cannot be made cleanly fails: one that would lose a comment, or alter a
// value that an alias elsewhere stands for. The caller reads the result afresh, so this
// package does not check that it is a valid level.
package amend

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/level"
)

type node = document.Node

// A Document is a text and its parsed form. It never changes.
type Document struct {
	budget *budget.Budget
	text   string
	root   *node
	isJSON bool
}

// Open parses the text of a level. It returns nil if that is not a mapping of YAML or JSON.
func Open(b *budget.Budget, text string) *Document {
	f := &read.File{Source: level.Source{Text: text}, Budget: b, Scratch: b.Open()}
	defer f.Scratch.Close()
	root, isJSON := document.Spans(f)
	if root == nil || root.Form != document.Mapping {
		return nil
	}
	return &Document{b, text, root, isJSON}
}

// An Editor makes changes to a copy of a document. After one fails it ignores the rest.
type Editor struct {
	Document // as changed so far; its root is nil until it is needed again
	original string
	splices  []splice // of the original, in order, and no two touching
	failed   bool
}

// A splice replaces the bytes of a text from start up to end.
type splice struct {
	start, end int
	text       string
}

// Edit returns an editor that has made no change yet.
func (d *Document) Edit() *Editor { return &Editor{Document: *d, original: d.text} }

// Edits returns the edits of the original text that make all the changes. It returns
// none if a change has failed, or if nothing has changed.
func (e *Editor) Edits() (edits []level.Edit) {
	if e.failed {
		return nil
	}
	cursor := read.NewCursor(e.original)
	for _, s := range e.splices {
		if s = s.trimmed(e.original); s.start < s.end || s.text != "" {
			from, to := cursor.Position(s.start), cursor.Position(s.end)
			edits = append(edits, level.Edit{Line: from.Line, Column: from.Column, EndLine: to.Line, EndColumn: to.Column, Text: s.text})
		}
	}
	return edits
}

// ready parses the text again if it has changed, and reports whether editing can go on.
func (e *Editor) ready() bool {
	if e.root == nil && !e.failed {
		if d := Open(e.budget, e.text); d == nil {
			e.failed = true
		} else {
			e.Document = *d
		}
	}
	return !e.failed
}

// replace puts a text in place of some bytes of the present text. The nodes that lie
// before them can still be used, so several splices are made from the last to the first.
func (e *Editor) replace(start, end int, text string) {
	if e.failed {
		return
	}
	// Widen the splice to take in the earlier ones that it touches. An offset of the
	// present text is ahead of the original by what the splices before it have added.
	from, to := start, end
	first, last, addedBefore, added := 0, 0, 0, 0
	for i, s := range e.splices {
		at := s.start + added
		if at > end {
			break
		}
		added, last = added+len(s.text)-(s.end-s.start), i+1
		if at+len(s.text) < start {
			first, addedBefore = i+1, added
		} else {
			from, to = min(from, at), max(to, at+len(s.text))
		}
	}
	merged := splice{from - addedBefore, to - added, e.text[from:start] + text + e.text[end:to]}
	e.splices = slices.Replace(e.splices, first, last, merged)
	e.text, e.root = e.text[:start]+text+e.text[end:], nil
}

// trimmed leaves out the words at either end that a splice does not change.
func (s splice) trimmed(original string) splice {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	firstWord := func(text string) string {
		_, size := utf8.DecodeRuneInString(text)
		return text[:max(size, len(text)-len(strings.TrimLeftFunc(text, inWord)))]
	}
	lastWord := func(text string) string {
		_, size := utf8.DecodeLastRuneInString(text)
		return text[min(len(text)-size, len(strings.TrimRightFunc(text, inWord))):]
	}
	for word := firstWord(s.text); word != "" && word == firstWord(original[s.start:s.end]); word = firstWord(s.text) {
		s.start, s.text = s.start+len(word), s.text[len(word):]
	}
	for word := lastWord(s.text); word != "" && word == lastWord(original[s.start:s.end]); word = lastWord(s.text) {
		s.end, s.text = s.end-len(word), s.text[:len(s.text)-len(word)]
	}
	return s
}
