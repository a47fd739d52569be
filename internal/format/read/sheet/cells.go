package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// This file reads the values of a puzzle sheet's cells.

// refuse reports a mistake in a cell.
func (s *sheet) refuse(c cell, message, fix catalog.Text) {
	s.Mistakes.Add(c.at, c.label(message), fix)
}

// isPlaceholder recognises what people type to show that a cell is empty.
func isPlaceholder(text string) bool {
	return slices.Contains([]string{"", "-", "--", "–", "—", "——", "/", "n/a", "none", "无"}, ident.Key(text))
}

// units lists what may follow a duration or head its column, longest first.
var units = [...]struct {
	name    string
	seconds float64
}{
	{"minutes", 60}, {"minute", 60}, {"mins", 60}, {"min", 60}, {"m", 60}, {"分钟", 60}, {"分", 60},
	{"seconds", 1}, {"second", 1}, {"secs", 1}, {"sec", 1}, {"s", 1}, {"秒", 1},
}

// duration returns a cell's time in seconds, and whether it is given more
// finely than in whole minutes.
func (s *sheet) duration(c cell) (seconds int, fine bool) {
	if c.text == "" {
		return 60, false
	}
	text, unit := strings.TrimRight(ident.Key(c.text), "."), 60.0
	for _, u := range units {
		if u.name == s.single[minutesColumn].remark {
			unit = u.seconds
		}
	}
	for _, u := range units {
		if number, ok := strings.CutSuffix(text, u.name); ok {
			text, unit = strings.TrimSpace(number), u.seconds
			break
		}
	}
	if strings.Contains(text, ":") {
		return s.clockTime(c, text), true
	}
	amount, ok := quantity(text)
	if !ok || amount*unit > 60*cond.MaxNumber {
		s.refuse(c, catalog.SheetBadMinutes.With(read.Brief(c.text)), catalog.SheetWriteMinutes)
		return 60, false
	}
	if whole, decimals, _ := strings.Cut(strings.ReplaceAll(text, ",", "."), "."); len(decimals) == 3 && strings.Trim(whole, "0") != "" && (unit == 1 || strings.Contains(text, ",")) {
		s.refuse(c, catalog.SheetAmbiguousSeparator.With(c.text), catalog.SheetDropSeparator)
	}
	seconds = int(math.Round(amount * unit))
	return seconds, unit == 1 || seconds%60 != 0
}

// quantity reads 2, 2.5, 2,5, 5/2 or 2 1/2.
func quantity(text string) (float64, bool) {
	decimal := func(text string) float64 {
		x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
		if err != nil || strings.Trim(text, "0123456789.,e+") != "" {
			return math.NaN()
		}
		return x
	}
	x := decimal(text)
	if above, below, isFraction := strings.Cut(text, "/"); isFraction {
		whole, rest, isMixed := strings.Cut(above, " ")
		if !isMixed {
			whole, rest = "0", above
		}
		x = decimal(whole) + decimal(rest)/decimal(below)
	}
	return x, x >= 0
}

// clockTime reads m:ss or h:mm:ss.
func (s *sheet) clockTime(c cell, text string) (seconds int) {
	parts := strings.Split(text, ":")
	for i, part := range parts {
		n, err := strconv.ParseUint(part, 10, 20)
		if err != nil || len(parts) > 3 || i > 0 && (len(part) != 2 || n > 59) {
			s.refuse(c, catalog.SheetBadClockTime.With(read.Brief(c.text)), catalog.SheetWriteClockTime)
			return 60
		}
		seconds = seconds*60 + int(n)
	}
	if len(parts) == 3 && seconds >= 3600 && seconds%60 == 0 {
		s.refuse(c, catalog.SheetAmbiguousHours.With(c.text, parts[0], parts[1]), catalog.SheetFormatAsText)
	}
	return seconds
}

func (s *sheet) players(c cell) int {
	if isPlaceholder(c.text) {
		return 1
	}
	n, ok := quantity(strings.TrimSuffix(ident.Key(c.text), "人"))
	if !ok || n != math.Trunc(n) || n < 1 || n > world.MaxPlayers {
		s.refuse(c, catalog.SheetBadPlayers.With(read.Brief(c.text)), catalog.SheetWritePlayers)
		return 1
	}
	return int(n)
}

func (s *sheet) isFinal(c cell) bool {
	switch ident.Key(c.text) {
	case "yes", "y", "x", "true", "1", "1.0", "1,0", "是", "✓", "✔", "√":
		return true
	case "no", "n", "false", "0", "0.0", "0,0", "否":
	default:
		if !isPlaceholder(c.text) {
			s.refuse(c, catalog.SheetBadMark.With(read.Brief(c.text)), catalog.SheetMarkFinal)
		}
	}
	return false
}

// listed splits a cell into its entries. Whatever is one whole name stays
// whole, so the separators that names hold least often are tried first.
func listed(text string, isName func(string) bool) []string {
	if isPlaceholder(text) && !isName(text) {
		return nil
	}
	return splitList(nil, text, []string{"\n", ";；、", ",，"}, isName)
}

func splitList(entries []string, text string, separators []string, isName func(string) bool) []string {
	if text = strings.TrimFunc(text, isInvisible); text == "" {
		return entries
	}
	if len(separators) == 0 || isName(text) {
		return append(entries, text)
	}
	inQuotes, start := false, 0
	for i, r := range text {
		if inQuotes = inQuotes != (r == '"'); !inQuotes && strings.ContainsRune(separators[0], r) {
			entries, start = splitList(entries, text[start:i], separators[1:], isName), i+len(string(r))
		}
	}
	return splitList(entries, text[start:], separators[1:], isName)
}

// unquoted removes the quotation marks that keep a name whole.
func unquoted(name string) string {
	if len(name) > 2 && name[0] == '"' && name[len(name)-1] == '"' {
		return name[1 : len(name)-1]
	}
	return name
}
