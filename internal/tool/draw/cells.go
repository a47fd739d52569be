package draw

// rankRooms gives each room its distance in doors from a start, and returns the
// rooms in that order. A one-way door counts backwards only if nothing else leads in.
func (s *subject) rankRooms(g *graph) (order []int) {
	seen := make([]bool, len(s.Rooms))
	visit := func(room, rank int) {
		if !seen[room] {
			seen[room], g.nodes[room].rank, order = true, rank, append(order, room)
		}
	}
	for _, room := range s.Start {
		visit(room, 0)
	}
	for next, spare := 0, 0; next < len(s.Rooms); next++ {
		for ; next == len(order); spare++ {
			visit(spare, 1)
		}
		for _, door := range s.Rooms[order[next]].Doors {
			visit(s.Doors[door].Beyond(order[next]), g.nodes[order[next]].rank+1)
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
