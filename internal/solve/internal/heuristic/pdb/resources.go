package pdb

import "example.com/wayout/internal/solve/internal/task"

// A resource is a count of which, in every win, what is held and gained covers
// what is spent and kept. Patterns do not see counts. Instead the resource gets
// a price: spending it costs that much more, gaining it that much less, and what
// is held is credited. Any price from 0 up gives a sound bound, because no win
// is left owing.
type resource struct {
	*task.Var
	kept int   // by the goal
	nets []net // by ascending fare
}

// A net is what the event with a fare adds to a resource.
type net struct{ fare, count int }

// surplus returns how much of the resource a store can put towards spending.
func (r *resource) surplus(store []uint64) int { return r.Get(store) - r.kept }

// findResources finds the counts that steps compete for, or that a win needs
// several of. One that can be gained without end is no resource.
func (r *relaxation) findResources() {
	t := r.Task
	nets := make([][]net, len(t.Vars))
	for i, f := range r.fares {
		if f.op == nil {
			continue
		}
		for _, w := range f.op.Writes {
			list := nets[w.Var]
			if t.Vars[w.Var].Kind == task.Held && !w.Forget && (list == nil || list[len(list)-1].fare != i) {
				nets[w.Var] = append(list, net{i, f.op.Net(w.Var, false)})
			}
		}
	}
	for i, list := range nets {
		res := resource{Var: &t.Vars[i], kept: r.keptAtEnd(i), nets: list}
		spenders, endless := 0, false
		for _, n := range list {
			if n.count < 0 {
				spenders++
			}
			endless = endless || n.count > 0 && r.Once(r.fares[n.fare].op) < 0
		}
		if list != nil && !endless && (spenders > 1 || res.kept > 1 || res.Falls && res.Most > 1) {
			r.resources = append(r.resources, res)
		}
	}
}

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
