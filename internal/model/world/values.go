package world

import (
	"iter"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// This file resolves the values of single fields. Each function takes the
// field's name and its part's Meta, to place a mistake.

func (r *resolver) number(n, least int, meta *level.Meta, field string, index int) int {
	if n < least || n > cond.MaxNumber {
		r.mistakes.Add(meta.Where(field, index), catalog.NumberOutOfRange.With(field, n), catalog.WriteNumberInRange.With(least))
		return least
	}
	return n
}

func (r *resolver) time(ticks *int, meta *level.Meta) int {
	if ticks == nil {
		return 1
	}
	return r.number(*ticks, 0, meta, "time", 0)
}

func (r *resolver) room(id string, meta *level.Meta, field string, index int) int {
	if room, ok := r.FindRoom(id); ok {
		return room
	}
	if isAnywhere(id) {
		r.undefined(id, meta.Where(field, index), catalog.NoSuchRoom.With(id), catalog.AnywhereIsForDoors)
		return None
	}
	ids := ident.Numbered(len(r.Rooms), func(i int) string { return r.Rooms[i].ID })
	r.undefined(id, meta.Where(field, index), catalog.NoSuchRoom.With(id), r.suggest(id, ids, catalog.AddItUnder.With("rooms")))
	return None
}

func (r *resolver) npc(id string, meta *level.Meta) int {
	if npc, ok := r.npcs.Find(id); ok {
		return npc
	}
	ids := ident.Numbered(len(r.Level.NPCs), func(i int) string { return r.Level.NPCs[i].ID })
	r.undefined(id, meta.Where("npc", 0), catalog.NoSuchCharacter.With(id), r.suggest(id, ids, catalog.AddItUnder.With("npcs")))
	return None
}

// bag resolves the items of a bag, and adds up the counts of one that is named twice.
func (r *resolver) bag(from level.Bag, meta *level.Meta, field string) Bag {
	if len(from) == 0 {
		return nil
	}
	var bag Bag
	place := map[int]int{}
	for i, s := range from {
		count := r.number(s.Count, 0, meta, field, i)
		name, defined := r.FindName(s.Item)
		switch at, again := place[name.Index]; {
		case !defined && r.definitionOf(s.Item) == nil:
			ids := ident.Numbered(len(r.Items), func(i int) string { return r.Items[i].ID })
			fix := r.suggest(s.Item, ids, catalog.PlaceTheItem)
			r.undefined(s.Item, meta.Where(field, i), catalog.NoSuchItem.With(s.Item), fix)
		case name.Kind != Held:
			r.undefined(s.Item, meta.Where(field, i), catalog.SpendsNoItem.With(field, s.Item), catalog.TestWithRequires)
		case again:
			bag[at].Count += count
		case count > 0:
			place[name.Index] = len(bag)
			bag = append(bag, Stack{name.Index, count})
		}
	}
	return bag
}

func (r *resolver) changes(lists flagLists) []Change {
	var changes []Change
	for how, ids := range lists {
		for _, id := range ids {
			name, _ := r.FindName(id)
			changes = append(changes, Change{name.Index, How(how)})
		}
	}
	return changes
}

// condition resolves a list of entries that must all hold. An item that is listed
// twice, as in [coin, coin], asks for two of it.
func (r *resolver) condition(entries level.Condition, meta *level.Meta, field string) *Cond {
	if len(entries) == 0 {
		return nil
	}
	var parts []*Cond
	counted := map[int]*Cond{} // items that stand alone as an entry
	for i, text := range entries {
		e := r.parse(text, meta, field, i)
		if e == nil {
			continue
		}
		c := r.expression(e, meta, field, i)
		if c.Kind == Held && e.Bare {
			if first := counted[c.Index]; first != nil {
				first.Number++
				continue
			}
			counted[c.Index] = c
		}
		parts = append(parts, c)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return settled(&Cond{Kind: All, Parts: parts})
}

// parse reads one entry of a condition, and refuses one that could also be
// read as a single name.
func (r *resolver) parse(text string, meta *level.Meta, field string, index int) *cond.Expr {
	e, err := cond.Parse(text)
	if err == nil && (e.Kind == cond.True || e.Kind == cond.False || e.Kind == cond.Name && e.Bare && ident.Key(e.Name) == ident.Key(text)) {
		return e
	}
	if r.isName(text) {
		r.mistakes.Add(meta.Where(field, index), catalog.NameReadsAsCondition.With(text), catalog.QuoteOrRename.With(text))
		return nil
	}
	if err != nil {
		r.mistakes.Add(meta.Where(field, index), err.Message, err.Fix)
	}
	return e
}

func (r *resolver) expression(e *cond.Expr, meta *level.Meta, field string, index int) *Cond {
	c := &Cond{Compare: e.Compare, Number: e.Number}
	switch e.Kind {
	case cond.True, cond.And:
		c.Kind = All
	case cond.False, cond.Or:
		c.Kind = Any
	case cond.Not:
		c.Kind = Not
	case cond.Time:
		if e.Modulus == 1 { // always 0, and must not pass for a reading of the clock
			return constant(e.Compare.Holds(0, e.Number))
		}
		c.Kind, c.Index = Time, e.Modulus
	case cond.At:
		c.Kind, c.Index = At, r.room(e.Name, meta, field, index)
	case cond.Sum:
		return r.shorthand(e, e.Parts, meta.Where(field, index))
	case cond.Name:
		if r.definitionOf(e.Name) != nil {
			return r.shorthand(e, []*cond.Expr{e}, meta.Where(field, index))
		}
		name := r.testedName(e.Name, func() level.Position { return meta.Where(field, index) })
		c.Kind, c.Index = name.Kind, name.Index
	}
	for _, part := range e.Parts {
		c.Parts = append(c.Parts, r.expression(part, meta, field, index))
	}
	if r.open != nil && len(e.Parts) == 0 {
		r.open.extent = r.open.extent.plus(extent{values: 1, tests: 1, depth: e.Depth})
	}
	return settled(c)
}

// testedName resolves the name of an item, a flag or an action in a condition.
func (r *resolver) testedName(id string, at func() level.Position) Name {
	name, defined := r.FindName(id)
	if !defined && r.Level.Source.Columns != nil { // in a goal that is given for a sheet
		r.undefined(id, at(), catalog.SheetNoSuchName.With(id), r.suggestName(id, catalog.SheetAddToGives))
	} else if !defined {
		r.undefined(id, at(), catalog.NoSuchCondName.With(id), r.suggestName(id, catalog.DefineCondName))
	}
	r.mentioned[name] = true
	return name
}

// suggestName returns the fix for a name in a condition that is defined nowhere.
func (r *resolver) suggestName(id string, otherwise catalog.Text) catalog.Text {
	switch ident.Key(id) {
	case "yes", "on":
		return catalog.AlwaysIsTrue
	case "no", "off":
		return catalog.NeverIsFalse
	}
	if _, isRoom := r.FindRoom(id); isRoom {
		return catalog.RoomNeedsAt.With(cond.Quote(id))
	}
	if id != "" && strings.Trim(id, "0123456789") == "" && r.inSum {
		return catalog.MoveNumberOutOfSum
	}
	items, flags, actions := len(r.Items), len(r.Flags), len(r.Level.Actions)
	ids := ident.Numbered(items+flags+actions+len(r.Definitions), func(i int) string {
		switch {
		case i < items:
			return r.Items[i].ID
		case i < items+flags:
			return r.Flags[i-items].ID
		case i >= items+flags+actions:
			return r.Definitions[i-items-flags-actions].ID
		}
		return r.Level.Actions[i-items-flags].ID
	})
	return r.suggest(id, ids, otherwise)
}

// undefined reports a mistake that a definition of an id would mend.
func (r *resolver) undefined(id string, at level.Position, message, fix catalog.Text) {
	if !r.mistakes.Full() {
		mistake := diag.Mistake(at, message, fix)
		mistake.Undefined = id
		r.mistakes.Append(mistake)
	}
}

// suggest returns the fix for an id that is defined nowhere.
func (r *resolver) suggest(id string, defined iter.Seq[string], otherwise catalog.Text) catalog.Text {
	if r.mistakes.Full() {
		return otherwise
	}
	if fix := blamePunctuation(id, defined); fix != nil {
		return fix
	} else if meant, ok := ident.Closest(id, defined); ok {
		return catalog.DidYouMean.With(meant)
	}
	return otherwise
}
