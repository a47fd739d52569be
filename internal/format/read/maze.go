package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A mazeRow is one line of a maze, and the place of its first cell.
type mazeRow struct {
	cells string
	at    level.Position
}

func (r mazeRow) place(x int) level.Position {
	return level.Position{Line: r.at.Line, Column: r.at.Column + x}
}

// largestGrid is more cells than a file can hold unless its rows are ragged.
const largestGrid = 100_000_000

const letters = "abcdefghijklmnopqrstuvwxyz"

// LooksLikeMaze is lenient, so that a maze with a wrong cell is refused as a
// maze: either its first row is sound, or it is mostly wall and floor.
func LooksLikeMaze(text string) bool {
	if strings.ContainsAny(text, ":：{") { // a document or a graph, perhaps below a comment of #
		return false
	}
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	isCell := func(r rune) bool { return r == '#' || r == '.' || r == '@' || r < utf8.RuneSelf && isLetter(byte(r)) }
	if strings.TrimFunc(strings.TrimSpace(first), isCell) == "" {
		return strings.ContainsAny(first, "#.@") || strings.Contains(text, "@") && !LooksLikeSheet(text)
	}
	return 2*(strings.Count(text, "#")+strings.Count(text, ".")) > len(text)
}

// isRows recognises a maze as a list of quoted rows.
func (v value) isRows() bool {
	return v.kind() == list && v.len() > 0 && !slices.ContainsFunc(v.nodes[1:], func(n node) bool { return n.kind != quoted })
}

func (v value) rows() (rows []mazeRow) {
	for entry := range v.entries() {
		at := entry.at()
		at.Column++
		rows = append(rows, mazeRow{entry.text(), at})
	}
	return rows
}

// Maze reads a key maze: a grid of text, or a JSON list of its rows.
func Maze(f *File) *level.Level {
	if LooksLikeJSON(f.Text) {
		return f.readBracketed(true)
	}
	const blank = " \t\u00a0\u3000"
	text := strings.TrimRight(f.Text, blank+"\n")
	skipped := text[:len(text)-len(strings.TrimLeft(text, blank+"\n"))]
	indent := skipped[strings.LastIndexByte(skipped, '\n')+1:]
	text = text[len(skipped)-len(indent):]
	count := strings.Count(text, "\n") + 1
	if !f.take(f.scratch, 32*count) {
		return nil
	}
	rows, number := make([]mazeRow, 0, count), strings.Count(skipped, "\n")
	for line := range strings.SplitSeq(text, "\n") {
		number++
		cells := strings.TrimPrefix(line, indent)
		at := level.Position{Line: number, Column: utf8.RuneCountInString(line[:len(line)-len(cells)]) + 1}
		if cells = strings.TrimRight(cells, blank); cells == "" {
			f.mistakes.Add(at, catalog.MazeBlankLine, catalog.MazeFillLine)
			return nil
		}
		rows = append(rows, mazeRow{cells, at})
	}
	return f.buildMaze(rows)
}

// A mazeSurvey is what must be known of a maze before its level is allocated.
type mazeSurvey struct {
	cells, width int                          // cells that are not wall
	keys, locks  [len(letters)]level.Position // of the first of each letter
}

// surveyMaze counts and checks the cells.
func (f *File) surveyMaze(rows []mazeRow) (s mazeSurvey, ok bool) {
	starts := 0
	for y, row := range rows {
		for x := range len(row.cells) {
			c := row.cells[x]
			if c == '#' {
				continue
			}
			if c == '@' {
				starts++
			} else if c != '.' && !f.surveyLetter(&s, row, x) {
				break
			}
			if s.cells++; s.cells > world.MaxRooms {
				f.mistakes.Add(row.place(x), catalog.MazeTooManyCells, catalog.MazeSplit)
				return s, false
			}
		}
		if y > 0 && len(row.cells) != len(rows[0].cells) && len(f.warnings) == 0 {
			f.warn(row.at, catalog.MazeRaggedRow.With(len(row.cells), len(rows[0].cells)), catalog.MazeEvenRows)
		}
		if s.width = max(s.width, len(row.cells)); s.width*(y+1) > largestGrid {
			f.mistakes.Add(row.at, catalog.MazeGridTooLarge.With(largestGrid), catalog.MazeEvenRows)
			return s, false
		}
		if !f.going() {
			return s, false
		}
	}
	if starts == 0 && f.mistakes.Empty() {
		f.mistakes.Add(rows[0].at, catalog.MazeNoStart, catalog.MazeAddStart)
	} else if starts > world.MaxPlayers {
		f.mistakes.Add(rows[0].at, catalog.MazeTooManyStarts.With(starts), catalog.MazeRemoveStarts)
	}
	return s, f.mistakes.Empty()
}

// surveyLetter notes a key or a door, and reports whether the cell is one.
func (f *File) surveyLetter(s *mazeSurvey, row mazeRow, x int) bool {
	switch c := row.cells[x]; {
	case !isLetter(c):
		r, _ := utf8.DecodeRuneInString(row.cells[x:])
		quoted := strconv.QuoteRune(r) // which shows a tab as \t
		f.mistakes.Add(row.place(x), catalog.MazeBadCell.With(quoted[1:len(quoted)-1]), catalog.MazeCells)
		return false
	case c < 'a':
		if s.locks[c-'A'].Line == 0 {
			s.locks[c-'A'] = row.place(x)
		}
	case s.keys[c-'a'].Line == 0:
		s.keys[c-'a'] = row.place(x)
	default:
		f.warn(row.place(x), catalog.MazeKeyTwice.With(string(c)), catalog.MazeOwnLetters)
	}
	return true
}

// setGoal asks for every key, and declares the keys that only a door names.
func (s *mazeSurvey) setGoal(l *level.Level) {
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
