package puzzlesheet

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
)

// This file spells the cells that list names.

// A Speller spells single cells of a sheet that is being edited.
type Speller struct{ writer *writer }

// NewSpeller returns the speller for an edited copy of a level that was read from a sheet.
func NewSpeller(original, edited *world.World, say catalog.Printer) Speller {
	s := &writer{World: original, say: say, setters: map[int]int{}}
	s.refuseMechanics() // which finds the setters
	s.quoteAll, s.World = s.namesCollide(), edited
	return Speller{s}
}

// Needs spells some conditions of a puzzle.
func (s Speller) Needs(puzzle int, all []*world.Cond) string { return s.writer.needs(puzzle, all) }

// Things spells a list of things.
func (s Speller) Things(bag world.Bag) string { return s.writer.bag(bag) }

func (s *writer) isName(text string) bool {
	_, ok := s.FindName(text)
	return ok
}

// namesCollide reports whether names that are listed as they are could read as another,
// as "salt" and "pepper" could if a third were "salt, pepper".
func (s *writer) namesCollide() bool {
	collides := func(id string) bool { return slices.ContainsFunc(sheet.NamesWithin(id), s.isName) }
	for i, a := range s.Actions {
		if collides(a.ID) || collides(s.Area(i)) {
			return true
		}
	}
	return slices.ContainsFunc(s.Items, func(item world.Item) bool { return collides(item.ID) })
}

func (s *writer) name(id string) string {
	if s.quoteAll {
		return `"` + id + `"`
	}
	return sheet.Listed(id)
}

func (s *writer) list(entries []string) string {
	return strings.Join(entries, s.say.Sprint(catalog.ListComma))
}

func (s *writer) stack(item, count int) string {
	if count == 1 {
		return s.name(s.Items[item].ID)
	}
	return s.name(s.Items[item].ID) + " x" + strconv.Itoa(count)
}

func (s *writer) bag(bag world.Bag) string {
	entries := make([]string, len(bag))
	for i, stack := range bag {
		entries[i] = s.stack(stack.Item, stack.Count)
	}
	return s.list(entries)
}

// needsAndOpens returns the cells of those two columns.
func (s *writer) needsAndOpens() (needs, opens []string) {
	locks, opened := s.roomLocks(), make([][]string, len(s.Actions))
	for i, a := range s.Actions {
		conjuncts := a.Requires.Conjuncts()
		if lock := locks[ident.Key(s.Area(i))]; lock != nil {
			conjuncts = conjuncts[:len(conjuncts)-1]
			for _, opener := range lock.openers {
				if lock.first == i {
					opened[opener] = append(opened[opener], s.name(s.Area(i)))
				}
			}
		}
		needs = append(needs, s.needs(i, conjuncts))
	}
	for _, rooms := range opened {
		opens = append(opens, s.list(rooms))
	}
	return needs, opens
}

// A roomLock says that every puzzle of a room waits for one of some others.
type roomLock struct {
	first   int // of the room's puzzles
	openers []int
}

// roomLocks finds, in a level that was a sheet with rooms to open, what opens each room.
// The reader has made that the last need of each of the room's puzzles. In any other
// level the same needs stay in their own column, where the designer put them.
func (s *writer) roomLocks() map[string]*roomLock {
	locks := map[string]*roomLock{}
	for i, a := range s.Actions {
		room, conjuncts := ident.Key(s.Area(i)), a.Requires.Conjuncts()
		if room == "" || s.Level.Source.Columns["unlocks"] == "" {
			continue
		}
		var openers []int
		if len(conjuncts) > 0 && !strings.Contains(room, `"`) {
			openers = s.anyOfPuzzles(conjuncts[len(conjuncts)-1])
		}
		if lock, seen := locks[room]; !seen && openers != nil {
			locks[room] = &roomLock{i, openers}
		} else if lock == nil || !slices.Equal(lock.openers, openers) {
			locks[room] = nil
		}
	}
	return locks
}

// anyOfPuzzles returns the puzzles of which a condition asks for any one, or nil if it asks for something else.
func (s *writer) anyOfPuzzles(c *world.Cond) (puzzles []int) {
	ways := []*world.Cond{c}
	if c.Kind == world.Any {
		ways = c.Parts
	}
	for _, way := range ways {
		puzzle, ok := s.finishedPuzzle(way)
		if !ok {
			return nil
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles
}

// needs spells the conjuncts of an action's condition as a list. A thing that is listed
// twice means two of it, so each is listed once, with the most that is asked for.
func (s *writer) needs(action int, conjuncts []*world.Cond) string {
	most := map[int]int{}
	for _, c := range conjuncts {
		if isCount(c) {
			most[c.Index] = max(most[c.Index], c.Number)
		}
	}
	var entries []string
	for _, c := range conjuncts {
		if !isCount(c) {
			entries = append(entries, s.condition(action, c, len(conjuncts) > 1))
		} else if count, first := most[c.Index]; first {
			entries = append(entries, s.stack(c.Index, count))
			delete(most, c.Index)
		}
	}
	if len(conjuncts) == 1 && conjuncts[0].Kind == world.Done && isPositive(conjuncts[0]) {
		return sheet.Alone(s.Actions[conjuncts[0].Index].ID) // a cell that is one whole name is that name
	}
	return s.list(entries)
}

func isCount(c *world.Cond) bool {
	return c.Kind == world.Held && c.Compare == cond.AtLeast && c.Number > 0
}

func isPositive(c *world.Cond) bool { return c.Compare == cond.AtLeast && c.Number == 1 }

// condition spells a part of an action's condition, in brackets if it has parts and stands among others.
func (s *writer) condition(action int, c *world.Cond, amongOthers bool) string {
	// keyword returns words of the condition language, which a name that is spelt alike would hide.
	keyword := func(text string) string {
		if s.isName(text) {
			s.refuse(s.Level.Actions[action].Where("requires", 0), catalog.NotSheetCondition.With(s.Actions[action].ID, s.Spell(c)))
		}
		return text
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		parts[i] = s.condition(action, part, true)
	}
	var value string
	switch c.Kind {
	case world.All, world.Any:
		conjunction := catalog.CellAnd
		if c.Kind == world.Any {
			conjunction = catalog.CellOr
		}
		text := strings.Join(parts, s.say.Sprint(conjunction))
		if len(parts) == 0 {
			return keyword(s.Spell(c))
		} else if amongOthers {
			return "(" + text + ")"
		}
		return text
	case world.Not:
		return keyword("not") + " (" + s.condition(action, c.Parts[0], false) + ")"
	case world.Time, world.At, world.Sum:
		return keyword(s.Spell(c))
	case world.Held:
		if isCount(c) {
			return s.stack(c.Index, c.Number)
		}
		value = s.Items[c.Index].ID
	case world.Done:
		value = s.Actions[c.Index].ID
	case world.On:
		setter := s.setters[c.Index]
		value = s.Actions[setter].ID
		if name, _ := s.FindName(value); name.Kind != world.Done { // its name means the thing that it gives
			s.numbered = true
			return s.byTruth(c, keyword("#"+strconv.Itoa(setter+1)), keyword)
		}
	}
	if isPositive(c) {
		return s.name(value)
	}
	return `"` + value + `" ` + c.Compare.String() + " " + strconv.Itoa(c.Number)
}

// byTruth spells a test of a flag, which is 0 or 1, with no comparison.
func (s *writer) byTruth(c *world.Cond, isOn string, keyword func(string) string) string {
	switch whenOff, whenOn := c.Compare.Holds(0, c.Number), c.Compare.Holds(1, c.Number); {
	case whenOff == whenOn:
		return keyword(strconv.FormatBool(whenOn))
	case whenOff:
		return keyword("not") + " (" + isOn + ")"
	}
	return isOn
}
