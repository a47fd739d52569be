package format

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/format/read/workbook"
	"example.com/wayout/level"
)

// Cells returns the cells of a level that is a sheet: those of a page of its workbook if
// it has one, and otherwise those of its text. At a limit there are none.
func Cells(b *budget.Budget, from level.Source, book []byte, page int) (cells sheet.Grid) {
	read.RunBinary(b, from.File, book, func(f *read.File) *level.Level {
		if f.Text, f.Page = from.Text, page; book == nil {
			cells = sheet.GridOf(f)
		} else if shown := workbook.Cells(f, book); shown != nil {
			cells = shown.Grid
		}
		return &level.Level{}
	})
	return cells
}

// EditSheet returns the level that some cells describe, or nil if they have a mistake, and an editor of them.
func EditSheet(b *budget.Budget, cells sheet.Grid) (l *level.Level, editor sheet.Editor) {
	l, _, _ = read.RunBinary(b, "", nil, func(f *read.File) (l *level.Level) {
		l, editor = sheet.Edit(f, cells)
		return l
	})
	return l, editor
}
