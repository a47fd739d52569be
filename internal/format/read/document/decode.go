package document

import (
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/maze"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A decoder fills a level from a tree. After a mistake it goes on with its best
// guess at what was meant, to find the other mistakes.
type decoder struct {
	*read.File

	field  string                // the field being read
	places []level.ValuePosition // of the values read in the parts that are open

	// Small slices are cut from these, to spare an allocation for each.
	valueSlab slab[level.ValuePosition]
	textSlab  slab[string]
	stackSlab slab[level.Stack]

	unread
}

func decode(f *read.File, t *tree) *level.Level {
	d, root := decoder{File: f}, t.root()
	if root.isRows() {
		f.Format = "maze"
		return maze.Build(f, root.rows())
	}
	if root.kind() != mapping {
		if !d.reportPunctuation(root) {
			d.Mistakes.Add(root.at(), catalog.LevelIsNoMapping.With(root.shape()), catalog.BeginWithRooms.With(catalog.Option("Format")))
		}
		return nil
	}
	if d.otherKind(root) || d.laterVersion(root) {
		return nil
	}
	d.valueSlab.step = min(len(t.nodes)/3, 4096)
	d.textSlab.step, d.stackSlab.step = d.valueSlab.step/8, d.valueSlab.step/8
	l := &level.Level{Meta: level.Meta{At: root.at()}}
	readPart(&d, root, &levelPart, l)
	d.checkCommas(l)
	if d.Stopped == nil && !d.Mistakes.Empty() {
		d.addResolverMistakes(l)
	}
	return l
}

// laterVersion refuses a level from the future, whose other fields would only
// look like mistakes.
func (d *decoder) laterVersion(root value) bool {
	for key, v := range root.pairs() {
		if !strings.EqualFold(key.text(), "version") {
			continue
		}
		if n, err := strconv.ParseFloat(v.text(), 64); err == nil && n > 1 {
			d.Mistakes.Add(v.at(), catalog.LaterVersion.With(v.text()), catalog.UseLaterProgram)
			return true
		}
	}
	return false
}

// readPart reads the fields of one mapping.
func readPart[T any](d *decoder, v value, p *part[T], into *T) {
	meta, outer, first := p.meta(into), d.field, len(d.places)
	var seen uint32
	var last lastField
	for key, val := range v.pairs() {
		if !d.Going() {
			break
		}
		i := p.find(key.text())
		if i < 0 && isExtra(key.text()) {
			d.extra(meta, key, val)
			last = lastField{key.text(), prose, val}
			continue
		}
		if i < 0 || val.is(noColon) || key.text()[0] >= 0x80 {
			if i = d.examineKey(p.outline(), i, v, key, val, last); i < 0 || seen&(1<<i) != 0 {
				d.skip(val)
				d.excuse(meta.At)
				continue
			}
		}
		f := &p.fields[i]
		if seen&(1<<i) != 0 {
			d.fieldTwice(key, val, f.name)
			continue
		}
		seen |= 1 << i
		d.field, last = f.name, lastField{f.name, f.takes, val}
		d.warnOfCutNames(val, f.takes)
		if d.isGiven(val, f.takes, v.is(inBraces)) {
			before := d.Mistakes.Len()
			d.places = append(d.places, level.ValuePosition{Field: f.name, At: val.at()})
			if f.read(d, into, val); d.Mistakes.Len() > before {
				d.excuse(meta.At)
			}
		}
	}
	meta.Values = append(d.valueSlab.cut(d.File, len(d.places)-first), d.places[first:]...)
	d.field, d.places = outer, d.places[:first]
}

// isGiven reports whether a field has a value to read.
func (d *decoder) isGiven(v value, t takes, braced bool) bool {
	switch v.kind() {
	case null:
		return false
	case nullWord:
		return v.nullIsName && t >= oneID
	case list, mapping:
		return !d.reportTag(v) && v.len() > 0
	case plain:
		return v.name() != "" && !d.reportTag(v) && !d.reportFalseList(v, t) && !(braced && d.reportSwallowedField(v))
	case quoted:
	}
	return !d.reportTag(v) && v.text() != ""
}

// place records where an entry of the current field stands. The first entry
// takes the place of the field's value as a whole.
func (d *decoder) place(index int, v value) {
	if index == 0 {
		d.places[len(d.places)-1].At = v.at()
	} else {
		d.places = append(d.places, level.ValuePosition{Field: d.field, Index: index, At: v.at()})
	}
}

// byID reads a mapping of ids to parts.
func byID[T any](d *decoder, v value, p *part[T], id func(*T) *string) []T {
	if v.kind() != mapping {
		d.wrongShape(v, catalog.ShapeByID, catalog.WriteEachOnALine.With(p.example))
		return nil
	}
	parts := read.Reserve[T](d.File, v.len())
	for key, val := range v.pairs() {
		if !d.Going() {
			break
		}
		if !d.isID(key, val) {
			d.skip(key)
			d.skip(val)
			continue
		}
		parts = parts[:len(parts)+1]
		into := &parts[len(parts)-1]
		*id(into), p.meta(into).At = key.text(), key.at()
		switch {
		case d.reportTag(val), val.isEmptyText(), val.kind() == nullWord, !val.isScalar() && val.len() == 0:
		case val.kind() == mapping:
			readPart(d, val, p, into)
		default:
			d.notFields(key, val, p.outline(), p.example)
		}
	}
	return parts
}

func (d *decoder) rooms(v value) []level.Room {
	if v.kind() == mapping && v.len() > world.MaxRooms {
		d.TooManyRooms(v.at())
		d.Stopped = d.Err()
		return nil
	}
	return byID(d, v, &roomPart, func(r *level.Room) *string { return &r.ID })
}

func (d *decoder) doors(v value) []level.Door {
	if v.kind() != list {
		d.wrongShape(v, catalog.ShapeList, catalog.BeginEachDoor.With(doorPart.example))
		return nil
	}
	count := 0
	for entry := range v.entries() {
		if entry.kind() == mapping {
			count++
		}
	}
	doors := read.Reserve[level.Door](d.File, count)
	for entry := range v.entries() {
		switch {
		case !d.Going():
			return doors
		case entry.kind() == mapping:
			doors = doors[:len(doors)+1]
			doors[len(doors)-1].At = entry.at()
			readPart(d, entry, &doorPart, &doors[len(doors)-1])
		case !d.reportPunctuation(entry):
			d.Mistakes.Add(entry.at(), catalog.DoorIsNoMapping.With(entry.shape()), catalog.WriteItLike.With(doorPart.example))
			d.skip(entry)
		}
	}
	return doors
}

// A slab hands out small slices of large allocations.
type slab[T any] struct {
	free []T
	step int // the length of each allocation
}

// cut returns an empty slice with room for exactly n values.
func (s *slab[T]) cut(f *read.File, n int) []T {
	if n == 0 {
		return nil
	}
	if n > cap(s.free) {
		if s.free = read.Reserve[T](f, max(n, s.step)); s.free == nil {
			return nil
		}
	}
	piece := s.free[:0:n]
	s.free = s.free[n:n]
	return piece
}
