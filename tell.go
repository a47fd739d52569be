package wayout

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/base/terminal"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// TellOptions say how a route is told.
type TellOptions struct {
	Lang      string
	EveryStep bool // a long walk is told move by move, and not as one line or by region
	ANSI      bool // names are coloured with a terminal's escape codes
}

// A Line is a step, a wait or a fact about a position, in words. A designer's text
// in it is on one line, with any control character spelt out.
type Line struct {
	At    int      `json:"at"`
	Until int      `json:"until"`
	Who   string   `json:"who,omitempty"` // the players, in a team: "P1+P3"
	Text  string   `json:"text"`
	Notes []string `json:"notes,omitempty"` // the designer's own words about it

	// The rest is only for the stops of a [Walkthrough] that is ByRegion.
	Step   int    `json:"step,omitempty"`   // the number, from 1, of the step on which it happens
	Region string `json:"region,omitempty"` // its heading: the outermost region that it is in
	Way    string `json:"way,omitempty"`    // the areas passed since the last stop, and the items first needed there
}

// A Walkthrough is a route as a person would tell it.
type Walkthrough struct {
	Opening string `json:"opening,omitempty"` // where the players start, and with what
	Lines   []Line `json:"lines"`             // the steps and the waits
	Length  int    `json:"length"`            // in steps; but in a maze in cells, of which one step may cross many
	// ByRegion says that the lines are stops: each is something picked up or done,
	// and lasts from the start of the walk there.
	ByRegion bool `json:"by_region,omitempty"`

	teller teller
}

// Tell tells a route from the start of the level, which need not win. Players who go
// the same way together share a line, and so do the moves of a long walk. A long
// route through regions is told by region.
// If the route is not legal, the error is an [IllegalStepError].
func (p *Prepared) Tell(ctx context.Context, r level.Route, options TellOptions) (*Walkthrough, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Walkthrough, error) {
		play, _, err := route.Follow(budget.New(ctx, 0), p.world, r)
		if err != nil {
			return nil, err
		}
		t, from := p.teller(say, options.ANSI), rules.Begin(p.world)
		told := &Walkthrough{Opening: say.Sprint(t.Opening(from)), teller: t}
		if !options.EveryStep {
			told.Lines, told.Length = t.stops(t.Stops(from, play)), len(play.Steps)
		}
		if told.ByRegion = len(told.Lines) > 0; !told.ByRegion {
			lines, length := t.Walkthrough(from, play, !options.EveryStep)
			told.Lines, told.Length = t.lines(lines), length
		}
		return told, nil
	})
}

// TellSteps is like [Prepared.Tell], but gives exactly one line for each step of the route.
func (p *Prepared) TellSteps(ctx context.Context, r level.Route, options TellOptions) ([]Line, error) {
	return inLang(options.Lang, func(say catalog.Printer) ([]Line, error) {
		play, _, err := route.Follow(budget.New(ctx, 0), p.world, r)
		if err != nil {
			return nil, err
		}
		t := p.teller(say, options.ANSI)
		return t.lines(t.Steps(rules.Begin(p.world), play)), nil
	})
}

// wayWidth is how much of a terminal of 80 columns is left for the way to a stop.
const wayWidth = 68

// String returns the lines as a table, each under its time and, in a team, its players.
// Stops stand under the names of their regions, and at the time when they are done.
func (w *Walkthrough) String() string {
	if len(w.Lines) == 0 {
		return ""
	}
	say, dim := w.teller.say, w.teller.Style.Dim
	team := slices.ContainsFunc(w.Lines, func(line Line) bool { return line.Who != "" })
	table := terminal.Table{Indent: "  ", Right: []int{0}}
	row := func(time, who, what string) {
		if team {
			table.Row(dim(time), who, what)
		} else {
			table.Row(dim(time), what)
		}
	}
	timeColumn, region := catalog.TimeColumn, ""
	if w.ByRegion && !team {
		timeColumn = catalog.DoneAtColumn
	}
	row(say.Sprint(timeColumn), dim(say.Sprint(catalog.WhoColumn)), dim(say.Sprint(catalog.StepColumn)))
	for _, line := range w.Lines {
		if line.Region != "" && line.Region != region {
			region = line.Region
			table.Heading(w.teller.Style.Bold(region))
		}
		time := strconv.Itoa(line.At)
		if team && line.Until > line.At {
			time += "-" + strconv.Itoa(line.Until)
		} else if w.ByRegion {
			time = strconv.Itoa(line.Until)
		}
		row(time, line.Who, line.Text)
		for _, note := range slices.Concat(terminal.Wrap(line.Way, wayWidth), line.Notes) {
			row("", "", "  "+dim(note))
		}
	}
	var text strings.Builder
	table.Write(&text)
	return text.String()
}

// A teller is a narrator and the printer that words what it tells.
type teller struct {
	narrate.Narrator
	say catalog.Printer
}

func (p *Prepared) teller(say catalog.Printer, ansi bool) teller {
	return teller{narrate.Narrator{World: p.world, Style: terminal.Style(ansi)}, say}
}

func (t teller) line(line narrate.Line) Line {
	return Line{At: line.At, Until: line.Until, Who: t.say.Sprint(t.Who(line.Players)), Text: t.say.Sprint(line.Text), Notes: t.say.SprintEach(line.Notes)}
}

func (t teller) stops(stops []narrate.Stop) (worded []Line) {
	for _, stop := range stops {
		line := t.line(stop.Line)
		line.Step, line.Region, line.Way = stop.Step, t.say.Sprint(stop.Heading()), t.say.Sprint(stop.Way)
		worded = append(worded, line)
	}
	return worded
}

func (t teller) lines(lines []narrate.Line) []Line {
	worded := make([]Line, len(lines))
	for i, line := range lines {
		worded[i] = t.line(line)
	}
	return worded
}
