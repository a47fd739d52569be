package read

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/model/ident"
)

// This file words the mistakes in the fields of a YAML or JSON level.

// A lastField is a field that has been read, which may explain the next one.
type lastField struct {
	name  string
	takes takes
	value value
}

func (d *decoder) isField(name string) bool { return len(partsWith(d.outlines(), name)) > 0 }

func (d *decoder) wrongShape(v value, wanted, fix string) {
	if !d.reportSlip(v) {
		d.mistakes.Errorf(v.at(), fix, "`%s` must be %s, not %s", d.field, wanted, v.shape())
	}
	d.skip(v)
}

func (d *decoder) fieldTwice(key, v value, name string) {
	d.mistakes.Errorf(key.at(), "merge the two, or check that no `- ` or id is missing above", "the field `%s` is given twice", name)
	d.skip(v)
}

// notFields reports an id whose value is not a mapping.
func (d *decoder) notFields(id, v value, o outline, example string) {
	fix := "write it like `" + example + "`"
	if slices.Contains(o.fields, fieldKey(id.text())) {
		fix = fmt.Sprintf("if `%s` is a field of the one above, indent it further", id.text())
	}
	if !d.reportSlip(id) && !d.reportSlip(v) {
		d.mistakes.Errorf(v.at(), fix, "%q is %s, which takes a mapping of fields, not %s", brief(id.text()), o.noun, v.shape())
	}
	d.skip(v)
	d.excuse(id.at())
}

// isID reports whether a key can be an id, and otherwise why not.
func (d *decoder) isID(key, v value) bool {
	switch text := key.text(); {
	case !key.isScalar():
		d.mistakes.Errorf(key.at(), "put it in quotes", "an id must be text, not %s", key.shape())
		return false
	case key.kind() == quoted:
		return true
	case d.reportTag(key):
		return false
	case startsWithSpace(text), v.is(noColon):
		return !d.reportSlip(key)
	}
	return true
}

// doubtField looks into a key that is not plainly a field of the mapping that it
// is in. It is given the field that the key spells, if any, and returns the one
// to read its value as, or -1.
func (d *decoder) doubtField(o outline, spelt int, in, key, v value, last lastField) int {
	name := key.text()
	switch {
	case d.reportTag(key), (spelt < 0 || startsWithSpace(name)) && d.reportSlip(key):
		return -1
	case v.is(noColon) && last.takes != other && last.value.kind() == plain && (spelt < 0 || last.takes == ids):
		d.reportLooseWords(in, key, last)
		return -1
	case spelt >= 0:
		if v.is(noColon) {
			d.warnf(key.at(), fmt.Sprintf("give it a value, as in `%s: true`, or remove it", name), "`%s` has no value, so it has no effect", name)
		}
		return spelt
	}
	meant, fix := guessField(d.outlines(), o, name, v)
	d.mistakes.Errorf(key.at(), fix, "%s has no field %s", o.noun, key.shape())
	if meant < 0 {
		d.skip(key)
	}
	return meant
}

// otherWords lists what designers call fields before they learn their names.
var otherWords = [...][2]string{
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
	{"lasts", "duration time"}, {"repeat", "repeatable"}, {"time_limit", "limit timeout"},
}

// guessField returns the field that an unknown name was meant to be, or -1, and
// the fix to suggest.
func guessField(all []outline, o outline, name string, v value) (int, string) {
	if meant, ok := ident.Closest(name, slices.Values(o.fields)); ok && len(partsWith(all, name)) == 0 {
		return slices.Index(o.fields, meant), fmt.Sprintf("did you mean `%s`?", meant)
	}
	for _, words := range otherWords {
		if slices.Contains(o.fields, words[0]) && slices.Contains(strings.Fields(words[1]), fieldKey(name)) {
			return -1, fmt.Sprintf("did you mean `%s`?", words[0])
		}
	}
	if nouns := partsWith(all, name); len(nouns) > 0 {
		return -1, fmt.Sprintf("it is a field of %s: move it there, or check its indentation", strings.Join(nouns, " or "))
	}
	if v.kind() == mapping || v.kind() == null {
		return -1, "if it is an id, line it up with the others of its kind; a field of your own begins with `x-`"
	}
	return -1, fmt.Sprintf("its fields are %s; one of your own begins with `x-`", strings.Join(o.fields, ", "))
}
