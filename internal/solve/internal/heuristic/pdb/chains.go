package pdb

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// This file finds why a cut must be crossed so often, as a chain of subgoals for a pattern.
//
// Let the player do all that can be done on one side, cross, do all on the other, and so on
// until the win. Each stay opens up something that the next one needs: say the red key or the
// blue outside, then the lever inside, then the gem outside. Such a choice of subgoals is a
// disjunctive landmark. The landmarks of single keys miss it wherever a loop gives two ways on.
//
// Nothing here bears on soundness, since a pattern may hold any subgoals.

// floodUpTo returns the flood that reaches only those subgoals that a sample has.
func (c *chooser) floodUpTo(sample Sample) *eventgraph.Flood {
	banned := slices.Clone(c.subgoals)
	banned.Subtract(sample.Store)
	return c.without(banned)
}

// alternate lets a flood stay on each side of a cut in turn, and returns how often it has
// crossed when it wins, or 0 if it never does.
func (c *chooser) alternate(f *eventgraph.Flood, across cut, afterStay func()) (crossings int) {
	side := across.inside.Has(across.sample.Place)
	isHere := func(op *eventgraph.Op) bool {
		return op.From == eventgraph.Anywhere || across.inside.Has(op.From) == side
	}
	for idle := 0; idle < 2; side, crossings = !side, crossings+1 {
		for idle++; f.Lift(isHere); idle = 0 {
			f.Spread()
		}
		afterStay()
		for i := range c.Ends {
			if isHere(&c.Ends[i]) && f.Allows(&c.Ends[i]) {
				return crossings
			}
		}
	}
	return 0
}

// chainOf returns, last first, a disjunctive landmark from each stay: some of its subgoals, without all
// of which the next landmark cannot be reached. It keeps few, and those furthest from the cut.
func (t *Trainer) chainOf(across cut) (chain []bitset.Set) {
	var stays []*eventgraph.Flood
	flood, trial := t.floodUpTo(across.sample), new(eventgraph.Flood)
	t.alternate(flood, across, func() { stays = append(stays, flood.Clone()) })
	depths, getsOn := t.depths(across), (*eventgraph.Flood).MightWin
	for i := len(stays) - 1; i > 0 && t.budget.Err() == nil; i-- {
		f := stays[i-1].Clone()
		f.Banned.Subtract(stays[i].Banned) // which leaves the subgoals of stay i
		if f.Spread(); getsOn(f) {
			continue
		}
		for _, bit := range slices.SortedStableFunc(f.Banned.All(), func(a, b int) int { return cmp.Compare(depths[a], depths[b]) }) {
			f.CopyTo(trial).Banned.Remove(bit)
			if trial.Spread(); !getsOn(trial) {
				f, trial = trial, f
			}
		}
		if landmark := slices.Clone(f.Banned); landmark.Size() > 0 {
			chain, getsOn = append(chain, landmark), func(f *eventgraph.Flood) bool { return landmark.Meets(f.Most) }
		}
	}
	return chain
}

// depths returns, by bit of the store, how far from a cut it is set.
func (c *chooser) depths(across cut) []int {
	var edge []int
	for _, a := range c.arcs {
		if across.inside.Has(int(a.from)) != across.inside.Has(int(a.to)) {
			edge = append(edge, int(a.to))
		}
	}
	depths := make([]int, 64*len(c.none))
	for place, distance := range c.distancesFrom(edge) {
		for i, end := c.from(place); i < end; i++ {
			for _, w := range c.variants[i].writes {
				depths[c.Task.Vars[w.Var].Offset()] = distance
			}
		}
	}
	return depths
}
