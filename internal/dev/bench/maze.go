package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"example.com/wayout"
)

// warmRuns is how often one process solves a maze, for the median.
const warmRuns = 31

// forFour returns the maze for four players that Advent of Code makes from one
// whose only player is in the middle of an open square; or nil for any other.
func forFour(maze []byte) []byte {
	rows := bytes.Fields(bytes.Clone(maze))
	if len(rows) < 5 || bytes.Count(maze, []byte("@")) != 1 || slices.ContainsFunc(rows, func(row []byte) bool { return len(row) != len(rows) }) {
		return nil
	}
	middle := len(rows) / 2
	for i, change := range [][2]string{{"...", "@#@"}, {".@.", "###"}, {"...", "@#@"}} {
		cells := rows[middle-1+i][middle-1 : middle+2]
		if string(cells) != change[0] {
			return nil
		}
		copy(cells, change[1])
	}
	return append(bytes.Join(rows, []byte("\n")), '\n')
}

// both returns the answer for a maze and its version for four.
func both(one, four answer) answer {
	if !one.isProved() || !four.isProved() {
		return answer{}
	}
	return answer{Status: one.String() + " and " + four.String()}
}

func (b *bench) besideMazePeers(peers []string, scratch string) error {
	t := table{
		title: "Maze solvers, from bytes to the answers for one player and for four",
		head:  []string{"Maze", "Least times", "wayout warm, ms", "wayout cold, ms"},
	}
	for _, peer := range peers {
		t.head = append(t.head, filepath.Base(peer)+" warm, ms", "Ratio")
	}
	warm, cold := make([][]float64, len(peers)), make([][]float64, len(peers))
	for _, l := range b.levels {
		one, err := os.ReadFile(l.path)
		if err != nil {
			return err
		}
		four, fourPath := forFour(one), filepath.Join(scratch, "four.txt")
		if four == nil {
			continue
		}
		if err := os.WriteFile(fourPath, four, 0o644); err != nil {
			return err
		}
		contenders := []*contender{
			{name: "wayout's library", run: func() (sample, error) { return b.solveWarm(one, four) }},
			{name: "wayout", run: func() (sample, error) { return b.solveCold(l.path, fourPath) }},
		}
		for _, peer := range peers {
			contenders = append(contenders, &contender{name: peer, run: func() (sample, error) { return b.mazePeer(peer, l.path) }})
		}
		runs, err := b.takeTurns(&entry{name: l.name}, contenders...)
		if err != nil {
			return err
		}
		row := []string{l.name, runs[0].answer.String(), number(1000 * runs[0].inside), number(1000 * runs[1].inside)}
		for i, theirs := range runs[2:] {
			warm[i], cold[i] = append(warm[i], theirs.inside/runs[0].inside), append(cold[i], theirs.inside/runs[1].inside)
			row = append(row, number(1000*theirs.inside), number(theirs.inside/runs[0].inside))
		}
		t.add(row...)
	}
	for i, peer := range peers {
		t.sumUp(filepath.Base(peer)+"'s warm time over wayout's warm time", warm[i])
		t.sumUp(filepath.Base(peer)+"'s warm time over wayout's cold time", cold[i])
	}
	t.print(b.out)
	return nil
}

// solveWarm times the library in this process, as the peers time themselves.
func (b *bench) solveWarm(one, four []byte) (s sample, err error) {
	var seconds []float64
	for ; len(seconds) < warmRuns && s.wall < enoughSeconds; s.wall += seconds[len(seconds)-1] {
		began := time.Now()
		var answers [2]answer
		for i, maze := range [][]byte{one, four} {
			if answers[i], err = b.solveMaze(maze); err != nil {
				return s, err
			}
		}
		seconds, s.answer = append(seconds, time.Since(began).Seconds()), both(answers[0], answers[1])
	}
	s.inside = median(seconds, func(x float64) float64 { return x })
	return s, nil
}

func (b *bench) solveMaze(maze []byte) (answer, error) {
	prepared, err := wayout.Read(b.ctx, "maze", maze, wayout.ReadOptions{Format: "maze"})
	if err != nil {
		return answer{}, err
	}
	solution, err := prepared.Solve(b.ctx, wayout.SolveOptions{})
	if err != nil {
		return answer{}, err
	}
	a := answer{Status: string(solution.Status)}
	if solution.Route != nil {
		a.Time = &solution.Time
	}
	return a, nil
}

// solveCold adds up the times that two fresh processes report.
func (b *bench) solveCold(onePath, fourPath string) (sample, error) {
	one, err := b.solve(onePath)
	if err != nil {
		return one, err
	}
	four, err := b.solve(fourPath)
	return sample{answer: both(one.answer, four.answer), wall: one.wall + four.wall, inside: one.inside + four.inside}, err
}

func (b *bench) mazePeer(program, path string) (sample, error) {
	out, s, err := execute(exec.CommandContext(b.ctx, program, path, fmt.Sprint(warmRuns)))
	if err != nil {
		return s, err
	}
	var one, four int
	if _, err := fmt.Sscan(string(out), &one, &four, &s.inside); err != nil {
		return s, fmt.Errorf("want two least times and the seconds, got %q", out)
	}
	s.answer = both(solvedIn(one), solvedIn(four))
	return s, nil
}
