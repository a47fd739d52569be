package workbench

import (
	"errors"
	"slices"

	"example.com/wayout"
	"example.com/wayout/internal/model/ident"
	"example.com/wayout/level"
)

// begin returns the game at the end of the route, which it carries over an edit if asked to.
// A door's number is its place in the file, so a move that is refused is then tried by each door that
// now joins its two rooms. If a step is still illegal, the game is that before it, and cut says why.
func (r PlayRequest) begin(c Call, p *wayout.Prepared) (game *wayout.Game, cut *wayout.IllegalStepError, err error) {
	route := level.Route{Time: r.Route.Time, Steps: slices.Clone(r.Route.Steps)}
	var untried []int // doors for the step that cut is about
	for {
		game, err = p.Play(c, wayout.PlayOptions{Route: &route, Lang: c.Lang})
		illegal, isIllegal := errors.AsType[*wayout.IllegalStepError](err)
		if !isIllegal || !r.CarryOver {
			return game, nil, err
		}
		step := &route.Steps[illegal.Step-1]
		if cut == nil || cut.Step != illegal.Step {
			untried = doorsOf(p.Level(), step)
		}
		if cut = illegal; len(untried) == 0 {
			route = level.Route{Time: step.At, Steps: route.Steps[:cut.Step-1]}
			game, err = p.Play(c, wayout.PlayOptions{Route: &route, Lang: c.Lang})
			return game, cut, err
		}
		step.Door, untried = untried[0], untried[1:]
	}
}

// doorsOf returns the numbers of the doors that join the two rooms of a move. If none does, it
// returns 0, which is no number, so that the move is refused for that reason.
func doorsOf(l *level.Level, step *level.Step) (doors []int) {
	if step.Do != level.Move {
		return nil
	}
	from, to := ident.Key(step.From), ident.Key(step.To)
	for i, d := range l.Doors {
		one, other := ident.Key(d.From), ident.Key(d.To)
		if other == to && (one == from || one == level.Anywhere) || one == to && other == from {
			doors = append(doors, i+1)
		}
	}
	if doors == nil {
		return []int{0}
	}
	return doors
}
