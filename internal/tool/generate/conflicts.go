package generate

import (
	"fmt"
	"slices"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/tool/generate/escape"
	"example.com/wayout/internal/tool/generate/theme"
)

// This file finds the options that cannot be met, before any attempt is made.

const (
	shuffleOption      = catalog.Option("Shuffle")
	winnableOnlyOption = catalog.Option("WinnableOnly")
)

// setting returns an option with its value.
func setting[T ~int | ~string](option catalog.Option, value T) catalog.Text {
	return catalog.OptionWithValue.With(option, value)
}

// together returns some settings, or lists of them, as one list. It is nil if they all are.
func together(settings ...catalog.Text) catalog.Text {
	var all catalog.Settings
	for _, s := range settings {
		if several, ok := s.(catalog.Settings); ok {
			all = append(all, several...)
		} else if s != nil {
			all = append(all, s)
		}
	}
	if all == nil {
		return nil
	}
	return all
}

// spell returns the settings of those of some options that ask for something, or nil.
func (o Options) spell(options ...catalog.Option) catalog.Text {
	var given []catalog.Text
	for _, n := range o.numbers() {
		if slices.Contains(options, n.option) && n.value != 0 && (n.option != "Players" || n.value > 1) {
			given = append(given, setting(n.option, n.value))
		}
	}
	return together(given...)
}

func (o Options) spellTimes() catalog.Text { return o.spell("MinTime", "MaxTime") }

// spellAims returns the times that a themed room is fitted to.
func (o Options) spellAims() catalog.Text {
	return o.spell("TargetTime", "TimeLimit", "MinTime", "MaxTime")
}

func (o Options) spellRate() catalog.Text {
	return setting("FinishRate", catalog.OptionValue(fmt.Sprint(o.FinishRate)))
}

// spellStyle returns the option that asks for an escape room, or else the one that would.
func (o Options) spellStyle() catalog.Text {
	switch {
	case o.FinishRate != 0:
		return o.spellRate()
	case o.Theme != "" && !o.Room:
		return setting("Theme", catalog.OptionValue(o.Theme))
	}
	return setting("Style", catalog.OptionValue("room"))
}

func (o Options) spellLocks() catalog.Text {
	return o.spell("Keys", "SmallKeys", "Switches", "Mechanisms", "NPCs", "Timers", "Guards", "Players")
}

func (o Options) spellCounts() catalog.Text {
	return together(o.spell("Rooms"), o.spellLocks(), o.spell("OneWay", "Loops"))
}

// conflicts gathers what is wrong with the options, to be told all at once.
type conflicts []error

func (c *conflicts) add(conflict bool, why catalog.Text) {
	if conflict {
		*c = append(*c, catalog.AsError(why))
	}
}

// invalid names the options that are out of range or belong to another style.
func (o Options) invalid() error {
	var c conflicts
	m, roomStyle := o.mode(), o.spellStyle()
	c.add(o.Shuffle != nil && (o.Room || o.Theme != ""), catalog.ShuffleKeepsMap.With(shuffleOption, roomStyle))
	c.add(o.Dungeon && m == themes, catalog.GenerateNotWith.With(roomStyle, setting("Style", catalog.OptionValue("dungeon"))))
	c.add(o.WinnableOnly && m != shuffles, catalog.GenerateNeedsOption.With(winnableOnlyOption, shuffleOption))
	c.add(o.WinnableOnly && o.spellTimes() != nil, catalog.WinnableOnlyNoTimes.With(o.spellTimes(), winnableOnlyOption))
	for _, n := range o.numbers() {
		given := setting(n.option, n.value)
		c.add(n.value < 0 || n.value > n.most, catalog.GenerateOutOfRange.With(given, n.most))
		switch {
		case n.modes&m != 0:
		case m == shuffles:
			c.add(true, catalog.GenerateNotWith.With(given, shuffleOption))
		case m == dungeons && n.modes&rooms != 0:
			c.add(true, catalog.GenerateNeedsOption.With(given, roomStyle))
		case n.modes&themes != 0:
			c.add(true, catalog.GenerateNeedsOption.With(given, catalog.Option("Theme")))
		default:
			c.add(true, catalog.GenerateNotWith.With(given, roomStyle))
		}
	}
	switch o.Shape {
	case "":
	case escape.Linear, escape.Parallel, escape.Mixed:
		c.add(m != rooms && m != themes, catalog.GenerateNeedsOption.With(setting("Shape", catalog.OptionValue(o.Shape)), roomStyle))
	default:
		c.add(true, catalog.GenerateNoShape.With(catalog.Option("Shape"), o.Shape, escape.Linear, escape.Parallel, escape.Mixed))
	}
	c.add(m == themes && theme.Named(o.Theme) == nil, catalog.NoSuchTheme.With(catalog.Option("Theme"), o.Theme, catalog.Or(catalog.Words(theme.Names()...)...)))
	c.add(!(0 <= o.FinishRate && o.FinishRate <= 1), catalog.RateOutOfRange.With(o.spellRate())) // or is NaN
	c.add(o.MinTime > o.timeRange().most, catalog.GenerateTimesCross.With(setting("MinTime", o.MinTime), o.spell("MaxTime")))
	return catalog.JoinErrors(c...)
}

func (o Options) dungeonConflicts() error {
	var c conflicts
	spec, size, locks := o.dungeon(), o.spell("Rooms"), o.spellLocks()
	if fewest := spec.RoomsForLocks(); locks == nil {
		c.add(o.Rooms < fewest, catalog.DungeonNoRooms.With(size))
	} else {
		c.add(o.Rooms < fewest, catalog.GenerateTooFew.With(size, locks, fewest))
	}
	c.add(o.Rooms < spec.RoomsForShortcuts(), catalog.DungeonNoShortcuts.With(size, o.spell("OneWay", "Loops"), spec.RoomsForShortcuts()))
	if len(c) == 0 {
		least, most := spec.Times()
		c.add(least > int64(o.timeRange().most), catalog.DungeonTooShort.With(o.spell("MaxTime"), locks, least))
		c.add(most < int64(o.MinTime), catalog.DungeonTooLong.With(o.spell("MinTime"), o.spellCounts(), most))
	}
	return catalog.JoinErrors(c...)
}

func (o Options) roomConflicts() error {
	puzzles, shape := o.spell("Puzzles"), setting("Shape", catalog.OptionValue(o.Shape))
	if fewest := o.Shape.FewestPuzzles(); o.Puzzles < fewest {
		return catalog.GenerateTooFew.Err(puzzles, shape, fewest)
	}
	var c conflicts
	wanted, shortest, room := o.timeRange(), o.escape().Shortest(), together(puzzles, shape, setting("Players", o.Players))
	c.add(o.TargetTime > 0 && o.TargetTime < shortest, catalog.EscapeTooShort.With(o.spell("TargetTime"), room, shortest))
	c.add(wanted.most < shortest, catalog.EscapeTooShort.With(o.spell("MaxTime"), room, shortest))
	c.add(o.TargetTime > 0 && (o.TargetTime < wanted.least || o.TargetTime > wanted.most), catalog.EscapeTargetOutside.With(o.spell("TargetTime"), o.spellTimes()))
	c.add(o.MinTime > maxMinutes, catalog.EscapeTooLong.With(o.spell("MinTime"), setting("Style", catalog.OptionValue("room")), maxMinutes))
	return catalog.JoinErrors(c...)
}

func (o Options) themeConflicts() error {
	var c conflicts
	spec, name := o.theme(), setting("Theme", catalog.OptionValue(o.Theme))
	c.add(o.Rooms > len(spec.Theme.Rooms), catalog.ThemeOutOfRange.With(o.spell("Rooms"), name, 1, len(spec.Theme.Rooms)))
	c.add(o.Players > maxThemedPlayers, catalog.ThemeOutOfRange.With(o.spell("Players"), name, 1, maxThemedPlayers))
	c.add(o.Decoys > spec.Theme.MostDecoys(), catalog.ThemeOutOfRange.With(o.spell("Decoys"), name, 0, spec.Theme.MostDecoys()))
	if len(c) == 0 && o.Puzzles > 0 {
		fewest, most := spec.Sizes()
		room := together(name, o.spell("Rooms"), setting("Shape", catalog.OptionValue(o.Shape)), setting("Players", o.Players))
		c.add(o.Puzzles < fewest || o.Puzzles > most, catalog.ThemeOutOfRange.With(o.spell("Puzzles"), room, fewest, most))
	}
	times := o.spell("TargetTime", "MinTime", "MaxTime")
	c.add(o.FinishRate != 0 && times != nil, catalog.GenerateNotWith.With(times, o.spellRate()))
	c.add(o.TargetTime > 0 && (o.TargetTime < o.MinTime || o.TargetTime > o.timeRange().most), catalog.EscapeTargetOutside.With(o.spell("TargetTime"), o.spellTimes()))
	c.add(o.TimeLimit > 0 && max(o.TargetTime, o.MinTime) > o.TimeLimit, catalog.GenerateTimesCross.With(o.spell("TargetTime", "MinTime"), o.spell("TimeLimit")))
	return catalog.JoinErrors(c...)
}
