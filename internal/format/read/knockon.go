package read

import (
	"errors"
	"strconv"
	"strings"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// doubts records what the decoder could not read, so that what follows from a
// mistake is not reported as another.
type doubts struct {
	skipped []value                 // text that may have defined names
	excused map[level.Position]bool // parts and values that are known to be incomplete
	commas  []lastField             // names that may have been meant as lists
}

func (d *doubts) skip(v value) {
	d.skipped = append(d.skipped, v)
	d.excuse(v.at())
}

func (d *doubts) excuse(at level.Position) {
	if d.excused == nil {
		d.excused = map[level.Position]bool{}
	}
	d.excused[at] = true
}

// addMistakesOfNames completes the report on a level that has mistakes with
// those that package world finds in what could be read.
func (d *decoder) addMistakesOfNames(l *level.Level) {
	if d.mistakes.Full() {
		return
	}
	var found level.Diagnostics
	if _, err := world.Resolve(l); !errors.As(err, &found) {
		return
	}
	unread := d.unreadNames()
	for _, m := range found {
		if m.Severity == level.SeverityError && !d.excused[m.Position] && !mentions(m.Message, unread) {
			d.mistakes.AddWorded(m)
		}
	}
}

// unreadNames returns the keys of all that may be a name in the skipped values.
func (d *doubts) unreadNames() map[string]bool {
	names := map[string]bool{}
	for _, v := range d.skipped {
		for end := v.next().index; v.index < end; v.index++ {
			key := ident.Key(v.text())
			names[key] = true
			for piece := range strings.FieldsFuncSeq(key, func(r rune) bool { return strings.ContainsRune(",:[]{}【】!", r) }) {
				names[strings.TrimSpace(piece)] = true
			}
		}
	}
	return names
}

// mentions reports whether a message quotes one of some names.
func mentions(message string, names map[string]bool) bool {
	for {
		start := strings.IndexByte(message, '"')
		if start < 0 {
			return false
		}
		spelt, err := strconv.QuotedPrefix(message[start:])
		if err != nil {
			return false
		}
		if name, _ := strconv.Unquote(spelt); names[ident.Key(name)] {
			return true
		}
		message = message[start+len(spelt):]
	}
}
