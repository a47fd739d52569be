package task

import "example.com/wayout/internal/model/world"

// Price returns what starting a step would spend.
func (t *Task) Price(r *Rule, store []uint64) []Amount {
	if r.Lock != world.None && t.Vars[r.Lock].Get(store) == 0 {
		return r.Unlock
	}
	return r.Spends
}

// Begin applies the start of a step. The caller has tested its Needs and its Price.
func (t *Task) Begin(r *Rule, store []uint64) {
	for _, a := range t.Price(r, store) {
		v := &t.Vars[a.Var]
		v.Set(store, v.Get(store)-a.Count)
	}
	if r.Lock != world.None {
		t.Vars[r.Lock].Set(store, 1)
	}
	if r.Mark != world.None && t.Vars[r.Mark].Kind == Emptied {
		t.Vars[r.Mark].Set(store, 1)
	}
}

// End applies the end of a step. Steps that end in the same tick may be applied one
// after another, unless two of them change the same flag and do not both set it.
func (t *Task) End(r *Rule, store []uint64) {
	if r.Mark != world.None {
		t.Vars[r.Mark].Set(store, 1)
	}
	for _, a := range r.Gains {
		v := &t.Vars[a.Var]
		v.Set(store, min(v.Get(store)+a.Count, v.Most))
	}
	for _, c := range r.Changes {
		switch v := &t.Vars[c.Var]; c.How {
		case world.Clear:
			v.Set(store, 0)
		case world.Set:
			v.Set(store, v.Most) // 1, or the whole of its timer
		case world.Toggle:
			v.Set(store, v.Most*bit(v.Get(store) == 0))
		}
	}
}
