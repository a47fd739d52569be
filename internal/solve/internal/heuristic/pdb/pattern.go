package pdb

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
)

// A pattern is the level projected onto the player's place and a few bits of the
// store; tests of all else pass. Each value of those bits is a layer: a copy of the
// map. A node, or abstract state, is a place in a layer.
type pattern struct {
	vars      []*task.Var // the permanent ones first
	permanent key         // their bits
	layers    layerIndex
	places    int

	// The arcs, listed by the node that they lead to. The layers with the same permanent
	// bits form a block, and blocks with fewer of those bits set come first. An arc thus
	// stays in its block or leads to a later one, and only an arc to a later block may
	// have a negative cost.
	firstArc []int32 // by node: where its arcs begin
	arcs     []arc
	blocks   []int32 // the first node of each
	ends     []int32 // the nodes at which the game is won

	allowed []shareRange // by operator
}

// A key holds a pattern's bits.
type key uint32

// maxVars is how many variables fit in a key.
const maxVars = 32

type arc struct{ from, operator int32 }

// A shareRange says which shares of an operator's cost a pattern can take.
type shareRange uint8

const (
	noShare     shareRange = iota // no arc has the operator
	nonNegative                   // any from 0 up
	anySign                       // the pattern sees that the event happens only once, so it lies on no cycle
)

// A projection is what a variant needs of a key, and does to it.
type projection struct{ on, off, set, clear, toggle key }

func (p *pattern) project(t *task.Task, m *variant) (pr projection) {
	pr.on, pr.off = p.keyOf(m.on), p.keyOf(m.off)
	for _, w := range m.writes {
		i := slices.Index(p.vars, &t.Vars[w.Var])
		if i < 0 {
			continue
		}
		switch bit := key(1) << i; {
		case w.Toggle:
			pr.toggle ^= bit
		case w.Add > 0:
			pr.set |= bit
		default:
			pr.clear |= bit
		}
	}
	return pr
}

func (pr projection) allows(k key) bool { return k&pr.on == pr.on && k&pr.off == 0 }
func (pr projection) apply(k key) key   { return (k&^pr.clear | pr.set) ^ pr.toggle }

func (p *pattern) keyOf(store []uint64) (k key) {
	for i, v := range p.vars {
		k |= key(v.Get(store)) << i
	}
	return k
}

// rank returns how many permanent bits are set at a node.
func (p *pattern) rank(node int32) int32 {
	return int32(bits.OnesCount32(uint32(p.layers.keys[int(node)/p.places] & p.permanent)))
}

func (p *pattern) nodes() int { return len(p.layers.keys) * p.places }

// bytes is about what a pattern, its table and the work on it take up.
func (p *pattern) bytes() int { return 8*len(p.arcs) + 12*p.nodes() + 16*len(p.allowed) }

// node returns the node of a state that play can reach.
func (p *pattern) node(store []uint64, place int) int32 {
	return p.layers.find(p.keyOf(store))*int32(p.places) + int32(place)
}

// A foundArc is an arc before the nodes are put in order.
type foundArc struct{ from, to, operator int32 }

// newPattern explores all that a pattern can reach from the start. It returns
// nil if that is more than maxLayers layers.
func newPattern(r *relaxation, vars []*task.Var, maxLayers int, scratch *[]foundArc) *pattern {
	p := &pattern{vars: vars, places: r.Places, allowed: make([]shareRange, len(r.operators))}
	for i, v := range vars {
		if eventgraph.IsPermanent(v) {
			p.permanent |= 1 << i
		}
	}
	found, ok := p.explore(r, maxLayers, (*scratch)[:0])
	if *scratch = found; !ok {
		return nil
	}
	p.link(found, p.sortLayers())
	for i := range r.ends {
		end := &r.ends[i]
		pr := p.project(r.Task, end)
		for layer, k := range p.layers.keys {
			for place := 0; place < p.places && pr.allows(k); place++ {
				if end.from == place || end.from == eventgraph.Anywhere {
					p.ends = append(p.ends, int32(layer*p.places+place))
				}
			}
		}
	}
	return p
}

// explore appends the arcs that can be reached from the start to found. It gives up if
// there are more than maxLayers layers.
func (p *pattern) explore(r *relaxation, maxLayers int, found []foundArc) ([]foundArc, bool) {
	projections := make([]projection, len(r.variants))
	for i := range r.variants {
		projections[i] = p.project(r.Task, &r.variants[i])
	}
	type visit struct{ layer, place int32 }
	places := int32(p.places)
	queue := []visit{{p.layers.add(p.keyOf(r.Task.Start)), int32(r.Start[0])}}
	seen := make([]bool, places, maxLayers*p.places/4+p.places)
	seen[r.Start[0]] = true
	for len(queue) > 0 {
		at := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		k, from := p.layers.keys[at.layer], at.layer*places+at.place
		for _, origin := range [...]int{eventgraph.Anywhere, int(at.place)} {
			for i, end := r.from(origin); i < end; i++ {
				pr, m, to := projections[i], &r.variants[i], at
				if !pr.allows(k) {
					continue
				}
				if m.to != eventgraph.Anywhere {
					to.place = int32(m.to)
				}
				if after := pr.apply(k); after != k {
					if to.layer = p.layers.add(after); int(to.layer) >= maxLayers {
						return found, false
					} else if len(seen) < p.nodes() {
						seen = append(seen, make([]bool, places)...)
					}
				}
				node := to.layer*places + to.place
				if last := len(found) - 1; to == at || last >= 0 && found[last] == (foundArc{from, node, int32(m.operator)}) {
					continue
				}
				found = append(found, foundArc{from, node, int32(m.operator)})
				if p.allowed[m.operator] = nonNegative; !seen[node] {
					seen[node], queue = true, append(queue, to)
				}
			}
		}
	}
	p.findOnceOnly(r, projections)
	return found, true
}

// findOnceOnly allows a share of any sign for each operator of which every variant
// needs a permanent bit of the pattern off, and sets it.
func (p *pattern) findOnceOnly(r *relaxation, projections []projection) {
	repeats := make([]bool, len(r.operators))
	for i, pr := range projections {
		if pr.off&pr.set&p.permanent == 0 {
			repeats[r.variants[i].operator] = true
		}
	}
	for operator, again := range repeats {
		if !again {
			p.allowed[operator] = anySign
		}
	}
}

// sortLayers puts the layers in order of their blocks, and returns the new number of
// each.
func (p *pattern) sortLayers() []int32 {
	found := p.layers.keys
	sorted := slices.Clone(found)
	slices.SortFunc(sorted, func(a, b key) int {
		x, y := uint32(a&p.permanent), uint32(b&p.permanent)
		return cmp.Or(bits.OnesCount32(x)-bits.OnesCount32(y), cmp.Compare(x, y), cmp.Compare(a, b))
	})
	p.layers = layerIndex{}
	for i, k := range sorted {
		if p.layers.add(k); i == 0 || (k^sorted[i-1])&p.permanent != 0 {
			p.blocks = append(p.blocks, int32(i*p.places))
		}
	}
	renumber := make([]int32, len(found))
	for i, k := range found {
		renumber[i] = p.layers.find(k)
	}
	return renumber
}

// link stores the arcs between the renumbered nodes, sorted by counting.
func (p *pattern) link(found []foundArc, renumber []int32) {
	node := make([]int32, 0, p.nodes())
	for _, layer := range renumber {
		for place := range p.places {
			node = append(node, layer*int32(p.places)+int32(place))
		}
	}
	next := make([]int32, p.nodes()+2)
	for _, a := range found {
		next[node[a.to]+2]++
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	p.arcs = make([]arc, len(found))
	for _, a := range found {
		slot := &next[node[a.to]+1]
		p.arcs[*slot] = arc{node[a.from], a.operator}
		*slot++
	}
	p.firstArc = next[:p.nodes()+1]
}

// A layerIndex numbers keys in the order in which they are added.
type layerIndex struct {
	keys  []key
	slots []int32 // open addressing: a number, plus 1
}

func (x *layerIndex) slot(k key) *int32 {
	for i := uint64(k) * 0x9e3779b97f4a7c15 >> 40; ; i++ {
		if slot := &x.slots[i&uint64(len(x.slots)-1)]; *slot == 0 || x.keys[*slot-1] == k {
			return slot
		}
	}
}

// find returns the number of a key, or -1.
func (x *layerIndex) find(k key) int32 { return *x.slot(k) - 1 }

func (x *layerIndex) add(k key) int32 {
	if len(x.slots) <= 3*len(x.keys) {
		x.slots = make([]int32, max(32, 4*len(x.slots)))
		for i, old := range x.keys {
			*x.slot(old) = int32(i + 1)
		}
	}
	slot := x.slot(k)
	if *slot == 0 {
		x.keys = append(x.keys, k)
		*slot = int32(len(x.keys))
	}
	return *slot - 1
}
