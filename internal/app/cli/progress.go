package cli

import (
	"io"
	"sync"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

// A progressLine shows on a terminal how a search is going, once it has run for a second.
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
	if p.Elapsed >= time.Second && !l.erased {
		l.shown = true
		io.WriteString(l.out, eraseLine+l.say.Say(catalog.SearchProgress, p.Elapsed.Seconds(), p.Expanded, p.Memory>>20))
	}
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
