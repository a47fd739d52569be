// Package sheet reads puzzle sheets: CSV files with a row for each puzzle of an
// escape room.
//
// It finds the separator and the row of headings (csv.go), tells what each column
// means (columns.go), keeps the rows that are puzzles (rows.go), and makes an action
// of each (sheet.go), reading times, counts and lists as people type them (cells.go).
package sheet

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/diag"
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
	*columns
	level   *level.Level
	rows    [][]cell // one for each action
	puzzles names
	things  names
	rooms   names
	openers map[string][]int // by room, the puzzles that open it
	strays  int              // rooms that are opened but hold no puzzle; the first few are checked for a typo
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

// Read reads a puzzle sheet.
func Read(f *read.File) *level.Level {
	s := sheet{File: f, level: &level.Level{}, openers: map[string][]int{}}
	if !s.readRows() {
		return nil
	}
	s.level.Actions = read.Reserve[level.Action](f, len(s.rows))
	// Each pass needs the names that the earlier ones have found in all rows.
	for _, pass := range []func(int, []cell){s.addPuzzle, s.addRewards, s.addNeeds} {
		for i, row := range s.rows {
			if !f.Going() {
				return nil
			}
			pass(i, row)
		}
	}
	s.setTimes()
	s.setGoal()
	return s.level
}

func (s *sheet) cell(row []cell, c column) cell { return s.single[c].of(row) }

// place records where an entry of an action's field stands.
func place(a *level.Action, field string, index int, c cell) {
	if c.text != "" {
		a.Values = append(a.Values, level.ValuePosition{Field: field, Index: index, At: c.at})
	}
}

func (s *sheet) addPuzzle(i int, row []cell) {
	name := s.cell(row, puzzleColumn)
	a := level.Action{ID: strings.ReplaceAll(name.text, "\n", " "), Meta: level.Meta{At: name.at}}
	if first, again := s.puzzles.find(a.ID); again {
		s.refuse(name, catalog.SheetPuzzleTwice.With(read.Brief(a.ID), s.rows[first][0].row), catalog.SheetRenamePuzzle)
	} else if strings.Contains(a.ID, `"`) {
		s.refuse(name, catalog.SheetQuoteInName, catalog.SheetUseSingleQuotes)
	}
	s.puzzles.add(a.ID, i)
	if players := s.players(s.cell(row, playersColumn)); players > 1 {
		a.Players, s.level.Players = players, max(s.level.Players, players)
		place(&a, "players", 0, s.cell(row, playersColumn))
	}
	for _, h := range s.hints {
		if hint := h.of(row); !isPlaceholder(hint.text) {
			place(&a, "hints", len(a.Hints), hint)
			a.Hints = append(a.Hints, hint.text)
		}
	}
	if room := s.cell(row, roomColumn).text; !isPlaceholder(room) {
		s.rooms.add(room, i)
		a.Extra = []level.Extra{{Name: world.AreaField, Value: read.AppendJSONString(nil, room)}}
	}
	s.level.Actions = append(s.level.Actions, a)
}

func (s *sheet) addRewards(i int, row []cell) {
	a, gives, opens := &s.level.Actions[i], s.cell(row, givesColumn), s.cell(row, opensColumn)
	for _, thing := range listed(gives.text, s.puzzles.has) {
		thing = unquoted(thing)
		if s.puzzles.has(thing) && ident.Key(thing) != ident.Key(a.ID) && !s.givesItself(thing) {
			s.refuse(gives, catalog.SheetPuzzleIsThing.With(read.Brief(thing)), catalog.SheetRenameThing)
		}
		s.things.add(thing, i)
		a.Gives = append(a.Gives, level.Stack{Item: thing, Count: 1})
	}
	place(a, "gives", 0, gives)
	for _, room := range listed(opens.text, s.rooms.has) {
		room = unquoted(room)
		s.openers[ident.Key(room)] = append(s.openers[ident.Key(room)], i)
		if !s.rooms.has(room) && s.strays < diag.Cap {
			s.strays++
			if meant, ok := ident.Closest(room, slices.Values(s.rooms.ids)); ok {
				s.Warn(opens.at, opens.label(catalog.SheetEmptyRoom.With(room)), catalog.DidYouMean.With(meant))
			}
		}
	}
}

// givesItself reports whether a puzzle gives a thing of its own name.
func (s *sheet) givesItself(puzzle string) bool {
	i, _ := s.puzzles.find(puzzle)
	return slices.ContainsFunc(listed(s.cell(s.rows[i], givesColumn).text, s.puzzles.has), func(thing string) bool {
		return ident.Key(unquoted(thing)) == ident.Key(puzzle)
	})
}

func (s *sheet) addNeeds(i int, row []cell) {
	a, needs, uses, room := &s.level.Actions[i], s.cell(row, needsColumn), s.cell(row, usesColumn), s.cell(row, roomColumn)
	for _, entry := range listed(needs.text, s.isName) {
		if s.isName(entry) {
			entry = cond.Quote(entry)
		} else if e, err := cond.Parse(entry); err != nil {
			s.refuse(needs, err.Message, s.suggest(entry, err.Fix))
		} else {
			s.checkNames(needs, entry, e)
		}
		a.Requires = append(a.Requires, entry)
	}
	place(a, "requires", 0, needs)
	var openers []string
	for _, opener := range s.openers[ident.Key(room.text)] {
		openers = append(openers, s.finished(opener))
	}
	if len(openers) > 0 && s.Take(s.Kept, 32*len(openers)) {
		place(a, "requires", len(a.Requires), room)
		a.Requires = append(a.Requires, strings.Join(openers, " or "))
	}
	for _, thing := range listed(uses.text, s.isName) {
		if thing = unquoted(thing); s.puzzles.has(thing) && !s.things.has(thing) {
			s.refuse(uses, catalog.SheetUsesPuzzle.With(read.Brief(thing)), catalog.SheetMoveToNeeds)
		} else if !s.things.has(thing) {
			s.refuse(uses, catalog.SheetNothingGives.With(read.Brief(thing)), s.suggest(thing, catalog.SheetAddToGives))
		}
		a.Consumes = append(a.Consumes, level.Stack{Item: thing, Count: 1})
	}
	place(a, "consumes", 0, uses)
}

func (s *sheet) checkNames(c cell, entry string, e *cond.Expr) {
	if e.Kind == cond.At {
		s.refuse(c, catalog.SheetHasNoWalking, catalog.SheetFillInRoom)
	} else if e.Kind == cond.Name && !s.isName(e.Name) && s.Going() {
		s.refuse(c, catalog.SheetNoSuchName.With(read.Brief(e.Name)), s.suggest(e.Name, s.suggest(entry, catalog.SheetAddToGives)))
	}
	for _, part := range e.Parts {
		s.checkNames(c, entry, part)
	}
}

func (s *sheet) suggest(id string, otherwise catalog.Text) catalog.Text {
	if s.Mistakes.Full() {
		return otherwise
	}
	if meant, ok := ident.Closest(id, slices.Values(slices.Concat(s.things.ids, s.puzzles.ids))); ok {
		return catalog.DidYouMean.With(meant)
	}
	return otherwise
}

// finished returns the condition that a puzzle is done. If its name means the
// thing that it gives, which may be used up, it sets a flag for the purpose.
func (s *sheet) finished(puzzle int) string {
	a := &s.level.Actions[puzzle]
	if !s.things.has(a.ID) {
		return cond.Quote(a.ID)
	}
	if a.Sets == nil {
		flag := a.ID + " done"
		for s.isName(flag) {
			flag += "'"
		}
		a.Sets = []string{flag}
	}
	return cond.Quote(a.Sets[0])
}

// setTimes counts in minutes, or in seconds if any puzzle needs them.
func (s *sheet) setTimes() {
	times, tick := make([]int, len(s.rows)), 60
	s.level.Unit = "min"
	for i, row := range s.rows {
		var fine bool
		if times[i], fine = s.duration(s.cell(row, minutesColumn)); fine {
			tick, s.level.Unit = 1, "s"
		}
	}
	for i, row := range s.rows {
		c := s.cell(row, minutesColumn)
		if times[i] /= tick; times[i] > cond.MaxNumber {
			s.refuse(c, catalog.SheetTimeTooLong.With(read.Brief(c.text)), catalog.SheetShortenTime)
		}
		s.level.Actions[i].Time = &times[i]
		place(&s.level.Actions[i], "time", 0, c)
	}
}

func (s *sheet) setGoal() {
	final := make([]bool, len(s.rows))
	for i, row := range s.rows {
		final[i] = s.isFinal(s.cell(row, finalColumn))
	}
	l, all := s.level, !slices.Contains(final, true)
	for i := range l.Actions {
		if all || final[i] {
			l.Values = append(l.Values, level.ValuePosition{Field: "goal", Index: len(l.Goal), At: l.Actions[i].At})
			l.Goal = append(l.Goal, s.finished(i))
		}
	}
}
