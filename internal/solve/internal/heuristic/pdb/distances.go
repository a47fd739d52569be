package pdb

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/bitset"
)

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
	*relaxation
	distance []fixed // by node: to an end
	onward   []hop   // by node: the first arc of a shortest path there
	costs    []fixed // by operator, with the tolls of the rank at hand
	queue    []int32 // a ring, whose length is a power of two
	queued   []bool  // by place
	pending  []bool  // by layer: a distance in it has fallen since it was settled
}

type hop struct{ to, operator int32 }

const noHop = -1

// solve finds every node's distance to an end when the operators cost shares and tolls.
// It searches backwards, and takes the blocks from last to first. If within marks some
// layers, it keeps to their blocks, and the distances may then be too long.
func (s *pathfinder) solve(p *pattern, shares []fixed, tolls []toll, within []bool) {
	s.begin(p)
	s.costs = append(s.costs[:0], shares...)
	end, rank := int32(len(p.layers)), int32(-1)
	for _, first := range slices.Backward(p.blocks) {
		l := &p.layers[first]
		if len(tolls) > 0 && p.rank(l) != rank {
			for rank = p.rank(l); len(tolls) > 0 && tolls[0].rank > rank; tolls = tolls[1:] {
				s.costs[tolls[0].operator] = shares[tolls[0].operator]
			}
			for i := 0; i < len(tolls) && tolls[i].rank == rank; i++ {
				s.costs[tolls[i].operator] = min(s.costs[tolls[i].operator]+tolls[i].amount, maxShare)
			}
		}
		if within == nil || slices.Contains(within[first:end], true) {
			for i := slices.Index(s.pending[first:end], true); i >= 0; i = slices.Index(s.pending[first:end], true) {
				s.settle(p, first+int32(i))
			}
		}
		end = first
	}
}

func (s *pathfinder) begin(p *pattern) {
	n := p.nodes()
	if cap(s.distance) < n {
		s.distance, s.onward = make([]fixed, n+n/2), make([]hop, n+n/2)
		s.queue, s.queued = make([]int32, 1<<bits.Len(uint(p.places))), make([]bool, p.places)
	}
	s.distance, s.pending = s.distance[:n], append(s.pending[:0], make([]bool, len(p.layers))...)
	for i := range s.distance {
		s.distance[i] = unreachable
	}
	for _, node := range p.ends {
		s.distance[node], s.onward[node], s.pending[int(node)/p.places] = 0, hop{noHop, noHop}, true
	}
}

// settle finds the distances within a layer, and passes them on to the layers that lead to it.
func (s *pathfinder) settle(p *pattern, number int32) {
	first := number * int32(p.places)
	s.pending[number] = false
	s.spread(p.layers[number].closed, first, s.distance[first:][:p.places], s.onward[first:][:p.places])
	for _, a := range p.layers[number].entries {
		d := s.distance[first+a.to]
		if via := min(d, maxDistance) + s.costs[a.operator]; d != unreachable && via < s.distance[a.from] {
			s.distance[a.from], s.onward[a.from], s.pending[int(a.from)/p.places] = via, hop{first + a.to, a.operator}, true
		}
	}
}

// spread goes backwards over the map from the places whose distance is known.
//
// No arc within a layer is negative, and many cost nothing. Bellman and Ford's queue then beats Dijkstra's
// heap, if a place that is no further than the queue's first goes in front of that ("small
// label first").
func (s *pathfinder) spread(closed bitset.Set, first int32, distance []fixed, onward []hop) {
	queued, costs, arcs, firstArc := s.queued, s.costs, s.arcs, s.firstArc
	queue, mask, head, tail := s.queue, len(s.queue)-1, 0, 0
	for place, d := range distance {
		if d != unreachable {
			queue[tail], queued[place] = int32(place), true
			tail++
		}
	}
	for head != tail {
		place := queue[head&mask]
		head++
		queued[place] = false
		d := min(distance[place], maxDistance)
		for _, a := range arcs[firstArc[place]:firstArc[place+1]] {
			via := d + costs[a.operator]
			if via >= distance[a.from] || closed.Has(int(a.operator)) {
				continue
			}
			if distance[a.from], onward[a.from] = via, (hop{first + place, a.operator}); queued[a.from] {
				continue
			}
			if queued[a.from] = true; head != tail && via <= distance[queue[head&mask]] {
				head--
				queue[head&mask] = a.from
			} else {
				queue[tail&mask] = a.from
				tail++
			}
		}
	}
}
