package forecast

import (
	"context"
	"math"
	"reflect"
	"runtime"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
)

func play(t *testing.T, from *rules.State, o Options) *Team {
	t.Helper()
	teams, err := Play(budget.Unlimited(), o, from)
	if err != nil {
		t.Fatal(err)
	}
	return teams[0]
}

func playLevel(t *testing.T, yaml string, runs int, spread, teamSpread float64) *Team {
	t.Helper()
	w := testlevel.Parse(t, yaml)
	return play(t, rules.Begin(w), Options{Model: Assume(w, spread, teamSpread), Runs: runs, Seed: 1})
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g ± %g", what, got, want, tolerance)
	}
}

// below is the chance that a log-normal length is at most x.
func below(x, median, spread float64) float64 {
	return math.Erfc(-math.Log(x/median)/(math.Log(spread)/1.2815515655)/math.Sqrt2) / 2
}

func TestOnePuzzleIsLogNormal(t *testing.T) {
	for _, c := range []struct {
		action             string
		spread, teamSpread float64
		want               float64 // the spread of the whole
	}{
		{"range: [10, 40]", 5, 1, 2},
		{"time: 20", 3, 1, 3},
		{"time: 20", 1, 1.5, 1.5},
		{"time: 20", 2, 2, math.Pow(2, math.Sqrt2)}, // the variances of the logarithms add up
	} {
		team := playLevel(t, "goal: safe\nactions: {safe: {"+c.action+"}}", 20_000, c.spread, c.teamSpread)
		near(t, c.action+": p10", team.Percentile(0.1)*c.want/20, 1, 0.03)
		near(t, c.action+": the median", team.Percentile(0.5)/20, 1, 0.03)
		near(t, c.action+": p90", team.Percentile(0.9)/c.want/20, 1, 0.03)
		near(t, c.action+": the rate", team.OutBy(25), below(25, 20, c.want), 0.01)
	}
}

func TestTwoPuzzlesAtOnce(t *testing.T) {
	team := playLevel(t, "players: 2\ngoal: [a, b]\nactions: {a: {time: 20}, b: {time: 10}}", 20_000, 2, 1)
	near(t, "the rate", team.OutBy(22), below(22, 20, 2)*below(22, 10, 2), 0.01)
	culprits, bLast := team.Culprits(), below(1, 2, math.Pow(2, math.Sqrt2))
	if len(culprits) != 2 || culprits[0].Action != 0 {
		t.Fatalf("the culprits are %v", culprits)
	}
	near(t, "a's share of critical paths", culprits[0].Critical, 1-bLast, 0.01)
	near(t, "b's", culprits[1].Critical, bLast, 0.01)
	halved, err := team.IfHalved(budget.Unlimited(), []int{0, 1}, 22)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the rate with a halved", halved[0], below(22, 10, 2)*below(22, 10, 2), 0.02)
	near(t, "the rate with b halved", halved[1], below(22, 20, 2)*below(22, 5, 2), 0.02)
}

func TestTheTeamsFactorIsDrawnOnceAGame(t *testing.T) {
	team := playLevel(t, "goal: [a, b, c]\nactions: {a: {time: 10}, b: {time: 10}, c: {time: 10}}", 20_000, 1, 2)
	near(t, "p90", team.Percentile(0.9), 60, 1.5)
}

func TestChoicesAreEven(t *testing.T) {
	// The safe is as likely to be picked first, second or third.
	team := playLevel(t, "goal: safe\nactions: {safe: {time: 5}, a: {time: 5}, b: {time: 5}}", 10_000, 1, 1)
	near(t, "the share out at 5", team.OutBy(5), 1.0/3, 0.015)
	near(t, "the share out at 10", team.OutBy(10), 2.0/3, 0.015)

	team = playLevel(t, `
rooms: {hall: {items: key}, pantry: , cellar: , out: {exit: true}}
doors: [{from: hall, to: pantry, consumes: key}, {from: hall, to: cellar, consumes: key}, {from: hall, to: out, consumes: key}]`, 10_000, 2, 1)
	all, byGuards := team.StuckRate()
	near(t, "the share that waste the key", all, 2.0/3, 0.015)
	near(t, "the share that are caught", byGuards, 0, 0)
}

const hallAndExit = "rooms: {hall: , side: , out: {exit: true}}\n"

// TestHowATeamPlays has levels in which every game takes one time.
func TestHowATeamPlays(t *testing.T) {
	for _, c := range []struct {
		name, level string
		want        float64
	}{
		{"a take lasts a tick", "rooms: {a: {items: gem}}\ngoal: gem", 1},
		{"items that are picked up on arrival are walked to", "pickup: auto\nrooms: {a: , b: {items: gem}}\ndoors: [{from: a, to: b, time: 3}]\ngoal: gem", 3},
		{"the way is the shortest in time", hallAndExit + "doors: [{from: hall, to: out, time: 9}, {from: hall, to: side, time: 2}, {from: side, to: out, time: 2}]", 4},
		{"an open exit comes before any puzzle", hallAndExit + "doors: [{from: hall, to: out}]\nactions: {decoy: {time: 9}}", 1},
		{"but not before the goal", hallAndExit + "doors: [{from: hall, to: out}]\nactions: {job: {time: 9, room: hall}}\ngoal: job", 10},
		{"nor before a teammate is free", hallAndExit + "start: [hall, side]\ndoors: [{from: hall, to: out}, {from: side, to: out, requires: bolt}]\nactions: {bolt: {room: hall, time: 5}}", 6},
		{"the next free player joins", "players: 2\nactions: {a: {time: 4, players: 2}, b: {time: 4, players: 2}}\ngoal: [a, b]", 8},
		{"nobody waits for one who cannot come", "rooms: {hall: , side: }\nstart: [hall, side]\ndoors: [{from: side, to: hall, requires: bolt}]\n" +
			"actions: {lift: {room: hall, players: 2, time: 2}, bolt: {room: hall, time: 5}}\ngoal: lift", 8},
		{"posts are manned", "players: 2\nrooms: {a: , b: }\ndoors: [{from: a, to: b, time: 3}]\nactions: {x: {players: {a: 1, b: 1}, time: 2}}\ngoal: x", 5},
		{"in turns the times add up", "players: 2\nplay: turns\nactions: {a: {time: 4}, b: {time: 3}}\ngoal: [a, b]", 7},
		{"a switch that opens nothing is left alone", "actions: {bell: {repeat: true, toggles: ring}, safe: {time: 4}}\ngoal: safe", 4},
		{"one that opens something is used", "actions: {lamp: {repeat: true, toggles: light}, safe: {time: 4, requires: light}}\ngoal: safe", 5},
		{"so is a door that sets a flag", "rooms: {a: , b: }\ndoors: [{from: a, to: b, sets: f, time: 2}]\nactions: {x: {requires: f}}\ngoal: x", 3},
		{"a crank gets its turns", "items: {turn: {max: 3}}\nactions: {crank: {repeat: true, gives: turn, time: 2}}\ngoal: turn >= 3", 6},
		{"a timer keeps its own time", hallAndExit + "flags: {open: {lasts: 3}}\ndoors: [{from: hall, to: side, time: 2}, {from: side, to: out, requires: open}]\n" +
			"actions: {button: {room: hall, sets: open, repeat: true}}", 4},
		{"the clock is waited for", hallAndExit + "doors: [{from: hall, to: out, requires: time % 10 == 7}]", 8},
		{"a win may be by waiting", "goal: time > 30", 31},
		{"a guard is let pass", hallAndExit + "doors: [{from: hall, to: out}]\nnpcs: {dog: {patrol: [out, out, out, side], catches: true}}", 3},
		{"one who stands still is walked round", hallAndExit + "doors: [{from: hall, to: side}, {from: side, to: out}, {from: hall, to: out, time: 5}]\nnpcs: {dog: {room: side, catches: true}}", 5},
		{"a character is waited for", "rooms: {a: , b: }\nnpcs: {cook: {patrol: [b, b, b, a]}}\nactions: {ask: {npc: cook}}\ngoal: ask", 4},
		{"a plate is held", "players: 2\nrooms: {a: , plate: , b: {items: gem}}\ndoors: [{from: a, to: plate, time: 2}, {from: a, to: b, requires: at(plate)}]\ngoal: gem", 4},
		{"and so are two", "players: 3\nrooms: {a: , l: , r: }\ndoors: [{from: a, to: l}, {from: a, to: r}]\nactions: {x: {room: a, requires: at(l) and at(r)}}\ngoal: x", 2},
		{"players hold a door for each other", hallAndExit + "players: 2\ndoors: [{from: hall, to: side}, {from: hall, to: out, requires: at(side) or at(out)}]", 4},
	} {
		t.Run(c.name, func(t *testing.T) {
			team := playLevel(t, c.level, 50, 1, 1)
			if team.Wins() != 50 {
				t.Fatalf("%d of 50 games are won", team.Wins())
			}
			near(t, "the fastest", team.Percentile(0), c.want, 0)
			near(t, "the slowest", team.Percentile(1), c.want, 0)
		})
	}
}

func TestGamesThatAreNeverWon(t *testing.T) {
	for level, lost := range map[string]float64{
		"actions: {lift: {players: 2}}\ngoal: lift":                                                                                              0,
		"actions: {lamp: {repeat: true, toggles: light, time: 0}, x: {requires: false}}\ngoal: x":                                                0,
		hallAndExit + "doors: [{from: hall, to: out}]\nnpcs: {dog: {patrol: [out, out], catches: true}}":                                         0,
		hallAndExit + "doors: [{from: hall, to: out, requires: x}]\nactions: {x: {time: 9}}\nnpcs: {dog: {patrol: [side, hall], catches: true}}": 1,
	} {
		if all, byGuards := playLevel(t, level, 5, 1, 1).StuckRate(); all != 1 || byGuards != lost {
			t.Errorf("%s\nhas the stuck rate %g, of which %g by guards", level, all, byGuards)
		}
	}
}

func TestIdleTimeAndPace(t *testing.T) {
	team := playLevel(t, "players: 2\ngoal: b\nactions: {b: {time: 6, requires: a}, a: {time: 4}, never: {requires: false}}", 20, 1, 1)
	near(t, "the idle share", team.Idle(), 0.5, 1e-6)
	pace, err := team.Pace(budget.Unlimited(), 60)
	if want := []Milestone{{world.Part{Kind: world.ActionPart, Index: 1}, 0, 24, 1}, {world.Part{Kind: world.ActionPart}, 24, 60, 1}}; err != nil || !reflect.DeepEqual(pace, want) {
		t.Errorf("the pace is %v, %v; want %v", pace, err, want)
	}
}

func TestTimeSpentOnAPuzzleCounts(t *testing.T) {
	w := testlevel.Parse(t, "goal: safe\nactions: {safe: {time: 20}}")
	from := rules.Begin(w)
	from.Time, from.Players[0] = 50, rules.Player{Doing: world.Act, Until: 51}
	for _, spent := range []float64{0, 16, 45} {
		team := play(t, from, Options{Model: Assume(w, 2, 1), Runs: 20_000, Spent: map[int]int{0: int(spent)}})
		gone := below(spent, 20, 2)
		near(t, "the chance of ending within 10", team.OutBy(60), (below(spent+10, 20, 2)-gone)/(1-gone), 0.012)
	}
	if team := play(t, from, Options{Model: Assume(w, 1.01, 1), Runs: 100, Spent: map[int]int{0: 45}}); team.OutBy(51) != 1 {
		t.Errorf("a puzzle that is far overdue ends within a tick in only %g of games", team.OutBy(51))
	}
}

func TestAnyNumberOfCoresGivesTheSameFigures(t *testing.T) {
	w, err := world.Resolve(testlevel.FullSize(1)[0].Level(1))
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	figures := func(cores int, seed uint64) []any {
		runtime.GOMAXPROCS(cores)
		team := play(t, rules.Begin(w), Options{Model: Assume(w, 2, 1.25), Runs: 500, Seed: seed})
		return []any{team.ends, team.Idle(), team.Culprits()}
	}
	if one := figures(1, 1); !reflect.DeepEqual(one, figures(5, 1)) || reflect.DeepEqual(one, figures(1, 2)) {
		t.Error("the figures should depend on the seed, and not on the cores")
	}
}

func TestALimitLeavesGamesUnplayed(t *testing.T) {
	w := testlevel.Parse(t, "goal: safe\nactions: {safe: }")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if teams, err := Play(budget.New(ctx, 0), Options{Model: Assume(w, 2, 1), Runs: 100}, rules.Begin(w)); err == nil || teams[0].Games() != 0 {
		t.Errorf("got %d games and the error %v", teams[0].Games(), err)
	}
}

func TestTheMarginIsWilsons(t *testing.T) {
	team := &Team{tally: tally{games: 100}}
	near(t, "the margin of a half", team.Margin(0.5), 0.0962, 1e-4)
	near(t, "the margin of none", team.Margin(0), 0.0370, 1e-4)
}
