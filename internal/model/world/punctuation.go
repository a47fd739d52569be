package world

import (
	"iter"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/ident"
)

// falseSigns are what a Chinese keyboard or a word processor types for brackets, quotes
// and commas. An id may hold them, so they are blamed only once some name is not found.
const falseSigns = "【】［］「」『』“”‘’、，；"

// betweenFalseSigns returns the names that an id was perhaps meant to be, and its first false sign.
func betweenFalseSigns(id string) (names []string, sign string) {
	i := strings.IndexAny(id, falseSigns)
	if i < 0 {
		return nil, ""
	}
	for name := range strings.FieldsFuncSeq(id, func(r rune) bool { return strings.ContainsRune(falseSigns, r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names, string([]rune(id[i:])[0])
}

// blamePunctuation returns the fix for an id that is not found because of false signs,
// in itself or in the id that was meant to define it. Otherwise it returns nil.
func blamePunctuation(id string, defined iter.Seq[string]) catalog.Text {
	spelt := func(names []string) string {
		if len(names) == 1 {
			return names[0]
		}
		return "[" + strings.Join(names, ", ") + "]"
	}
	sameAs := func(id string) func(string) bool {
		key := ident.Key(id)
		return func(other string) bool { return ident.Key(other) == key }
	}
	meant, sign := betweenFalseSigns(id)
	missing, isID := slices.Clone(meant), sameAs(id)
	for other := range defined {
		if names, sign := betweenFalseSigns(other); slices.ContainsFunc(names, isID) {
			return catalog.SignInOtherName.With(other, sign, spelt(names))
		} else if len(missing) > 0 {
			missing = slices.DeleteFunc(missing, sameAs(other))
		}
	}
	if len(meant) > 0 && len(missing) == 0 {
		return catalog.SignInThisName.With(sign, spelt(meant))
	}
	return nil
}
