// Package teamreport answers what teams of each size can do in a level, and analyses
// their schedules: what waits for what, what cannot be late, and who is idle.
//
// A changed schedule is never trusted: it is carried out by the plain rules,
// and kept only if it still wins in time.
package teamreport

import (
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// A Schedule is a play, analysed. Steps are named by their index in the play.
type Schedule struct {
	Steps []Step
	// Critical is a chain of steps with no slack, in order, that leads to the
	// win. It is empty if the play does not win.
	Critical []int
	Players  []Load
}

// A Step is a step of a schedule.
type Step struct {
	rules.Timed
	Until   int
	Room    int   // where its first player starts it
	Needs   []int // the steps that gave what it tests or spends
	Follows []int // the previous steps of its players
	// Slack is how long its start can be put off without putting off the win,
	// when everyone keeps their steps in order and what depends on it waits.
	// Any shorter delay is harmless too. It is 0 if the play does not win.
	Slack int
}

// A Load is how one player spends the time until play ends.
type Load struct{ Busy, Idle, LongestWait int }

// Analyze returns the schedule of a legal play that begins at from. It fails
// only if the budget ends.
func Analyze(b *budget.Budget, from *rules.State, pl rules.Play) (Schedule, error) {
	p := newPlan(from, slices.Clone(pl.Steps))
	s := Schedule{Steps: make([]Step, len(pl.Steps)), Players: Loads(from, pl)}
	for i, needs := range p.needs() {
		st := pl.Steps[i]
		s.Steps[i] = Step{Timed: st, Until: st.At + st.Duration(from.World), Room: p.rooms[i], Needs: needs, Follows: p.follows[i]}
	}
	end := from.Clone()
	if end.Replay(pl); end.Outcome == rules.Won {
		slacks, err := p.slacks(b, end.Time)
		if err != nil {
			return Schedule{}, err
		}
		for i, slack := range slacks {
			s.Steps[i].Slack = slack
		}
		s.Critical = criticalPath(s.Steps, p.yields, end.Time)
	}
	return s, nil
}

// criticalPath walks back from the win, each time to the step with no slack
// that held this one up the longest.
func criticalPath(steps []Step, yields [][]int, win int) []int {
	last := world.None
	for i, st := range steps {
		if st.Slack == 0 && (last == world.None || min(st.Until, win) >= min(steps[last].Until, win)) {
			last = i
		}
	}
	var path []int
	for last != world.None {
		path = append(path, last)
		before, latest := world.None, -1
		for _, i := range slices.Concat(steps[last].Needs, steps[last].Follows, yields[last]) {
			freed := steps[i].Until
			if freed > steps[last].At {
				freed = steps[i].At
			}
			if steps[i].Slack == 0 && freed > latest {
				before, latest = i, freed
			}
		}
		last = before
	}
	slices.Reverse(path)
	return path
}

// Loads returns how each player spends a legal play that begins at from.
func Loads(from *rules.State, pl rules.Play) []Load {
	loads := make([]Load, len(from.Players))
	for player, p := range from.Players {
		load, free := &loads[player], max(from.Time, p.Until)
		wait := func(until int) {
			load.Idle += max(0, until-free)
			load.LongestWait = max(load.LongestWait, until-free)
		}
		for _, st := range pl.Steps {
			if st.Players&rules.Only(player) != 0 {
				wait(st.At)
				free = st.At + st.Duration(from.World)
			}
		}
		wait(pl.Time)
		load.Busy = pl.Time - from.Time - load.Idle
	}
	return loads
}
