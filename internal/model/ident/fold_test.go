package ident

import (
	"testing"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Two characters must fold alike exactly when the library's full case folding says so.
func TestFoldIsUnicodeCaseFolding(t *testing.T) {
	library := cases.Fold()
	want := func(s string) string { return norm.NFKC.String(library.String(norm.NFKC.String(s))) }
	for r := range rune(unicode.MaxRune) {
		if !unicode.IsGraphic(r) || unicode.Is(unicode.Han, r) {
			continue
		}
		if s := string(r); fold(s) != fold(want(s)) || want(fold(s)) != want(s) && !unicode.Is(unicode.Cherokee, r) {
			t.Errorf("%U folds to %q, not %q", r, fold(s), want(s))
		}
	}
}
