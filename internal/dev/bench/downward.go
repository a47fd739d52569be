package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"time"

	"example.com/wayout/internal/dev/downward"
)

// heuristics returns the planner's configurations, the likeliest to be quick
// first: each later one is stopped once it has taken longer than the best.
func heuristics() []string {
	return []string{"ipdb(max_time=1)", "ipdb(max_time=5)", "ipdb(max_time=0.3)", "ipdb(max_time=0.1)", "lmcut()", "blind()"}
}

func (b *bench) besideDownward(bin, scratch string) error {
	t := table{
		title: "Fast Downward's search alone, against the whole process of wayout",
		head:  []string{"Level", "Least time", "wayout, s", "MiB", "Fast Downward, s", "MiB", "Its best heuristic", "Ratio"},
	}
	var ratios []float64
	for _, l := range b.levels {
		dir := filepath.Join(scratch, l.name)
		if written, err := b.writePDDL(l, dir); err != nil {
			return err
		} else if !written {
			continue
		}
		task, err := downward.Translate(b.ctx, bin, dir)
		if err != nil {
			return err
		}
		planner, heuristic, err := b.bestPlanner(l, task)
		if err != nil {
			return err
		}
		contenders := []*contender{b.solver(l)}
		if planner != nil {
			contenders = append(contenders, planner)
		}
		runs, err := b.takeTurns(l, contenders...)
		if err != nil {
			return err
		}
		ours := runs[0]
		row := []string{l.name, ours.answer.String(), number(ours.wall), mebibytes(ours.peak), fmt.Sprint("over ", b.timeout.Seconds()), "", "", ""}
		if planner != nil {
			theirs := runs[1]
			if row[4], row[5], row[6] = number(theirs.wall), mebibytes(theirs.peak), "`"+heuristic+"`"; ours.answer.isProved() {
				ratios, row[7] = append(ratios, theirs.wall/ours.wall), number(theirs.wall/ours.wall)
			}
		}
		t.add(row...)
	}
	t.sumUp("Fast Downward's time over wayout's", ratios)
	t.print(b.out)
	return nil
}

// writePDDL writes a level into a folder, unless PDDL cannot say it.
func (b *bench) writePDDL(l *entry, dir string) (written bool, err error) {
	convert := exec.CommandContext(b.ctx, b.wayout, "convert", "--to", "pddl", "-o", dir, l.path)
	_, _, err = execute(convert, exitRefused)
	return err == nil && convert.ProcessState.Success(), err
}

// bestPlanner returns the quickest configuration, with the run that showed it,
// or nil if none ends in time.
func (b *bench) bestPlanner(l *entry, task *downward.Task) (best *contender, heuristic string, err error) {
	limit := b.timeout
	for _, h := range heuristics() {
		fmt.Fprintf(b.log, "trying %s on %s for up to %s\n", h, l.name, limit.Round(time.Millisecond))
		ctx, cancel := context.WithTimeout(b.ctx, limit)
		s, err := plan(ctx, task, h)
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		if err != nil {
			return nil, "", err
		}
		if took := time.Duration(s.wall * float64(time.Second)); took < limit {
			best = &contender{"Fast Downward", func() (sample, error) { return plan(b.ctx, task, h) }, []sample{s}}
			heuristic, limit = h, took
		}
	}
	return best, heuristic, nil
}

func plan(ctx context.Context, task *downward.Task, heuristic string) (sample, error) {
	r, err := task.Search(ctx, heuristic)
	if err != nil {
		return sample{}, err
	}
	s := sample{answer: solvedIn(r.Cost), wall: r.Elapsed.Seconds(), peak: peakMemory(r.Process)}
	if r.Cost == downward.NoPlan {
		s.answer = answer{Status: "unsolvable"}
	}
	return s, nil
}
