package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/wayout"
	"example.com/wayout/internal/base/budget"
)

// searchFlags are the flags of every command that searches.
type searchFlags struct {
	json      bool
	timeout   duration
	maxMemory byteSize
}

// add adds the flags. A command that has no JSON uses addLimits.
func (f *searchFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	f.addLimits(cmd)
}

func (f *searchFlags) addLimits(cmd *cobra.Command) {
	f.timeout, f.maxMemory = duration(time.Minute), wayout.DefaultMaxMemory
	cmd.Flags().Var(&f.timeout, "timeout", "stop with what is known after this long; 0 for never")
	cmd.Flags().Var(&f.maxMemory, "max-memory", "stop with what is known at this much memory; 0 for no limit")
}

// start returns a context that ends at the timeout, at Ctrl-C, or when the
// process outgrows its memory. Call it before reading the level, and defer stop.
func (f *searchFlags) start(ctx context.Context) (limited context.Context, stop func()) {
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
	stopClock := func() {}
	if f.timeout > 0 {
		ctx, stopClock = context.WithTimeout(ctx, time.Duration(f.timeout))
	}
	if f.maxMemory > 0 {
		ctx = context.WithValue(ctx, memoryKey{}, int64(f.maxMemory))
		holdMemory(ctx, int64(f.maxMemory), func() { cancel(budget.ErrMemory) })
	}
	return ctx, func() {
		stopClock()
		cancel(nil)
		catcher.Stop()
	}
}

type memoryKey struct{}

// readingBudget returns the budget for reading a level, in a context from start.
func readingBudget(ctx context.Context) *budget.Budget {
	limit, _ := ctx.Value(memoryKey{}).(int64)
	return budget.New(ctx, limit)
}

// limits returns the limits for a call of the public package: the memory that
// the level has left, and a progress line. Call erase before printing anything.
func (a *app) limits(f *searchFlags) (limits wayout.Limits, erase func()) {
	limits.MaxMemory = -1
	if f.maxMemory > 0 {
		limits.MaxMemory = memoryLeft(int64(f.maxMemory))
	}
	line := &progressLine{out: a.stderr}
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
		return errors.New("write it like 500ms, 30s or 2m, or 0 for never")
	}
	*d = duration(parsed)
	return nil
}
