package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/wording/narrate"
)

func (a *app) printForecast(l *loaded, r *wayout.ForecastReport) error {
	sections, err := l.TellForecast(r, a.say.Lang.String())
	if err != nil {
		return err
	}
	a.println(a.bold(safe(l.Level().Name)), catalog.ForecastPremise.With(r.Teams[0].Games))
	for i, s := range sections {
		if a.printSection(s); i == 0 && slices.ContainsFunc(r.Teams, func(t wayout.TeamForecast) bool { return t.Median != nil }) {
			a.printPlot(r)
		}
	}
	return nil
}

// printSection prints a section whose table has figures in all columns but the first.
func (a *app) printSection(s wayout.Section) {
	a.paragraph(a.bold(catalog.Verbatim(s.Heading)))
	table := terminal.Table{Indent: "  "}
	for i, row := range s.Table {
		for column := range row {
			if i == 0 {
				row[column], table.Right = a.style.Dim(row[column]), append(table.Right, column+1)
			}
		}
		table.Row(row...)
	}
	if table.Write(a.out); s.Table != nil && s.Text != nil {
		fmt.Fprintln(a.out)
	}
	for _, text := range s.Text {
		for _, line := range terminal.Wrap(text, 80) {
			fmt.Fprintln(a.out, strings.TrimRight(line, " "))
		}
	}
}

// printPlot draws the curve of each team in characters, with the last digit of its size.
func (a *app) printPlot(r *wayout.ForecastReport) {
	const (
		steps      = 10 // of the vertical axis
		margin     = 7  // the columns to the left of it
		labelEvery = 10 // columns
	)
	rows, points := make([][]byte, steps+1), len(r.Teams[0].Curve)
	for i := range rows {
		if rows[i] = []byte(strings.Repeat(" ", points)); r.TimeLimit != nil {
			rows[i][int(math.Round(float64(*r.TimeLimit)/r.CurveStep))] = ':'
		}
	}
	for _, t := range r.Teams {
		for x, share := range t.Curve {
			if 0.005 < share && (share < 0.995 || x == 0 || t.Curve[x-1] < 0.995) { // at the ends all curves are one line
				rows[int(math.Round(share*steps))][x] = '0' + byte(t.Players%10)
			}
		}
	}
	unit := narrate.Unit(r.Unit)
	a.paragraph(a.bold(catalog.PlotAxes.With(unit.Name())))
	for y, row := range slices.Backward(rows) {
		label := ""
		if y%5 == 0 {
			label = fmt.Sprint(100*y/steps, "%")
		}
		fmt.Fprintln(a.out, a.style.Dim(terminal.PadLeft(label, margin-1)+" |")+strings.TrimRight(string(row), " "))
	}
	axis := strings.Repeat(" ", margin+1)
	for x := 0; x < points; x += labelEvery {
		axis += terminal.Pad(unit.Clock(int(math.Round(float64(x)*r.CurveStep))), labelEvery)
	}
	fmt.Fprintln(a.out, a.style.Dim(strings.TrimRight(axis, " ")))
}
