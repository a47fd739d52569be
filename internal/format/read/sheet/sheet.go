// Package sheet reads puzzle sheets, which have a row for each puzzle of an escape room.
//
// The cells come from a CSV file (csv.go) or from a workbook (grid.go). One table holds
// the words that people use (words.go). By it the reader finds the row of headings
// (headings.go), chooses the columns (columns.go), reads the settings above them
// (settings.go) and keeps the rows that are puzzles (rows.go). It makes an action of each
// (this file), with its time (times.go), its things (things.go), what it opens (opens.go)
// and its needs (needs.go), reading numbers (cells.go) and lists (lists.go) as people type them. For the writer of
// sheets, spell.go says how to write a name so that it reads back as itself, and
// editor.go changes cells for a fix. A log of real games
// is a sheet too, with columns of its own (log.go).
//
// Where it must guess, it prefers the designer's own names to the words of the table,
// and it says what it understood if another guess would change an answer.
package sheet

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A sheet turns a table of puzzles into a level of actions in one room. Since
// walking takes no time, a puzzle's room is only something that it waits for.
//
// It checks names itself, because its messages speak of rows and columns.
type sheet struct {
	*read.File
	separator rune   // of a CSV file; 0 in a workbook
	gridName  string // of the sheet in a workbook; "" in a CSV file
	level     *level.Level

	headings []cell
	columns  [unknownColumn][]heading // by meaning; only lists and hints have several
	rows     []row                    // one for each action
	shifted  map[int]bool             // the numbers of the rows whose cells may be out of place

	timeLimit               int // in seconds
	timeLimitUnit           timeUnit
	leastTeam, mostTeam     int
	timeLimitCell, teamCell cell // empty if the sheet has no such setting

	puzzles, things, rooms names
	flags                  names               // that say that a puzzle is done
	numbers                map[string][]int    // by the key of a cell of the # column, the puzzles that have it
	mentioned              map[string]bool     // the keys of all that may be a name in the needs, uses and opens
	entries                map[string]bool     // those of them that stand alone between separators
	given                  map[string]bool     // the keys of what stands alone in the gives, with no count or a sure one
	roomOpeners            map[string][]opener // by the key of a room
	puzzleOpeners          map[int][]opener
	strays                 int // names that are opened but are neither room nor puzzle
}

// names lists ids in the order of the sheet.
type names struct {
	ids  []string
	rows map[string]int // by an id's key, the first of the sheet's rows to have it
}

func (n *names) find(id string) (row int, ok bool) {
	row, ok = n.rows[ident.Key(id)]
	return row, ok
}

func (n *names) has(id string) bool {
	_, ok := n.find(id)
	return ok
}

func (n *names) add(id string, row int) {
	if n.rows == nil {
		n.rows = map[string]int{}
	}
	if !n.has(id) {
		n.rows[ident.Key(id)], n.ids = row, append(n.ids, id)
	}
}

func (s *sheet) isName(id string) bool { return s.puzzles.has(id) || s.things.has(id) }

// build makes a level of the rows that are not blank.
func build(s *sheet, rows [][]cell) *level.Level {
	found := findHeadings(rows)
	if found.weight == 0 {
		s.Mistakes.Add(read.Top, catalog.SheetNoHeading, catalog.SheetHeadColumns)
		return nil
	}
	s.headings, s.shifted = rows[found.index], map[int]bool{}
	s.numbers, s.roomOpeners, s.puzzleOpeners = map[string][]int{}, map[string][]opener{}, map[int][]opener{}
	s.level = &level.Level{Meta: level.Meta{At: s.headings[0].at}}
	below := rows[found.index+1:]
	s.readAbove(rows[:found.index])
	s.widenHeadings(below)
	s.chooseColumns(below)
	s.findMentions(below)
	if s.keepPuzzles(below); len(s.rows) == 0 {
		if s.Mistakes.Empty() {
			s.Mistakes.Add(s.level.At, catalog.SheetNoPuzzles, catalog.SheetAddRows)
		}
		return nil
	}
	s.level.Actions = read.Reserve[level.Action](s.File, len(s.rows))
	// Each pass needs the names that the earlier ones have found in all rows.
	for _, pass := range []func(int){s.addPuzzle, s.addGives, s.addOpens, s.addNeeds, s.addOpeners, s.keepFromNames, s.addUses} {
		for i := range s.rows {
			if !s.Going() {
				return nil
			}
			pass(i)
		}
	}
	s.setTimes()
	s.setTeam()
	s.setGoal()
	s.setColumns()
	return s.level
}

// widenHeadings gives an empty heading to each column of a workbook that has none.
// In a CSV file such a column is a sign of a stray separator.
func (s *sheet) widenHeadings(rows [][]cell) {
	for _, cells := range rows {
		for last := s.headings[len(s.headings)-1]; s.separator == 0 && len(s.headings) < len(cells); {
			s.headings = append(s.headings, cell{at: last.at, row: last.row, column: len(s.headings) + 1})
		}
	}
}

// place records where an entry of a field stands.
func place(meta *level.Meta, field string, index int, c cell) {
	if c.text != "" {
		meta.Values = append(meta.Values, level.ValuePosition{Field: field, Index: index, At: c.at})
	}
}

func (s *sheet) addPuzzle(i int) {
	cells := s.rows[i].cells
	name := s.cell(cells, puzzleColumn)
	a := level.Action{ID: strings.ReplaceAll(unquoted(name.text), "\n", " "), Meta: level.Meta{At: name.at}}
	if first, again := s.puzzles.find(a.ID); again {
		s.refuse(name, catalog.SheetPuzzleTwice.With(read.Brief(a.ID), s.rows[first].cells[0].row), catalog.SheetRenamePuzzle)
	} else {
		s.checkName(name, a.ID)
	}
	s.puzzles.add(a.ID, i)
	if number := numberKey(s.cell(cells, numberColumn).text); number != "" {
		s.numbers[number] = append(s.numbers[number], i)
	}
	if c := s.cell(cells, playersColumn); c.text != "" {
		place(&a.Meta, "players", 0, c)
		if players := s.players(c); players > 1 {
			a.Players, s.level.Players = players, max(s.level.Players, players)
		} else {
			a.WholeTeam = players == wholeTeam
		}
	}
	for _, h := range s.columns[hintColumn] {
		if hint := h.of(cells); !isNothing(hint.text) && !hint.across {
			place(&a.Meta, "hints", len(a.Hints), hint)
			a.Hints = append(a.Hints, hint.text)
		}
	}
	prose := func(c column) string {
		if text := s.cell(cells, c).text; !isNothing(text) {
			return text
		}
		return ""
	}
	a.Solution, a.Reset = prose(solutionColumn), prose(resetColumn)
	if room := s.rows[i].room.text; !isNothing(room) && (!isOneOf(anywhereWords, room) || s.mentioned[ident.Key(room)]) {
		s.rooms.add(unquoted(room), i)
		a.Extra = []level.Extra{{Name: world.AreaField, Value: read.AppendJSONString(nil, unquoted(room))}}
	}
	s.level.Actions = append(s.level.Actions, a)
}

// checkName refuses a name that no level may have.
func (s *sheet) checkName(c cell, name string) {
	switch key := ident.Key(name); {
	case key == "":
		s.refuse(c, catalog.SheetNameIsEmpty.With(name), catalog.GiveItAName)
	case strings.Contains(key, `"`):
		s.refuse(c, catalog.SheetQuoteInName, catalog.SheetUseSingleQuotes)
	}
}

func (s *sheet) setGoal() {
	final := make([]bool, len(s.rows))
	for i, r := range s.rows {
		final[i] = s.isFinal(s.cell(r.cells, finalColumn))
	}
	l, all := s.level, !slices.Contains(final, true)
	for i := range l.Actions {
		if all || final[i] {
			l.Values = append(l.Values, level.ValuePosition{Field: "goal", Index: len(l.Goal), At: l.Actions[i].At})
			l.Goal = append(l.Goal, s.finished(i))
		}
	}
}

// setColumns records the headings by which advice can speak of the level's fields.
func (s *sheet) setColumns() {
	s.Columns = map[string]string{}
	for field, c := range map[string]column{"requires": needsColumn, "consumes": usesColumn, "gives": givesColumn, "unlocks": opensColumn, "goal": finalColumn} {
		if s.columns[c] != nil {
			s.Columns[field] = read.Brief(s.columns[c][0].text)
		}
	}
}
