package cli

import (
	"context"
	"errors"
	"runtime"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
)

// stopped is the error of work that a limit ended before it had any answer.
// Its exit code is 3.
type stopped struct{ limit wayout.Limit }

func (s stopped) Error() string { return "unknown: " + whyStopped(s.limit) }

// whyStopped words a limit, with its remedy.
func whyStopped(limit wayout.Limit) string {
	switch limit {
	case wayout.LimitTimeout:
		return "the time ran out (raise --timeout)"
	case wayout.LimitMemory:
		return "the memory ran out (raise --max-memory)"
	}
	return "interrupted"
}

// stoppedBy returns the error for a context that has ended.
func stoppedBy(ctx context.Context) stopped {
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, budget.ErrMemory):
		return stopped{wayout.LimitMemory}
	case errors.Is(cause, context.DeadlineExceeded):
		return stopped{wayout.LimitTimeout}
	}
	return stopped{wayout.LimitInterrupted}
}

// await runs work that cannot be cancelled, and leaves it behind with the error
// [stopped] if ctx ends first. The process is then about to exit.
func await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	return awaitFor(ctx, 0, work)
}

// awaitSearch is await for work that watches ctx, and so is given a moment to
// come back with what it knows.
func awaitSearch[T any](ctx context.Context, work func() (T, error)) (T, error) {
	return awaitFor(ctx, 350*time.Millisecond, work)
}

func awaitFor[T any](ctx context.Context, grace time.Duration, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if fault := recover(); fault != nil {
				err = internalError(fault)
			}
			done <- err
		}()
		growStack(false)
		result, err = work()
	}()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		if errors.Is(context.Cause(ctx), budget.ErrMemory) {
			grace /= 32 // the work may be allocating all the while
		}
		select {
		case err = <-done:
		case <-time.After(grace):
			return none, stoppedBy(ctx)
		}
	}
	switch {
	case errors.Is(err, budget.ErrMemory):
		return none, stopped{wayout.LimitMemory}
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return none, stoppedBy(ctx)
	}
	return result, err
}

// growStack makes a new goroutine's stack large at once, while it is cheap to
// move. Growing it step by step, deep in a reader, shows in a short run.
//
//go:noinline
func growStack(touch bool) {
	if touch {
		var frame [24 << 10]byte
		runtime.KeepAlive(&frame)
	}
}
