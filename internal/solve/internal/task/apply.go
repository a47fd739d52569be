package task

import "example.com/wayout/internal/model/world"

// Allows reports whether the store lets a step start. Where the players are,
// and whether an action is already running, are the caller's to test.
func (t *Task) Allows(r *Rule, store []uint64, scene *Scene) bool {
	for _, a := range t.Price(r, store) {
		if t.Vars[a.Var].Get(store) < a.Count {
			return false
		}
	}
	return r.Needs.Holds(store, scene)
}

// Price returns what starting a step would spend.
func (t *Task) Price(r *Rule, store []uint64) []Amount {
	if r.Lock != world.None && t.Vars[r.Lock].Get(store) == 0 {
		return r.Unlock
	}
	return r.Spends
}

// Begin applies the start of a step that the store allows.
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

// End applies the end of a step. Ending several in a row is the same as ending
// them together unless two change one flag and one of those does not set it.
func (t *Task) End(r *Rule, store []uint64) {
	if r.Mark != world.None {
		t.Vars[r.Mark].Set(store, 1)
	}
	for _, a := range r.Gains {
		v := &t.Vars[a.Var]
		v.Set(store, min(v.Get(store)+a.Count, v.Most))
	}
	for _, c := range r.Changes {
		if v := &t.Vars[c.Var]; c.How == world.Set || c.How == world.Toggle && v.Get(store) == 0 {
			v.Set(store, v.Most)
		} else {
			v.Set(store, 0)
		}
	}
}
