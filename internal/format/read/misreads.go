package read

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file finds YAML that is valid but does not mean what its author did.
// A report function with a result returns whether it found its mistake.

func startsWithSpace(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsSpace(r)
}

func (d *decoder) reportTag(v value) bool {
	if !v.is(tagged) {
		return false
	}
	if v.isScalar() {
		d.mistakes.Errorf(v.at(), tagFix(v.text()), "%s", tagMessage(v.text()))
	} else {
		d.mistakes.Errorf(v.at(), "remove it; to negate a condition write `not`", "YAML reads this `!` as a tag, and would drop it")
	}
	d.skip(v)
	return true
}

// reportSlip looks for mistyped punctuation in a scalar that should have been
// something else.
func (d *decoder) reportSlip(v value) bool {
	if v.kind() != plain {
		return false
	}
	text := brief(v.text())
	if s, offset, ok := findSlip(text, d.isField); ok {
		d.mistakes.Errorf(d.placeIn(v, text[:offset], string(s.typed)), s.fix(), "%s", s.message())
	} else if name, rest, ok := strings.Cut(text, ":"); ok && (d.isField(name) || strings.HasPrefix(rest, "{")) {
		d.mistakes.Errorf(d.placeIn(v, name, ":"), "add a space after it", "this colon has no space after it, so it is read as part of the text")
	} else {
		return false
	}
	d.skip(v)
	return true
}

// placeIn returns the place of the character that follows some text at the
// start of a scalar, or the scalar's own if it is not on that line.
func (d *decoder) placeIn(v value, before, character string) level.Position {
	at, c := v.at(), newCursor(d.Text)
	if strings.HasPrefix(d.Text[c.seek(at):], before+character) {
		at.Column += utf8.RuneCountInString(before)
	}
	return at
}

// reportFalseList finds a list that a mistyped dash or bracket has made one scalar.
func (d *decoder) reportFalseList(v value, t takes) bool {
	text := v.text()
	afterDash, dashed := strings.CutPrefix(text, "-")
	bracketed := t == ids && (strings.HasPrefix(text, "【") || strings.HasPrefix(text, "［")) && hasBareComma(v)
	return (dashed && afterDash != "" && afterDash[0] != ' ' && startsWithSpace(afterDash) || bracketed) && d.reportSlip(v)
}

// reportSwallowedField finds a field that a full-width comma has made part of
// the value before it, as in {name: 书房，items：key}.
func (d *decoder) reportSwallowedField(v value) bool {
	text := v.text()
	for rest, found := text, true; found && d.going(); {
		if _, rest, found = strings.Cut(rest, "，"); found && startsWithKey(rest, d.isField) {
			s, _ := slipOf('，')
			d.mistakes.Errorf(d.placeIn(v, strings.TrimSuffix(text[:len(text)-len(rest)], "，"), "，"), s.fix(), "%s", s.message())
			d.skip(v)
			return true
		}
	}
	return false
}

func isComma(r rune) bool { return r == ',' || r == '，' }

func hasBareComma(v value) bool { return v.kind() == plain && strings.ContainsFunc(v.text(), isComma) }

func splitAtCommas(text string) []string {
	pieces := strings.FieldsFunc(brief(text), isComma)
	for i := range pieces {
		pieces[i] = strings.Trim(pieces[i], " 【】［］")
	}
	return pieces
}

func (d *decoder) reportComma(field string, v value) {
	comma := "comma"
	if strings.Contains(v.text(), "，") {
		comma = "full-width comma `，`"
	}
	d.mistakes.Errorf(v.at(), fmt.Sprintf("write `%s: [%s]`, or put one name that holds a comma in quotes", field, strings.Join(splitAtCommas(v.text()), ", ")),
		"the %s in `%s` does not make a list", comma, field)
	d.skip(v)
}

// checkCommas reports names with a comma, unless that very id is declared.
func (d *decoder) checkCommas(l *level.Level) {
	if len(d.commas) == 0 {
		return
	}
	declared := map[string]bool{}
	for i := range l.Rooms {
		declared[ident.Key(l.Rooms[i].ID)] = true
	}
	for i := range l.Flags {
		declared[ident.Key(l.Flags[i].ID)] = true
	}
	for _, c := range d.commas {
		if d.going() && !declared[ident.Key(c.value.text())] {
			d.reportComma(c.name, c.value)
		}
	}
}

// reportLooseWords reports what a comma in braces has cut off from a value, as
// in {gives: key, torch}.
func (d *decoder) reportLooseWords(in, key value, last lastField) {
	if key != last.value.next() {
		return // reported with the first of them
	}
	pieces := []string{last.value.text()}
	for word := key; word.index < in.next().index && word.next().is(noColon); word = word.next().next() {
		pieces = append(pieces, word.text())
		d.skip(word)
	}
	joined := brief(strings.Join(pieces, ", "))
	fix := fmt.Sprintf("write `%s: [%s]`", last.name, joined)
	if last.takes != ids {
		fix = fmt.Sprintf("write `%s: %q`, or give %s a colon and a value", last.name, joined, key.shape())
	}
	d.mistakes.Errorf(key.at(), fix, "within braces a comma ends the value of `%s`, which leaves %s standing alone", last.name, key.shape())
	d.excuse(last.value.at())
}
