package workbench

import (
	"strings"
	"testing"

	"example.com/wayout/examples"
)

func TestTheRunbookLeavesItsChartToTheBrowser(t *testing.T) {
	call, in := Call{Context: t.Context()}, ForecastRequest{LevelText: LevelText{Source: crypt}, Runs: 20}
	book, err := Runbook(call, in)
	if err != nil || !strings.Contains(book.Content, `data-layout="digraph`) || !strings.Contains(book.Content, `id="graphviz"`) {
		t.Errorf("got %.200q, %v", book.Content, err)
	}
	in.Log = &GameLog{"games.csv", []byte("game,puzzle,minutes\n1,push,3")}
	if _, err = Runbook(call, in); err == nil || call.Failure(err).Mistakes != nil || !strings.Contains(err.Error(), "games.csv") {
		t.Errorf("a mistake in the log gives %v", err)
	}
}

// BenchmarkRoughForecast is the first of the page's two forecasts, which follows typing.
func BenchmarkRoughForecast(b *testing.B) {
	for _, e := range examples.All() {
		b.Run(e.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Forecast(Call{Context: b.Context()}, ForecastRequest{LevelText: LevelText{Source: string(e.Source()), Name: e.File}, Runs: 200, Quick: true}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
