// Package traps finds fatal steps in a level for one player that is too large to search
// whole. A step is fatal if the game can be won before it and not after it. Each one that is
// found is proved, but there may be others.
//
// It plays the level several times, one event after another, and never takes a fatal step
// itself. At each moment it asks package winnable about the steps within reach that cannot
// be undone: those that leave a strongly connected component of the open doors, and the
// events that may do harm. A drop is most dangerous to a player who has little, so each
// play rushes on to whatever has just come within reach, and asks about a step only the
// first time that it meets it.
package traps

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/anneal"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/winnable"
)

// longestQuestion is the most states that are spent on one step. If that does not decide
// it, the step is neither reported nor taken.
const longestQuestion = 100_000

// A Finder finds the fatal steps of one graph. It is not safe for concurrent use.
type Finder struct {
	*eventgraph.Graph
	*eventgraph.Adjacency
	oracle *winnable.Oracle
	random *rand.Rand
	found  map[culprit]*Trap
}

// A culprit is a door, a room's items or an action.
type culprit struct {
	kind  world.StepKind
	index int
}

// A Trap is a fatal step, and the shortest play so far that ends with it.
type Trap struct {
	rules.Step
	stops []eventgraph.Stop // up to the place where it starts
	op    *eventgraph.Op
	time  int // about how long the stops take
}

// New returns a finder for a graph of a whole task, which was made with nothing contracted
// and can be won.
func New(g *eventgraph.Graph) *Finder {
	return &Finder{Graph: g, Adjacency: g.Adjacency(), oracle: winnable.NewOracle(g), random: rand.New(rand.NewPCG(1, 2)), found: map[culprit]*Trap{}}
}

// Found returns the traps so far, those that come soonest first.
func (f *Finder) Found() []*Trap {
	return slices.SortedFunc(maps.Values(f.found), func(a, b *Trap) int {
		return cmp.Or(cmp.Compare(a.time, b.time), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Index, b.Index))
	})
}

// Play returns a play whose last step is that of a trap, and starts at the play's Time.
//
// The stops that are not needed are left out. But a shorter walk may pass something that is
// picked up on arrival, and with less the game may be lost sooner; so the shorter play is
// used only if the step is still the fatal one.
func (f *Finder) Play(b *budget.Budget, t *Trap) rules.Play {
	toStep := *f.Graph
	toStep.Ends, toStep.Landmarks = []eventgraph.Op{{From: t.stops[len(t.stops)-1].Place, Needs: t.op.Needs}}, t.op.Before
	if short := f.ending(f.Adjacency.Play(anneal.Trim(&toStep, t.stops)), t); f.endsFatally(b, short) {
		return short
	}
	return f.ending(f.playPastNothing(t.stops), t)
}

func (f *Finder) ending(lead rules.Play, t *Trap) rules.Play {
	lead.Steps = append(lead.Steps, rules.Timed{At: lead.Time, Step: t.Step})
	return lead
}

// playPastNothing spells out stops with the walks that a play of the finder takes, which
// pick up nothing on their way.
func (f *Finder) playPastNothing(stops []eventgraph.Stop) rules.Play {
	p := f.newPlay()
	spelt := rules.Play{Time: f.Task.From.Time}
	for _, s := range stops {
		p.explore(func(*eventgraph.Op) bool { return true })
		for _, walk := range p.WalksTo(p.frontier, s.Place) {
			f.AppendSteps(&spelt, walk, 0)
		}
		if s.Event != nil {
			f.AppendSteps(&spelt, s.Event, 0)
			p.make(s)
		}
	}
	return spelt
}

// endsFatally replays a play by the rules, and reports whether its last step is proved fatal.
func (f *Finder) endsFatally(b *budget.Budget, play rules.Play) bool {
	s, last := f.Task.From.Clone(), len(play.Steps)-1
	canWin := func() (won, proved bool) {
		won, err := f.oracle.CanWin(b.Capped(longestQuestion, 0), f.Task.StoreOf(s), f.PlaceOf(s.Players[0].Room))
		return won, err == nil && s.Outcome == rules.Playing
	}
	if s.Replay(rules.Play{Steps: play.Steps[:last], Time: play.Time}) != last {
		return false
	}
	if won, proved := canWin(); !won || !proved {
		return false
	}
	if s.Replay(rules.Play{Steps: play.Steps[last:], Time: play.Time + play.Steps[last].Duration(s.World)}) != 1 {
		return false
	}
	won, proved := canWin()
	return !won && proved
}
