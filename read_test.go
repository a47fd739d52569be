package wayout_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/wayout"
	"example.com/wayout/level"
)

func TestReadOverridesBeforeItValidates(t *testing.T) {
	aimless := []byte("rooms: {hut: {items: key}}")
	p, err := wayout.Read(t.Context(), "a.yaml", aimless, wayout.ReadOptions{Goal: "key", Players: 3, TimeLimit: new(0)})
	if err != nil {
		t.Fatal(err)
	}
	if s, err := p.Solve(t.Context(), wayout.SolveOptions{}); err != nil || s.Status != wayout.OutOfTime || p.Level().Players != 3 {
		t.Errorf("got %+v, %v", s, err)
	}
	for want, name := range map[string]func(string) string{"Goal": nil, "GOAL": strings.ToUpper} {
		_, err = wayout.Read(t.Context(), "a.yaml", aimless, wayout.ReadOptions{Goal: "kye", OptionName: name})
		if mistakes, ok := err.(level.Diagnostics); !ok || mistakes[0].File != want || mistakes[0].Line != 0 {
			t.Errorf("a mistake in the option gives %#v", err)
		}
	}
}

func TestReadDoesNotBlameTheFileForAnOverride(t *testing.T) {
	for want, options := range map[string]wayout.ReadOptions{
		"Players cannot be 65: give a whole number from 1 to 64":        {Players: 65},
		"TimeLimit cannot be -1: give a whole number from 0 to 1000000": {TimeLimit: new(-1)},
	} {
		if _, err := wayout.Read(t.Context(), "a.yaml", []byte("goal: true"), options); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestReadNamesItsOwnOptionForAnEncoding(t *testing.T) {
	shiftJIS := []byte("name: \x93\xfa\x96\x7b\ngoal: true")
	p, err := wayout.Read(t.Context(), "a.yaml", shiftJIS, wayout.ReadOptions{Lang: "zh"})
	if warnings := p.Level().Source.Warnings; err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0].Fix, "用 Encoding ") {
		t.Errorf("with no encoding: %v, %v", warnings, err)
	}
	p, err = wayout.Read(t.Context(), "a.yaml", shiftJIS, wayout.ReadOptions{Encoding: "shift_jis"})
	if l := p.Level(); err != nil || l.Name != "日本" || len(l.Source.Warnings) > 0 {
		t.Errorf("with the encoding: %+v, %v", l, err)
	}
}

func TestReadStopsAtALimit(t *testing.T) {
	var large strings.Builder
	large.WriteString(`{"goal": true, "rooms": {"start": {}`)
	for i := range 20_000 {
		fmt.Fprintf(&large, `, "room %d": {}`, i)
	}
	large.WriteString("}}")
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := wayout.Read(ended, "a.json", []byte(large.String()), wayout.ReadOptions{Lang: "zh"}); !errors.Is(err, context.Canceled) {
		t.Errorf("with a context that has ended: %v", err)
	}
	small := wayout.ReadOptions{Lang: "zh", Limits: wayout.Limits{MaxMemory: 1 << 16}}
	if _, err := wayout.Read(t.Context(), "a.json", []byte(large.String()), small); !errors.Is(err, wayout.ErrMemory) {
		t.Errorf("with little memory: %v", err)
	}
}

// TestErrorsNameOptions holds that a program which has no flags is told of none.
func TestErrorsNameOptions(t *testing.T) {
	ctx, p := t.Context(), readHut()
	for _, lang := range []string{"en", "zh"} {
		_, rooms := wayout.Generate(ctx, wayout.GenerateOptions{Rooms: 2, SmallKeys: 9, Lang: lang})
		_, style := wayout.Generate(ctx, wayout.GenerateOptions{Style: "cave", Lang: lang})
		_, both := p.Hint(ctx, wayout.HintOptions{Route: &level.Route{}, Have: []string{"key"}, Lang: lang})
		_, have := p.Hint(ctx, wayout.HintOptions{Have: []string{"kye"}, Lang: lang})
		for option, err := range map[string]error{"Rooms": rooms, "Style": style, "Route": both, "Have": have} {
			if err == nil || !strings.Contains(err.Error(), option) || strings.Contains(err.Error(), "--") {
				t.Errorf("in %s the error about %s is: %v", lang, option, err)
			}
		}
	}
}

func TestAMistakeNamesTheWarningAtItsPlace(t *testing.T) {
	_, err := wayout.Parse("a.yaml", []byte("rooms: {'room #2': {exit: true}}\nstart: room #2"), "")
	mistakes, _ := errors.AsType[level.Diagnostics](err)
	if len(mistakes) != 1 || len(mistakes[0].Notes) != 1 || !strings.Contains(mistakes[0].Notes[0].Text, "`#2` is left out") {
		t.Errorf("got %#v", err)
	}
}
