package wayout

import (
	"cmp"
	"context"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/tool/draw"
	"example.com/wayout/internal/tool/forecast"
	"example.com/wayout/internal/tool/runbook"
	"example.com/wayout/internal/wording/narrate"
)

// RunbookOptions say how [Prepared.Runbook] works out when each puzzle is due.
type RunbookOptions struct {
	Simulation
	NoGraphviz bool // leave the layout of the chart to the browser, even if the program dot is installed
	Lang       string
	Limits     Limits
}

// A Runbook is the game master's pages for a level.
type Runbook struct {
	HTML     []byte   // one file that needs nothing else, and prints on A4 and Letter
	Warnings []string // that its first page has too, such as that there is no time limit
}

// Runbook writes a checklist with the time by which each puzzle is due, a card for each with
// its hints and solution, the reset list and the puzzle chart. The times come from a [Forecast]
// for the level's own team. There is no partial runbook, so reaching a limit is an error.
func (p *Prepared) Runbook(ctx context.Context, options RunbookOptions) (*Runbook, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Runbook, error) {
		b, done := options.Limits.open(ctx)
		defer done()
		facts, err := options.facts(b, p.world)
		if err != nil {
			return nil, err
		}
		book := runbook.New(p.world, facts, say)
		chart, err := draw.PrintedChart(ctx, b, p.world, book.Numbers(), !options.NoGraphviz, say.Lang)
		if err != nil {
			return nil, err
		}
		return &Runbook{book.HTML(chart), say.SprintEach(facts.Warnings)}, nil
	})
}

func (options RunbookOptions) facts(b *budget.Budget, w *world.World) (facts runbook.Facts, err error) {
	games, fit, err := options.complete(w)
	if err != nil {
		return facts, err
	}
	answer, err := solve.From(b, rules.Begin(w), searchFor(true))
	status := Status(answer.Status(w.TimeLimit))
	if err != nil || status == Unknown {
		return facts, cmp.Or(err, answer.Limit)
	}
	players, unit := len(w.Start), narrate.Unit(w.Level.Unit)
	if w.TimeLimit == world.None {
		facts.Warnings = append(facts.Warnings, catalog.RunbookNoLimit)
	}
	if status == Unsolvable {
		facts.Warnings = append(facts.Warnings, catalog.RunbookUnwinnable.With(players))
		return facts, nil
	} else if status == OutOfTime {
		facts.Warnings = append(facts.Warnings, catalog.RunbookOutOfTime.With(players, unit.Span(answer.Bound), unit.Span(w.TimeLimit)))
	}

	teams, err := forecast.Play(b, games, rules.Begin(w))
	if err != nil || teams[0].Wins() == 0 {
		facts.Warnings = append(facts.Warnings, catalog.RunbookNoWins)
		return facts, err
	}
	t, end := teams[0], float64(w.TimeLimit)
	if w.TimeLimit == world.None {
		end = t.Percentile(0.5)
		facts.Notes = append(facts.Notes, catalog.RunbookUsualPace.With(players, unit.Roughly(end)))
	} else {
		facts.Notes = append(facts.Notes, catalog.RunbookPace.With(players, unit.Span(w.TimeLimit), narrate.Percent(t.OutBy(end))))
	}
	facts.Notes = append(facts.Notes, assumed(w, options.Spread, games.Model.TeamSpread, fit)...)
	facts.Pace, err = t.Pace(b, end)
	return facts, err
}
