package wayout

import (
	"context"
	"errors"
	"fmt"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/resolved"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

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
	w, err := resolved.World(ctx, l)
	if err != nil {
		return nil, err
	}
	s := rules.Begin(w)
	err = route.Walk(budget.New(ctx, 0), s, r, nil)
	v := &Verification{Won: s.Outcome == rules.Won, Time: s.Time}
	switch illegal, isIllegal := errors.AsType[*route.Illegal](err); {
	case isIllegal:
		v.Step, v.Reason = illegal.Step, illegal.Reason
	case err != nil:
		return nil, err
	case s.Outcome == rules.Lost:
		v.Reason = "the route loses: " + route.Ending(s)
	case !v.Won:
		v.Reason = fmt.Sprintf("the route has not won at %d: %s", s.Time, route.Ending(s))
	case r.Time != s.Time && r.Time != route.Unstated:
		v.Reason = fmt.Sprintf("the route wins at %d, but its `time` says %d", s.Time, r.Time)
	case w.TimeLimit != world.None && s.Time > w.TimeLimit:
		v.Reason = fmt.Sprintf("the route wins at %d, which is past the time limit of %d", s.Time, w.TimeLimit)
	default:
		v.Valid = true
	}
	return v, nil
}
