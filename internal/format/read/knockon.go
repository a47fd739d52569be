package read

import (
	"errors"
	"strings"

	"example.com/wayout/internal/model/diag"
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
	_, err := world.Resolve(l)
	mistakes, ok := errors.AsType[*diag.Mistakes](err)
	if !ok {
		return
	}
	unread := d.unreadNames()
	for _, m := range mistakes.Found {
		if !d.excused[m.Position] && (m.Undefined == "" || !unread[ident.Key(m.Undefined)]) {
			d.mistakes.Append(m)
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
