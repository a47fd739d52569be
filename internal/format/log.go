package format

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/format/read/workbook"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// A Log is a file that says how long real teams took over the actions of a level.
type Log struct {
	Entries  []sheet.LogEntry
	Source   level.Source
	Warnings []diag.Diagnostic
}

// ReadLog reads a log from a workbook, or from CSV or TSV. The errors are those of [Read].
func ReadLog(b *budget.Budget, name string, data []byte, encoding string, w *world.World) (log Log, err error) {
	holder := new(level.Level) // for the source of the file
	if workbook.LooksLike(data) {
		_, log.Warnings, err = read.RunBinary(b, name, data, func(f *read.File) *level.Level {
			log.Entries = workbook.ReadLog(f, data, w)
			return holder
		})
	} else {
		_, log.Warnings, err = read.Run(b, name, data, encoding, func(f *read.File) *level.Level {
			log.Entries = sheet.ReadLog(f, w)
			return holder
		})
	}
	log.Source = holder.Source
	return log, err
}
