package document

import (
	"errors"
	"strings"

	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// unread records what the decoder could not read, so that what follows from a
// mistake is not reported as another. After `itmes: key`, for example, every use of
// the key would otherwise be reported as an item that does not exist.
type unread struct {
	skipped []value                 // text that may have defined names
	excused map[level.Position]bool // parts and values that have had a mistake reported
	commas  []lastField             // names that may have been meant as lists
}

func (u *unread) skip(v value) {
	u.skipped = append(u.skipped, v)
	u.excuse(v.at())
}

func (u *unread) excuse(at level.Position) {
	if u.excused == nil {
		u.excused = map[level.Position]bool{}
	}
	u.excused[at] = true
}

// addResolverMistakes completes the report on a level that has mistakes with
// those that package world finds in what could be read.
func (d *decoder) addResolverMistakes(l *level.Level) {
	if d.Mistakes.Full() {
		return
	}
	_, err := world.Resolve(l)
	mistakes, ok := errors.AsType[*diag.Mistakes](err)
	if !ok {
		return
	}
	skipped := d.skippedNames()
	for _, m := range mistakes.Found {
		if !d.excused[m.Position] && (m.Undefined == "" || !skipped[ident.Key(m.Undefined)]) {
			d.Mistakes.Append(m)
		}
	}
}

// skippedNames returns the keys of all that may be a name in the skipped values.
func (u *unread) skippedNames() map[string]bool {
	names := map[string]bool{}
	for _, v := range u.skipped {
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
