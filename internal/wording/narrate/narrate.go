// Package narrate tells a level and its plays in a designer's words: what things
// are called (this file and unit.go), what a step does (step.go), a whole route
// (walkthrough.go, or by region stops.go), a position (position.go), and why a step
// cannot start (why.go, wants.go).
//
// It chooses what to say, and package catalog has the words. Every name in what it
// returns is [terminal.Safe].
package narrate

import (
	"strconv"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Narrator tells of one level.
type Narrator struct {
	World *world.World
	Style terminal.Style // whether names are coloured
	// MarkNames sets off the names in a step, as [catalog.MarkedName] does. It is for
	// steps that stand among sentences, and not in the rows of a walkthrough.
	MarkNames bool

	regions *world.Regions // only while a route is told by region
	under   int            // the region that heads the stop being told
}

func plain(name string) catalog.Text { return catalog.Verbatim(terminal.Safe(name)) }

// written returns an optional text of the designer's, or nil if it is empty.
func written(words string) catalog.Text {
	if words == "" {
		return nil
	}
	return plain(words)
}

func (n Narrator) named(name string) catalog.Text {
	if n.MarkNames {
		return catalog.MarkedName.With(plain(name))
	}
	return plain(name)
}

// Room names a room.
func (n Narrator) Room(room int) catalog.Text {
	name := n.World.RoomName(room)
	if n.regions != nil {
		name = n.nameUnderHeading(room)
	}
	return catalog.Styled(n.named(name), n.Style.Cyan)
}

// Name names an item, a flag or an action.
func (n Narrator) Name(name world.Name) catalog.Text { return n.named(n.World.DisplayName(name)) }

// Action names an action.
func (n Narrator) Action(action int) catalog.Text { return n.named(n.World.ActionName(action)) }

// NPC names a character.
func (n Narrator) NPC(npc int) catalog.Text { return plain(n.World.NPCName(npc)) }

// Stack names some of an item: "rope", "coin ×2".
func (n Narrator) Stack(x world.Stack) catalog.Text {
	return stack(n.named(n.World.Items[x.Item].Name), x.Count, n.Style)
}

// Stack names some of the item that is called name.
func Stack(name string, count int, style terminal.Style) catalog.Text {
	return stack(plain(name), count, style)
}

func stack(name catalog.Text, count int, style terminal.Style) catalog.Text {
	if count > 1 {
		name = catalog.ItemTimes.With(name, count)
	}
	return catalog.Styled(name, style.Yellow)
}

// Bag lists items: "rope and coin ×2". It is nil for none.
func (n Narrator) Bag(bag world.Bag) catalog.Text { return catalog.And(catalog.Each(bag, n.Stack)...) }

// Time tells a length of time in the level's unit: "6 ticks", "41 min".
func (n Narrator) Time(ticks int) catalog.Text { return n.unit().Ticks(ticks) }

func (n Narrator) unit() Unit { return Unit(n.World.Level.Unit) }

// Who names the players of a step. It is nil if the level has only one.
func (n Narrator) Who(team rules.Team) catalog.Text {
	if len(n.World.Start) == 1 {
		return nil
	}
	return Team(team.Numbers()...)
}

// Team names players by their numbers, which count from 1: "P1+P3". It is nil for none.
func Team(numbers ...int) catalog.Text {
	if len(numbers) == 0 {
		return nil
	}
	each := catalog.Each(numbers, func(number int) catalog.Text { return catalog.Verbatim(strconv.Itoa(number)) })
	return catalog.PlayerNumbers.With(catalog.Join(catalog.PlayerPlus, each...))
}

// about returns an entry about something, or nil if there is nothing.
func about(e *catalog.Entry, something catalog.Text) catalog.Text {
	if something == nil {
		return nil
	}
	return e.With(something)
}

// remarked puts some remarks in brackets after a text, unless all are nil.
func remarked(text catalog.Text, remarks ...catalog.Text) catalog.Text {
	if all := catalog.Join(catalog.Semicolon, remarks...); all != nil {
		return catalog.Bracketed.With(text, all)
	}
	return text
}
