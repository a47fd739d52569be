package task

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// A Cond is a condition with its negations worked in. It holds when all of its
// parts do. A nil *Cond is true. A Cond is never changed once made.
type Cond struct {
	Bits    []Bits    // tests of one-bit variables, at most one for each word
	Ranges  []Range   // the other tests
	Choices [][]*Cond // each holds if one of its entries, none nil, does; an empty one is false
}

// Bits tests one word of the store.
type Bits struct {
	Word    int
	On, Off uint64
}

// A Range holds when a value is from Min to Max.
type Range struct {
	Of       Subject
	Index    int // the variable, the room, or the modulus of the clock (0 for none)
	Min, Max int
	field    search.Field
}

// A Subject is what a Range tests.
type Subject uint8

// The subjects.
const (
	OfVar Subject = iota
	OfRoom
	OfClock
)

// NoMax is the Max of a Range that has none.
const NoMax = math.MaxInt

// A Scene is what conditions test outside the store. It may be nil where the
// task has no plates and does not read the clock.
type Scene struct {
	Time  int
	Rooms []int // the room of each player whom at() counts; world.None is no room
}

// Holds tests the condition.
func (c *Cond) Holds(store []uint64, scene *Scene) bool {
	if c == nil {
		return true
	}
	for _, b := range c.Bits {
		if word := store[b.Word]; word&b.On != b.On || word&b.Off != 0 {
			return false
		}
	}
	for i := range c.Ranges {
		r := &c.Ranges[i]
		if value := r.Value(store, scene); value < r.Min || value > r.Max {
			return false
		}
	}
	for _, choice := range c.Choices {
		if !slices.ContainsFunc(choice, func(c *Cond) bool { return c.Holds(store, scene) }) {
			return false
		}
	}
	return true
}

// Value returns the value that the range tests.
func (r *Range) Value(store []uint64, scene *Scene) (value int) {
	switch {
	case r.Of == OfVar:
		return r.field.Get(store)
	case r.Of == OfClock && r.Index > 0:
		return scene.Time % r.Index
	case r.Of == OfClock:
		return scene.Time
	}
	for _, room := range scene.Rooms {
		if room == r.Index {
			value++
		}
	}
	return value
}

// False returns a condition that never holds.
func False() *Cond { return &Cond{Choices: [][]*Cond{nil}} }

// IsFalse reports whether the condition is plainly one that never holds.
func (c *Cond) IsFalse() bool { return c != nil && len(c.Choices) == 1 && len(c.Choices[0]) == 0 }

// And returns the condition that all of the parts hold.
func And(parts ...*Cond) *Cond {
	var all *Cond
	shared := true // all is still one of the parts
	for _, part := range parts {
		switch {
		case part.IsFalse():
			return part
		case part == nil || part == all:
			continue
		case all == nil:
			all = part
			continue
		case shared:
			all, shared = &Cond{slices.Clone(all.Bits), slices.Clone(all.Ranges), slices.Clone(all.Choices)}, false
		}
		if !all.add(part) {
			return False()
		}
	}
	return all
}

// add makes c test part as well, and reports whether c can still hold.
func (c *Cond) add(part *Cond) bool {
	for _, b := range part.Bits {
		i, found := slices.BinarySearchFunc(c.Bits, b.Word, func(x Bits, word int) int { return x.Word - word })
		if !found {
			c.Bits = slices.Insert(c.Bits, i, b)
			continue
		}
		c.Bits[i].On |= b.On
		c.Bits[i].Off |= b.Off
		if c.Bits[i].On&c.Bits[i].Off != 0 {
			return false
		}
	}
	for _, r := range part.Ranges {
		i := slices.IndexFunc(c.Ranges, func(x Range) bool { return x.Of == r.Of && x.Index == r.Index })
		if i < 0 {
			c.Ranges = append(c.Ranges, r)
			continue
		}
		both := &c.Ranges[i]
		if both.Min, both.Max = max(both.Min, r.Min), min(both.Max, r.Max); both.Min > both.Max {
			return false
		}
	}
	c.Choices = append(c.Choices, part.Choices...)
	return true
}

// Or returns the condition that one of the parts holds.
func Or(parts ...*Cond) *Cond {
	if slices.Contains(parts, nil) {
		return nil
	}
	choice := slices.DeleteFunc(slices.Clone(parts), (*Cond).IsFalse)
	if len(choice) == 1 {
		return choice[0]
	}
	return &Cond{Choices: [][]*Cond{choice}}
}

// Between returns the condition that a variable is from least to most.
func (t *Task) Between(variable, least, most int) *Cond {
	v := &t.Vars[variable]
	if most >= v.Most {
		most = NoMax
	}
	switch {
	case least > min(most, v.Most):
		return False()
	case least <= 0 && most == NoMax:
		return nil
	case v.Most > 1:
		return &Cond{Ranges: []Range{{OfVar, variable, least, most, v.Field}}}
	case least == 1:
		return &Cond{Bits: []Bits{{Word: int(v.Word), On: v.Bits()}}}
	}
	return &Cond{Bits: []Bits{{Word: int(v.Word), Off: v.Bits()}}}
}

// compileCond compiles c, or its negation.
func (t *Task) compileCond(c *world.Cond, negated bool) *Cond {
	switch {
	case c == nil:
		return nil
	case c.Kind == world.Not:
		return t.compileCond(c.Parts[0], !negated)
	case c.IsTest():
		s := spans(c, negated)
		if s[1][0] > s[1][1] {
			return t.compileTest(c, s[0][0], s[0][1])
		}
		return Or(t.compileTest(c, s[0][0], s[0][1]), t.compileTest(c, s[1][0], s[1][1]))
	}
	parts := make([]*Cond, len(c.Parts))
	for i, part := range c.Parts {
		parts[i] = t.compileCond(part, negated)
	}
	if (c.Kind == world.All) != negated {
		return And(parts...)
	}
	return Or(parts...)
}

// spans returns the values, as least and most, for which a test holds. Where
// least is above most a span is empty.
func spans(test *world.Cond, negated bool) [2][2]int {
	compare, n, empty := test.Compare, test.Number, [2]int{1, 0}
	if negated {
		compare = compare.Negated()
	}
	return [...][2][2]int{
		cond.AtLeast: {{n, NoMax}, empty},
		cond.More:    {{n + 1, NoMax}, empty},
		cond.AtMost:  {{0, n}, empty},
		cond.Less:    {{0, n - 1}, empty},
		cond.Equal:   {{n, n}, empty},
		cond.Unequal: {{0, n - 1}, {n + 1, NoMax}},
	}[compare]
}

func (t *Task) compileTest(test *world.Cond, least, most int) *Cond {
	switch {
	case least > most:
		return False()
	case least == 0 && most == NoMax:
		return nil
	case test.Kind == world.At:
		return &Cond{Ranges: []Range{{Of: OfRoom, Index: test.Index, Min: least, Max: most}}}
	case test.Kind == world.Time:
		return &Cond{Ranges: []Range{{Of: OfClock, Index: test.Index, Min: least, Max: most}}}
	case test.Kind == world.Held:
		return t.Between(t.Held[test.Index], least, most)
	case least > 1:
		return False()
	case most >= 1: // a timer counts past 1
		most = NoMax
	}
	if test.Kind == world.On {
		return t.Between(t.On[test.Index], least, most)
	}
	return t.Between(t.Done[test.Index], least, most)
}

// Tests yields every test in a condition, those of single bits as ranges too.
func (t *Task) Tests(c *Cond) iter.Seq[Range] {
	return func(yield func(Range) bool) { t.tests(c, yield) }
}

func (t *Task) tests(c *Cond, yield func(Range) bool) bool {
	if c == nil {
		return true
	}
	for _, b := range c.Bits {
		for rest := b.On | b.Off; rest != 0; rest &= rest - 1 {
			v := t.VarAt(b.Word, bits.TrailingZeros64(rest))
			r := Range{Of: OfVar, Index: v, field: t.Vars[v].Field}
			if b.On&rest&-rest != 0 {
				r.Min, r.Max = 1, NoMax
			}
			if !yield(r) {
				return false
			}
		}
	}
	for _, r := range c.Ranges {
		if !yield(r) {
			return false
		}
	}
	for _, choice := range c.Choices {
		for _, part := range choice {
			if !t.tests(part, yield) {
				return false
			}
		}
	}
	return true
}
