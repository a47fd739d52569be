package cli

import (
	"context"
	"errors"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

// stopped is the error of work that a limit ended before it had any answer.
// Its exit code is 3.
type stopped struct{ limit wayout.Limit }

func (s stopped) Error() string { return catalog.Printer{}.Sprint(s.Text()) }
func (s stopped) Text() catalog.Text {
	return catalog.Labelled.With(catalog.StatusUnknown, whyStopped(s.limit))
}

// whyStopped words a limit, with its remedy.
func whyStopped(limit wayout.Limit) catalog.Text {
	switch limit {
	case wayout.LimitTimeout:
		return catalog.StoppedByTimeout
	case wayout.LimitMemory:
		return catalog.StoppedByMemory
	case wayout.LimitInterrupted:
	}
	return catalog.StoppedByInterrupt
}

// unknownLine is the verdict of a search that a limit ended.
func (a *app) unknownLine(limit wayout.Limit) catalog.Text {
	return catalog.Labelled.With(a.yellow(catalog.VerdictUnknown), catalog.Sentence.With(whyStopped(limit)))
}

// stoppedBy returns the error for a context that has ended.
func stoppedBy(ctx context.Context) stopped {
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, wayout.ErrMemory):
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

// search is awaitSearch for a call of package wayout, which it gives the limits of the
// flags. A progress line is shown until it returns.
func search[T any](ctx context.Context, a *app, f *searchFlags, ask func(wayout.Limits) (T, error)) (T, error) {
	limits, erase := a.limits(f)
	defer erase()
	return awaitSearch(ctx, func() (T, error) { return ask(limits) })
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
		result, err = work()
	}()
	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		if errors.Is(context.Cause(ctx), wayout.ErrMemory) {
			grace /= 32 // the work may be allocating all the while
		}
		select {
		case err = <-done:
		case <-time.After(grace):
			return none, stoppedBy(ctx)
		}
	}
	return result, asStopped(ctx, err)
}

// asStopped returns [stopped] in place of an error that only says that a limit was reached.
func asStopped(ctx context.Context, err error) error {
	switch {
	case errors.Is(err, wayout.ErrMemory):
		return stopped{wayout.LimitMemory}
	case ctx.Err() != nil && errors.Is(err, ctx.Err()):
		return stoppedBy(ctx)
	}
	return err
}
