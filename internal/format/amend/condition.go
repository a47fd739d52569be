package amend

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
)

// This file changes the text of a condition, and keeps the designer's spelling of the rest of it.

var andSign = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[\s　]*(\band\b|&&|＆＆)[\s　]*`) })

// rewritten returns a condition with another in place of one of its conjuncts, or without
// that conjunct if the other is "". It reports whether it has found the conjunct.
func rewritten(text, old, with string) (string, bool) {
	if isSame(text, old) {
		return with, true
	}
	whole, err := cond.Parse(text)
	if err != nil || whole.Kind != cond.And {
		return "", false
	}
	spans := conjuncts(text)
	if len(spans) == 1 { // all of it is in brackets
		inside := []rune(strings.TrimSpace(text))
		return rewritten(string(inside[1:len(inside)-1]), old, with)
	}
	for i, span := range spans {
		part, found := rewritten(text[span[0]:span[1]], old, with)
		switch {
		case !found:
		case part != "":
			return text[:span[0]] + bracketed(part) + text[span[1]:], true
		case i == 0:
			return text[spans[1][0]:], true
		default:
			return text[:spans[i-1][1]] + text[span[1]:], true
		}
	}
	return "", false
}

// conjuncts splits a condition at each `and` that has a whole condition before it, and
// so is not within brackets or quotes.
func conjuncts(text string) (spans [][2]int) {
	start := 0
	for _, sign := range andSign().FindAllStringIndex(text, -1) {
		if _, err := cond.Parse(text[start:sign[0]]); err == nil {
			spans, start = append(spans, [2]int{start, sign[0]}), sign[1]
		}
	}
	return append(spans, [2]int{start, len(text)})
}

// bracketed puts a condition in brackets if it needs them beside an `and`.
func bracketed(text string) string {
	e, err := cond.Parse(text)
	if err != nil || e.Kind != cond.Or {
		return text
	}
	if _, err := cond.Parse(strings.TrimSuffix(strings.TrimPrefix(text, "("), ")")); err == nil && strings.HasPrefix(text, "(") {
		return text // it has them
	}
	return "(" + text + ")"
}

// asCount reads a condition that asks for at least so many of one name.
func asCount(text string) (name string, count int, ok bool) {
	e, err := cond.Parse(text)
	if err != nil || e.Kind != cond.Name || e.Compare != cond.AtLeast {
		return "", 0, false
	}
	return e.Name, e.Number, true
}

// isSame reports whether two texts are spellings of one condition.
func isSame(a, b string) bool {
	x, errX := cond.Parse(a)
	y, errY := cond.Parse(b)
	return errX == nil && errY == nil && isSameExpr(x, y)
}

func isSameExpr(a, b *cond.Expr) bool {
	return a.Kind == b.Kind && a.Modulus == b.Modulus && a.Compare == b.Compare && a.Number == b.Number &&
		ident.Key(a.Name) == ident.Key(b.Name) && slices.EqualFunc(a.Parts, b.Parts, isSameExpr)
}
