// Package workbook reads a puzzle sheet from a workbook (.xlsx).
//
// It checks that the archive is small enough to open (archive.go), has a library open
// it, takes the text that each cell shows (cells.go), and hands one sheet to package sheet.
//
// The library is tealeg/xlsx, which adds far less than excelize to the start of every
// command. It trusts the sizes that a file states and panics on some damage, so this
// package looks at those sizes first and recovers from the rest.
package workbook

import (
	"bytes"
	"slices"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// LooksLike reports whether a file is a zip archive that has a workbook in it.
func LooksLike(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && bytes.Contains(data, []byte("xl/workbook.xml"))
}

// Read reads the sheet that was asked for, or else the first that lists puzzles.
func Read(f *read.File, data []byte) *level.Level {
	grids := gridsOf(f, data)
	if f.Err() != nil || !f.HasPage(len(grids)) {
		return nil
	}
	chosen, found := choose(f, grids)
	if !found {
		f.Mistakes.Add(level.Position{}, catalog.WorkbookHasNoPuzzles, catalog.SheetHeadColumns)
		return nil
	}
	return sheet.ReadGrid(f, chosen.Grid)
}

// A Sheet is the text that the cells of one sheet show.
type Sheet struct {
	sheet.Grid
	Page  int      // from 1
	Names []string // of all the workbook's sheets
}

// Cells returns the sheet that [Read] would read, or the first if none lists puzzles.
// It is nil after a mistake or at a limit.
func Cells(f *read.File, data []byte) *Sheet {
	grids := gridsOf(f, data)
	if f.Err() != nil || !f.HasPage(len(grids)) {
		return nil
	}
	chosen, _ := choose(f, grids)
	s := &Sheet{Grid: chosen.Grid, Page: chosen.number}
	for _, p := range grids {
		s.Names = append(s.Names, p.Name)
	}
	return s
}

// choose returns the sheet to read, and notes any others that list puzzles.
func choose(f *read.File, grids []page) (chosen page, found bool) {
	if f.Page > 0 {
		return grids[f.Page-1], true
	}
	var pages []page
	for _, p := range grids {
		if !p.hidden && p.ListsPuzzles() {
			pages = append(pages, p)
		}
	}
	if pages == nil {
		return grids[0], false
	}
	if slices.ContainsFunc(pages, func(p page) bool { return !p.IsLog() && !p.HasOnlyNames() }) {
		pages = slices.DeleteFunc(pages, page.IsLog)
	}
	// A list of staff or props may be headed "Name" too.
	first := max(0, slices.IndexFunc(pages, func(p page) bool { return !p.HasOnlyNames() }))
	chosen = pages[first]
	if others := slices.Delete(pages, first, first+1); len(others) > 0 {
		names := catalog.Each(others, func(p page) catalog.Text { return catalog.WorkbookPage.With(p.Name, p.number) })
		f.Note(level.Position{}, catalog.WorkbookPassedOver.With(chosen.Name, catalog.Join(catalog.ListComma, names...)), catalog.WorkbookPickPage.With(catalog.Option("Page")))
	}
	return chosen, true
}

// ReadLog reads the first sheet that is a log of games of a level, or else says what the first sheet lacks.
func ReadLog(f *read.File, data []byte, w *world.World) []sheet.LogEntry {
	grids := gridsOf(f, data)
	if f.Err() != nil {
		return nil
	}
	return sheet.ReadGridLog(f, grids[max(0, slices.IndexFunc(grids, page.IsLog))].Grid, w)
}

// A page is one sheet of a workbook.
type page struct {
	sheet.Grid
	number int // from 1
	hidden bool
}

// gridsOf returns the sheets of a workbook, unless it reports a mistake or reaches a limit.
func gridsOf(f *read.File, data []byte) (pages []page) {
	unreadable := func() {
		message := catalog.WorkbookUnreadable
		if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
			message = catalog.WorkbookIsOldOrLocked
		}
		f.Mistakes.Add(level.Position{}, message, catalog.WorkbookSaveAgain)
	}
	defer func() {
		if recover() != nil {
			unreadable()
		}
	}()
	room := &allowance{File: f, left: mostCells}
	archive, err := openArchive(room, data)
	if f.Err() != nil {
		return nil
	}
	var book *xlsx.File
	if err == nil {
		// With a limit the library measures each sheet, and does not trust the size that it states.
		book, err = xlsx.ReadZipReader(archive, xlsx.ColLimit(mostColumns))
	}
	for i := 0; err == nil && i < len(book.Sheets); i++ {
		p := page{number: i + 1, hidden: book.Sheets[i].Hidden}
		p.Grid, err = gridOf(room, book.Sheets[i])
		pages = append(pages, p)
	}
	if f.Err() == nil && (err != nil || pages == nil) {
		unreadable()
	}
	return pages
}
