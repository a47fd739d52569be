package wayout

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// A Section is a part of a report in words: a heading, a table and some paragraphs,
// any of which may be missing.
type Section struct {
	Heading string     `json:"heading,omitempty"`
	Table   [][]string `json:"table,omitempty"` // its first row holds the headings of the columns
	Text    []string   `json:"text,omitempty"`
}

// TellForecast words a forecast of the level. The first section has the figures of each
// team, and the last says what was assumed.
func (p *Prepared) TellForecast(r *ForecastReport, lang string) ([]Section, error) {
	return inLang(lang, func(say catalog.Printer) ([]Section, error) {
		if len(r.Teams) == 0 {
			return nil, catalog.ForecastHasNoTeams.Err()
		}
		t := forecastTeller{r, narrate.Narrator{World: p.world}, narrate.Unit(r.Unit), say}
		return slices.DeleteFunc([]Section{t.teams(), t.blame(), t.log(), t.assumptions()}, func(s Section) bool { return s.Table == nil && s.Text == nil }), nil
	})
}

// DrawForecast plots the share of teams that are out against the clock. As a page, the
// picture has the words of [Prepared.TellForecast] under it.
func (p *Prepared) DrawForecast(r *ForecastReport, lang string) (*Picture, error) {
	return inLang(lang, func(say catalog.Printer) (*Picture, error) {
		sections, err := p.TellForecast(r, lang)
		if err != nil {
			return nil, err
		}
		var below strings.Builder
		for _, s := range sections {
			below.WriteString(narrate.Section(s).HTML())
		}
		plot := draw.Plot{Caption: say.Say(catalog.ForecastPremise, r.Teams[0].Games), Step: r.CurveStep, Grid: forecast.CurveGrid, Below: below.String()}
		for _, t := range r.Teams {
			plot.Curves = append(plot.Curves, draw.Curve{Players: t.Players, Out: t.Curve})
		}
		return &Picture{draw.NewPlot(p.world, plot, say.Lang), say}, nil
	})
}

type forecastTeller struct {
	*ForecastReport
	narrator narrate.Narrator
	unit     narrate.Unit
	say      catalog.Printer
}

// table words some rows, and leaves out the columns that have nothing under their headings.
func (t forecastTeller) table(rows [][]catalog.Text) (table [][]string) {
	table = make([][]string, len(rows))
	for column := range rows[0] {
		if slices.ContainsFunc(rows[1:], func(row []catalog.Text) bool { return row[column] != nil }) {
			for i, row := range rows {
				table[i] = append(table[i], t.say.Sprint(row[column]))
			}
		}
	}
	return table
}

// told words a figure, unless there is none.
func told(figure *float64, tell func(float64) catalog.Text) catalog.Text {
	if figure == nil {
		return nil
	}
	return tell(*figure)
}

func (t forecastTeller) action(id string) catalog.Text {
	if action, ok := t.narrator.World.FindAction(id); ok {
		return t.narrator.Action(action)
	}
	return catalog.Verbatim(id)
}

func (t forecastTeller) teams() (s Section) {
	rows := [][]catalog.Text{{
		catalog.TeamSizeColumn, catalog.ForecastRateColumn, catalog.ForecastStuckColumn,
		catalog.ForecastQuickColumn, catalog.ForecastMedianColumn, catalog.ForecastSlowColumn, catalog.TeamIdleColumn,
	}}
	margin, stuck, caught := 0.0, false, false
	for _, team := range t.Teams {
		row := []catalog.Text{
			catalog.Verbatim(strconv.Itoa(team.Players)), told(team.FinishRate, narrate.Percent), nil,
			told(team.P10, t.unit.Roughly), told(team.Median, t.unit.Roughly), told(team.P90, t.unit.Roughly), told(team.Idle, narrate.Percent),
		}
		if team.StuckRate > 0 {
			row[2], stuck, caught = narrate.Percent(team.StuckRate), true, caught || team.CaughtRate > 0
		}
		if rows = append(rows, row); team.Margin != nil {
			margin = max(margin, *team.Margin)
		}
	}
	notes := []catalog.Text{catalog.ForecastNoLimit}
	if t.TimeLimit != nil {
		notes[0] = catalog.ForecastLimitAndMargin.With(t.unit.Span(*t.TimeLimit), math.Ceil(margin*1000)/10)
	}
	if caught {
		notes = append(notes, catalog.ForecastSomeCaught)
	} else if stuck {
		notes = append(notes, catalog.ForecastSomeStuck)
	}
	return Section{Table: t.table(rows), Text: t.say.SprintEach(notes)}
}

// shown returns the team whose puzzles are blamed: the level's own, or else the middle one of those that win.
func (t forecastTeller) shown() (TeamForecast, bool) {
	winners := slices.DeleteFunc(slices.Clone(t.Teams), func(team TeamForecast) bool { return team.Blame == nil })
	if len(winners) == 0 {
		return TeamForecast{}, false
	}
	if own := slices.IndexFunc(winners, func(team TeamForecast) bool { return team.Players == narrate.OwnTeam(t.narrator.World.Level) }); own >= 0 {
		return winners[own], true
	}
	return winners[len(winners)/2], true
}

func (t forecastTeller) blame() Section {
	team, ok := t.shown()
	if !ok {
		return Section{}
	}
	rows := [][]catalog.Text{{catalog.ForecastPuzzleColumn, catalog.ForecastCriticalColumn, catalog.ForecastDelayColumn, catalog.ForecastHalvedColumn}}
	for _, b := range team.Blame[:min(mostBlamed, len(team.Blame))] {
		rows = append(rows, []catalog.Text{t.action(b.Action), narrate.Percent(b.Critical), t.unit.Roughly(b.Delay), told(b.IfHalved, narrate.Percent)})
	}
	return Section{Heading: t.say.Say(catalog.ForecastBlameHeading, team.Players), Table: t.table(rows)}
}

func (t forecastTeller) log() Section {
	if t.Log == nil {
		return Section{}
	}
	rows := [][]catalog.Text{{catalog.ForecastPuzzleColumn, catalog.ForecastDesignedColumn, catalog.ForecastFittedColumn, catalog.ForecastRangeColumn, catalog.ForecastEntriesColumn}}
	for _, a := range t.Log.Actions[:min(mostBlamed, len(t.Log.Actions))] {
		rows = append(rows, []catalog.Text{
			t.action(a.Action), t.unit.Roughly(a.Designed), t.unit.Roughly(a.Median),
			catalog.ForecastFromTo.With(t.unit.Roughly(a.Range[0]), t.unit.Roughly(a.Range[1])), catalog.Verbatim(strconv.Itoa(a.Entries)),
		})
	}
	return Section{Heading: t.say.Sprint(catalog.ForecastLogHeading), Table: t.table(rows)}
}

func (t forecastTeller) assumptions() Section {
	said := assumed(t.narrator.World, t.Spread, t.TeamSpread, t.Log)
	return Section{Heading: t.say.Sprint(catalog.ForecastAssumedHeading), Text: t.say.SprintEach(said)}
}

// assumed says what the games of a forecast rest on.
func assumed(w *world.World, spread, teamSpread float64, log *LogFit) []catalog.Text {
	isGuessed := func(a level.Action) bool {
		return a.Range == nil && (a.Time == nil || *a.Time > 0) && (log == nil || !slices.ContainsFunc(log.Actions, func(fit ActionFit) bool { return fit.Action == a.ID }))
	}
	guessed := len(w.Actions) - len(slices.DeleteFunc(slices.Clone(w.Level.Actions), isGuessed))
	said := []catalog.Text{catalog.ForecastPlayAssumed}
	if log != nil {
		said = append(said, catalog.ForecastFromLog.With(log.Games, forecast.PriorGames))
	}
	if guessed > 0 {
		said = append(said, catalog.ForecastSpreadAssumed.With(guessed, spread))
	}
	said = append(said, catalog.ForecastTeamSpread.With(math.Round(teamSpread*100)/100))
	if log == nil {
		said = append(said, catalog.ForecastNeedsLog)
	}
	return said
}
