package narrate

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/corridor"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

const (
	longRoute   = 40 // a route between rooms is folded only past so many steps
	mostDetails = 8  // the most rooms or straight runs that a walk lists
)

// A folder gathers lines, and makes one of each walk: moves that one player
// makes without a pause, of which only the last may change anything. In a short
// route between rooms it folds only the walks that take no time.
type folder struct {
	Narrator
	maze, short bool
	lines       []Line
	last        draft // of the last line

	walk  *draft        // so far, or nil: the rooms and the used items of the whole, and the rest of its last move
	cells []level.Point // that the walk visits, in a maze
}

func (f *folder) add(d draft) {
	if d.step.Kind != world.Move || d.Notes != nil || f.World.LevelDoor(d.step.Index).Name != "" {
		f.endWalk()
		f.emit(d)
		return
	}
	if w := f.walk; w != nil && (w.remarks != nil || w.Players != d.Players || w.Until != d.At || f.short && !f.maze && w.At != d.Until) {
		f.endWalk()
	}
	if w := f.walk; w == nil {
		f.walk = &d
	} else {
		w.Until, w.step, w.rooms, w.while, w.remarks = d.Until, d.step, append(w.rooms, d.rooms[1]), d.while, d.remarks
		for _, x := range d.used {
			w.use(x)
		}
	}
	if f.maze {
		f.cells = append(f.cells[:max(0, len(f.cells)-1)], corridor.Cells(f.World, d.step.Index, d.rooms[0])...)
	}
}

func (f *folder) endWalk() {
	w := f.walk
	if w == nil {
		return
	}
	if moves := max(len(w.rooms), len(f.cells)) - 1; moves > 1 {
		w.Text = catalog.WalkFromTo.With(f.Room(w.rooms[0]), f.Room(w.rooms[len(w.rooms)-1]), f.directions(moves))
	}
	f.emit(*w)
	f.walk, f.cells = nil, f.cells[:0]
}

// emit adds the line of a step or a walk. Players who go side by side share a line, but
// only with the line before, since a step may need an earlier one of the same instant.
func (f *folder) emit(d draft) {
	if last := len(f.lines) - 1; !f.World.Turns && sideBySide(f.last, d) && f.lines[last].Players&d.Players == 0 {
		f.lines[last].Players |= d.Players
		return
	}
	f.lines, f.last = append(f.lines, f.finish(d)), d
}

// sideBySide reports whether two moves or walks go the same way at the same time, with
// the same to remark on. At one door and for the same reasons, the second can differ
// only by having fewer remarks: it may find the lock paid, or the items taken.
func sideBySide(a, b draft) bool {
	return a.step.Kind == world.Move && b.step.Kind == world.Move && a.step.Index == b.step.Index &&
		a.At == b.At && a.Until == b.Until && slices.Equal(a.rooms, b.rooms) &&
		slices.Equal(a.used, b.used) && slices.Equal(a.while, b.while) && len(a.remarks) == len(b.remarks)
}

// directions tells which way the walk goes, or only its length if that is long.
func (f *folder) directions(moves int) catalog.Text {
	if f.maze {
		if runs := straightRuns(f.cells); len(runs) <= mostDetails {
			return catalog.Join(catalog.Comma, runs...)
		}
	} else if moves <= mostDetails {
		return catalog.ByWayOf.With(catalog.And(catalog.Each(f.walk.rooms[1:moves], f.Room)...))
	}
	return catalog.Moves.With(moves)
}

// straightRuns tells a walk on a grid as "3 east", "1 north". It stops once
// there are too many runs to list.
func straightRuns(cells []level.Point) (runs []catalog.Text) {
	headings := [len(corridor.Headings)]*catalog.Entry{catalog.CellsEast, catalog.CellsWest, catalog.CellsSouth, catalog.CellsNorth}
	last, length := -1, 0
	for i, to := range cells[1:] {
		if len(runs) > mostDetails {
			break
		}
		heading := corridor.Heading(cells[i], to)
		if heading != last {
			runs, last, length = append(runs, nil), heading, 0
		}
		length++
		runs[len(runs)-1] = headings[heading].With(length)
	}
	return runs
}
