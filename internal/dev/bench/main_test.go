package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/wayout/internal/dev/downward"
)

func TestChecksLeastTimes(t *testing.T) {
	for _, variable := range []string{downward.Variable, cpsatVariable, mazeVariable} {
		t.Setenv(variable, "")
	}
	dir := t.TempDir()
	for name, text := range map[string]string{
		"hall-9.txt":     "@.a\n",
		"hall-10.txt":    "@..a\n",
		"expected.jsonl": `{"file": "hall-9.txt", "status": "solved", "time": 2, "target_seconds": 1}` + "\n" + `{"file": "hall-10.txt", "status": "solved", "time": 4}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	err := run(t.Context(), []string{"-runs", "2", dir}, &out, io.Discard)
	if want := "hall-10: wayout gives 3, but expected.jsonl gives 4"; err == nil || err.Error() != want {
		t.Errorf("the error is %v, want %q", err, want)
	}
	if first, second := strings.Index(out.String(), "| hall-9 | 2 |"), strings.Index(out.String(), "| hall-10 | 3 |"); first < 0 || second < first {
		t.Errorf("the table lacks a row, or is out of order:\n%s", &out)
	}
}

func TestTimesQuickAnswers(t *testing.T) {
	t.Setenv(downward.Variable, "")
	dir := t.TempDir()
	level := "rooms: {hall: {items: key}, shed: {items: rope}, out: {exit: true}}\ndoors: [{from: hall, to: shed}, {from: hall, to: out, requires: key}]"
	if err := os.WriteFile(filepath.Join(dir, "hall.yaml"), []byte(level), 0o644); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run(t.Context(), []string{"-quick", "-runs", "1", dir}, &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`\| hall \| 2 \| [\d.]+ \| 2 \| [\d.]+ \| none \| [\d.]+ \| [\d.]+ \|`).MatchString(out.String()) {
		t.Errorf("the table lacks its row:\n%s", &out)
	}
}

func TestForFour(t *testing.T) {
	if got, want := string(forFour([]byte("a###b\n#...#\n#.@.#\n#...#\nc###d"))), "a###b\n#@#@#\n#####\n#@#@#\nc###d\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got := forFour([]byte("a###b\n#@..#\n#...#\n#...#\nc###d")); got != nil {
		t.Errorf("a player who is not in the middle gives\n%s", got)
	}
}

func TestSumUp(t *testing.T) {
	var sums table
	sums.sumUp("Ratio", []float64{0.5, 20_000, 800})
	if want := []string{"- Ratio: geometric mean 200 over 3 levels, from 0.500 to 20000."}; !slices.Equal(sums.notes, want) {
		t.Errorf("got %q, want %q", sums.notes, want)
	}
}
