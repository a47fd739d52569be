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
	lastRooms   []int // that it visits

	walk  draft         // so far: the start and the needs of the whole, and the remarks of its last move
	rooms []int         // that the walk visits
	cells []level.Point // that it visits, in a maze
}

func (n Narrator) newFolder(steps int) *folder {
	maze := corridor.IsMaze(n.World)
	return &folder{Narrator: n, maze: maze, short: !maze && steps <= longRoute}
}

func (f *folder) add(d draft) {
	if d.step.Kind != world.Move || d.Notes != nil || f.World.Level.Doors[d.step.Index].Name != "" {
		f.endWalk()
		f.emit(d, []int{d.from, d.to})
		return
	}
	w := &f.walk
	if w.remarks != nil || w.Players != d.Players || w.Until != d.At || f.short && w.At != d.Until {
		f.endWalk()
	}
	if len(f.rooms) == 0 {
		f.walk, f.rooms = d, append(f.rooms, d.from)
	}
	w.Until, w.to, w.remarks = d.Until, d.to, d.remarks
	for _, x := range d.used {
		w.use(x)
	}
	f.rooms = append(f.rooms, d.to)
	if f.maze {
		f.cells = append(f.cells[:max(0, len(f.cells)-1)], corridor.Cells(f.World, d.step.Index, d.from)...)
	}
}

func (f *folder) endWalk() {
	if len(f.rooms) == 0 {
		return
	}
	if moves := max(len(f.rooms), len(f.cells)) - 1; moves > 1 {
		f.walk.Text = catalog.WalkFromTo.With(f.Room(f.walk.from), f.Room(f.walk.to), f.directions(moves))
	}
	f.emit(f.walk, slices.Clone(f.rooms))
	f.rooms, f.cells = f.rooms[:0], f.cells[:0]
}

// emit adds the line of a step, or of a walk through some rooms. Players who go the
// same way side by side, with the same to remark on, share a line. That keeps the
// order of the steps of one instant, since a later one may need an earlier one.
func (f *folder) emit(d draft, rooms []int) {
	if last := &f.last; d.step.Kind == world.Move && !f.World.Turns && last.step.Kind == world.Move &&
		last.At == d.At && last.Until == d.Until && last.step.Index == d.step.Index && f.lines[len(f.lines)-1].Players&d.Players == 0 &&
		slices.Equal(f.lastRooms, rooms) && slices.Equal(last.used, d.used) && len(last.remarks) == len(d.remarks) {
		f.lines[len(f.lines)-1].Players |= d.Players
		return
	}
	f.lines, f.last, f.lastRooms = append(f.lines, f.finish(d)), d, rooms
}

// directions tells which way the walk goes, or only its length if that is long.
func (f *folder) directions(moves int) catalog.Text {
	if f.maze {
		if runs := straightRuns(f.cells); len(runs) <= mostDetails {
			return catalog.Join(catalog.Comma, runs...)
		}
	} else if moves <= mostDetails {
		return catalog.ByWayOf.With(catalog.And(catalog.Each(f.rooms[1:moves], f.Room)...))
	}
	return catalog.Moves.With(moves)
}

// straightRuns tells a walk on a grid as "3 east", "1 north".
func straightRuns(cells []level.Point) (runs []catalog.Text) {
	headings := [len(corridor.Headings)]*catalog.Entry{catalog.CellsEast, catalog.CellsWest, catalog.CellsSouth, catalog.CellsNorth}
	last, length := -1, 0
	for i, to := range cells[1:] {
		heading := corridor.Heading(cells[i], to)
		if heading != last {
			runs, last, length = append(runs, nil), heading, 0
		}
		length++
		runs[len(runs)-1] = headings[heading].With(length)
	}
	return runs
}
