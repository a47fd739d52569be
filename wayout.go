// Package wayout answers questions about escape rooms and lock-and-key levels:
// can one be won, how fast, can anyone get trapped, and why?
//
// Read a level with [Load] or [Parse], or build a [level.Level] in code. Then
// ask about it, beginning with [Solve].
//
// The zero value of every options struct is a good default. Time is limited by
// the context and memory by [Limits]; reaching a limit is not an error, but
// gives a result that says what is still [Unknown]. A level that is not valid
// gives an error of type [level.Diagnostics].
//
// Results encode to the JSON that the command prints. Every function is safe for
// concurrent use, also on one level, as long as nobody changes that level meanwhile.
package wayout

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Load reads and validates the level in a file. Its format is told from the
// extension, or else from the content.
func Load(path string) (*level.Level, error) {
	data, err := files.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data, "")
}

// Parse reads and validates a level. The name is for messages. The format is
// "yaml", "json", "maze", "dot" or "csv"; or "" to tell it as [Load] does.
func Parse(name string, data []byte, format string) (*level.Level, error) {
	return parse(name, data, format)
}

// parse is [Parse], whose parameter hides package format.
func parse(name string, data []byte, formatName string) (*level.Level, error) {
	l, _, err := format.Read(budget.Unlimited(), name, data, format.Options{Format: formatName})
	if err != nil {
		return nil, err
	}
	if l.Source.Format == "maze" {
		return l, nil // a maze names nothing, so it cannot misname anything
	}
	if _, err := world.Resolve(l); err != nil {
		return nil, err
	}
	return l, nil
}
