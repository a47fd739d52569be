package wayout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/level"
)

func TestALongRouteIsToldByRegion(t *testing.T) {
	l := testlevel.Journey()
	l.Rooms[59].Region = "/"
	l.Actions = []level.Action{{ID: "winch", Room: "Caves/Well/1", Time: new(3), Requires: level.Condition{"coin"}, Text: "It creaks."}}
	l.Doors[44].Requires = level.Condition{"winch", "key", "time >= 50"}
	for lang, want := range map[string]string{"en": `  done  step
Keep
     7  Pick up key in Stairs/3
Caves
    32  Pick up coin in Vault/3
          by way of Keep (Vault, Well), Caves (Hall, Stairs)
    38  In Well/1: winch (using coin)
          It creaks.
Roof
    47  Go to Hall/5
          first use of key
    50  Wait 3 ticks
Elsewhere
    65  Go to Roof/Well/5
          by way of Roof (Stairs, Vault, Well)
`, "zh": "在Vault/3拾取coin\n              途经Keep（Vault、Well）、Caves（Hall、Stairs）\n"} {
		p, r := fastest(t, l)
		for i := range r.Steps { // so that the wait is at the door, wherever the solver put it
			if i > 0 && r.Steps[i].Door != 45 {
				r.Steps[i].At = r.Steps[i-1].Until
			} else if i > 0 {
				r.Steps[i].At = 50
			}
			if r.Steps[i].Until = r.Steps[i].At + 1; r.Steps[i].Action != "" {
				r.Steps[i].Until += 2
			}
		}
		told, err := p.Tell(t.Context(), r, wayout.TellOptions{Lang: lang})
		if err != nil || !strings.Contains(told.String(), want) || told.Length != 60 {
			t.Errorf("%v: got\n%swant\n%s", err, told, want)
		}
	}
}

func TestEveryStepAndAShortRouteAreNotToldByRegion(t *testing.T) {
	l := testlevel.Journey()
	if told := tell(t, l, wayout.TellOptions{EveryStep: true}); told.ByRegion || len(told.Lines) != 59 {
		t.Errorf("every step is\n%s", told)
	}
	l.Rooms[40].Exit = true
	if told := tell(t, l, wayout.TellOptions{}); told.ByRegion || len(told.Lines) != 40 {
		t.Errorf("a short route is\n%s", told)
	}
}

func TestPlayersWhoGoTogetherShareTheirStops(t *testing.T) {
	l := testlevel.Journey()
	l.Players = 2
	var r level.Route
	for door := range l.Doors {
		for player := 1; player <= 2; player++ {
			r.Steps = append(r.Steps, level.Step{At: door, Until: door + 1, Players: []int{player}, Do: "move", Door: door + 1})
		}
	}
	r.Time = len(l.Doors)
	p, _ := wayout.Prepare(l)
	told, err := p.Tell(t.Context(), r, wayout.TellOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, line := range told.Lines {
		got = append(got, fmt.Sprint(line.Who, " ", line.At, "-", line.Until, " ", line.Text))
	}
	want := []string{"P1+P2 0-7 Pick up key in Stairs/3", "P1+P2 7-32 Pick up coin in Vault/3", "P1+P2 32-59 Go to Well/5"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestATrapIsToldByItsStopsAndItsFatalStep(t *testing.T) {
	l := testlevel.Journey()
	for i := range l.Doors {
		l.Doors[i].OneWay = true
	}
	l.Rooms = append(l.Rooms, level.Room{ID: "Roof/Vault/pit"})
	l.Doors = append(l.Doors, level.Door{From: "Roof/Vault/1", To: "Roof/Vault/pit", OneWay: true})
	p, _ := wayout.Prepare(l)
	report, err := p.Check(t.Context(), wayout.CheckOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var notes []string
	for _, note := range report.Findings[0].Notes {
		notes = append(notes, note.Text)
	}
	want := []string{"Keep: Pick up key in Stairs/3", "Caves: Pick up coin in Vault/3", "Go from Roof/Vault/1 to Roof/Vault/pit"}
	if len(notes) < 3 || !slices.Equal(notes[:3], want) {
		t.Errorf("the trap is told as %q", notes)
	}
}

func TestDrawingARegionByName(t *testing.T) {
	l := testlevel.Journey()
	l.Rooms[0].Region = "Keep/Gatehouse"
	p, _ := wayout.Prepare(l)
	for _, c := range []struct{ region, lang, want string }{
		{"caves / HALL", "en", "Journey: Caves/Hall"},
		{"gatehouse", "en", "Journey: Keep/Gatehouse"},
		{"Cavse", "en", `the level has no region "Cavse"; did you mean "Caves"?`},
		{"Hall", "en", `write "Keep/Hall", "Caves/Hall" or "Roof/Hall"`},
		{"Keep/Well/2", "en", `that is a room, in the region "Keep/Well"`},
		{"moon", "zh", "关卡里没有区域“moon”；现有的区域是“Keep”、“Caves”和“Roof”"},
	} {
		picture, err := p.Draw(t.Context(), wayout.DrawOptions{Region: c.region, Lang: c.lang})
		got := fmt.Sprint(err)
		if err == nil {
			got, _, _ = picture.Unplaced()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q gives %.300s", c.region, got)
		}
	}
	if _, err := p.Draw(t.Context(), wayout.DrawOptions{Region: "Keep", View: wayout.ViewPuzzles}); err == nil {
		t.Error("a puzzle chart took a region")
	}
}
