package generate

import (
	"cmp"
	"math"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/tool/generate/dice"
	"example.com/wayout/internal/tool/generate/theme"
)

// A themed room's puzzles keep the times that suit them. So a least time or a finish rate is met
// by drawing rooms until one fits, with more or longer puzzles after each that is too easy,
// and fewer or shorter after each that is too hard.

// The levels of seeds depend on all of these.
const (
	themedAttempts = 300
	rateTolerance  = 0.02
	usualLimit     = 60  // minutes, for a finish rate
	gamesToScreen  = 400 // before a full forecast, which is made only within screenMargin
	screenMargin   = 0.04
)

// withAnyTheme picks a theme by the seed. If that cannot meet the options, and a room
// without a theme can, it makes one of those and says why.
func withAnyTheme(b *budget.Budget, o Options) (*Result, error) {
	o.PickTheme = false
	themed := o
	themed.Theme = dice.Pick(dice.New(^o.Seed), theme.Names())
	r, err := Level(b, themed)
	if err == nil || b.Err() != nil || o.FinishRate != 0 || o.TimeLimit != 0 || o.Rooms != 0 {
		return r, err
	}
	r, plainErr := Level(b, o)
	if plainErr == nil && o.Warn != nil {
		o.Warn(catalog.ThemeDropped.Err(catalog.OfError(err)))
	}
	return r, plainErr
}

func (o Options) theme() theme.Spec {
	return theme.Spec{Theme: theme.Named(o.Theme), Puzzles: o.Puzzles, Players: o.Players, Decoys: o.Decoys, Rooms: o.Rooms, Shape: o.Shape}
}

// themedDefaults leaves the number of puzzles open if there is something to fit it to.
func (o Options) themedDefaults() Options {
	if o.FinishRate != 0 {
		o.TimeLimit = cmp.Or(o.TimeLimit, usualLimit)
	} else if fewest, most := o.theme().Sizes(); o.Puzzles == 0 && o.spellAims() == nil {
		o.Puzzles = max(fewest, min(most, usualPuzzles))
	}
	return o
}

// wantedTimes returns the least times that a themed room may have.
func (o Options) wantedTimes() timeRange {
	switch wanted := o.timeRange(); {
	case o.TargetTime > 0:
		return timeRange{o.TargetTime, o.TargetTime}
	case o.TimeLimit == 0:
		return wanted
	case o.FinishRate != 0 || o.spellTimes() != nil:
		return timeRange{wanted.least, min(wanted.most, o.TimeLimit)}
	case o.Puzzles > 0: // a limit alone leaves real teams some time to spare
		return timeRange{0, 3 * o.TimeLimit / 4}
	}
	return timeRange{o.TimeLimit / 2, 3 * o.TimeLimit / 4}
}

func themedRoom(b *budget.Budget, o Options, d *dice.Dice) (*Result, error) {
	spec := o.theme()
	fewest, most := o.Puzzles, o.Puzzles
	if o.Puzzles == 0 {
		fewest, most = spec.Sizes()
		spec.Puzzles = max(fewest, min(most, usualPuzzles))
	}
	var times []int
	var rates []float64
	for range themedAttempts {
		r := &Result{Level: theme.Build(spec, o.Lang, d.Split()), Theme: o.Theme}
		miss, err := o.judge(b, r)
		if err != nil {
			return nil, err
		} else if miss == 0 {
			return r, confirm(b, r, true, o.timeRange())
		}
		if times = append(times, r.Least); o.FinishRate != 0 && r.Least <= o.TimeLimit {
			rates = append(rates, r.FinishRate)
		}
		if n := spec.Puzzles - miss; spec.Lean == 0 && fewest <= n && n <= most {
			spec.Puzzles = n
		} else {
			spec.Lean = max(-theme.MostLean, min(theme.MostLean, spec.Lean-miss))
		}
	}
	room := together(setting("Theme", catalog.OptionValue(o.Theme)), o.spell("Rooms", "Puzzles"), setting("Players", o.Players))
	if len(rates) > 0 {
		return nil, catalog.ThemeMissesRate.Err(o.spellRate(), together(room, o.spell("TimeLimit")), len(rates), percent(slices.Min(rates)), percent(slices.Max(rates)))
	}
	return nil, catalog.ThemeMissesTimes.Err(o.spellAims(), room, tellMisses(times))
}

func percent(rate float64) int { return int(math.Round(100 * rate)) }

// judge measures a room and gives it its time limit. It returns -1 if the room is too
// easy, 1 if it is too hard, and otherwise 0.
func (o Options) judge(b *budget.Budget, r *Result) (miss int, err error) {
	w, err := world.Resolve(r.Level)
	if err != nil {
		return 0, catalog.GeneratedWrong.Err(catalog.OfError(err))
	}
	a, err := solveWithin(b, w, 0)
	if err = cmp.Or(err, a.Limit); err != nil {
		return 0, err
	} else if a.Play == nil {
		return 0, catalog.GeneratedWrong.Err(catalog.FlawUnwinnable)
	}
	r.Least, r.Most, r.Backtracking = a.Play.Time, a.Play.Time, backtracking(w, a)
	// Rooms are sold by the quarter of an hour. This leaves at least a third as much again.
	r.Level.TimeLimit = new(cmp.Or(o.TimeLimit, (4*r.Least+44)/45*15))
	if miss = o.wantedTimes().miss(r); miss != 0 || o.FinishRate == 0 {
		return miss, nil
	}
	return o.judgeRate(b, w, r)
}

// judgeRate ends with the very games that `wayout forecast` plays by default.
func (o Options) judgeRate(b *budget.Budget, w *world.World, r *Result) (miss int, err error) {
	games := forecast.Options{Model: forecast.Assume(w, forecast.DefaultSpread, forecast.DefaultTeamSpread), Seed: 1}
	for _, trial := range []struct {
		runs   int
		margin float64
	}{{gamesToScreen, screenMargin}, {forecast.DefaultRuns, rateTolerance}} {
		games.Runs = trial.runs
		teams, err := forecast.Play(b, games, rules.Begin(w))
		if err != nil {
			return 0, err
		}
		if r.FinishRate = teams[0].OutBy(float64(o.TimeLimit)); math.Abs(r.FinishRate-o.FinishRate) > trial.margin {
			return cmp.Compare(o.FinishRate, r.FinishRate), nil
		}
	}
	return 0, nil
}
