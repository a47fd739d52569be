package wayout

import (
	"cmp"
	"context"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/write"
	"example.com/wayout/internal/tool/generate"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/internal/tool/generate/theme"
	"example.com/wayout/level"
)

// A Style is a kind of level that [Generate] makes.
type Style string

// The styles. The zero Style is StyleDungeon.
const (
	StyleDungeon Style = "dungeon" // rooms on a grid, with locks and keys
	StyleRoom    Style = "room"    // timed puzzles for a team
)

// A Shape says how many of an escape room's puzzles can be worked on side by side.
type Shape string

// The shapes. The zero Shape is ShapeMixed.
const (
	ShapeLinear   Shape = "linear"   // each puzzle needs the one before
	ShapeParallel Shape = "parallel" // separate paths that meet at the last lock
	ShapeMixed    Shape = "mixed"    // rooms of separate paths, one after another
)

// Themes returns the names that [GenerateOptions.Theme] takes, in alphabetical order.
func Themes() []string { return theme.Names() }

// ThemeTitle returns what one of the [Themes] is called in a language, "en" or "zh".
// For any other theme or language it returns the name.
func ThemeTitle(name, lang string) string {
	if l, err := catalog.ParseLang(lang); err == nil && theme.Named(name) != nil {
		return theme.Named(name).Title[l]
	}
	return name
}

// GenerateOptions say what [Generate] makes. With no size and no count given, the
// level is a small dungeon with a little of several things.
type GenerateOptions struct {
	Seed  uint64
	Style Style
	Lang  string // of the names and of errors: "en", the default, or "zh"

	// For StyleDungeon.
	Rooms      int  // 0 means enough for the rest; a Theme takes it too
	Keys       *int // each kept, and for one gate; nil means a number that suits Rooms
	SmallKeys  int  // each spent on a door
	Switches   int  // each must be turned on, and off again
	Mechanisms int
	NPCs       int // traders
	Timers     int // gates that stay open just long enough
	OneWay     int // shortcuts that cannot be walked back
	Loops      int // shortcuts that can
	Guards     int

	// For StyleRoom.
	Puzzles    int // 0 means 12, or with a theme as many as a time or a finish rate needs
	Shape      Shape
	TargetTime int // the least time, in minutes; 0 means one that suits the puzzles

	// Theme, one of [Themes], makes an escape room that could be built: its clues fit their
	// locks, and each puzzle has hints, a solution, a reset and a range. It implies StyleRoom.
	Theme string
	// PickTheme gives StyleRoom a theme if Theme is empty. If that cannot meet the other
	// options, the room has none, and Warn is told why. A later release may pick another
	// theme for the same seed, so keep [Generated.Command] to repeat it.
	PickTheme bool
	// FinishRate, if not 0, fits a themed room so that by the default forecast this share
	// of teams gets out, give or take 0.02. With no Theme, one is picked.
	FinishRate float64
	// TimeLimit is that of a themed room, in minutes. 0 means 60 with a FinishRate, and
	// otherwise one that suits the least time.
	TimeLimit int

	// For either style.
	Decoys  int // items that nothing needs
	Players int // 0 means one in StyleDungeon, and two in StyleRoom

	// Shuffle, if not nil, is a level whose items are moved, in place of a new
	// one being made. It is not changed, but the result shares parts with it.
	Shuffle *level.Level
	// WinnableOnly makes a shuffle promise a win, within the level's time limit, and no
	// more: the result may have softlocks and unreachable rooms. The items of a room
	// move together. It suits whole games, and cannot go with MinTime or MaxTime.
	WinnableOnly bool
	// Warn, if not nil, is told that a shuffle may take long, and that WinnableOnly would not;
	// or that PickTheme found no theme to fit.
	Warn func(error)

	// MinTime and MaxTime bound the least time. Zero is no bound.
	MinTime, MaxTime int

	Limits Limits
}

// Generated is the answer of [Generate]: a level and how hard it is. It encodes
// to JSON as the level does.
type Generated struct {
	Level   *level.Level
	Command string // makes this level again; the level records it too

	// Time is the least time if Optimal is set. The search for that of a large
	// team dungeon or shuffle may be given up, and WinnableOnly makes none.
	// Time is then a lower bound.
	Time    int
	Optimal bool

	Depth        int // rounds of fetching and unlocking before the win
	Branching    int // the most things to do in one of those rounds
	Backtracking int // moves into a room seen before, on a fastest win; 0 with WinnableOnly

	Theme      string  // of an escape room that has one
	FinishRate float64 // that was reached, if one was asked for

	prepared *Prepared
}

// Prepared returns the level as [Prepare] would, without validating it again. The
// level must not have changed since [Generate] returned it.
func (g *Generated) Prepared() *Prepared { return g.prepared }

// YAML returns the level as a file for a designer to edit.
func (g *Generated) YAML() ([]byte, error) { return write.YAML(g.Level) }

// MarshalJSON returns the level as a JSON file.
func (g *Generated) MarshalJSON() ([]byte, error) { return write.JSON(g.Level) }

// Generate makes a level that can be won and has no softlock and no unreachable
// room; with WinnableOnly, one that can be won. The same options give the same level
// on every platform.
//
// Options that cannot be met give an error that names them. There is no partial
// level, so here reaching a limit is an error too: the context's, or [ErrMemory].
func Generate(ctx context.Context, options GenerateOptions) (*Generated, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Generated, error) { return options.generate(ctx, say.Lang) })
}

func (options GenerateOptions) generate(ctx context.Context, lang catalog.Lang) (*Generated, error) {
	o, err := options.internal(lang)
	if err != nil {
		return nil, err
	}
	b, done := options.Limits.open(ctx)
	defer done()
	r, err := generate.Level(b, o)
	if err != nil {
		return nil, err
	}
	return &Generated{Level: r.Level, Command: r.Command, Time: r.Least, Optimal: r.Least == r.Most,
		Depth: r.Depth, Branching: r.Branching, Backtracking: r.Backtracking, Theme: r.Theme, FinishRate: r.FinishRate,
		prepared: &Prepared{world: r.World}}, nil
}

func (o GenerateOptions) internal(lang catalog.Lang) (generate.Options, error) {
	options := generate.Options{Seed: o.Seed, Lang: lang, Rooms: o.Rooms, Keys: o.Keys, SmallKeys: o.SmallKeys, Switches: o.Switches,
		Mechanisms: o.Mechanisms, Traders: o.NPCs, Timers: o.Timers, OneWay: o.OneWay, Loops: o.Loops, Guards: o.Guards,
		Dungeon: o.Style == StyleDungeon, Room: o.Style == StyleRoom, Puzzles: o.Puzzles, Shape: escape.Shape(o.Shape), TargetTime: o.TargetTime,
		Theme: o.Theme, PickTheme: o.PickTheme, FinishRate: o.FinishRate, TimeLimit: o.TimeLimit,
		Decoys: o.Decoys, Players: o.Players, WinnableOnly: o.WinnableOnly, MinTime: o.MinTime, MaxTime: o.MaxTime}
	if !options.Room && cmp.Or(o.Style, StyleDungeon) != StyleDungeon {
		return options, catalog.NoSuchStyle.Err(catalog.Option("Style"), string(o.Style))
	}
	if o.Warn != nil {
		options.Warn = func(err error) { o.Warn(catalog.Printer{Lang: lang}.Localize(err)) }
	}
	if o.Shuffle != nil {
		p, err := prepare(o.Shuffle, o.Lang)
		if err != nil {
			return options, err
		}
		options.Shuffle = p.world
	}
	return options, nil
}
