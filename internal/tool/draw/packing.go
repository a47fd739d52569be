package draw

import (
	"math"
	"math/rand/v2"
)

// Graphviz sets a graph out in ranks, which makes a map of a few large boxes long and
// thin. So such a map is first tried on a grid of the shape of a screen.

const (
	mostPacked = 24      // nodes; more would not fit a screen anyway
	packTries  = 100_000 // swaps, at most
	misfit     = 8       // the cost of an edge that is not between neighbours, or crosses another
)

// packNodes looks for cells in which every edge joins two neighbours, straight or
// diagonally, and no two cross. If it finds none, it leaves the graph to Graphviz, to run
// across the screen. It is simulated annealing with a fixed seed, so a graph always gets
// the same cells.
func (g *graph) packNodes() {
	if len(g.nodes) > mostPacked {
		return
	}
	g.across = true
	rows := min(4, int(math.Sqrt(float64(len(g.nodes)))+0.5))
	columns := (len(g.nodes)-1)/rows + 2
	cells := make([]cell, rows*columns) // of the nodes, and then the free ones
	for i := range cells {
		cells[i] = cell{i / rows, i % rows}
	}
	random, crossed := rand.New(rand.NewPCG(1, 1)), make([]bool, len(cells))
	cost, _ := g.packingCost(cells, rows, crossed)
	best := math.MaxInt
	for try := 0; try < packTries && best > 0; try++ {
		a, b := random.IntN(len(g.nodes)), random.IntN(len(cells))
		cells[a], cells[b] = cells[b], cells[a]
		next, fits := g.packingCost(cells, rows, crossed)
		if fits && next < best {
			best, g.cells = next, append(g.cells[:0], cells[:len(g.nodes)]...)
		}
		const round = packTries / 10 // it cools ten times over
		if heat := misfit * (1 - float64(try%round)/round); float64(next-cost) <= heat*random.ExpFloat64()/2 {
			cost = next
		} else {
			cells[a], cells[b] = cells[b], cells[a]
		}
	}
}

// packingCost is least where all edges are straight and short, and the start is on the
// left. crossed is scratch space: by cell, whether a diagonal passes its bottom right corner.
func (g *graph) packingCost(cells []cell, rows int, crossed []bool) (cost int, fits bool) {
	clear(crossed)
	fits = true
	for i := range g.edges {
		a, b := cells[g.edges[i].from], cells[g.edges[i].to]
		across, down := max(a.column-b.column, b.column-a.column), max(a.row-b.row, b.row-a.row)
		switch corner := min(a.column, b.column)*rows + min(a.row, b.row); {
		case across+down == 1:
		case across == 1 && down == 1 && !crossed[corner]:
			cost, crossed[corner] = cost+1, true
		default:
			cost, fits = cost+misfit+across+down, false
		}
	}
	for i := range g.nodes {
		if g.nodes[i].rank == 0 && cells[i].column > 0 {
			cost++
		}
	}
	return cost, fits
}
