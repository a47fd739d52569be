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
	Cost    int // of the plan, or NoPlan
	Elapsed time.Duration
	Process *os.ProcessState
}

// Search finds a cheapest plan, by A* with a heuristic such as "lmcut()".
func (t *Task) Search(ctx context.Context, heuristic string) (Result, error) {
	return t.run(ctx, "astar("+heuristic+")")
}

// FirstPlan finds any plan, with the configuration that the planner calls lama-first: a
// greedy search by the FF heuristic and a count of landmarks, with every cost taken as 1.
func (t *Task) FirstPlan(ctx context.Context) (Result, error) {
	const (
		ff        = "eval_modify_costs(ff(), cost_type=one)"
		landmarks = "eval_modify_costs(landmark_sum(lm_reasonable_orders_hps(lm_rhw()), pref=false), cost_type=one)"
		greedy    = "lazy_greedy([relaxed, marks], preferred=[relaxed, marks], cost_type=one, reopen_closed=false)"
	)
	return t.run(ctx, fmt.Sprintf("let(marks, %s, let(relaxed, %s, %s))", landmarks, ff, greedy))
}

func (t *Task) run(ctx context.Context, search string) (Result, error) {
	input, err := os.Open(filepath.Join(t.dir, "output.sas"))
	if err != nil {
		return Result{}, err
	}
	defer input.Close()
	cmd := exec.CommandContext(ctx, filepath.Join(t.bin, "downward"), "--search", search)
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
		return r, fmt.Errorf("running Fast Downward with %s: %w\n%s", search, err, out)
	}
	_, cost, _ := strings.Cut(string(out), "Plan cost: ")
	cost, _, _ = strings.Cut(cost, "\n")
	r.Cost, err = strconv.Atoi(strings.TrimSpace(cost))
	return r, err
}
