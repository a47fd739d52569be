package route

import (
	"math"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/catalog"
	"example.com/wayout/internal/model/cond"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// Unstated stands for a time that a route leaves out. Such a step starts as
// soon as it is its players' turn, and takes as long as it takes.
const Unstated = math.MinInt

// MaxTime is the latest time that a route may state: a million of the longest steps. The
// searches take far later times to mean "never".
const MaxTime = cond.MaxNumber * cond.MaxNumber

// TooLate is the error for waiting until a time that is past [MaxTime].
type TooLate int

func (e TooLate) Error() string { return catalog.Printer{}.Sprint(e.Text()) }

// Text implements [catalog.Error].
func (e TooLate) Text() catalog.Text { return catalog.TimePastLimit.With(int(e)) }

// Illegal is the error for a step that the rules do not allow.
type Illegal struct {
	Step   int // counted from 1
	Reason catalog.Text
}

func (e *Illegal) Error() string { return catalog.Printer{}.Sprint(e.Text()) }

// Text implements [catalog.Error].
func (e *Illegal) Text() catalog.Text { return catalog.StepIsIllegal.With(e.Step, e.Reason) }

// Follow plays a route from the start of a level, then waits until its Time or the
// end of play. It returns the route as a play, and the state reached, which need not
// be a win. The error is the budget's, [TooLate] or *[Illegal]; the state is then the
// one in which that step failed.
func Follow(b *budget.Budget, w *world.World, r level.Route) (rules.Play, *rules.State, error) {
	s, play := rules.Begin(w), rules.Play{Steps: make([]rules.Timed, 0, len(r.Steps))}
	err := Walk(b, s, r, func(st rules.Step) { play.Steps = append(play.Steps, rules.Timed{At: s.Time, Step: st}) })
	play.Time = s.Time
	return play, s, err
}

// Walk is [Follow] from any state, which it changes. It calls visit, if not nil,
// just before each step starts.
func Walk(b *budget.Budget, s *rules.State, r level.Route, visit func(rules.Step)) error {
	for i := range r.Steps {
		stated := &r.Steps[i]
		team, reason := teamOf(s.World, stated)
		if reason != nil {
			return &Illegal{i + 1, reason}
		}
		at := stated.At
		if at == Unstated {
			at = whenFree(s, team)
		}
		if at < s.Time {
			return &Illegal{i + 1, catalog.StepStartsTooSoon.With(at, s.Time)}
		}
		if err := Wait(b, s, at); err != nil {
			return err
		}
		st, reason := match(s, stated, team)
		if reason != nil {
			return &Illegal{i + 1, reason}
		}
		if visit != nil {
			visit(st)
		}
		s.Start(st)
	}
	if r.Time == Unstated {
		return Wait(b, s, whenFree(s, everyone(s)))
	}
	return Wait(b, s, r.Time)
}

func everyone(s *rules.State) rules.Team { return math.MaxUint64 >> (64 - len(s.Players)) }

// whenFree returns the first time at which no step keeps a team from starting one.
func whenFree(s *rules.State, team rules.Team) int {
	if s.World.Turns {
		team = everyone(s)
	}
	at := s.Time
	for p := range team.Players() {
		at = max(at, s.Players[p].Until)
	}
	return at
}

// Wait is [rules.State.WaitUntil] within a budget.
func Wait(b *budget.Budget, s *rules.State, until int) error {
	if s.Outcome != rules.Playing || s.Time >= until {
		return nil
	}
	if until > MaxTime {
		return TooLate(until)
	}
	s.WaitWhile(until, func(int) bool { return b.Err() == nil })
	return b.Err()
}
