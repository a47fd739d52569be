// Package generate makes levels that can be won and have no softlock and no
// unreachable room: dungeons, escape rooms, and shuffles of a designer's level.
//
// Dungeons (package dungeon) and escape rooms (packages escape and theme) are right
// by construction, and the checker and the solver only give a second opinion
// (confirm.go). A shuffle has no such argument, so the checker must prove each one
// (shuffle.go), unless only a win is asked for (winnable.go).
//
// A level depends on its options alone. Chance comes from package dice, and an
// attempt is kept or thrown away only for what is true of it, such as its least
// time: never for which route a search found, or how far a search got.
package generate

import (
	"encoding/json"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/internal/tool/generate/words"
	"example.com/wayout/level"
)

// A Result is a level and how hard it is.
type Result struct {
	Level   *level.Level
	World   *world.World // Level, resolved
	Command string       // makes it again

	// The least time is from Least to Most. They differ only where the search for
	// it was given up, and Most is then [search.Never] if no win was timed.
	Least, Most int

	Depth        int // rounds of fetching and unlocking before the win
	Branching    int // the most things to do in one of those rounds
	Backtracking int // moves into a room seen before, on a fastest win

	Theme      string  // of an escape room that has one
	FinishRate float64 // by the forecast, if one was asked for
}

// recordField is the field of a level that holds its command.
const recordField = "x-generated"

// bytesPerRoom is about what a room costs from plan to resolved level.
const bytesPerRoom = 1200

// Level makes a level. The error is that of the budget if it ends first.
func Level(b *budget.Budget, o Options) (*Result, error) {
	if o.Theme == "" && (o.FinishRate != 0 || o.PickTheme && o.mode() == rooms) {
		return withAnyTheme(b, o)
	}
	o, err := o.complete()
	if err != nil {
		return nil, err
	}
	account := b.Open()
	defer account.Close()
	if err := account.Take(o.Rooms * bytesPerRoom); err != nil {
		return nil, err
	}
	d := dice.New(o.Seed)
	var r *Result
	switch o.mode() {
	case dungeons:
		r, err = newDungeon(b, o, d)
	case rooms:
		r, err = escapeRoom(b, o, d)
	case themes:
		r, err = themedRoom(b, o, d)
	case shuffles:
		if o.WinnableOnly {
			r, err = shuffleForWin(b, o.Shuffle, d)
		} else {
			r, err = shuffle(b, o, d)
		}
	}
	if err != nil {
		return nil, err
	}
	r.Command = o.command()
	return r, record(r.Level, r.Command)
}

func record(l *level.Level, command string) error {
	value, err := json.Marshal(command)
	others := slices.DeleteFunc(slices.Clone(l.Extra), func(e level.Extra) bool { return e.Name == recordField })
	l.Extra = append(others, level.Extra{Name: recordField, Value: value})
	return err
}

// tellMisses tells the least times of the attempts that missed the wanted range.
func tellMisses(times []int) catalog.Text {
	shortest, longest := slices.Min(times), slices.Max(times)
	if longest > shortest {
		return catalog.AttemptsTookRange.With(len(times), shortest, longest)
	}
	return catalog.AttemptsTook.With(len(times), shortest)
}

// escapeRoom builds a room to the target time. With none, the longest path's
// puzzles take three to five minutes each, or as near as the options allow.
func escapeRoom(b *budget.Budget, o Options, d *dice.Dice) (*Result, error) {
	spec, minutes := o.escape(), o.TargetTime
	if minutes == 0 {
		shortest, w := spec.Shortest(), o.timeRange()
		minutes = max(w.least, min(w.most, d.Between(3*shortest, 5*shortest)))
	}
	r := &Result{Level: escape.Build(spec, minutes, d, words.Open(o.Lang, d.Split())), Least: minutes, Most: minutes}
	return r, confirm(b, r, true, o.timeRange())
}
