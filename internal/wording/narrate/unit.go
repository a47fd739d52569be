package narrate

import (
	"fmt"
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

// Span tells a length of time: "41 min", or "40:30" in seconds.
func (u Unit) Span(ticks int) catalog.Text {
	if u.IsSeconds() {
		return catalog.Verbatim(u.Clock(ticks))
	}
	return u.Ticks(ticks)
}
