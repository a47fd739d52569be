package draw

import "slices"

// rankRooms gives each room its distance in doors from a start, and returns the
// rooms in that order. Where no way leads on, the first room left gets the rank 1.
func (s *subject) rankRooms(g *graph) []int {
	walk := s.Walk(func(door, from int) bool {
		g.nodes[s.Doors[door].Beyond(from)].rank = g.nodes[from].rank + 1
		return true
	})
	order := slices.Collect(walk.From(s.Start...))
	for room := range s.Rooms {
		if !walk.Reached(room) {
			g.nodes[room].rank = 1
			order = slices.AppendSeq(order, walk.From(room))
		}
	}
	return order
}

// placeRooms returns the cell of each room, or nil if none has a `pos`. A room
// that has none, or shares one, takes the nearest free cell to a neighbour.
func (s *subject) placeRooms(g *graph, order []int) []cell {
	cells, placed, taken := make([]cell, len(s.Rooms)), make([]bool, len(s.Rooms)), map[cell]bool{}
	var queue []int
	searched := map[cell]int{} // the distance within which all is taken
	place := func(room int, near cell) {
		cells[room], searched[near] = freeCellNear(near, searched[near], taken)
		placed[room], taken[cells[room]], queue = true, true, append(queue, room)
	}
	for _, sharing := range []bool{false, true} {
		for i, r := range s.Level.Rooms {
			if r.Pos != nil && !placed[i] && (sharing || !taken[cell{r.Pos.X, r.Pos.Y}]) {
				place(i, cell{r.Pos.X, r.Pos.Y})
			}
		}
	}
	if len(queue) == 0 {
		return nil
	}
	neighbours := make([][]int, len(s.Rooms))
	for _, e := range g.edges {
		neighbours[e.from], neighbours[e.to] = append(neighbours[e.from], e.to), append(neighbours[e.to], e.from)
	}
	for next := 0; next < len(s.Rooms); next++ {
		for ; next == len(queue); order = order[1:] {
			if !placed[order[0]] {
				place(order[0], cells[queue[next-1]])
			}
		}
		for _, room := range neighbours[queue[next]] {
			if !placed[room] {
				place(room, cells[queue[next]])
			}
		}
	}
	return cells
}

// freeCellNear searches ever larger diamonds around a cell, from a distance on.
func freeCellNear(c cell, distance int, taken map[cell]bool) (cell, int) {
	for ; ; distance++ {
		for down := range distance + 1 {
			side := distance - down
			for _, d := range [...]cell{{side, down}, {-side, down}, {side, -down}, {-side, -down}} {
				if near := (cell{c.column + d.column, c.row + d.row}); !taken[near] {
					return near, distance
				}
			}
		}
	}
}
