package eventgraph

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/pqueue"
)

// A Frontier is the working memory of Dijkstra's algorithm over numbered nodes. The
// caller takes the nearest node with Next, and calls Offer for each of its neighbours.
//
// The caller may offer a path as shadowed, meaning that it passes a node at which it
// would have been better to stop. A node is shadowed if one of its shortest paths is.
// Such nodes are searched only to shadow the nodes beyond them, so the search ends
// once no others are left.
type Frontier struct {
	Via []int32 // by node: the caller's number for the last step of the path to it

	labels     []int // by node: twice the distance, plus 1 unless shadowed, so that a shadowed path wins a tie; negated once settled
	touched    []int32
	queue      pqueue.Queue[struct{}] // a priority is a label, then the node
	unshadowed int                    // entries of the queue that are not shadowed
}

const (
	nodeBits  = 20 // enough for world.MaxRooms; it leaves enough for every distance
	unreached = math.MaxInt
	labelBase = 2 // keeps every label above 0
)

// NewFrontier returns a frontier for so many nodes.
func NewFrontier(nodes int) *Frontier {
	return &Frontier{Via: make([]int32, nodes), labels: slices.Repeat([]int{unreached}, nodes)}
}

// Restart begins a search from a node.
func (f *Frontier) Restart(node int) {
	for _, n := range f.touched {
		f.labels[n] = unreached
	}
	f.touched, f.unshadowed = f.touched[:0], 0
	f.queue.Reset()
	f.Offer(node, 0, false, -1)
}

// Improves reports whether a path to a node might be the best so far.
func (f *Frontier) Improves(node, distance int) bool {
	return 2*distance+labelBase < f.labels[node]
}

// Offer records a path to a node.
func (f *Frontier) Offer(node, distance int, shadowed bool, via int32) {
	label := 2*distance + labelBase
	if !shadowed {
		label++
	}
	if label >= f.labels[node] {
		return
	}
	if f.labels[node] == unreached {
		f.touched = append(f.touched, int32(node))
	}
	f.labels[node], f.Via[node] = label, via
	f.unshadowed += label & 1
	f.queue.Push(label<<nodeBits|node, struct{}{})
}

// Next settles the nearest node.
func (f *Frontier) Next() (node, distance int, shadowed, ok bool) {
	for f.unshadowed > 0 {
		entry, _ := f.queue.Pop()
		label, node := entry>>nodeBits, entry&(1<<nodeBits-1)
		if f.unshadowed -= label & 1; label == f.labels[node] {
			f.labels[node] = -label
			return node, (label - labelBase) / 2, label&1 == 0, true
		}
	}
	return 0, 0, false, false
}

// Distance returns the length of the best path to a node so far. It is huge if there is none.
func (f *Frontier) Distance(node int) int {
	return (max(f.labels[node], -f.labels[node]) - labelBase) / 2
}
