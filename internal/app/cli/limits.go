package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

// searchFlags are the flags of every command that searches.
type searchFlags struct {
	json, quick bool
	timeout     duration
	maxMemory   byteSize
}

func (f *searchFlags) addJSON(cmd command) { cmd.boolFlag(&f.json, "json", "", catalog.UsageJSON) }

func (f *searchFlags) addQuick(cmd command) { cmd.boolFlag(&f.quick, "quick", "", catalog.UsageQuick) }

func (f *searchFlags) addLimits(cmd command) {
	f.timeout, f.maxMemory = duration(time.Minute), wayout.DefaultMaxMemory
	cmd.flag(&f.timeout, "timeout", catalog.UsageTimeout)
	cmd.flag(&f.maxMemory, "max-memory", catalog.UsageMaxMemory)
}

// start returns a context that ends at the timeout, at Ctrl-C, or when the
// process outgrows its memory. Call it before reading the level, and defer stop.
func (f *searchFlags) start(ctx context.Context) (limited context.Context, stop func()) {
	ctx, stopWatching := f.startUntimed(ctx)
	ctx, stopClock := f.timed(ctx)
	return ctx, func() {
		stopClock()
		stopWatching()
	}
}

// timed returns a context that ends at the timeout.
func (f *searchFlags) timed(ctx context.Context) (limited context.Context, stop func()) {
	if f.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Duration(f.timeout))
}

// startUntimed is start without the timeout, for a run in which each level has its own.
func (f *searchFlags) startUntimed(ctx context.Context) (limited context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	done := ctx.Done()
	// Catching signals starts threads, which a run of a few milliseconds is spared.
	catcher := time.AfterFunc(10*time.Millisecond, func() {
		interrupt := make(chan os.Signal, 1)
		signal.Notify(interrupt, os.Interrupt, syscall.SIGTERM)
		defer signal.Stop(interrupt) // a second Ctrl-C ends the process
		select {
		case <-interrupt:
			cancel(nil)
		case <-done:
		}
	})
	if f.maxMemory > 0 {
		holdMemory(ctx, int64(f.maxMemory), func() { cancel(wayout.ErrMemory) })
	}
	return ctx, func() {
		cancel(nil)
		catcher.Stop()
	}
}

// limits returns the limits for a call of package wayout: the memory that
// the level has left, and a progress line. Call erase before printing anything.
func (a *app) limits(f *searchFlags) (limits wayout.Limits, erase func()) {
	limits.MaxMemory = -1
	if f.maxMemory > 0 {
		limits.MaxMemory = memoryLeft(int64(f.maxMemory))
	}
	line := &progressLine{out: a.stderr, say: a.say}
	if takesEscapes(a.stderr) {
		limits.Progress = line.show
	}
	return limits, line.erase
}

// A duration is the value of a flag such as "90s", "2m" or, in seconds, "1.5".
type duration time.Duration

func (d *duration) Type() string   { return "duration" }
func (d *duration) String() string { return fmt.Sprint(time.Duration(*d).Seconds(), "s") }

func (d *duration) Set(value string) error {
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	parsed, err := time.ParseDuration(value)
	if err != nil || parsed < 0 {
		return catalog.WantDuration.Err()
	}
	*d = duration(parsed)
	return nil
}
