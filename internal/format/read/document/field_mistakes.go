package document

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
)

// This file words the mistakes in the fields of a YAML or JSON level.

// A lastField is a field that has been read, which may explain the next one.
type lastField struct {
	name  string
	takes takes
	value value
}

func (d *decoder) wrongShape(v value, wanted, fix catalog.Text) {
	if !d.reportPunctuation(v) {
		d.Mistakes.Add(v.at(), catalog.WrongShape.With(d.field, wanted, v.shape()), fix)
	}
	d.skip(v)
}

func (d *decoder) fieldTwice(key, v value, name string) {
	d.Mistakes.Add(key.at(), catalog.FieldTwice.With(name), catalog.MergeFields)
	d.skip(v)
}

// notFields reports an id whose value is not a mapping.
func (d *decoder) notFields(id, v value, o outline, example string) {
	fix := catalog.WriteItLike.With(example)
	if slices.Contains(o.fields, read.FieldKey(id.text())) {
		fix = catalog.IndentFieldFurther.With(id.text())
	}
	if !d.reportPunctuation(id) && !d.reportPunctuation(v) {
		d.Mistakes.Add(v.at(), catalog.PartIsNoMapping.With(read.Brief(id.text()), o.noun, v.shape()), fix)
	}
	d.skip(v)
	d.excuse(id.at())
}

// isID reports whether a key can be an id, and otherwise why not.
func (d *decoder) isID(key, v value) bool {
	switch text := key.text(); {
	case !key.isScalar():
		d.Mistakes.Add(key.at(), catalog.IDIsNoText.With(key.shape()), catalog.PutItInQuotes)
		return false
	case key.kind() == quoted:
		return true
	case d.reportTag(key):
		return false
	case startsWithSpace(text), v.is(noColon):
		return !d.reportPunctuation(key)
	}
	return true
}

// examineKey looks into a key that is not plainly a field of the mapping that it
// is in. It is given the field that the key spells, if any, and returns the one
// to read its value as, or -1.
func (d *decoder) examineKey(o outline, spelt int, in, key, v value, last lastField) int {
	name := key.text()
	switch {
	case d.reportTag(key), (spelt < 0 || startsWithSpace(name)) && d.reportPunctuation(key):
		return -1
	case key.isScalar() && name == "":
		d.Mistakes.Add(key.at(), catalog.FieldHasNoName, catalog.NameTheField)
		return -1
	case !key.isScalar():
		d.Mistakes.Add(key.at(), catalog.FieldNameIsNoText.With(key.shape()), catalog.PutItInQuotes)
		d.skip(key)
		return -1
	case v.is(noColon) && last.takes != other && last.value.kind() == plain && (spelt < 0 || last.takes == ids):
		d.reportLooseWords(in, key, last)
		return -1
	case spelt >= 0:
		if v.is(noColon) {
			d.Warn(key.at(), catalog.FieldHasNoValue.With(name), catalog.GiveFieldAValue.With(name))
		}
		return spelt
	}
	meant, fix := guessField(o, name, v)
	d.Mistakes.Add(key.at(), catalog.PartHasNoField.With(o.noun, read.Brief(name)), fix)
	if meant < 0 {
		d.skip(key)
	}
	return meant
}

// synonyms lists what designers call fields before they learn their names.
var synonyms = [...][2]string{
	{"requires", "needs key keys lock locked condition if when 需要 条件 钥匙"},
	{"consumes", "uses cost costs spends 消耗"},
	{"gives", "reward rewards items item 获得"},
	{"items", "contains loot keys key 物品 道具"},
	{"unlocks", "opens 开启"},
	{"time", "duration minutes seconds ticks 时间"},
	{"text", "description desc 描述"},
	{"name", "title label id 名称 名字"},
	{"npcs", "characters guards enemies 角色"},
	{"actions", "puzzles mechanisms 谜题 机关"},
	{"doors", "connections edges links 门"},
	{"rooms", "房间"}, {"room", "location where 房间"},
	{"exit", "goal end 出口"}, {"goal", "win 目标"}, {"start", "起点"},
	{"region", "area zone floor 区域 楼层"},
	{"lasts", "duration time"}, {"repeat", "repeatable"}, {"time_limit", "limit timeout"},
}

// synonymOf returns the field that designers call by a name, or "".
func synonymOf(o outline, name string) string {
	for _, words := range synonyms {
		if slices.Contains(o.fields, words[0]) && slices.Contains(strings.Fields(words[1]), read.FieldKey(name)) {
			return words[0]
		}
	}
	return ""
}

// guessField returns the field that an unknown name was meant to be, or -1, and
// the fix to suggest.
func guessField(o outline, name string, v value) (int, catalog.Text) {
	if meant, ok := ident.Closest(name, slices.Values(o.fields)); ok && !isField(name) {
		return slices.Index(o.fields, meant), catalog.DidYouMeanCode.With(meant)
	}
	if meant := synonymOf(o, name); meant != "" {
		return -1, catalog.DidYouMeanCode.With(meant)
	}
	if nouns := partsWith(name); len(nouns) > 0 {
		return -1, catalog.FieldOfOtherPart.With(catalog.Or(nouns...))
	}
	if v.kind() == mapping || v.kind() == null {
		return -1, catalog.LineUpID
	}
	return -1, catalog.ItsFieldsAre.With(catalog.Join(catalog.ListComma, catalog.Words(o.fields...)...))
}
