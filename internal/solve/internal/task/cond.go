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

// A Cond is a compiled condition, with every `not` pushed down into its tests. It
// holds when all of its Bits, Ranges and Choices do. A nil *Cond is true. A Cond is
// never changed once made.
type Cond struct {
	Bits    []Bits    // tests of one-bit variables, at most one for each word
	Ranges  []Range   // the other tests
	Choices [][]*Cond // each holds if one of its entries, none nil, does; an empty one is false
}

// Bits holds when, in one word of the store, the bits of On are set and those of Off
// are clear.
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
	OfVar   Subject = iota // a variable of the store
	OfRoom                 // how many players are in a room
	OfClock                // the time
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

// MayHold reports whether a condition with no test outside the store might hold, if
// each variable lies between its values in two stores.
func (c *Cond) MayHold(least, most []uint64) bool {
	if c == nil {
		return true
	}
	for _, b := range c.Bits {
		if most[b.Word]&b.On != b.On || least[b.Word]&b.Off != 0 {
			return false
		}
	}
	for i := range c.Ranges {
		if r := &c.Ranges[i]; r.field.Get(most) < r.Min || r.field.Get(least) > r.Max {
			return false
		}
	}
	for _, choice := range c.Choices {
		if !slices.ContainsFunc(choice, func(c *Cond) bool { return c.MayHold(least, most) }) {
			return false
		}
	}
	return true
}

// Value returns the value that the range tests.
func (r *Range) Value(store []uint64, scene *Scene) (value int) {
	switch r.Of {
	case OfVar:
		return r.field.Get(store)
	case OfRoom:
		for _, room := range scene.Rooms {
			if room == r.Index {
				value++
			}
		}
		return value
	case OfClock:
		if r.Index > 0 {
			return scene.Time % r.Index
		}
		return scene.Time
	}
	panic("task: a range with no subject")
}

// False returns a condition that never holds.
func False() *Cond { return &Cond{Choices: [][]*Cond{nil}} }

// IsFalse reports whether the condition is [False]. One that is not may still never
// hold.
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

func (t *Task) compileCond(c *world.Cond) *Cond {
	all := func(parts []*Cond) *Cond { return And(parts...) }
	oneOf := func(parts []*Cond) *Cond { return Or(parts...) }
	return world.Fold(c, true, t.compileTest, all, oneOf)
}

// compileTest returns the condition that a test has a truth value.
func (t *Task) compileTest(test *world.Cond, truth bool) *Cond {
	s := spans(test, truth)
	if s[1].isEmpty() {
		return t.within(test.Name(), s[0])
	}
	return Or(t.within(test.Name(), s[0]), t.within(test.Name(), s[1]))
}

// A span is the values from least to most.
type span struct{ least, most int }

func (s span) isEmpty() bool { return s.least > s.most }

// spans returns the values that give a test a truth value. Only `!=` needs the
// second span.
func spans(test *world.Cond, truth bool) [2]span {
	n, empty := test.Number, span{1, 0}
	switch test.CompareFor(truth) {
	case cond.AtLeast:
		return [2]span{{n, NoMax}, empty}
	case cond.More:
		return [2]span{{n + 1, NoMax}, empty}
	case cond.AtMost:
		return [2]span{{0, n}, empty}
	case cond.Less:
		return [2]span{{0, n - 1}, empty}
	case cond.Equal:
		return [2]span{{n, n}, empty}
	case cond.Unequal:
		return [2]span{{0, n - 1}, {n + 1, NoMax}}
	}
	panic("task: a comparison that cannot be compiled")
}

// within returns the condition that the value of a name lies in a span. A name
// that matters to no test has no variable, so the spans that are always or never
// met must be settled before the variable is looked up.
func (t *Task) within(name world.Name, s span) *Cond {
	if s.isEmpty() {
		return False()
	}
	if s == (span{0, NoMax}) {
		return nil
	}
	switch name.Kind {
	case world.Held:
		return t.Between(t.Held[name.Index], s.least, s.most)
	case world.On:
		return t.truthWithin(t.On[name.Index], s)
	case world.Done:
		return t.truthWithin(t.Done[name.Index], s)
	case world.At:
		return &Cond{Ranges: []Range{{Of: OfRoom, Index: name.Index, Min: s.least, Max: s.most}}}
	case world.Time:
		return &Cond{Ranges: []Range{{Of: OfClock, Index: name.Index, Min: s.least, Max: s.most}}}
	case world.All, world.Any, world.Not, world.Sum:
	}
	panic("task: a test that cannot be compiled")
}

// truthWithin is within for a flag or action. Conditions read those as 0 or 1,
// though the variable of a flag with a timer counts higher.
func (t *Task) truthWithin(variable int, s span) *Cond {
	if s.least > 1 {
		return False()
	}
	if s.most >= 1 {
		s.most = NoMax
	}
	return t.Between(variable, s.least, s.most)
}

// Tests yields every test in a condition, those of single bits as ranges too.
func (t *Task) Tests(c *Cond) iter.Seq[Range] {
	return func(yield func(Range) bool) {
		t.AnyTest(c, func(r Range) bool { return !yield(r) })
	}
}

// AnyTest reports whether one of the [Task.Tests] of a condition is of some sort.
func (t *Task) AnyTest(c *Cond, is func(Range) bool) bool {
	if c == nil {
		return false
	}
	for _, b := range c.Bits {
		for rest := b.On | b.Off; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest)
			v := t.VarAt(b.Word, bit)
			r := Range{Of: OfVar, Index: v, field: t.Vars[v].Field}
			if b.On>>bit&1 != 0 {
				r.Min, r.Max = 1, NoMax
			}
			if is(r) {
				return true
			}
		}
	}
	inChoice := func(choice []*Cond) bool {
		return slices.ContainsFunc(choice, func(part *Cond) bool { return t.AnyTest(part, is) })
	}
	return slices.ContainsFunc(c.Ranges, is) || slices.ContainsFunc(c.Choices, inChoice)
}

// MayShut reports whether a condition that holds can cease to.
func (t *Task) MayShut(c *Cond) bool {
	return t.AnyTest(c, func(r Range) bool {
		return r.Of != OfVar || r.Min > 0 && t.Vars[r.Index].Falls || r.Max != NoMax && t.Vars[r.Index].Rises
	})
}
