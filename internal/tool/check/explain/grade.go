package explain

import (
	"cmp"
	"slices"

	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/internal/tool/softlock"
)

// This file has the tests that an edited level must pass, whatever the finding was.

// A grade counts the flaws that an edited level is known to have left, such as fatal steps and
// dead rooms. Any grade but fails says that it can be won, no longer has the finding, and
// has lost no content.
type grade int

const (
	fails    grade = -1
	flawless grade = 0
)

// surveyWork is the most work for a look at all the plays of a level, where a fix can do without one.
const surveyWork = 300_000

// winsAndKeeps grades a level that has to be winnable, and to use what was used. Where a level is
// too large for all its plays to be seen, and so used may be nil, a flood stands in for them.
func (x *Explainer) winsAndKeeps(w *world.World, used *softlock.Content) grade {
	might := reach.From(rules.Begin(w), reach.Options{Budget: x.budget})
	x.spend(might.Work)
	if !might.MightWin() || !x.keeps(x.usedOrFlooded(used), w, contentOf(might)) || x.canWinIn(w) != softlock.Yes {
		return fails
	}
	if x.isGame() {
		return flawless
	}
	now := x.factsOf(w, softlock.Question{Work: surveyWork})
	if now.Used == nil {
		now.Used = contentOf(might)
	} else if used != nil && !x.keeps(used, w, now.Used) {
		return fails
	}
	content := slices.Concat(now.Used.Rooms, now.Used.Doors, now.Used.Actions)
	return grade(len(content) - countTrue(content) + len(now.Fatal))
}

// usedOrFlooded returns what the level's plays use, or if that is nil what a flood reaches.
func (x *Explainer) usedOrFlooded(used *softlock.Content) *softlock.Content {
	if used == nil && x.flooded == nil {
		x.flooded = contentOf(reach.From(rules.Begin(x.world), reach.Options{Budget: x.budget}))
	}
	return cmp.Or(used, x.flooded)
}

func contentOf(might *reach.Result) *softlock.Content {
	return &softlock.Content{Rooms: might.Rooms, Doors: might.Doors, Actions: might.Actions}
}

// keeps reports whether all the content that was used still is in an edited level.
// A warp is used if it is taken from any room.
func (x *Explainer) keeps(was *softlock.Content, edited *world.World, now *softlock.Content) bool {
	written := func(w *world.World, doors []bool) []bool {
		used := make([]bool, len(doors))
		for door, is := range doors {
			used[w.Written(door)] = used[w.Written(door)] || is
		}
		return used
	}
	within := func(was, now []bool) bool {
		for i, used := range was {
			if used && !now[i] {
				return false
			}
		}
		return true
	}
	return within(was.Rooms, now.Rooms) && within(was.Actions, now.Actions) &&
		within(written(x.world, was.Doors), written(edited, now.Doors))
}

// isInTime reports whether a level is found to have a win within its time limit, if it has one.
func (x *Explainer) isInTime(w *world.World) bool {
	return w.TimeLimit == world.None || x.winTime(w) <= w.TimeLimit
}

// stateWork is the work that one state of the solver is reckoned at.
const stateWork = 16

// winTime returns the time of a win that is within the level's limit, or else of the
// fastest that it finds. It is Unlimited if it finds none. Plays that have won
// another edited level are tried first, since most edits leave them as they are.
func (x *Explainer) winTime(w *world.World) int {
	best := world.Unlimited
	for _, play := range x.winning {
		if end := rules.Begin(w); fits(play, w) {
			if end.Replay(play); end.Outcome == rules.Won {
				best = min(best, end.Time)
			}
		}
	}
	for _, aim := range []verdict.Aim{verdict.AnyWin, verdict.Quick} {
		if best <= w.TimeLimit || x.budget.Err() != nil {
			break
		}
		b := x.budget.Capped(int64(max(x.left, leastFindingWork)/stateWork), 0)
		answer, err := solve.From(b, rules.Begin(w), solve.Options{Aim: aim})
		if x.spend(int(b.Expanded()) * stateWork); err == nil && answer.Play != nil && answer.Play.Time < best {
			x.winning, best = append(x.winning, *answer.Play), answer.Play.Time
		}
	}
	return best
}

// fits reports whether a level has all the doors, actions and players that a play names.
func fits(play rules.Play, w *world.World) bool {
	return !slices.ContainsFunc(play.Steps, func(s rules.Timed) bool {
		return s.Kind == world.Move && s.Index >= len(w.Doors) || s.Kind == world.Act && s.Index >= len(w.Actions) || s.Players>>len(w.Start) != 0
	})
}
