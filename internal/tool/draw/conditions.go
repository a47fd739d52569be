package draw

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
)

// condition words a condition as it is written, but with the names that are for display.
func (s *subject) condition(c *world.Cond) string {
	if c = c.AsWritten(); c.Short != nil {
		return s.ShorthandName(c.Short)
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		if parts[i] = s.condition(part); part.NeedsBracketsIn(c) {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	var worded string
	switch c.Kind {
	case world.Not:
		worded = s.Say(catalog.RowNot, parts[0])
	case world.Any:
		worded = strings.Join(parts, s.Say(catalog.RowOr))
	case world.All:
		worded = strings.Join(parts, s.Say(catalog.RowAnd))
	case world.Held, world.On, world.Done:
		worded = s.compared(c, s.DisplayName(c.Name()))
	case world.At:
		if worded = s.compared(c, s.Say(catalog.RowPlayersIn, s.RoomName(c.Index))); c.Compare == cond.AtLeast && c.Number == 1 {
			worded = s.Say(catalog.RowSomeoneIn, s.RoomName(c.Index))
		}
	case world.Time, world.Sum:
	}
	return cmp.Or(worded, s.Spell(c)) // the clock, `true` and `false` are as they are spelt
}

// compared words a test of a value.
func (s *subject) compared(test *world.Cond, value string) string {
	switch {
	case test.Compare != cond.AtLeast:
		return fmt.Sprintf("%s %s %d", value, test.Compare, test.Number)
	case test.Number != 1:
		return s.Say(catalog.ItemTimes, value, test.Number)
	}
	return value
}
