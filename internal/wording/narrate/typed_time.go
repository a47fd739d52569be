package narrate

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/ident"
)

// timeUnits has the words for each unit of time, wherever a person may write one.
var timeUnits = [...]struct {
	length time.Duration
	words  string
}{
	{time.Hour, "h hr hrs hour hours 时 小时 个小时 钟头 个钟头 時 小時 個小時"},
	{time.Minute, "m mn min mins minute minutes 分 分钟 分鐘"},
	{time.Second, "s sec secs second seconds 秒 秒钟 秒鐘"},
}

// WordsForSecond returns the ways to write the unit of a second, as [ident.Key] has them.
func WordsForSecond() []string { return strings.Fields(timeUnits[len(timeUnits)-1].words) }

// Length returns how long a unit such as "min" or "秒" is, or 0 if it is no unit of time.
func (u Unit) Length() time.Duration {
	word := ident.Key(string(u))
	for _, unit := range timeUnits {
		for known := range strings.FieldsSeq(unit.words) {
			if word == known {
				return unit.length
			}
		}
	}
	return 0
}

// tick returns the length of a tick if it is a minute or a second, and otherwise 0.
func (u Unit) tick() time.Duration {
	if length := u.Length(); length <= time.Minute {
		return length
	}
	return 0
}

// A TypedTime is a time as someone typed it, before it is known what a tick is.
type TypedTime struct {
	Bare   bool // it is a number alone, which counts ticks
	ticks  int
	length time.Duration
}

// ParseTime reads a whole number of ticks; a length with its units, such as 90s,
// 1h 30m or 1.5小时; or m:ss or h:mm:ss.
func ParseTime(typed string) (TypedTime, error) {
	text := ident.Key(typed)
	if ticks, err := strconv.Atoi(text); err == nil && ticks >= 0 && ticks <= 1000*cond.MaxNumber {
		return TypedTime{Bare: true, ticks: ticks}, nil
	}
	length, err := time.ParseDuration(asGoDuration(text))
	if err != nil {
		return TypedTime{}, catalog.NotATime.Err()
	}
	return TypedTime{length: length}, nil
}

// asGoDuration spells a length of time for [time.ParseDuration]. It returns "" for
// a text that is none.
func asGoDuration(text string) (spelt string) {
	if clock := regexp.MustCompile(`^(?:(\d+):([0-5]?\d)|(\d+)):([0-5]?\d)$`).FindStringSubmatch(text); clock != nil {
		return "0" + clock[1] + "h" + clock[2] + clock[3] + "m" + clock[4] + "s"
	}
	for _, term := range regexp.MustCompile(`(\d*\.?\d+) ?(\pL+) ?|.`).FindAllStringSubmatch(text, -1) {
		letter := map[time.Duration]string{time.Hour: "h", time.Minute: "m", time.Second: "s"}[Unit(term[2]).Length()]
		if letter == "" {
			return ""
		}
		spelt += term[1] + letter
	}
	return spelt
}

// In returns the time as a count of a unit. Nothing is rounded.
func (t TypedTime) In(u Unit) (int, error) {
	tick := u.tick()
	switch {
	case t.Bare:
		return t.ticks, nil
	case tick == 0:
		return 0, catalog.TicksHaveNoLength.Err()
	case t.length%tick == 0:
		return int(t.length / tick), nil
	}
	below := int(t.length / tick)
	if tick == time.Minute {
		return 0, catalog.NotWholeMinutes.Err(below, below+1)
	}
	return 0, catalog.NotWholeSeconds.Err(below, below+1)
}

// Parse reads a time as [ParseTime] does, and counts it in the unit.
func (u Unit) Parse(typed string) (int, error) {
	t, err := ParseTime(typed)
	if err != nil {
		return 0, err
	}
	return t.In(u)
}
