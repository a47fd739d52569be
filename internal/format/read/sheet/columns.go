package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file decides which of a sheet's columns are read, and says what it decided.

// of returns a row's cell under a heading, which is empty if the row is short.
func (h *heading) of(cells []cell) cell {
	if h.column > len(cells) {
		return cell{}
	}
	return cells[h.column-1]
}

// cell returns a row's cell in a column, or in the first of several.
func (s *sheet) cell(cells []cell, c column) cell {
	if len(s.columns[c]) == 0 {
		return cell{}
	}
	return s.columns[c][0].of(cells)
}

// chooseColumns gives each meaning its columns, given the rows below the headings.
func (s *sheet) chooseColumns(rows [][]cell) {
	var candidates [unknownColumn + 1][]heading
	for _, c := range s.headings {
		h := headingOf(c)
		if c.text != "" || slices.ContainsFunc(rows, func(row []cell) bool { return h.of(row).text != "" }) {
			candidates[h.means] = append(candidates[h.means], h)
		}
	}
	if numbers := candidates[numberColumn]; candidates[puzzleColumn] == nil {
		i := slices.IndexFunc(numbers, func(h heading) bool { return h.namesPuzzles() })
		candidates[puzzleColumn] = []heading{numbers[i]}
		candidates[numberColumn] = slices.Delete(numbers, i, i+1)
	}
	ignored := candidates[unknownColumn]
	choose := func(names map[string]bool, columns ...column) {
		for _, c := range columns {
			fits := func(h heading) bool { return h.match == exact || h.fits(rows, names) }
			ignored = append(ignored, s.chooseAmong(c, candidates[c], fits)...)
		}
	}
	choose(nil, puzzleColumn, numberColumn, roomColumn, minutesColumn, shortestColumn, longestColumn,
		playersColumn, finalColumn, hintColumn, solutionColumn, resetColumn)
	choose(s.wordsIn(rows, puzzleColumn), givesColumn)
	choose(s.wordsIn(rows, puzzleColumn, numberColumn, roomColumn, givesColumn), needsColumn, usesColumn, opensColumn)
	slices.SortStableFunc(s.columns[hintColumn], func(a, b heading) int { return cmp.Compare(a.number, b.number) })
	if short, long := s.columns[shortestColumn], s.columns[longestColumn]; short == nil || long == nil { // half a range
		s.columns[shortestColumn], s.columns[longestColumn] = nil, nil
		if half := slices.Concat(short, long); s.columns[minutesColumn] == nil {
			s.columns[minutesColumn] = half
		} else {
			ignored = append(ignored, half...)
		}
	}
	s.noteIgnored(ignored)
}

// chooseAmong takes the best of the headings for one column, or for lists and hints all
// that it can, and returns the others.
func (s *sheet) chooseAmong(c column, candidates []heading, fits func(heading) bool) (ignored []heading) {
	slices.SortStableFunc(candidates, func(a, b heading) int {
		if c == hintColumn {
			return 0
		}
		return cmp.Or(cmp.Compare(b.match, a.match), cmp.Compare(a.rank, b.rank))
	})
	var guessed []heading
	for _, h := range candidates {
		chosen := s.columns[c]
		switch {
		case !fits(h):
			ignored = append(ignored, h)
		case chosen == nil || c == hintColumn:
			s.columns[c] = append(chosen, h)
			if h.match == loose {
				guessed = append(guessed, h)
			}
		case h.match == exact && !h.across && h.number == chosen[0].number && (h.rank == chosen[0].rank || c.isList()):
			s.refuse(h.cell, catalog.SheetColumnTwice.With(h.text, chosen[0].text), catalog.SheetMergeColumns)
		case c.isList() && h.match > loose:
			s.columns[c] = append(chosen, h)
			if h.match < chosen[0].match {
				guessed = append(guessed, h)
			}
		case !h.across:
			ignored = append(ignored, h)
			if h.match == phrase && chosen[0].match == phrase {
				guessed = chosen
			}
		}
	}
	if c != hintColumn && c != solutionColumn && c != resetColumn { // those change no answer
		for _, h := range guessed {
			s.Note(h.at, catalog.SheetColumnReadAs.With(read.Brief(h.text), usualHeadings[c]), catalog.SheetRenameColumn)
		}
	}
	return ignored
}

// usualHeadings are what messages call the columns that can change an answer.
var usualHeadings = map[column]catalog.Text{
	puzzleColumn: catalog.HeadingPuzzle, numberColumn: catalog.Verbatim("#"), roomColumn: catalog.HeadingRoom,
	minutesColumn: catalog.HeadingTime, shortestColumn: catalog.HeadingShortest, longestColumn: catalog.HeadingLongest,
	playersColumn: catalog.HeadingPlayers, finalColumn: catalog.HeadingFinal,
	needsColumn: catalog.HeadingNeeds, usesColumn: catalog.HeadingUses, givesColumn: catalog.HeadingGives, opensColumn: catalog.HeadingOpens,
}

// fits reports whether the cells under a heading that is not exact bear it out. So a
// column of "Props needed" that names nothing in the sheet is no list of needs.
func (h *heading) fits(rows [][]cell, names map[string]bool) bool {
	filled, fitting := 0, 0
	for _, row := range rows {
		if text := h.of(row).text; !isNothing(text) && text != h.text {
			if filled++; h.accepts(text, names) {
				fitting++
			}
		}
	}
	return fitting == filled || fitting > 0 && h.means != finalColumn && h.means != givesColumn
}

func (h *heading) accepts(text string, names map[string]bool) bool {
	switch h.means {
	case minutesColumn, shortestColumn, longestColumn:
		_, problem := parseTime(text, h.unit)
		return problem == nil
	case playersColumn:
		_, _, ok := parsePlayers(text)
		return ok
	case finalColumn:
		return isOneOf(yesWords, text) || isOneOf(noWords, text)
	case givesColumn:
		return !strings.Contains(text, `"`) && (h.match > loose || !names[ident.Key(text)])
	case needsColumn, usesColumn, opensColumn:
		return slices.ContainsFunc(possibleNames(text), func(key string) bool { return names[key] && (h.match > loose || !isNumber(key)) })
	case hintColumn, resetColumn, solutionColumn, roomColumn, numberColumn, puzzleColumn, unknownColumn:
	}
	return true
}

// wordsIn returns the keys of all that may be a name in some columns.
func (s *sheet) wordsIn(rows [][]cell, columns ...column) map[string]bool {
	keys := map[string]bool{}
	for _, c := range columns {
		for _, h := range s.columns[c] {
			for _, row := range rows {
				for _, key := range possibleNames(h.of(row).text) {
					keys[key] = true
				}
			}
		}
	}
	return keys
}

// noteIgnored names the columns that are not read. It is a warning if one looks like a
// typo for a missing column, or if the sheet is left with no times or no dependencies.
func (s *sheet) noteIgnored(ignored []heading) {
	if len(ignored) == 0 {
		return
	}
	slices.SortFunc(ignored, func(a, b heading) int { return cmp.Compare(a.column, b.column) })
	ignored = ignored[:min(len(ignored), 50)]
	names := catalog.Join(catalog.ListComma, catalog.Each(ignored, func(h heading) catalog.Text {
		if h.text == "" {
			return catalog.SheetBareColumn.With(columnName(h.column))
		}
		return catalog.SheetHeading.With(read.Brief(h.text))
	})...)
	message, severity, at, fix := catalog.SheetIgnoredColumns, level.SeverityWarning, ignored[0].at, catalog.Text(nil)
	noTimes := s.columns[minutesColumn] == nil && s.columns[longestColumn] == nil
	noNeeds := s.columns[needsColumn] == nil && s.columns[usesColumn] == nil && s.columns[opensColumn] == nil
	switch {
	case noTimes && noNeeds:
		message, fix = catalog.SheetLeftWithNeither, catalog.SheetHeadTimesAndNeeds
	case noTimes:
		message, fix = catalog.SheetLeftWithNoTimes, catalog.SheetHeadTimes
	case noNeeds:
		message, fix = catalog.SheetLeftWithNoNeeds, catalog.SheetHeadNeeds
	default:
		severity = level.SeverityNote
	}
	if h, meant, ok := s.findTypo(ignored); ok {
		severity, at, fix = level.SeverityWarning, h.at, catalog.SheetDidYouMeanHeading.With(h.text, meant)
	}
	s.Advise(severity, at, message.With(names), fix)
}

// findTypo returns a heading that is nearly that of a column which the sheet lacks.
func (s *sheet) findTypo(ignored []heading) (h heading, meant string, ok bool) {
	var missing []string
	for c, words := range headingWords {
		if _, matters := usualHeadings[column(c)]; matters && s.columns[c] == nil && column(c) != numberColumn {
			for word := range strings.SplitSeq(words.exact, "|") {
				if len(word) > 3 && read.IsLetter(word[0]) { // short words and Chinese ones are near too many others
					missing = append(missing, strings.TrimSuffix(word, "s")+"s", word)
				}
			}
		}
	}
	for _, h := range ignored {
		if _, known := longestKnown(wordsOf(h.text)); known > 0 {
			continue
		}
		if meant, ok := ident.Closest(h.text, slices.Values(missing)); ok {
			return h, meant, true
		}
	}
	return heading{}, "", false
}
