package generate

import (
	"errors"
	"fmt"

	"example.com/wayout/internal/tool/generate/escape"
)

// This file finds the options that cannot be met, before any attempt is made.

// conflicts gathers them, to be told all at once.
type conflicts []error

func (c *conflicts) add(conflict bool, format string, args ...any) {
	if conflict {
		*c = append(*c, fmt.Errorf(format, args...))
	}
}

// misfits names the options that are out of range or belong to another style.
func (o Options) misfits() error {
	var c conflicts
	m, flag := o.mode()
	c.add(o.Shuffle != nil && o.Room, "--shuffle keeps a level's own map, so it cannot go with --style room")
	for _, n := range o.numbers() {
		c.add(n.value < 0 || n.value > n.most, "%s is out of range: give a whole number up to %d", n, n.most)
		c.add(n.modes&m == 0 && n.modes&rooms != 0 && m == dungeons, "%s needs --style room", n)
		c.add(n.modes&m == 0 && m != dungeons, "%s cannot go with %s", n, flag)
	}
	switch o.Shape {
	case "":
	case escape.Linear, escape.Parallel, escape.Mixed:
		c.add(m != rooms, "--shape %s needs --style room", o.Shape)
	default:
		c.add(true, "there is no --shape %q: use linear, parallel or mixed", o.Shape)
	}
	c.add(o.MinTime > o.window().most, "--min-time %d is more than --max-time %d", o.MinTime, o.MaxTime)
	return errors.Join(c...)
}

func (o Options) dungeonConflicts() error {
	var c conflicts
	spec := o.dungeon()
	if locks := o.spellLocks(); locks == "" {
		c.add(o.Rooms < spec.RoomsForLocks(), "--rooms %d is too few: a dungeon needs a start and an exit", o.Rooms)
	} else {
		c.add(o.Rooms < spec.RoomsForLocks(), "--rooms %d is too few for %s: give at least %d", o.Rooms, locks, spec.RoomsForLocks())
	}
	c.add(o.Rooms < spec.RoomsForShortcuts(), "--rooms %d is too few for %s to save time: give at least %d",
		o.Rooms, o.spell("one-way", "loops"), spec.RoomsForShortcuts())
	if len(c) == 0 {
		least, most := spec.Times()
		c.add(least > int64(o.window().most), "--max-time %d is too short for %s, which cannot be won in less than %d", o.MaxTime, o.spellLocks(), least)
		c.add(most < int64(o.MinTime), "--min-time %d is too long for %s, which can always be won in %d", o.MinTime, o.spellCounts(), most)
	}
	return errors.Join(c...)
}

func (o Options) roomConflicts() error {
	if fewest := o.Shape.FewestPuzzles(); o.Puzzles < fewest {
		return fmt.Errorf("--puzzles %d is too few for --shape %s: give at least %d", o.Puzzles, o.Shape, fewest)
	}
	var c conflicts
	w, shortest := o.window(), o.escape().Shortest()
	for _, n := range o.numbers() {
		c.add((n.flag == "target-time" || n.flag == "max-time") && n.value < shortest,
			"%s is too short for --puzzles %d --shape %s --players %d: with a minute for each puzzle they take %d", n, o.Puzzles, o.Shape, o.Players, shortest)
	}
	c.add(o.TargetTime > 0 && (o.TargetTime < w.least || o.TargetTime > w.most), "--target-time %d is outside %s", o.TargetTime, o.spellWindow())
	c.add(o.MinTime > maxMinutes, "--min-time %d is too long for --style room: give at most %d", o.MinTime, maxMinutes)
	return errors.Join(c...)
}
