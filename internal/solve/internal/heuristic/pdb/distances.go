package pdb

import (
	"math"
	"math/bits"
	"slices"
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
	distance []fixed // by node: to an end
	onward   []hop   // by node: the first arc of a shortest path there
	costs    []fixed // by operator, with the tolls of the rank at hand
	queue    []int32 // a ring, whose length is a power of two
	queued   []bool
	origins  []key // the permanent bits of the samples
}

type hop struct{ to, operator int32 }

const noHop = -1

// solve finds every node's distance to an end when the operators cost shares and tolls.
// It searches backwards, and takes the blocks from last to first. If there are samples, it
// passes over the blocks that lie ahead of none of them.
func (s *pathfinder) solve(p *pattern, shares []fixed, tolls []toll, samples []Sample) {
	n := p.nodes()
	if cap(s.distance) < n {
		s.distance, s.onward, s.queued = make([]fixed, n), make([]hop, n), make([]bool, n)
		s.queue = make([]int32, 1<<bits.Len(uint(p.places<<maxSwitches)))
	}
	s.distance, s.costs = s.distance[:n], append(s.costs[:0], shares...)
	for i := range s.distance {
		s.distance[i] = unreachable
	}
	for _, node := range p.ends {
		s.distance[node], s.onward[node] = 0, hop{noHop, noHop}
	}
	s.origins = s.origins[:0]
	for _, sample := range samples {
		if k := p.keyOf(sample.Store) & p.permanent; !slices.Contains(s.origins, k) {
			s.origins = append(s.origins, k)
		}
	}
	end, rank := int32(n), int32(-1)
	for _, first := range slices.Backward(p.blocks) {
		if len(tolls) > 0 && p.rank(first) != rank {
			for rank = p.rank(first); len(tolls) > 0 && tolls[0].rank > rank; tolls = tolls[1:] {
				s.costs[tolls[0].operator] = shares[tolls[0].operator]
			}
			for i := 0; i < len(tolls) && tolls[i].rank == rank; i++ {
				s.costs[tolls[i].operator] = min(s.costs[tolls[i].operator]+tolls[i].amount, maxShare)
			}
		}
		k := p.layers.keys[int(first)/p.places]
		if samples == nil || slices.ContainsFunc(s.origins, func(origin key) bool { return origin&^k == 0 }) {
			s.settle(p, first, end)
		}
		end = first
	}
}

// settle finds the distances within a block, and passes them on to the blocks before it.
//
// No arc within a block is negative, and many cost nothing. Bellman and Ford's queue then
// beats Dijkstra's heap, if a node that is no further than the queue's first goes in front
// of that ("small label first").
func (s *pathfinder) settle(p *pattern, first, end int32) {
	distance, onward, queued, costs := s.distance, s.onward, s.queued, s.costs
	queue, mask, head, tail := s.queue, len(s.queue)-1, 0, 0
	for node := first; node < end; node++ {
		if distance[node] != unreachable {
			queue[tail], queued[node] = node, true
			tail++
		}
	}
	for head != tail {
		node := queue[head&mask]
		head++
		queued[node] = false
		d := min(distance[node], maxDistance)
		for _, a := range p.arcs[p.firstArc[node]:p.firstArc[node+1]] {
			via := d + costs[a.operator]
			if via >= distance[a.from] {
				continue
			}
			if distance[a.from], onward[a.from] = via, (hop{node, a.operator}); a.from < first || queued[a.from] {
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
