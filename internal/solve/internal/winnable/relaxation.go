package winnable

import (
	"slices"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/solve/internal/eventgraph"
)

// A relaxation floods the graph as if nothing more were lost: the players are in all the
// places that they have reached at once, and each variable keeps every value that it
// has had. What the flood does not reach, no play does.
type relaxation struct {
	*problem
	least, most []uint64 // the range of each variable
	reached     bitset.Set
	waiting     []*eventgraph.Op // the walks and events at reached places that are not yet done
}

// flood floods from a state until the level might be won or nothing is left to do, and
// reports which.
func (r *relaxation) flood(store []uint64, places []int) (mightWin bool) {
	r.look(store)
	r.least, r.most = append(r.least[:0], r.problem.least...), append(r.most[:0], store...)
	clear(r.reached)
	r.waiting = r.waiting[:0]
	r.enter(eventgraph.Anywhere)
	for _, place := range places {
		r.enter(place)
	}
	for changed := true; changed; {
		changed = false
		kept := 0
		for i := 0; i < len(r.waiting); i++ {
			switch op := r.waiting[i]; {
			case op.Writes == nil && (op.To == eventgraph.Anywhere || r.reached.Has(op.To)):
			case op.Needs.MayHold(r.least, r.most):
				r.apply(op)
				changed = changed || op.Writes != nil
			default:
				r.waiting[kept], kept = op, kept+1
			}
		}
		r.work += len(r.waiting)
		if r.waiting = r.waiting[:kept]; slices.ContainsFunc(r.Ends, r.mightEnd) {
			return true
		}
	}
	return false
}

func (r *relaxation) mightEnd(end eventgraph.Op) bool {
	return (end.From == eventgraph.Anywhere || r.reached.Has(end.From)) && end.Needs.MayHold(r.least, r.most)
}

func (r *relaxation) enter(place int) {
	if place != eventgraph.Anywhere {
		if r.reached.Has(place) {
			return
		}
		r.reached.Add(place)
		r.waiting = appendEach(r.waiting, r.WalksFrom(place))
	}
	r.waiting = appendEach(r.waiting, r.EventsAt(place))
}

// apply widens the ranges by an op, as if it were done as often as it can be.
func (r *relaxation) apply(op *eventgraph.Op) {
	for _, w := range op.Writes {
		v := &r.Task.Vars[w.Var]
		if w.Toggle || w.Add < 0 {
			v.Set(r.least, 0)
		}
		if w.Toggle || w.Add > 0 && (v.Most == 1 || r.OnceMark(op) < 0) {
			v.Set(r.most, v.Most)
		} else if w.Add > 0 {
			v.Set(r.most, min(v.Get(r.most)+w.Add, v.Most))
		}
	}
	if op.To != eventgraph.Anywhere {
		r.enter(op.To)
	}
}

func appendEach(list []*eventgraph.Op, ops []eventgraph.Op) []*eventgraph.Op {
	for i := range ops {
		list = append(list, &ops[i])
	}
	return list
}
