package wayout

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/tool/teamreport"
	"example.com/wayout/level"
)

// A Simulation says which games are played for a forecast. Its defaults for the spreads
// are assumptions, not measurements.
type Simulation struct {
	Runs int    // games for each team; zero means 10,000
	Seed uint64 // fixes their luck
	// Spread is for an action with no range: one team in ten takes over its time multiplied
	// by this, and one in ten under its time divided by this. 1 is no variation, and zero means 2.
	Spread float64
	// TeamSpread is the same for a factor on all the actions of one game. Zero means 1.25.
	TeamSpread float64
	// Log has real games, which correct the times and spreads. See [Prepared.ReadLog].
	Log []LogEntry
}

// DefaultSimulation returns the simulation that the command runs unless it is told otherwise.
func DefaultSimulation() Simulation {
	return Simulation{Runs: forecast.DefaultRuns, Seed: 1, Spread: forecast.DefaultSpread, TeamSpread: forecast.DefaultTeamSpread}
}

// ForecastOptions say which teams [Forecast] simulates, and how.
type ForecastOptions struct {
	Players []int // the team sizes; nil means those that [Team] tries
	Simulation
	Quick  bool   // leave out [Blame.IfHalved], which is most of the work when Runs is small
	Lang   string // of errors
	Limits Limits
}

// A ForecastReport is the answer of [Forecast]. It comes from a simulation, and proves
// nothing. Its times are in Unit, and its rates are from 0 to 1.
type ForecastReport struct {
	Unit      string `json:"unit,omitempty"`
	TimeLimit *int   `json:"time_limit,omitempty"`

	// These say what was assumed. With a log, TeamSpread is the one that was fitted.
	Runs       int     `json:"runs"`
	Seed       uint64  `json:"seed"`
	Spread     float64 `json:"spread"`
	TeamSpread float64 `json:"team_spread"`
	Log        *LogFit `json:"log,omitempty"`

	Teams     []TeamForecast `json:"teams"`      // smallest first
	CurveStep float64        `json:"curve_step"` // the time between two points of a team's Curve
	Limit     Limit          `json:"limit,omitempty"`
}

// A TeamForecast is how teams of one size do.
type TeamForecast struct {
	Players int `json:"players"`
	Games   int `json:"games"` // that were played: Runs, unless a limit came first

	// FinishRate is the share of all games that are won within the time limit, and is nil if there
	// is no limit. Margin is how far chance may have put it off, 19 times in 20.
	FinishRate *float64 `json:"finish_rate,omitempty"`
	Margin     *float64 `json:"margin,omitempty"`
	StuckRate  float64  `json:"stuck_rate"`            // the share that are never won
	CaughtRate float64  `json:"caught_rate,omitempty"` // the part of that which a guard ends

	// The rest is of the games that are won, in time or not. It is nil if there are none.
	P10    *float64 `json:"p10,omitempty"`
	Median *float64 `json:"median,omitempty"`
	P90    *float64 `json:"p90,omitempty"`
	Idle   *float64 `json:"idle,omitempty"`  // the share of the time in which a player has nothing to do
	Blame  []Blame  `json:"blame,omitempty"` // the longest Delay first

	Curve []float64 `json:"curve"` // the share of all games that are won by 0, CurveStep, twice that, and so on to 60 times
}

// A Blame says how much an action holds teams up. The critical path of a game is the chain
// of steps, back from the win, of which each waited for the one before it.
type Blame struct {
	Action   string  `json:"action"`
	Critical float64 `json:"critical"` // the share of the wins on whose critical path it lies
	Delay    float64 `json:"delay"`    // its mean time on that path, over all wins
	// IfHalved is the finish rate if it took half as long. It is given for the first five.
	IfHalved *float64 `json:"finish_rate_if_halved,omitempty"`
}

// mostBlamed is how many actions are tried at half their length.
const mostBlamed = 5

// Forecast estimates how often real teams finish. It plays many games by the rules, with
// lengths drawn at random and players who do not know the level. The same options give the
// same figures on any number of cores. If a limit comes first, the figures are those of the
// games played by then; with none, the limit is an error.
func Forecast(ctx context.Context, l *level.Level, options ForecastOptions) (*ForecastReport, error) {
	p, err := prepare(l, options.Lang)
	if err != nil {
		return nil, err
	}
	return p.Forecast(ctx, options)
}

// Forecast is [Forecast] for a prepared level.
func (p *Prepared) Forecast(ctx context.Context, options ForecastOptions) (*ForecastReport, error) {
	return inLang(options.Lang, func(catalog.Printer) (*ForecastReport, error) { return options.forecast(ctx, p.world) })
}

func (options ForecastOptions) forecast(ctx context.Context, w *world.World) (*ForecastReport, error) {
	sizes, err := teamreport.SizesOrDefault(w, options.Players)
	if err != nil {
		return nil, err
	}
	games, fit, err := options.complete(w)
	if err != nil {
		return nil, err
	}
	var starts []*rules.State
	for _, players := range sizes {
		starts = append(starts, rules.Begin(teamreport.WithPlayers(w, players)))
	}
	b, done := options.Limits.open(ctx)
	defer done()
	teams, err := forecast.Play(b, games, starts...)
	if slices.ContainsFunc(teams, func(t *forecast.Team) bool { return t.Games() == 0 }) {
		return nil, err
	}
	r := &ForecastReport{
		Unit: w.Level.Unit, Runs: games.Runs, Seed: games.Seed, Spread: options.Spread, TeamSpread: rounded(games.Model.TeamSpread), Log: fit,
		CurveStep: forecast.CurveStep(teams),
	}
	if w.TimeLimit != world.None {
		r.TimeLimit = new(w.TimeLimit)
	}
	for _, t := range teams {
		figures := teamForecast(w, t, r.CurveStep)
		if err == nil && r.TimeLimit != nil && !options.Quick {
			err = figures.tryHalving(b, w, t)
		}
		r.Teams = append(r.Teams, figures)
	}
	r.Limit = limitOf(ctx, err)
	return r, nil
}

// complete fills in the defaults, checks the rest, and returns the games to play.
func (s *Simulation) complete(w *world.World) (forecast.Options, *LogFit, error) {
	s.Runs, s.Spread, s.TeamSpread = cmp.Or(s.Runs, forecast.DefaultRuns), cmp.Or(s.Spread, forecast.DefaultSpread), cmp.Or(s.TeamSpread, forecast.DefaultTeamSpread)
	isSpread := func(spread float64) bool { return 1 <= spread && spread <= forecast.MostSpread }
	switch {
	case s.Runs < 1 || s.Runs > forecast.MostRuns:
		return forecast.Options{}, nil, catalog.OverrideOutOfRange.Err(catalog.Option("Runs"), s.Runs, 1, forecast.MostRuns)
	case !isSpread(s.Spread):
		return forecast.Options{}, nil, catalog.SpreadWrong.Err(catalog.Option("Spread"), s.Spread, forecast.MostSpread)
	case !isSpread(s.TeamSpread):
		return forecast.Options{}, nil, catalog.SpreadWrong.Err(catalog.Option("TeamSpread"), s.TeamSpread, forecast.MostSpread)
	}
	model, fit, err := fitLog(w, forecast.Assume(w, s.Spread, s.TeamSpread), s.Log)
	return forecast.Options{Model: model, Runs: s.Runs, Seed: s.Seed}, fit, err
}

func teamForecast(w *world.World, t *forecast.Team, curveStep float64) TeamForecast {
	never, caught := t.StuckRate()
	f := TeamForecast{Players: t.Players(), Games: t.Games(), StuckRate: never, CaughtRate: caught}
	if w.TimeLimit != world.None {
		f.FinishRate = new(t.OutBy(float64(w.TimeLimit)))
		f.Margin = new(rounded(t.Margin(*f.FinishRate)))
	}
	for i := range forecast.CurveSteps + 1 {
		f.Curve = append(f.Curve, rounded(t.OutBy(float64(i)*curveStep)))
	}
	if t.Wins() > 0 {
		f.P10, f.Median, f.P90, f.Idle = new(t.Percentile(0.1)), new(t.Percentile(0.5)), new(t.Percentile(0.9)), new(rounded(t.Idle()))
	}
	for _, c := range t.Culprits() {
		f.Blame = append(f.Blame, Blame{Action: w.Actions[c.Action].ID, Critical: rounded(c.Critical), Delay: rounded(c.Delay)})
	}
	return f
}

// tryHalving fills in IfHalved.
func (f *TeamForecast) tryHalving(b *budget.Budget, w *world.World, t *forecast.Team) error {
	var actions []int
	for _, c := range t.Culprits()[:min(mostBlamed, len(f.Blame))] {
		actions = append(actions, c.Action)
	}
	rates, err := t.IfHalved(b, actions, w.TimeLimit)
	for i := 0; err == nil && i < len(rates); i++ {
		f.Blame[i].IfHalved = new(rounded(rates[i]))
	}
	return err
}

// rounded drops the digits of a simulated figure that mean nothing.
func rounded(figure float64) float64 { return math.Round(figure*1e4) / 1e4 }
