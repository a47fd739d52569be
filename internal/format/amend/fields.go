package amend

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/document"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A Field is one field of a level, or of one of its parts.
type Field struct {
	Section string // such as "rooms"; "" for a field of the level itself
	ID      string // of the part, which is added if the section does not have it
	Door    int    // the index of the part, in the section "doors"
	Name    string // as the format spells it

	// Beside is the field after which this one is written if it is new. Without one it comes last.
	Beside string
}

// SetNumber makes a field a number.
func (e *Editor) SetNumber(f Field, n int) { e.find(f).set(strconv.Itoa(n)) }

// SetBool makes a field true or false.
func (e *Editor) SetBool(f Field, on bool) { e.find(f).set(strconv.FormatBool(on)) }

// SetName makes a field one id or word.
func (e *Editor) SetName(f Field, name string) { e.find(f).set(e.name(name)) }

// SetCounts makes a field a mapping of names to numbers.
func (e *Editor) SetCounts(f Field, counts level.Bag) { e.find(f).set(e.spellCounts(counts)) }

// Clear gives a field its default.
func (e *Editor) Clear(f Field) { e.find(f).clear() }

// AddDoor adds a plain door after all the others, which so keep their numbers.
func (e *Editor) AddDoor(from, to string) {
	doors := e.find(Field{Name: "doors"})
	door := e.spellMapping(e.spellPair("from", e.name(from)), e.spellPair("to", e.name(to)))
	switch {
	case doors.value == nil:
		doors.set(e.spellList(door))
	case doors.isOwn() && doors.value.Form == document.List:
		e.insert(doors.value, members(doors.value)-1, door)
	default:
		e.failed = true
	}
}

// A slot is where the value of a field is written, or where it would be.
type slot struct {
	*Editor
	value *node // the field's present value, wherever that is written; nil if it has none

	// holder is the last mapping or list on the way to the field that is written in its
	// own place. The way goes on at its member with the index member, or -1 if it has none.
	holder *node
	member int
	keys   []string // the rest of the way from the holder, of which the last is the field's name
	beside string
}

// A step is one key on the way to a field, or the index of a door.
type step struct {
	key  string
	fold func(string) string // makes the spellings of a key the same; nil for a door
	door int
}

func (f Field) steps() []step {
	name, section := step{key: f.Name, fold: read.FieldKey}, step{key: f.Section, fold: read.FieldKey}
	switch f.Section {
	case "":
		return []step{name}
	case "doors":
		return []step{section, {door: f.Door}, name}
	}
	return []step{section, {key: f.ID, fold: ident.Key}, name}
}

// own returns the index of the member of a value that a step leads to, or -1.
func (s step) own(n *node) int {
	if s.fold == nil {
		if n.Form == document.List && s.door < len(n.Entries) {
			return s.door
		}
		return -1
	}
	wanted := s.fold(s.key)
	for i := 0; n.Form == document.Mapping && i < members(n); i++ {
		if key, _ := pair(n, i); !key.Merge && s.fold(resolved(key).Text) == wanted {
			return i
		}
	}
	return -1
}

// follow returns the value that a step leads to, also through aliases and merges; or nil.
func (s step) follow(n *node) *node {
	if n == nil {
		return nil
	}
	n = resolved(n)
	if i := s.own(n); i >= 0 {
		return n.Entries[(i+1)*width(n)-1]
	}
	for _, merged := range merges(n) {
		if found := s.follow(merged); found != nil {
			return found
		}
	}
	return nil
}

// merges returns the values that a mapping takes its other pairs from.
func merges(n *node) (merged []*node) {
	for i := 0; n.Form == document.Mapping && i < members(n); i++ {
		if key, value := pair(n, i); key.Merge && resolved(value).Form == document.List {
			merged = append(merged, resolved(value).Entries...)
		} else if key.Merge {
			merged = append(merged, value)
		}
	}
	return merged
}

func (e *Editor) find(f Field) slot {
	if !e.ready() {
		return slot{Editor: e}
	}
	steps := f.steps()
	s := slot{Editor: e, value: e.root, holder: e.root, beside: f.Beside}
	for _, st := range steps {
		s.value = st.follow(s.value)
	}
	if s.value != nil && (resolved(s.value).Form == document.Blank || resolved(s.value).Text == "" && len(resolved(s.value).Entries) == 0) {
		s.value = nil
	}
	for ; ; steps = steps[1:] {
		s.member = steps[0].own(s.holder)
		if s.member < 0 || len(steps) == 1 || s.written().Form != document.Mapping && s.written().Form != document.List {
			break
		}
		s.holder = s.written()
		e.failed = e.failed || s.holder.Shared
	}
	// A part can be added, and one that is an alias can be extended. A whole section or part
	// that comes from elsewhere cannot be changed from here.
	inherited := s.member < 0 && len(steps) > 1 && steps[0].follow(s.holder) != nil
	aliasedSection := s.member >= 0 && len(steps) > 2 && s.written().Form == document.Alias
	noSuchDoor := slices.ContainsFunc(steps[1:], func(st step) bool { return st.fold == nil }) || steps[0].fold == nil && s.member < 0
	e.failed = e.failed || inherited || aliasedSection || noSuchDoor
	for _, st := range steps {
		s.keys = append(s.keys, st.key)
	}
	return s
}

// written returns the value of the holder's member.
func (s slot) written() *node { return s.holder.Entries[(s.member+1)*width(s.holder)-1] }

// isOwn reports whether the field's value is written in its place, and stands for nothing else.
func (s slot) isOwn() bool {
	return !s.failed && s.value != nil && s.member >= 0 && s.value == s.written() && s.value.Form != document.Alias && !s.value.Shared
}

// set writes the field's value, with as much of the way to it as is missing.
func (s slot) set(text string) {
	if s.failed {
		return
	}
	for i, key := range slices.Backward(s.keys[1:]) {
		pairs := []string{s.spellPair(key, text)}
		if i == 0 && s.member >= 0 && s.written().Form == document.Alias && s.written().Target.Form == document.Mapping {
			pairs = slices.Insert(pairs, 0, "<<: "+s.text[s.written().Start:s.written().End])
		}
		text = s.spellMapping(pairs...)
	}
	switch {
	case s.member < 0:
		s.insert(s.holder, s.predecessor(), s.spellPair(s.keys[0], text))
	case s.holder.Form == document.List:
		s.replace(s.written().Start, s.written().End, text)
	default:
		s.setValue(s.holder, s.member, text)
	}
}

// predecessor returns the member after which a new one goes. In the level itself that is
// the last before the long lists.
func (s slot) predecessor() int {
	if i := (step{key: s.beside, fold: read.FieldKey}).own(s.holder); i >= 0 && s.beside != "" {
		return i
	}
	for i := 0; s.holder == s.root && s.keys[0] != "doors" && i < members(s.root); i++ {
		key, value := pair(s.root, i)
		if name := read.FieldKey(key.Text); name == "rooms" || name == "doors" || name == "actions" || strings.Contains(s.text[key.End:value.End], "\n") {
			return i - 1
		}
	}
	return members(s.holder) - 1
}

// clear removes the field, or empties it if it would then get its value from a merge.
func (s slot) clear() {
	switch {
	case s.failed || s.value == nil:
	case len(s.keys) == 1 && s.member >= 0 && merges(s.holder) == nil:
		s.remove(s.holder, s.member)
	default:
		s.set(s.spellList())
	}
}
