package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A table is a Markdown table with a title and some lines under it.
type table struct {
	title string
	head  []string
	rows  [][]string
	notes []string
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

// sumUp adds a line on some ratios.
func (t *table) sumUp(what string, ratios []float64) {
	if len(ratios) == 0 {
		return
	}
	logs := 0.0
	for _, ratio := range ratios {
		logs += math.Log(ratio)
	}
	t.notes = append(t.notes, fmt.Sprintf("- %s: geometric mean %s over %d levels, from %s to %s.",
		what, number(math.Exp(logs/float64(len(ratios)))), len(ratios), number(slices.Min(ratios)), number(slices.Max(ratios))))
}

func (t *table) print(w io.Writer) {
	fmt.Fprintf(w, "### %s\n\n", t.title)
	if len(t.rows) == 0 {
		fmt.Fprint(w, "None of the levels suits this peer.\n\n")
		return
	}
	rule := append([]string{"---"}, slices.Repeat([]string{"---:"}, len(t.head)-1)...)
	for _, row := range slices.Concat([][]string{t.head, rule}, t.rows) {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
	}
	if fmt.Fprintln(w); len(t.notes) > 0 {
		fmt.Fprintf(w, "%s\n\n", strings.Join(t.notes, "\n"))
	}
}

// number returns a positive number to three figures, or to the unit if it is larger.
func number(x float64) string {
	if x <= 0 {
		return "0"
	}
	return strconv.FormatFloat(x, 'f', max(0, 2-int(math.Floor(math.Log10(x)))), 64)
}

func mebibytes(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprint((bytes + 1<<19) >> 20)
}
