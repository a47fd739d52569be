package pdb

import "math"

// A tariff is a time in the fine units in which patterns share out fares.
type tariff = int32

const (
	// dearest bounds a share either way, and farthest a distance, so that sums
	// fit. A way has at most maxVars negative arcs, and to cut a cost down is
	// always sound.
	dearest  = 1 << 24
	farthest = 1 << 29
	// cutOff is the distance of a node from which no end can be reached.
	cutOff = math.MaxInt32
)

// A solver is the working memory for finding distances in patterns.
type solver struct {
	distance []tariff // by node: to an end
	onward   []hop    // by node: the first arc of a shortest way there
	queue    []int32
	queued   []bool
}

type hop struct{ to, fare int32 }

const noHop = -1

// solve finds every node's distance when the fares cost shares.
//
// It takes the ranks from last to first. Within one, no arc is negative and the
// map is nearly a tree, where a plain queue beats Dijkstra's heap.
func (s *solver) solve(p *pattern, shares []tariff) {
	n := p.nodes()
	if cap(s.distance) < n {
		s.distance, s.onward, s.queued = make([]tariff, n), make([]hop, n), make([]bool, n)
	}
	s.distance = s.distance[:n]
	distance, onward, queued := s.distance, s.onward[:n], s.queued[:n]
	for i := range distance {
		distance[i] = cutOff
	}
	for _, node := range p.ends {
		distance[node], onward[node] = 0, hop{noHop, noHop}
	}
	end := int32(n)
	for rank := len(p.ranks) - 1; rank >= 0; rank-- {
		first, queue := p.ranks[rank], s.queue[:0]
		for node := first; node < end; node++ {
			if distance[node] != cutOff {
				queue, queued[node] = append(queue, node), true
			}
		}
		for head := 0; head < len(queue); head++ {
			node := queue[head]
			queued[node] = false
			d := min(distance[node], farthest)
			for _, a := range p.arcs[p.firstArc[node]:p.firstArc[node+1]] {
				if via := d + shares[a.fare]; via < distance[a.from] {
					distance[a.from], onward[a.from] = via, hop{node, a.fare}
					if a.from >= first && !queued[a.from] {
						queue, queued[a.from] = append(queue, a.from), true
					}
				}
			}
		}
		s.queue, end = queue, first
	}
}

// trace adds weight to the use of each fare along the shortest way from a node.
func (s *solver) trace(node int32, weight float32, use []float32) {
	for h := s.onward[node]; h.to != noHop; h = s.onward[h.to] {
		use[h.fare] += weight
	}
}
