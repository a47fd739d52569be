package wayout

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/diag"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// A LogEntry says how long a real team took over a puzzle.
type LogEntry struct {
	Game    string  // any name that tells this game from the others
	Action  string  // its id
	Minutes float64 // above 0; in a level whose unit is no length of time, these are ticks
}

// A LogFit says what a log has made of the designer's figures.
type LogFit struct {
	Games   int         `json:"games"`
	Actions []ActionFit `json:"actions"` // those in the log, the furthest from the designer's time first
}

// An ActionFit is the length of one action, in the level's unit.
type ActionFit struct {
	Action   string     `json:"action"`
	Entries  int        `json:"entries"`  // of the log
	Designed float64    `json:"designed"` // the median that the level's figures give
	Median   float64    `json:"median"`   // the one that is fitted
	Range    [2]float64 `json:"range"`    // its 10th and 90th percentiles
}

// ReadLog reads a sheet of real games of the level, with the columns game, puzzle and
// minutes, from a workbook or from CSV. Of the options, only Encoding, Lang, OptionName and
// Limits apply. The errors are those of [Read].
func (p *Prepared) ReadLog(ctx context.Context, name string, data []byte, options ReadOptions) (entries []LogEntry, warnings level.Diagnostics, err error) {
	entries, err = inLang(options.Lang, func(say catalog.Printer) (entries []LogEntry, err error) {
		say.OptionName = options.OptionName
		log, err := format.ReadLog(options.Limits.budget(ctx), name, data, options.Encoding, p.world)
		if err != nil {
			return nil, localize(say, err)
		}
		if narrate.Unit(p.Level().Unit).Length() == 0 {
			log.Warnings = append(log.Warnings, diag.Diagnostic{Severity: level.SeverityNote, Message: catalog.LogTickIsMinute, Fix: catalog.LogGiveUnit})
		}
		warnings = diag.Word(say, log.Source, log.Warnings...)
		for _, e := range log.Entries {
			entries = append(entries, LogEntry{e.Game, p.world.Actions[e.Action].ID, float64(e.Seconds) / 60})
		}
		return entries, nil
	})
	return entries, warnings, err
}

// fitLog returns a model as a log corrects it, and how. The latter is nil if the log is empty.
func fitLog(w *world.World, designed forecast.Model, log []LogEntry) (forecast.Model, *LogFit, error) {
	if len(log) == 0 {
		return designed, nil, nil
	}
	tick := cmp.Or(narrate.Unit(w.Level.Unit).Length(), time.Minute)
	games, entries := map[string]int{}, make([]int, len(w.Actions))
	var observed []forecast.Observation
	for _, e := range log {
		action, ok := w.FindAction(e.Action)
		if !ok {
			return designed, nil, catalog.LogNoSuchPuzzle.Err(e.Action)
		} else if !(e.Minutes > 0) || math.IsInf(e.Minutes, 0) {
			return designed, nil, catalog.LogMinutesWrong.Err(e.Action, e.Minutes)
		}
		game := ident.Key(e.Game)
		if _, seen := games[game]; !seen {
			games[game] = len(games)
		}
		entries[action]++
		observed = append(observed, forecast.Observation{Game: games[game], Action: action, Ticks: e.Minutes / tick.Minutes()})
	}
	fitted, fit := designed.Fit(observed), &LogFit{Games: len(games)}
	for action, length := range fitted.Actions {
		if low, high := length.Range(); entries[action] > 0 {
			fit.Actions = append(fit.Actions, ActionFit{
				w.Actions[action].ID, entries[action], rounded(designed.Actions[action].Median), rounded(length.Median), [2]float64{rounded(low), rounded(high)},
			})
		}
	}
	slices.SortStableFunc(fit.Actions, func(a, b ActionFit) int {
		return cmp.Compare(math.Abs(b.Median-b.Designed), math.Abs(a.Median-a.Designed))
	})
	return fitted, fit, nil
}
