package world

import (
	"strconv"
	"strings"

	"example.com/wayout/internal/model/cond"
)

// Spell writes a condition in the condition language, with the designer's own named
// conditions, options and sums.
func (w *World) Spell(c *Cond) string {
	switch c = c.AsWritten(); {
	case c != nil && c.Short != nil:
		return c.Short.spell(cond.Quote, func(name Name) string { return w.spellTest(Has(name, 1)) })
	case c.IsTrue():
		return "true"
	case c.IsFalse():
		return "false"
	case c.IsTest():
		return w.spellTest(c)
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		if parts[i] = w.Spell(part); part.NeedsBracketsIn(c) {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if c.Kind == Not {
		return "not " + parts[0]
	}
	if c.Kind == Sum {
		return compared(strings.Join(parts, " + "), cond.AtLeast, c.Number)
	}
	if c.Kind == Any {
		return strings.Join(parts, " or ")
	}
	return strings.Join(parts, " and ")
}

// NeedsBracketsIn reports whether c is spelt in brackets as a part of another condition.
func (c *Cond) NeedsBracketsIn(whole *Cond) bool {
	if c = c.AsWritten(); c.Short != nil {
		return whole.Kind == Not && len(c.Short.Terms) > 1
	}
	return c.Kind <= Any && len(c.Parts) > 1
}

// ShorthandName words a shorthand as it is written, but with the names that are for display.
func (w *World) ShorthandName(s *Shorthand) string {
	return s.spell(func(id string) string { return id }, w.DisplayName)
}

func (s *Shorthand) spell(definition func(id string) string, name func(Name) string) string {
	terms := make([]string, len(s.Terms))
	for i, term := range s.Terms {
		if term.Definition != nil {
			terms[i] = definition(term.Definition.ID)
		} else {
			terms[i] = name(term.Name)
		}
	}
	if s.IsBareName() {
		return terms[0]
	}
	return compared(strings.Join(terms, " + "), s.Compare, s.Number)
}

func compared(value string, compare cond.Compare, number int) string {
	return value + " " + compare.String() + " " + strconv.Itoa(number)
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
	case Time:
		if value = "time"; c.Index > 0 {
			value += " % " + strconv.Itoa(c.Index)
		}
	case All, Any, Not, Sum: // are not tests
	}
	if c.Kind != Time && c.Compare == cond.AtLeast && c.Number == 1 {
		return value
	}
	return compared(value, c.Compare, c.Number)
}
