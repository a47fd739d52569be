package pdb

import "example.com/wayout/internal/solve/internal/task"

// A resource is a count, such as coins or small keys. In every win, what is held and
// gained of it covers what is spent and what the goal keeps.
//
// Patterns do not see counts, so that constraint becomes a price (a Lagrangian
// relaxation): an event costs that much more for each unit that it spends and that
// much less for each that it gains, and the price of what is held is taken off the
// bound. Since no win spends more than it has, these changes never add to the cost of
// a win, and any price from 0 up gives a sound bound.
type resource struct {
	*task.Var
	kept    int      // how much the goal needs at the end
	effects []effect // by ascending operator
}

// An effect is what the event of an operator adds to a resource; spending is negative.
type effect struct{ operator, count int }

// surplus returns how much of the resource a store can put towards spending.
func (r *resource) surplus(store []uint64) int { return r.Get(store) - r.kept }

// findResources finds the counts that steps compete for, or that a win needs
// several of. One that can be gained without end is no resource.
func (r *relaxation) findResources() {
	t := r.Task
	effects := make([][]effect, len(t.Vars))
	for i, o := range r.operators {
		if o.event == nil {
			continue
		}
		for _, w := range o.event.Writes {
			list := effects[w.Var]
			if t.Vars[w.Var].Kind == task.Held && !w.Forget && (list == nil || list[len(list)-1].operator != i) {
				effects[w.Var] = append(list, effect{i, o.event.Net(w.Var, false)})
			}
		}
	}
	for i, list := range effects {
		res := resource{Var: &t.Vars[i], kept: r.keptAtEnd(i), effects: list}
		spenders, endless := 0, false
		for _, n := range list {
			if n.count < 0 {
				spenders++
			}
			endless = endless || n.count > 0 && r.OnceMark(r.operators[n.operator].event) < 0
		}
		if list != nil && !endless && (spenders > 1 || res.kept > 1 || res.Falls && res.Most > 1) {
			r.resources = append(r.resources, res)
		}
	}
}

// keptAtEnd returns how much of a count every end needs.
func (r *relaxation) keptAtEnd(variable int) int {
	kept := task.NoMax
	for _, end := range r.Ends {
		least := 0
		for i := 0; end.Needs != nil && i < len(end.Needs.Ranges); i++ {
			if test := end.Needs.Ranges[i]; test.Index == variable {
				least = test.Min
			}
		}
		kept = min(kept, least)
	}
	return kept
}
