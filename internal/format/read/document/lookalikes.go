package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// A lookalike is a character that a Chinese keyboard or a word processor types in
// place of one that has a meaning.
type lookalike struct {
	typed     rune
	name, fix catalog.Text
}

var lookalikes = [...]lookalike{
	{'：', catalog.FullWidthColon, typeInstead(": ")},
	{'，', catalog.FullWidthComma, typeInstead(", ")}, {'、', catalog.ListingComma, typeInstead(", ")},
	{'\u3000', catalog.FullWidthSpace, catalog.TypePlainSpaces},
	{'\u00a0', catalog.NoBreakSpace, catalog.TypePlainSpaces},
	{'｛', catalog.FullWidthBrace, typeInstead("{")}, {'｝', catalog.FullWidthBrace, typeInstead("}")},
	{'［', catalog.FullWidthBracket, typeInstead("[")}, {'］', catalog.FullWidthBracket, typeInstead("]")},
	{'【', catalog.FullWidthBracket, typeInstead("[")}, {'】', catalog.FullWidthBracket, typeInstead("]")},
	{'－', catalog.FullWidthDash, typeInstead("-")},
	{'–', catalog.LongDash, typeInstead("-")}, {'—', catalog.LongDash, typeInstead("-")},
	{'“', catalog.CurlyQuote, typeInstead(`"`)}, {'”', catalog.CurlyQuote, typeInstead(`"`)},
	{'\t', catalog.TabCharacter, catalog.TypeSpacesForTab},
}

func typeInstead(meant string) catalog.Text { return catalog.TypeSignInstead.With(meant) }

func lookalikeOf(r rune) (lookalike, bool) {
	for _, s := range lookalikes {
		if s.typed == r {
			return s, true
		}
	}
	return lookalike{}, false
}

// mistake reports the lookalike at a place.
func (s lookalike) mistake(at level.Position) diag.Diagnostic {
	if unicode.IsSpace(s.typed) {
		return diag.Mistake(at, catalog.MistypedSpace.With(s.name), s.fix)
	}
	return diag.Mistake(at, catalog.MistypedSign.With(string(s.typed), s.name), s.fix)
}

// findLookalike returns the first lookalike in a piece of YAML that stands where
// punctuation would, and its offset. Those in the running text of a value or
// in quotes or comments are the designer's own.
func findLookalike(text string) (s lookalike, offset int, found bool) {
	inValue, inBrackets := false, 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		before, after := text[:i], text[i+size:]
		first := strings.IndexByte(":-,[{", lastByte(strings.TrimRight(before, " "))) >= 0 || strings.TrimRight(before, " ") == ""
		switch r {
		case '#':
			if i == 0 || text[i-1] == ' ' {
				return lookalike{}, 0, false
			}
		case '"', '\'':
			if end := strings.IndexRune(after, r); first && end >= 0 {
				size += end + 1
			}
		case ':':
			inValue = true
		case ',':
			inValue = inValue && inBrackets == 0
		case '{', '[':
			inValue, inBrackets = false, inBrackets+1
		}
		if s, ok := lookalikeOf(r); ok && ((r == '，' || r == '、') && startsWithKey(after) || standsAsPunctuation(r, before, after, first, inValue, inBrackets > 0)) {
			return s, i, true
		}
		i += size
	}
	return lookalike{}, 0, false
}

// standsAsPunctuation reports whether a lookalike, with some text before and after
// it, is where YAML would have the sign that it resembles. It is first if it begins
// a key or a value.
func standsAsPunctuation(r rune, before, after string, first, inValue, inBrackets bool) bool {
	switch r {
	case '：':
		return !inValue
	case '，', '、':
		next := strings.IndexAny(after, ":,]}")
		return strings.IndexByte(`}]"`, lastByte(before)) >= 0 || inBrackets && next >= 0 && after[next] == ':'
	case '\u3000', '\u00a0':
		return first
	case '\t':
		return strings.Trim(before, " -") == ""
	case '｝', '］', '】':
		return inBrackets
	case '－', '–', '—':
		return strings.TrimSpace(before) == ""
	case '“': // it matters only where true quotes would have hidden a sign
		quoted, _, closed := strings.Cut(after, "”")
		return first && closed && (strings.Contains(quoted, ": ") || inBrackets && strings.Contains(quoted, ","))
	case '”':
		return false
	}
	return first
}

// startsWithKey reports whether text begins with a field's name and a colon of
// either width.
func startsWithKey(text string) bool {
	end := strings.IndexAny(text[:min(len(text), 24)], ":：")
	return end > 0 && isField(text[:end])
}

func lastByte(text string) byte {
	if text == "" {
		return 0
	}
	return text[len(text)-1]
}
