package schedule

import (
	"context"
	"fmt"
	"testing"
	"time"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

// patience is how long a benchmark waits for one level.
const patience = 5 * time.Second

// measure solves some levels, and reports the states expanded and how many of
// the levels were still open when patience ran out.
func measure(b *testing.B, tune tuning, levels ...*level.Level) {
	var states, open int64
	for b.Loop() {
		for _, l := range levels {
			ctx, cancel := context.WithTimeout(b.Context(), patience)
			limits := budget.New(ctx, 1<<30)
			if tune.answer(limits, task.Compile(begin(b, l)), verdict.Fastest).Limit != nil {
				open++
			}
			states += limits.Expanded()
			cancel()
		}
	}
	b.ReportMetric(float64(states)/float64(b.N), "states/op")
	b.ReportMetric(float64(open)/float64(b.N), "open/op")
}

func several(count uint64, build func(seed uint64) *level.Level) (levels []*level.Level) {
	for seed := range count {
		levels = append(levels, build(seed))
	}
	return levels
}

func BenchmarkLadder(b *testing.B) {
	for _, name := range []string{"puzzles-12", "puzzles-16", "puzzles-24", "puzzles-32", "puzzles-48", "coop-9", "coop-12", "coop-18"} {
		b.Run(name, func(b *testing.B) { measure(b, defaultTuning(), ladder(b, name)) })
	}
}

// BenchmarkTechniques runs each technique on and off, on levels that it is for.
func BenchmarkTechniques(b *testing.B) {
	list := venue{puzzles: 24, rooms: 1, players: 4, shortest: 2, longest: 12}
	rooms := venue{puzzles: 20, rooms: 3, players: 4, shortest: 2, longest: 12, door: 1, extras: true}
	pair, crowd, trio, long := rooms, list, list, list
	pair.players, crowd.players, trio.players = 2, 8, 3
	crowd.puzzles, long.puzzles = 32, 40
	for _, c := range []struct {
		name   string
		off    techniques
		levels []*level.Level
	}{
		{"dominance", dominance, several(8, rooms.build)},
		{"left-shift", leftShiftRule, several(2, func(seed uint64) *level.Level { return deadlocked(list.build(seed)) })},
		{"player-dominance", playerDominance, several(8, func(seed uint64) *level.Level { return forTwo(crowd.build(seed)) })},
		{"work", workBound, several(4, list.build)},
		{"work-in-tails", workInTails, several(8, func(seed uint64) *level.Level { return inActs(long.build(seed)) })},
		{"whole-groups", wholeGroups, several(4, func(seed uint64) *level.Level { return forTwo(trio.build(seed)) })},
		{"branching", branching, several(4, func(seed uint64) *level.Level { return withChoices(list.build(seed)) })},
		{"rounding", rounding, several(4, func(seed uint64) *level.Level { return stretched(list.build(seed), 60) })},
		{"reversing", reversing, several(8, rooms.build)},
		{"travel", travelBound, several(8, pair.build)},
		{"feasibility", feasibility, several(4, func(seed uint64) *level.Level { return deadlocked(list.build(seed)) })},
	} {
		without := defaultTuning()
		without.off = c.off
		b.Run(c.name+"/on", func(b *testing.B) { measure(b, defaultTuning(), c.levels...) })
		b.Run(c.name+"/off", func(b *testing.B) { measure(b, without, c.levels...) })
	}
}

// forTwo makes most of a level's puzzles need two players.
func forTwo(l *level.Level) *level.Level {
	for i := range l.Actions {
		l.Actions[i].Players = 1 + min(i%3, 1)
	}
	return l
}

// inActs makes every tenth puzzle wait for the nine before it, and those for the
// tenth before them.
func inActs(l *level.Level) *level.Level {
	for i := range l.Actions {
		if i%10 < 9 {
			last := &l.Actions[i/10*10+9]
			last.Requires = append(last.Requires, puzzleID(i))
		}
		if i >= 10 {
			l.Actions[i].Requires = append(l.Actions[i].Requires, puzzleID(i/10*10-1))
		}
	}
	return l
}

// withChoices makes the goal need one of each of three more pairs of puzzles.
func withChoices(l *level.Level) *level.Level {
	for i := range 3 {
		long, hard := fmt.Sprint("long", i), fmt.Sprint("hard", i)
		l.Actions = append(l.Actions, level.Action{ID: long, Time: new(9 + i)}, level.Action{ID: hard, Time: new(5), Players: 2})
		l.Goal = append(l.Goal, long+" or "+hard)
	}
	return l
}

// deadlocked adds two steps that every win needs, each of which spends the coin
// that the other needs, and gives it back only after both.
func deadlocked(l *level.Level) *level.Level {
	coin := level.BagOf("coin")
	l.Inventory, l.Goal = coin, append(l.Goal, "refund")
	l.Actions = append(l.Actions,
		level.Action{ID: "left", Consumes: coin}, level.Action{ID: "right", Consumes: coin},
		level.Action{ID: "refund", Requires: level.Condition{"left", "right"}, Gives: coin})
	return l
}
