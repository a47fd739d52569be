package workbench

import (
	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/level"
)

// LevelText is the part of a request that carries the level.
type LevelText struct {
	Language
	Source string `json:"source"`
	Name   string `json:"name"` // only tells the format and labels messages; it is never opened
	Format string `json:"format"`
	Page   int    `json:"page"`

	// Workbook, if the level is a sheet of one, is the file as it was opened. Source is then that sheet's text.
	Workbook []byte `json:"workbook,omitempty"`

	// These take the place of the level's own, unless they are zero.
	Players   int               `json:"players"`
	TimeLimit string            `json:"time_limit,omitempty"` // as typed, such as "45m"
	Set       map[string]string `json:"set,omitempty"`        // values of options, by id
}

func (t LevelText) read(c Call) (*wayout.Prepared, error) {
	if max(len(t.Source), len(t.Workbook)) > LargestLevel {
		return nil, ErrTooLarge
	}
	if _, err := catalog.ParseLang(c.Lang); err != nil {
		return nil, catalog.AsError(catalog.RequestFieldIsWrong.With("lang", err), ErrMalformed)
	}
	data := []byte(t.Source)
	if len(t.Workbook) > 0 {
		var err error
		if data, err = (Original{Name: t.Name, Data: t.Workbook, Format: t.Format, Page: t.Page}).With(c, t.Source); err != nil {
			return nil, err
		}
	}
	return wayout.Read(c, t.Name, data, wayout.ReadOptions{
		Format: t.Format, Page: t.Page, Players: t.Players, TimeLimitText: t.TimeLimit, Set: t.Set,
		Lang: c.Lang, OptionName: c.controlName, Limits: c.Limits,
	})
}

// A CheckRequest is a level to check.
type CheckRequest struct {
	LevelText
	Quick bool `json:"quick"` // as in [wayout.CheckOptions]
}

// Checked is what `check --json` prints, and what else the page shows with it.
type Checked struct {
	Report   *wayout.CheckReport `json:"report"`
	Warnings level.Diagnostics   `json:"warnings,omitempty"` // of the reader, which are among the findings too
	Unit     string              `json:"unit,omitempty"`
	Limit    *int                `json:"time_limit,omitempty"`
	View     wayout.View         `json:"view"` // that suits the level best
}

// Check finds everything that is wrong with a level.
func Check(c Call, in CheckRequest) (Checked, error) {
	p, err := in.read(c)
	if err != nil {
		return Checked{}, err
	}
	l := p.Level()
	report, err := p.Check(c, wayout.CheckOptions{Quick: in.Quick, Lang: c.Lang, Limits: c.Limits})
	return Checked{report, l.Source.Warnings, l.Unit, l.TimeLimit, p.DefaultView()}, err
}

// Solve finds the fastest win.
func Solve(c Call, in LevelText) (*wayout.Solution, error) {
	p, err := in.read(c)
	if err != nil {
		return nil, err
	}
	return p.Solve(c, wayout.SolveOptions{Lang: c.Lang, Limits: c.Limits})
}

// A TeamRequest is a level and the [wayout.TeamOptions] for it.
type TeamRequest struct {
	LevelText
	MinPlayers int     `json:"min_players"`
	MaxPlayers int     `json:"max_players"`
	Pace       float64 `json:"pace"`
}

// Team finds the least time for each size of team.
func Team(c Call, in TeamRequest) (*wayout.TeamReport, error) {
	p, err := in.read(c)
	if err != nil {
		return nil, err
	}
	return p.Team(c, wayout.TeamOptions{MinPlayers: in.MinPlayers, MaxPlayers: in.MaxPlayers, Pace: in.Pace, Lang: c.Lang, Limits: c.Limits})
}
