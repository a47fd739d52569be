package cli

import (
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/wording/narrate"
)

// A typedTime is the value of a flag that takes a time in a level's ticks, or "" if the
// flag was not given. It stays text until the level has said what a tick is.
type typedTime string

func (t *typedTime) Type() string   { return "time" }
func (t *typedTime) String() string { return string(*t) }

func (t *typedTime) Set(text string) error {
	*t = typedTime(text)
	_, err := narrate.ParseTime(text)
	return err
}

// ticksOf counts the value of a flag in a level's ticks, and prints any warning about it.
func (a *app) ticksOf(l *loaded, flag string, t typedTime) (int, error) {
	ticks, warnings, err := l.ParseTime(string(t), a.say.Lang.String())
	if len(warnings) > 0 {
		a.report(warnings)
	}
	return ticks, t.refused(flag, err)
}

// ticksIn is [app.ticksOf] for a level that is yet to be made.
func (t typedTime) ticksIn(unit narrate.Unit, flag string) (int, error) {
	ticks, err := unit.Parse(string(t))
	return ticks, t.refused(flag, err)
}

func (t typedTime) refused(flag string, err error) error {
	if err == nil {
		return nil
	}
	return misuse(catalog.ValueRefused.With(flag, string(t), err))
}
