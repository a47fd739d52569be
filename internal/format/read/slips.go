package read

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A slip is a character that a Chinese keyboard or a word processor types in
// place of one that has a meaning.
type slip struct {
	typed rune
	name  string
	meant string
}

var slips = [...]slip{
	{'：', "full-width colon", "`: `"},
	{'，', "full-width comma", "`, `"},
	{'\u3000', "full-width space", "plain spaces"},
	{'\u00a0', "no-break space", "plain spaces"},
	{'｛', "full-width brace", "`{`"}, {'｝', "full-width brace", "`}`"},
	{'［', "full-width bracket", "`[`"}, {'］', "full-width bracket", "`]`"},
	{'【', "full-width bracket", "`[`"}, {'】', "full-width bracket", "`]`"},
	{'－', "full-width dash", "`-`"}, {'–', "long dash", "`-`"}, {'—', "long dash", "`-`"},
	{'“', "curly quote", "`\"`"}, {'”', "curly quote", "`\"`"},
	{'\t', "tab", "spaces"},
}

func slipOf(r rune) (slip, bool) {
	for _, s := range slips {
		if s.typed == r {
			return s, true
		}
	}
	return slip{}, false
}

func (s slip) message() string {
	if unicode.IsSpace(s.typed) {
		return fmt.Sprintf("this is a %s, which does not count as a space here", s.name)
	}
	return fmt.Sprintf("this `%c` is a %s, which is read as part of the text", s.typed, s.name)
}

func (s slip) fix() string { return "type " + s.meant + " in its place" }

// findSlip returns the first slip in a piece of YAML that stands where
// punctuation would, and its offset. Those in the running text of a value or
// in quotes or comments are the designer's own.
func findSlip(text string, isField func(string) bool) (s slip, offset int, found bool) {
	inValue, inBrackets := false, 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		before, after := text[:i], text[i+size:]
		first := strings.IndexByte(":-,[{", lastByte(strings.TrimRight(before, " "))) >= 0 || strings.TrimRight(before, " ") == ""
		switch r {
		case '#':
			if i == 0 || text[i-1] == ' ' {
				return slip{}, 0, false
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
		if s, ok := slipOf(r); ok && (r == '，' && startsWithKey(after, isField) || standsAsPunctuation(r, before, after, first, inValue, inBrackets > 0)) {
			return s, i, true
		}
		i += size
	}
	return slip{}, 0, false
}

func standsAsPunctuation(r rune, before, after string, first, inValue, inBrackets bool) bool {
	switch r {
	case '：':
		return !inValue
	case '，':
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
	case '“', '”':
		return false
	}
	return first
}

// startsWithKey reports whether text begins with a field's name and a colon of
// either width.
func startsWithKey(text string, isField func(string) bool) bool {
	end := strings.IndexAny(text[:min(len(text), 24)], ":：")
	return end > 0 && isField(text[:end])
}

func lastByte(text string) byte {
	if text == "" {
		return 0
	}
	return text[len(text)-1]
}
