// Package read turns the bytes of a file into a level.
//
// Every format is first decoded to UTF-8 text. YAML and JSON are then parsed
// into one flat tree of values, from which a table of fields fills the level.
// Key mazes, dungeon graphs and puzzle sheets build their levels directly.
//
// The reader checks what only it can see: syntax, field names and the shapes of
// values. Names and conditions are left to package world.
package read

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/level"
)

// formats lists the formats that can be read.
var formats = []string{"yaml", "json", "maze", "dot", "csv"}

// Level reads a level. The name appears in messages, and helps to tell the
// format if that is "". Mistakes in the file are returned as
// [level.Diagnostics].
func Level(name string, data []byte, format string) (*level.Level, error) {
	return Within(budget.Unlimited(), name, data, format)
}

// Within is [Level] under a budget, whose error it returns if a limit ends the
// reading. The memory of the level that it returns stays counted.
func Within(b *budget.Budget, name string, data []byte, format string) (*level.Level, error) {
	if format != "" && !slices.Contains(formats, format) {
		return nil, fmt.Errorf("there is no format %q; the formats are %s", format, strings.Join(formats, ", "))
	}
	f := &file{Source: level.Source{File: name, Format: format}, budget: b, kept: b.Open(), scratch: b.Open()}
	defer f.scratch.Close()
	l := f.read(data)
	if err := f.err(); err != nil {
		f.kept.Close()
		return nil, err
	}
	slices.SortStableFunc(f.Warnings, func(a, b level.Diagnostic) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	diag.Locate(f.Source, f.Warnings)
	l.Source = f.Source
	return l, nil
}

// read returns nil only if it has met a mistake or a limit.
func (f *file) read(data []byte) *level.Level {
	if !f.decodeText(data) {
		return nil
	}
	if f.Text = unfenced(f.Text); strings.TrimSpace(f.Text) == "" {
		f.mistakes.Errorf(top, "`wayout example` lists levels to start from", "the file is empty")
		return nil
	}
	told := f.Format != ""
	if !told {
		f.Format, told = formatOf(f.File, f.Text)
	}
	switch f.Format {
	case "maze":
		return f.readMaze()
	case "dot":
		return f.readDungeon()
	case "csv":
		return f.readSheet()
	}
	return f.readDocument(told && f.Format == "json")
}

// readDocument reads YAML or JSON. Text that is both takes the JSON parser,
// which is many times faster.
func (f *file) readDocument(onlyJSON bool) *level.Level {
	if !onlyJSON && !startsLikeJSON(f.Text) {
		return f.readYAML()
	}
	t, mistake := f.parseJSON()
	switch {
	case f.stopped != nil:
		return nil
	case mistake == nil:
		return f.decode(t)
	case !onlyJSON && !mistake.pastLimit:
		// It may be YAML in braces. If it is neither, but began as sound JSON, that
		// is what its author was writing.
		wasJSON := f.Format != "yaml" && len(t.nodes) > 1
		f.scratch.Close()
		if l := f.readYAML(); l != nil || !wasJSON {
			return l
		}
		f.mistakes = diag.List{}
	}
	f.mistakes.Errorf(mistake.at, mistake.fix, "%s", mistake.message)
	return nil
}

func (f *file) readYAML() *level.Level {
	f.Format = "yaml"
	if t := f.parseYAML(); t != nil {
		return f.decode(t)
	}
	return nil
}
