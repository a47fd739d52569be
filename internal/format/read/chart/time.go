package chart

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/model/ident"
)

// A span is how many seconds a puzzle takes, at least and at most.
type span struct{ low, high int }

const (
	number  = `(\d+(?:\.\d+|,\d\d?)?|\.\d+) ?`
	hours   = `(?:hours?|hrs?|h|个?小时|個?小時)\.? ?`
	minutes = `(?:minutes?|mins?|m|分钟|分鐘|分)\.? ?`
	seconds = `(?:seconds?|secs?|s|秒钟|秒鐘|秒)\.? ?`
	length  = `(?:` + number + hours + `)?(?:` + number + minutes + `)?(?:` + number + seconds + `)?`
)

// The patterns are for the [ident.Key] of a text. They are compiled when first
// used, to keep the start of the program quick.
var (
	// timePattern matches 5 min, 1m 30s, 4-8 min and 30s-2m. Its groups are a low end with no
	// unit, the three parts of a low end that has units, and those of the high end.
	timePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:~|≈|about|approx\.?|ca\.?|est\.?|大?约|大?約|预计)? ?` +
			`(?:(?:` + number + `|` + length + `)(?:[-–—−~〜至到]|to) ?)?` + length + `(?:左右)?$`)
	})
	// nearTimePattern finds what may have been meant as a time in brackets: a unit with other words, or 2:30.
	nearTimePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[(\[【][^()\[\]【】]*(?:[\d一两二三四五六七八九十半]\+? ?(?:(?:min|minute|sec|second|hour|hr)s?\b|分钟|分鐘|秒|小时|小時)|\d:\d\d)`)
	})
)

// cutTime gives a puzzle the time at the end of its label, and returns the rest of the label.
func (b *builder) cutTime(p *puzzle) string {
	label := oneLine(p.Label)
	if before, inside, found := cutBrackets(label); found {
		if p.time = parseSpan(inside); p.time != nil {
			return before
		}
	}
	if strings.ContainsAny(label, "(（[【") && nearTimePattern().MatchString(ident.Key(label)) {
		b.Warn(p.At, catalog.ChartTimeUnread.With(read.Brief(label)), catalog.ChartWriteTime)
	}
	return label
}

// parseSpan reads a time, which must have a unit, or returns nil.
func parseSpan(text string) *span {
	groups := timePattern().FindStringSubmatch(ident.Key(text))
	if groups == nil {
		return nil
	}
	bareLow, low, high := groups[1], groups[2:5], groups[5:8]
	for i := range high {
		if high[i] != "" && bareLow != "" { // 4-8 min: the low end has the first unit of the high end
			low[i], bareLow = bareLow, ""
		}
	}
	if strings.Join(low, "") == "" {
		low = high
	}
	if s := (span{inSeconds(low), inSeconds(high)}); strings.Join(high, "") != "" && s.low <= s.high {
		return &s
	}
	return nil
}

// inSeconds adds up hours, minutes and seconds, any of which may be "".
func inSeconds(parts []string) int {
	sum := 0.0
	for _, part := range parts {
		amount, _ := strconv.ParseFloat(strings.Replace(part, ",", ".", 1), 64)
		sum = 60*sum + amount
	}
	return int(math.Round(min(sum, 2e9)))
}
