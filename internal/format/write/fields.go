// Package write spells a level as YAML or JSON.
//
// Both leave out every field that has its default and keep the order of all
// else, so the level read back plays the same and numbers its doors the same.
package write

import (
	"slices"
	"strings"

	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A section is one of a level's long lists. Its parts are built one at a time,
// so that writing needs little memory beyond its output.
type section struct {
	name  string
	byID  bool
	count int
	part  func(i int) (id string, f fields)
}

func sections(l *level.Level) []section {
	all := []section{
		{"options", true, len(l.Options), func(i int) (string, fields) { return l.Options[i].ID, option(&l.Options[i]) }},
		{"conditions", true, len(l.Conditions), func(i int) (string, fields) { return l.Conditions[i].ID, namedCondition(&l.Conditions[i]) }},
		{"rooms", true, len(l.Rooms), func(i int) (string, fields) { return l.Rooms[i].ID, room(&l.Rooms[i]) }},
		{"doors", false, len(l.Doors), func(i int) (string, fields) { return "", door(&l.Doors[i]) }},
		{"actions", true, len(l.Actions), func(i int) (string, fields) { return l.Actions[i].ID, action(&l.Actions[i]) }},
		{"npcs", true, len(l.NPCs), func(i int) (string, fields) { return l.NPCs[i].ID, npc(&l.NPCs[i]) }},
		{"items", true, len(l.Items), func(i int) (string, fields) { return l.Items[i].ID, item(&l.Items[i]) }},
		{"flags", true, len(l.Flags), func(i int) (string, fields) { return l.Flags[i].ID, flag(&l.Flags[i]) }},
	}
	return slices.DeleteFunc(all, func(s section) bool { return s.count == 0 })
}

// setting returns the fields of a level that come before its sections.
func setting(l *level.Level) (f fields) {
	f.prose("name", l.Name)
	f.prose("text", l.Text)
	f.prose("unit", l.Unit)
	f.names("start", l.Start)
	f.count("players", l.Players)
	if l.Turns {
		f.id("play", "turns")
	}
	if l.AutoPickup {
		f.id("pickup", "auto")
	}
	f.bag("inventory", l.Inventory)
	f.condition("goal", l.Goal)
	f.number("time_limit", l.TimeLimit)
	f.meta(&l.Meta)
	return f
}

func room(r *level.Room) (f fields) {
	f.prose("name", r.Name)
	f.prose("region", r.Region)
	if r.Pos != nil {
		f.add("pos", value{kind: list, entries: []value{number(r.Pos.X), number(r.Pos.Y)}})
	}
	f.bag("items", r.Items)
	f.condition("requires", r.Requires)
	f.boolean("exit", r.Exit)
	f.prose("text", r.Text)
	f.meta(&r.Meta)
	return f
}

func door(d *level.Door) (f fields) {
	f.id("from", d.From)
	f.id("to", d.To)
	f.prose("name", d.Name)
	f.boolean("one_way", d.OneWay)
	f.condition("requires", d.Requires)
	f.bag("consumes", d.Consumes)
	f.bag("toll", d.Toll)
	f.names("sets", d.Sets)
	f.names("clears", d.Clears)
	f.names("toggles", d.Toggles)
	f.number("time", d.Time)
	f.prose("puzzle", d.Puzzle)
	f.meta(&d.Meta)
	return f
}

func action(a *level.Action) (f fields) {
	f.prose("name", a.Name)
	f.id("room", a.Room)
	f.id("npc", a.NPC)
	switch {
	case a.WholeTeam:
		f.id("players", "all")
	case len(a.Posts) > 0:
		posts := value{kind: mapping}
		for _, p := range a.Posts {
			posts.add(p.Room, number(p.Players))
		}
		f.add("players", posts)
	default:
		f.count("players", a.Players)
	}
	f.condition("requires", a.Requires)
	f.bag("consumes", a.Consumes)
	f.bag("gives", a.Gives)
	f.names("sets", a.Sets)
	f.names("clears", a.Clears)
	f.names("toggles", a.Toggles)
	f.names("unlocks", a.Unlocks)
	f.number("time", a.Time)
	if a.Range != nil {
		f.add("range", value{kind: list, entries: []value{number(a.Range.Low), number(a.Range.High)}})
	}
	f.boolean("repeat", a.Repeat)
	f.prose("text", a.Text)
	f.prose("says", a.Says)
	hints := value{kind: list}
	for _, hint := range a.Hints {
		if hint != "" {
			hints.entries = append(hints.entries, value{kind: prose, text: hint})
		}
	}
	if len(hints.entries) > 0 {
		f.add("hints", hints)
	}
	f.prose("solution", a.Solution)
	f.prose("reset", a.Reset)
	f.meta(&a.Meta)
	return f
}

func npc(n *level.NPC) (f fields) {
	f.prose("name", n.Name)
	f.id("room", n.Room)
	f.names("patrol", n.Patrol)
	f.condition("catches", n.Catches)
	f.prose("text", n.Text)
	f.meta(&n.Meta)
	return f
}

func item(it *level.Item) (f fields) {
	f.prose("name", it.Name)
	f.number("max", it.Max)
	f.boolean("pinned", it.Pinned)
	f.meta(&it.Meta)
	return f
}

func flag(fl *level.Flag) (f fields) {
	f.prose("name", fl.Name)
	f.boolean("initial", fl.Initial)
	f.count("lasts", fl.Lasts)
	f.meta(&fl.Meta)
	return f
}

// option returns a value, since an option has no fields.
func option(o *level.Option) fields { return fields{value: value{kind: literal, text: o.Text()}} }

// namedCondition returns a value, since a named condition has no fields.
func namedCondition(c *level.NamedCondition) (f fields) {
	if f.condition(c.ID, c.Means); len(f.entries) == 0 {
		return fields{value: value{kind: literal, text: "true"}}
	}
	return fields{value: f.entries[0]}
}

// fields gathers the fields of one part. Its methods skip defaults.
type fields struct {
	value
	err error
}

func (f *fields) prose(name, text string) {
	if text != "" {
		f.add(name, value{kind: prose, text: text})
	}
}

func (f *fields) id(name, id string) {
	if id != "" {
		f.add(name, word(id))
	}
}

func (f *fields) boolean(name string, on bool) {
	if on {
		f.add(name, value{kind: literal, text: "true"})
	}
}

func (f *fields) number(name string, n *int) {
	if n != nil {
		f.add(name, number(*n))
	}
}

func (f *fields) count(name string, n int) {
	if n != 0 {
		f.add(name, number(n))
	}
}

// oneOrList adds one entry on its own, and several as a list.
func oneOrList[T any](f *fields, name string, entries []T, spell func(T) value) {
	switch len(entries) {
	case 0:
	case 1:
		f.add(name, spell(entries[0]))
	default:
		v := value{kind: list}
		for _, e := range entries {
			v.entries = append(v.entries, spell(e))
		}
		f.add(name, v)
	}
}

func (f *fields) names(name string, ids []string) { oneOrList(f, name, ids, word) }

func (f *fields) condition(name string, c level.Condition) {
	oneOrList(f, name, c, func(entry string) value {
		if entry == "true" || entry == "false" {
			return value{kind: literal, text: entry}
		}
		return word(entry)
	})
}

func (f *fields) bag(name string, bag level.Bag) {
	if !slices.ContainsFunc(bag, func(s level.Stack) bool { return s.Count != 1 }) {
		oneOrList(f, name, bag, func(s level.Stack) value { return word(s.Item) })
		return
	}
	totals := map[string]int{}
	for _, s := range bag {
		totals[ident.Key(s.Item)] += s.Count
	}
	counts := value{kind: mapping}
	for _, s := range bag {
		if total, first := totals[ident.Key(s.Item)]; first {
			counts.add(s.Item, number(total))
			delete(totals, ident.Key(s.Item))
		}
	}
	f.add(name, counts)
}

func (f *fields) meta(m *level.Meta) {
	f.kind = mapping
	f.names("ignore", m.Ignore)
	for _, e := range m.Extra {
		name := e.Name
		if !strings.HasPrefix(strings.ToLower(name), "x-") && name != "$schema" {
			name = "x-" + name
		}
		v, err := fromJSON(e)
		if err != nil {
			f.err = err
		}
		f.add(name, v)
	}
}
