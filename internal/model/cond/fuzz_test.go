package cond_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
)

// FuzzParse checks that any text gives an expression or an error, and that any
// id, once quoted, reads as that one name.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"red key and not (a || b >= 2)", `at("x y") == 1 or time % 4 != 0`, "（钥匙 ＞＝ 1）", "!true", "time"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := cond.Parse(text); (e == nil) == (err == nil) || err != nil && (err.Message == nil || err.Fix == nil) {
			t.Fatalf("%q gives %v and %v", text, e, err)
		}
		key := ident.Key(text)
		if key == "" || strings.Contains(key, `"`) || !utf8.ValidString(text) {
			return
		}
		if e, err := cond.Parse(cond.Quote(text)); err != nil || e.Kind != cond.Name || !e.Bare || ident.Key(e.Name) != key {
			t.Fatalf("the id %q, quoted as %q, gives %+v and %v", text, cond.Quote(text), e, err)
		}
	})
}
