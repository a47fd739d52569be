package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// This file reads a log of real games, which has a row for each puzzle of each game.

// A LogEntry says how long a team took over an action.
type LogEntry struct {
	Game    string
	Action  int
	Seconds int
}

// ReadLog reads a log of games of a level that is saved as CSV or TSV.
func ReadLog(f *read.File, w *world.World) []LogEntry {
	s, rows := csvRows(f)
	return s.readLog(rows, w)
}

// ReadGridLog is [ReadLog] for a sheet of a workbook.
func ReadGridLog(f *read.File, g Grid, w *world.World) []LogEntry {
	s, rows := gridRows(f, g)
	return s.readLog(rows, w)
}

// IsLog reports whether the grid has the headings of a log.
func (g Grid) IsLog() bool {
	_, rows := g.cells(mostTitles)
	_, found := findLogColumns(rows)
	return found
}

// logColumns are the headings of a log.
type logColumns struct {
	row                   int // among those that are not blank
	game, puzzle, minutes heading
}

func findLogColumns(rows [][]cell) (columns logColumns, found bool) {
	for i, row := range rows[:min(len(rows), mostTitles)] {
		columns = logColumns{row: i}
		for _, c := range row {
			h, rank := headingOf(c), gameRank(c.text)
			switch {
			case rank >= 0 && (columns.game.text == "" || rank < columns.game.rank):
				columns.game = heading{cell: c, rank: rank}
			case rank >= 0:
			case h.namesPuzzles() && h.match > columns.puzzle.match:
				columns.puzzle = h
			case h.means == minutesColumn && (h.match > columns.minutes.match || h.match == columns.minutes.match && h.rank < columns.minutes.rank):
				columns.minutes = h
			}
		}
		if columns.game.text != "" && columns.puzzle.text != "" && columns.minutes.text != "" {
			return columns, true
		}
	}
	return columns, false
}

// gameRank says how well a heading such as "Game no." names the games: 0 is best, and -1 not at all.
func gameRank(text string) int {
	word := withoutAny(fold(text), nil, []string{".", "#", " no", " id", " number", " name", "编号", "序号", "名称", "号"})
	return slices.IndexFunc(strings.Split(gameWords, "|"), func(known string) bool { return isOneOf(known, word) })
}

func (s *sheet) readLog(rows [][]cell, w *world.World) (entries []LogEntry) {
	if s == nil {
		return nil
	}
	columns, found := findLogColumns(rows)
	if !found {
		s.Mistakes.Add(read.Top, catalog.LogLacksColumns, catalog.LogHeadColumns)
		return nil
	}
	var names []string
	actions := map[string]int{} // by the key of an id, or else of a display name
	for action := range slices.Backward(w.Actions) {
		names, actions[ident.Key(w.ActionName(action))] = append(names, w.ActionName(action)), action
	}
	for action, a := range w.Actions {
		actions[ident.Key(a.ID)] = action
	}
	game, firstRows, width := "", map[LogEntry]int{}, len(rows[columns.row])
	for _, row := range rows[columns.row+1:] {
		if !s.Going() {
			return nil
		}
		puzzle, minutes := columns.puzzle.of(row), columns.minutes.of(row)
		if named := columns.game.of(row).text; !isOneOf(dittoWords, named) {
			game = cmp.Or(named, game) // people name a game only in its first row
		}
		action, isKnown := actions[ident.Key(unquoted(puzzle.text))]
		if isTotal, _ := namesTotal(cmp.Or(puzzle.text, columns.game.of(row).text)); isNothing(minutes.text) || !isKnown && (isTotal || puzzle.text == columns.puzzle.text) {
			continue
		}
		d, bad := parseTime(minutes.text, columns.minutes.unit)
		once := LogEntry{Game: ident.Key(game), Action: action}
		switch first, again := firstRows[once]; {
		case s.separator != 0 && len(row) > width && !isBlank(row[width:]):
			s.refuse(row[width], catalog.LogRowTooLong, catalog.SheetSeparatorMayShift.With(string(s.separator)))
		case puzzle.text == "" || game == "":
			s.refuse(minutes, catalog.LogRowIncomplete, catalog.LogHeadColumns)
		case !isKnown:
			var fix catalog.Text = catalog.LogUseLevelsNames
			if meant, ok := ident.Closest(puzzle.text, slices.Values(names)); ok {
				fix = catalog.DidYouMean.With(meant)
			}
			s.refuse(puzzle, catalog.LogNoSuchPuzzle.With(read.Brief(puzzle.text)), fix)
		case bad != nil:
			s.refuse(minutes, bad.message, bad.fix)
		case again && !w.Actions[action].Repeat:
			s.refuse(puzzle, catalog.LogPuzzleTwice.With(read.Brief(puzzle.text), read.Brief(game), first), catalog.LogNameGames)
		case d.seconds == 0:
			s.note(minutes, catalog.LogZeroLeftOut, catalog.LogWriteSeconds)
		default:
			entries, firstRows[once] = append(entries, LogEntry{game, action, d.seconds}), puzzle.row
		}
	}
	if entries == nil && s.Mistakes.Empty() {
		s.Mistakes.Add(columns.game.at, catalog.LogIsEmpty, catalog.LogHeadColumns)
	}
	return entries
}
