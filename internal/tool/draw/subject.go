package draw

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
)

// A subject is a level about to be drawn. Its methods word and colour the
// level's parts alike for every view.
type subject struct {
	*world.World
	Marks
	catalog.Printer
	beginning *rules.State
	watched   map[int][]watch     // by room
	useful    map[world.Name]bool // see [subject.findUseful]
	keys      map[world.Name]int  // the hue of each name that some lock asks for
	steps     []step              // of the route, if there is one
	stops     []narrate.Stop      // of the route, with its waits, if a map numbers those and not its steps
	locks     map[world.Name]int  // how many tests of each name the locks have
}

// A step is a step of the route, with when it ends and the rooms in which it starts and ends.
type step struct {
	rules.Timed
	until, from, to int
}

func newSubject(w *world.World, marks Marks, lang catalog.Lang) *subject {
	s := &subject{World: w, Marks: marks, Printer: catalog.Printer{Lang: lang}, keys: map[world.Name]int{}, locks: map[world.Name]int{}}
	s.beginning = rules.Begin(w)
	s.watched, s.useful = s.watches(), s.findUseful()
	s.colourKeys()
	if marks.Route != nil {
		rooms := slices.Clone(w.Start) // by player
		for _, st := range marks.Route.Steps {
			room := &rooms[st.Players.First()]
			described := w.Step(st.Kind, st.Index, *room)
			s.steps = append(s.steps, step{st, st.At + described.Time, *room, described.To})
			*room = described.To
		}
	}
	return s
}

// colourKeys gives each key the hue that its name calls for, or else the least used.
func (s *subject) colourKeys() {
	var keys []world.Name
	for part := range s.Parts() {
		if part.Kind == world.DoorPart || part.Kind == world.EntryPart {
			for _, n := range s.Needs(part) {
				keys = append(keys, namesIn(n.Cond)...)
			}
		}
	}
	var uses [grey]int
	for _, key := range keys {
		s.locks[key]++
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
}

// namesIn returns the items, flags and actions that a condition names.
func namesIn(c *world.Cond) (names []world.Name) {
	for test := range c.Tests() {
		if test.TestsGain() {
			names = append(names, test.Name())
		}
	}
	return names
}

// effects returns the names that an action makes true or changes.
func (s *subject) effects(index int) []world.Name {
	names := []world.Name{world.Done.Of(index)}
	for _, x := range s.Actions[index].Gives {
		names = append(names, world.Held.Of(x.Item))
	}
	for _, c := range s.Actions[index].Changes {
		names = append(names, world.On.Of(c.Flag))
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

// clock tells a moment, with no unit.
func (s *subject) clock(time int) string { return narrate.Unit(s.Level.Unit).Clock(time) }

// isLate reports whether the route wins, but only after the time limit.
func (s *subject) isLate() bool {
	return s.Wins && s.TimeLimit != world.None && s.Route.Time > s.TimeLimit
}

// itemRows names things that can be gained, or that are gone.
func (s *subject) itemRows(bag world.Bag, gone bool) (rows []row) {
	for _, x := range bag {
		r := row{icon: itemIcon, text: s.stack(x), hue: grey, gone: gone}
		if h, isKey := s.keys[world.Held.Of(x.Item)]; isKey {
			r.icon, r.hue = keyIcon, h
		} else if !s.useful[world.Held.Of(x.Item)] {
			r.icon, r.text = decoyIcon, s.Say(catalog.RowDecoy, r.text)
		}
		rows = append(rows, r)
	}
	return rows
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
		rows = append(rows, row{icon: spendIcon, text: s.stack(x), hue: s.hueOf(world.Held.Of(x.Item)), gone: opened})
	}
	for _, x := range terms.CostEach {
		rows = append(rows, row{icon: spendIcon, text: s.Say(catalog.RowEachTime, s.stack(x)), hue: s.hueOf(world.Held.Of(x.Item))})
	}
	return append(rows, s.changeRows(terms.Changes)...)
}

// changeRows says what becomes of some flags.
func (s *subject) changeRows(changes []world.Change) (rows []row) {
	for _, c := range changes {
		change := [...]*catalog.Entry{world.Clear: catalog.ClearsFlag, world.Set: catalog.SetsFlag, world.Toggle: catalog.TogglesFlag}[c.How]
		rows = append(rows, row{icon: flagIcon, text: s.Say(change, s.Flags[c.Flag].Name), hue: s.hueOf(world.On.Of(c.Flag))})
	}
	return rows
}

// entryRows returns what coming into a room asks for.
func (s *subject) entryRows(room int) []row {
	terms := s.Terms(world.Part{Kind: world.EntryPart, Index: room})
	rows := s.lockRows(terms.Requires)
	if by := terms.UnlockedBy; len(by) > 0 {
		rows = append(rows, row{icon: lockIcon, text: s.condition(terms.Unlocked()), hue: s.hueOf(world.Done.Of(by[0]))})
	}
	return rows
}

// roomLine returns the line on which a room is defined, or 0.
func (s *subject) roomLine(room int) int {
	if len(s.Level.Rooms) == 0 {
		return 0
	}
	return s.Level.Rooms[room].At.Line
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
