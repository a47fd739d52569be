package softlock

import (
	"slices"

	"example.com/wayout/internal/base/mdd"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// This file lets sets of moments flow along the edges of an atlas until nothing
// changes: forwards to find what is reached, backwards to find what leads where.

// explore finds the moments that are reached, all of them or up to the first
// win, and reports whether it met a win.
func (a *atlas) explore(untilWon bool) (won bool, err error) {
	var todo agenda
	a.position(0).reached = a.Or(a.position(0).reached, a.Only(a.vars.start))
	for id := range a.size() {
		if a.position(id).reached != mdd.Empty {
			todo.add(id)
		}
	}
	for id, events, ok := todo.next(); ok && !(won && untilWon); id, events, ok = todo.next() {
		if err := a.expand(id); err != nil {
			return won, err
		}
		p := a.position(id)
		won = won || a.And(p.reached, p.won) != mdd.Empty
		for i := p.first; i < p.last; i++ {
			e := a.edge(i)
			if e.effect == nil || e.event != events {
				continue
			}
			to := a.position(e.to)
			if grown := a.Or(to.reached, a.Without(a.Image(a.And(a.playing(p, p.reached), e.when), e.update), to.lost)); grown != to.reached {
				to.reached = grown
				todo.add(e.to)
			}
		}
		if err := a.err(int(p.last - p.first)); err != nil {
			return won, err
		}
	}
	return won, a.err(0)
}

// A region is a set of moments: one set for each position.
type region []mdd.Set

func (a *atlas) region(of func(id search.ID, p *position) mdd.Set) region {
	r := make(region, a.size())
	for id := range a.size() {
		r[id] = of(id, a.position(id))
	}
	return r
}

// before returns the moments of a region from which an edge leads into another.
func (a *atlas) before(e *edge, from, to region) mdd.Set {
	if e.effect == nil || from[e.from] == mdd.Empty {
		return mdd.Empty
	}
	return a.And(a.playing(a.position(e.from), from[e.from]), a.And(e.when, a.Preimage(to[e.to], e.update)))
}

// extend adds to goal the moments from which some play gets there, within a region.
func (a *atlas) extend(goal, within region) error {
	var todo agenda
	for id, set := range goal {
		if set != mdd.Empty {
			todo.add(search.ID(id))
		}
	}
	for id, events, ok := todo.next(); ok && a.err(4) == nil; id, events, ok = todo.next() {
		for i := a.position(id).in; i != 0; i = a.edge(i).next {
			e := a.edge(i)
			if e.event != events || goal[e.from] == within[e.from] {
				continue
			}
			if grown := a.Or(goal[e.from], a.before(e, within, goal)); grown != goal[e.from] {
				goal[e.from] = grown
				todo.add(e.from)
			}
		}
	}
	return a.err(0)
}

// surviving returns the moments of a region, which no play leaves, from which
// some play keeps the clock ticking for ever. With no guard that is all of them.
func (a *atlas) surviving(r region) (region, error) {
	for a.vars.traits.guarded {
		next := make(region, len(r))
		for i := int32(1); int(i) < a.edges.Len(); i++ {
			if e := a.edge(i); e.step.Kind == world.Idle {
				next[e.from] = a.Or(next[e.from], a.before(e, r, r))
			}
		}
		a.meter.spend(a.edges.Len() / 4)
		if err := a.extend(next, r); err != nil || slices.Equal(next, r) {
			return r, err
		}
		r = next
	}
	return r, nil
}

// used returns the content that the reached moments use.
func (a *atlas) used() *Content {
	used := newContent(a.world)
	for id := search.ID(0); id < a.size() && a.err(4) == nil; id++ {
		p := a.position(id)
		if p.reached == mdd.Empty {
			continue
		}
		a.codec.Unpack(a.pool.State(id), a.now)
		used.enter(a.now.Players)
		for i := p.first; i < p.last; i++ {
			e := a.edge(i)
			if c := a.culprit(e); c.Kind == world.Move && !used.Doors[c.Index] || c.Kind == world.Act && !used.Actions[c.Index] {
				set := a.And(a.playing(p, p.reached), e.when)
				if e.effect != nil {
					set = a.And(set, a.Preimage(mdd.All, e.update))
				}
				if set != mdd.Empty {
					used.start(c)
				}
			}
		}
	}
	a.skeleton.spread(used)
	return used
}

// brinks are, for each fatal step, the edges that lead from a game that can be
// won to a softlock, each with the moments from which it does.
type brinks map[Culprit][]brink

type brink struct {
	edge int32
	from mdd.Set
}

func (a *atlas) brinks() (brinks, error) {
	const regionBytes = 5 * 4 // so many regions are in use at once
	if err := a.account.Take(regionBytes * a.pool.Len()); err != nil {
		return nil, err
	}
	reached := a.region(func(_ search.ID, p *position) mdd.Set { return p.reached })
	winning := a.region(func(_ search.ID, p *position) mdd.Set { return a.And(p.reached, p.won) })
	if err := a.extend(winning, reached); err != nil {
		return nil, err
	}
	stuck, err := a.surviving(a.region(func(id search.ID, p *position) mdd.Set { return a.Without(p.reached, winning[id]) }))
	found := brinks{}
	for i := int32(1); int(i) < a.edges.Len() && err == nil; i++ {
		if from := a.before(a.edge(i), winning, stuck); from != mdd.Empty {
			c := a.culprit(a.edge(i))
			found[c] = append(found[c], brink{i, from})
		}
		err = a.err(1)
	}
	return found, err
}
