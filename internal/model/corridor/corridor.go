// Package corridor says which way the doors of a maze wind.
//
// A maze has a room only where something lies or ways part, and a door for each
// corridor between two rooms. A door longer than one cell keeps its steps in a
// field of its own, as compass letters from its From to its To: `x-steps: eesw`.
package corridor

import (
	"slices"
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

// Cells returns the cells along a door of a maze from one of its rooms to the
// other, both included.
func Cells(w *world.World, door, from int) []level.Point {
	d := &w.Doors[door]
	cells := []level.Point{*w.Level.Rooms[d.From].Pos}
	for _, extra := range w.Level.Doors[door].Extra {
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
