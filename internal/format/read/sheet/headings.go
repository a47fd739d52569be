package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
)

// This file tells what a heading means from its words, and finds the row of headings.

// A match says how surely a heading means its column.
type match uint8

const (
	loose  match = iota + 1 // some of its words are unknown: "Time for a new team"
	phrase                  // all are known: "Est. solve time"
	exact                   // it is one of the column's exact words: "Time"
)

// A heading is a cell of the heading row, understood.
type heading struct {
	cell
	means   column
	match   match
	rank    int       // of an exact heading, among those of its column
	number  int       // as in "Hint 2"; 0 if it has none
	unit    timeUnit  // of a column of times
	suggest columnSet // every column that it has a word for
}

type columnSet uint16

func (set columnSet) has(c column) bool { return set&(1<<c) != 0 }

// A meaning is what the table says of one word. That of a filler is zero.
type meaning struct {
	exact, vague, never columnSet
	rank                int
}

// meanings holds every word of a heading, without its spaces.
var meanings = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{}
	add := func(words string, change func(m *meaning, rank int)) {
		for rank, word := range strings.Split(strings.ReplaceAll(words, " ", ""), "|") {
			m := all[word]
			change(&m, rank)
			all[word] = m
		}
	}
	for c, words := range headingWords {
		add(words.exact, func(m *meaning, rank int) { m.exact, m.rank = m.exact|1<<c, rank })
		add(words.vague, func(m *meaning, _ int) { m.vague |= 1 << c })
		add(words.never, func(m *meaning, _ int) { m.never |= 1 << c })
	}
	add(fillers, func(*meaning, int) {})
	return all
})

// fold returns a text in the form that the table has its words in.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII {
			return r
		}
		return cmp.Or(simplified()[r], r)
	}, ident.Key(text))
}

var simplified = sync.OnceValue(func() map[rune]rune {
	forms := map[rune]rune{}
	for pair := range slices.Chunk([]rune(traditional), 2) {
		forms[pair[0]] = pair[1]
	}
	return forms
})

// isOneOf reports whether a text is one of the table's words, or the plural of one.
func isOneOf(words, text string) bool {
	text = fold(text)
	singular := text
	if len(text) > 2 {
		singular = strings.TrimSuffix(text, "s")
	}
	for word := range strings.SplitSeq(words, "|") {
		if word == text || word == singular {
			return true
		}
	}
	return false
}

// wordsOf cuts a heading into runs of letters, runs of digits, Chinese characters and
// "#". A capital after a small letter begins a word, as in "PuzzleName".
func wordsOf(text string) []string {
	var spaced strings.Builder
	last := ' '
	for _, r := range text {
		alone := func(r rune) bool { return r == '#' || unicode.Is(unicode.Han, r) }
		if alone(r) || alone(last) || unicode.IsDigit(r) != unicode.IsDigit(last) || unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return strings.FieldsFunc(fold(spaced.String()), func(r rune) bool { return r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// longestKnown returns the meaning of the longest run at the start of some words that
// is in the table, and the length of that run, which is 0 if there is none.
func longestKnown(words []string) (m meaning, length int) {
	const longestEntry = 4
	for length = min(len(words), longestEntry); length > 0; length-- {
		joined := strings.Join(words[:length], "")
		for _, word := range []string{joined, strings.TrimSuffix(joined, "s")} {
			if m, known := meanings()[word]; known {
				return m, length
			}
		}
	}
	return meaning{}, 0
}

// headingOf understands a heading. What it has in brackets may give a unit, and
// counts for more only if the rest means nothing, as in "Budget (minutes)".
func headingOf(c cell) heading {
	text := read.Brief(c.text)
	name := text
	if bracket := strings.IndexAny(text, "([（【"); bracket > 0 {
		name = text[:bracket]
	}
	h := understand(wordsOf(name))
	if h.suggest == 0 && name != text {
		h = understand(wordsOf(text))
		h.match = min(h.match, phrase)
	}
	h.cell = c
	if h.means <= minutesColumn {
		h.unit = unitOfHeading(text[len(name):], name)
	}
	return h
}

func understand(words []string) heading {
	h := heading{means: unknownColumn, match: phrase}
	var never columnSet
	var known []meaning
	for len(words) > 0 {
		m, length := longestKnown(words)
		if n, err := strconv.Atoi(digitsFor(words[0])); length == 0 && err == nil {
			h.number = n
		} else if length == 0 || m.never != 0 && m.exact|m.vague == 0 && !isOneOf(fillers, strings.Join(words[:length], "")) {
			h.match = loose
		}
		if length > 0 {
			known, h.suggest, never = append(known, m), h.suggest|m.exact|m.vague, never|m.never
		}
		words = words[max(length, 1):]
	}
	// "Unlock requirements" and "Triggered by" say what it takes to open this puzzle, not what it opens.
	if h.suggest.has(needsColumn) && h.suggest.has(opensColumn) {
		h.suggest, h.match = h.suggest&^(1<<opensColumn), loose
	}
	for c := range unknownColumn {
		if !h.suggest.has(c) {
			continue
		}
		// "Puzzle 1" and "5 minutes" are what a row below the headings holds.
		if !never.has(c) && (h.number == 0 || c == hintColumn || c.isList()) {
			h.means = c
		}
		if h.match == phrase && len(known) == 1 && known[0].exact.has(c) {
			h.match, h.rank = exact, known[0].rank
		}
		break
	}
	return h
}

// namesPuzzles reports whether a column can stand for the puzzles. That headed
// "Puzzle #" or "Step" does so only where no other can.
func (h *heading) namesPuzzles() bool {
	return h.means == puzzleColumn || h.means == numberColumn && h.suggest.has(puzzleColumn)
}

// weigh says how much a row looks like the headings, and how many columns it names.
// Both are 0 if it has no heading for the puzzles.
func weigh(row []cell) (weight, columns int) {
	var best [unknownColumn]match
	hasPuzzles := false
	for i, c := range row {
		if c.text == "" || c.across {
			continue
		}
		// A word before a number is a setting, as in "Players, 4".
		if h := headingOf(c); h.means != unknownColumn && (h.namesPuzzles() || i+1 == len(row) || !isNumber(row[i+1].text)) {
			best[h.means], hasPuzzles = max(best[h.means], h.match), hasPuzzles || h.namesPuzzles()
		}
	}
	for _, m := range best {
		if m > 0 {
			weight, columns = weight+int(m*m), columns+1
		}
	}
	if !hasPuzzles || weight <= int(loose) {
		return 0, 0
	}
	return weight, columns
}

// mostTitles is how many rows may stand above the headings.
const mostTitles = 100

// A headingRow is the row that looks most like the headings, of those seen so far.
type headingRow struct{ index, weight, columns int }

// isConvincing reports whether the row shows a file to be a puzzle sheet, where nothing else does.
func (r headingRow) isConvincing() bool {
	return r.weight >= int(exact*exact) || r.columns > 1 && r.weight > r.columns
}

// findHeadings looks at the first rows. The weight of the result is 0 if none has a
// heading for the puzzles.
func findHeadings(rows [][]cell) (best headingRow) {
	for i, row := range rows[:min(len(rows), mostTitles)] {
		weight, columns := weigh(row)
		switch {
		case weight > best.weight:
			best = headingRow{i, weight, columns}
		case weight == best.weight && i == best.index+1 && slices.ContainsFunc(row, func(c cell) bool { return c.down }):
			best.index = i // the lower of two rows of merged headings
		case best.columns > 2:
			return best
		}
	}
	return best
}
