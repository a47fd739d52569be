package world

import (
	"iter"
	"strconv"
	"strings"

	"example.com/wayout/internal/model/cond"
)

// A Cond is a resolved condition. A nil *Cond is true.
type Cond struct {
	Kind    Kind
	Parts   []*Cond // of All, Any and Not; none is nil
	Index   int     // the item, flag, action or room; for Time the modulus, from 2, or 0
	Compare cond.Compare
	Number  int
}

// A Kind is the form of a condition. All of nothing is true; Any of nothing is false.
type Kind uint8

// The forms. From Held on they are tests, which compare a value with a number.
const (
	All Kind = iota
	Any
	Not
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

// IsTest reports whether c compares a value with a number.
func (c *Cond) IsTest() bool { return c.Kind >= Held }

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

// Spell writes a condition in the condition language.
func (w *World) Spell(c *Cond) string {
	switch {
	case c == nil, c.Kind == All && len(c.Parts) == 0:
		return "true"
	case c.Kind == Any && len(c.Parts) == 0:
		return "false"
	case c.IsTest():
		return w.spellTest(c)
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		if parts[i] = w.Spell(part); part.Kind <= Any && len(part.Parts) > 1 {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	switch c.Kind {
	case Not:
		return "not " + parts[0]
	case Any:
		return strings.Join(parts, " or ")
	}
	return strings.Join(parts, " and ")
}

func (w *World) spellTest(c *Cond) string {
	var value string
	switch c.Kind {
	case Held:
		value = cond.Quote(w.Items[c.Index].ID)
	case On:
		value = cond.Quote(w.Flags[c.Index].ID)
	case Done:
		value = cond.Quote(w.Actions[c.Index].ID)
	case At:
		value = "at(" + cond.Quote(w.Rooms[c.Index].ID) + ")"
	default:
		if value = "time"; c.Index > 0 {
			value += " % " + strconv.Itoa(c.Index)
		}
	}
	if c.Kind != Time && c.Compare == cond.AtLeast && c.Number == 1 {
		return value
	}
	return value + " " + c.Compare.String() + " " + strconv.Itoa(c.Number)
}
