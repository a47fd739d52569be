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

// plannerPatience is the most that the planner gets for a first route.
const plannerPatience = time.Minute

// quickAnswers times what wayout can say of a level without proving its least time, and,
// if bin names the planner's folder, sets the quick route beside the planner's first.
func (b *bench) quickAnswers(bin, scratch string) error {
	ours := table{
		title: "wayout, whole process",
		head:  []string{"Level", "Quick route", "Seconds", "Full solve", "Seconds", "Softlock", "Seconds", "Shuffle, s", "Most MiB"},
	}
	both := table{
		title: "Fast Downward's lama-first, against the whole process of wayout solve --quick",
		head:  []string{"Level", "wayout's route", "Seconds", "Planner's route", "Seconds", "Of which search", "Ratio"},
	}
	var times, lengths []float64
	for _, l := range b.levels {
		contenders := []*contender{
			{name: "solve --quick", run: func() (sample, error) { return b.ask("solve", "--quick", l.path) }},
			b.solver(l),
			{name: "check --quick", run: func() (sample, error) { return b.ask("check", "--quick", l.path) }},
			{name: "the shuffle", run: func() (sample, error) { return b.shuffle(l.path) }},
		}
		if dir := filepath.Join(scratch, l.name); bin != "" {
			if written, err := b.writePDDL(l, dir); err != nil {
				return err
			} else if written {
				contenders = append(contenders, &contender{name: "lama-first", run: func() (sample, error) { return b.firstPlan(bin, dir) }})
			}
		}
		runs, err := b.takeTurns(l, contenders...)
		if err != nil {
			return err
		}
		quick, full, check, shuffle := runs[0], runs[1], runs[2], runs[3]
		ours.add(l.name, quick.answer.route(), number(quick.wall), full.answer.String(), number(full.wall), check.softlock, number(check.wall),
			number(shuffle.wall), mebibytes(max(quick.peak, full.peak, check.peak, shuffle.peak)))
		if len(runs) == 4 {
			continue
		}
		theirs, ratio := runs[4], ""
		if theirs.answer.Time != nil && quick.answer.Time != nil {
			times, lengths = append(times, theirs.wall/quick.wall), append(lengths, float64(*theirs.answer.Time)/float64(*quick.answer.Time))
			ratio = number(theirs.wall / quick.wall)
		}
		both.add(l.name, quick.answer.route(), number(quick.wall), theirs.answer.route(), number(theirs.wall), number(theirs.inside), ratio)
	}
	if ours.print(b.out); bin != "" {
		both.sumUp("The planner's time over wayout's", times)
		both.sumUp("The planner's route over wayout's", lengths)
		both.print(b.out)
	}
	return nil
}

// route returns the time of the answer's route, or else its status.
func (a answer) route() string {
	if a.Time == nil {
		return a.Status
	}
	return fmt.Sprint(*a.Time)
}

// shuffle times a shuffle. A level that has nothing to shuffle takes no time.
func (b *bench) shuffle(path string) (sample, error) {
	cmd := exec.CommandContext(b.ctx, b.wayout, "generate", "--shuffle", path, "--winnable-only", "--seed", "1", "--json")
	_, s, err := execute(cmd, exitNo, exitRefused)
	if err != nil || !cmd.ProcessState.Success() {
		return sample{}, err
	}
	return s, nil
}

// firstPlan translates the PDDL in a folder and finds a first plan.
func (b *bench) firstPlan(bin, dir string) (sample, error) {
	ctx, cancel := context.WithTimeout(b.ctx, plannerPatience)
	defer cancel()
	began := time.Now()
	var r downward.Result
	task, err := downward.Translate(ctx, bin, dir)
	if err == nil {
		r, err = task.FirstPlan(ctx)
	}
	s := sample{answer: answer{Status: "unknown"}, wall: time.Since(began).Seconds(), inside: r.Elapsed.Seconds()}
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return s, nil
	case r.Cost == downward.NoPlan:
		s.answer.Status = "unsolvable"
	default:
		s.answer.Time = &r.Cost
	}
	return s, err
}
