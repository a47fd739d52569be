package pdb

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// An explorer builds a pattern, by finding all that it can reach from the start.
type explorer struct {
	*relaxation
	*pattern
	projections []projection // by variant
	progress    []progress   // by layer
	queue       []visit
}

// A visit is a node, while the layers are numbered in the order in which they are found.
type visit struct{ layer, place int32 }

// progress is what is known of a layer so far.
type progress struct {
	flood   *eventgraph.Flood
	seen    bitset.Set // places
	allowed bitset.Set // some of the variants that its flood allows
}

// newPattern returns nil if the pattern would have more than maxLayers layers.
func newPattern(r *relaxation, subgoals, switches []bitset.Set, maxLayers int) *pattern {
	p := &pattern{vars: slices.Concat(subgoals, switches), permanent: 1<<len(subgoals) - 1, watched: slices.Clone(r.none)}
	p.places, p.allowed = r.Places, make([]shareRange, len(r.operators))
	for _, v := range p.vars {
		p.watched.Union(v)
	}
	e := explorer{relaxation: r, pattern: p, projections: make([]projection, len(r.variants))}
	for i := range r.variants {
		e.projections[i] = e.project(&r.variants[i])
	}
	e.reach(visit{e.addLayer(p.keyOf(r.Task.Start), progress{flood: r.start, allowed: bitset.New(len(r.variants))}), int32(r.Start[0])})
	for len(e.queue) > 0 {
		at := e.queue[len(e.queue)-1]
		e.queue = e.queue[:len(e.queue)-1]
		e.leave(at, eventgraph.Anywhere)
		if e.leave(at, int(at.place)); len(p.layers) > maxLayers {
			return nil
		}
	}
	e.sortLayers()
	e.findEnds()
	e.findOnceOnly()
	return p
}

// addLayer returns the number of the layer with a key. A new one goes on from a layer that leads to it.
func (e *explorer) addLayer(k key, before progress) int32 {
	number := e.index.add(k)
	if int(number) < len(e.layers) {
		return number
	}
	f := before.flood.Clone()
	clear(f.Banned)
	for i, v := range e.vars {
		if (e.permanent&^k)>>i&1 != 0 {
			f.Banned.Union(v)
		}
	}
	f.Spread()
	e.layers = append(e.layers, layer{key: k, most: f.Most, closed: bitset.Full(len(e.operators))})
	e.progress = append(e.progress, progress{f, bitset.New(e.places), slices.Clone(before.allowed)})
	return number
}

func (e *explorer) reach(to visit) {
	if seen := e.progress[to.layer].seen; !seen.Has(int(to.place)) {
		seen.Add(int(to.place))
		e.queue = append(e.queue, to)
	}
}

// leave adds the arcs from a node for the variants that start at its place, or Anywhere.
func (e *explorer) leave(at visit, origin int) {
	here, allowed := &e.layers[at.layer], e.progress[at.layer].allowed
	for i, end := e.from(origin); i < end; i++ {
		pr, m, to := e.projections[i], &e.variants[i], at
		if !pr.allows(here.key) || !allowed.Has(int(i)) && !e.mayStart(m, here.most) {
			continue
		}
		if allowed.Add(int(i)); m.to != eventgraph.Anywhere {
			to.place = int32(m.to)
		}
		if after := pr.apply(here.key); after != here.key {
			to.layer = e.addLayer(after, e.progress[at.layer])
			there := &e.layers[to.layer]
			there.entries = append(there.entries, arc{at.layer*int32(e.places) + at.place, to.place, int32(m.operator)})
			here = &e.layers[at.layer] // the list may have moved
		} else if to != at {
			here.closed.Remove(m.operator)
		} else {
			continue
		}
		e.allowed[m.operator] = nonNegative
		e.reach(to)
	}
}

// A projection is what a variant needs of a key, and does to it.
type projection struct{ on, off, set, clear, toggle key }

func (pr projection) allows(k key) bool { return k&pr.on == pr.on && k&pr.off == 0 }
func (pr projection) apply(k key) key   { return (k&^pr.clear | pr.set) ^ pr.toggle }

// project leaves it to the floods to test for the subgoals that a variant needs.
func (e *explorer) project(m *variant) (pr projection) {
	for i := len(e.vars) - 1; i >= 0 && e.permanent>>i&1 == 0; i-- {
		if e.vars[i].Meets(m.on) {
			pr.on |= 1 << i
		}
	}
	if e.watched.Meets(m.off) {
		pr.off = e.varsWhere(func(v bitset.Set) bool { return v.Within(m.off) })
	}
	for _, w := range m.writes {
		bit := e.Task.Vars[w.Var].Offset()
		if !e.watched.Has(bit) {
			continue
		}
		switch written := e.varsWhere(func(v bitset.Set) bool { return v.Has(bit) }); {
		case w.Toggle:
			pr.toggle ^= written
		case w.Add > 0:
			pr.set |= written
		default:
			pr.clear |= written
		}
	}
	return pr
}

// sortLayers puts the layers in order of their blocks.
func (e *explorer) sortLayers() {
	found := e.index
	slices.SortFunc(e.layers, func(a, b layer) int {
		return cmp.Or(cmp.Compare(e.rank(&a), e.rank(&b)), cmp.Compare(a.key&e.permanent, b.key&e.permanent), cmp.Compare(a.key, b.key))
	})
	e.index = layerIndex{}
	for i, l := range e.layers {
		if e.index.add(l.key); i == 0 || (l.key^e.layers[i-1].key)&e.permanent != 0 {
			e.blocks = append(e.blocks, int32(i))
		}
	}
	places := int32(e.places)
	for _, l := range e.layers {
		for i, a := range l.entries {
			l.entries[i].from = e.index.find(found.keys[a.from/places])*places + a.from%places
		}
	}
}

func (e *explorer) findEnds() {
	for i := range e.goals {
		end := &e.goals[i]
		pr := e.project(end)
		for number, l := range e.layers {
			isWon := pr.allows(l.key) && e.mayStart(end, l.most)
			for place := 0; place < e.places && isWon; place++ {
				if end.from == place || end.from == eventgraph.Anywhere {
					e.ends = append(e.ends, int32(number*e.places+place))
				}
			}
		}
	}
}

// findOnceOnly allows a share of any sign for each operator of which every variant
// needs a subgoal of the pattern off, and sets it.
func (e *explorer) findOnceOnly() {
	repeats := make([]bool, len(e.operators))
	for i, pr := range e.projections {
		if pr.off&pr.set&e.permanent == 0 {
			repeats[e.variants[i].operator] = true
		}
	}
	for operator, again := range repeats {
		if !again {
			e.allowed[operator] = anySign
		}
	}
}
