package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

// A subject is a level about to be drawn. Its methods word and colour the
// level's parts alike for every view.
type subject struct {
	*world.World
	Marks
	catalog.Lang
	keys map[world.Name]int // the hue of each name that some lock asks for
}

func newSubject(w *world.World, marks Marks, lang catalog.Lang) *subject {
	s := &subject{World: w, Marks: marks, Lang: lang, keys: map[world.Name]int{}}
	var keys []world.Name
	for i := range w.Doors {
		keys = append(keys, doorNeeds(&w.Doors[i])...)
	}
	for i := range w.Rooms {
		keys = append(keys, roomNeeds(&w.Rooms[i])...)
	}
	var uses [grey]int
	for _, key := range keys {
		if _, seen := s.keys[key]; !seen {
			if h, named := hueNamed(s.name(key) + " " + s.id(key)); named {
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

// namesIn returns the items, flags and actions that a condition and some bags name.
func namesIn(c *world.Cond, bags ...world.Bag) (names []world.Name) {
	for test := range c.Tests() {
		if test.Kind <= world.Done {
			names = append(names, world.Name{Kind: test.Kind, Index: test.Index})
		}
	}
	for _, stack := range slices.Concat(bags...) {
		names = append(names, item(stack.Item))
	}
	return names
}

func doorNeeds(d *world.Door) []world.Name { return namesIn(d.Requires, d.Consumes, d.Toll) }

func roomNeeds(r *world.Room) []world.Name {
	names := namesIn(r.Requires)
	for _, a := range r.UnlockedBy {
		names = append(names, action(a))
	}
	return names
}

// effects returns the names that an action makes true or changes.
func (s *subject) effects(index int) []world.Name {
	names := append([]world.Name{action(index)}, namesIn(nil, s.Actions[index].Gives)...)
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

func (s *subject) name(n world.Name) string {
	switch n.Kind {
	case world.Held:
		return s.Items[n.Index].Name
	case world.On:
		return s.Flags[n.Index].Name
	}
	return s.ActionName(n.Index)
}

func (s *subject) id(n world.Name) string {
	return s.Spell(&world.Cond{Kind: n.Kind, Index: n.Index, Compare: cond.AtLeast, Number: 1})
}

func (s *subject) stack(x world.Stack) string {
	if x.Count == 1 {
		return s.Items[x.Item].Name
	}
	return s.Items[x.Item].Name + " ×" + strconv.Itoa(x.Count)
}

func (s *subject) ticks(n int) string { return narrate.Teller{Lang: s.Lang}.Time(s.World, n) }

func (s *subject) players(n int) string {
	return s.Pick(terminal.Plural(n, "player"), strconv.Itoa(n)+" 人")
}

// itemRow names a thing that can be gained.
func (s *subject) itemRow(x world.Stack) row {
	if h, isKey := s.keys[item(x.Item)]; isKey {
		return row{icon: keyIcon, text: s.stack(x), hue: h}
	}
	return row{icon: itemIcon, text: s.stack(x), hue: grey}
}

// lockRows returns a row for each part of a condition.
func (s *subject) lockRows(c *world.Cond) (rows []row) {
	switch {
	case c == nil:
		return nil
	case c.Kind != world.All:
		return []row{{icon: lockIcon, text: s.condition(c), hue: s.hueOf(namesIn(c)...)}}
	}
	for _, part := range c.Parts {
		rows = append(rows, s.lockRows(part)...)
	}
	return rows
}

// spendRows returns a row for each item that is paid, each worded by a format.
func (s *subject) spendRows(bag world.Bag, format string) (rows []row) {
	for _, x := range bag {
		rows = append(rows, row{icon: spendIcon, text: fmt.Sprintf(format, s.stack(x)), hue: s.hueOf(item(x.Item))})
	}
	return rows
}

// doorRows returns what a door asks for and what it changes.
func (s *subject) doorRows(d *world.Door) []row {
	spent := s.spendRows(d.Consumes, "%s")
	for i := range spent {
		spent[i].gone = s.Position != nil && s.Position.Opened[d.Lock]
	}
	rows := slices.Concat(s.lockRows(d.Requires), spent, s.spendRows(d.Toll, s.Pick("%s each time", "每次 %s")))
	for _, c := range d.Changes {
		verb := [...]string{world.Clear: s.Pick("clears ", "关闭 "), world.Set: s.Pick("sets ", "开启 "), world.Toggle: s.Pick("toggles ", "切换 ")}[c.How]
		rows = append(rows, row{icon: flagIcon, text: verb + s.Flags[c.Flag].Name, hue: s.hueOf(flag(c.Flag))})
	}
	return rows
}

// condition words a condition with the names that are for display.
func (s *subject) condition(c *world.Cond) string {
	switch {
	case c.Kind == world.Time, !c.IsTest() && len(c.Parts) == 0:
		return s.Spell(c)
	case c.IsTest():
		return s.test(c)
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		if parts[i] = s.condition(part); len(part.Parts) > 1 {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	switch c.Kind {
	case world.Not:
		return s.Pick("not ", "非 ") + parts[0]
	case world.Any:
		return strings.Join(parts, s.Pick(" or ", " 或 "))
	}
	return strings.Join(parts, s.Pick(" and ", " 且 "))
}

func (s *subject) test(c *world.Cond) string {
	var value string
	if c.Kind == world.At {
		value = fmt.Sprintf(s.Pick("players in %s", "%s有人"), s.RoomName(c.Index))
	} else {
		value = s.name(world.Name{Kind: c.Kind, Index: c.Index})
	}
	switch {
	case c.Compare != cond.AtLeast:
		return fmt.Sprintf("%s %s %d", value, c.Compare, c.Number)
	case c.Number != 1:
		return fmt.Sprintf("%s ×%d", value, c.Number)
	case c.Kind == world.At:
		return fmt.Sprintf(s.Pick("someone in %s", "%s有人"), s.RoomName(c.Index))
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
