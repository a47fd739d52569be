package level

import "encoding/json"

// Source describes the file that a level was read from.
type Source struct {
	File     string      // its name, for messages
	Format   string      // the name of one of wayout's formats, such as "yaml" or "csv"
	Text     string      // its content in UTF-8, with every line end made "\n"
	Warnings Diagnostics // what the reader accepted but the designer should know

	// Columns is not nil if the level is a puzzle sheet. For each field that the sheet
	// has a column for, such as "requires", it holds that column's heading.
	Columns map[string]string
}

// A Position is a place in a file. Both numbers count from 1, and Column
// counts characters. The zero Position means no place.
type Position struct {
	Line   int `json:"line,omitempty"`
	Column int `json:"column,omitempty"`
}

// Meta is what a level and every part of it carry that has no effect on play.
type Meta struct {
	At     Position        // where the part is defined
	Values []ValuePosition // where its fields' values stand
	Ignore []string        // codes of findings that the designer accepts
	Extra  []Extra         // the designer's own fields
}

// A ValuePosition says where the value of a field stands in the file.
type ValuePosition struct {
	Field string // as the format spells it, such as "one_way"
	Index int    // the entry of a list, bag or condition; 0 for a single value
	At    Position
}

// An Extra is a field of the designer's own, whose name begins with "x-".
type Extra struct {
	Name  string
	Value json.RawMessage
}

// Where returns the place of one entry of a field, or of the part itself if
// that is all that is known.
func (m Meta) Where(field string, index int) Position {
	at := m.At
	for i, v := range m.Values {
		if v.Field != field {
			continue
		}
		if i += index; index >= 0 && i < len(m.Values) && m.Values[i].Field == field && m.Values[i].Index == index {
			return m.Values[i].At // entries are usually listed in order, and a list may be long
		}
		if v.Index == index {
			return v.At
		}
		if v.Index == 0 {
			at = v.At
		}
	}
	return at
}
