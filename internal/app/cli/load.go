package cli

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/wording/narrate"
)

// levelFlags are the flags of a command that reads a LEVEL: how to read it, what to
// change in it, and the limits of the work.
type levelFlags struct {
	searchFlags
	format    string
	encoding  encoding
	players   count
	timeLimit typedTime
	goal      string
	set       assignments
	page      count
}

// add adds the flags, but for --json. A command that has its own --players adds that first.
func (f *levelFlags) add(cmd command) {
	f.addReading(cmd)
	f.addLimits(cmd)
	if f.players.least = 1; cmd.Flags().Lookup("players") == nil {
		cmd.flag(&f.players, "players", catalog.UsagePlayers)
	}
	cmd.flag(&f.timeLimit, "time-limit", catalog.UsageTimeLimit)
	cmd.stringFlag(&f.goal, "goal", "", catalog.UsageGoal)
	cmd.flag(&f.set, "set", catalog.UsageSet)
}

// assumesTeam reports whether neither the level nor a flag says how many play.
func (f *levelFlags) assumesTeam(l *loaded) bool {
	return f.players.value == nil && narrate.OwnTeam(l.Level()) == 0
}

func (f *levelFlags) addReading(cmd command) {
	cmd.choiceFlag(&f.format, "format", catalog.UsageFormat, formatNames(readable)...)
	cmd.flag(&f.encoding, "encoding", catalog.UsageEncoding)
	f.page.least = 1
	cmd.flag(&f.page, "page", catalog.UsagePage)
}

// An encoding is the value of --encoding.
type encoding string

func (e *encoding) Type() string   { return "string" }
func (e *encoding) String() string { return string(*e) }

func (e *encoding) Set(label string) error {
	*e = encoding(label)
	_, _, err := files.Text(nil, label)
	return err
}

// assignments are the value of --set, which may be given again. The last for an option wins.
type assignments map[string]string

func (a *assignments) Type() string   { return new(list).Type() }
func (a *assignments) String() string { return "" }

func (a *assignments) Set(typed string) error {
	typed = strings.ReplaceAll(typed, "＝", "=")
	i := strings.LastIndex(typed, "=")
	if i < 0 {
		return catalog.WantAssignment.Err()
	}
	if *a == nil {
		*a = assignments{}
	}
	maps.DeleteFunc(*a, func(id, _ string) bool { return ident.Key(id) == ident.Key(typed[:i]) })
	(*a)[strings.TrimSpace(typed[:i])] = strings.TrimSpace(typed[i+1:])
	return nil
}

// A loaded is a valid level.
type loaded struct {
	*wayout.Prepared
	reading time.Duration // from having its bytes to having the level
}

func (l *loaded) unit() narrate.Unit { return narrate.Unit(l.Level().Unit) }

// load reads the level at path, or on stdin for "-", and prints the reader's
// warnings. If ctx ends first the error is [stopped].
func (a *app) load(ctx context.Context, path string, f *levelFlags) (*loaded, error) {
	l, err := a.loadQuietly(ctx, path, f)
	a.warnAbout(l)
	return l, err
}

// warnAbout prints the reader's warnings about a level, if it was read.
func (a *app) warnAbout(l *loaded) {
	if l != nil && len(l.Level().Source.Warnings) > 0 {
		a.report(l.Level().Source.Warnings)
	}
}

// loadQuietly is load without the warnings. It is safe for concurrent use.
func (a *app) loadQuietly(ctx context.Context, path string, f *levelFlags) (*loaded, error) {
	return await(ctx, func() (*loaded, error) {
		name, data, err := a.readInput(path)
		if e, isExample := examples.Find(path); isExample && errors.Is(err, fs.ErrNotExist) {
			err = catalog.ExampleIsNoFile.Err(err, path, filepath.Ext(e.File))
		}
		if err != nil {
			return nil, err
		}
		expectLevel(len(data))
		began := time.Now()
		prepared, err := wayout.Read(ctx, name, data, wayout.ReadOptions{
			Format: f.format, Encoding: string(f.encoding), Page: f.page.orZero(),
			Players: f.players.orZero(), TimeLimitText: string(f.timeLimit), Goal: f.goal, Set: f.set,
			Lang: a.say.Lang.String(), OptionName: flagOf,
			Limits: wayout.Limits{MaxMemory: cmp.Or(int64(f.maxMemory), -1)},
		})
		if err != nil {
			return nil, err
		}
		return &loaded{prepared, time.Since(began)}, nil
	})
}

// loadRoute reads the route at path, or on stdin for "-", and prints the reader's warnings.
//
// The routes that wayout writes are UTF-8, and must stay usable with a level that needs
// --encoding. So the flag applies only to a route that is not UTF-8.
func (a *app) loadRoute(ctx context.Context, path string, f *levelFlags) (*wayout.RouteFile, error) {
	file, err := await(ctx, func() (*wayout.RouteFile, error) {
		name, data, err := a.readInput(path)
		if err != nil {
			return nil, err
		}
		options := wayout.ReadRouteOptions{Lang: a.say.Lang.String(), OptionName: flagOf}
		if !utf8.Valid(data) {
			options.Encoding = string(f.encoding)
		}
		return wayout.ReadRoute(name, data, options)
	})
	if err == nil && len(file.Warnings) > 0 {
		a.report(file.Warnings)
	}
	return file, err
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
