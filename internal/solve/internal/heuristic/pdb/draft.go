package pdb

import (
	"math"
	"slices"

	"example.com/wayout/internal/base/bitset"
)

// A draft is the choice of subgoals for a pattern.
type draft struct {
	candidates []int
	// The order ideals: the subsets of the candidates in which each has all that must come
	// before it. They predict the layers of the pattern: a chain of n subgoals has n+1,
	// and n subgoals in any order have 2^n.
	ideals []key
}

var emptyDraft = draft{ideals: []key{0}}

// order returns the subgoals of a draft that must come before a candidate, and those
// that must come after it.
func (c *chooser) order(d draft, candidate int) (earlier, later key) {
	p := &c.candidates[candidate]
	for i, held := range d.candidates {
		if q := &c.candidates[held]; p.follows(q) {
			earlier |= 1 << i
		} else if q.follows(p) {
			later |= 1 << i
		}
	}
	return earlier, later
}

// with returns the draft with one more candidate.
func (c *chooser) with(d draft, candidate int) draft {
	earlier, later := c.order(d, candidate)
	grown := draft{candidates: append(slices.Clip(d.candidates), candidate)}
	for _, ideal := range d.ideals {
		if ideal&later == 0 {
			grown.ideals = append(grown.ideals, ideal)
		}
		if ideal&earlier == earlier {
			grown.ideals = append(grown.ideals, ideal|1<<len(d.candidates))
		}
	}
	c.candidates[candidate].taken++
	return grown
}

// layersWith predicts the layers of the draft with one more candidate, or returns
// math.MaxInt if it cannot have that candidate.
func (c *chooser) layersWith(d draft, candidate int) int {
	if slices.Contains(d.candidates, candidate) || len(d.candidates)+len(c.switches) == maxVars {
		return math.MaxInt
	}
	earlier, later := c.order(d, candidate)
	ideals := 0
	for _, ideal := range d.ideals {
		if ideal&later == 0 {
			ideals++
		}
		if ideal&earlier == earlier {
			ideals++
		}
	}
	return ideals << len(c.switches)
}

// An offer is a candidate that could be added to a draft.
type offer struct {
	candidate int
	layers    int     // that it would add
	value     float64 // its worth, set against those
}

// best returns the offer of the highest value that fits, and reports whether any is worth something.
func (c *chooser) best(d draft, worth []float64, layers int) (best offer, found bool) {
	for candidate, w := range worth {
		if w <= 0 {
			continue
		}
		if grown := c.layersWith(d, candidate); grown <= layers {
			added := max(1, grown-len(d.ideals)<<len(c.switches))
			if value := w / math.Sqrt(float64(added)); value > best.value {
				best = offer{candidate, added, value}
			}
		}
	}
	return best, best.value > 0
}

func (c *chooser) vars(d draft) (vars []bitset.Set) {
	for _, candidate := range d.candidates {
		vars = append(vars, c.candidates[candidate].bits)
	}
	return vars
}

// lacking returns the candidates that neither the draft holds nor a store has reached.
func (d draft) lacking(candidates []candidate, store []uint64) (lacking []int) {
	for i := range candidates {
		if !candidates[i].bits.Meets(store) && !slices.Contains(d.candidates, i) {
			lacking = append(lacking, i)
		}
	}
	return lacking
}
