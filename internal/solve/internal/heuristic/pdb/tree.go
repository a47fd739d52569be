package pdb

import (
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A forest is a depth-first numbering of the places that the players can get
// to, ignoring the direction of doors. Players who can never meet have a tree
// each, and the numbers of a place's descendants follow its own.
type forest struct {
	number  []int // by place; -1 if no player gets there
	parent  []int // by number, like the rest; -1 for a root
	end     []int // one past its last descendant
	root    []int
	players []int  // of a root: how many start in its tree
	bridge  []bool // the way to its parent is the only one between the two sides
	in, out []int  // the least cost of crossing from its parent, and back
}

func newForest(c *eventgraph.Chart) *forest {
	links := make([][]int, c.Places)
	eachCrossing(c, func(op *eventgraph.Op) {
		links[op.From], links[op.To] = append(links[op.From], op.To), append(links[op.To], op.From)
	})
	f := &forest{number: make([]int, c.Places)}
	for place := range f.number {
		f.number[place] = -1
	}
	for _, place := range c.Start {
		if f.number[place] < 0 {
			f.visit(links, place, -1, len(f.parent))
		}
		f.players[f.root[f.number[place]]]++
	}
	eachCrossing(c, func(op *eventgraph.Op) {
		if from, to := f.number[op.From], f.number[op.To]; f.parent[to] == from {
			f.in[to] = min(f.in[to], op.Cost)
		} else if f.parent[from] == to {
			f.out[from] = min(f.out[from], op.Cost)
		}
	})
	return f
}

// oneWay is the cost of crossing back through a one-way door: more than any
// play takes, yet small enough to be added up.
const oneWay = search.Never >> 12

// visit numbers a place and all below it, and returns the lowest number that
// they have a way to.
func (f *forest) visit(links [][]int, place, parent, root int) int {
	n := len(f.parent)
	f.number[place] = n
	f.parent, f.end, f.root = append(f.parent, parent), append(f.end, 0), append(f.root, root)
	f.players, f.bridge = append(f.players, 0), append(f.bridge, false)
	f.in, f.out = append(f.in, oneWay), append(f.out, oneWay)
	low := n
	for _, next := range links[place] {
		if f.number[next] < 0 {
			low = min(low, f.visit(links, next, n, root))
		} else if f.number[next] != parent {
			low = min(low, f.number[next])
		}
	}
	f.end[n], f.bridge[n] = len(f.parent), parent >= 0 && low == n
	return low
}

// isNearlyAllBridges reports whether bridges make up nineteen twentieths of the map's time.
func (f *forest) isNearlyAllBridges(c *eventgraph.Chart) bool {
	all, bridged := 0, 0
	eachCrossing(c, func(op *eventgraph.Op) {
		all += op.Cost
		if n := max(f.number[op.From], f.number[op.To]); f.bridge[n] && f.parent[n] == min(f.number[op.From], f.number[op.To]) {
			bridged += op.Cost
		}
	})
	return 20*bridged >= 19*all
}

// holds reports whether a place is at or below the one with a number.
func (f *forest) holds(number, place int) bool {
	return number <= f.number[place] && f.number[place] < f.end[number]
}

func eachCrossing(c *eventgraph.Chart, visit func(*eventgraph.Op)) {
	for _, ops := range [][]eventgraph.Op{c.Walks, c.Events} {
		for i := range ops {
			if ops[i].From != ops[i].To {
				visit(&ops[i])
			}
		}
	}
}
