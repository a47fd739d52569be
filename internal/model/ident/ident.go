// Package ident says when two ids are the same, and which id a typo was meant
// to be.
package ident

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Key returns the form in which ids are compared: NFKC, case folded, trimmed,
// with each run of spaces and underscores as one space.
func Key(id string) string {
	if isKey(id) {
		return id
	}
	if strings.ContainsFunc(id, func(r rune) bool { return r > unicode.MaxASCII }) {
		id = fold(id)
	} else {
		id = strings.ToLower(id)
	}
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '_' || unicode.IsSpace(r) })
	return strings.Join(words, " ")
}

// fold is NFKC and full case folding. Once characters are decomposed, that
// differs from changing case only for ß and ı. Package cases would do the same,
// but setting up its tables costs a twentieth of a small solve.
func fold(id string) string {
	id = strings.Map(func(r rune) rune {
		if r == 'ı' {
			return r
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKD.String(id))
	return norm.NFKC.String(strings.ReplaceAll(id, "ß", "ss"))
}

// isKey recognises the commonest ids, which are their own key.
func isKey(id string) bool {
	for i := range len(id) {
		switch c := id[i]; {
		case c == ' ':
			if i == 0 || i == len(id)-1 || id[i-1] == ' ' {
				return false
			}
		case c < ' ', c > '~', c == '_', 'A' <= c && c <= 'Z':
			return false
		}
	}
	return true
}
