package narrate

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
)

// A Unit is what a level calls one tick of its clock. It may be "".
type Unit string

// Ticks tells a length of time as a count of the unit: "6 ticks", "41 min", "90 s".
func (u Unit) Ticks(ticks int) catalog.Text {
	switch u {
	case "":
		return catalog.Ticks.With(ticks)
	case "min": // this and the next are the units of a sheet, which its author did not choose
		return catalog.Minutes.With(ticks)
	case "s":
		return catalog.Seconds.With(ticks)
	}
	return catalog.Verbatim(strconv.Itoa(ticks) + " " + terminal.Safe(string(u)))
}

// Name says what the numbers of [Unit.Clock] count, for an axis or a column.
func (u Unit) Name() catalog.Text {
	switch {
	case u.IsSeconds():
		return catalog.UnitClock
	case u == "":
		return catalog.UnitTicks
	case u == "min":
		return catalog.UnitMinutes
	}
	return catalog.Verbatim(terminal.Safe(string(u)))
}

// IsSeconds reports whether a tick is a second. People who run and play rooms read
// such times as m:ss.
func (u Unit) IsSeconds() bool { return u.tick() == time.Second }

// Clock tells a time with no unit: "41", or "40:30" in seconds.
func (u Unit) Clock(time int) string {
	if u.IsSeconds() {
		return fmt.Sprintf("%d:%02d", time/60, time%60)
	}
	return strconv.Itoa(time)
}

// Roughly tells a length of time that need not be whole ticks: "44.1 min", or "44:06" in seconds.
func (u Unit) Roughly(ticks float64) catalog.Text {
	tenths := strconv.FormatFloat(ticks, 'f', 1, 64)
	switch {
	case u.IsSeconds():
		return u.Span(int(math.Round(ticks)))
	case u == "":
		return catalog.SomeTicks.With(tenths)
	case u == "min":
		return catalog.SomeMinutes.With(tenths)
	}
	return catalog.Verbatim(tenths + " " + terminal.Safe(string(u)))
}

// Percent tells a share. It says 0% and 100% only of none and of all.
func Percent(share float64) catalog.Text {
	switch percent := int(math.Round(100 * share)); {
	case percent == 0 && share > 0:
		return catalog.Verbatim("<1%")
	case percent == 100 && share < 1:
		return catalog.Verbatim(">99%")
	default:
		return catalog.Verbatim(strconv.Itoa(percent) + "%")
	}
}

// Span tells a length of time: "41 min", or "40:30" in seconds.
func (u Unit) Span(ticks int) catalog.Text {
	if u.IsSeconds() {
		return catalog.Verbatim(u.Clock(ticks))
	}
	return u.Ticks(ticks)
}
