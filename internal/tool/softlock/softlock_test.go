package softlock

import (
	"reflect"
	"slices"
	"testing"

	"example.com/wayout/internal/analysis/monotone"
	"example.com/wayout/internal/analysis/reach"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/level"
)

// oracleWork is where the explicit search gives up on a random level, which is then skipped.
const oracleWork = 300_000

var everyTrap = Question{Traps: 1000}

func resolve(t testing.TB, l *level.Level) *world.World {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// families are the kinds of random level. The narrow ones make a shortcut apply often.
var families = []struct {
	name     string
	features testlevel.Features
	rooms    int
}{
	{"monotone", testlevel.Durations, 9},
	{"monotone teams", testlevel.Teams | testlevel.Turns, 5},
	{"monotone with spending", testlevel.Spending | testlevel.Turns, 6},
	{"drops", testlevel.OneWay | testlevel.Spending, 7},
	{"drops in turns", testlevel.OneWay | testlevel.Turns, 5},
	{"zones", testlevel.Timeless | testlevel.Guards, 12},
	{"zones in turns", testlevel.Timeless | testlevel.Guards | testlevel.Turns, 6},
	{"serial teams", testlevel.Teams | testlevel.OneWay | testlevel.Spending | testlevel.Plates | testlevel.Caps | testlevel.Durations, 4},
	{"clocks", testlevel.Everything &^ (testlevel.Teams | testlevel.Turns), 6},
	{"everything", testlevel.Everything, 4},
}

// eachLevel runs a test on the random levels that the explicit search can finish.
func eachLevel(t *testing.T, seeds uint64, test func(t *testing.T, w *world.World, want Facts)) {
	for _, family := range families {
		t.Run(family.name, func(t *testing.T) {
			for seed := range testlevel.Seeds(seeds) {
				w := resolve(t, testlevel.Random(seed, family.features, family.rooms))
				if want := searchExplicitly(newWorkCounter(budget.Unlimited(), oracleWork), rules.Begin(w), everyTrap); want.Limit == nil {
					if test(t, w, want); t.Failed() {
						t.Fatalf("seed %d", seed)
					}
				}
			}
		})
	}
}

func TestLevelAgreesWithExplicitSearch(t *testing.T) {
	softlocks := 0
	eachLevel(t, 300, func(t *testing.T, w *world.World, want Facts) {
		compare(t, w, Level(budget.Unlimited(), w, everyTrap), want)
		checkTraps(t, w, want)
		if want.Softlock == Yes {
			softlocks++
		}
		if from := rules.Begin(w); from.Outcome == rules.Playing {
			might := reach.From(from, reach.Options{})
			most := contentOf(might)
			if want.Used.add(most); !want.Used.equal(most) || want.Winnable == Yes && !might.MightWin() {
				t.Errorf("a flood reaches only %v", most)
			}
		}
	})
	if softlocks < 100 {
		t.Errorf("only %d of the levels have a softlock", softlocks)
	}
}

func compare(t *testing.T, w *world.World, got, want Facts) {
	t.Helper()
	if got.Limit != nil || got.Winnable != want.Winnable || got.Softlock != want.Softlock || got.Used == nil || !got.Used.equal(want.Used) {
		t.Fatalf("%s:\n got %+v %v\nwant %+v %v", w.Level.Name, got, got.Used, want, want.Used)
	}
	for _, c := range got.Fatal {
		if !slices.Contains(want.Fatal, c) {
			t.Errorf("%v is not fatal", c)
		}
	}
	// A step that is the same as waiting may be left out.
	traits := monotone.Of(w)
	for _, c := range want.Fatal {
		waits := c.Kind == world.Take && !traits.AnyMatters(w.Rooms[c.Index].Items) || c.Kind == world.Act && traits.IsNoOp(w, c.Index)
		if got.AllFatal && !waits && !slices.Contains(got.Fatal, c) {
			t.Errorf("%v is fatal too", c)
		}
	}
	checkTraps(t, w, got)
}

// checkTraps replays each trap: the game can be won before its last step, and not after.
func checkTraps(t *testing.T, w *world.World, facts Facts) {
	t.Helper()
	if told := slices.CompactFunc(slices.Clone(facts.Traps), func(a, b Trap) bool { return a.Culprit == b.Culprit }); len(told) != len(facts.Fatal) {
		t.Errorf("%d traps for %d fatal steps", len(facts.Traps), len(facts.Fatal))
	}
	for _, trap := range facts.Traps {
		before, after, legal := trap.Replay(w)
		if !legal || !trap.Late && !wins(before) || wins(after) || !survives(after) {
			t.Errorf("%+v is no trap", trap)
		}
	}
}

func wins(from *rules.State) bool {
	return winsExplicitly(newWorkCounter(budget.Unlimited(), 0), from) == Yes
}

func survives(from *rules.State) bool {
	counter := newWorkCounter(budget.Unlimited(), 0)
	l := newExplicitSearch(counter, counter.budget.Open(), from)
	_, err := l.explore(false)
	return err == nil && l.classify() == nil && l.node(0).marks == surviving
}

func TestCanWinAgreesWithExplicitSearchInMidPlay(t *testing.T) {
	eachLevel(t, 40, func(t *testing.T, w *world.World, _ Facts) {
		s := rules.Begin(w)
		for i := 0; i < 12 && s.Outcome == rules.Playing; i++ {
			if got, _ := CanWin(budget.Unlimited(), s, 1<<24); got != answer(wins(s)) {
				t.Fatalf("%s: after %d choices CanWin = %v", w.Level.Name, i, got)
			}
			choices := s.Choices(nil)
			if pick := (i*i + len(w.Doors)) % (len(choices) + 1); pick < len(choices) {
				s.Start(choices[pick])
			} else {
				s.Tick()
			}
		}
	})
}

func TestRandomWalksProveOnlyWhatIsSo(t *testing.T) {
	found := 0
	eachLevel(t, 40, func(t *testing.T, w *world.World, want Facts) {
		from, traits := rules.Begin(w), monotone.Of(w)
		if from.Outcome != rules.Playing || traits.Features.Has(world.Guards) {
			return
		}
		vars := newVariables(from, traits, reach.From(from, reach.Options{}))
		got := walkRandomly(newWorkCounter(budget.Unlimited(), 0), vars, Facts{}, everyTrap)
		if got.Winnable != want.Winnable || got.Softlock != Unknown && got.Softlock != want.Softlock || got.Used != nil && !got.Used.equal(want.Used) {
			t.Errorf("got %+v %v\nwant %+v %v", got, got.Used, want, want.Used)
		}
		checkTraps(t, w, got)
		found += len(got.Traps)
	})
	if found < 10 {
		t.Errorf("only %d traps were found", found)
	}
}

// With a feature that no method lists, the answers and the work must be those of the
// explicit search, whether package monotone has refused the level or not.
func TestUnknownFeatureGetsOnlyTheExplicitSearch(t *testing.T) {
	eachLevel(t, 10, func(t *testing.T, w *world.World, want Facts) {
		from, unknown := rules.Begin(w), monotone.Of(w)
		unknown.Features |= 1 << 31
		whole, untilWon := newWorkCounter(budget.Unlimited(), 0), newWorkCounter(budget.Unlimited(), 0)
		searchExplicitly(whole, from, everyTrap)
		winsExplicitly(untilWon, from)
		for _, traits := range []*monotone.Traits{nil, unknown} {
			counter := newWorkCounter(budget.Unlimited(), 0)
			if got := analyze(counter, traits, from, everyTrap); !reflect.DeepEqual(got, want) || counter.done != whole.done {
				t.Errorf("got %+v after work %d\nwant %+v after work %d", got, counter.done, want, whole.done)
			}
			counter = newWorkCounter(budget.Unlimited(), 0)
			if got := canWin(counter, traits, from, 1<<24); got != want.Winnable || counter.done != untilWon.done {
				t.Errorf("canWin = %v after work %d, not %v after work %d", got, counter.done, want.Winnable, untilWon.done)
			}
		}
	})
}
