package mdd

import "slices"

// Barred, as the new value of a variable, drops the assignment.
const Barred = -1

// An Update changes some variables, each by a function of its own old value.
// The nil Update changes nothing. An update serves only the table that made it.
type Update []change

type change struct {
	variable int
	to       []int  // by old value: the new one, or Barred
	op       uint32 // in the cache: the image under this change and the later ones; op+1 the preimage
}

// Then returns an update that does what u does and then changes a variable.
func (t *Table) Then(u Update, variable int, f func(value int) int) Update {
	i, found := slices.BinarySearchFunc(u, variable, func(c change, v int) int { return c.variable - v })
	to := make([]int, t.sizes[variable])
	for value := range to {
		if to[value] = value; found {
			to[value] = u[i].to[value]
		}
		if to[value] != Barred {
			to[value] = f(to[value])
		}
	}
	if t.err == nil {
		t.err = t.account.Take(8*len(to) + 40*len(u))
	}
	if u = slices.Clone(u); found {
		u[i].to = to
	} else {
		u = slices.Insert(u, i, change{variable: variable, to: to})
	}
	for j := range u[:i+1] {
		u[j].op = firstChange + 2*uint32(t.changes)
		t.changes++
	}
	return u
}

// Apply changes one assignment, and reports whether it was not barred.
func (u Update) Apply(values []int) bool {
	for _, c := range u {
		if values[c.variable] = c.to[values[c.variable]]; values[c.variable] == Barred {
			return false
		}
	}
	return true
}

// Image returns what an update makes of the assignments in a set.
func (t *Table) Image(s Set, u Update) Set { return t.update(s, u, 0) }

// Preimage returns the assignments that an update takes into a set.
func (t *Table) Preimage(s Set, u Update) Set { return t.update(s, u, 1) }

// update returns the image of a set if backward is 0, and its preimage if it is 1.
func (t *Table) update(s Set, u Update, backward uint32) Set {
	if s == Empty || len(u) == 0 {
		return s
	}
	op := u[0].op + backward
	if e := t.entry(op, s, 0); e.op == op && e.a == s {
		return e.result
	}
	variable := min(t.top(s), u[0].variable)
	if t.stopped(variable) {
		return Empty
	}
	base := len(t.stack)
	t.stack = append(t.stack, make([]Set, t.sizes[variable])...)
	for value := range t.sizes[variable] {
		at, child := value, Empty
		switch {
		case variable < u[0].variable:
			child = t.update(t.child(s, variable, value), u, backward)
		case u[0].to[value] == Barred:
			continue
		case backward == 1:
			child = t.update(t.child(s, variable, u[0].to[value]), u[1:], backward)
		default:
			at, child = u[0].to[value], t.update(t.child(s, variable, value), u[1:], backward)
			child = t.Or(child, t.stack[base+at])
		}
		t.stack[base+at] = child
	}
	result := t.pop(variable)
	*t.entry(op, s, 0) = entry{op, s, 0, result}
	return result
}
