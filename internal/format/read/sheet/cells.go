package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file has the cell, and reads the numbers, players and marks that cells hold.

// A cell is one field of a sheet, without the spaces around it.
type cell struct {
	text         string
	at           level.Position
	row, column  int  // as a spreadsheet counts them, from 1
	across, down bool // as in a [GridCell]
	spaced       bool // in a CSV file, a space stands before it
}

// cellBytes is what a cell costs until the level is built, apart from its text.
const cellBytes = 64

// isOwn reports whether a cell has text that is not that of a merged cell elsewhere.
func (c cell) isOwn() bool { return c.text != "" && !c.across && !c.down }

func isBlank(row []cell) bool {
	return !slices.ContainsFunc(row, func(c cell) bool { return c.text != "" })
}

func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\uFEFF' })
}

// columnName returns the letters by which a spreadsheet knows a column.
func columnName(number int) (name string) {
	for n := number; n > 0; n = (n - 1) / 26 {
		name = string(rune('A'+(n-1)%26)) + name
	}
	return name
}

// label begins a message with the cell as its designer sees it.
func (s *sheet) label(c cell, message catalog.Text) catalog.Text {
	if s.gridName != "" {
		return catalog.Labelled.With(catalog.WorkbookCell.With(s.gridName, columnName(c.column), c.row), message)
	}
	return catalog.Labelled.With(catalog.SheetCell.With(c.row, columnName(c.column)), message)
}

// refuse reports a mistake in a cell. In a row that a stray separator may have shifted,
// the fix is to quote that.
func (s *sheet) refuse(c cell, message, fix catalog.Text) {
	if s.shifted[c.row] {
		fix = catalog.SheetSeparatorMayShift.With(string(s.separator))
	}
	s.Mistakes.Add(c.at, s.label(c, message), fix)
}

func (s *sheet) warn(c cell, message, fix catalog.Text) { s.Warn(c.at, s.label(c, message), fix) }
func (s *sheet) note(c cell, message, fix catalog.Text) { s.Note(c.at, s.label(c, message), fix) }

// isNothing recognises what people type to show that a cell is empty.
func isNothing(text string) bool { return text == "" || isOneOf(nothingWords, text) }

// unquoted removes the quotation marks that keep a name whole.
func unquoted(name string) string {
	if len(name) > 2 && name[0] == '"' && strings.IndexByte(name[1:], '"') == len(name)-2 {
		return name[1 : len(name)-1]
	}
	return name
}

// quantity reads 2, 2.5, 2,5, 5/2 or 2 1/2.
func quantity(text string) (float64, bool) {
	decimal := func(text string) float64 {
		if strings.Trim(text, "0123456789.,e+") != "" {
			return math.NaN()
		}
		x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err != nil {
			return math.NaN()
		}
		return x
	}
	x := decimal(text)
	if above, below, isFraction := strings.Cut(strings.Replace(text, "⁄", "/", 1), "/"); isFraction {
		whole, rest, isMixed := strings.Cut(above, " ")
		if !isMixed {
			whole, rest = "0", above
		}
		x = decimal(whole) + decimal(rest)/decimal(below)
	}
	return x, x >= 0
}

func isNumber(text string) bool {
	_, ok := quantity(text)
	return ok
}

// digitsFor writes the Chinese numerals in a text, up to ninety-nine, in digits.
func digitsFor(text string) string {
	if !strings.ContainsAny(text, "一二两三四五六七八九十双") {
		return text
	}
	digit := func(r rune) int { return slices.Index([]rune("〇一二三四五六七八九"), r) }
	runes := []rune(strings.NewReplacer("两", "二", "双", "二").Replace(text))
	var b strings.Builder
	for i, r := range runes {
		switch {
		case digit(r) > 0:
			b.WriteString(strconv.Itoa(digit(r)))
			if i+1 < len(runes) && digit(runes[i+1]) > 0 { // 三五 is three to five
				b.WriteByte('-')
			}
		case r != '十':
			b.WriteRune(r)
		default:
			if i == 0 || digit(runes[i-1]) <= 0 {
				b.WriteByte('1')
			}
			if i+1 == len(runes) || digit(runes[i+1]) <= 0 {
				b.WriteByte('0')
			}
		}
	}
	return b.String()
}

// cutRange cuts "4-8" and its like in two. For any other text, both ends are the text.
func cutRange(text string) (low, high string, isRange bool) {
	for _, sign := range [...]string{"--", "——", "-", "–", "—", "−", "~", "〜", " to ", "至", "到"} {
		if low, high, isRange = strings.Cut(text, sign); isRange {
			return strings.TrimSpace(low), strings.TrimSpace(high), true
		}
	}
	return text, text, false
}

// withoutAny takes words off both ends of a text for as long as there are any.
func withoutAny(text string, prefixes, suffixes []string) string {
	for before := ""; text != before; {
		before = text
		for _, prefix := range prefixes {
			text = strings.TrimSpace(strings.TrimPrefix(text, prefix))
		}
		for _, suffix := range suffixes {
			text = strings.TrimSpace(strings.TrimSuffix(text, suffix))
		}
	}
	return text
}

// wholeTeam is the count of players that stands for all of them.
const wholeTeam = -1

// parsePlayers reads a count of players, such as "2", "2+", "两人" or "all", or a range of them.
func parsePlayers(text string) (least, most int, ok bool) {
	switch {
	case isOneOf(wholeTeamWords, text):
		return wholeTeam, wholeTeam, true
	case isOneOf(onePlayerWords, text):
		return 1, 1, true
	}
	bare := func(text string) string {
		return withoutAny(text,
			[]string{"at least", "minimum", "min.", "min", ">=", "≥", "至少", "最少"},
			[]string{"+", "or more", "players", "player", "people", "persons", "person", "ppl", "p", "及以上", "以上", "玩家", "人", "名", "位", "个"})
	}
	count := func(text string) int {
		n, ok := quantity(bare(text))
		if !ok || n != math.Trunc(n) || n > world.MaxPlayers {
			return 0
		}
		return int(n)
	}
	low, high, _ := cutRange(bare(digitsFor(fold(text))))
	least, most = count(low), count(high)
	return least, most, 1 <= least && least <= most
}

// players returns how many must work on a puzzle together, or [wholeTeam].
func (s *sheet) players(c cell) int {
	if isNothing(c.text) {
		return 1
	}
	least, _, ok := parsePlayers(c.text)
	if !ok {
		fix := catalog.SheetWritePlayers
		if isDate(c.text) {
			fix = catalog.SheetUndoDate
		}
		s.refuse(c, catalog.SheetBadPlayers.With(read.Brief(c.text)), fix)
		return 1
	}
	return least
}

func (s *sheet) isFinal(c cell) bool {
	if isNothing(c.text) || isOneOf(noWords, c.text) {
		return false
	}
	if !isOneOf(yesWords, c.text) {
		s.refuse(c, catalog.SheetBadMark.With(read.Brief(c.text)), catalog.SheetMarkFinal)
	}
	return true
}
