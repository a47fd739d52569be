// Package play is a game in progress: the position, what can be done in it,
// undo, and whether it can still be won. It knows nothing of terminals or
// pages, and decides nothing that the rules do not.
package play

import (
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/format/route"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

// A Session is one play of a level from its start. It is not safe for
// concurrent use.
type Session struct {
	now   *rules.State
	steps []rules.Timed
	marks []mark // one for each choice made
}

// A mark is how far play had got before a choice.
type mark struct{ steps, time int }

// Follow returns a session that has played a route, which [Session.Undo] takes back a
// step at a time. The error is that of [route.Follow].
func Follow(b *budget.Budget, w *world.World, r level.Route) (*Session, error) {
	played, now, err := route.Follow(b, w, r)
	s := &Session{now: now, steps: played.Steps}
	for i, st := range played.Steps {
		s.marks = append(s.marks, mark{i, st.At})
	}
	return s, err
}

// State returns the present position, which the caller must not change. It is
// valid until the next choice or undo.
func (s *Session) State() *rules.State { return s.now }

// Route returns what has been played so far.
func (s *Session) Route() level.Route {
	return route.Of(rules.Begin(s.now.World), rules.Play{Steps: s.steps, Time: s.now.Time})
}

// Choices returns what can be done now; see [Choices].
func (s *Session) Choices() []Choice { return Choices(s.now) }

// Choose starts a step or waits. The clock then runs on for as long as
// somebody is busy and nobody can start anything.
func (s *Session) Choose(c Choice) error {
	before := mark{len(s.steps), s.now.Time}
	switch {
	case s.now.Outcome != rules.Playing:
		return catalog.GameIsOver.Err()
	case c.IsWait() && c.Until > s.now.Time:
		s.now.WaitUntil(c.Until)
	case !c.IsWait() && s.now.Obstacle(c.Step) == rules.Allowed:
		s.steps = append(s.steps, rules.Timed{At: s.now.Time, Step: c.Step})
		s.now.Start(c.Step)
	default:
		return catalog.NotAChoice.Err()
	}
	s.marks = append(s.marks, before)
	for s.now.Outcome == rules.Playing && anyBusy(s.now) && len(startable(s.now)) == 0 {
		s.now.WaitUntil(NextChange(s.now))
	}
	return nil
}

// Undo takes back the last choice, and reports whether there was one.
func (s *Session) Undo() bool {
	if len(s.marks) == 0 {
		return false
	}
	last := s.marks[len(s.marks)-1]
	s.marks, s.steps = s.marks[:len(s.marks)-1], s.steps[:last.steps]
	s.now = rules.Begin(s.now.World)
	s.now.Replay(rules.Play{Steps: s.steps, Time: last.time})
	return true
}

// Outlook finds out whether the game can still be won, and whether in time. It asks
// for any win, and for a better one only if that is past the time limit.
func (s *Session) Outlook(b *budget.Budget) (verdict.Answer, error) {
	first, err := solve.From(b, s.now, solve.Options{Aim: verdict.AnyWin})
	if first.Quick = true; err != nil || first.Play == nil || first.Status(s.now.World.TimeLimit) != verdict.Unknown {
		return first, err
	}
	better, err := solve.From(b, s.now, solve.Options{Aim: verdict.Quick})
	if better.Play == nil { // a limit came first
		better.Play = first.Play
	}
	return better, err
}

// NextChange returns the next time at which waiting can change what may be
// started, or [rules.Forever].
func NextChange(s *rules.State) int {
	if clock := s.World.Clock; clock.Period > 1 || s.Time < clock.Settles {
		return s.Time + 1
	}
	return s.NextEnd()
}

func anyBusy(s *rules.State) bool { return s.Free().Size() < len(s.Players) }
