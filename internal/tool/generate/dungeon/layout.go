package dungeon

import (
	"slices"

	"example.com/wayout/level"
)

// This file grows the zones on the grid, one after another, as one tree.

// A side is one of the four directions. The opposite of side s is s^1.
type side = int

const sides = 4

func step(from level.Point, s side) level.Point {
	return level.Point{X: from.X + [sides]int{1, -1, 0, 0}[s], Y: from.Y + [sides]int{0, 0, 1, -1}[s]}
}

// A room is a cell of the grid.
type room struct {
	at     level.Point
	zone   int
	parent int // the room that it hangs from, or none
	depth  int // doors from the first room of its zone
	walls  [sides]wall

	stops     int   // how many start here
	pile      bool  // something lies here
	unguarded bool  // no guard may come here
	watched   uint8 // the phases of the period in which a guard would catch a player here
}

// A wall is what lies on one side of a room.
type wall struct {
	to    int      // the neighbour on the grid, or none
	open  bool     // a door leads there
	opens progress // from this moment on
}

// A grid tells which room is in each cell.
type grid map[level.Point]int

// layOut places every zone. Where one has no space it takes back the zones
// before it, more of them each time.
func (p *plan) layOut() bool {
	cells := make(grid, p.Rooms)
	p.rooms = make([]room, 0, p.Rooms)
	farthest, setbacks := 0, 0
	for z := 0; z < len(p.zones); {
		if setbacks > 200 || p.budget.Err() != nil {
			return false
		}
		if p.grow(cells, z) {
			if z++; z > farthest {
				farthest, setbacks = z, 0
			}
			continue
		}
		setbacks++
		z = max(0, z-p.dice.Below(1+setbacks/3))
		for _, r := range p.rooms[p.zones[z].first:] {
			delete(cells, r.at)
		}
		p.rooms = p.rooms[:p.zones[z].first]
	}
	p.link(cells)
	return true
}

// grow places one zone, and reports whether there was space. It mostly extends
// the newest room, which makes passages, and otherwise branches.
func (p *plan) grow(cells grid, index int) bool {
	z := &p.zones[index]
	z.first = len(p.rooms)
	entry := room{zone: index, parent: none}
	if index > 0 {
		if entry.parent, entry.at = p.placeGate(cells, z); entry.parent == none {
			return false
		}
		z.region = p.zones[p.rooms[entry.parent].zone].region
		if z.vault || p.locks[z.locks[0]].kind == switchLock {
			z.region = index
		}
	}
	live := []int{p.addRoom(cells, entry)}
	for len(p.rooms) < z.first+z.size {
		if len(live) == 0 || len(p.rooms)%4096 == 0 && p.budget.Err() != nil {
			return false
		}
		i := len(live) - 1
		if !p.dice.Chance(p.winding()) {
			i = p.dice.Below(len(live))
		}
		if placed := len(p.rooms) - z.first; z.forks && placed <= 3 {
			i = min(1, len(live)-1)
		}
		from := &p.rooms[live[i]]
		if at, ok := p.freeSide(cells, from.at); ok {
			live = append(live, p.addRoom(cells, room{at: at, zone: index, parent: live[i], depth: from.depth + 1}))
		} else {
			live[i] = live[len(live)-1]
			live = live[:len(live)-1]
		}
	}
	return true
}

// winding returns how many times in a hundred a passage goes on in place of branching.
func (p *plan) winding() int {
	if p.Crowded && p.Loops+p.OneWay > 0 {
		return 95
	}
	return 70 + 3*p.Stretch + min(0, 5*p.Stretch)
}

func (p *plan) addRoom(cells grid, r room) int {
	cells[r.at] = len(p.rooms)
	p.rooms = append(p.rooms, r)
	return len(p.rooms) - 1
}

// freeSide picks an empty cell beside a room. It favours cells that touch other
// rooms, which leaves walls for shortcuts, and that keep the map from sprawling.
func (p *plan) freeSide(cells grid, from level.Point) (at level.Point, ok bool) {
	total := 0
	for s := range sides {
		cell := step(from, s)
		if _, taken := cells[cell]; taken {
			continue
		}
		touching := cells.touching(cell)
		weight := touching * touching * touching
		if !p.sprawls(cell) || spread(cell) < spread(from) {
			weight *= 8
		} else if spread(cell) == spread(from) {
			weight *= 4
		}
		if total += weight; p.dice.Below(total) < weight {
			at = cell
		}
	}
	return at, total > 0
}

// spread returns how far a cell is from the start, along its farther axis.
func spread(cell level.Point) int { return max(cell.X, -cell.X, cell.Y, -cell.Y) }

// sprawls reports whether a cell is outside a square that is ample for the rooms so far.
func (p *plan) sprawls(cell level.Point) bool {
	return spread(cell) > 1+len(p.rooms)/2/(1+spread(cell))
}

func (g grid) touching(cell level.Point) (n int) {
	for s := range sides {
		if _, taken := g[step(cell, s)]; taken {
			n++
		}
	}
	return n
}

// placeGate picks the room from which a zone is entered, and the cell beyond.
// A gate in the newest zone nests the locks; one in an older zone sends the
// player back.
func (p *plan) placeGate(cells grid, z *zone) (from int, at level.Point) {
	choices := z.openUpTo - z.oldest + 1
	back := 0
	if choices > 1 && (p.dice.Chance(50+6*p.Stretch) || p.Crowded && p.Stretch >= 0) {
		// Going back one zone each time grows two arms, and makes the longest walks.
		if back = 1; !p.dice.Chance(10 * p.Stretch) {
			back = p.dice.Between(1, choices-1)
		}
	}
	for i := range choices {
		if parent := &p.zones[z.openUpTo-(back+i)%choices]; !parent.vault {
			if from, at = p.gateIn(cells, parent, z.size); from != none {
				return from, at
			}
		}
	}
	return none, at
}

// gateIn picks a place on the edge of a zone with space beyond for so many rooms.
// It favours those deep inside the zone, and snug against other rooms.
func (p *plan) gateIn(cells grid, z *zone, space int) (from int, at level.Point) {
	type place struct {
		from, score int
		at          level.Point
	}
	var places []place
	for r := z.first; r < z.first+z.size; r++ {
		if cell, ok := p.freeSide(cells, p.rooms[r].at); ok {
			depth := p.rooms[r].depth
			if p.Stretch < -MaxStretch/2 {
				depth = 0
			}
			score := p.dice.Below(4 * (1 + depth) * cells.touching(cell))
			if p.sprawls(cell) {
				score /= 2
			}
			places = append(places, place{r, score, cell})
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return b.score - a.score })
	flooded := map[level.Point]bool{}
	for _, place := range places {
		if !flooded[place.at] && cells.hasSpace(place.at, space, flooded) {
			return place.from, place.at
		}
	}
	return none, at
}

// hasSpace reports whether an empty cell is one of so many that are connected.
// It marks those that it counts.
func (g grid) hasSpace(from level.Point, space int, flooded map[level.Point]bool) bool {
	found := []level.Point{from}
	flooded[from] = true
	for i := 0; i < len(found) && len(found) < space; i++ {
		for s := range sides {
			cell := step(found[i], s)
			if _, taken := g[cell]; !taken && !flooded[cell] {
				found, flooded[cell] = append(found, cell), true
			}
		}
	}
	return len(found) >= space
}

// link tells each room its neighbours, and opens the doors of the tree.
func (p *plan) link(cells grid) {
	for i := range p.rooms {
		r := &p.rooms[i]
		for s := range sides {
			to, ok := cells[step(r.at, s)]
			switch {
			case !ok:
				r.walls[s].to = none
			case to == r.parent, p.rooms[to].parent == i:
				r.walls[s] = wall{to: to, open: true}
				if far := p.rooms[to].zone; far != r.zone {
					r.walls[s].opens = p.zones[max(far, r.zone)].opens
				}
			default:
				r.walls[s].to = to
			}
		}
	}
}

// inside reports whether a side of a room is a door of the tree that is no gate.
func (p *plan) inside(r int, s side) bool {
	to := p.rooms[r].walls[s].to
	return to != none && p.rooms[to].zone == p.rooms[r].zone && (p.rooms[to].parent == r || p.rooms[r].parent == to)
}
