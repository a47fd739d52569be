package eventgraph

import "slices"

// A Forest is a depth-first numbering of the places that the players can get to,
// ignoring the direction and the conditions of doors. Players who can never meet
// have a tree each, and the numbers of a place's descendants follow its own.
type Forest struct {
	Number []int // by place; -1 if no player gets there

	// By number.
	Parent  []int  // -1 for a root
	End     []int  // one past its last descendant
	Players []int  // for a root, how many start in its tree; otherwise 0
	Bridge  []bool // the link to its parent is the only one between it and the rest
}

// Forest numbers the places of the graph.
func (g *Graph) Forest() *Forest {
	links := make([][]int, g.Places)
	for _, op := range g.Crossings() {
		links[op.From], links[op.To] = append(links[op.From], op.To), append(links[op.To], op.From)
	}
	f := &Forest{Number: slices.Repeat([]int{-1}, g.Places)}
	for _, place := range g.Start {
		if f.Number[place] < 0 {
			f.visit(links, place, -1)
		}
		root := f.Number[place]
		for f.Parent[root] >= 0 {
			root = f.Parent[root]
		}
		f.Players[root]++
	}
	return f
}

// visit numbers a place and all below it, and returns the lowest number that they have
// a link to. This is Tarjan's algorithm for finding bridges.
func (f *Forest) visit(links [][]int, place, parent int) int {
	n := len(f.Parent)
	f.Number[place] = n
	f.Parent, f.End = append(f.Parent, parent), append(f.End, 0)
	f.Players, f.Bridge = append(f.Players, 0), append(f.Bridge, false)
	low := n
	for _, next := range links[place] {
		if f.Number[next] < 0 {
			low = min(low, f.visit(links, next, n))
		} else if f.Number[next] != parent {
			low = min(low, f.Number[next])
		}
	}
	f.End[n], f.Bridge[n] = len(f.Parent), parent >= 0 && low == n
	return low
}

// Holds reports whether a place is at or below the one with a number.
func (f *Forest) Holds(number, place int) bool {
	return number <= f.Number[place] && f.Number[place] < f.End[number]
}
