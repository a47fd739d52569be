package document

import (
	"slices"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/level"
)

// extra keeps a field of the designer's own, as JSON. Only the first hundred of
// one part are checked for repeats, which bounds the cost.
func (d *decoder) extra(meta *level.Meta, key, v value) {
	name := key.text()
	if slices.ContainsFunc(meta.Extra[:min(len(meta.Extra), 100)], func(e level.Extra) bool { return e.Name == name }) {
		d.fieldTwice(key, v, name)
		return
	}
	spelt := appendJSON(nil, v)
	d.Take(d.Kept, len(spelt))
	meta.Extra = append(meta.Extra, level.Extra{Name: name, Value: spelt})
}

// appendJSON spells a value as compact JSON.
func appendJSON(b []byte, v value) []byte {
	switch text := v.text(); v.kind() {
	case null, nullWord:
		return append(b, "null"...)
	case list:
		b = append(b, '[')
		for entry := range v.entries() {
			b = append(appendJSON(b, entry), ',')
		}
		return append(b[:len(b)-min(v.len(), 1)], ']')
	case mapping:
		b = append(b, '{')
		for key, val := range v.pairs() {
			b = append(read.AppendJSONString(b, key.text()), ':')
			b = append(appendJSON(b, val), ',')
		}
		return append(b[:len(b)-min(v.len(), 1)], '}')
	case plain:
		switch text {
		case "true", "True", "TRUE", "false", "False", "FALSE":
			return append(b, strings.ToLower(text)...)
		}
		if isJSONNumber(text) {
			return append(b, text...)
		}
	case quoted:
	}
	return read.AppendJSONString(b, v.text())
}
