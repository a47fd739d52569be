package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dungeon"
	"example.com/wayout/internal/tool/generate/escape"
)

// Options say what to make. A zero field is one that was not given.
type Options struct {
	Seed uint64
	Lang catalog.Lang

	Dungeon                                  bool // was asked for by name, though it is the default
	Rooms                                    int
	Keys                                     *int
	SmallKeys, Switches, Mechanisms, Traders int
	OneWay, Loops, Guards, Timers            int
	Decoys, Players                          int

	Room                bool // an escape room in place of a dungeon
	Puzzles, TargetTime int
	Shape               escape.Shape

	Theme      string  // of an escape room, which it implies
	PickTheme  bool    // an escape room with no Theme gets one, if that can meet the rest
	FinishRate float64 // implies a theme
	TimeLimit  int

	Shuffle      *world.World // a level to shuffle in place of either
	WinnableOnly bool         // the shuffle promises a win and no more
	Warn         func(error)  // if not nil, is told at most once that a shuffle may take long, or that no theme fits

	MinTime, MaxTime int
}

// DefaultKeys is the number of keys in a dungeon whose size is not given.
const DefaultKeys = 3

// usualPuzzles is the number of puzzles in an escape room whose size is not given.
const usualPuzzles = 12

// The greatest counts and times that can be asked for.
const (
	maxRooms   = 400_000 // so that the file stays under the size that can be read
	maxFeature = 1000
	maxExtras  = 100 // each is measured against all the others
	maxPuzzles = 200
	maxMinutes = 100_000

	maxThemedPlayers = 12
)

// A mode is a set of the ways to make a level.
type mode uint8

const (
	dungeons mode = 1 << iota
	rooms
	themes
	shuffles
)

func (o Options) mode() mode {
	switch {
	case o.Shuffle != nil:
		return shuffles
	case o.Theme != "":
		return themes
	case o.Room:
		return rooms
	}
	return dungeons
}

// A number is a numeric option.
type number struct {
	option      catalog.Option // as errors name it
	flag        string         // as the recorded command spells it
	value, most int
	modes       mode // in which it means something
}

// numbers returns the numeric options that are given.
func (o Options) numbers() []number {
	keys := 0
	if o.Keys != nil {
		keys = *o.Keys
	}
	return slices.DeleteFunc([]number{
		{"Rooms", "--rooms", o.Rooms, maxRooms, dungeons | themes},
		{"Keys", "--keys", keys, maxFeature, dungeons},
		{"SmallKeys", "--small-keys", o.SmallKeys, maxFeature, dungeons},
		{"Switches", "--switches", o.Switches, maxFeature, dungeons},
		{"Mechanisms", "--mechanisms", o.Mechanisms, maxFeature, dungeons},
		{"NPCs", "--npcs", o.Traders, maxFeature, dungeons},
		{"Timers", "--timers", o.Timers, maxFeature, dungeons},
		{"OneWay", "--one-way", o.OneWay, maxExtras, dungeons},
		{"Loops", "--loops", o.Loops, maxExtras, dungeons},
		{"Guards", "--guards", o.Guards, maxExtras, dungeons},
		{"Puzzles", "--puzzles", o.Puzzles, maxPuzzles, rooms | themes},
		{"Decoys", "--decoys", o.Decoys, maxFeature, dungeons | rooms | themes},
		{"Players", "--players", o.Players, world.MaxPlayers, dungeons | rooms | themes},
		{"TargetTime", "--target-time", o.TargetTime, maxMinutes, rooms | themes},
		{"TimeLimit", "--time-limit", o.TimeLimit, maxMinutes, themes},
		{"MinTime", "--min-time", o.MinTime, search.Never - 1, dungeons | rooms | themes | shuffles},
		{"MaxTime", "--max-time", o.MaxTime, search.Never - 1, dungeons | rooms | themes | shuffles},
	}, func(n number) bool { return n.value == 0 && (n.option != "Keys" || o.Keys == nil) })
}

// command spells complete options, defaults and all, as a command line.
func (o Options) command() string {
	words := []string{"wayout generate", fmt.Sprint("--seed ", o.Seed)}
	switch o.mode() {
	case dungeons: // is the default
	case rooms:
		words = append(words, "--style room", "--shape", string(o.Shape))
	case themes:
		words = append(words, "--theme", o.Theme, "--shape", string(o.Shape))
		if o.FinishRate != 0 {
			words = append(words, "--finish-rate", fmt.Sprint(o.FinishRate))
		}
	case shuffles:
		words = append(words, "--shuffle", shellWord(o.Shuffle.Level.Source.File))
		for _, option := range o.Shuffle.Level.Options {
			words = append(words, "--set", shellQuoted(option.ID+"="+option.Text()))
		}
		if o.WinnableOnly {
			words = append(words, "--winnable-only")
		}
	}
	for _, n := range o.numbers() {
		if n.option != "Players" || n.value > 1 || o.mode() != dungeons {
			words = append(words, n.flag, strconv.Itoa(n.value))
		}
	}
	if o.Lang != catalog.English && o.Shuffle == nil {
		words = append(words, "--lang", o.Lang.String())
	}
	return strings.Join(words, " ")
}

// shellWord spells the name of a file for the recorded command. It leaves the
// folders out, since they differ between machines.
func shellWord(file string) string {
	file = file[strings.LastIndexAny(file, `/\`)+1:]
	if file == "" || file == "<stdin>" {
		return "-"
	}
	return shellQuoted(file)
}

func shellQuoted(word string) string {
	if strings.ContainsAny(word, " \t\n\"'`$&|;<>()[]{}*?!#~") {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}

func (o Options) timeRange() timeRange { return timeRange{o.MinTime, cmp.Or(o.MaxTime, search.Never)} }

func (o Options) dungeon() dungeon.Spec {
	return dungeon.Spec{Rooms: o.Rooms, Players: o.Players, Keys: *o.Keys, SmallKeys: o.SmallKeys, Switches: o.Switches,
		Mechanisms: o.Mechanisms, Traders: o.Traders, Timers: o.Timers, OneWay: o.OneWay, Loops: o.Loops, Guards: o.Guards, Decoys: o.Decoys}
}

func (o Options) escape() escape.Spec {
	return escape.Spec{Puzzles: o.Puzzles, Players: o.Players, Decoys: o.Decoys, Shape: o.Shape}
}

// complete fills in the defaults, and names all the options that conflict.
func (o Options) complete() (Options, error) {
	if err := o.invalid(); err != nil {
		return o, err
	}
	switch o.mode() {
	case dungeons:
		o = o.dungeonDefaults()
		return o, o.dungeonConflicts()
	case rooms:
		o.Puzzles, o.Players = cmp.Or(o.Puzzles, usualPuzzles), cmp.Or(o.Players, 2)
		if o.Shape == "" && o.Puzzles < escape.Mixed.FewestPuzzles() {
			o.Shape = escape.Linear
		}
		o.Shape = cmp.Or(o.Shape, escape.Mixed)
		return o, o.roomConflicts()
	case themes:
		o.Players, o.Shape = cmp.Or(o.Players, 2), cmp.Or(o.Shape, escape.Mixed)
		if err := o.themeConflicts(); err != nil {
			return o, err
		}
		return o.themedDefaults(), nil
	case shuffles: // have no defaults
	}
	return o, nil
}

func (o Options) dungeonDefaults() Options {
	if o.spellCounts() == nil && o.Decoys == 0 && o.Keys == nil {
		o.Rooms, o.Keys = 16, new(DefaultKeys)
		o.SmallKeys, o.Mechanisms, o.Traders, o.OneWay, o.Loops, o.Decoys = 1, 1, 1, 1, 1, 1
	}
	o.Players = max(1, o.Players)
	if o.Keys == nil && o.Rooms == 0 {
		o.Keys = new(DefaultKeys)
	} else if o.Keys == nil {
		o.Keys = new(0)
		o.Keys = new(max(0, min(12, (o.Rooms+2)/5, o.Rooms-o.dungeon().RoomsForLocks())))
	}
	spec := o.dungeon()
	o.Rooms = cmp.Or(o.Rooms, max(12, 2*spec.RoomsForLocks(), 3*spec.RoomsForShortcuts()/2))
	return o
}
