package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
)

// errUnsuited says that the peer has no model of a level.
var errUnsuited = errors.New("the level is not a list of puzzles")

func (b *bench) besideCPSAT(python string) error {
	t := table{
		title: "CP-SAT's search on one core, against wayout from bytes to verdict",
		head:  []string{"Level", "Least time", "wayout, s", "MiB", "CP-SAT, s", "MiB", "Ratio"},
	}
	var ratios []float64
	for _, l := range b.levels {
		if filepath.Ext(l.path) != ".json" {
			continue
		}
		runs, err := b.takeTurns(l, &contender{name: "CP-SAT", run: func() (sample, error) { return b.cpsat(python, l) }}, b.solver(l))
		if errors.Is(err, errUnsuited) {
			continue
		}
		if err != nil {
			return err
		}
		theirs, ours := runs[0], runs[1]
		row := []string{l.name, ours.answer.String(), number(ours.inside), mebibytes(ours.peak), number(theirs.inside), mebibytes(theirs.peak), ""}
		if !theirs.answer.isProved() {
			row[4] = fmt.Sprintf("over %.0f", theirs.wall)
		} else if ours.answer.isProved() {
			ratios, row[6] = append(ratios, theirs.inside/ours.inside), number(theirs.inside/ours.inside)
		}
		t.add(row...)
	}
	t.sumUp("CP-SAT's time over wayout's", ratios)
	t.print(b.out)
	return nil
}

func (b *bench) cpsat(python string, l *entry) (sample, error) {
	ctx, cancel := context.WithTimeout(b.ctx, b.timeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, python, filepath.Join("bench", "peers", "cpsat.py"), l.path, fmt.Sprint(b.timeout.Seconds()))
	out, s, err := execute(cmd, exitRefused)
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return s, nil
	case err != nil:
		return s, err
	case cmd.ProcessState.ExitCode() == exitRefused:
		return s, errUnsuited
	}
	var result struct {
		answer
		Seconds float64
	}
	err = json.Unmarshal(out, &result)
	s.answer, s.inside = result.answer, result.Seconds
	return s, err
}
