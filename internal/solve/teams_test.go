package solve

import (
	"testing"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/verdict"
	"example.com/wayout/level"
)

func beginning(t *testing.T, l *level.Level) *rules.State {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatalf("%s: %v", l.Name, err)
	}
	return rules.Begin(w)
}

// meetEachAim holds the answer for each aim, and all that is told on the way, against the least time.
func meetEachAim(t *testing.T, from *rules.State, least int) {
	t.Helper()
	name := from.World.Level.Name
	for _, aim := range []verdict.Aim{verdict.Fastest, verdict.Quick, verdict.AnyWin} {
		lastTime, lastBound := search.Never, 0
		got, err := From(budget.Unlimited(), from, Options{Aim: aim, Watch: func(time, bound int) {
			if time > lastTime || time < least || bound < lastBound || bound > least {
				t.Errorf("%s at %d: told %d and %d after %d and %d, but the least time is %d", name, from.Time, time, bound, lastTime, lastBound, least)
			}
			lastTime, lastBound = time, bound
		}})
		if err != nil || got.Limit != nil || got.Bound > least || (got.Play == nil) != (least == search.Never) || (aim == verdict.Fastest || got.Play == nil) && got.Bound != least {
			t.Fatalf("%s at %d, aim %d: got %+v, %+v and %v, want %d", name, from.Time, aim, got, got.Play, err, least)
		}
		if aim == verdict.Fastest && got.Play != nil && got.Play.Time != least {
			t.Fatalf("%s at %d: the route takes %d, want %d", name, from.Time, got.Play.Time, least)
		}
	}
}

func TestTeamsAgreeWithThePlainSearch(t *testing.T) {
	for name, build := range map[string]func(seed uint64) *level.Level{
		"obstacles in parallel": func(seed uint64) *level.Level { return testlevel.RandomTeam(seed, false) },
		"obstacles in turns":    func(seed uint64) *level.Level { return testlevel.RandomTeam(seed, true) },
		"small venues": func(seed uint64) *level.Level {
			team := testlevel.FullSize(seed)[seed%9]
			team.Players, team.Size, team.Longest = 2, 3+int(seed%2), 3+int(seed%5)
			return team.Level(seed)
		},
		"everything": func(seed uint64) *level.Level { return testlevel.Random(seed, testlevel.Everything, 5) },
	} {
		t.Run(name, func(t *testing.T) {
			won := 0
			for seed := range testlevel.Seeds(40) {
				begin := beginning(t, build(seed))
				for _, from := range []*rules.State{begin, testlevel.Wander(seed, begin, 1+int(seed%12))} {
					plain := search.AStar(budget.Unlimited(), statespace.New(from, nil), search.Options{Work: 20_000})
					if len(from.Players) > 1 && from.Outcome == rules.Playing && (plain.Path != nil || plain.Bound == search.Never) {
						meetEachAim(t, from, min(from.Time+plain.Bound, search.Never))
						won += min(1, len(plain.Path))
					}
				}
			}
			if won < 10 {
				t.Errorf("only %d wins were compared", won)
			}
		})
	}
}

func TestTeamGetsAGoodRouteWhileAButtonIsPressed(t *testing.T) {
	team := testlevel.Team{Layout: testlevel.EscapeRoom, Obstacle: testlevel.Switch, Players: 4, Size: 20, Longest: 400, Scale: 1}
	from := beginning(t, team.Level(1))
	from.Start(rules.Step{Kind: world.Act, Index: team.Size, Players: rules.Only(0)})
	got, err := From(budget.Unlimited(), from, Options{Aim: verdict.Quick})
	if err != nil || got.Play == nil || 10*got.Play.Time > 11*got.Bound {
		t.Errorf("got %+v, %+v and %v", got, got.Play, err)
	}
}

// The work is a count of states, so this holds on any machine.
func TestLargeTeamsGetAGoodRouteInAnyUnit(t *testing.T) {
	for seed := range testlevel.Seeds(1) {
		for _, team := range testlevel.FullSize(seed + 1) {
			for _, team.Scale = range []int{1, 60} {
				team.Uneven = team.Scale > 1 && seed%2 == 0
				from := beginning(t, team.Level(seed))
				got, err := From(budget.Unlimited().Capped(100_000, 0), from, Options{Aim: verdict.Quick})
				if err != nil || got.Play == nil || got.Limit != nil || 10*got.Play.Time > 11*got.Bound {
					t.Errorf("%+v, seed %d: got %+v, %+v and %v", team, seed, got, got.Play, err)
				}
			}
		}
	}
}
