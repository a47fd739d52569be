package web

import (
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/draw"
)

func TestEveryExampleGoesThroughEveryEndpoint(t *testing.T) {
	s := start(t, Options{})
	examples := ask[setup](s, "GET", "/api/setup", "").Examples
	examples = append(examples, ask[document](s, "POST", "/api/generate", generateRequest{Seed: 1, Rooms: 12, Keys: new(2)}))
	for _, e := range examples {
		level := levelText{Source: e.Source, Name: e.Name}
		report := ask[checked](s, "POST", "/api/check", level).Report
		solution := ask[wayout.Solution](s, "POST", "/api/solve", level)
		if report.Status != wayout.Solved || solution.Time != *report.Time {
			t.Fatalf("%s: check says %s, solve %s", e.Name, jsonOf(report), jsonOf(solution))
		}
		route := routeRequest{level, *report.Route}
		if told := ask[telling](s, "POST", "/api/tell", route); len(told.Steps) != len(report.Route.Steps) {
			t.Errorf("%s: %d steps told of %d", e.Name, len(told.Steps), len(report.Route.Steps))
		}
		if end := ask[position](s, "POST", "/api/play", route); end.Outcome != "won" || len(end.Choices) > 0 {
			t.Errorf("%s: the route ends in %s", e.Name, jsonOf(end))
		}
		for _, view := range []draw.View{draw.Map, draw.Puzzles, draw.Timeline} {
			picture := ask[drawing](s, "POST", "/api/draw", drawRequest{levelText: level, View: view, Report: report})
			if !strings.Contains(picture.Content, "Fastest way out") || strings.Contains(picture.Content, "data-slot") != (picture.Layout != "") {
				t.Errorf("%s: the %s is %.300s", e.Name, view, picture.Content)
			}
		}
	}
}

func TestTeamTable(t *testing.T) {
	sheet := levelText{Source: "puzzle,minutes\na,10\nb,10\n", Name: "room.csv"}
	teams := ask[wayout.TeamReport](start(t, Options{}), "POST", "/api/team", teamRequest{levelText: sheet, MaxPlayers: 2, Pace: 2}).Teams
	if len(teams) != 2 || teams[0].Time != 40 || teams[1].Time != 20 {
		t.Errorf("got %s", jsonOf(teams))
	}
}

func TestPlayingIntoATrap(t *testing.T) {
	s := start(t, Options{})
	game := playRequest{routeRequest: routeRequest{levelText: levelText{Source: trapped}}}
	for _, step := range []struct {
		choice string
		then   verdict.Status
	}{{"small key", verdict.Solved}, {"pantry", verdict.Unsolvable}} {
		game.Choose = 0
		choices := ask[position](s, "POST", "/api/play", game).Choices
		game.Choose = 1 + slices.IndexFunc(choices, func(c choice) bool { return strings.Contains(c.Text, step.choice) })
		game.Route = ask[position](s, "POST", "/api/play", game).Route
		if got := ask[prospect](s, "POST", "/api/outlook", game.routeRequest).Status; game.Choose == 0 || got != step.then {
			t.Fatalf("after %q of %s: %s, want %s", step.choice, jsonOf(choices), got, step.then)
		}
	}
}
