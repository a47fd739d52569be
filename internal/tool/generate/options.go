package generate

import (
	"cmp"
	"fmt"
	"slices"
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

	Rooms                                    int
	Keys                                     *int
	SmallKeys, Switches, Mechanisms, Traders int
	OneWay, Loops, Guards, Timers            int
	Decoys, Players                          int

	Room                bool // an escape room in place of a dungeon
	Puzzles, TargetTime int
	Shape               escape.Shape

	Shuffle *world.World // a level to shuffle in place of either

	MinTime, MaxTime int
}

// DefaultKeys is the number of keys in a dungeon whose size is not given.
const DefaultKeys = 3

// The greatest counts and times that can be asked for.
const (
	maxRooms   = 400_000 // so that the file stays under the size that can be read
	maxFeature = 1000
	maxExtras  = 100 // each is measured against all the others
	maxPuzzles = 200
	maxMinutes = 100_000
)

// A mode is a set of the ways to make a level.
type mode uint8

const (
	dungeons mode = 1 << iota
	rooms
	shuffles
)

func (o Options) mode() (m mode, flag string) {
	switch {
	case o.Shuffle != nil:
		return shuffles, "--shuffle"
	case o.Room:
		return rooms, "--style room"
	}
	return dungeons, "--style dungeon"
}

// A number is a numeric option, as the command line spells it.
type number struct {
	flag        string
	value, most int
	modes       mode // in which it means something
}

func (n number) String() string { return fmt.Sprint("--", n.flag, " ", n.value) }

// numbers returns the numeric options that are given.
func (o Options) numbers() []number {
	keys := 0
	if o.Keys != nil {
		keys = *o.Keys
	}
	return slices.DeleteFunc([]number{
		{"rooms", o.Rooms, maxRooms, dungeons},
		{"keys", keys, maxFeature, dungeons},
		{"small-keys", o.SmallKeys, maxFeature, dungeons},
		{"switches", o.Switches, maxFeature, dungeons},
		{"mechanisms", o.Mechanisms, maxFeature, dungeons},
		{"npcs", o.Traders, maxFeature, dungeons},
		{"timers", o.Timers, maxFeature, dungeons},
		{"one-way", o.OneWay, maxExtras, dungeons},
		{"loops", o.Loops, maxExtras, dungeons},
		{"guards", o.Guards, maxExtras, dungeons},
		{"puzzles", o.Puzzles, maxPuzzles, rooms},
		{"decoys", o.Decoys, maxFeature, dungeons | rooms},
		{"players", o.Players, world.MaxPlayers, dungeons | rooms},
		{"target-time", o.TargetTime, maxMinutes, rooms},
		{"min-time", o.MinTime, search.Never - 1, dungeons | rooms | shuffles},
		{"max-time", o.MaxTime, search.Never - 1, dungeons | rooms | shuffles},
	}, func(n number) bool { return n.value == 0 && (n.flag != "keys" || o.Keys == nil) })
}

// spell writes those of some flags that are given.
func (o Options) spell(flags ...string) string {
	var given []string
	for _, n := range o.numbers() {
		if slices.Contains(flags, n.flag) && n.value != 0 && (n.flag != "players" || n.value > 1) {
			given = append(given, n.String())
		}
	}
	return strings.Join(given, " ")
}

func (o Options) spellWindow() string { return o.spell("min-time", "max-time") }

func (o Options) spellLocks() string {
	return o.spell("keys", "small-keys", "switches", "mechanisms", "npcs", "timers", "guards", "players")
}

func (o Options) spellCounts() string {
	return strings.Join(strings.Fields(o.spell("rooms")+" "+o.spellLocks()+" "+o.spell("one-way", "loops")), " ")
}

// command spells settled options, defaults and all.
func (o Options) command() string {
	words := []string{"wayout generate", fmt.Sprint("--seed ", o.Seed)}
	switch m, flag := o.mode(); m {
	case shuffles:
		words = append(words, flag, shellWord(o.Shuffle.Level.Source.File))
	case rooms:
		words = append(words, flag, "--shape", string(o.Shape))
	}
	for _, n := range o.numbers() {
		if n.flag != "players" || n.value > 1 || o.Room {
			words = append(words, n.String())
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
	switch {
	case file == "", file == "<stdin>":
		return "-"
	case strings.ContainsAny(file, " \t\n\"'`$&|;<>()[]{}*?!#~"):
		return "'" + strings.ReplaceAll(file, "'", `'\''`) + "'"
	}
	return file
}

func (o Options) window() window { return window{o.MinTime, cmp.Or(o.MaxTime, search.Never)} }

func (o Options) dungeon() dungeon.Spec {
	return dungeon.Spec{Rooms: o.Rooms, Players: o.Players, Keys: *o.Keys, SmallKeys: o.SmallKeys, Switches: o.Switches,
		Mechanisms: o.Mechanisms, Traders: o.Traders, Timers: o.Timers, OneWay: o.OneWay, Loops: o.Loops, Guards: o.Guards, Decoys: o.Decoys}
}

func (o Options) escape() escape.Spec {
	return escape.Spec{Puzzles: o.Puzzles, Players: o.Players, Decoys: o.Decoys, Shape: o.Shape}
}

// settle fills in the defaults, and names all the options that conflict.
func (o Options) settle() (Options, error) {
	if err := o.misfits(); err != nil {
		return o, err
	}
	switch m, _ := o.mode(); m {
	case dungeons:
		o = o.dungeonDefaults()
		return o, o.dungeonConflicts()
	case rooms:
		o.Puzzles, o.Players = cmp.Or(o.Puzzles, 12), cmp.Or(o.Players, 2)
		if o.Shape == "" && o.Puzzles < escape.Mixed.FewestPuzzles() {
			o.Shape = escape.Linear
		}
		o.Shape = cmp.Or(o.Shape, escape.Mixed)
		return o, o.roomConflicts()
	}
	return o, nil
}

func (o Options) dungeonDefaults() Options {
	if o.spell("rooms", "one-way", "loops", "decoys") == "" && o.spellLocks() == "" && o.Keys == nil {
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
