package pdb

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// Bridges counts the crossings of each door that is the only way between two
// parts of the map. If every win needs a key on the far side, then one on this
// side, then one on the far side again, that door is crossed three times.
//
// To that it adds the time of the needed events. Sound for every chart: each
// tick is counted for one bridge or one event. Players who share a part of the
// map count only their walks to an exit.
type Bridges struct {
	// Close says that the bound should be nearly exact: every stop is needed,
	// and nearly all of the map is bridges.
	Close bool

	forest  *forest
	stops   []stop // the needed ones, at most 64: a set of them is one word
	cost    []int  // by stop: the time of its event that no other stop counts
	regions []region
	sharers []int // the players who have no region
	toExit  []int // by place, if there are any
	rungs   []rung
	detour  []int // by bridge of a region, plus 1: working memory
}

// A region is the part of the map that one player has alone.
type region struct {
	player  int
	bridges []bridge // each after the one that it lies beyond
	mayEnd  []bool   // by bridge, plus 1: play can end just beyond it; first, before any
}

type bridge struct {
	first, end int32 // the numbers of the places beyond it
	above      int32 // the bridge that it lies beyond, plus 1; 0 if there is none
	// The stops beyond it, and `always` if an exit is. With none of those to
	// come and the player on this side, it and the bridges up to past cost nothing.
	beyond uint64
	past   int32
	// By whether the player is beyond it, and whether play ends beyond it: where
	// in rungs its ladder begins.
	ladders [2][2]int32
}

// A rung says what a bridge still costs if one of its stops is still to come.
// A ladder is a run of rungs from the dearest down to one that always applies.
type rung struct {
	stops uint64
	cost  int
}

const (
	maxStops = 63
	always   = 1 << maxStops // a stop that is always still to come
)

// NewBridges returns the bound for a chart that has an end.
func NewBridges(c *eventgraph.Chart) *Bridges {
	b := &Bridges{forest: newForest(c), detour: make([]int, c.Places+1)}
	stops := findStops(c)
	needed := slices.DeleteFunc(slices.Clone(stops), func(s stop) bool { return !s.needed })
	b.Close = len(needed) == len(stops) && len(needed) <= maxStops && b.forest.isNearlyAllBridges(c)
	for i := range min(len(needed), maxStops) {
		b.stops = append(b.stops, needed[i*len(needed)/min(len(needed), maxStops)])
	}
	b.shareEventTimes()
	b.rungs = make([]rung, 0, 10*c.Places)
	later := make([][]int, len(b.stops))
	for i, s := range b.stops {
		for j := i + 1; j < len(b.stops); j++ {
			if b.stops[j].before.Has(s.Var) {
				later[i] = append(later[i], j)
			}
		}
	}
	for player, place := range c.Start {
		if root := b.forest.root[b.forest.number[place]]; b.forest.players[root] == 1 {
			b.addRegion(c, player, root, later)
		} else {
			b.sharers = append(b.sharers, player)
		}
	}
	if b.sharers != nil {
		b.toExit = exitDistances(c)
	}
	return b
}

// shareEventTimes gives each event's time to the first stops that can use it.
func (b *Bridges) shareEventTimes() {
	counted := map[*eventgraph.Op]int{}
	for _, s := range b.stops {
		cost := search.Never
		for _, op := range s.events {
			if cost = min(cost, op.Cost-counted[op]); op.From != op.To {
				cost = 0
			}
		}
		for _, op := range s.events {
			counted[op] += cost
		}
		b.cost = append(b.cost, cost)
	}
}

func (b *Bridges) addRegion(c *eventgraph.Chart, player, root int, later [][]int) {
	f := b.forest
	r := region{player: player}
	zone := make([]int32, len(f.parent)) // by number: the last bridge on the way to it, plus 1
	for n := root + 1; n < f.end[root]; n++ {
		if zone[n] = zone[f.parent[n]]; f.bridge[n] {
			r.bridges = append(r.bridges, b.newBridge(root, n, zone[n], later))
			zone[n] = int32(len(r.bridges))
		}
	}
	r.mayEnd = make([]bool, len(r.bridges)+1)
	for _, end := range c.Ends {
		if end.Place == eventgraph.Anywhere {
			r.mayEnd = slices.Repeat([]bool{true}, len(r.mayEnd))
		} else if f.holds(root, end.Place) {
			r.mayEnd[zone[f.number[end.Place]]] = true
			for i := zone[f.number[end.Place]]; i > 0 && r.bridges[i-1].beyond&always == 0; i = r.bridges[i-1].above {
				r.bridges[i-1].beyond |= always
			}
		}
	}
	for i := len(r.bridges) - 1; i >= 0; i-- {
		br := &r.bridges[i]
		if br.past = max(br.past, int32(i+1)); br.above > 0 {
			r.bridges[br.above-1].past = max(r.bridges[br.above-1].past, br.past)
		}
	}
	b.regions = append(b.regions, r)
}

// The sides of a bridge, and what a stop has if it may be on either or is
// another player's.
const (
	near = iota
	far
	unsided
)

func (b *Bridges) side(root, n int, s *stop) int {
	var seen [unsided + 1]bool
	for _, op := range s.events {
		switch {
		case op.To == eventgraph.Anywhere || !b.forest.holds(root, op.To):
			return unsided
		case b.forest.holds(n, op.To):
			seen[far] = true
		default:
			seen[near] = true
		}
	}
	if seen[near] && seen[far] {
		return unsided
	}
	return slices.Index(seen[:], true)
}

// newBridge works out, for the bridge to the place numbered n, the dearest
// chain of crossings that begins at each stop.
func (b *Bridges) newBridge(root, n int, above int32, later [][]int) bridge {
	br := bridge{first: int32(n), end: int32(b.forest.end[n]), above: above}
	cross := [2][2]int{near: {far: b.forest.in[n]}, far: {near: b.forest.out[n]}}
	var sides, chain [maxStops]int
	for i := range b.stops {
		if sides[i] = b.side(root, n, &b.stops[i]); sides[i] == far {
			br.beyond |= 1 << i
		}
	}
	for endSide := range 2 {
		for i := len(b.stops) - 1; i >= 0; i-- {
			if sides[i] == unsided {
				continue
			}
			chain[i] = cross[sides[i]][endSide]
			for _, j := range later[i] {
				if sides[j] != unsided {
					chain[i] = max(chain[i], min(oneWay, cross[sides[i]][sides[j]]+chain[j]))
				}
			}
		}
		for playerSide := range 2 {
			first := len(b.rungs)
			b.rungs = append(b.rungs, rung{always, cross[playerSide][endSide]})
			for i := range b.stops {
				if sides[i] != unsided {
					b.addRung(first, rung{1 << i, min(oneWay, cross[playerSide][sides[i]]+chain[i])})
				}
			}
			br.ladders[playerSide][endSide] = int32(first)
		}
	}
	return br
}

// addRung adds to the last ladder, which begins at first.
func (b *Bridges) addRung(first int, r rung) {
	i, found := slices.BinarySearchFunc(b.rungs[first:], r, func(x, y rung) int { return cmp.Compare(y.cost, x.cost) })
	if found {
		b.rungs[first+i].stops |= r.stops
	} else {
		b.rungs = slices.Insert(b.rungs, first+i, r)
	}
}

// Rest implements [Bound].
func (b *Bridges) Rest(store []uint64, places []int) int {
	toCome, rest := uint64(always), 0
	for i := range b.stops {
		off := 1 - b.stops[i].Get(store)
		toCome |= uint64(off) << i
		rest += off * b.cost[i]
	}
	for _, player := range b.sharers {
		rest = min(rest+b.toExit[places[player]], search.Never)
	}
	for i := range b.regions {
		r := &b.regions[i]
		if rest += b.crossings(r, toCome, int32(b.forest.number[places[r.player]])); rest >= oneWay {
			return search.Never
		}
	}
	return rest
}

// crossings returns the cost of a region's bridges, for the cheapest place to
// end in. It first counts each as if play ended on its near side.
func (b *Bridges) crossings(r *region, toCome uint64, at int32) int {
	total, best := 0, search.Never
	if r.mayEnd[0] {
		best = 0
	}
	for i := 0; i < len(r.bridges); i++ {
		br := &r.bridges[i]
		side := near
		if uint32(at-br.first) < uint32(br.end-br.first) {
			side = far
		} else if br.beyond&toCome == 0 {
			i = int(br.past) - 1
			continue
		}
		endNear, endFar := b.climb(br.ladders[side][near], toCome), b.climb(br.ladders[side][far], toCome)
		if total += endNear; total > search.Never {
			return 0 // thousands of one-way doors: give up sooner than overflow
		}
		if b.detour[i+1] = b.detour[br.above] + endFar - endNear; r.mayEnd[i+1] {
			best = min(best, b.detour[i+1])
		}
	}
	return total + best
}

func (b *Bridges) climb(rung int32, toCome uint64) int {
	for b.rungs[rung].stops&toCome == 0 {
		rung++
	}
	return b.rungs[rung].cost
}
