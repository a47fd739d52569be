package write

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/level"
)

const (
	// lineWidth is the length in characters past which a value is given a line
	// for each of its entries.
	lineWidth = 110
	// longestKey is the length in bytes past which YAML wants a `?` before a key.
	longestKey = 1000
)

// YAML spells a level as a designer would: a room, door or action on one line
// where it fits, and quotes only where they are needed.
func YAML(l *level.Level) ([]byte, error) {
	top := setting(l)
	if top.err != nil {
		return nil, top.err
	}
	var b []byte
	for i, key := range top.keys {
		b = appendField(b, "", key, top.entries[i])
	}
	for _, s := range sections(l) {
		b = append(append(b, s.name...), ":\n"...)
		for i := range s.count {
			switch id, f := s.part(i); {
			case f.err != nil:
				return nil, f.err
			case !s.byID:
				b = appendEntry(b, "  ", f.value)
			case f.kind == mapping && len(f.entries) == 0:
				b = append(appendKey(b, "  ", id), '\n')
			default:
				b = appendField(b, "  ", id, f.value)
			}
		}
	}
	return b, nil
}

// appendKey begins a line with a key and its colon.
func appendKey(b []byte, indent, key string) []byte {
	start := len(b) + len(indent)
	if b = yamlKey(append(b, indent...), key); b[start] == '?' {
		b = append(append(b, '\n'), indent...)
	}
	return append(b, ':')
}

func appendField(b []byte, indent, key string, v value) []byte {
	start := len(b)
	b = appendKey(b, indent, key)
	if isParagraph(v) {
		return appendParagraph(b, indent+"  ", v.text)
	}
	line := appendFlow(append(b, ' '), v, yamlScalar, yamlKey)
	if fits(line[start:], v) {
		return append(line, '\n')
	}
	return appendBlock(append(line[:len(b)], '\n'), indent+"  ", v)
}

// appendEntry writes an entry of a list.
func appendEntry(b []byte, indent string, v value) []byte {
	start := len(b)
	if b = appendFlow(append(append(b, indent...), "- "...), v, yamlScalar, yamlKey); fits(b[start:], v) {
		return append(b, '\n')
	}
	b = appendBlock(b[:start], indent+"  ", v)
	b[start+len(indent)] = '-'
	return b
}

func appendBlock(b []byte, indent string, v value) []byte {
	for i, entry := range v.entries {
		if v.kind == mapping {
			b = appendField(b, indent, v.keys[i], entry)
		} else {
			b = appendEntry(b, indent, entry)
		}
	}
	return b
}

// fits reports whether a value may stay on the one line that spells it.
func fits(line []byte, v value) bool {
	return len(v.entries) == 0 || utf8.RuneCount(line) <= lineWidth && !slices.ContainsFunc(v.entries, isParagraph)
}

// isParagraph recognises text of several lines that a literal block keeps exactly.
func isParagraph(v value) bool {
	body := strings.TrimSuffix(v.text, "\n")
	return v.kind == prose && strings.Contains(body, "\n") && body == strings.TrimSpace(body) && !strings.Contains(body, " \n") &&
		!strings.ContainsFunc(body, func(r rune) bool { return r != '\n' && isEscaped(r) })
}

func appendParagraph(b []byte, indent, text string) []byte {
	body, endsLine := strings.CutSuffix(text, "\n")
	if b = append(b, " |"...); !endsLine {
		b = append(b, '-')
	}
	for line := range strings.SplitSeq(body, "\n") {
		if b = append(b, '\n'); line != "" {
			b = append(append(b, indent...), line...)
		}
	}
	return append(b, '\n')
}

func yamlKey(b []byte, key string) []byte {
	start := len(b)
	if b = yamlScalar(b, word(key)); len(b)-start > longestKey {
		return slices.Insert(b, start, '?', ' ')
	}
	return b
}

func yamlScalar(b []byte, v value) []byte {
	switch {
	case v.kind == literal:
		return append(b, yamlLiteral(v.text)...)
	case isPlain(v):
		return append(b, v.text...)
	case strings.ContainsAny(v.text, `"\`) && !strings.ContainsFunc(v.text, isEscaped):
		return append(b, "'"+strings.ReplaceAll(v.text, "'", "''")+"'"...)
	}
	return appendQuoted(b, v.text, func(b []byte, r rune) []byte {
		if r > 0xffff {
			return fmt.Appendf(b, `\U%08x`, r)
		}
		return fmt.Appendf(b, `\u%04x`, r)
	})
}

// yamlLiteral respells a number of JSON such as 1e3, which YAML 1.1 takes for text unless
// it has a point and its exponent a sign.
func yamlLiteral(text string) string {
	i := strings.IndexAny(text, "eE")
	if i < 0 || text == "true" || text == "false" {
		return text
	}
	digits, exponent := text[:i], text[i+1:]
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	if exponent[0] != '-' && exponent[0] != '+' {
		exponent = "+" + exponent
	}
	return digits + text[i:i+1] + exponent
}

// isPlain reports whether any YAML reader, of version 1.1 or 1.2 and ours included, takes
// a text without quotes for that same text, in braces or out of them.
func isPlain(v value) bool {
	first, _ := utf8.DecodeRuneInString(v.text)
	if !unicode.IsLetter(first) && first != '(' && first != '$' || v.text != strings.TrimSpace(v.text) {
		return false
	}
	for _, r := range v.text {
		switch r {
		case ',', ':', '#', '?', '[', ']', '{', '}', '：':
			return false
		case '，', '、':
			if v.kind == name {
				return false
			}
		default:
			if isEscaped(r) {
				return false
			}
		}
	}
	return len(v.text) > len("false") || !slices.Contains([]string{"true", "false", "null", "yes", "no", "on", "off", "y", "n"}, strings.ToLower(v.text))
}
