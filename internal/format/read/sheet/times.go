package sheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// This file reads times, and gives the level its unit.

// A timeUnit is what a heading says of the times below it.
type timeUnit struct {
	seconds float64 // in a number with no unit of its own; 0 if the heading does not say
	clock   clock
}

// A clock says how to read "1:30".
type clock uint8

const (
	unstated     clock = iota // as minutes and seconds, though they may not be
	minutesFirst              // m:ss
	hoursFirst                // h:mm
	fullClock                 // h:mm:ss, of which the hours may be left out
)

// SecondsIn returns the length of a unit of time, such as "min" or "秒", or 0 if it is none.
func SecondsIn(unit string) float64 {
	for _, u := range unitSigns {
		if isOneOf(u.words, unit) {
			return u.seconds
		}
	}
	return narrate.Unit(unit).Length().Seconds()
}

// ParseSpan reads a time or a range of times as a cell may hold it, in seconds. The text
// must name its unit in a word, as "5 min" and "4-8分钟" do and "5" and "2:30" do not.
func ParseSpan(text string) (low, high int, ok bool) {
	d, bad := parseTime(text, timeUnit{})
	if bad != nil || unitOfHeading(text, "").seconds == 0 {
		return 0, 0, false
	}
	if d.high == 0 {
		return d.seconds, d.seconds, true
	}
	return d.low, d.high, true
}

// unitOfHeading finds the unit in what a heading has in brackets, or else in its name.
func unitOfHeading(remark, name string) timeUnit {
	whole := strings.ReplaceAll(fold(name+remark), " ", "")
	holds := func(forms ...string) bool {
		return slices.ContainsFunc(forms, func(form string) bool { return strings.Contains(whole, form) })
	}
	switch {
	case holds("h:mm:s", "h:m:s", "时:分:秒"):
		return timeUnit{clock: fullClock}
	case holds("h:m", "hr:min", "hrs:min", "hour:min", "hours:min", "时:分"):
		return timeUnit{clock: hoursFirst}
	case holds("m:s", "min:s", "mins:s", "minutes:s", "分:秒", "分钟:秒", "分秒"):
		return timeUnit{clock: minutesFirst}
	case holds("minute(s)", "min(s)", "hour(s)"): // that s is no second
		remark = ""
	}
	for _, text := range []string{remark, name} {
		// The 时 of 时间 and 用时 is no hour.
		words := wordsOf(strings.NewReplacer("时间", " ", "时长", " ", "时限", " ", "用时", " ", "耗时", " ", "限时", " ", "'s", "").Replace(fold(text)))
		for _, word := range slices.Backward(words) {
			if seconds := SecondsIn(word); seconds == 3600 {
				return timeUnit{seconds, hoursFirst}
			} else if seconds > 0 {
				return timeUnit{seconds, minutesFirst}
			}
		}
	}
	return timeUnit{}
}

// A duration is the content of a cell of times, in seconds.
type duration struct {
	seconds   int
	low, high int  // its range; 0 if it has none
	midpoint  bool // it is only a range, and seconds is the middle of that
	fine      bool // it is given more finely than in whole minutes
}

// A problem is a mistake that has no place yet.
type problem struct{ message, fix catalog.Text }

// parseTime reads a time such as "about 5 min", a range such as "4-8", or both: "5 (4-8)".
func parseTime(typed string, unit timeUnit) (d duration, bad *problem) {
	if isDate(typed) {
		return d, &problem{catalog.SheetTimeIsDate.With(read.Brief(typed)), catalog.SheetUndoDate}
	}
	notATime := &problem{catalog.SheetBadMinutes.With(read.Brief(typed)), catalog.SheetWriteMinutes}
	length := func(text string, unit timeUnit) (seconds int) {
		seconds, fine, wrong := parseLength(text, unit, notATime)
		d.fine, bad = d.fine || fine, cmp.Or(bad, wrong)
		return seconds
	}
	text := withoutAny(digitsFor(fold(strings.ReplaceAll(typed, "½", " 1/2"))),
		[]string{"about", "around", "approx.", "approx", "ca.", "est.", "est", "up to", "~", "≈", "<", "≤", "大约", "大概", "约", "预计"},
		[]string{"?", "+", ".", "左右", "以内"})
	usual, spread, hasBoth := strings.Cut(text, "(")
	if !hasBoth {
		spread = text
	}
	low, high, isRange := cutRange(strings.TrimSuffix(spread, ")"))
	if !isRange {
		d.seconds = length(text, unit)
		return d, bad
	}
	d.high = length(high, unit)
	if last := SecondsIn(strings.TrimLeft(high, "0123456789., ")); last > 0 { // "30-90 s"
		unit.seconds = last
	}
	d.low = length(low, unit)
	if d.seconds, d.midpoint = (d.low+d.high+1)/2, !hasBoth; hasBoth {
		d.seconds = length(strings.TrimSpace(usual), unit)
	}
	if bad == nil && d.low > d.high {
		bad = &problem{catalog.SheetRangeBackwards.With(read.Brief(typed)), catalog.SheetShorterFirst}
	}
	return d, bad
}

// isDate recognises what a spreadsheet makes of a typed range such as 4-8.
func isDate(text string) bool { return len(text) > 4 && datePattern().MatchString(text) }

var datePattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	return regexp.MustCompile(`(?i)^(\d+[-/.]\d+[-/.]\d+( .*)?|\d+[-. ]+` + month + `([- ]\d+)?|` + month + `[- ]\d+|(\d+年)?\d+月\d+日)$`)
})

// parseLength reads one length of time: "5", "2:30", "5m 30s", "1h30" or "1分半".
func parseLength(text string, unit timeUnit, notATime *problem) (seconds int, fine bool, bad *problem) {
	if strings.Contains(text, ":") {
		return parseClock(text, unit)
	}
	if strings.Contains(text, "半") {
		text = strings.NewReplacer("个半小时", "h30", "小时半", "h30", "半个小时", "30m", "半小时", "30m", "分半钟", "m30", "分半", "m30", "半分钟", "30s").Replace(text)
	}
	total, next, larger := 0.0, cmp.Or(unit.seconds, 60), math.Inf(1)
	for first := true; first || text != ""; first = false {
		number, size := text, next
		if text = ""; !isNumber(number) {
			rest := strings.TrimLeft(number, "0123456789.,/⁄ ")
			word := rest
			if end := strings.IndexAny(rest, "0123456789"); end >= 0 {
				word, text = rest[:end], rest[end:]
			}
			number, size = strings.TrimSpace(number[:len(number)-len(rest)]), SecondsIn(withoutAny(word, nil, []string{"and", ",", ".", "零"}))
		}
		amount, ok := quantity(number)
		if total += amount * size; !ok || size < 1 || size >= larger || total > 60*cond.MaxNumber {
			return 0, false, notATime
		}
		whole, decimals, _ := strings.Cut(strings.ReplaceAll(number, ",", "."), ".")
		if len(decimals) == 3 && strings.Trim(whole, "0") != "" && (size == 1 || strings.Contains(number, ",")) {
			return 0, false, &problem{catalog.SheetAmbiguousSeparator.With(number), catalog.SheetDropSeparator}
		}
		fine, larger, next = size == 1, size, size/60
	}
	seconds = int(math.Round(total))
	return seconds, fine || seconds%60 != 0, nil
}

// parseClock reads m:ss, h:mm or h:mm:ss.
func parseClock(text string, unit timeUnit) (seconds int, fine bool, bad *problem) {
	digits := strings.TrimRightFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	switch word := text[len(digits):]; {
	case SecondsIn(word) == 3600:
		unit.clock = hoursFirst
	case SecondsIn(word) > 0:
		unit.clock = minutesFirst
	case word != "":
		digits = ""
	}
	parts := strings.Split(digits, ":")
	for i, part := range parts {
		n, err := strconv.ParseUint(part, 10, 19)
		if err != nil || len(parts) < 2 || len(parts) > 3 || i > 0 && (len(part) != 2 || n > 59) {
			return 0, false, &problem{catalog.SheetBadClockTime.With(read.Brief(text)), catalog.SheetWriteClockTime}
		}
		seconds = seconds*60 + int(n)
	}
	switch {
	case unit.clock == hoursFirst && len(parts) == 2:
		return seconds * 60, false, nil
	case unit.clock < hoursFirst && len(parts) == 3 && seconds >= 3600 && seconds%60 == 0:
		return 0, false, &problem{catalog.SheetAmbiguousHours.With(text, parts[0], parts[1]), catalog.SheetFormatAsText}
	}
	return seconds, unit.clock != hoursFirst || seconds%60 != 0, nil
}

// timeIn reads a row's cell in one column of times, and reports whether it has a time.
func (s *sheet) timeIn(cells []cell, column column) (duration, bool) {
	c := s.cell(cells, column)
	if isNothing(c.text) {
		return duration{}, false
	}
	d, bad := parseTime(c.text, s.columns[column][0].unit)
	if bad != nil {
		s.refuse(c, bad.message, bad.fix)
	}
	return d, bad == nil
}

// timeOf returns the time of a row, from its one cell or from the two ends of a range.
func (s *sheet) timeOf(cells []cell) duration {
	d, hasTime := s.timeIn(cells, minutesColumn)
	low, hasLow := s.timeIn(cells, shortestColumn)
	high, hasHigh := s.timeIn(cells, longestColumn)
	switch {
	case hasLow && hasHigh && low.seconds > high.seconds:
		c := s.cell(cells, shortestColumn)
		s.refuse(c, catalog.SheetRangeBackwards.With(c.text+"–"+s.cell(cells, longestColumn).text), catalog.SheetShorterFirst)
	case hasLow && hasHigh:
		d.low, d.high, d.midpoint, d.fine = low.seconds, high.seconds, !hasTime, d.fine || low.fine || high.fine
	case !hasTime && !hasLow && !hasHigh:
		return duration{seconds: 60}
	}
	return cmp.Or(d, low, high)
}

// setTimes counts in minutes, or in seconds if any puzzle or the time limit needs them.
func (s *sheet) setTimes() {
	times := make([]duration, len(s.rows))
	for i, r := range s.rows {
		times[i] = s.timeOf(r.cells)
	}
	tick := 60
	if s.level.Unit = "min"; s.timeLimit%60 != 0 || slices.ContainsFunc(times, func(d duration) bool { return d.fine }) {
		tick, s.level.Unit = 1, "s"
	}
	ticks := func(seconds int, c cell) int {
		if seconds/tick > cond.MaxNumber {
			s.refuse(c, catalog.SheetTimeTooLong.With(read.Brief(c.text)), catalog.SheetShortenTime)
		}
		return seconds / tick
	}
	for i, d := range times {
		a, c := &s.level.Actions[i], s.cell(s.rows[i].cells, minutesColumn)
		c = cmp.Or(c, s.cell(s.rows[i].cells, longestColumn), s.cell(s.rows[i].cells, puzzleColumn))
		spread := level.Range{Low: d.low / tick, High: ticks(d.high, c)}
		if spread.Low > 0 {
			a.Range = &spread
		}
		if !d.midpoint {
			a.Time = new(ticks(d.seconds, c))
		} else if a.Range == nil { // "0-5" has a middle, but is no range that a level may have
			a.Time = new(spread.Midpoint())
		}
		place(&a.Meta, "time", 0, c)
	}
	if s.timeLimitCell.text != "" {
		s.level.TimeLimit = new(ticks(s.timeLimit, s.timeLimitCell))
		place(&s.level.Meta, "time_limit", 0, s.timeLimitCell)
	}
	s.doubtUnit(times)
}

// doubtUnit warns, once, of times that are most likely meant in another unit.
func (s *sheet) doubtUnit(times []duration) {
	if s.columns[minutesColumn] == nil {
		return
	}
	unit := s.columns[minutesColumn][0].unit
	var clocks []int // the rows with a time such as 0:05
	for i, r := range s.rows {
		c, seconds := s.cell(r.cells, minutesColumn), times[i].seconds
		isLong := unit.seconds == 0 && seconds >= 3*3600
		isTimeOfDay := unit.seconds != 1 && seconds < 3 && strings.Trim(c.text, "0.,") != "" // a spreadsheet keeps a time as part of a day
		if isNumber(c.text) && (isLong || isTimeOfDay) {
			s.warn(c, catalog.SheetTimeReadAsMinutes.With(c.text), catalog.SheetUnitInHeading)
			return
		}
		if strings.Count(c.text, ":") == 1 {
			clocks = append(clocks, i)
		}
	}
	if unit.clock == unstated && clocks != nil && !slices.ContainsFunc(times, func(d duration) bool { return d.seconds > 60 }) {
		c := s.cell(s.rows[clocks[0]].cells, minutesColumn)
		s.warn(c, catalog.SheetTimeReadAsSeconds.With(c.text), catalog.SheetClockInHeading)
	}
}
