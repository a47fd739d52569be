// Package downward runs the planner Fast Downward, for the tests and benchmarks
// that compare wayout with it.
package downward

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Variable is the environment variable that names the planner's `bin` folder,
// which holds the program `downward` and the Python package `translate`.
const Variable = "WAYOUT_DOWNWARD"

// The planner's exit codes that say that there is no plan.
const searchProof, searchExhausted = 11, 12

// A Task is a level that has been translated for the planner.
type Task struct{ bin, dir string }

// Translate translates the files domain.pddl and problem.pddl in dir.
func Translate(ctx context.Context, bin, dir string) (*Task, error) {
	bin, err := filepath.Abs(bin)
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, "python3", "-m", "translate", "domain.pddl", "problem.pddl")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "PYTHONPATH="+bin)
	if out, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("translating for Fast Downward: %w\n%s", err, out)
	}
	return &Task{bin, dir}, nil
}

// NoPlan is the cost of a task that has no plan.
const NoPlan = -1

// A Result is what one search gave.
type Result struct {
	Cost    int // of a cheapest plan, or NoPlan
	Elapsed time.Duration
	Process *os.ProcessState
}

// Search runs the planner's search alone, as A* with a heuristic such as "lmcut()".
func (t *Task) Search(ctx context.Context, heuristic string) (Result, error) {
	input, err := os.Open(filepath.Join(t.dir, "output.sas"))
	if err != nil {
		return Result{}, err
	}
	defer input.Close()
	cmd := exec.CommandContext(ctx, filepath.Join(t.bin, "downward"), "--search", "astar("+heuristic+")")
	cmd.Dir, cmd.Stdin = t.dir, input
	began := time.Now()
	out, err := cmd.CombinedOutput()
	r := Result{NoPlan, time.Since(began), cmd.ProcessState}
	if slices.Contains([]int{searchProof, searchExhausted}, cmd.ProcessState.ExitCode()) {
		return r, nil
	}
	if err != nil && ctx.Err() != nil {
		return r, ctx.Err()
	}
	if err != nil {
		return r, fmt.Errorf("running Fast Downward with %s: %w\n%s", heuristic, err, out)
	}
	_, cost, _ := strings.Cut(string(out), "Plan cost: ")
	cost, _, _ = strings.Cut(cost, "\n")
	r.Cost, err = strconv.Atoi(strings.TrimSpace(cost))
	return r, err
}
