// Command bench times wayout on a folder of levels, beside the peers whose paths
// are in the environment, and prints Markdown tables. It fails if any two least
// times disagree. See bench/README.md.
//
//	go run ./internal/dev/bench [flags] [FOLDER]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"time"

	"example.com/wayout/internal/dev/downward"
)

// The environment variables that name the other peers.
const (
	cpsatVariable = "WAYOUT_CPSAT"      // a Python that has OR-Tools
	mazeVariable  = "WAYOUT_MAZE_PEERS" // a list of programs, as in PATH
)

// A bench is one run of the command.
type bench struct {
	ctx       context.Context
	out, log  io.Writer
	wayout    string
	quick     bool
	runs      int
	timeout   time.Duration
	levels    []*entry
	disagreed []error
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out, log io.Writer) error {
	b := &bench{ctx: ctx, out: out, log: log}
	flags := flag.NewFlagSet("bench", flag.ContinueOnError)
	flags.SetOutput(log)
	flags.StringVar(&b.wayout, "wayout", "", "the `program` to time (default: build it)")
	flags.IntVar(&b.runs, "runs", 5, "runs of each program on each level; slow ones get fewer")
	flags.DurationVar(&b.timeout, "timeout", time.Minute, "the most for one run")
	flags.BoolVar(&b.quick, "quick", false, "also time the quick answers and the shuffle, for levels whose proofs are far off")
	match := flags.String("levels", "", "only the levels whose names match this regular `expression`")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 1 || b.runs < 1 || b.timeout <= 0 {
		return errors.New("give at most one folder, after the flags, and a positive -runs and -timeout")
	}
	pattern, err := regexp.Compile(*match)
	if err != nil {
		return fmt.Errorf("-levels: %w", err)
	}
	folder := filepath.Join("bench", "levels")
	if flags.NArg() == 1 {
		folder = flags.Arg(0)
	}
	if b.levels, err = listLevels(folder, pattern); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "wayout-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if b.wayout == "" {
		if b.wayout, err = build(ctx, scratch); err != nil {
			return err
		}
	}
	return errors.Join(b.compare(scratch), errors.Join(b.disagreed...))
}

func build(ctx context.Context, dir string) (string, error) {
	program := filepath.Join(dir, "wayout.exe")
	cmd := exec.CommandContext(ctx, "go", "build", "-o", program, "example.com/wayout/cmd/wayout")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building wayout: %w\n%s", err, out)
	}
	return program, nil
}

// compare prints a table for each peer, or one of wayout alone if there is none.
// The mazes come last, since they are solved in this process, and a child's peak
// memory is never reported as less than its parent's.
func (b *bench) compare(scratch string) error {
	planner, python, mazePeers := os.Getenv(downward.Variable), os.Getenv(cpsatVariable), filepath.SplitList(os.Getenv(mazeVariable))
	if b.quick {
		return b.quickAnswers(planner, scratch)
	}
	if planner == "" && python == "" && len(mazePeers) == 0 {
		return b.alone()
	}
	if planner != "" {
		if err := b.besideDownward(planner, scratch); err != nil {
			return err
		}
	}
	if python != "" {
		if err := b.besideCPSAT(python); err != nil {
			return err
		}
	}
	if len(mazePeers) > 0 {
		return b.besideMazePeers(mazePeers, scratch)
	}
	return nil
}

func (b *bench) alone() error {
	t := table{title: "wayout, whole process", head: []string{"Level", "Least time", "Seconds", "MiB", "States", "Target, s"}}
	for _, l := range b.levels {
		runs, err := b.takeTurns(l, b.solver(l))
		if err != nil {
			return err
		}
		target := ""
		if l.Target > 0 {
			target = fmt.Sprint(l.Target)
		}
		r := runs[0]
		t.add(l.name, r.answer.String(), number(r.wall), mebibytes(r.peak), fmt.Sprint(r.expanded), target)
	}
	t.print(b.out)
	return nil
}
