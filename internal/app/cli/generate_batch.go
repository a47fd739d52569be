package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/files"
)

// An outcome is what became of one seed of a batch.
type outcome struct {
	summary catalog.Text
	err     error
}

// generateBatch writes a file for each seed, on all cores. The summaries come in
// the order of the seeds, and the first seed that fails ends the batch.
func (a *app) generateBatch(ctx context.Context, f *generateFlags) error {
	workers := runtime.GOMAXPROCS(0)
	limits, _ := a.limits(&f.searchFlags)
	limits.Progress = nil // the summaries show it
	ctx, cancel := context.WithCancel(ctx)
	running := make(chan struct{}, workers)
	pending := make(chan chan outcome, 64*workers)
	defer func() { // let no file be left half written
		cancel()
		for done := range pending {
			<-done
		}
	}()
	go func() {
		defer close(pending)
		for k := 0; k < f.count && ctx.Err() == nil; k++ {
			done := make(chan outcome, 1)
			pending <- done
			running <- struct{}{}
			go func() {
				done <- f.makeFile(ctx, f.options.Seed+uint64(k), limits)
				<-running
			}()
		}
	}()
	for k := range f.count {
		done, ok := <-pending
		if !ok {
			return stoppedBy(ctx)
		}
		switch o := <-done; {
		case o.err != nil && k > 0:
			return catalog.OfSeed.Err(f.options.Seed+uint64(k), o.err)
		case o.err != nil:
			return o.err
		case !f.quiet:
			fmt.Fprintln(a.stderr, a.say.Sprint(o.summary))
		}
	}
	return nil
}

// makeFile writes the level of a seed into the batch's folder, under a name
// that depends on the seed alone.
func (f *generateFlags) makeFile(ctx context.Context, seed uint64, limits wayout.Limits) outcome {
	ctx, stop := f.timed(ctx)
	defer stop()
	made, err := f.make(ctx, seed, limits)
	if err != nil {
		return outcome{err: err}
	}
	path := filepath.Join(f.output, fmt.Sprint("level-", seed, f.to.Extensions[0]))
	if err := os.MkdirAll(f.output, 0o777); err != nil {
		return outcome{err: files.Unwritable(path, err)}
	}
	if err := files.Write(path, made.file); err != nil {
		return outcome{err: err}
	}
	return outcome{summary: made.summary}
}
