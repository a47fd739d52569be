package pdb

import "math"

// A fixed is a time in fixed point, Trainer.scale to a tick. Shares are rounded to it
// so that they add up exactly.
type fixed = int32

const (
	// maxShare bounds a share above and below 0, and maxDistance a distance, so that sums
	// fit: a path has at most maxVars negative arcs. To cut a cost down is always sound.
	maxShare    = 1 << 24
	maxDistance = 1 << 29
	// unreachable is the distance of a node from which no end can be reached.
	unreachable = math.MaxInt32
)

// A pathfinder is the working memory for finding distances in patterns.
type pathfinder struct {
	distance []fixed // by node: to an end
	onward   []hop   // by node: the first arc of a shortest path there
	queue    []int32
	queued   []bool
}

type hop struct{ to, operator int32 }

const noHop = -1

// solve finds every node's distance to an end when the operators cost shares.
//
// It searches backwards, and takes the blocks from last to first. Within one, no arc
// is negative and the map is nearly a tree, where a plain queue (Bellman-Ford) beats
// Dijkstra's heap.
func (s *pathfinder) solve(p *pattern, shares []fixed) {
	n := p.nodes()
	if cap(s.distance) < n {
		s.distance, s.onward, s.queued = make([]fixed, n), make([]hop, n), make([]bool, n)
	}
	s.distance = s.distance[:n]
	distance, onward, queued := s.distance, s.onward[:n], s.queued[:n]
	for i := range distance {
		distance[i] = unreachable
	}
	for _, node := range p.ends {
		distance[node], onward[node] = 0, hop{noHop, noHop}
	}
	end := int32(n)
	for block := len(p.blocks) - 1; block >= 0; block-- {
		first, queue := p.blocks[block], s.queue[:0]
		for node := first; node < end; node++ {
			if distance[node] != unreachable {
				queue, queued[node] = append(queue, node), true
			}
		}
		for head := 0; head < len(queue); head++ {
			node := queue[head]
			queued[node] = false
			d := min(distance[node], maxDistance)
			for _, a := range p.arcs[p.firstArc[node]:p.firstArc[node+1]] {
				if via := d + shares[a.operator]; via < distance[a.from] {
					distance[a.from], onward[a.from] = via, hop{node, a.operator}
					if a.from >= first && !queued[a.from] {
						queue, queued[a.from] = append(queue, a.from), true
					}
				}
			}
		}
		s.queue, end = queue, first
	}
}

// trace adds weight to the use of each operator along the shortest path from a node.
func (s *pathfinder) trace(node int32, weight float32, use []float32) {
	for h := s.onward[node]; h.to != noHop; h = s.onward[h.to] {
		use[h.operator] += weight
	}
}
