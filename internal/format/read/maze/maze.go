// Package maze reads key mazes: grids of text with walls, floor, starts, keys and
// the doors that need them.
//
// The cells are checked and counted first, so that the level can be allocated at
// its exact size. Then each corridor is contracted to one door (grid.go).
package maze

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/dot"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A Row is one line of a maze, and the place of its first cell.
type Row struct {
	Cells string
	At    level.Position
}

func (r Row) place(x int) level.Position {
	return level.Position{Line: r.At.Line, Column: r.At.Column + x}
}

// largestGrid is more cells than a file can hold unless its rows are ragged.
const largestGrid = 100_000_000

const letters = "abcdefghijklmnopqrstuvwxyz"

// LooksLike reports whether a text is a maze. It is lenient, so that a maze with a
// wrong cell is refused as a maze: either its first row is sound, or it is mostly
// wall and floor.
func LooksLike(text string) bool {
	if strings.ContainsAny(text, ":：") || dot.LooksLike(text) { // a document or a graph may begin with a comment like ####
		return false
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	isCell := func(r rune) bool {
		return r == '#' || r == '.' || r == '@' || r < utf8.RuneSelf && read.IsLetter(byte(r))
	}
	if strings.TrimFunc(strings.TrimSpace(first), isCell) == "" {
		return strings.ContainsAny(first, "#.@") || strings.Contains(text, "@") && !sheet.LooksLike(text)
	}
	return 2*(strings.Count(text, "#")+strings.Count(text, ".")) > len(text)
}

// Read reads a maze from a grid of text.
func Read(f *read.File) *level.Level {
	const blank = " \t\u00a0\u3000"
	text := strings.TrimRight(f.Text, blank+"\n")
	skipped := text[:len(text)-len(strings.TrimLeft(text, blank+"\n"))]
	indent := skipped[strings.LastIndexByte(skipped, '\n')+1:]
	text = text[len(skipped)-len(indent):]
	count := strings.Count(text, "\n") + 1
	if !f.Take(f.Scratch, 32*count) {
		return nil
	}
	rows, number := make([]Row, 0, count), strings.Count(skipped, "\n")
	for line := range strings.SplitSeq(text, "\n") {
		number++
		cells := strings.TrimPrefix(line, indent)
		at := level.Position{Line: number, Column: utf8.RuneCountInString(line[:len(line)-len(cells)]) + 1}
		if cells = strings.TrimRight(cells, blank); cells == "" {
			f.Mistakes.Add(at, catalog.MazeBlankLine, catalog.MazeFillLine)
			return nil
		}
		rows = append(rows, Row{cells, at})
	}
	return Build(f, rows)
}

// A summary is what must be known of a maze before its level is allocated.
type summary struct {
	cells, width int                          // cells that are not wall
	keys, locks  [len(letters)]level.Position // of the first of each letter
}

// summarise counts and checks the cells.
func summarise(f *read.File, rows []Row) (s summary, ok bool) {
	starts, ragged := 0, false
	for y, row := range rows {
		for x := range len(row.Cells) {
			c := row.Cells[x]
			if c == '#' {
				continue
			}
			if c == '@' {
				starts++
			} else if c != '.' && !noteLetter(f, &s, row, x) {
				break
			}
			if s.cells++; s.cells > world.MaxRooms {
				f.Mistakes.Add(row.place(x), catalog.MazeTooManyCells, catalog.MazeSplit)
				return s, false
			}
		}
		if y > 0 && len(row.Cells) != len(rows[0].Cells) && !ragged {
			ragged = true
			f.Warn(row.At, catalog.MazeRaggedRow.With(len(row.Cells), len(rows[0].Cells)), catalog.MazeEvenRows)
		}
		if s.width = max(s.width, len(row.Cells)); s.width*(y+1) > largestGrid {
			f.Mistakes.Add(row.At, catalog.MazeGridTooLarge.With(largestGrid), catalog.MazeEvenRows)
			return s, false
		}
		if !f.Going() {
			return s, false
		}
	}
	if starts == 0 && f.Mistakes.Empty() {
		f.Mistakes.Add(rows[0].At, catalog.MazeNoStart, catalog.MazeAddStart)
	} else if starts > world.MaxPlayers {
		f.Mistakes.Add(rows[0].At, catalog.MazeTooManyStarts.With(starts), catalog.MazeRemoveStarts)
	}
	return s, f.Mistakes.Empty()
}

// noteLetter notes a key or a door, and reports whether the cell is one.
func noteLetter(f *read.File, s *summary, row Row, x int) bool {
	switch c := row.Cells[x]; {
	case !read.IsLetter(c):
		r, _ := utf8.DecodeRuneInString(row.Cells[x:])
		quoted := strconv.QuoteRune(r) // which shows a tab as \t
		f.Mistakes.Add(row.place(x), catalog.MazeBadCell.With(quoted[1:len(quoted)-1]), catalog.MazeCells)
		return false
	case c < 'a':
		if s.locks[c-'A'].Line == 0 {
			s.locks[c-'A'] = row.place(x)
		}
	case s.keys[c-'a'].Line == 0:
		s.keys[c-'a'] = row.place(x)
	default:
		f.Warn(row.place(x), catalog.MazeKeyTwice.With(string(c)), catalog.MazeOwnLetters)
	}
	return true
}

// setGoal asks for every key, and declares the keys that only a door names.
func (s *summary) setGoal(l *level.Level) {
	for i, at := range s.keys {
		if key := letters[i : i+1]; at.Line > 0 {
			l.Values = append(l.Values, level.ValuePosition{Field: "goal", Index: len(l.Goal), At: at})
			l.Goal = append(l.Goal, key)
		} else if s.locks[i].Line > 0 {
			l.Items = append(l.Items, level.Item{ID: key, Meta: level.Meta{At: s.locks[i]}})
		}
	}
	if len(l.Goal) == 0 {
		l.Goal = level.Condition{"true"}
	}
}
