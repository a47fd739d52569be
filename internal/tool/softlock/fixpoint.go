package softlock

import (
	"slices"

	"example.com/wayout/internal/base/mdd"
	"example.com/wayout/internal/base/pqueue"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
)

// This file lets sets of states flow along the edges of a [symbolicGraph] to a fixed
// point: forwards to find what is reached, backwards to find what leads where.

// A worklist holds the positions whose sets have grown. Each is in it twice: once for
// its edges that are events (see [effect]), and once for the others, such as walking.
// The order keeps the diagrams small. Walking comes first, so that a set has spread as
// far as it can before an event changes it. Of the events, those at the positions found
// first come first, so that later positions are handled when their sets are complete.
type worklist struct {
	walks  []search.ID
	events pqueue.Queue[search.ID]
	queued []struct{ walk, event bool } // by position
}

func (l *worklist) add(id search.ID) {
	for int(id) >= len(l.queued) {
		l.queued = append(l.queued, struct{ walk, event bool }{})
	}
	queued := &l.queued[id]
	if !queued.walk {
		l.walks = append(l.walks, id)
	}
	if !queued.event {
		l.events.Push(int(id), id)
	}
	queued.walk, queued.event = true, true
}

// next returns a position, and whether to follow its events or its other edges.
func (l *worklist) next() (id search.ID, events, ok bool) {
	switch {
	case len(l.walks) > 0:
		id, l.walks = l.walks[0], l.walks[1:]
		l.queued[id].walk = false
		return id, false, true
	case l.events.Len() > 0:
		_, id = l.events.Pop()
		l.queued[id].event = false
		return id, true, true
	}
	return 0, false, false
}

// reachForward finds the states that are reached, all of them or up to the first
// win, and reports whether it met a win.
func (g *symbolicGraph) reachForward(untilWon bool) (won bool, err error) {
	var todo worklist
	g.position(0).reached = g.Or(g.position(0).reached, g.Only(g.vars.start))
	for id := range g.size() {
		if g.position(id).reached != mdd.Empty {
			todo.add(id)
		}
	}
	for id, events, ok := todo.next(); ok && !(won && untilWon); id, events, ok = todo.next() {
		if err := g.expand(id); err != nil {
			return won, err
		}
		p := g.position(id)
		won = won || g.And(p.reached, p.won) != mdd.Empty
		for i := p.first; i < p.last; i++ {
			e := g.edge(i)
			if e.effect == nil || e.event != events {
				continue
			}
			to := g.position(e.to)
			if grown := g.Or(to.reached, g.Without(g.Image(g.And(g.playing(p, p.reached), e.when), e.update), to.lost)); grown != to.reached {
				to.reached = grown
				todo.add(e.to)
			}
		}
		if err := g.err(int(p.last - p.first)); err != nil {
			return won, err
		}
	}
	return won, g.err(0)
}

// A stateSet is a set of states: one diagram for each position.
type stateSet []mdd.Set

func (g *symbolicGraph) stateSet(of func(id search.ID, p *position) mdd.Set) stateSet {
	r := make(stateSet, g.size())
	for id := range g.size() {
		r[id] = of(id, g.position(id))
	}
	return r
}

// preimage returns the states in from that an edge leads into to.
func (g *symbolicGraph) preimage(e *edge, from, to stateSet) mdd.Set {
	if e.effect == nil || from[e.from] == mdd.Empty {
		return mdd.Empty
	}
	return g.And(g.playing(g.position(e.from), from[e.from]), g.And(e.when, g.Preimage(to[e.to], e.update)))
}

// reachBackward adds to goal the states in within from which some play gets to goal
// without leaving within.
func (g *symbolicGraph) reachBackward(goal, within stateSet) error {
	var todo worklist
	for id, set := range goal {
		if set != mdd.Empty {
			todo.add(search.ID(id))
		}
	}
	for id, events, ok := todo.next(); ok && g.err(4) == nil; id, events, ok = todo.next() {
		for i := g.position(id).in; i != 0; i = g.edge(i).next {
			e := g.edge(i)
			if e.event != events || goal[e.from] == within[e.from] {
				continue
			}
			if grown := g.Or(goal[e.from], g.preimage(e, within, goal)); grown != goal[e.from] {
				goal[e.from] = grown
				todo.add(e.from)
			}
		}
	}
	return g.err(0)
}

// surviving takes a set of states that no play leaves except by losing, and returns those
// from which some play keeps the clock ticking for ever. With no guard that is all of
// them. Otherwise it is a greatest fixed point: each round keeps the states that can
// get to a tick which stays in the set.
func (g *symbolicGraph) surviving(r stateSet) (stateSet, error) {
	for g.vars.traits.Features.Has(world.Guards) {
		next := make(stateSet, len(r))
		for i := int32(1); int(i) < g.edges.Len(); i++ {
			if e := g.edge(i); e.step.Kind == world.Idle {
				next[e.from] = g.Or(next[e.from], g.preimage(e, r, r))
			}
		}
		g.counter.spend(g.edges.Len() / 4)
		if err := g.reachBackward(next, r); err != nil || slices.Equal(next, r) {
			return r, err
		}
		r = next
	}
	return r, nil
}

// used returns the content that the reached states use.
func (g *symbolicGraph) used() *Content {
	used := newContent(g.world)
	for id := search.ID(0); id < g.size() && g.err(4) == nil; id++ {
		p := g.position(id)
		if p.reached == mdd.Empty {
			continue
		}
		g.codec.Unpack(g.pool.State(id), g.now)
		used.enter(g.now.Players)
		for i := p.first; i < p.last; i++ {
			e := g.edge(i)
			if c := g.culprit(e); c.Kind == world.Move && !used.Doors[c.Index] || c.Kind == world.Act && !used.Actions[c.Index] {
				set := g.And(g.playing(p, p.reached), e.when)
				if e.effect != nil {
					set = g.And(set, g.Preimage(mdd.All, e.update))
				}
				if set != mdd.Empty {
					used.start(c)
				}
			}
		}
	}
	g.abstraction.spread(used)
	return used
}

// fatalEdges are, for each fatal step, its edges that can lead to a softlock.
type fatalEdges map[fatalCase][]fatalEdge

// A fatalEdge is an edge, and the states that can be won from which it leads to a softlock.
type fatalEdge struct {
	edge int32
	from mdd.Set
}

func (g *symbolicGraph) caseOf(e *edge) fatalCase {
	if e.step.Kind != world.Idle {
		return fatalCase{Culprit: g.culprit(e)}
	}
	g.codec.Unpack(g.pool.State(e.from), g.now)
	for i, p := range g.now.Players {
		step := g.abstraction.culprit(p.Doing, p.Index)
		g.now.Players[i].Doing, g.now.Players[i].Index = step.Kind, step.Index
	}
	return tickCase(g.world, g.now.Players)
}

// fatalEdges splits the reached states into those that can win and the softlocks, and
// returns the edges from the first to the second.
func (g *symbolicGraph) fatalEdges() (fatalEdges, error) {
	const stateSetBytes = 5 * 4 // so many sets are in use at once
	if err := g.account.Take(stateSetBytes * g.pool.Len()); err != nil {
		return nil, err
	}
	reached := g.stateSet(func(_ search.ID, p *position) mdd.Set { return p.reached })
	winning := g.stateSet(func(_ search.ID, p *position) mdd.Set { return g.And(p.reached, p.won) })
	if err := g.reachBackward(winning, reached); err != nil {
		return nil, err
	}
	stuck, err := g.surviving(g.stateSet(func(id search.ID, p *position) mdd.Set { return g.Without(p.reached, winning[id]) }))
	found := fatalEdges{}
	for i := int32(1); int(i) < g.edges.Len() && err == nil; i++ {
		if from := g.preimage(g.edge(i), winning, stuck); from != mdd.Empty {
			c := g.caseOf(g.edge(i))
			found[c] = append(found[c], fatalEdge{i, from})
		}
		err = g.err(1)
	}
	return found, err
}
