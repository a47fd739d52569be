package pdb

import (
	"math"
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A draft is the choice of subgoals for a pattern.
type draft struct {
	candidates []int
	// The order ideals: the subsets of the candidates in which each has all that must come
	// before it. They predict the layers of the pattern: a chain of n subgoals has n+1,
	// and n subgoals in any order have 2^n.
	ideals []key
}

// order returns the subgoals of a draft that must come before a candidate, and those
// that must come after it.
func (c *chooser) order(d draft, candidate int) (earlier, later key) {
	p := &c.candidates[candidate]
	for i, held := range d.candidates {
		if q := &c.candidates[held]; p.Follows(&q.Subgoal) {
			earlier |= 1 << i
		} else if q.Follows(&p.Subgoal) {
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

// best returns the candidate that fits and is worth most for the layers that it
// adds, or -1 if none is worth anything.
func (c *chooser) best(d draft, worth []float64, layers int) int {
	best, most := -1, 0.0
	now := len(d.ideals) << len(c.switches)
	for candidate, w := range worth {
		if w <= 0 {
			continue
		}
		if grown := c.layersWith(d, candidate); grown <= layers {
			if value := w / math.Sqrt(float64(max(1, grown-now))); value > most {
				best, most = candidate, value
			}
		}
	}
	return best
}

func (c *chooser) vars(d draft) []*task.Var {
	var vars []*task.Var
	for _, candidate := range d.candidates {
		vars = append(vars, c.candidates[candidate].Var)
	}
	return append(vars, c.switches...)
}
