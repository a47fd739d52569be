package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"time"
)

// A sample is one run of a program, or the medians of several.
type sample struct {
	answer   answer
	softlock string  // as `wayout check` gives it
	wall     float64 // seconds, of the whole process
	inside   float64 // seconds, as the program times itself
	peak     int64   // bytes, or 0 if the system does not tell
	expanded int64
}

// A contender is a program that is ready to run on one level.
type contender struct {
	name    string
	run     func() (sample, error)
	samples []sample
}

// enoughSeconds is the time on one level after which a program is not run again.
const enoughSeconds = 5

// takeTurns runs the contenders one after another, again and again, so that a
// change in the machine's speed falls on all alike. It returns their medians.
func (b *bench) takeTurns(l *entry, contenders ...*contender) ([]sample, error) {
	fmt.Fprintln(b.log, "timing", l.name)
	for range b.runs {
		for _, c := range contenders {
			spent := 0.0
			for _, s := range c.samples {
				spent += s.wall
			}
			if spent >= enoughSeconds || len(c.samples) >= b.runs {
				continue
			}
			s, err := c.run()
			if err != nil {
				return nil, fmt.Errorf("%s on %s: %w", c.name, l.name, cmp.Or(b.ctx.Err(), err))
			}
			c.samples = append(c.samples, s)
		}
	}
	var medians []sample
	for _, c := range contenders {
		m := c.samples[0]
		m.wall = median(c.samples, func(s sample) float64 { return s.wall })
		m.inside = median(c.samples, func(s sample) float64 { return s.inside })
		m.peak = median(c.samples, func(s sample) int64 { return s.peak })
		b.agree(l, c.name, m.answer)
		medians = append(medians, m)
	}
	return medians, nil
}

func median[S any, N int64 | float64](samples []S, of func(S) N) N {
	var values []N
	for _, s := range samples {
		values = append(values, of(s))
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// execute runs a program to its end, and returns what it printed. Exit codes
// other than 0 and those allowed are errors.
func execute(cmd *exec.Cmd, allowed ...int) (out []byte, s sample, err error) {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	began := time.Now()
	out, err = cmd.Output()
	if s.wall = time.Since(began).Seconds(); err != nil && !slices.Contains(allowed, cmd.ProcessState.ExitCode()) {
		return nil, s, fmt.Errorf("%w\n%s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	s.peak = peakMemory(cmd.ProcessState)
	return out, s, nil
}

// The exit codes of wayout.
const exitNo, exitRefused, exitUnknown = 1, 2, 3

// solver returns `wayout solve` as a contender.
func (b *bench) solver(l *entry) *contender {
	return &contender{name: "wayout", run: func() (sample, error) { return b.solve(l.path) }}
}

func (b *bench) solve(path string) (sample, error) { return b.ask("solve", path) }

// ask runs a command of wayout that prints a verdict.
func (b *bench) ask(args ...string) (sample, error) {
	args = append(args, "--json", "--timeout", b.timeout.String())
	out, s, err := execute(exec.CommandContext(b.ctx, b.wayout, args...), exitNo, exitUnknown)
	if err != nil {
		return s, err
	}
	var solution struct {
		answer
		Optimal  bool
		Softlock string
		Stats    struct {
			Expanded int64
			Seconds  float64
		}
	}
	err = json.Unmarshal(out, &solution)
	if solution.Status == "solved" && !solution.Optimal { // a quick answer proves no least time
		solution.Status = "unknown"
	}
	s.answer, s.softlock, s.inside, s.expanded = solution.answer, solution.Softlock, solution.Stats.Seconds, solution.Stats.Expanded
	return s, err
}
