package wayout_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/tealeg/xlsx/v3"

	"example.com/wayout"
)

func readLevel(t *testing.T, name string, data []byte) *wayout.Prepared {
	t.Helper()
	p, err := wayout.Read(t.Context(), name, data, wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestOneWorkbookHoldsARoomAndItsLog(t *testing.T) {
	book := xlsx.NewFile()
	for _, tab := range [][]string{{"Log", "Game|Puzzle|Minutes", "1|safe|2"}, {"Room", "Puzzle|Time", "safe|0:30"}} {
		sheet, err := book.AddSheet(tab[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range tab[1:] {
			sheet.AddRow().WriteSlice(strings.Split(row, "|"), -1)
		}
	}
	var file bytes.Buffer
	if err := book.Write(&file); err != nil {
		t.Fatal(err)
	}
	p := readLevel(t, "room.xlsx", file.Bytes())
	log, _, err := p.ReadLog(t.Context(), "room.xlsx", file.Bytes(), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := p.Forecast(t.Context(), wayout.ForecastOptions{Players: []int{1}, Simulation: wayout.Simulation{Runs: 10, Log: log}})
	if err != nil {
		t.Fatal(err)
	}
	// The level counts in seconds. One game of 120 against three of 30 gives 30 × 4^(1/4).
	if fit := r.Log.Actions[0]; fit.Designed != 30 || math.Abs(fit.Median-30*math.Sqrt2) > 1e-3 {
		t.Errorf("the fit is %+v", fit)
	}
}

func TestAForecastRefusesWhatItCannotUse(t *testing.T) {
	p := readLevel(t, "a.yaml", []byte("actions: {safe: }\ngoal: safe"))
	for want, s := range map[string]wayout.Simulation{
		"Runs":       {Runs: -1},
		"TeamSpread": {TeamSpread: math.NaN()},
		`"desk"`:     {Log: []wayout.LogEntry{{Game: "1", Action: "desk", Minutes: 1}}},
		"above 0":    {Log: []wayout.LogEntry{{Game: "1", Action: "safe"}}},
	} {
		if _, err := p.Forecast(t.Context(), wayout.ForecastOptions{Simulation: s}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want an error with %s", s, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Forecast(ctx, wayout.ForecastOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a forecast with no time gives %v", err)
	}
}

func TestALongChartIsPrintedWholeOverSeveralPages(t *testing.T) {
	sheet := "puzzle,minutes,needs\nstep 0,2,\n"
	for i := 1; i < 40; i++ {
		sheet += fmt.Sprintf("step %d,2,step %d\n", i, i-1)
	}
	book, err := readLevel(t, "a.csv", []byte(sheet)).Runbook(t.Context(), wayout.RunbookOptions{Simulation: wayout.Simulation{Runs: 10}})
	if err != nil {
		t.Fatal(err)
	}
	_, chart, _ := strings.Cut(string(book.HTML), `<section class="chart">`)
	pages, boxes := strings.Count(chart, "<figure"), strings.Count(chart, ">step ")
	if stubs := strings.Count(chart, ">see part "); pages < 3 || stubs != pages-1 || boxes != 40+stubs {
		t.Errorf("the chart has %d pages, %d boxes and %d stubs", pages, boxes, stubs)
	}
}
