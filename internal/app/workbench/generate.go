package workbench

import (
	"fmt"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
)

// A GenerateRequest holds those of the [wayout.GenerateOptions] that the page's form has.
type GenerateRequest struct {
	Language
	Seed       uint64       `json:"seed"`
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
	made, err := wayout.Generate(c, wayout.GenerateOptions{
		Seed: in.Seed, Style: in.Style, Lang: c.Lang, Rooms: in.Rooms, Keys: in.Keys, SmallKeys: in.SmallKeys,
		Switches: in.Switches, Mechanisms: in.Mechanisms, NPCs: in.NPCs, Timers: in.Timers, OneWay: in.OneWay,
		Loops: in.Loops, Guards: in.Guards, Puzzles: in.Puzzles, Shape: in.Shape, TargetTime: in.TargetTime,
		Theme: in.Theme, PickTheme: in.PickTheme, Decoys: in.Decoys, Players: in.Players, Limits: c.Limits,
	})
	if err != nil {
		return Document{}, withFormLabels(c.Printer(), err)
	}
	source, err := made.YAML()
	return Document{Name: fmt.Sprintf("seed-%d.yaml", in.Seed), Source: string(source), About: made.Command}, err
}

// withFormLabels words an error, with each option and choice in it called by its label.
// The result has no options left for the host's own printer to name.
func withFormLabels(say catalog.Printer, err error) error {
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
