package web

import (
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/app/workbench"
	"example.com/wayout/internal/base/catalog"
)

func TestEveryExampleGoesThroughEveryEndpoint(t *testing.T) {
	s := start(t, Options{})
	examples := ask[workbench.Setup](s, "GET", "/api/setup", "").Examples
	examples = append(examples, ask[workbench.Document](s, "POST", "/api/generate", workbench.GenerateRequest{Seed: "1", Rooms: 12, Keys: new(2)}))
	for _, e := range examples {
		level := workbench.LevelText{Source: e.Source, Name: e.Name}
		report := ask[workbench.Checked](s, "POST", "/api/check", level).Report
		solution := ask[wayout.Solution](s, "POST", "/api/solve", level)
		if report.Status != wayout.Solved || solution.Time != *report.Time {
			t.Fatalf("%s: check says %s, solve %s", e.Name, jsonOf(report), jsonOf(solution))
		}
		route := workbench.RouteRequest{LevelText: level, Route: *report.Route}
		if told := ask[workbench.Telling](s, "POST", "/api/tell", route); len(told.Steps) != len(report.Route.Steps) {
			t.Errorf("%s: %d steps told of %d", e.Name, len(told.Steps), len(report.Route.Steps))
		}
		if end := ask[workbench.Position](s, "POST", "/api/play", route); end.Outcome != "won" || len(end.Choices) > 0 {
			t.Errorf("%s: the route ends in %s", e.Name, jsonOf(end))
		}
		for _, view := range []wayout.View{wayout.ViewMap, wayout.ViewPuzzles, wayout.ViewTimeline} {
			picture := ask[workbench.Drawing](s, "POST", "/api/draw", workbench.DrawRequest{LevelText: level, View: view, Report: report})
			if !strings.Contains(picture.Content, "Fastest way out") || strings.Contains(picture.Content, "data-slot") != (picture.Layout != "") {
				t.Errorf("%s: the %s is %.300s", e.Name, view, picture.Content)
			}
		}
	}
}

func TestFailuresAreEnglishUnlessALanguageIsAskedFor(t *testing.T) {
	s := start(t, Options{Lang: catalog.Chinese})
	if _, answer := s.send(t.Context(), "GET", "/api/file", ""); !strings.Contains(answer, "no file") {
		t.Errorf("got %s", answer)
	}
	if setup := ask[workbench.Setup](s, "GET", "/api/setup", ""); setup.Lang != "zh" || !strings.Contains(setup.Examples[0].About, "Keys") {
		t.Errorf("the page starts in %s, with %q", setup.Lang, setup.Examples[0].About)
	}
}

func TestThePagesFilesAreServed(t *testing.T) {
	s := start(t, Options{})
	for path, holds := range map[string]string{"/": "<html", "/dark.css": "#picture", "/graphviz.js": "Viz", "/LICENSE-graphviz.txt": "Eclipse"} {
		if got, answer := s.send(t.Context(), "GET", path, ""); got != 200 || !strings.Contains(answer, holds) {
			t.Errorf("%s: %d %.80s", path, got, answer)
		}
	}
}

func TestTeamTable(t *testing.T) {
	sheet := workbench.LevelText{Source: "puzzle,minutes\na,10\nb,10\n", Name: "room.csv"}
	teams := ask[wayout.TeamReport](start(t, Options{}), "POST", "/api/team", workbench.TeamRequest{LevelText: sheet, MaxPlayers: 2, Pace: 2}).Teams
	if len(teams) != 2 || teams[0].Time != 40 || teams[1].Time != 20 {
		t.Errorf("got %s", jsonOf(teams))
	}
}

func TestPlayingIntoATrap(t *testing.T) {
	s := start(t, Options{})
	game := workbench.PlayRequest{RouteRequest: workbench.RouteRequest{LevelText: workbench.LevelText{Source: trapped}}}
	for _, step := range []struct {
		choice string
		then   wayout.Status
	}{{"small key", wayout.Solved}, {"pantry", wayout.Unsolvable}} {
		game.Choose = 0
		choices := ask[workbench.Position](s, "POST", "/api/play", game).Choices
		game.Choose = 1 + slices.IndexFunc(choices, func(c workbench.Choice) bool { return strings.Contains(c.Text, step.choice) })
		game.Route = ask[workbench.Position](s, "POST", "/api/play", game).Route
		if got := ask[wayout.Prospect](s, "POST", "/api/outlook", game.RouteRequest).Status; game.Choose == 0 || got != step.then {
			t.Fatalf("after %q of %s: %s, want %s", step.choice, jsonOf(choices), got, step.then)
		}
	}
}
