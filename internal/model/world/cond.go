package world

import (
	"iter"

	"example.com/wayout/internal/model/cond"
)

// A Cond is a resolved condition. A nil *Cond is true.
type Cond struct {
	Kind    CondKind
	Parts   []*Cond // of All, Any, Not and Sum; none is nil
	Index   int     // the item, flag, action or room; for Time the modulus, from 2, or 0
	Compare cond.Compare
	Number  int

	// These keep what the designer wrote, for messages. Only an All or an Any has them.
	Short *Shorthand // the named condition, option or sum that it stands for, or nil
	Full  *Cond      // if options have made it `true` or `false`, all that was written
}

// A CondKind is the form of a condition. All of nothing is true; Any of nothing is false.
type CondKind uint8

// The forms. From Held on they are tests, which compare a value with a number.
const (
	All CondKind = iota
	Any
	Not
	Sum  // its parts add up to at least Number; only with the feature [LargeSums]
	Held // how many of an item
	On   // 1 if a flag is on
	Done // 1 if an action has ended
	At   // how many players are in a room
	Time // the clock
)

// constant returns the condition `true` or `false`.
func constant(holds bool) *Cond {
	if holds {
		return &Cond{Kind: All}
	}
	return &Cond{Kind: Any}
}

// IsTrue reports whether c is plainly `true`, as written or by the level's options.
func (c *Cond) IsTrue() bool { return c == nil || c.Kind == All && len(c.Parts) == 0 }

// IsFalse is [Cond.IsTrue] for `false`.
func (c *Cond) IsFalse() bool { return c != nil && c.Kind == Any && len(c.Parts) == 0 }

// IsTest reports whether c compares a value with a number.
func (c *Cond) IsTest() bool { return c.Kind >= Held }

// TestsGain reports whether c is a test of something that can be among [World.Gains].
func (c *Cond) TestsGain() bool {
	switch c.Kind {
	case Held, On, Done:
		return true
	case At, Time, All, Any, Not, Sum:
	}
	return false
}

// Tests yields each test in c, and whether it stands under an odd number of nots.
func (c *Cond) Tests() iter.Seq2[*Cond, bool] {
	return func(yield func(*Cond, bool) bool) { c.tests(false, yield) }
}

func (c *Cond) tests(negated bool, yield func(*Cond, bool) bool) bool {
	if c == nil {
		return true
	}
	if c.IsTest() {
		return yield(c, negated)
	}
	for _, part := range c.Parts {
		if !part.tests(negated != (c.Kind == Not), yield) {
			return false
		}
	}
	return true
}

// Has returns the test that the value of a name is at least count.
func Has(name Name, count int) *Cond {
	return &Cond{Kind: name.Kind, Index: name.Index, Compare: cond.AtLeast, Number: count}
}

// Name returns what a test reads.
func (c *Cond) Name() Name { return Name{c.Kind, c.Index} }

// Reads reports whether c tests a name, or with the Index None any name of that kind.
func (c *Cond) Reads(name Name) bool {
	for test := range c.Tests() {
		if test.Kind == name.Kind && (test.Index == name.Index || name.Index == None) {
			return true
		}
	}
	return false
}

// CompareFor returns the comparison that holds exactly when a test has a truth value.
func (c *Cond) CompareFor(truth bool) cond.Compare {
	if truth {
		return c.Compare
	}
	return c.Compare.Negated()
}

// Least returns the least value that gives a test a truth value, or 0 if none
// does; and whether every larger value does too, so that more is never worse.
func (c *Cond) Least(truth bool) (least int, orMore bool) {
	switch c.CompareFor(truth) {
	case cond.AtLeast:
		return c.Number, true
	case cond.More:
		return c.Number + 1, true
	case cond.Equal:
		return c.Number, false
	case cond.Unequal:
		if c.Number == 0 {
			return 1, true
		}
	case cond.AtMost, cond.Less:
	}
	return 0, false
}

// Conjuncts returns, in a new slice, the conditions that all hold exactly when c does.
// A named condition or a sum stays whole.
func (c *Cond) Conjuncts() []*Cond {
	if c == nil {
		return nil
	}
	if c.Kind != All || c.Short != nil || c.Full != nil {
		return []*Cond{c}
	}
	var parts []*Cond
	for _, part := range c.Parts {
		parts = append(parts, part.Conjuncts()...)
	}
	return parts
}

// split says what it takes for c, which is no test, to have a truth value: that
// all of its parts have partTruth, or else that any one has. For a Sum that is needed,
// but is not enough.
func (c *Cond) split(truth bool) (parts []*Cond, partTruth, all bool) {
	switch {
	case c == nil:
		return nil, truth, truth
	case c.Kind == Not:
		return c.Parts, !truth, true
	case c.Kind == Sum && !truth:
		return nil, truth, true
	}
	return c.Parts, truth, truth == (c.Kind == All)
}

// Can reports whether c can have a truth value, given which of its tests can. It
// takes the tests one by one, so `a and not a` can hold if a can be either.
func (c *Cond) Can(truth bool, test func(test *Cond, truth bool) bool) bool {
	if c != nil && c.IsTest() {
		return test(c, truth)
	}
	if c != nil && c.Kind == Sum {
		return c.sumCan(truth, test)
	}
	parts, truth, all := c.split(truth)
	for _, part := range parts {
		if part.Can(truth, test) != all {
			return !all
		}
	}
	return all
}

// Fold works out what it takes for c to have a truth value, from what it takes for
// each test: `all` combines parts that are needed together, and `oneOf`
// alternatives. The nots are pushed down to the tests, so `not (a and b)` is
// oneOf(test(a, false), test(b, false)). The result is exact unless the level has
// [LargeSums], for which it asks too little.
func Fold[T any](c *Cond, truth bool, test func(test *Cond, truth bool) T, all, oneOf func([]T) T) T {
	return fold(c, truth, false, test, all, oneOf)
}

func fold[T any](c *Cond, truth, asWritten bool, test func(*Cond, bool) T, all, oneOf func([]T) T) T {
	if asWritten {
		c = c.AsWritten()
	}
	if c != nil && (c.IsTest() || asWritten && c.Short != nil) {
		return test(c, truth)
	}
	parts, truth, together := c.split(truth)
	results := make([]T, len(parts))
	for i, part := range parts {
		results[i] = fold(part, truth, asWritten, test, all, oneOf)
	}
	if together {
		return all(results)
	}
	return oneOf(results)
}

// Deciding says why c has a truth value. It yields enough of its tests to show
// that, each with its own value: of parts that are needed together all, and of
// alternatives the first that serves. It yields nothing if c has the other value.
// holds tests a condition in the position that is being explained.
func (c *Cond) Deciding(truth bool, holds func(*Cond) bool) iter.Seq2[*Cond, bool] {
	return func(yield func(*Cond, bool) bool) {
		if c != nil && holds(c) == truth {
			c.deciding(truth, holds, yield)
		}
	}
}

func (c *Cond) deciding(truth bool, holds func(*Cond) bool, yield func(*Cond, bool) bool) bool {
	if c.IsTest() {
		return yield(c, truth)
	}
	if c.Kind == Sum {
		return c.sumDeciding(truth, holds, yield)
	}
	parts, truth, all := c.split(truth)
	for _, part := range parts {
		if !all && holds(part) == truth {
			return part.deciding(truth, holds, yield)
		}
		if all && !part.deciding(truth, holds, yield) {
			return false
		}
	}
	return true
}

// Conds yields every condition in the world that is not nil.
func (w *World) Conds() iter.Seq[*Cond] {
	return func(yield func(*Cond) bool) {
		more := true
		visit := func(c *Cond) { more = more && (c == nil || yield(c)) }
		for i := range w.Rooms {
			visit(w.Rooms[i].Requires)
		}
		for i := range w.Doors {
			visit(w.Doors[i].Requires)
		}
		for i := range w.Actions {
			visit(w.Actions[i].Requires)
		}
		for i := range w.NPCs {
			visit(w.NPCs[i].Catches)
		}
		visit(w.Goal)
	}
}

// Plates yields the room of each at() test in the world.
func (w *World) Plates() iter.Seq[int] {
	return func(yield func(int) bool) {
		for c := range w.Conds() {
			for test := range c.Tests() {
				if test.Kind == At && !yield(test.Index) {
					return
				}
			}
		}
	}
}
