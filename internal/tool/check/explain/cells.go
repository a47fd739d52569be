package explain

import (
	"slices"
	"strings"
	"unicode"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/format/write/puzzlesheet"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// This file makes a fix in the cells of a sheet. One that cannot be made so keeps its words.

// openSheet returns an editor of the level's sheet, or nil if the level is not just what that says.
func (x *Explainer) openSheet() *sheet.Editor {
	b := x.budget.Capped(0, 0)
	defer func() { b.Release(int(b.Used())) }()
	l, editor := format.EditSheet(b, format.Cells(b, x.world.Level.Source, x.world.Workbook, x.world.Page))
	if w := x.resolveAfresh(l); w == nil || !isSameLevel(w, x.world) {
		return nil
	}
	return &editor
}

// editCells makes the differences in the open sheet. It returns the changed cells and the
// level that the sheet then is, or nil if that cannot be done without a mistake or a new warning.
func (c *comparison) editCells() ([]level.Cell, *world.World) {
	editor := *c.source.sheet
	c.writeCells(&editor)
	cells, grid := editor.Result()
	if cells == nil {
		return nil, nil
	}
	b := c.budget.Capped(0, 0)
	defer func() { b.Release(int(b.Used())) }()
	l, _ := format.EditSheet(b, grid)
	if l == nil || len(l.Source.Warnings) > len(c.world.Level.Source.Warnings) {
		return nil, nil
	}
	return cells, c.resolveAfresh(l)
}

func (c *comparison) writeCells(e *sheet.Editor) {
	was, now := c.world, c.now
	say, tick := catalog.Printer{}, int(sheet.SecondsIn(was.Level.Unit))
	if strings.ContainsFunc(was.Level.Source.Columns["requires"]+was.Level.Source.Columns["gives"], isHan) {
		say.Lang = catalog.Chinese // the cells are in the language of the headings, whoever reads the report
	}
	spell := puzzlesheet.NewSpeller(was, now, say)
	for i, before := range was.Actions {
		after := now.Actions[i]
		if before.Requires != after.Requires {
			opened, all := c.openedBy(actionAt(i).Part), after.Requires.Conjuncts()
			own := slices.DeleteFunc(slices.Clone(all), func(need *world.Cond) bool { return slices.Contains(opened, need) })
			if e.SetNeeds(i, spell.Needs(i, own)); len(own)+len(opened) != len(all) {
				e.Fail() // the need to remove is in the cell of another puzzle
			}
		}
		if !slices.Equal(before.Consumes, after.Consumes) {
			e.SetUses(i, spell.Things(after.Consumes))
		}
		if before.Time != after.Time {
			e.SetTime(i, after.Time*tick)
		}
	}
	if gift := changedCounts(was.Inventory, now.Inventory); gift != nil {
		e.AddGift(say.Say(catalog.SpareThing, now.Items[gift[0].Item].Name), spell.Things(gift))
	}
	if was.TimeLimit != now.TimeLimit {
		e.SetTimeLimit(now.TimeLimit * tick)
	}
	if len(was.Start) != len(now.Start) {
		e.SetTeam(len(now.Start))
	}
	if was.Goal != now.Goal {
		e.Fail()
	}
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }
