// Package terminal puts words on a terminal: harmless, aligned and coloured.
package terminal

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Safe returns a designer's text as one line that cannot steer a terminal.
// Line ends and tabs become spaces. Other control characters, marks that
// reverse the direction of writing, and bad bytes are spelt out, as in \x1b.
func Safe(s string) string {
	if isPlain(s) {
		return s
	}
	var b strings.Builder
	for s = strings.TrimRight(s, "\r\n"); s != ""; {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '\n', r == '\r', r == '\t', r == '\u2028', r == '\u2029':
			b.WriteByte(' ')
		case r == utf8.RuneError && size == 1, unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			quoted := strconv.QuoteToASCII(s[:size])
			b.WriteString(quoted[1 : len(quoted)-1])
		default:
			b.WriteString(s[:size])
		}
		s = s[size:]
	}
	return b.String()
}

// isPlain reports whether s is all printable ASCII.
func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Width returns how many columns s fills on a terminal. The colours of a
// [Style] fill none.
func Width(s string) int {
	width := 0
	for s != "" {
		shown, rest, _ := strings.Cut(s, "\x1b[")
		if isPlain(shown) {
			width += len(shown)
		} else {
			width += uniseg.StringWidth(shown)
		}
		_, s, _ = strings.Cut(rest, "m")
	}
	return width
}

// Wrap breaks an uncoloured text into lines of at most width columns, where its language
// allows. A word that is longer stays whole.
func Wrap(s string, width int) (lines []string) {
	for state := -1; s != ""; {
		var word string
		word, s, _, state = uniseg.FirstLineSegmentInString(s, state)
		if last := len(lines) - 1; last >= 0 && Width(lines[last]+strings.TrimRight(word, " ")) <= width {
			lines[last] += word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Pad returns s with spaces after it, to fill width columns.
func Pad(s string, width int) string { return s + spaces(width-Width(s)) }

// PadLeft returns s with spaces before it, to fill width columns.
func PadLeft(s string, width int) string { return spaces(width-Width(s)) + s }

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }
