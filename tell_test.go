package wayout_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/examples"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/level"
)

// fastest returns a level prepared, and its fastest route, which is empty if nothing wins.
func fastest(t *testing.T, l *level.Level) (*wayout.Prepared, level.Route) {
	t.Helper()
	p, err := wayout.Prepare(l)
	if err != nil {
		t.Fatal(err)
	}
	s, err := p.Solve(t.Context(), wayout.SolveOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if _, wins := s.WinTime(); !wins {
		return p, level.Route{}
	}
	return p, *s.Route
}

func tell(t *testing.T, l *level.Level, options wayout.TellOptions) *wayout.Walkthrough {
	t.Helper()
	p, r := fastest(t, l)
	told, err := p.Tell(t.Context(), r, options)
	if err != nil {
		t.Fatal(err)
	}
	return told
}

func TestALongRouteFoldsAtWhatHappens(t *testing.T) {
	l := &level.Level{AutoPickup: true, Rooms: []level.Room{{ID: "0"}}}
	for i := 1; i <= 50; i++ {
		l.Rooms = append(l.Rooms, level.Room{ID: fmt.Sprint(i), Exit: i == 50})
		l.Doors = append(l.Doors, level.Door{From: fmt.Sprint(i - 1), To: fmt.Sprint(i)})
	}
	l.Rooms[3].Items = level.BagOf("key")
	l.Doors[10].Requires = level.Condition{"key"}
	l.Doors[48].Puzzle = "A riddle."
	if got, want := tell(t, l, wayout.TellOptions{}).String(), `  time  step
     0  Walk from 0 to 3, by way of 1 and 2 (picking up key)
     3  Walk from 3 to 48, 45 moves (using key)
    48  Go from 48 to 49
          Puzzle: A riddle.
    49  Go from 49 to 50
`; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAMazeIsToldAlikeInEveryFormat(t *testing.T) {
	e, _ := examples.Find("maze")
	maze, err := wayout.Parse(e.File, e.Source(), "")
	if err != nil {
		t.Fatal(err)
	}
	want := tell(t, maze, wayout.TellOptions{})
	for _, format := range []string{"yaml", "json"} {
		written, err := wayout.Write(maze, wayout.WriteOptions{Format: format})
		if err != nil {
			t.Fatal(err)
		}
		l, err := wayout.Parse(written[0].Name, written[0].Data, "")
		if err != nil {
			t.Fatal(err)
		}
		if got := tell(t, l, wayout.TellOptions{}); got.String() != want.String() || got.Length != want.Length || got.Length <= len(got.Lines) {
			t.Errorf("as %s it takes %d steps:\n%s\nand as a maze %d:\n%s", format, got.Length, got, want.Length, want)
		}
	}
}

func TestEveryStepOfRandomLevelsIsWorded(t *testing.T) {
	english := regexp.MustCompile(`\b(from|to|in|and|with|for|while|[a-z]+ing)\b`)
	for seed := range testlevel.Seeds(200) {
		p, r := fastest(t, testlevel.Random(seed, testlevel.Everything, 5))
		for _, lang := range []string{"en", "zh"} {
			options := wayout.TellOptions{Lang: lang, EveryStep: true}
			lines, err := p.TellSteps(t.Context(), r, options)
			whole, _ := p.Tell(t.Context(), r, options)
			if err != nil || len(lines) != len(r.Steps) {
				t.Fatalf("seed %d: %d lines for %d steps: %v", seed, len(lines), len(r.Steps), err)
			}
			for i, line := range lines {
				garbled := line.Text == "" || strings.Contains(line.Text, "%!") || lang == "zh" && english.MatchString(line.Text)
				if garbled || line.At != r.Steps[i].At || !strings.Contains(whole.String(), line.Text) {
					t.Fatalf("seed %d: step %d is %+v, in\n%s", seed, i+1, line, whole)
				}
			}
		}
	}
}

func TestAnIllegalRouteIsOneErrorEverywhere(t *testing.T) {
	p, err := wayout.Read(t.Context(), "a.yaml", []byte("rooms: {hall: , out: {exit: true}}"), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	file, err := wayout.ReadRoute("r.json", []byte("[\n"+`{"do": "take"}]`), wayout.ReadRouteOptions{})
	if err != nil {
		t.Fatal(err)
	}
	_, told := p.Tell(t.Context(), file.Route, wayout.TellOptions{Lang: "zh"})
	_, drawn := p.Draw(t.Context(), wayout.DrawOptions{Route: &file.Route, Lang: "zh"})
	_, played := p.Play(t.Context(), wayout.PlayOptions{Route: &file.Route, Lang: "zh"})
	_, hinted := p.Hint(t.Context(), wayout.HintOptions{Route: &file.Route, Lang: "zh"})
	for i, err := range []error{told, drawn, played, hinted} {
		illegal, ok := errors.AsType[*wayout.IllegalStepError](err)
		if !ok || illegal.Step != 1 || illegal.Error() != "第 1 步不合规则：“hall”里没有物品" || file.Diagnostic(illegal.Step, "").Line != 2 {
			t.Errorf("call %d gives %v", i, err)
		}
	}
	if !errors.Is(hinted, wayout.ErrImpossible) {
		t.Errorf("%v is not ErrImpossible", hinted)
	}
}

func TestPlayersShareALineOnlyForTheSameReasons(t *testing.T) {
	p, err := wayout.Read(t.Context(), "a.yaml", []byte(`
players: 2
flags: {ajar: {initial: true, lasts: 5}}
rooms: {hall: , out: {exit: true}}
doors: [{from: hall, to: out, requires: at(hall) or ajar}]`), wayout.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := tell(t, p.Level(), wayout.TellOptions{}).String(), `  time  who  step
   0-1  P1   Go from hall to out (while someone stands in hall)
   0-1  P2   Go from hall to out (while ajar lasts)
`; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
