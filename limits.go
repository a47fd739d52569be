package wayout

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
)

// DefaultMaxMemory is the memory that a search may use unless [Limits] says otherwise.
const DefaultMaxMemory = 2 << 30

// ErrMemory is the error of a call that has no partial result to give when it reaches
// [Limits.MaxMemory]. A context that is cancelled with it as the cause counts as that limit too.
var ErrMemory = budget.ErrMemory

// Limits bound the searches of one call. Its time is bounded by its context.
type Limits struct {
	// MaxMemory is how many bytes the searches may hold. Zero means
	// [DefaultMaxMemory], and a negative number means no limit.
	MaxMemory int64
	// Progress, if not nil, is called a few times a second from another
	// goroutine, one call at a time, and never after the work has returned.
	Progress func(Progress)
}

// Progress says how a search is going.
type Progress struct {
	Elapsed  time.Duration
	Expanded int64 // states so far
	Memory   int64 // bytes now held

	// Best is the time of the fastest win found so far, or nil: once it is set, the level can
	// be won. No play wins before LowerBound. Neither ever gets worse. [Solve], [Check] and
	// [Team] for one size at its own pace give them, and [Hint] counts them from its position.
	Best       *int
	LowerBound int
	Unit       string // of those two: the level's
}

// Stats say what an answer cost.
type Stats struct {
	Expanded int64   `json:"expanded"` // states
	Seconds  float64 `json:"seconds"`
}

// A Limit is what ended a search early. The zero Limit is none.
type Limit string

// The limits.
const (
	LimitTimeout     Limit = "timeout"     // the context's deadline
	LimitMemory      Limit = "memory"      // [Limits.MaxMemory]
	LimitInterrupted Limit = "interrupted" // the context was cancelled
)

// limitOf names the limit behind an error of a budget that was opened with ctx.
func limitOf(ctx context.Context, err error) Limit {
	switch {
	case err == nil, errors.Is(err, budget.ErrWork): // a count of work is no limit of the caller's
		return ""
	case errors.Is(err, budget.ErrMemory), errors.Is(context.Cause(ctx), budget.ErrMemory):
		return LimitMemory
	case errors.Is(err, context.DeadlineExceeded):
		return LimitTimeout
	}
	return LimitInterrupted
}

const progressEvery = 200 * time.Millisecond

// budget returns the budget of a call that reports no progress.
func (l Limits) budget(ctx context.Context) *budget.Budget {
	return budget.New(ctx, max(0, cmp.Or(l.MaxMemory, DefaultMaxMemory)))
}

// open returns the budget of one call, and a function to call when the work is done.
func (l Limits) open(ctx context.Context) (b *budget.Budget, done func()) {
	b, _, done = l.openWatched(ctx, "")
	return b, done
}

// openWatched is open for a search that tells of its wins and bounds as it finds them.
func (l Limits) openWatched(ctx context.Context, unit string) (b *budget.Budget, best *bestSoFar, done func()) {
	b, best = l.budget(ctx), new(bestSoFar)
	if l.Progress == nil {
		return b, best, func() {}
	}
	began, stop := time.Now(), make(chan struct{})
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for ticks := time.Tick(progressEvery); ; {
			select {
			case <-stop:
				return
			case <-ticks:
				p := Progress{Elapsed: time.Since(began), Expanded: b.Expanded(), Memory: b.Used(), Unit: unit}
				p.Best, p.LowerBound = best.read()
				l.Progress(p)
			}
		}
	})
	return b, best, func() {
		close(stop)
		reporter.Wait()
	}
}

// bestSoFar keeps the fastest win and the highest bound that a search has told of.
type bestSoFar struct {
	mu    sync.Mutex
	win   *int
	bound int
}

// watcher returns the function for a search to call, which counts times from a reading of the clock.
func (s *bestSoFar) watcher(now int) func(win, bound int) {
	return func(win, bound int) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if win < search.Never && (s.win == nil || win-now < *s.win) {
			s.win = new(win - now)
		}
		if bound < search.Never {
			s.bound = max(s.bound, bound-now)
		}
	}
}

func (s *bestSoFar) read() (win *int, bound int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.win == nil {
		return nil, s.bound
	}
	return new(*s.win), min(s.bound, *s.win)
}
