package draw

import (
	"math"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// fontFamily lists faces with the widths of Helvetica, and then Chinese ones,
// whose characters are all square. So text can be measured with no font at hand.
const fontFamily = "Helvetica,Arial,'Liberation Sans','PingFang SC','Noto Sans CJK SC','Microsoft YaHei',sans-serif"

// helvetica holds the widths of the characters from space to tilde, in hundredths of the size.
var helvetica = [...]uint8{
	28, 28, 36, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 58, 58, 58, 56,
	102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56,
	33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
}

type font struct {
	size float64
	bold bool
}

// width returns how wide a text is, erring on the wide side.
func (f font) width(text string) float64 {
	hundredths := 0
	for _, r := range text {
		switch {
		case r >= ' ' && r <= '~':
			if hundredths += int(helvetica[r-' ']); f.bold {
				hundredths += 4
			}
		case r == '·', r == '\u00a0':
			hundredths += 34
		case r == '…', r == '→':
			hundredths += 100
		default:
			hundredths += [...]int{0, 68, 100, 125}[cellsOf(r)]
		}
	}
	return float64(hundredths) * f.size / 100
}

// cellsOf returns 0 for a combining mark, 1 for a narrow character, 2 for a
// square one and 3 for a pictograph.
func cellsOf(r rune) int {
	cells := min(2, uniseg.StringWidth(string(r)))
	if cells == 2 && unicode.Is(unicode.So, r) {
		return 3
	}
	return cells
}

// wrap breaks a text into at most limit lines that fit a width. It reports
// whether it broke no word and left nothing out.
func (f font) wrap(text string, width float64, limit int) (wrapped []string, whole bool) {
	whole = true
	for rest := strings.TrimSpace(text); rest != ""; {
		if len(wrapped) == limit-1 {
			last := f.shorten(rest, width)
			return append(wrapped, last), whole && last == rest
		}
		end := f.fitWords(rest, width)
		if end == 0 {
			end, whole = f.fitCharacters(rest, width), false
		}
		wrapped, rest = append(wrapped, strings.TrimSpace(rest[:end])), strings.TrimSpace(rest[end:])
	}
	return wrapped, whole
}

// block breaks a text into lines of about a width, and leaves nothing out. A very long
// text gets longer lines, so that it stays wider than it is tall.
func (f font) block(text string, width float64) []string {
	text = oneLine(text)
	wrapped, _ := f.wrap(text, max(width, math.Sqrt(4*f.size*f.width(text))), math.MaxInt)
	return wrapped
}

// shorten cuts a text to a width, and marks the cut.
func (f font) shorten(text string, width float64) string {
	if f.width(text) <= width {
		return text
	}
	return strings.TrimSpace(text[:f.fitCharacters(text, width-f.width("…"))]) + "…"
}

// fitWords returns how many bytes of a text fit, up to a place where a line may break.
func (f font) fitWords(text string, width float64) (end int) {
	for state := -1; end < len(text); {
		word, _, _, next := uniseg.FirstLineSegmentInString(text[end:], state)
		if f.width(strings.TrimSpace(text[:end+len(word)])) > width {
			break
		}
		end, state = end+len(word), next
	}
	return end
}

// fitCharacters returns how many bytes of a text fit: one character at least.
func (f font) fitCharacters(text string, width float64) (end int) {
	for state := -1; end < len(text); {
		character, _, _, next := uniseg.FirstGraphemeClusterInString(text[end:], state)
		if width -= f.width(character); width < 0 && end > 0 {
			break
		}
		end, state = end+len(character), next
	}
	return end
}

// oneLine makes a designer's text fit to show: white space becomes a space, and
// characters that XML forbids or that turn the text around become U+FFFD.
func oneLine(text string) string {
	const longest = 4000 // bytes; far more than any box shows
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) && r != '\u00a0':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == 0xfffe, r == 0xffff:
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
