package workbench

import (
	"errors"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// A ForecastRequest is a level, and the games to simulate for it. All else is as the
// commands forecast and runbook assume, so that they give the same figures.
type ForecastRequest struct {
	LevelText
	Runs  int      `json:"runs"`  // for each size of team; 0 for the usual number
	Quick bool     `json:"quick"` // as in [wayout.ForecastOptions]
	Log   *GameLog `json:"log"`
}

// A GameLog is a file of real games: a workbook or CSV.
type GameLog struct {
	Name string `json:"name"` // only tells the format and labels messages
	Data []byte `json:"data"`
}

// simulation returns the games to play, and the warnings of the log's reader. If the log
// cannot be read, the games are those without it.
func (r ForecastRequest) simulation(c Call, p *wayout.Prepared) (games wayout.Simulation, warnings level.Diagnostics, err error) {
	games = wayout.DefaultSimulation()
	if games.Runs = r.Runs; r.Log != nil {
		games.Log, warnings, err = p.ReadLog(c, r.Log.Name, r.Log.Data, wayout.ReadOptions{Lang: c.Lang, OptionName: c.OptionName, Limits: c.Limits})
	}
	return games, warnings, err
}

// Forecasted is what `forecast --json` prints, in words and as a picture too.
type Forecasted struct {
	Report   *wayout.ForecastReport `json:"report"`
	Sections []wayout.Section       `json:"sections"`
	Plot     string                 `json:"plot"` // SVG
	// LogFindings are the mistakes of the log, which is then left out, or else its warnings.
	LogFindings level.Diagnostics `json:"log_findings,omitempty"`
}

// Forecast estimates how real teams do.
func Forecast(c Call, in ForecastRequest) (out Forecasted, err error) {
	p, err := in.read(c)
	if err != nil {
		return out, err
	}
	games, findings, err := in.simulation(c, p)
	if mistakes, ok := errors.AsType[level.Diagnostics](err); ok { // as when a puzzle has just been renamed
		findings = mistakes
	} else if err != nil {
		return out, err
	}
	out.LogFindings = findings
	if out.Report, err = p.Forecast(c, wayout.ForecastOptions{Simulation: games, Quick: in.Quick, Lang: c.Lang, Limits: c.Limits}); err != nil {
		return out, err
	}
	if out.Sections, err = p.TellForecast(out.Report, c.Lang); err != nil {
		return out, err
	}
	plot, err := p.DrawForecast(out.Report, c.Lang)
	if err == nil {
		out.Plot, _, _ = plot.Unplaced() // a plot has nothing to place
	}
	return out, err
}

// Runbook writes the game master's pages, as HTML. It never runs a program: the browser
// lays out their chart.
func Runbook(c Call, in ForecastRequest) (Drawing, error) {
	p, err := in.read(c)
	if err != nil {
		return Drawing{}, err
	}
	games, _, err := in.simulation(c, p)
	if err != nil { // worded now, lest the log's mistakes be taken for the level's
		return Drawing{}, catalog.AsError(catalog.Verbatim(c.Failure(err).Message))
	}
	book, err := p.Runbook(c, wayout.RunbookOptions{Simulation: games, NoGraphviz: true, Lang: c.Lang, Limits: c.Limits})
	if err != nil {
		return Drawing{}, err
	}
	return Drawing{Content: string(book.HTML)}, nil
}
