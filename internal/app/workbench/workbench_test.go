package workbench

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

const crypt = `rooms:
  hall: {items: small key}
  stairs: {exit: true}
doors:
  - {from: hall, to: stairs, consumes: small key}
actions:
  pull: {room: hall, sets: lamp}`

func TestDrawingRunsNoProgram(t *testing.T) {
	t.Setenv("PATH", "")
	for _, f := range wayout.PictureFormats() {
		drawn, err := Draw(Call{Context: t.Context()}, DrawRequest{LevelText: LevelText{Source: crypt}, To: f.Name})
		if f.Binary && !errors.Is(err, ErrMalformed) || !f.Binary && !strings.Contains(drawn.Content, "stairs") {
			t.Errorf("%s: %.80q, %v", f.Name, drawn.Content, err)
		}
		if unplaced := drawn.Layout != ""; unplaced != (f.Name == "svg") {
			t.Errorf("%s has the layout %q", f.Name, drawn.Layout)
		}
	}
}

func TestAPositionInWords(t *testing.T) {
	call, game := Call{Context: t.Context()}, PlayRequest{RouteRequest: RouteRequest{LevelText: LevelText{Source: crypt}}}
	at, err := Play(call, game)
	if want := []string{"door to stairs: needs small key"}; err != nil || !slices.Equal(at.Locks, want) {
		t.Fatalf("locks %q, %v; want %q", at.Locks, err, want)
	}
	for _, text := range []string{"Pick up", "pull"} {
		game.Route, game.Choose = at.Route, 1+slices.IndexFunc(at.Choices, func(c Choice) bool { return strings.Contains(c.Text, text) && c.Room == "hall" })
		if at, err = Play(call, game); err != nil || at.Last == nil {
			t.Fatalf("choosing %q: %v", text, err)
		}
	}
	if want := "You are in hall.\nHolding small key · On: lamp"; at.Summary != want {
		t.Errorf("got %q, want %q", at.Summary, want)
	}
	if !slices.ContainsFunc(at.Choices, func(c Choice) bool { return c.Door == 1 && c.Room == "stairs" }) {
		t.Errorf("no choice leads through the door: %+v", at.Choices)
	}
}

func TestGenerateCallsOptionsByTheirLabels(t *testing.T) {
	for lang, want := range map[string]string{"en": `"Puzzles" 2 is too few for "Shape" Mixed`, "zh": "“谜题数” 2 太少，满足不了 “结构” 混合"} {
		call := Call{Context: t.Context(), Lang: lang, OptionName: strings.ToUpper}
		_, err := Generate(call, GenerateRequest{Style: wayout.StyleRoom, Puzzles: 2, Shape: wayout.ShapeMixed})
		if err == nil || !strings.Contains(call.Failure(err).Message, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for field := range reflect.TypeFor[GenerateRequest]().Fields() {
		if field.Name == "PickTheme" { // is no field of the form, and no error names it
			continue
		}
		_, isOption := reflect.TypeFor[wayout.GenerateOptions]().FieldByName(field.Name)
		if !field.Anonymous && (!isOption || catalog.PageWords["option."+field.Name] == nil) {
			t.Errorf("%s is not an option with a label", field.Name)
		}
	}
}
