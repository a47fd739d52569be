package pdb

import (
	"math"
	"slices"

	"example.com/wayout/internal/solve/internal/task"
)

// A draft is the choice of stops for a pattern.
type draft struct {
	picks []int
	// The sets of them that respect their order. They foretell the layers: a
	// chain of n stops has n+1, and n stops in any order have 2^n.
	ideals []key
}

// order returns the stops of a draft that come before a pick, and after it.
func (c *chooser) order(d draft, pick int) (earlier, later key) {
	p := &c.picks[pick]
	for i, member := range d.picks {
		if q := &c.picks[member]; p.before.Has(q.Var) {
			earlier |= 1 << i
		} else if q.before.Has(p.Var) {
			later |= 1 << i
		}
	}
	return earlier, later
}

// with returns the draft with one more pick.
func (c *chooser) with(d draft, pick int) draft {
	earlier, later := c.order(d, pick)
	grown := draft{picks: append(slices.Clip(d.picks), pick)}
	for _, ideal := range d.ideals {
		if ideal&later == 0 {
			grown.ideals = append(grown.ideals, ideal)
		}
		if ideal&earlier == earlier {
			grown.ideals = append(grown.ideals, ideal|1<<len(d.picks))
		}
	}
	c.picks[pick].taken++
	return grown
}

// layersWith foretells the layers of the draft with one more pick, or returns
// math.MaxInt if it cannot have that pick.
func (c *chooser) layersWith(d draft, pick int) int {
	if slices.Contains(d.picks, pick) || len(d.picks)+len(c.switches) == maxVars {
		return math.MaxInt
	}
	earlier, later := c.order(d, pick)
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

func (c *chooser) fits(d draft, pick, layers int) bool { return c.layersWith(d, pick) <= layers }

// best returns the pick that fits and is worth most for the layers that it
// adds, or -1 if none is worth anything.
func (c *chooser) best(d draft, worth []float64, layers int) int {
	best, most := -1, 0.0
	now := len(d.ideals) << len(c.switches)
	for pick, w := range worth {
		if w <= 0 {
			continue
		}
		if grown := c.layersWith(d, pick); grown <= layers {
			if value := w / math.Sqrt(float64(max(1, grown-now))); value > most {
				best, most = pick, value
			}
		}
	}
	return best
}

func (c *chooser) vars(d draft) []*task.Var {
	var vars []*task.Var
	for _, pick := range d.picks {
		vars = append(vars, c.picks[pick].Var)
	}
	return append(vars, c.switches...)
}
