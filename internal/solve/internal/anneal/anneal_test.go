package anneal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wayout/internal/base/bitset"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/eventgraph"
	"example.com/wayout/internal/solve/internal/task"
	"example.com/wayout/internal/solve/internal/winnable"
	"example.com/wayout/internal/solve/plain"
	"example.com/wayout/level"
)

// firstWin returns the graph of a level and a win on it, which is nil if there is none.
func firstWin(t *testing.T, l *level.Level) (*eventgraph.Graph, []eventgraph.Stop) {
	t.Helper()
	w, err := world.Resolve(l)
	if err != nil {
		t.Fatal(err)
	}
	from, b := rules.Begin(w), budget.Unlimited()
	if from.Outcome != rules.Playing || len(w.Start) > 1 || !eventgraph.Supports(task.Compile(from)) {
		return nil, nil
	}
	g, err := eventgraph.New(b, b.Open(), task.Compile(from), eventgraph.Options{ForDominance: true})
	if err != nil {
		t.Fatal(err)
	}
	win, _ := winnable.New(g).Win(b)
	return g, win
}

func TestRoutesWinAndAreNearlyAlwaysFastest(t *testing.T) {
	tried, fastest := 0, 0
	for seed := range testlevel.Seeds(240) {
		l := testlevel.Game(seed, 10+int(seed%14))
		if seed%2 == 0 {
			l = testlevel.Random(seed, testlevel.Timeless, 12)
		}
		g, win := firstWin(t, l)
		if win == nil {
			continue
		}
		a := New(g, win)
		for range 100 {
			a.Slice()
		}
		for i, stops := range [][]eventgraph.Stop{a.Best(), Trim(g, win)} {
			play, end := a.Play(stops), g.Task.From.Clone()
			if end.Replay(play); end.Outcome != rules.Won || i == 0 && play.Time != a.Cost() {
				t.Fatalf("seed %d: the route %+v ends with %v, and should cost %d", seed, play, end.Outcome, a.Cost())
			}
		}
		if tried++; a.Cost() == plain.Solve(budget.Unlimited(), g.Task.From).Bound {
			fastest++
		}
	}
	if tried < 100 || fastest < tried*95/100 {
		t.Errorf("%d of %d routes are fastest", fastest, tried)
	}
}

func TestRememberedDistancesAreExact(t *testing.T) {
	random, reached := rand.New(rand.NewPCG(3, 4)), 0
	for seed := range testlevel.Seeds(4) {
		g, _ := firstWin(t, testlevel.Game(seed, 200))
		d, store := newDistances(g), slices.Clone(g.Task.Start)
		known := make(bitset.Set, d.words)
		for range 3000 {
			variable := random.IntN(len(g.Task.Vars))
			v := &g.Task.Vars[variable]
			v.Set(store, min(v.Most, random.IntN(3*v.Most+1)))
			d.facts.update(known, store, variable)
			from, to := random.IntN(4)*g.Places/4, random.IntN(4)*g.Places/5
			want := slices.Repeat([]int{far}, g.Places)
			want[from] = 0
			for changed := true; changed; { // Bellman and Ford
				changed = false
				for _, w := range g.Walks {
					if want[w.From]+w.Cost < want[w.To] && w.Needs.Holds(store, nil) {
						want[w.To], changed = want[w.From]+w.Cost, true
					}
				}
			}
			if got := d.between(from, to, known); got != want[to] {
				t.Fatalf("seed %d: from %d to %d is %d, not %d", seed, from, to, want[to], got)
			} else if got < far && from != to {
				reached++
			}
		}
	}
	if reached < 1000 {
		t.Errorf("only %d pairs had a way", reached)
	}
}
