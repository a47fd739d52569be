package workbench

import (
	"cmp"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// A RouteRequest is a level and a route from its start.
type RouteRequest struct {
	LevelText
	Route level.Route `json:"route"`
}

// A Telling is a route in words.
type Telling struct {
	Steps []wayout.Line `json:"steps"`           // one for each step of the route
	Stops []wayout.Line `json:"stops,omitempty"` // if the route is better told by region; without the waits
}

// Tell tells a route.
func Tell(c Call, in RouteRequest) (Telling, error) {
	p, err := in.read(c)
	if err != nil {
		return Telling{}, err
	}
	options := wayout.TellOptions{Lang: c.Lang}
	steps, err := p.TellSteps(c, in.Route, options)
	if err != nil {
		return Telling{}, err
	}
	told, err := p.Tell(c, in.Route, options)
	if err != nil || !told.ByRegion {
		return Telling{Steps: steps}, err
	}
	return Telling{steps, slices.DeleteFunc(told.Lines, func(line wayout.Line) bool { return line.Step == 0 })}, nil
}

// A PlayRequest is a game so far, and what to do next.
type PlayRequest struct {
	RouteRequest
	Choose int `json:"choose"` // one of the choices at the end of the route, from 1; 0 for none
	// CarryOver takes a route from before an edit as far as it is still legal, whatever numbers its doors now have.
	CarryOver bool `json:"carry_over"`
}

// A Position is a moment of a game, and what can be done in it.
type Position struct {
	Route   level.Route    `json:"route"`
	Cut     string         `json:"cut,omitempty"` // why the route was not carried over whole; no choice is then made
	Clock   string         `json:"clock"`         // the route's time, as it is told
	Outcome wayout.Outcome `json:"outcome"`
	Summary string         `json:"summary"`          // where the players are and, on a second line, what they hold
	Ending  string         `json:"ending,omitempty"` // how the game was lost
	Last    *wayout.Line   `json:"last,omitempty"`   // the choice just made
	Choices []Choice       `json:"choices"`
	Locks   []string       `json:"locks,omitempty"` // why the other steps here cannot start
}

// A Choice is a step or a wait, with what a click on the picture needs to find it.
type Choice struct {
	wayout.Line
	Do     level.StepKind `json:"do,omitempty"`
	Action string         `json:"action,omitempty"`
	Door   int            `json:"door,omitempty"`
	Room   string         `json:"room,omitempty"` // where it ends
}

// Play makes a choice in a game, if the request has one, and returns the position then.
func Play(c Call, in PlayRequest) (Position, error) {
	p, err := in.read(c)
	if err != nil {
		return Position{}, err
	}
	game, cut, err := in.begin(c, p)
	if err != nil {
		return Position{}, err
	}
	out, say := Position{Choices: []Choice{}}, c.Printer()
	if cut != nil {
		out.Cut = say.Say(catalog.GameCutShort, cut.Step, cut.Reason)
	} else if in.Choose != 0 {
		last, err := game.Choose(in.Choose)
		if err != nil {
			return Position{}, err
		}
		out.Last = &last
	}
	at := game.Position()
	out.Clock = narrate.Unit(p.Level().Unit).Clock(at.Time)
	out.Route, out.Outcome, out.Summary = game.Route(), at.Outcome, say.Sprint(summary(at.Scene))
	if at.Outcome == wayout.OutcomeLost {
		out.Ending = at.Scene.Ending
	}
	for _, offered := range at.Choices {
		choice := Choice{Line: offered.Line}
		if step := offered.Step; step != nil {
			choice.Do, choice.Action = step.Do, step.Action
			choice.Door, choice.Room = step.Door, cmp.Or(step.To, at.Rooms[step.Players[0]-1])
		}
		out.Choices = append(out.Choices, choice)
	}
	for _, lock := range at.Locks {
		out.Locks = append(out.Locks, say.Say(catalog.Labelled, lock.Name, lock.Needs))
	}
	return out, nil
}

// summary says where the players are, what they hold and which flags are on.
func summary(scene wayout.Scene) catalog.Text {
	players := catalog.Each(scene.Players, func(line wayout.Line) catalog.Text { return catalog.Verbatim(line.Text) })
	listed := func(heading *catalog.Entry, names []string) catalog.Text {
		if len(names) == 0 {
			return nil
		}
		return heading.With(catalog.And(catalog.Words(names...)...))
	}
	state := catalog.Join(catalog.SummarySeparator, listed(catalog.SummaryHolding, scene.Holding), listed(catalog.SummaryFlagsOn, scene.On))
	return catalog.Join(catalog.Verbatim("\n"), catalog.Join(catalog.SummarySeparator, players...), state)
}

// Outlook says whether the game can still be won at the end of a route.
func Outlook(c Call, in RouteRequest) (wayout.Prospect, error) {
	p, err := in.read(c)
	if err != nil {
		return wayout.Prospect{}, err
	}
	game, err := p.Play(c, wayout.PlayOptions{Route: &in.Route, Lang: c.Lang})
	if err != nil {
		return wayout.Prospect{}, err
	}
	return game.Prospect(c, c.Limits)
}
