package document

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file reads the value of the decoder's current field.

func (d *decoder) text(v value) string {
	if !v.isScalar() {
		d.wrongShape(v, catalog.ShapeText, catalog.PutTextInQuotes)
	}
	return v.text()
}

func (d *decoder) id(v value) string {
	if !v.isScalar() {
		d.wrongShape(v, catalog.ShapeOneID, catalog.NameJustOne)
	}
	return v.name()
}

func (d *decoder) boolean(v value) bool {
	if truth, ok := truthOf(v.text()); ok {
		return truth
	}
	d.wrongShape(v, catalog.ShapeBoolean, catalog.WriteTrueOrOmit.With(d.field))
	return true
}

// choice reports whether the value is the second of two words.
func (d *decoder) choice(v value, first, second string) bool {
	word := ident.Key(v.text())
	if word != first && word != second {
		d.wrongShape(v, catalog.ShapeChoice.With(first, second), catalog.WriteOneOfTwo)
	}
	return word == second
}

func (d *decoder) number(v value, least int) int {
	n, ok := wholeNumber(v.text())
	if ok && least <= n && n <= cond.MaxNumber {
		return n
	}
	from, fix := strconv.Itoa(least), catalog.WriteDigits
	switch _, err := strconv.ParseFloat(v.text(), 64); {
	case least < 0:
		from = "-1,000,000"
	case ok:
		fix = catalog.ChangeOrOmitField
	case err == nil:
		fix = catalog.ChooseSmallerUnit
	}
	d.wrongShape(v, catalog.ShapeNumber.With(from), fix)
	return max(least, 1)
}

// wholeNumber reads a whole number in decimal, however it is spelt: 3, 3.0,
// 1e3, 1_000 or in full-width digits. One that is too large is clamped.
func wholeNumber(text string) (int, bool) {
	if text != "" && read.IsDigit(text[0]) {
		if n, err := strconv.Atoi(text); err == nil {
			return n, true
		}
	}
	text = strings.TrimSpace(norm.NFKC.String(text))
	if text == "" || strings.Trim(text, "0123456789+-._eE") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || x != math.Trunc(x) {
		return 0, false
	}
	return int(min(max(x, math.MinInt32), math.MaxInt32)), true
}

func (d *decoder) point(v value) *level.Point {
	if x, y, ok := d.twoNumbers(v, -cond.MaxNumber, catalog.ShapePoint, "pos: [2, 0]"); ok {
		return &level.Point{X: x, Y: y}
	}
	return nil
}

func (d *decoder) timeRange(v value) *level.Range {
	if low, high, ok := d.twoNumbers(v, 1, catalog.ShapeRange, "range: [4, 8]"); ok {
		return &level.Range{Low: low, High: high}
	}
	return nil
}

// twoNumbers reads a list of two numbers. The shape and the example are for the
// message about any other value.
func (d *decoder) twoNumbers(v value, least int, shape catalog.Text, example string) (first, second int, ok bool) {
	entry := value{v.tree, v.index + 1}
	if v.kind() == list && v.len() == 1 && hasBareComma(entry) {
		d.reportComma(d.field, entry)
		return 0, 0, false
	}
	if v.kind() != list || v.len() != 2 {
		d.wrongShape(v, shape, catalog.WriteItLike.With(example))
		return 0, 0, false
	}
	return d.number(entry, least), d.number(entry.next(), least), true
}

// players reads how many players an action needs, in all or by room.
func (d *decoder) players(v value) (int, []level.Post) {
	if v.kind() != mapping {
		return d.number(v, 1), nil
	}
	var posts []level.Post
	for room, count := range v.pairs() {
		if d.Going() && d.isID(room, count) {
			d.place(len(posts), room)
			posts = append(posts, level.Post{Room: room.text(), Players: d.number(count, 1)})
		}
	}
	return 0, posts
}

// entryCount is how many entries a value has, lists within lists aside.
func entryCount(v value) int {
	if v.isScalar() {
		return 1
	}
	return v.len()
}

// eachEntry calls one for a scalar or each scalar of a list. A list within a
// list, which an alias makes easy to write, counts as its entries. If counted
// is not nil, it is called for each pair of a mapping of counts.
func (d *decoder) eachEntry(v value, one func(value), counted func(name value, count int)) {
	switch {
	case !d.Going(), d.reportTag(v):
	case v.isEmptyText():
		d.Mistakes.Add(v.at(), catalog.EntryIsEmpty.With(d.field), catalog.FillInOrRemove)
	case v.isScalar():
		one(v)
	case v.kind() == list:
		for entry := range v.entries() {
			d.eachEntry(entry, one, counted)
		}
	case counted == nil:
		d.wrongShape(v, catalog.ShapeEntries, catalog.WriteAList)
	default:
		d.eachCount(v, counted)
	}
}

func (d *decoder) eachCount(v value, counted func(name value, count int)) {
	seen := map[string]bool{}
	for name, count := range v.pairs() {
		switch key := ident.Key(name.text()); {
		case !d.Going():
			return
		case !d.isID(name, count):
			d.skip(name)
		case seen[key]:
			d.Mistakes.Add(name.at(), catalog.CountedTwice.With(d.field, read.Brief(name.text())), catalog.GiveOneCount)
		case count.isEmptyText():
			d.Mistakes.Add(name.at(), catalog.HasNoCount.With(read.Brief(name.text())), catalog.WriteListOrCounts)
			counted(name, 1)
		default:
			seen[key] = true
			counted(name, d.number(count, 0))
		}
	}
}

func (d *decoder) texts(v value) []string {
	texts := d.textSlab.cut(d.File, entryCount(v))
	d.eachEntry(v, func(entry value) {
		d.place(len(texts), entry)
		texts = append(texts, entry.text())
	}, nil)
	return texts
}

func (d *decoder) names(v value) []string {
	names := d.textSlab.cut(d.File, entryCount(v))
	d.eachEntry(v, func(entry value) {
		if hasBareComma(entry) {
			d.commas = append(d.commas, lastField{d.field, ids, entry})
		}
		d.place(len(names), entry)
		names = append(names, entry.name())
	}, nil)
	return names
}

func (d *decoder) bag(v value) level.Bag {
	bag := level.Bag(d.stackSlab.cut(d.File, entryCount(v)))
	add := func(item value, count int) {
		d.place(len(bag), item)
		bag = append(bag, level.Stack{Item: item.name(), Count: count})
	}
	d.eachEntry(v, func(item value) {
		if hasBareComma(item) {
			d.reportComma(d.field, item)
			return
		}
		if item.kind() == plain && strings.Contains(item.text(), "、") {
			d.Warn(item.at(), catalog.ReadAsOneItem.With(read.Brief(item.text())), catalog.WriteListOrQuote)
		}
		add(item, 1)
	}, add)
	return bag
}

func (d *decoder) condition(v value) level.Condition {
	entries := level.Condition(d.textSlab.cut(d.File, entryCount(v)))
	d.eachEntry(v, func(entry value) {
		if text := entry.text(); entry.kind() == plain && strings.Contains(text, "，") && !strings.Contains(text, `"`) {
			d.reportComma(d.field, entry)
			return
		}
		d.place(len(entries), entry)
		entries = append(entries, entry.name())
	}, func(name value, count int) {
		d.place(len(entries), name)
		entries = append(entries, cond.Quote(name.text())+" >= "+strconv.Itoa(count))
	})
	return entries
}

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
