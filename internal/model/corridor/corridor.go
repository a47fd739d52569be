// Package corridor tells whether a level is a maze on a grid, and which way its
// doors wind.
//
// A maze has a room only where something lies or ways part, and a door for each
// corridor between two rooms. A room's id is its row and column, such as r2c14. A
// door longer than one cell keeps its steps in a field of its own, as compass
// letters from its From to its To: `x-steps: eesw`. All that survives converting
// a maze to YAML or JSON, so it is still a maze there.
package corridor

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

const (
	// Field holds the steps of a door.
	Field = "x-steps"
	// Letters spells the Headings.
	Letters = "ewsn"
)

// Headings are the steps east, west, south and north. The opposite of heading h is h^1.
var Headings = [...]level.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

// IsMaze reports whether a level is rooms on a grid, each named for its cell, and
// corridors that lead from one to another at a tick for each cell.
func IsMaze(w *world.World) bool {
	rooms := w.Level.Rooms
	for i := range rooms {
		if at := rooms[i].Pos; at == nil || rooms[i].ID != "r"+strconv.Itoa(at.Y+1)+"c"+strconv.Itoa(at.X+1) {
			return false
		}
	}
	for i := range w.Doors {
		d := &w.Doors[i]
		cells := Cells(w, i, d.From)
		before, last := cells[len(cells)-2], cells[len(cells)-1]
		if len(cells) != d.Time+1 || last != *rooms[d.To].Pos || Heading(before, last) < 0 {
			return false
		}
	}
	return len(rooms) > 0 && len(w.Actions)+len(w.NPCs) == 0
}

// Heading returns the heading from one cell to the next, or -1 if they do not touch.
func Heading(from, to level.Point) int {
	return slices.Index(Headings[:], level.Point{X: to.X - from.X, Y: to.Y - from.Y})
}

// Cells returns the cells along a door of a maze from one of its rooms to the
// other, both included.
func Cells(w *world.World, door, from int) []level.Point {
	d := &w.Doors[door]
	cells := append(make([]level.Point, 0, min(d.Time, 1<<10)+2), *w.Level.Rooms[d.From].Pos)
	for _, extra := range w.LevelDoor(door).Extra {
		for _, letter := range extra.Value {
			if h := strings.IndexByte(Letters, letter); h >= 0 && extra.Name == Field {
				last := cells[len(cells)-1]
				cells = append(cells, level.Point{X: last.X + Headings[h].X, Y: last.Y + Headings[h].Y})
			}
		}
	}
	if len(cells) == 1 {
		cells = append(cells, *w.Level.Rooms[d.To].Pos)
	}
	if from != d.From {
		slices.Reverse(cells)
	}
	return cells
}
