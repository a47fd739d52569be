// Package puzzlesheet writes a level as a puzzle sheet, in CSV or as a workbook.
//
// It checks that a sheet can say the level (refuse.go), lays out the cells (this file),
// spells the lists and conditions in them (spell.go) and saves them (files.go). The sheet
// read back has the same rules. Of what is only for display, it keeps the level's name
// and each puzzle's room, hints, solution and reset.
package puzzlesheet

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// A table is the cells of a sheet.
type table struct {
	above   [][]string // the title and the settings
	columns []column
}

// A column has a cell for each puzzle.
type column struct {
	heading   string
	cells     []string
	isNumeric bool
}

// rows returns the rows from the headings down.
func (t *table) rows() [][]string {
	rows := make([][]string, 1+len(t.columns[0].cells))
	for _, c := range t.columns {
		rows[0] = append(rows[0], c.heading)
		for i, text := range c.cells {
			rows[i+1] = append(rows[i+1], text)
		}
	}
	return rows
}

// A writer lays out one level.
type writer struct {
	*world.World
	say      catalog.Printer
	mistakes diag.List

	inSeconds bool
	setters   map[int]int // by flag, the one action that sets it
	quoteAll  bool        // some name could be taken for a list of others
	numbered  bool        // some cell names a puzzle by its number
}

// writtenOut returns the level with its conditions in plain tests. A sheet has no named
// conditions or options, and its `+` means `and`.
func writtenOut(w *world.World) *world.World {
	plain := *w
	plain.Goal, plain.Actions = w.Goal.WrittenOut(), slices.Clone(w.Actions)
	for i := range plain.Actions {
		plain.Actions[i].Requires = w.Actions[i].Requires.WrittenOut()
	}
	return &plain
}

// layOut returns the cells of a level. It has every column, so that there is a place
// for all that a designer may want to fill in.
func layOut(w *world.World, say catalog.Printer) (*table, error) {
	w = writtenOut(w)
	s := &writer{World: w, say: say, inSeconds: sheet.SecondsIn(w.Level.Unit) == 1, setters: map[int]int{}}
	s.refuseMechanics()
	final := s.finalPuzzles()
	if err := s.mistakes.Err(w.Level.Source); err != nil {
		return nil, err
	}
	s.quoteAll = s.namesCollide()
	needs, opens := s.needsAndOpens()
	t := &table{above: s.settings()}
	add := func(heading catalog.Text, isNumeric bool, cell func(action int) string) {
		c := column{heading: say.Sprint(heading), isNumeric: isNumeric}
		for i := range w.Actions {
			c.cells = append(c.cells, cell(i))
			s.refuseText(c.cells[i], w.Level.Actions[i].At)
		}
		t.columns = append(t.columns, c)
	}
	actions, anyLocked := w.Level.Actions, slices.ContainsFunc(opens, func(cell string) bool { return cell != "" })
	timeHeading, hints := catalog.HeadingMinutes, 1
	if s.inSeconds {
		timeHeading = catalog.HeadingSeconds
	}
	for _, a := range actions {
		hints = max(hints, len(a.Hints))
	}
	if s.numbered {
		add(catalog.Verbatim("#"), true, func(i int) string { return strconv.Itoa(i + 1) })
	}
	add(catalog.HeadingPuzzle, false, func(i int) string { return sheet.Alone(actions[i].ID) })
	add(catalog.HeadingRoom, false, func(i int) string { return s.room(i, anyLocked) })
	add(timeHeading, true, s.time)
	add(catalog.HeadingNeeds, false, func(i int) string { return needs[i] })
	add(catalog.HeadingUses, false, func(i int) string { return s.bag(w.Actions[i].Consumes) })
	add(catalog.HeadingGives, false, func(i int) string { return s.bag(w.Actions[i].Gives) })
	add(catalog.HeadingOpens, false, func(i int) string { return opens[i] })
	add(catalog.HeadingPlayers, true, s.players)
	add(catalog.HeadingFinal, false, func(i int) string {
		if !final[i] || len(final) == len(actions) {
			return ""
		}
		return say.Sprint(catalog.CellYes)
	})
	for n := range hints {
		add(catalog.HeadingHint.With(n+1), false, func(i int) string {
			if n >= len(actions[i].Hints) {
				return ""
			}
			return actions[i].Hints[n]
		})
	}
	add(catalog.HeadingSolution, false, func(i int) string { return actions[i].Solution })
	add(catalog.HeadingReset, false, func(i int) string { return actions[i].Reset })
	return t, s.mistakes.Err(w.Level.Source)
}

// settings returns the rows above the headings.
func (s *writer) settings() (rows [][]string) {
	if title := sheet.Title(s.Level.Name); title != "" {
		s.refuseText(title, s.Level.At)
		rows = append(rows, []string{title})
	}
	if limit := s.TimeLimit; limit != world.None {
		value := strconv.Itoa(limit)
		if s.inSeconds && limit%60 == 0 {
			value = strconv.Itoa(limit / 60)
		} else if s.inSeconds {
			value = s.say.Say(catalog.Seconds, limit)
		}
		rows = append(rows, []string{s.say.Sprint(catalog.HeadingTimeLimit), value})
	}
	implied := 1
	for i, a := range s.Actions {
		if !s.Level.Actions[i].WholeTeam {
			implied = max(implied, a.Players)
		}
	}
	if len(s.Start) != implied {
		rows = append(rows, []string{s.say.Sprint(catalog.HeadingPlayers), strconv.Itoa(len(s.Start))})
	}
	return rows
}

// room says "anywhere" in a sheet with locked rooms, where an empty cell might be taken
// for part of a merged one.
func (s *writer) room(action int, anyLocked bool) string {
	switch area := s.Area(action); {
	case ident.Key(area) != "":
		return sheet.Alone(area)
	case anyLocked:
		return s.say.Sprint(catalog.CellAnywhere)
	}
	return ""
}

// time leaves a time that nobody has given empty, to be filled in. A range has a long
// dash, since a spreadsheet would make a date of 4-8.
func (s *writer) time(action int) string {
	a, time := &s.Level.Actions[action], s.Actions[action].Time
	switch {
	case a.Range != nil && time == a.Range.Midpoint():
		return fmt.Sprintf("%d–%d", a.Range.Low, a.Range.High)
	case a.Range != nil:
		return fmt.Sprintf("%d (%d–%d)", time, a.Range.Low, a.Range.High)
	case a.Time == nil && !s.inSeconds:
		return ""
	}
	return strconv.Itoa(time)
}

func (s *writer) players(action int) string {
	switch players := s.Actions[action].Players; {
	case s.Level.Actions[action].WholeTeam:
		return s.say.Sprint(catalog.CellWholeTeam)
	case players > 1:
		return strconv.Itoa(players)
	}
	return ""
}
