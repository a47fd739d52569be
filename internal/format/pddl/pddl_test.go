package pddl_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format/pddl"
	"example.com/wayout/level"
)

// WAYOUT_UPDATE=1 rewrites the files. Package downward tests what they mean.
func TestEncoding(t *testing.T) {
	for _, name := range []string{"crypt", "watched"} {
		yaml, err := os.ReadFile(filepath.Join("testdata", name+".yaml"))
		if err != nil {
			t.Fatal(err)
		}
		domain, problem, err := pddl.Write(testlevel.Parse(t, string(yaml)))
		if err != nil {
			t.Fatal(err)
		}
		got, path := bytes.Join([][]byte{domain, problem}, []byte("\n")), filepath.Join("testdata", name+".pddl")
		if os.Getenv("WAYOUT_UPDATE") != "" {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs (error: %v); got\n%s", path, err, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	const rooms = "rooms: {hall: , out: {exit: true}}\n"
	for line, want := range map[string]string{
		"players: 2":                "it has 2 players",
		"start: [hall, out]":        "it has 2 players",
		"flags: {gate: {lasts: 3}}": `the flag "gate" has a timer`,
		"goal: time % 2 == 1":       "the condition `time % 2 == 1` reads the clock",
		"npcs: {dog: {patrol: [out, hall], catches: true}}":                      `the character "dog" patrols`,
		"inventory: {coin: 1000000}\ndoors: [{from: hall, to: out, toll: coin}]": `"coin" is counted up to 1000000`,
	} {
		_, _, err := pddl.Write(testlevel.Parse(t, rooms+line))
		var reasons level.Diagnostics
		if !errors.As(err, &reasons) || len(reasons) != 1 || reasons[0].Line != 2 || !strings.Contains(reasons[0].Message, want) {
			t.Errorf("%s: got %v, want line 2 and %q", line, err, want)
		}
	}
	if _, _, err := pddl.Write(testlevel.Parse(t, rooms+"npcs: {cat: {patrol: [out, hall]}}")); err != nil {
		t.Errorf("a patrol that is only scenery is refused: %v", err)
	}
}
