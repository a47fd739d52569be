package teller

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/terminal"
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
	Teller
	world       *world.World
	grid, short bool
	lines       []Line

	// The walk so far: its last move, with the start and the needs of the whole;
	// and the rooms that it visits.
	walk  Line
	rooms []int
	cells []level.Point // in a maze
}

func newFolder(t Teller, w *world.World, steps int) *folder {
	grid := corridor.IsMaze(w)
	return &folder{Teller: t, world: w, grid: grid, short: !grid && steps <= longRoute}
}

// add takes a line that has been begun, and finishes it.
func (f *folder) add(line *Line) {
	if line.step.Kind != world.Move || line.Notes != nil || f.world.Level.Doors[line.step.Index].Name != "" {
		f.endWalk()
		f.finish(f.world, line)
		f.lines = append(f.lines, *line)
		return
	}
	w := &f.walk
	if w.remarks.parts != nil || w.Players != line.Players || w.Until != line.At || f.short && w.At != line.Until {
		f.endWalk()
	}
	if len(f.rooms) == 0 {
		f.walk, f.rooms = *line, append(f.rooms, line.from)
	}
	w.Until, w.to, w.remarks.parts = line.Until, line.to, line.remarks.parts
	for _, x := range line.remarks.used {
		w.remarks.use(x)
	}
	f.rooms = append(f.rooms, line.to)
	if f.grid {
		f.cells = append(f.cells[:max(0, len(f.cells)-1)], corridor.Cells(f.world, line.step.Index, line.from)...)
	}
}

func (f *folder) endWalk() {
	w, line := f.world, &f.walk
	switch moves := len(f.rooms) - 1; {
	case moves < 1:
		return
	case moves == 1 && len(f.cells) <= 2:
		f.finish(w, line)
	default:
		line.Text = fmt.Sprintf(f.Lang.Pick("Walk from %s to %s, %s", "从%s走到%s，%s"), f.room(w, line.from), f.room(w, line.to), f.way()) + f.brackets(w, line.remarks)
	}
	f.lines, f.rooms, f.cells = append(f.lines, *line), f.rooms[:0], f.cells[:0]
}

// way words the way that a walk takes, or only its length if that is long.
func (f *folder) way() string {
	moves := max(len(f.rooms), len(f.cells)) - 1
	if f.grid {
		if runs := f.runs(); runs != nil {
			return strings.Join(runs, f.Lang.Pick(", ", "，"))
		}
	} else if moves <= mostDetails {
		var between []string
		for _, room := range f.rooms[1:moves] {
			between = append(between, f.room(f.world, room))
		}
		return f.Lang.Pick("by way of ", "途经") + f.Lang.List(between)
	}
	return f.Lang.Pick(terminal.Plural(moves, "move"), strconv.Itoa(moves)+" 步")
}

// runs words a walk on a grid by its straight runs: "3 east", "1 north". It
// returns nil if they are too many.
func (f *folder) runs() []string {
	english, chinese := [...]string{"east", "west", "south", "north"}, [...]string{"东", "西", "南", "北"}
	var runs []string
	last, length := -1, 0
	for i, to := range f.cells[1:] {
		heading := slices.Index(corridor.Headings[:], level.Point{X: to.X - f.cells[i].X, Y: to.Y - f.cells[i].Y})
		if heading != last {
			runs, last, length = append(runs, ""), heading, 0
		}
		if heading < 0 || len(runs) > mostDetails {
			return nil
		}
		length++
		count := strconv.Itoa(length)
		runs[len(runs)-1] = f.Lang.Pick(count+" "+english[heading], "向"+chinese[heading]+" "+count+" 步")
	}
	return runs
}
