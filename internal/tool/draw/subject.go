package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// A subject is a level about to be drawn. Its methods word and colour the
// level's parts alike for every view.
type subject struct {
	*world.World
	Marks
	catalog.Printer
	keys map[world.Name]int // the hue of each name that some lock asks for
}

func newSubject(w *world.World, marks Marks, lang catalog.Lang) *subject {
	s := &subject{World: w, Marks: marks, Printer: catalog.Printer{Lang: lang}, keys: map[world.Name]int{}}
	var keys []world.Name
	for part := range w.Parts() {
		if part.Kind == world.DoorPart || part.Kind == world.EntryPart {
			for _, n := range w.Needs(part) {
				keys = append(keys, namesIn(n.Cond)...)
			}
		}
	}
	var uses [grey]int
	for _, key := range keys {
		if _, seen := s.keys[key]; !seen {
			if h, named := hueNamed(s.DisplayName(key) + " " + s.Spell(world.Has(key, 1))); named {
				if s.keys[key] = h; h != grey {
					uses[h]++
				}
			}
		}
	}
	for _, key := range keys {
		if _, seen := s.keys[key]; !seen {
			spare := uses[:red] // red is kept for keys called so, since it also marks a fault
			s.keys[key] = slices.Index(spare, slices.Min(spare))
			uses[s.keys[key]]++
		}
	}
	return s
}

func item(index int) world.Name   { return world.Name{Kind: world.Held, Index: index} }
func flag(index int) world.Name   { return world.Name{Kind: world.On, Index: index} }
func action(index int) world.Name { return world.Name{Kind: world.Done, Index: index} }

// namesIn returns the items, flags and actions that a condition names.
func namesIn(c *world.Cond) (names []world.Name) {
	for test := range c.Tests() {
		if canBeGained(test) {
			names = append(names, test.Name())
		}
	}
	return names
}

// effects returns the names that an action makes true or changes.
func (s *subject) effects(index int) []world.Name {
	names := []world.Name{action(index)}
	for _, x := range s.Actions[index].Gives {
		names = append(names, item(x.Item))
	}
	for _, c := range s.Actions[index].Changes {
		names = append(names, flag(c.Flag))
	}
	return names
}

// hueOf returns the hue of the first of the names that is a key, or grey.
func (s *subject) hueOf(names ...world.Name) int {
	for _, name := range names {
		if h, isKey := s.keys[name]; isKey {
			return h
		}
	}
	return grey
}

func (s *subject) stack(x world.Stack) string {
	if x.Count == 1 {
		return s.Items[x.Item].Name
	}
	return s.Say(catalog.ItemTimes, s.Items[x.Item].Name, x.Count)
}

func (s *subject) ticks(n int) string { return s.Sprint(narrate.Narrator{World: s.World}.Time(n)) }

// itemRow names a thing that can be gained.
func (s *subject) itemRow(x world.Stack) row {
	if h, isKey := s.keys[item(x.Item)]; isKey {
		return row{icon: keyIcon, text: s.stack(x), hue: h}
	}
	return row{icon: itemIcon, text: s.stack(x), hue: grey}
}

// lockRows returns a row for each conjunct of a condition.
func (s *subject) lockRows(c *world.Cond) (rows []row) {
	for _, part := range c.Conjuncts() {
		rows = append(rows, row{icon: lockIcon, text: s.condition(part), hue: s.hueOf(namesIn(part)...)})
	}
	return rows
}

// doorRows returns what a door asks for and what it changes.
func (s *subject) doorRows(door int) []row {
	terms := s.Terms(world.Part{Kind: world.DoorPart, Index: door})
	rows, opened := s.lockRows(terms.Requires), s.Position != nil && s.Position.Lock(&s.Doors[door]) == nil
	for _, x := range terms.CostOnce {
		rows = append(rows, row{icon: spendIcon, text: s.stack(x), hue: s.hueOf(item(x.Item)), gone: opened})
	}
	for _, x := range terms.CostEach {
		rows = append(rows, row{icon: spendIcon, text: s.Say(catalog.RowEachTime, s.stack(x)), hue: s.hueOf(item(x.Item))})
	}
	for _, c := range terms.Changes {
		change := [...]*catalog.Entry{world.Clear: catalog.ClearsFlag, world.Set: catalog.SetsFlag, world.Toggle: catalog.TogglesFlag}[c.How]
		rows = append(rows, row{icon: flagIcon, text: s.Say(change, s.Flags[c.Flag].Name), hue: s.hueOf(flag(c.Flag))})
	}
	return rows
}

// condition words a condition as it is written, but with the names that are for display.
func (s *subject) condition(c *world.Cond) string {
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		if parts[i] = s.condition(part); len(part.Parts) > 1 {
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
		worded = compared(c, s.DisplayName(c.Name()))
	case world.At:
		if worded = compared(c, s.Say(catalog.RowPlayersIn, s.RoomName(c.Index))); c.Compare == cond.AtLeast && c.Number == 1 {
			worded = s.Say(catalog.RowSomeoneIn, s.RoomName(c.Index))
		}
	case world.Time:
	}
	return cmp.Or(worded, s.Spell(c)) // the clock, `true` and `false` are as they are spelt
}

// compared words a test of a value.
func compared(test *world.Cond, value string) string {
	switch {
	case test.Compare != cond.AtLeast:
		return fmt.Sprintf("%s %s %d", value, test.Compare, test.Number)
	case test.Number != 1:
		return fmt.Sprintf("%s ×%d", value, test.Number)
	}
	return value
}

// room returns the room with an id, or [world.None].
func (s *subject) room(id string) int {
	if room, ok := s.FindRoom(id); ok {
		return room
	}
	return world.None
}

// roomLine returns the line on which a room is defined, or 0.
func (s *subject) roomLine(room int) int {
	if len(s.Level.Rooms) == 0 {
		return 0
	}
	return s.Level.Rooms[room].At.Line
}

// steps returns the steps of the route, if there is one.
func (s *subject) steps() []level.Step {
	if s.Route == nil {
		return nil
	}
	return s.Route.Steps
}

// runs writes rising numbers briefly: "1–3, 7".
func runs(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		part := strconv.Itoa(numbers[0])
		if n > 1 {
			part += "–" + strconv.Itoa(numbers[n-1])
		}
		parts, numbers = append(parts, part), numbers[n:]
	}
	return strings.Join(parts, ", ")
}
