package wayout

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"example.com/wayout/internal/base/budget"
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
	b = l.budget(ctx)
	if l.Progress == nil {
		return b, func() {}
	}
	began, stop := time.Now(), make(chan struct{})
	var reporter sync.WaitGroup
	reporter.Go(func() {
		for ticks := time.Tick(progressEvery); ; {
			select {
			case <-stop:
				return
			case <-ticks:
				l.Progress(Progress{time.Since(began), b.Expanded(), b.Used()})
			}
		}
	})
	return b, func() {
		close(stop)
		reporter.Wait()
	}
}
