package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/wayout/examples"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/resolved"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// levelFlags say how to read a LEVEL, and what to change in it.
type levelFlags struct {
	format    string
	players   count
	timeLimit count
	goal      string
}

// add adds the flags. A command that has its own --players adds that first.
func (f *levelFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	addFormat(cmd, &f.format)
	f.players, f.timeLimit = count{least: 1, most: world.MaxPlayers}, count{most: cond.MaxNumber}
	if flags.Lookup("players") == nil {
		flags.Var(&f.players, "players", "team size, in place of the level's")
	}
	flags.Var(&f.timeLimit, "time-limit", "latest time at which a win counts, in place of the level's")
	flags.StringVar(&f.goal, "goal", "", "`condition` for winning, in place of the level's")
}

func addFormat(cmd *cobra.Command, format *string) {
	addChoice(cmd, format, "format", "format of the level, if its name and content do not tell", "yaml", "json", "maze", "dot", "csv")
}

// A count is the value of an optional flag that takes a whole number in a range.
type count struct {
	value       *int // nil if the flag was not given
	least, most int
}

func (c *count) Type() string { return "int" }

func (c *count) String() string {
	if c.value == nil {
		return "0"
	}
	return strconv.Itoa(*c.value)
}

func (c *count) Set(digits string) error {
	n, err := strconv.Atoi(digits)
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("give a whole number from %d to %d", c.least, c.most)
	}
	c.value = &n
	return nil
}

// goalPlace marks the goal that --goal gave, so that a mistake in it is not
// blamed on the file.
var goalPlace = level.Position{Line: -1}

func (f *levelFlags) override(l *level.Level) {
	if f.players.value != nil {
		l.Players = *f.players.value
	}
	if f.timeLimit.value != nil {
		l.TimeLimit = f.timeLimit.value
	}
	if f.goal != "" {
		l.Goal = level.Condition{f.goal}
		l.Values = append([]level.ValuePosition{{Field: "goal", At: goalPlace}}, l.Values...)
	}
}

// resolve overrides a level and then validates it.
func (f *levelFlags) resolve(l *level.Level) (*world.World, error) {
	f.override(l)
	w, err := world.Resolve(l)
	mistakes, invalid := errors.AsType[level.Diagnostics](err)
	if invalid {
		err = mistakes
	}
	for i := range mistakes {
		if d := &mistakes[i]; d.Position == goalPlace {
			d.File, d.Position = "--goal", level.Position{}
		}
	}
	if f.goal != "" {
		l.Values[0].At = level.Position{}
	}
	return w, err
}

// A loaded is a valid level.
type loaded struct {
	*world.World
	began time.Time // when its bytes were at hand
}

// context returns the context for calls of the public package on this level.
// It saves them resolving the level again.
func (l *loaded) context(ctx context.Context) context.Context { return resolved.With(ctx, l.World) }

// load reads the level at path, or on stdin for "-", and prints the reader's
// warnings. If ctx ends first the error is [stopped].
func (a *app) load(ctx context.Context, path string, f *levelFlags) (*loaded, error) {
	l, err := a.loadQuietly(ctx, path, f)
	if err == nil && len(l.Level.Source.Warnings) > 0 {
		a.report(l.Level.Source.Warnings)
	}
	return l, err
}

// loadQuietly is load without the warnings. It is safe for concurrent use.
func (a *app) loadQuietly(ctx context.Context, path string, f *levelFlags) (*loaded, error) {
	return await(ctx, func() (*loaded, error) {
		name, data, err := a.readInput(path)
		if _, isExample := examples.Find(path); isExample && errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w\nFor the built-in example, run: wayout example %s > level.yaml", err, path)
		}
		if err != nil {
			return nil, err
		}
		began := time.Now()
		l, _, err := format.Read(readingBudget(ctx), name, data, format.Options{Format: f.format})
		if err != nil {
			return nil, err
		}
		w, err := f.resolve(l)
		if err != nil {
			return nil, err
		}
		return &loaded{w, began}, nil
	})
}

// readInput returns the file at path, or stdin for "-", and its name for messages.
func (a *app) readInput(path string) (name string, data []byte, err error) {
	if path == "-" {
		data, err = files.ReadFrom("<stdin>", a.stdin)
		return "<stdin>", data, err
	}
	data, err = files.Read(path)
	return path, data, err
}
