package read

import (
	"slices"
	"strings"
	"unicode/utf8"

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
			f.mistakes.Errorf(at, "remove it, or fill it with `#`; a file holds one maze", "the maze has a blank line in it")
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
				f.mistakes.Errorf(row.place(x), "split the maze", "the maze has more open cells than the limit of 1,000,000")
				return s, false
			}
		}
		if y > 0 && len(row.cells) != len(rows[0].cells) && len(f.warnings) == 0 {
			f.warnf(row.at, "make the rows equally long", "this row has %d cells and the first has %d; the missing ones count as wall", len(row.cells), len(rows[0].cells))
		}
		if s.width = max(s.width, len(row.cells)); s.width*(y+1) > largestGrid {
			f.mistakes.Errorf(row.at, "make the rows equally long", "with its short rows filled out, the maze has more than %d cells", largestGrid)
			return s, false
		}
		if !f.going() {
			return s, false
		}
	}
	if starts == 0 && f.mistakes.Empty() {
		f.mistakes.Errorf(rows[0].at, "put an `@` where the player begins", "the maze has no start")
	} else if starts > world.MaxPlayers {
		f.mistakes.Errorf(rows[0].at, "remove some `@`", "the maze has %d starts, and the limit is 64 players", starts)
	}
	return s, f.mistakes.Empty()
}

// surveyLetter notes a key or a door, and reports whether the cell is one.
func (f *File) surveyLetter(s *mazeSurvey, row mazeRow, x int) bool {
	switch c := row.cells[x]; {
	case !isLetter(c):
		r, _ := utf8.DecodeRuneInString(row.cells[x:])
		f.mistakes.Errorf(row.place(x), "use `#` for wall, `.` for floor, `@` for a start, a-z for keys and A-Z for doors", "%q is not a cell of a maze", r)
		return false
	case c < 'a':
		if s.locks[c-'A'].Line == 0 {
			s.locks[c-'A'] = row.place(x)
		}
	case s.keys[c-'a'].Line == 0:
		s.keys[c-'a'] = row.place(x)
	default:
		f.warnf(row.place(x), "give each key its own letter", "the key %c lies in more than one place; any one of them will do", c)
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
