package web

import (
	"fmt"
	"net/http"

	"example.com/wayout"
)

// generateRequest holds the flags of `generate` that make a new level.
type generateRequest struct {
	Seed       uint64       `json:"seed"`
	Style      wayout.Style `json:"style"`
	Lang       string       `json:"lang"`
	Rooms      int          `json:"rooms"`
	Keys       *int         `json:"keys"`
	SmallKeys  int          `json:"small_keys"`
	Switches   int          `json:"switches"`
	Mechanisms int          `json:"mechanisms"`
	NPCs       int          `json:"npcs"`
	Timers     int          `json:"timers"`
	OneWay     int          `json:"one_way"`
	Loops      int          `json:"loops"`
	Guards     int          `json:"guards"`
	Puzzles    int          `json:"puzzles"`
	Shape      wayout.Shape `json:"shape"`
	TargetTime int          `json:"target_time"`
	Decoys     int          `json:"decoys"`
	Players    int          `json:"players"`
}

// largestCount keeps a generated level within what the workbench can open.
const largestCount = 2000

func generate(c *call, in generateRequest) (document, error) {
	counts := max(in.Rooms, in.SmallKeys, in.Switches, in.Mechanisms, in.NPCs, in.Timers, in.OneWay, in.Loops, in.Guards, in.Puzzles, in.Decoys)
	if counts > largestCount || in.Keys != nil && *in.Keys > largestCount {
		return document{}, problem(http.StatusUnprocessableEntity, "the workbench generates at most %d of anything; `wayout generate` makes larger levels", largestCount)
	}
	made, err := wayout.Generate(c, wayout.GenerateOptions{
		Seed: in.Seed, Style: in.Style, Lang: in.Lang, Rooms: in.Rooms, Keys: in.Keys, SmallKeys: in.SmallKeys,
		Switches: in.Switches, Mechanisms: in.Mechanisms, NPCs: in.NPCs, Timers: in.Timers, OneWay: in.OneWay,
		Loops: in.Loops, Guards: in.Guards, Puzzles: in.Puzzles, Shape: in.Shape, TargetTime: in.TargetTime,
		Decoys: in.Decoys, Players: in.Players, Limits: c.limits(),
	})
	if err != nil {
		return document{}, err
	}
	source, err := made.YAML()
	return document{Name: fmt.Sprintf("seed-%d.yaml", in.Seed), Source: string(source), About: made.Command}, err
}
