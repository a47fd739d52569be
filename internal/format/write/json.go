package write

import (
	"fmt"
	"unicode/utf16"

	"example.com/wayout/level"
)

// JSON spells a level with one room, door or action on each line.
func JSON(l *level.Level) ([]byte, error) {
	b, top := []byte("{"), setting(l)
	if top.err != nil {
		return nil, top.err
	}
	for i, key := range top.keys {
		b = appendJSON(append(jsonString(newLine(b, "  "), key), ": "...), top.entries[i])
	}
	for _, s := range sections(l) {
		brackets := "[]"
		if s.byID {
			brackets = "{}"
		}
		b = append(jsonString(newLine(b, "  "), s.name), ':', ' ', brackets[0])
		for i := range s.count {
			id, f := s.part(i)
			if f.err != nil {
				return nil, f.err
			}
			if b = newLine(b, "    "); s.byID {
				b = append(jsonString(b, id), ": "...)
			}
			b = appendJSON(b, f.value)
		}
		b = append(b, '\n', ' ', ' ', brackets[1])
	}
	return append(b, "\n}\n"...), nil
}

// newLine begins an entry, after a comma unless it is the first.
func newLine(b []byte, indent string) []byte {
	if last := b[len(b)-1]; last != '{' && last != '[' {
		b = append(b, ',')
	}
	return append(append(b, '\n'), indent...)
}

func appendJSON(b []byte, v value) []byte { return appendFlow(b, v, jsonScalar, jsonString) }

func jsonScalar(b []byte, v value) []byte {
	if v.kind == literal {
		return append(b, v.text...)
	}
	return jsonString(b, v.text)
}

// jsonString differs from encoding/json in that it escapes all that could steer
// a terminal, and leaves the < and & of conditions legible.
func jsonString(b []byte, text string) []byte {
	return appendQuoted(b, text, func(b []byte, r rune) []byte {
		for _, unit := range utf16.AppendRune(nil, r) {
			b = fmt.Appendf(b, `\u%04x`, unit)
		}
		return b
	})
}
