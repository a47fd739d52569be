package cli

import (
	"io"
	"sync"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/wording/narrate"
)

// A progressLine shows on a terminal how a search is going, once it has found a win or
// run for a second.
type progressLine struct {
	out           io.Writer
	say           catalog.Printer
	mu            sync.Mutex
	shown, erased bool
}

const eraseLine = "\r\x1b[K"

func (l *progressLine) show(p wayout.Progress) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.erased || p.Best == nil && p.Elapsed < time.Second {
		return
	}
	text := catalog.SearchProgress.With(p.Elapsed.Seconds(), p.Expanded, p.Memory>>20)
	if unit := narrate.Unit(p.Unit); p.Best != nil {
		text = catalog.SearchProgressWon.With(unit.Span(*p.Best), unit.Clock(p.LowerBound), p.Elapsed.Seconds())
	}
	l.shown = true
	io.WriteString(l.out, eraseLine+l.say.Sprint(text))
}

// erase removes the line for good.
func (l *progressLine) erase() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shown && !l.erased {
		io.WriteString(l.out, eraseLine)
	}
	l.erased = true
}
