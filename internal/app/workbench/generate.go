package workbench

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

// A GenerateRequest holds those of the [wayout.GenerateOptions] that the page's form has.
type GenerateRequest struct {
	Language
	Seed       json.Number  `json:"seed"` // or its digits as a string, since JavaScript rounds a number past 2^53
	Style      wayout.Style `json:"style"`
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
	Theme      string       `json:"theme"`
	PickTheme  bool         `json:"pick_theme"`
	FinishRate float64      `json:"finish_rate"`
	TimeLimit  int          `json:"time_limit"`
	Decoys     int          `json:"decoys"`
	Players    int          `json:"players"`
}

// largestCount keeps a generated level within what the workbench can open.
const largestCount = 2000

// Generate makes a new level. Its errors call the options by their labels in the form.
func Generate(c Call, in GenerateRequest) (Document, error) {
	counts := max(in.Rooms, in.SmallKeys, in.Switches, in.Mechanisms, in.NPCs, in.Timers, in.OneWay, in.Loops, in.Guards, in.Puzzles, in.Decoys)
	if counts > largestCount || in.Keys != nil && *in.Keys > largestCount {
		return Document{}, catalog.WorkbenchCountTooLarge.Err(largestCount)
	}
	seed, err := strconv.ParseUint(cmp.Or(in.Seed.String(), "0"), 10, 64)
	if err != nil {
		wrong := catalog.WorkbenchSeedWrong.With(catalog.Option("Seed"), strconv.FormatUint(math.MaxUint64, 10))
		return Document{}, withFormLabels(c.Printer(), catalog.AsError(wrong, ErrMalformed))
	}
	made, err := wayout.Generate(c, wayout.GenerateOptions{
		Seed: seed, Style: in.Style, Lang: c.Lang, Rooms: in.Rooms, Keys: in.Keys, SmallKeys: in.SmallKeys,
		Switches: in.Switches, Mechanisms: in.Mechanisms, NPCs: in.NPCs, Timers: in.Timers, OneWay: in.OneWay,
		Loops: in.Loops, Guards: in.Guards, Puzzles: in.Puzzles, Shape: in.Shape, TargetTime: in.TargetTime,
		Theme: in.Theme, PickTheme: in.PickTheme, FinishRate: in.FinishRate, TimeLimit: in.TimeLimit,
		Decoys: in.Decoys, Players: in.Players, Limits: c.Limits,
	})
	if err != nil {
		return Document{}, withFormLabels(c.Printer(), err)
	}
	source, err := made.YAML()
	return Document{Name: fmt.Sprintf("seed-%d.yaml", seed), Source: string(source), About: made.Command}, err
}

// withFormLabels words an error, with each option and choice in it called by its label.
// The result has no options left for the host's own printer to name.
func withFormLabels(say catalog.Printer, err error) error {
	say.ListsSettings = true
	say.OptionName = func(option string) string {
		if label, ok := catalog.PageWords["option."+option]; ok {
			return say.Say(catalog.Quoted, label)
		}
		return option
	}
	say.ValueName = func(value string) string {
		if label, ok := catalog.PageWords["value."+value]; ok {
			return say.Sprint(label)
		}
		return wayout.ThemeTitle(value, say.Lang.String())
	}
	return catalog.AsError(catalog.Verbatim(say.Sprint(catalog.OfError(err))), err)
}
