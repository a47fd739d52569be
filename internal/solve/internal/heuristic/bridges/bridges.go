// Package bridges is a lower bound on the time left to win an [eventgraph.Graph]. It
// costs next to nothing to build, and is close on maps with few loops.
//
// A bridge is a door that is the only way between two parts of the map. Its near side
// is the one where the player starts. A landmark is a subgoal that every win reaches,
// and some landmarks must follow others. If every win takes a key on the far side,
// then one on the near side, and then one on the far side again, the bridge is crossed
// at least three times. The bound is the time of such crossings, summed over the
// bridges, and that of the landmarks' own events.
//
// It is sound for every graph, since each tick is counted for at most one bridge or
// one event. Where several players share a part of the map, any of them might reach a
// landmark, so no bridge there is counted: only each player's walk to an exit.
package bridges

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A Heuristic is the bound for one graph. It is not safe for concurrent use.
type Heuristic struct {
	// Tight says that the bound should be nearly exact: every subgoal is a landmark, and
	// nearly all of the map is bridges.
	Tight bool

	forest    *eventgraph.Forest
	in, out   []int                // by number in the forest: the least cost of crossing from its parent, and back
	landmarks []eventgraph.Subgoal // at most maxLandmarks, so that a set of them is one word
	cost      []int                // by landmark: the time of its event that no other landmark counts
	regions   []region
	sharers   []int // the players who have no region
	toExit    []int // by place, if there are sharers
	tiers     []tier
	extra     []int // working memory of crossings, indexed as region.mayEnd is
}

// A region is the part of the map that one player has alone.
type region struct {
	player  int
	bridges []bridge // in depth-first order, so those beyond a bridge come right after it
	// mayEnd[i+1] says that play can end beyond bridge i without crossing another,
	// and mayEnd[0] that it can end without crossing any.
	mayEnd []bool
}

type bridge struct {
	first, end int32 // the numbers of the places beyond it
	parent     int32 // the last bridge on the way to it, plus 1; 0 if there is none
	// The landmarks on its far side, and `always` if an exit is there. If none of them is
	// still to come and the player is on the near side, there is no need to cross this
	// bridge or any beyond it.
	beyond uint64
	past   int32 // the index of the first later bridge that does not lie beyond it
	// By the side that the player is on, and the side on which play ends: where the
	// bridge's list of tiers begins in Heuristic.tiers.
	firstTier [2][2]int32
}

// A tier is the least time still to be spent on a bridge if one of some landmarks is
// still to come. A list of tiers goes from the highest cost down to a tier that always
// applies, so the first that applies is the best bound.
type tier struct {
	landmarks uint64
	cost      int
}

const (
	maxLandmarks = 63
	always       = 1 << maxLandmarks // a made-up landmark that is always still to come
)

// oneWay is the cost of crossing back through a one-way door: more than any
// play takes, yet small enough to be added up.
const oneWay = search.Never >> 12

// New returns the bound for a graph that has an end.
func New(g *eventgraph.Graph) *Heuristic {
	h := &Heuristic{forest: g.Forest(), extra: make([]int, g.Places+1)}
	subgoals := g.Subgoals()
	needed := slices.DeleteFunc(slices.Clone(subgoals), func(s eventgraph.Subgoal) bool { return !s.Landmark })
	mostlyBridges := h.measureCrossings(g)
	h.Tight = len(needed) == len(subgoals) && len(needed) <= maxLandmarks && mostlyBridges
	for i := range min(len(needed), maxLandmarks) {
		h.landmarks = append(h.landmarks, needed[i*len(needed)/min(len(needed), maxLandmarks)])
	}
	h.shareEventTimes()
	h.tiers = make([]tier, 0, 10*g.Places)
	later := make([][]int, len(h.landmarks)) // by landmark: those that must come after it
	for i := range h.landmarks {
		for j := i + 1; j < len(h.landmarks); j++ {
			if h.landmarks[j].Follows(&h.landmarks[i]) {
				later[i] = append(later[i], j)
			}
		}
	}
	for player, place := range g.Start {
		if root := h.forest.Number[place]; h.forest.Players[root] == 1 {
			h.addRegion(g, player, root, later)
		} else {
			h.sharers = append(h.sharers, player)
		}
	}
	if h.sharers != nil {
		h.toExit = exitDistances(g)
	}
	return h
}

// measureCrossings fills in h.in and h.out, and reports whether bridges make up
// nineteen twentieths of the time of all crossings.
func (h *Heuristic) measureCrossings(g *eventgraph.Graph) (mostlyBridges bool) {
	f, all, bridged := h.forest, 0, 0
	h.in, h.out = slices.Repeat([]int{oneWay}, len(f.Parent)), slices.Repeat([]int{oneWay}, len(f.Parent))
	for _, op := range g.Crossings() {
		all += op.Cost
		from, to := f.Number[op.From], f.Number[op.To]
		if f.Parent[to] == from {
			h.in[to] = min(h.in[to], op.Cost)
		} else if f.Parent[from] == to {
			h.out[from] = min(h.out[from], op.Cost)
		}
		if child := max(from, to); f.Bridge[child] && f.Parent[child] == min(from, to) {
			bridged += op.Cost
		}
	}
	return 20*bridged >= 19*all
}

// shareEventTimes gives each landmark the least time among its achievers, less what
// earlier landmarks have counted of it. An achiever that crosses a door is worth
// nothing here, since its time may be counted for a bridge.
func (h *Heuristic) shareEventTimes() {
	counted := map[*eventgraph.Op]int{}
	for _, s := range h.landmarks {
		cost := search.Never
		for _, op := range s.Achievers {
			if cost = min(cost, op.Cost-counted[op]); op.From != op.To {
				cost = 0
			}
		}
		for _, op := range s.Achievers {
			counted[op] += cost
		}
		h.cost = append(h.cost, cost)
	}
}

// addRegion adds the tree of the forest in which a player is alone.
func (h *Heuristic) addRegion(g *eventgraph.Graph, player, root int, later [][]int) {
	f := h.forest
	r := region{player: player}
	lastBridge := make([]int32, len(f.Parent)) // by number: the last bridge on the way to it, plus 1
	for n := root + 1; n < f.End[root]; n++ {
		if lastBridge[n] = lastBridge[f.Parent[n]]; f.Bridge[n] {
			r.bridges = append(r.bridges, h.newBridge(root, n, lastBridge[n], later))
			lastBridge[n] = int32(len(r.bridges))
		}
	}
	r.mayEnd = make([]bool, len(r.bridges)+1)
	for _, end := range g.Ends {
		if end.From == eventgraph.Anywhere {
			r.mayEnd = slices.Repeat([]bool{true}, len(r.mayEnd))
		} else if f.Holds(root, end.From) {
			r.mayEnd[lastBridge[f.Number[end.From]]] = true
			for i := lastBridge[f.Number[end.From]]; i > 0 && r.bridges[i-1].beyond&always == 0; i = r.bridges[i-1].parent {
				r.bridges[i-1].beyond |= always
			}
		}
	}
	for i := len(r.bridges) - 1; i >= 0; i-- {
		br := &r.bridges[i]
		if br.past = max(br.past, int32(i+1)); br.parent > 0 {
			r.bridges[br.parent-1].past = max(r.bridges[br.parent-1].past, br.past)
		}
	}
	h.regions = append(h.regions, r)
}

// The sides of a bridge. A landmark is unsided if it can be reached on either, or
// by another player.
const (
	near = iota
	far
	unsided
)

// side returns on which side of the bridge to the place numbered n a landmark leaves
// the player.
func (h *Heuristic) side(root, n int, s *eventgraph.Subgoal) int {
	var seen [unsided + 1]bool
	for _, op := range s.Achievers {
		switch {
		case op.To == eventgraph.Anywhere || !h.forest.Holds(root, op.To):
			return unsided
		case h.forest.Holds(n, op.To):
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

// newBridge returns the bridge to the place numbered n. For each landmark it finds the
// chain of later landmarks that forces the most time in crossings, and makes a tier of
// that.
func (h *Heuristic) newBridge(root, n int, parent int32, later [][]int) bridge {
	br := bridge{first: int32(n), end: int32(h.forest.End[n]), parent: parent}
	cross := [2][2]int{near: {far: h.in[n]}, far: {near: h.out[n]}}
	var sides, chain [maxLandmarks]int
	for i := range h.landmarks {
		if sides[i] = h.side(root, n, &h.landmarks[i]); sides[i] == far {
			br.beyond |= 1 << i
		}
	}
	for endSide := range 2 {
		for i := len(h.landmarks) - 1; i >= 0; i-- {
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
			first := len(h.tiers)
			h.tiers = append(h.tiers, tier{always, cross[playerSide][endSide]})
			for i := range h.landmarks {
				if sides[i] != unsided {
					h.addTier(first, tier{1 << i, min(oneWay, cross[playerSide][sides[i]]+chain[i])})
				}
			}
			br.firstTier[playerSide][endSide] = int32(first)
		}
	}
	return br
}

// addTier adds a tier to the last list, which begins at first.
func (h *Heuristic) addTier(first int, t tier) {
	i, found := slices.BinarySearchFunc(h.tiers[first:], t, func(x, y tier) int { return cmp.Compare(y.cost, x.cost) })
	if found {
		h.tiers[first+i].landmarks |= t.landmarks
	} else {
		h.tiers = slices.Insert(h.tiers, first+i, t)
	}
}

// Estimate returns a time within which no play wins from a store with the players at
// places, or search.Never.
func (h *Heuristic) Estimate(store []uint64, places []int) int {
	toCome, rest := uint64(always), 0
	for i := range h.landmarks {
		off := 1 - h.landmarks[i].Get(store)
		toCome |= uint64(off) << i
		rest += off * h.cost[i]
	}
	for _, player := range h.sharers {
		rest = min(rest+h.toExit[places[player]], search.Never)
	}
	for i := range h.regions {
		r := &h.regions[i]
		if rest += h.crossings(r, toCome, int32(h.forest.Number[places[r.player]])); rest >= oneWay {
			return search.Never
		}
	}
	return rest
}

// crossings returns the cost of a region's bridges, with the player at the place
// numbered at. It first counts each bridge as if play ended on its near side. Ending
// further on changes the cost of just the bridges on the way there, so it adds the
// least such change among the places where play can end.
func (h *Heuristic) crossings(r *region, toCome uint64, at int32) int {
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
		endNear, endFar := h.costOf(br.firstTier[side][near], toCome), h.costOf(br.firstTier[side][far], toCome)
		if total += endNear; total > search.Never {
			return 0 // thousands of one-way doors: give up sooner than overflow
		}
		if h.extra[i+1] = h.extra[br.parent] + endFar - endNear; r.mayEnd[i+1] {
			best = min(best, h.extra[i+1])
		}
	}
	return total + best
}

// costOf returns the cost of the first tier in a list that applies.
func (h *Heuristic) costOf(i int32, toCome uint64) int {
	for h.tiers[i].landmarks&toCome == 0 {
		i++
	}
	return h.tiers[i].cost
}

// exitDistances returns the time from each place to the nearest end, with every door open.
func exitDistances(g *eventgraph.Graph) []int {
	if slices.ContainsFunc(g.Ends, func(end eventgraph.Op) bool { return end.From == eventgraph.Anywhere }) {
		return make([]int, g.Places)
	}
	into := make([][]*eventgraph.Op, g.Places)
	for _, op := range g.Crossings() {
		into[op.To] = append(into[op.To], op)
	}
	f := eventgraph.NewFrontier(g.Places)
	for _, end := range g.Ends {
		f.Offer(end.From, 0, false, 0)
	}
	distances := slices.Repeat([]int{search.Never}, g.Places)
	for at, distance, _, ok := f.Next(); ok; at, distance, _, ok = f.Next() {
		distances[at] = distance
		for _, op := range into[at] {
			f.Offer(op.From, distance+op.Cost, false, 0)
		}
	}
	return distances
}
