package chart

import (
	"regexp"
	"strings"
	"sync"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/read"
	"example.com/wayout/internal/format/read/sheet"
	"example.com/wayout/internal/model/ident"
)

// A span is how many seconds a puzzle takes, at least and at most.
type span struct{ low, high int }

// nearTimePattern finds, in the [ident.Key] of a label, what may have been meant as a time
// in brackets: a unit with other words, or 2:30.
var nearTimePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[(\[【][^()\[\]【】]*(?:[\d一两二三四五六七八九十半]\+? ?(?:(?:min|minute|sec|second|hour|hr|h)s?\b|分钟|分鐘|秒|小时|小時)|\d:\d\d)`)
})

// cutTime gives a puzzle the time at the end of its label, and returns the rest of the label.
func (b *builder) cutTime(p *puzzle) string {
	label := oneLine(p.Label)
	if before, inside, found := cutBrackets(label); found {
		if low, high, ok := sheet.ParseSpan(inside); ok {
			p.time = &span{low, high}
			return before
		}
	}
	if strings.ContainsAny(label, "(（[【") && nearTimePattern().MatchString(ident.Key(label)) {
		b.Warn(p.At, catalog.ChartTimeUnread.With(read.Brief(label)), catalog.ChartWriteTime)
	}
	return label
}
