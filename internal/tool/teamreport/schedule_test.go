package teamreport

import (
	"slices"
	"testing"

	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/level"
)

func resolve(t testing.TB, l *level.Level) *world.World {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// eachWin visits the plain search's fastest win of random levels: some from
// mid-play, and half with nothing that makes sooner worse.
func eachWin(t *testing.T, seeds uint64, visit func(seed uint64, from *rules.State, win rules.Play)) {
	for seed := range testlevel.Seeds(seeds) {
		features := testlevel.Everything
		if seed%2 == 0 {
			features = testlevel.Teams | testlevel.Durations | testlevel.Spending | testlevel.OneWay | testlevel.Plates
		}
		from := rules.Begin(resolve(t, testlevel.Random(seed, features, 4)))
		if from = testlevel.Wander(seed, from, int(seed%3)); from.Outcome == rules.Playing {
			if answer := plain.Solve(budget.Unlimited(), from); answer.Play != nil {
				visit(seed, from, *answer.Play)
			}
		}
	}
}

// winsAt returns when the rules say that a play wins with all its steps, or -1.
func winsAt(from *rules.State, pl rules.Play) int {
	if s := from.Clone(); s.Replay(pl) == len(pl.Steps) && s.Outcome == rules.Won {
		return s.Time
	}
	return -1
}

func TestSlackIsTheLongestHarmlessDelay(t *testing.T) {
	slack := 0
	eachWin(t, 800, func(seed uint64, from *rules.State, win rules.Play) {
		for _, pl := range []rules.Play{win, Polish(budget.Unlimited(), from, win)} {
			s, err := Analyze(budget.Unlimited(), from, pl)
			if err != nil {
				t.Fatal(err)
			}
			for i, st := range s.Steps {
				slack += st.Slack
				for delay := range st.Slack + 2 {
					steps := slices.Clone(pl.Steps)
					steps[i].At += delay
					late, _ := newPlan(from, steps).carryOut(pl.Time + 20)
					if harmless := winsAt(from, late) == pl.Time; harmless != (delay <= st.Slack) {
						t.Fatalf("seed %d: step %d of %v has slack %d, but %d late gives %v", seed, i, pl, st.Slack, delay, late)
					}
				}
			}
			if !slices.IsSorted(s.Critical) || slices.ContainsFunc(s.Critical, func(i int) bool { return s.Steps[i].Slack > 0 }) {
				t.Fatalf("seed %d: critical path %v of %+v", seed, s.Critical, s.Steps)
			}
		}
	})
	if slack == 0 {
		t.Error("no step had slack")
	}
}

const kitchen = `
players: 2
goal: serve
actions:
  boil: {time: 6, gives: pasta}
  chop: {time: 1, gives: onion}
  fry: {time: 3, consumes: onion}
  serve: {time: 2, requires: [pasta, fry]}
`

func act(at, action, player int) rules.Timed {
	return rules.Timed{At: at, Step: rules.Step{Kind: world.Act, Index: action, Players: rules.Only(player)}}
}

func TestAnalyze(t *testing.T) {
	from := rules.Begin(testlevel.Parse(t, kitchen))
	pl := rules.Play{Steps: []rules.Timed{act(0, 0, 0), act(0, 1, 1), act(1, 2, 1), act(6, 3, 1)}, Time: 8}
	if open := openings(budget.Unlimited(), from, pl); !slices.Equal(open, []Opening{{0, 2}, {4, 1}}) {
		t.Errorf("open %v", open)
	}
	s, err := Analyze(budget.Unlimited(), from, pl)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []Step{{}, {Slack: 2}, {Slack: 2, Needs: []int{1}}, {Needs: []int{0, 2}}} {
		if got := s.Steps[i]; got.Slack != want.Slack || !slices.Equal(got.Needs, want.Needs) {
			t.Errorf("step %d has slack %d and needs %v, want %d and %v", i, got.Slack, got.Needs, want.Slack, want.Needs)
		}
	}
	if !slices.Equal(s.Critical, []int{0, 3}) || !slices.Equal(Loads(from, pl), []Load{{6, 2, 2}, {6, 2, 2}}) {
		t.Errorf("critical %v, loads %v", s.Critical, Loads(from, pl))
	}
}
