package mdd

import "math"

// The operations in the cache. Those from firstChange on are images and
// preimages under the changes of updates.
const (
	union uint32 = 1 + iota
	intersection
	difference
	firstChange
)

// Where returns the assignments in which a variable has a value that passes a test.
func (t *Table) Where(variable int, test func(value int) bool) Set {
	for value := range t.sizes[variable] {
		if test(value) {
			t.stack = append(t.stack, All)
		} else {
			t.stack = append(t.stack, Empty)
		}
	}
	return t.pop(variable)
}

// Or returns the union of two sets.
func (t *Table) Or(a, b Set) Set {
	switch {
	case a == b, b == Empty, a == All:
		return a
	case a == Empty, b == All:
		return b
	}
	return t.combine(union, min(a, b), max(a, b))
}

// And returns the intersection of two sets.
func (t *Table) And(a, b Set) Set {
	switch {
	case a == b, b == All, a == Empty:
		return a
	case a == All, b == Empty:
		return b
	}
	return t.combine(intersection, min(a, b), max(a, b))
}

// Without returns what is in a and not in b.
func (t *Table) Without(a, b Set) Set {
	switch {
	case a == b, b == All, a == Empty:
		return Empty
	case b == Empty:
		return a
	}
	return t.combine(difference, a, b)
}

// combine applies an operation to the children of two sets, value by value.
func (t *Table) combine(op uint32, a, b Set) Set {
	if e := t.entry(op, a, b); e.op == op && e.a == a && e.b == b {
		return e.result
	}
	variable := min(t.top(a), t.top(b))
	if t.stopped(variable) {
		return Empty
	}
	for value := range t.sizes[variable] {
		x, y := t.child(a, variable, value), t.child(b, variable, value)
		switch op {
		case union:
			x = t.Or(x, y)
		case intersection:
			x = t.And(x, y)
		case difference:
			x = t.Without(x, y)
		}
		t.stack = append(t.stack, x)
	}
	result := t.pop(variable)
	*t.entry(op, a, b) = entry{op, a, b, result}
	return result
}

// Only returns the set of one assignment.
func (t *Table) Only(values []int) Set {
	s := All
	for variable := len(values) - 1; variable >= 0; variable-- {
		s = t.And(s, t.Where(variable, func(value int) bool { return value == values[variable] }))
	}
	return s
}

// Has reports whether a set has an assignment.
func (t *Table) Has(s Set, values []int) bool {
	for s > All {
		s = t.child(s, t.top(s), values[t.top(s)])
	}
	return s == All
}

// Nearest returns an assignment of a set, which must not be empty, that differs
// from given values in the fewest of the counted variables; and in how many.
func (t *Table) Nearest(s Set, to []int, counted []bool) ([]int, int) {
	type choice struct{ value, distance int }
	best := map[Set]choice{Empty: {0, math.MaxInt32}, All: {}}
	var choose func(Set) choice
	choose = func(s Set) choice {
		if c, known := best[s]; known {
			return c
		}
		variable := t.top(s)
		c := choice{to[variable], choose(t.child(s, variable, to[variable])).distance}
		for value := range t.sizes[variable] {
			distance := choose(t.child(s, variable, value)).distance
			if counted[variable] {
				distance++
			}
			if distance < c.distance {
				c = choice{value, distance}
			}
		}
		best[s] = c
		return c
	}
	values, distance := append([]int(nil), to...), choose(s).distance
	for s > All {
		values[t.top(s)] = best[s].value
		s = t.child(s, t.top(s), best[s].value)
	}
	return values, distance
}
