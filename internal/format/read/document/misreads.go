package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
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
		d.Mistakes.Append(tagMistake(v.at(), v.text()))
	} else {
		d.Mistakes.Add(v.at(), catalog.TagOnCollection, catalog.RemoveTag)
	}
	d.skip(v)
	return true
}

// reportPunctuation looks for mistyped punctuation in a scalar that should have been
// something else.
func (d *decoder) reportPunctuation(v value) bool {
	if v.kind() != plain {
		return false
	}
	if d.reportCutKey(v) {
		return true
	}
	text := read.Brief(v.text())
	if s, offset, ok := findLookalike(text); ok {
		d.Mistakes.Append(s.mistake(d.placeIn(v, text[:offset], string(s.typed))))
	} else if name, rest, ok := strings.Cut(text, ":"); ok && (isField(name) || strings.HasPrefix(rest, "{")) {
		d.Mistakes.Add(d.placeIn(v, name, ":"), catalog.ColonWithoutSpace, catalog.AddSpaceAfter)
	} else {
		return false
	}
	d.skip(v)
	return true
}

// placeIn returns the place of the character that follows some text at the
// start of a scalar, or the scalar's own if it is not on that line.
func (d *decoder) placeIn(v value, before, character string) level.Position {
	at, c := v.at(), read.NewCursor(d.Text)
	if strings.HasPrefix(d.Text[c.Seek(at):], before+character) {
		at.Column += utf8.RuneCountInString(before)
	}
	return at
}

// reportFalseList finds a list that a mistyped dash or bracket has made one scalar.
func (d *decoder) reportFalseList(v value, t takes) bool {
	text := v.text()
	afterDash, dashed := strings.CutPrefix(text, "-")
	bracketed := t == ids && (strings.HasPrefix(text, "【") || strings.HasPrefix(text, "［")) && hasBareComma(v)
	return (dashed && afterDash != "" && afterDash[0] != ' ' && startsWithSpace(afterDash) || bracketed) && d.reportPunctuation(v)
}

// reportSwallowedField finds a field that a full-width comma has made part of
// the value before it, as in {name: 书房，items：key}.
func (d *decoder) reportSwallowedField(v value) bool {
	text := v.text()
	for rest, found := text, true; found && d.Going(); {
		if _, rest, found = strings.Cut(rest, "，"); found && startsWithKey(rest) {
			s, _ := lookalikeOf('，')
			d.Mistakes.Append(s.mistake(d.placeIn(v, strings.TrimSuffix(text[:len(text)-len(rest)], "，"), "，")))
			d.skip(v)
			return true
		}
	}
	return false
}

func hasBareComma(v value) bool {
	return v.kind() == plain && strings.ContainsFunc(v.text(), read.IsComma)
}

func splitAtCommas(text string) []string {
	pieces := strings.FieldsFunc(read.Brief(text), read.IsComma)
	for i := range pieces {
		pieces[i] = strings.Trim(pieces[i], " 【】［］")
	}
	return pieces
}

func (d *decoder) reportComma(field string, v value) {
	message := catalog.CommaMakesNoList
	if strings.Contains(v.text(), "，") {
		message = catalog.WideCommaMakesNoList
	}
	d.Mistakes.Add(v.at(), message.With(field), catalog.BracketOrQuote.With(field, strings.Join(splitAtCommas(v.text()), ", ")))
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
		if d.Going() && !declared[ident.Key(c.value.text())] {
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
	joined := read.Brief(strings.Join(pieces, ", "))
	defer d.excuse(last.value.at())
	if opening, _ := utf8.DecodeRuneInString(joined); last.value.kind() == plain && strings.ContainsRune("【［“", opening) {
		s, _ := lookalikeOf(opening)
		d.Mistakes.Append(s.mistake(last.value.at()))
		d.skip(last.value)
		return
	}
	fix := catalog.BracketTheEntries.With(last.name, joined)
	if last.takes != ids {
		fix = catalog.QuoteOrGiveValue.With(last.name, joined, read.Brief(key.text()))
	}
	d.Mistakes.Add(key.at(), catalog.CommaEndsValue.With(last.name, read.Brief(key.text())), fix)
}
