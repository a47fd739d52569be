package maze

import (
	"bytes"
	"strconv"
	"strings"

	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/level"
)

// A grid is a maze being made into a level. It has a room for each cell that
// holds something or does not have exactly two ways on, and a door for each
// corridor between them. That is about an eighth as many rooms as cells, and the
// same least time: a player has no reason to stop in a corridor.
type grid struct {
	cells   []byte // by rows, with a wall all round
	width   int
	offsets [4]int // to the next cell, by heading
	rooms   int
	edges   []edge
	steps   []byte // of the edges that are longer than one, each as a JSON string
}

// What a cell of a grid is.
const (
	wallCell byte = iota
	floorCell
	walkedCell // floor that is part of an edge
	roomCell
)

// An edge is a corridor between two cells that are rooms.
type edge struct {
	from, to   int32
	first, end int32 // in steps
}

func newGrid(rows []Row, s *summary) *grid {
	width := s.width + 2
	g := &grid{cells: make([]byte, width*(len(rows)+2)), width: width, offsets: [4]int{1, -1, width, -width}, steps: make([]byte, 0, 2*s.cells)}
	kinds := bytes.Repeat([]byte{roomCell}, 256)
	kinds['#'], kinds['.'] = wallCell, floorCell
	for y, row := range rows {
		cells := g.cells[(y+1)*width+1:]
		for x := range len(row.Cells) {
			cells[x] = kinds[row.Cells[x]]
		}
	}
	ends := 0
	for i, c := range g.cells {
		if c == wallCell {
			continue
		}
		if neighbours := int(min(g.cells[i+1], 1) + min(g.cells[i-1], 1) + min(g.cells[i+width], 1) + min(g.cells[i-width], 1)); neighbours != 2 || c == roomCell {
			g.cells[i], g.rooms, ends = roomCell, g.rooms+1, ends+neighbours
		}
	}
	g.edges = make([]edge, 0, ends/2)
	for _, kind := range [...]byte{roomCell, floorCell} { // floor that is left over is a ring with no room on it
		for i := 0; ; i++ {
			skipped := bytes.IndexByte(g.cells[i:], kind)
			if i += skipped; skipped < 0 {
				break
			}
			g.leave(i)
		}
	}
	return g
}

// leave makes a cell a room, and finds the edges from it that are not yet known.
func (g *grid) leave(from int) {
	if g.cells[from] != roomCell {
		g.cells[from], g.rooms = roomCell, g.rooms+1
	}
	for heading, offset := range g.offsets {
		if next := from + offset; g.cells[next] == floorCell {
			g.walk(from, heading)
		} else if g.cells[next] == roomCell && offset > 0 {
			g.edges = append(g.edges, edge{from: int32(from), to: int32(next)})
		}
	}
}

// walk follows a corridor to the next room. One that comes back to where it
// began gets a room in its middle, since a door must join two.
func (g *grid) walk(from, heading int) {
	first, at := len(g.steps), from
	g.steps = append(g.steps, '"')
	for {
		g.steps, at = append(g.steps, corridor.Letters[heading]), at+g.offsets[heading]
		if g.cells[at] == roomCell {
			break
		}
		g.cells[at] = walkedCell
		back := heading ^ 1
		for heading = 0; heading == back || g.cells[at+g.offsets[heading]] == wallCell; {
			heading++
		}
	}
	if at != from {
		g.steps = append(g.steps, '"')
		g.edges = append(g.edges, edge{int32(from), int32(at), int32(first), int32(len(g.steps))})
		return
	}
	letters := string(g.steps[first+1:])
	half := len(letters) / 2 // at least 2: a ring has four cells or more
	for _, letter := range []byte(letters[:half]) {
		at += g.offsets[strings.IndexByte(corridor.Letters, letter)]
	}
	g.cells[at], g.rooms = roomCell, g.rooms+1
	g.steps = append(g.steps[:first], `"`+letters[:half]+`""`+letters[half:]+`"`...)
	middle := int32(first + half + 2)
	g.edges = append(g.edges, edge{int32(from), int32(at), int32(first), middle}, edge{int32(at), int32(from), middle, int32(len(g.steps))})
}

// Build returns the level of a maze. A room has an id such as "r2c14", for
// its row and column.
func Build(f *read.File, rows []Row) *level.Level {
	s, ok := summarise(f, rows)
	if !ok || !f.Take(f.Scratch, 5*(s.width+2)*(len(rows)+2)+32*s.cells) {
		return nil
	}
	g := newGrid(rows, &s)
	l := &level.Level{AutoPickup: true, Meta: level.Meta{At: rows[0].At}}
	l.Rooms, l.Doors = read.Reserve[level.Room](f, g.rooms), read.Reserve[level.Door](f, len(g.edges))
	points, idBytes := read.Reserve[level.Point](f, g.rooms), g.rooms*len("r"+strconv.Itoa(len(rows))+"c"+strconv.Itoa(s.width))
	if !f.Take(f.Kept, idBytes+cap(g.steps)) {
		return nil
	}
	var ids strings.Builder // never grows, so every id is a piece of one string
	ids.Grow(idBytes)
	var buffer [24]byte
	roomAt := make([]int32, len(g.cells))
	for y, row := range rows {
		prefix := append(strconv.AppendInt(append(buffer[:0], 'r'), int64(y+1), 10), 'c')
		for x, c := range g.cells[(y+1)*g.width+1:][:len(row.Cells)] {
			if c != roomCell || !f.Going() {
				continue
			}
			start, i := ids.Len(), len(l.Rooms)
			ids.Write(strconv.AppendInt(prefix, int64(x+1), 10))
			l.Rooms, points = l.Rooms[:i+1], append(points, level.Point{X: x, Y: y})
			room := &l.Rooms[i]
			room.ID, room.Pos, room.At = ids.String()[start:], &points[i], row.place(x)
			if roomAt[(y+1)*g.width+1+x] = int32(i); row.Cells[x] != '.' {
				furnish(l, room, row.Cells[x])
			}
		}
	}
	if !f.Going() || !addDoors(f, l, g, roomAt) {
		return nil
	}
	l.Turns = len(l.Start) > 1
	s.setGoal(l)
	return l
}

func furnish(l *level.Level, room *level.Room, cell byte) {
	switch {
	case cell == '@':
		l.Start = append(l.Start, room.ID)
	case cell >= 'a':
		room.Items = level.BagOf(letters[cell-'a':][:1])
	default:
		room.Requires = level.Condition{letters[cell-'A':][:1]}
	}
}

// addDoors fills each door in place, which spares copying its many empty fields.
func addDoors(f *read.File, l *level.Level, g *grid, roomAt []int32) bool {
	long := min(len(g.edges), len(g.steps)/len(`"ee"`))
	times, extras := read.Reserve[int](f, long), read.Reserve[level.Extra](f, long)
	for i, e := range g.edges {
		if !f.Going() {
			return false
		}
		l.Doors = l.Doors[:i+1]
		door, to := &l.Doors[i], &l.Rooms[roomAt[e.to]]
		door.From, door.To, door.At = l.Rooms[roomAt[e.from]].ID, to.ID, to.At
		if steps := g.steps[e.first:e.end:e.end]; len(steps) > 0 {
			n := len(times)
			times, extras = append(times, len(steps)-len(`""`)), append(extras, level.Extra{Name: corridor.Field, Value: steps})
			door.Time, door.Extra = &times[n], extras[n:n+1:n+1]
		}
	}
	return true
}
