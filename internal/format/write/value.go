package write

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// A value is what both formats can spell.
type value struct {
	kind    kind
	text    string
	keys    []string // of a mapping, one for each entry
	entries []value
}

type kind uint8

const (
	literal kind = iota // a number, true, false or null
	name                // an id or a condition
	prose
	list
	mapping
)

func word(text string) value { return value{kind: name, text: text} }
func number(n int) value     { return value{kind: literal, text: strconv.Itoa(n)} }

func (v *value) add(key string, entry value) {
	v.keys, v.entries = append(v.keys, key), append(v.entries, entry)
}

// appendFlow spells a value on one line. The formats differ only in scalars.
func appendFlow(b []byte, v value, scalar func([]byte, value) []byte, key func([]byte, string) []byte) []byte {
	if v.kind < list {
		return scalar(b, v)
	}
	brackets := "[]"
	if v.kind == mapping {
		brackets = "{}"
	}
	b = append(b, brackets[0])
	for i, entry := range v.entries {
		if i > 0 {
			b = append(b, ", "...)
		}
		if v.kind == mapping {
			b = append(key(b, v.keys[i]), ": "...)
		}
		b = appendFlow(b, entry, scalar, key)
	}
	return append(b, brackets[1])
}

// appendQuoted spells text in double quotes. The formats differ only in how
// they escape a character by its number.
func appendQuoted(b []byte, text string, escape func([]byte, rune) []byte) []byte {
	b = append(b, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r == '\n':
			b = append(b, `\n`...)
		case r == '\t':
			b = append(b, `\t`...)
		case isEscaped(r):
			b = escape(b, r)
		default:
			b = utf8.AppendRune(b, r)
		}
	}
	return append(b, '"')
}

// isEscaped is true of what cannot be seen, apart from the joiners within emoji
// and Persian words.
func isEscaped(r rune) bool {
	return !unicode.IsGraphic(r) && r != '\u200c' && r != '\u200d' || r == utf8.RuneError
}

// fromJSON reads a designer's own field, keeping the order of its keys.
func fromJSON(e level.Extra) (value, error) {
	if len(e.Value) == 0 {
		return value{kind: literal, text: "null"}, nil
	}
	if !json.Valid(e.Value) {
		return value{}, catalog.ExtraIsNotJSON.Err(e.Name)
	}
	tokens := json.NewDecoder(bytes.NewReader(e.Value))
	tokens.UseNumber()
	return nextValue(tokens), nil
}

// nextValue meets no error, since the JSON is known to be valid.
func nextValue(tokens *json.Decoder) value {
	switch token, _ := tokens.Token(); token := token.(type) {
	case nil:
		return value{kind: literal, text: "null"}
	case string:
		return value{kind: prose, text: token}
	case json.Delim:
		v := value{kind: list}
		if token == '{' {
			v.kind = mapping
		}
		for tokens.More() {
			if v.kind == mapping {
				v.keys = append(v.keys, nextValue(tokens).text)
			}
			v.entries = append(v.entries, nextValue(tokens))
		}
		tokens.Token()
		return v
	default:
		return value{kind: literal, text: fmt.Sprint(token)}
	}
}
