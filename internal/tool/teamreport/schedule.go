// Package teamreport answers what teams of each size can do in a level (sizes.go),
// also at another pace (pace.go), and analyses their schedules: what waits for what,
// what cannot be late, and who is idle.
//
// The terms are those of project scheduling. A step's slack is how long it can be
// put off without putting off the win, and a critical path is a chain of steps that
// have none. If one player boils pasta for 6 ticks while another chops for 1 and
// fries for 3, and serving needs both dishes, then chopping and frying have a slack
// of 2, and the critical path is boiling and serving.
//
// Slack is measured (slack.go), and a play is improved (polish.go, hasten.go,
// balance.go), by trying changes to the play. A changed play is never trusted: it is
// carried out by the rules (plan.go), and counts only if it still wins in time.
package teamreport

import (
	"iter"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

// Each shortcut names the features under which it is sound, and is not taken in a
// level that has any other. The rules then decide, one trial at a time.
const (
	// Waiting changes nothing but which steps have ended.
	untimed = world.ParallelPlay | world.TurnPlay | world.JointActions | world.Plates | world.Guards
	// Besides that, only one step runs at a time.
	serial = untimed &^ world.ParallelPlay
	// Nothing tells two players apart but where they are and what they are doing.
	symmetric = untimed | world.Patrols | world.TimedFlags | world.ClockTests
)

// A Schedule is a play, analysed. Steps are named by their index in the play.
type Schedule struct {
	Steps []Step
	// Critical is a chain of steps with no slack, in order, that leads to the
	// win. It is empty if the play does not win.
	Critical []int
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
	s := Schedule{Steps: make([]Step, len(pl.Steps))}
	for i, needs := range p.causalLinks() {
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
		s.Critical = criticalPath(s.Steps, p.rivals, end.Time)
	}
	return s, nil
}

// criticalPath walks back from the win, each time to the step with no slack
// that held this one up the longest.
func criticalPath(steps []Step, rivals [][]int, win int) []int {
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
		for _, i := range slices.Concat(steps[last].Needs, steps[last].Follows, rivals[last]) {
			freed := steps[i].Until
			if freed > steps[last].At { // they overlap, so it was only its start that was waited for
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
	for player := range loads {
		load := &loads[player]
		for wait := range waits(from, pl, player) {
			load.Idle, load.LongestWait = load.Idle+wait, max(load.LongestWait, wait)
		}
		load.Busy = pl.Time - from.Time - load.Idle
	}
	return loads
}

// waits yields the length of each stretch in which a player has nothing to do. A step
// that takes no time does not end one.
func waits(from *rules.State, pl rules.Play, player int) iter.Seq[int] {
	return func(yield func(int) bool) {
		free := max(from.Time, from.Players[player].Until)
		for _, st := range pl.Steps {
			if st.Players&rules.Only(player) == 0 || st.Duration(from.World) == 0 {
				continue
			}
			if st.At > free && !yield(st.At-free) {
				return
			}
			free = st.At + st.Duration(from.World)
		}
		if pl.Time > free {
			yield(pl.Time - free)
		}
	}
}
