package pdb

import (
	"math/bits"

	"example.com/wayout/internal/base/bitset"
)

// A pattern is the level projected onto the player's place and a few variables. Each value
// of those is a layer: a copy of the map. A node, or abstract state, is a place in a layer.
//
// The rest of the store is taken to be as good as it can be: in a layer, a door is open if a
// flood opens it without reaching any subgoal that the layer lacks. No play has more than
// that flood, so every play is a path of the pattern.
type pattern struct {
	// The variables. Each is on if any of its bits of the store is. The subgoals, which stay
	// on, come before the switches.
	vars      []bitset.Set
	permanent key        // the subgoals
	watched   bitset.Set // the bits of all the variables
	places    int

	// The layers with the same subgoals form a block, and blocks with fewer come first. An arc
	// thus stays in its block or leads to a later one, and only then may its cost be negative.
	layers []layer
	index  layerIndex
	blocks []int32 // the first layer of each
	ends   []int32 // the nodes at which the game is won

	allowed []shareRange // by operator
}

// A layer says which arcs there are for one value of a pattern's variables. Those within it are the
// relaxation's, so that all layers share one map, which stays in the processor's cache.
type layer struct {
	key     key
	most    bitset.Set // the store of its flood
	closed  bitset.Set // the operators that lead to no other place in it
	entries []arc      // from a node of another layer to a place in it
}

// A key holds the values of a pattern's variables.
type key uint32

// maxVars is how many variables fit in a key.
const maxVars = 32

// A shareRange says which shares of an operator's cost a pattern can take.
type shareRange uint8

const (
	noShare     shareRange = iota // no arc has the operator
	nonNegative                   // any from 0 up
	anySign                       // the pattern sees that the event happens only once, so it lies on no cycle
)

func (p *pattern) keyOf(store []uint64) key {
	return p.varsWhere(func(v bitset.Set) bool { return v.Meets(store) })
}

func (p *pattern) varsWhere(test func(bitset.Set) bool) (k key) {
	for i, v := range p.vars {
		if test(v) {
			k |= 1 << i
		}
	}
	return k
}

func (p *pattern) layerOf(node int32) *layer { return &p.layers[int(node)/p.places] }

// rank returns how many subgoals a layer has reached.
func (p *pattern) rank(l *layer) int32 { return int32(bits.OnesCount32(uint32(l.key & p.permanent))) }

func (p *pattern) nodes() int { return len(p.layers) * p.places }

// bytes is about what a pattern, its table and the work on it take up.
func (p *pattern) bytes() int {
	bytes := bytesPerNode*p.nodes() + bytesPerOperator*len(p.allowed)
	for i := range p.layers {
		bytes += bytesPerArc * cap(p.layers[i].entries)
	}
	return bytes
}

const bytesPerNode, bytesPerOperator, bytesPerArc = 10, 32, 12

// node returns the node of a state that play can reach.
func (p *pattern) node(store []uint64, place int) int32 {
	return p.index.find(p.keyOf(store))*int32(p.places) + int32(place)
}
