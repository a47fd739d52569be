package wayout

import (
	"context"
	"errors"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/wording/narrate"
	"example.com/wayout/level"
)

// VerifyOptions say how [Prepared.Verify] answers.
type VerifyOptions struct {
	Lang string // of the reason
}

// A Verification is the answer of [Verify].
type Verification struct {
	Valid  bool   `json:"valid"`            // every step is legal, and the route wins when it says, within the time limit
	Won    bool   `json:"won"`              // the replay ended in a win, valid or not
	Time   int    `json:"time"`             // the clock when the replay ended
	Step   int    `json:"step,omitempty"`   // the first illegal step, counted from 1; 0 if there is none
	Reason string `json:"reason,omitempty"` // why the route is not valid
}

// Verify replays a route by the plain rules, and checks all that it states. It
// does not ask whether a faster one exists. If ctx ends first, the error is that of ctx.
func Verify(ctx context.Context, l *level.Level, r level.Route) (*Verification, error) {
	p, err := Prepare(l)
	if err != nil {
		return nil, err
	}
	return p.Verify(ctx, r, VerifyOptions{})
}

// Verify is [Verify] for a prepared level.
func (p *Prepared) Verify(ctx context.Context, r level.Route, options VerifyOptions) (*Verification, error) {
	return inLang(options.Lang, func(say catalog.Printer) (*Verification, error) {
		w := p.world
		_, s, err := route.Follow(budget.New(ctx, 0), w, r)
		v := &Verification{Won: s.Outcome == rules.Won, Time: s.Time}
		switch illegal, isIllegal := errors.AsType[*route.Illegal](err); {
		case isIllegal:
			v.Step, v.Reason = illegal.Step, say.Sprint(illegal.Reason)
		case err != nil:
			return nil, err
		case s.Outcome == rules.Lost:
			v.Reason = say.Say(catalog.RouteLoses, narrate.Narrator{World: w}.Ending(s))
		case !v.Won:
			v.Reason = say.Say(catalog.RouteHasNotWon, s.Time, narrate.Narrator{World: w}.Ending(s))
		case r.Time != s.Time && r.Time != Unstated:
			v.Reason = say.Say(catalog.RouteWinsAtOther, s.Time, r.Time)
		case w.TimeLimit != world.None && s.Time > w.TimeLimit:
			v.Reason = say.Say(catalog.RouteWinsPastLimit, s.Time, w.TimeLimit)
		default:
			v.Valid = true
		}
		return v, nil
	})
}
