package draw

import "slices"

// rankRooms gives each room its distance in doors from a start, and returns the
// rooms in that order. Where no way leads on, the first room left gets the rank 1.
func (s *subject) rankRooms(g *graph) []int {
	walk := s.Walk(func(door, from int) bool {
		if s.IsWarp(door) {
			return false
		}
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

// placeNodes gives each node a cell, unless none has a `pos`. A node that has
// none, or shares one, takes the nearest free cell to a neighbour.
func (g *graph) placeNodes(order []int) {
	cells, placed, taken := make([]cell, len(g.nodes)), make([]bool, len(g.nodes)), map[cell]bool{}
	var queue []int
	searched := map[cell]int{} // the distance within which all is taken
	place := func(node int, near cell) {
		cells[node], searched[near] = freeCellNear(near, searched[near], taken)
		placed[node], taken[cells[node]], queue = true, true, append(queue, node)
	}
	for _, sharing := range []bool{false, true} {
		for i, n := range g.nodes {
			if n.pos != nil && !placed[i] && (sharing || !taken[cell{n.pos.X, n.pos.Y}]) {
				place(i, cell{n.pos.X, n.pos.Y})
			}
		}
	}
	if len(queue) == 0 {
		return
	}
	neighbours := make([][]int, len(g.nodes))
	for _, e := range g.edges {
		if !e.aside {
			neighbours[e.from], neighbours[e.to] = append(neighbours[e.from], e.to), append(neighbours[e.to], e.from)
		}
	}
	for next := 0; next < len(g.nodes); next++ {
		for ; next == len(queue); order = order[1:] {
			if !placed[order[0]] {
				place(order[0], cells[queue[next-1]])
			}
		}
		for _, node := range neighbours[queue[next]] {
			if !placed[node] {
				place(node, cells[queue[next]])
			}
		}
	}
	g.cells = cells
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
