package explain

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	narrate "example.com/wayout/internal/wording/teller"
	"example.com/wayout/level"
)

// words names the parts of a level. A designer's names stand in quotation marks,
// since many read like words of the sentence: "out", "open", "switch".
type words struct{ w *world.World }

func quote(name string) string { return `"` + name + `"` }

func (n words) room(room int) string     { return quote(n.w.RoomName(room)) }
func (n words) action(action int) string { return quote(n.w.ActionName(action)) }
func (n words) item(item int) string     { return quote(n.w.Items[item].Name) }
func (n words) flag(flag int) string     { return quote(n.w.Flags[flag].Name) }
func (n words) ticks(ticks int) string   { return narrate.Teller{}.Time(n.w, ticks) }

// door names a door by the room that it leads to, unless it has a name.
func (n words) door(door, far int) string {
	if name := n.w.Level.Doors[door].Name; name != "" {
		return "the door " + quote(name)
	}
	return "the door to " + n.room(far)
}

// drop names a one-way door.
func (n words) drop(door int) string {
	return "the one-way " + strings.TrimPrefix(n.door(door, n.w.Doors[door].To), "the ")
}

func (n words) count(item, count int) string {
	if count == 1 {
		return n.item(item)
	}
	return strconv.Itoa(count) + " of " + n.item(item)
}

// name names the item, flag or action that a test reads.
func (n words) name(test *world.Cond) string {
	switch test.Kind {
	case world.Held:
		return n.item(test.Index)
	case world.On:
		return n.flag(test.Index)
	}
	return n.action(test.Index)
}

// wish words what it takes for a test to have a truth value.
func (n words) wish(test *world.Cond, truth bool) string {
	least, more := atLeast(test, truth)
	switch {
	case test.Kind == world.Held && more:
		return n.count(test.Index, least)
	case test.Kind == world.At && more && least == 1:
		return "someone standing in " + n.room(test.Index)
	case test.Kind == world.Done && more && least == 1:
		return n.name(test) + " done"
	case test.Kind == world.On && more && least == 1:
		return n.name(test) + " on"
	case truth:
		return n.code(test)
	}
	return n.code(&world.Cond{Kind: world.Not, Parts: []*world.Cond{test}})
}

func (n words) code(c *world.Cond) string { return "`" + n.w.Spell(c) + "`" }

// atLeast returns the least value that gives a test a truth value, and whether
// every larger one does too.
func atLeast(test *world.Cond, truth bool) (least int, more bool) {
	compare := test.Compare
	if !truth {
		compare = compare.Negated()
	}
	switch compare {
	case cond.AtLeast:
		return test.Number, true
	case cond.More:
		return test.Number + 1, true
	case cond.Unequal:
		return 1, test.Number == 0
	case cond.Equal:
		return test.Number, false
	}
	return 0, false
}

// onLine points at a second place in a sentence, if the level came from a file.
func onLine(at level.Position) string {
	if at.Line == 0 {
		return ""
	}
	return fmt.Sprintf(" (line %d)", at.Line)
}

// longestList is the most names that a sentence lists.
const longestList = 6

func list(names []string) string {
	if len(names) > longestList {
		names = append(names[:longestList-1:longestList-1], fmt.Sprint(len(names)-longestList+1, " more"))
	}
	return catalog.English.List(names)
}

func thereIs(count int) string {
	if count == 1 {
		return "there is 1"
	}
	return fmt.Sprint("there are ", count)
}
