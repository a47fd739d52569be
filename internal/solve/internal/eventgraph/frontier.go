package eventgraph

// A Frontier is the working memory of Dijkstra's algorithm over numbered nodes. The
// caller takes the nearest node with Next, and calls Offer for each of its neighbours.
//
// The caller may offer a path as shadowed, meaning that it passes a node at which it
// would have been better to stop. A node is shadowed if one of its shortest paths is.
// Such nodes are searched only to shadow the nodes beyond them, so the search ends
// once no others are left.
type Frontier struct {
	Via []int32 // by node: the caller's number for the last step of the path to it

	labels     []uint64 // by node: twice the distance, plus 1 unless shadowed, so that a shadowed path wins a tie
	touched    []int32
	heap       []uint64 // a label, then the node
	unshadowed int      // entries of the heap that are not shadowed
}

const (
	nodeBits  = 20 // enough for world.MaxRooms; it leaves enough for every distance
	unreached = ^uint64(0)
	settled   = 0
	labelBase = 2 // keeps every label above settled
)

// NewFrontier returns a frontier for so many nodes.
func NewFrontier(nodes int) *Frontier {
	f := &Frontier{Via: make([]int32, nodes), labels: make([]uint64, nodes)}
	for i := range f.labels {
		f.labels[i] = unreached
	}
	return f
}

// Restart begins a search from a node.
func (f *Frontier) Restart(node int) {
	for _, n := range f.touched {
		f.labels[n] = unreached
	}
	f.touched, f.heap, f.unshadowed = f.touched[:0], f.heap[:0], 0
	f.Offer(node, 0, false, -1)
}

// Improves reports whether a path to a node might be the best so far.
func (f *Frontier) Improves(node, distance int) bool {
	return uint64(2*distance+labelBase) < f.labels[node]
}

// Offer records a path to a node.
func (f *Frontier) Offer(node, distance int, shadowed bool, via int32) {
	label := uint64(2*distance + labelBase)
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
	f.unshadowed += int(label & 1)

	entry, i := label<<nodeBits|uint64(node), len(f.heap)
	f.heap = append(f.heap, entry)
	for ; i > 0 && f.heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		f.heap[i] = f.heap[(i-1)/2]
	}
	f.heap[i] = entry
}

// Next settles the nearest node.
func (f *Frontier) Next() (node, distance int, shadowed, ok bool) {
	for f.unshadowed > 0 {
		entry := f.pop()
		label, node := entry>>nodeBits, int(entry&(1<<nodeBits-1))
		if f.unshadowed -= int(label & 1); label == f.labels[node] {
			f.labels[node] = settled
			return node, int(label-labelBase) / 2, label&1 == 0, true
		}
	}
	return 0, 0, false, false
}

func (f *Frontier) pop() uint64 {
	heap := f.heap
	top, last := heap[0], heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	f.heap = heap
	if len(heap) == 0 {
		return top
	}
	i := 0
	for child := 1; child < len(heap); child = 2*i + 1 {
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i] = last
	return top
}
