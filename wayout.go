// Package wayout answers questions about escape rooms and lock-and-key levels:
// can one be won, how fast, can anyone get trapped, and why?
//
// Read a level with [Load] or [Parse], or build a [level.Level] in code. Then ask
// about it, beginning with [Solve]. For many questions about one level, [Prepare] it
// once, or [Read] it straight into a [Prepared]. That can also tell a route in words,
// draw the level, play it and write it.
//
// The zero value of every options struct is a good default. Time is limited by
// the context and memory by [Limits]; reaching a limit is not an error, but
// gives a result that says what is still [Unknown]. A level that is not valid
// gives an error of type [level.Diagnostics].
//
// Messages and errors are in English unless the option Lang is "zh". Results encode
// to the JSON that the command prints. Every function is safe for concurrent use,
// also on one level, as long as nobody changes that level meanwhile.
package wayout

import (
	"context"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Load reads and validates the level in a file. Its format is told from the
// extension, or else from the content.
func Load(path string) (*level.Level, error) {
	data, err := files.Read(path)
	if err != nil {
		return nil, localize(catalog.Printer{}, err)
	}
	return Parse(path, data, "")
}

// Parse reads and validates a level. The name is for messages. The format is the
// name of one of the [Formats], or "" to tell it as [Load] does. [Read] has more
// options, and can be cancelled.
func Parse(name string, data []byte, format string) (*level.Level, error) {
	p, err := Read(context.Background(), name, data, ReadOptions{Format: format, Limits: Limits{MaxMemory: -1}})
	if err != nil {
		return nil, err
	}
	return p.Level(), nil
}

// A Prepared is a level that has been validated and had its names resolved, which
// each function that takes a bare level must do again. It is safe for concurrent use.
type Prepared struct {
	world *world.World

	// What [Read] had to say about the file, in no language yet, and what it called options.
	warnings   []diag.Diagnostic
	optionName func(field string) string

	setOptions []int // the level's options that [ReadOptions.Set] gave a value
}

// Prepare validates a level for many questions. The level must not change while the
// result is in use.
func Prepare(l *level.Level) (*Prepared, error) { return prepare(l, "") }

// Level returns the level, which must not be changed.
func (p *Prepared) Level() *level.Level { return p.world.Level }

// prepare is [Prepare] with its mistakes in a language.
func prepare(l *level.Level, lang string) (*Prepared, error) {
	return inLang(lang, func(catalog.Printer) (*Prepared, error) {
		if l == nil {
			return nil, catalog.LevelIsNil.Err()
		}
		w, err := world.Resolve(l)
		if err != nil {
			return nil, err
		}
		return &Prepared{world: w, warnings: diag.Verbatim(l.Source.Warnings)}, nil
	})
}
