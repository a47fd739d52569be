package world

import (
	"strconv"
	"strings"

	"example.com/wayout/internal/model/cond"
)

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
	if c.Kind == Not {
		return "not " + parts[0]
	}
	if c.Kind == Any {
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
	case Time:
		if value = "time"; c.Index > 0 {
			value += " % " + strconv.Itoa(c.Index)
		}
	case All, Any, Not: // are not tests
	}
	if c.Kind != Time && c.Compare == cond.AtLeast && c.Number == 1 {
		return value
	}
	return value + " " + c.Compare.String() + " " + strconv.Itoa(c.Number)
}
