package read

import (
	"encoding/json"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// This file holds the pieces of syntax that several formats share.

// Brief shortens a designer's text so that it can be quoted in a message.
func Brief(text string) string {
	if start := fmt.Sprintf("%.60s", text); start != text { // the precision counts characters
		return start + "…"
	}
	return text
}

// CommentLength measures the // or /* */ comment at the start of text, if any.
func CommentLength(text string) int {
	if strings.HasPrefix(text, "//") {
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	}
	if strings.HasPrefix(text, "/*") {
		if inside, _, closed := strings.Cut(text[2:], "*/"); closed {
			return len(inside) + 4
		}
	}
	return 0
}

// FieldKey is the same for all spellings of a field's name, such as one_way and oneWay.
func FieldKey(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(norm.NFKC.String(name)))
}

// AppendJSONString appends a text in JSON's quotes, as the value of a [level.Extra] needs it.
func AppendJSONString(b []byte, text string) []byte {
	spelt, _ := json.Marshal(text) // a string cannot fail
	return append(b, spelt...)
}

// IsDigit reports whether a byte is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsLetter reports whether a byte is an ASCII letter.
func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsComma reports whether a character is a comma of either width.
func IsComma(r rune) bool { return r == ',' || r == '，' }
