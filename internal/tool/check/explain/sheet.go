package explain

import (
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file words fixes for a level that is a puzzle sheet, whose designer knows
// columns and cells, and not the fields of the level format.

// IsSheet reports whether the level was read from a puzzle sheet.
func (x *Explainer) IsSheet() bool { return x.world.Level.Source.Columns != nil }

// fixFor returns the wording of a fix that suits the level.
func (x *Explainer) fixFor(fields, sheet catalog.Text) catalog.Text {
	if x.IsSheet() {
		return sheet
	}
	return fields
}

// heading returns the heading of the sheet's column for a field, or the usual one if it has none.
func (x *Explainer) heading(field string) catalog.Text {
	if heading, ok := x.world.Level.Source.Columns[field]; ok {
		return catalog.Verbatim(heading)
	}
	return map[string]catalog.Text{
		"requires": catalog.HeadingNeeds, "consumes": catalog.HeadingUses, "gives": catalog.HeadingGives,
		"unlocks": catalog.HeadingOpens, "goal": catalog.HeadingFinal,
	}[field]
}

// inCell spells a condition as a cell would have it.
func (x *Explainer) inCell(c *world.Cond) catalog.Text {
	var entries []catalog.Text
	for _, part := range c.Conjuncts() {
		text := catalog.Text(catalog.Verbatim(x.world.Spell(part)))
		switch {
		case part.Compare != cond.AtLeast:
		case part.Kind == world.Held && part.Number > 1:
			text = catalog.CellCount.With(x.world.Items[part.Index].ID, part.Number)
		case part.Kind == world.On: // a sheet's only flags say that a puzzle is done
			text = catalog.Verbatim(x.world.Actions[x.sourcesOf(part.Name())[0].Index].ID)
		case part.Kind == world.Done || part.Kind == world.Held:
			text = catalog.Verbatim(x.world.DisplayName(part.Name()))
		}
		entries = append(entries, text)
	}
	return catalog.Quoted.With(catalog.Join(catalog.ListComma, entries...))
}

// removeFromSheet words the removal of a need, from the puzzle's own cell or from that
// of the puzzle that opens it or its room.
func (x *Explainer) removeFromSheet(n need) catalog.Text {
	if n.Field == world.FieldGoal {
		return catalog.FixSheetNotFinal.With(x.heading("goal"), x.inCell(n.Cond))
	}
	if opens, ok := x.openingCell(n); ok {
		return onLine(catalog.FixSheetNotOpened.With(x.heading("unlocks"), x.site(n.site), x.inCell(n.Cond)), opens)
	}
	return catalog.FixSheetRemove.With(x.inCell(n.Cond), x.heading(string(n.Field)), onLine(x.site(n.site), n.place(x.world)))
}

// openingCell returns where a need comes from, if that is a cell that opens a room or a
// puzzle. The reader puts such needs last, and records their places under "unlocks".
func (x *Explainer) openingCell(n need) (level.Position, bool) {
	if i := slices.Index(x.openedBy(n.Part), n.Cond); i >= 0 {
		return x.openingCells(n.Part)[i].At, true
	}
	return level.Position{}, false
}

func (x *Explainer) openingCells(p world.Part) []level.ValuePosition {
	return slices.DeleteFunc(slices.Clone(x.world.Meta(p).Values), func(v level.ValuePosition) bool { return v.Field != "unlocks" })
}

// openedBy returns the needs of a part that come from those cells.
func (x *Explainer) openedBy(p world.Part) []*world.Cond {
	conjuncts := x.world.Terms(p).Requires.Conjuncts()
	return conjuncts[max(0, len(conjuncts)-len(x.openingCells(p))):]
}

// giveInSheet words a gain at the start. Like the next two, it is nil for a level that is no sheet.
func (c *comparison) giveInSheet(gain supply) catalog.Text {
	if !c.IsSheet() {
		return nil
	}
	cell := catalog.Text(catalog.Verbatim(c.now.Items[gain.item].Name))
	if gain.more > 1 {
		cell = catalog.CellCount.With(c.now.Items[gain.item].ID, gain.more)
	}
	return catalog.FixSheetGive.With(catalog.Quoted.With(cell), c.heading("gives"))
}

func (x *Explainer) addInSheet(s site, more *world.Cond) catalog.Text {
	if !x.IsSheet() || more.Reads(world.At.Of(world.None)) { // a sheet has no rooms to stand in
		return nil
	}
	return catalog.FixSheetAdd.With(x.inCell(more), x.heading("requires"), x.site(s))
}

func (x *Explainer) replaceInSheet(n need, with *world.Cond) catalog.Text {
	if !x.IsSheet() || n.site == theGoal {
		return nil
	}
	return catalog.FixSheetReplace.With(x.inCell(with), x.inCell(n.Cond), x.heading(string(n.Field)), onLine(x.site(n.site), n.place(x.world)))
}
