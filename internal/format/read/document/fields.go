package document

import (
	"slices"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// A part is a kind of mapping in the format, such as a door, with its fields.
type part[T any] struct {
	noun    catalog.Text
	example string
	meta    func(*T) *level.Meta
	fields  []field[T]
}

type field[T any] struct {
	name  string
	takes takes
	read  func(*decoder, *T, value)
}

// takes says what a field's value is, as far as messages need to know.
type takes uint8

const (
	other takes = iota
	prose
	oneID
	ids // a bag, names or a condition
)

var levelPart = part[level.Level]{catalog.PartLevel, "rooms: {hall: , street: {exit: true}}", func(l *level.Level) *level.Meta { return &l.Meta }, []field[level.Level]{
	{"version", other, func(d *decoder, _ *level.Level, v value) { d.number(v, 1) }},
	{"name", prose, func(d *decoder, l *level.Level, v value) { l.Name = d.text(v) }},
	{"text", prose, func(d *decoder, l *level.Level, v value) { l.Text = d.text(v) }},
	{"unit", prose, func(d *decoder, l *level.Level, v value) { l.Unit = d.text(v) }},
	{"rooms", other, func(d *decoder, l *level.Level, v value) { l.Rooms = d.rooms(v) }},
	{"doors", other, func(d *decoder, l *level.Level, v value) { l.Doors = d.doors(v) }},
	{"actions", other, func(d *decoder, l *level.Level, v value) {
		l.Actions = byID(d, v, &actionPart, func(a *level.Action) *string { return &a.ID })
	}},
	{"npcs", other, func(d *decoder, l *level.Level, v value) {
		l.NPCs = byID(d, v, &npcPart, func(n *level.NPC) *string { return &n.ID })
	}},
	{"items", other, func(d *decoder, l *level.Level, v value) {
		l.Items = byID(d, v, &itemPart, func(it *level.Item) *string { return &it.ID })
	}},
	{"flags", other, func(d *decoder, l *level.Level, v value) {
		l.Flags = byID(d, v, &flagPart, func(f *level.Flag) *string { return &f.ID })
	}},
	{"conditions", other, func(d *decoder, l *level.Level, v value) { l.Conditions = d.conditions(v) }},
	{"options", other, func(d *decoder, l *level.Level, v value) { l.Options = d.options(v) }},
	{"start", ids, func(d *decoder, l *level.Level, v value) { l.Start = d.names(v) }},
	{"players", other, func(d *decoder, l *level.Level, v value) { l.Players = d.number(v, 1) }},
	{"play", other, func(d *decoder, l *level.Level, v value) { l.Turns = d.choice(v, "parallel", "turns") }},
	{"inventory", ids, func(d *decoder, l *level.Level, v value) { l.Inventory = d.bag(v) }},
	{"pickup", other, func(d *decoder, l *level.Level, v value) { l.AutoPickup = d.choice(v, "manual", "auto") }},
	{"goal", ids, func(d *decoder, l *level.Level, v value) { l.Goal = d.condition(v) }},
	{"time_limit", other, func(d *decoder, l *level.Level, v value) { l.TimeLimit = new(d.number(v, 0)) }},
	{"ignore", ids, func(d *decoder, l *level.Level, v value) { l.Ignore = d.names(v) }},
}}

var roomPart = part[level.Room]{catalog.PartRoom, "study: {items: key}", func(r *level.Room) *level.Meta { return &r.Meta }, []field[level.Room]{
	{"items", ids, func(d *decoder, r *level.Room, v value) { r.Items = d.bag(v) }},
	{"exit", other, func(d *decoder, r *level.Room, v value) { r.Exit = d.boolean(v) }},
	{"requires", ids, func(d *decoder, r *level.Room, v value) { r.Requires = d.condition(v) }},
	{"name", prose, func(d *decoder, r *level.Room, v value) { r.Name = d.text(v) }},
	{"text", prose, func(d *decoder, r *level.Room, v value) { r.Text = d.text(v) }},
	{"region", prose, func(d *decoder, r *level.Room, v value) { r.Region = d.text(v) }},
	{"pos", other, func(d *decoder, r *level.Room, v value) { r.Pos = d.point(v) }},
	{"ignore", ids, func(d *decoder, r *level.Room, v value) { r.Ignore = d.names(v) }},
}}

var doorPart = part[level.Door]{catalog.PartDoor, "- {from: hall, to: study}", func(o *level.Door) *level.Meta { return &o.Meta }, []field[level.Door]{
	{"from", oneID, func(d *decoder, o *level.Door, v value) { o.From = d.id(v) }},
	{"to", oneID, func(d *decoder, o *level.Door, v value) { o.To = d.id(v) }},
	{"one_way", other, func(d *decoder, o *level.Door, v value) { o.OneWay = d.boolean(v) }},
	{"time", other, func(d *decoder, o *level.Door, v value) { o.Time = new(d.number(v, 0)) }},
	{"requires", ids, func(d *decoder, o *level.Door, v value) { o.Requires = d.condition(v) }},
	{"consumes", ids, func(d *decoder, o *level.Door, v value) { o.Consumes = d.bag(v) }},
	{"toll", ids, func(d *decoder, o *level.Door, v value) { o.Toll = d.bag(v) }},
	{"sets", ids, func(d *decoder, o *level.Door, v value) { o.Sets = d.names(v) }},
	{"clears", ids, func(d *decoder, o *level.Door, v value) { o.Clears = d.names(v) }},
	{"toggles", ids, func(d *decoder, o *level.Door, v value) { o.Toggles = d.names(v) }},
	{"name", prose, func(d *decoder, o *level.Door, v value) { o.Name = d.text(v) }},
	{"puzzle", prose, func(d *decoder, o *level.Door, v value) { o.Puzzle = d.text(v) }},
	{"ignore", ids, func(d *decoder, o *level.Door, v value) { o.Ignore = d.names(v) }},
}}

var actionPart = part[level.Action]{catalog.PartAction, "winch: {room: cellar, requires: crowbar}", func(a *level.Action) *level.Meta { return &a.Meta }, []field[level.Action]{
	{"room", oneID, func(d *decoder, a *level.Action, v value) { a.Room = d.id(v) }},
	{"npc", oneID, func(d *decoder, a *level.Action, v value) { a.NPC = d.id(v) }},
	{"time", other, func(d *decoder, a *level.Action, v value) { a.Time = new(d.number(v, 0)) }},
	{"range", other, func(d *decoder, a *level.Action, v value) { a.Range = d.timeRange(v) }},
	{"players", other, func(d *decoder, a *level.Action, v value) {
		if a.WholeTeam = ident.Key(v.text()) == "all"; !a.WholeTeam {
			a.Players, a.Posts = d.players(v)
		}
	}},
	{"requires", ids, func(d *decoder, a *level.Action, v value) { a.Requires = d.condition(v) }},
	{"consumes", ids, func(d *decoder, a *level.Action, v value) { a.Consumes = d.bag(v) }},
	{"gives", ids, func(d *decoder, a *level.Action, v value) { a.Gives = d.bag(v) }},
	{"sets", ids, func(d *decoder, a *level.Action, v value) { a.Sets = d.names(v) }},
	{"clears", ids, func(d *decoder, a *level.Action, v value) { a.Clears = d.names(v) }},
	{"toggles", ids, func(d *decoder, a *level.Action, v value) { a.Toggles = d.names(v) }},
	{"unlocks", ids, func(d *decoder, a *level.Action, v value) { a.Unlocks = d.names(v) }},
	{"repeat", other, func(d *decoder, a *level.Action, v value) { a.Repeat = d.boolean(v) }},
	{"name", prose, func(d *decoder, a *level.Action, v value) { a.Name = d.text(v) }},
	{"text", prose, func(d *decoder, a *level.Action, v value) { a.Text = d.text(v) }},
	{"says", prose, func(d *decoder, a *level.Action, v value) { a.Says = d.text(v) }},
	{"hints", prose, func(d *decoder, a *level.Action, v value) { a.Hints = d.texts(v) }},
	{"solution", prose, func(d *decoder, a *level.Action, v value) { a.Solution = d.text(v) }},
	{"reset", prose, func(d *decoder, a *level.Action, v value) { a.Reset = d.text(v) }},
	{"ignore", ids, func(d *decoder, a *level.Action, v value) { a.Ignore = d.names(v) }},
}}

var npcPart = part[level.NPC]{catalog.PartCharacter, "guard: {patrol: [hall, study], catches: true}", func(n *level.NPC) *level.Meta { return &n.Meta }, []field[level.NPC]{
	{"room", oneID, func(d *decoder, n *level.NPC, v value) { n.Room = d.id(v) }},
	{"patrol", ids, func(d *decoder, n *level.NPC, v value) { n.Patrol = d.names(v) }},
	{"catches", ids, func(d *decoder, n *level.NPC, v value) { n.Catches = d.condition(v) }},
	{"name", prose, func(d *decoder, n *level.NPC, v value) { n.Name = d.text(v) }},
	{"text", prose, func(d *decoder, n *level.NPC, v value) { n.Text = d.text(v) }},
	{"ignore", ids, func(d *decoder, n *level.NPC, v value) { n.Ignore = d.names(v) }},
}}

var itemPart = part[level.Item]{catalog.PartItem, "coin: {max: 3}", func(it *level.Item) *level.Meta { return &it.Meta }, []field[level.Item]{
	{"name", prose, func(d *decoder, it *level.Item, v value) { it.Name = d.text(v) }},
	{"max", other, func(d *decoder, it *level.Item, v value) { it.Max = new(d.number(v, 0)) }},
	{"pinned", other, func(d *decoder, it *level.Item, v value) { it.Pinned = d.boolean(v) }},
	{"ignore", ids, func(d *decoder, it *level.Item, v value) { it.Ignore = d.names(v) }},
}}

var flagPart = part[level.Flag]{catalog.PartFlag, "alarm: {initial: true}", func(f *level.Flag) *level.Meta { return &f.Meta }, []field[level.Flag]{
	{"name", prose, func(d *decoder, f *level.Flag, v value) { f.Name = d.text(v) }},
	{"initial", other, func(d *decoder, f *level.Flag, v value) { f.Initial = d.boolean(v) }},
	{"lasts", other, func(d *decoder, f *level.Flag, v value) { f.Lasts = d.number(v, 1) }},
	{"ignore", ids, func(d *decoder, f *level.Flag, v value) { f.Ignore = d.names(v) }},
}}

// find returns the index of the field with a name in any spelling, or -1.
func (p *part[T]) find(name string) int {
	for i := range p.fields {
		if p.fields[i].name == name {
			return i
		}
	}
	key := read.FieldKey(name)
	return slices.IndexFunc(p.fields, func(f field[T]) bool { return strings.ReplaceAll(f.name, "_", "") == key })
}

// An outline is a part without its type parameter, so that all parts fit in one list.
type outline struct {
	noun   catalog.Text
	fields []string
}

func (p *part[T]) outline() outline {
	o := outline{noun: p.noun}
	for _, f := range p.fields {
		o.fields = append(o.fields, f.name)
	}
	return o
}

// outlines lists every part. It is filled in init, because the tables of fields
// depend on the decoder, and the decoder on this.
var outlines []outline

func init() {
	outlines = []outline{
		levelPart.outline(), roomPart.outline(), doorPart.outline(), actionPart.outline(),
		npcPart.outline(), itemPart.outline(), flagPart.outline(),
	}
}

// partsWith returns the nouns of the parts that have a field.
func partsWith(name string) (nouns []catalog.Text) {
	key := read.FieldKey(name)
	for _, o := range outlines {
		if slices.ContainsFunc(o.fields, func(f string) bool { return read.FieldKey(f) == key }) {
			nouns = append(nouns, o.noun)
		}
	}
	return nouns
}

func isField(name string) bool { return len(partsWith(name)) > 0 }

// isExtra reports whether a field is the designer's own. Editors look for "$schema".
func isExtra(name string) bool {
	return len(name) >= 2 && name[0]|0x20 == 'x' && name[1] == '-' || name == "$schema"
}
