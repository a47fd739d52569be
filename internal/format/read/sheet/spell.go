package sheet

import (
	"slices"
	"strings"

	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
)

// This file spells texts for cells so that the reader takes them for what they are.

func quoted(name string) string { return `"` + name + `"` }

// Alone spells the name of a puzzle or a room for a cell of its own, in quotation marks
// if it would be taken for a total or for one of the words that cells may hold.
func Alone(name string) string {
	if isTotal, _ := namesTotal(name); isTotal || isCellWord(name) || isOneOf(anywhereWords, name) {
		return quoted(name)
	}
	return name
}

// Listed spells a name as an entry of a list or a part of a condition, in quotation
// marks if it might be cut up or taken for something else.
func Listed(name string) string {
	tokens := tokenize(name).tokens
	bare, _, _ := cutCount(withoutBullet(name))
	if len(tokens) != 1 || tokens[0].mark != operand || bare != name || cond.Quote(name) != name || isCellWord(name) {
		return quoted(name)
	}
	return name
}

// isCellWord reports whether a cell that held just a name would lose some or all of it.
func isCellWord(name string) bool {
	return isNothing(name) || isOneOf(dittoWords, name) || trim(name) != name
}

// NamesWithin returns the shorter names that a name could be made of. If one of those is
// a name too, [Listed] is not enough, and every name of a list needs quotation marks.
func NamesWithin(name string) []string {
	key := ident.Key(name)
	within := append(possibleNames(name), strings.TrimSuffix(key, "s"), strings.TrimSuffix(key, "es"))
	return slices.DeleteFunc(within, func(part string) bool { return part == key })
}

// Title spells the name of a level for the row above the headings.
func Title(name string) string {
	name = trim(name)
	label, _ := cutSetting(name)
	if isLimit, isTeam := namesSetting(label); name != "" && (isLimit || isTeam || !mayBeTitle(name)) {
		return quoted(name)
	}
	return name
}

// Defused returns a text as a cell of a CSV file that no spreadsheet runs as a
// formula. It puts an apostrophe before one that would be run, which [Read] takes off.
func Defused(text string) string {
	if text = trim(text); looksLikeFormula(text) {
		return "'" + text
	}
	return text
}
