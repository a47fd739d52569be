package read

import (
	"unsafe"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// MaxDepth is how deep lists, mappings and subgraphs may be nested.
const MaxDepth = 100

// A File is the state of one reading, whatever the format.
type File struct {
	level.Source
	Page     int  // the sheet, page or chart that was asked for, from 1; 0 lets the reader choose
	Guessed  bool // the format was told from the content alone
	Mistakes diag.List
	warnings []diag.Diagnostic
	advised  map[level.Severity]int // how many warnings and notes were given

	Budget  *budget.Budget
	Kept    *budget.Account // the memory of the level
	Scratch *budget.Account // memory that is free again once the level is read
	Stopped error           // what ended the reading early, such as a limit
	steps   int
}

// Err returns what ended the reading early, or else the mistakes so far, or nil.
func (f *File) Err() error {
	if f.Stopped != nil {
		return f.Stopped
	}
	return f.Mistakes.Err(f.Source)
}

// Going counts one small step of work, and reports whether to take another.
func (f *File) Going() bool {
	if f.steps++; f.steps%4096 == 0 && f.Stopped == nil {
		f.Stopped = f.Budget.Err()
	}
	return f.Stopped == nil && !f.Mistakes.Full()
}

// Take counts memory that is about to be allocated, and reports whether it fits.
func (f *File) Take(account *budget.Account, bytes int) bool {
	if f.Stopped == nil {
		f.Stopped = account.Take(bytes)
	}
	return f.Stopped == nil
}

// Reserve returns an empty slice with room for n values of the level, or nil
// if they do not fit in memory.
func Reserve[T any](f *File, n int) []T {
	var value T
	if n == 0 || !f.Take(f.Kept, n*int(unsafe.Sizeof(value))) {
		return nil
	}
	return make([]T, 0, n)
}

// Advise adds a warning or a note, with a fix that may be nil. `check` reports it as a
// finding, and other commands print it. After [diag.Cap] of one severity, a last one says
// that there are more; so no number of notes can hide a warning.
func (f *File) Advise(severity level.Severity, at level.Position, message, fix catalog.Text) {
	switch f.advised[severity]++; {
	case f.advised[severity] > diag.Cap+1:
		return
	case f.advised[severity] > diag.Cap:
		message, fix = catalog.MoreLikeThese.With(diag.Cap), nil
	}
	f.warnings = append(f.warnings, diag.Diagnostic{Severity: severity, Position: at, Message: message, Fix: fix})
}

// Note says what was assumed or passed over, which is most likely what the designer meant.
func (f *File) Note(at level.Position, message, fix catalog.Text) {
	f.Advise(level.SeverityNote, at, message, fix)
}

// Warn says that the file may not mean what the designer meant, which fails `check --strict`.
func (f *File) Warn(at level.Position, message, fix catalog.Text) {
	f.Advise(level.SeverityWarning, at, message, fix)
}

// HasPage reports whether the page that was asked for, if any, is among so many
// pages. If it is not, that is a mistake.
func (f *File) HasPage(pages int) bool {
	if f.Page < 0 || f.Page > pages {
		f.Mistakes.Add(level.Position{}, catalog.NoSuchPage.With(f.Page), catalog.PagesOfFile.With(catalog.Option("Page"), pages))
		return false
	}
	return true
}

// TooManyRooms reports the first room past the limit.
func (f *File) TooManyRooms(at level.Position) {
	f.Mistakes.Add(at, catalog.TooManyRooms, catalog.SplitLevel)
}
