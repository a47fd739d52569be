package sheet

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
)

// This file reads the rooms and puzzles that a puzzle opens, and makes them wait for it.

// An opener is a puzzle, with the cell in which it opens something.
type opener struct {
	puzzle int
	cell   cell
}

func (s *sheet) addOpens(i int) {
	isKnown := func(text string) bool { return s.rooms.has(text) || s.puzzles.has(text) }
	for c := range s.listCells(i, opensColumn, isKnown) {
		for _, entry := range parseList(c.text, isKnown).split(separator, and) {
			name := entry.String()
			if !isKnown(name) {
				name = unquoted(withoutBullet(name))
			}
			opened := s.numbered(c, name)
			if puzzle, ok := s.puzzles.find(name); ok {
				opened = []int{puzzle}
			}
			switch key := ident.Key(name); {
			case s.rooms.has(name):
				if s.puzzles.has(name) && opened[0] != i && ident.Key(s.rows[opened[0]].room.text) != key {
					s.warn(c, catalog.SheetRoomAndPuzzle.With(read.Brief(name)), catalog.SheetRenamePuzzle)
				}
				s.roomOpeners[key], opened = append(s.roomOpeners[key], opener{i, c}), nil
			case opened == nil && s.strays <= diag.Cap:
				s.strays++
				fix := catalog.Text(catalog.SheetNameRoomOrPuzzle)
				if meant, ok := ident.Closest(name, slices.Values(slices.Concat(s.rooms.ids, s.puzzles.ids))); ok {
					fix = catalog.DidYouMean.With(meant)
				}
				s.warn(c, catalog.SheetOpensNothing.With(read.Brief(name)), fix)
			}
			for _, puzzle := range opened {
				s.puzzleOpeners[puzzle] = append(s.puzzleOpeners[puzzle], opener{i, c})
			}
		}
	}
}

// addOpeners makes a puzzle wait for each puzzle that opens it, and for one that opens its room.
func (s *sheet) addOpeners(i int) {
	a := &s.level.Actions[i]
	wait := func(condition string, opens cell) {
		if !slices.Contains(a.Requires[max(0, len(a.Requires)-longestName):], condition) && s.Take(s.Kept, len(condition)) {
			place(&a.Meta, "requires", len(a.Requires), opens)
			place(&a.Meta, "unlocks", len(a.Requires), opens)
			a.Requires = append(a.Requires, condition)
		}
	}
	for _, o := range s.puzzleOpeners[i] {
		wait(s.finished(o.puzzle), o.cell)
	}
	if openers := s.openersOfRoom(i); openers != nil {
		wait(s.anyFinished(openers), openers[0].cell)
	}
	s.doubtEmptyRoom(i)
}

func (s *sheet) openersOfRoom(puzzle int) []opener {
	if s.level.Actions[puzzle].Extra == nil {
		return nil
	}
	return s.roomOpeners[ident.Key(unquoted(s.rows[puzzle].room.text))]
}

// doubtEmptyRoom warns of an empty room under a locked one, since that is what
// becomes of a merged cell when a sheet is saved as CSV.
func (s *sheet) doubtEmptyRoom(i int) {
	if i == 0 || s.separator == 0 || s.openersOfRoom(i-1) == nil {
		return
	}
	above := s.cell(s.rows[i-1].cells, roomColumn)
	if s.rows[i].room.text == "" && above.text != "" {
		c := s.cell(s.rows[i].cells, roomColumn)
		if c.row == 0 { // the row ends before that column
			c = s.cell(s.rows[i].cells, puzzleColumn)
		}
		s.warn(c, catalog.SheetRoomMayBeMerged.With(read.Brief(s.level.Actions[i].ID), read.Brief(above.text)), catalog.SheetFillInMergedRoom)
	}
}

func (s *sheet) anyFinished(openers []opener) string {
	conditions := make([]string, len(openers))
	for i, o := range openers {
		conditions[i] = s.finished(o.puzzle)
	}
	return strings.Join(conditions, " or ")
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
		for s.isName(flag) || s.flags.has(flag) {
			flag += "'"
		}
		s.flags.add(flag, puzzle)
		a.Sets = []string{flag}
	}
	return cond.Quote(a.Sets[0])
}
