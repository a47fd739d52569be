package landmarks_test

import (
	"os"
	"testing"

	"example.com/wayout/internal/analysis/statespace"
	"example.com/wayout/internal/base/budget"
	"example.com/wayout/internal/base/search"
	"example.com/wayout/internal/dev/testlevel"
	"example.com/wayout/internal/format"
	"example.com/wayout/internal/model/rules"
	"example.com/wayout/internal/model/world"
	"example.com/wayout/internal/solve/internal/heuristic/landmarks"
)

// mostStates keeps the listing of one level quick.
const mostStates = 3000

// listStates returns every state of a space, each with its true time to a win;
// or nil if there are too many.
func listStates(t *testing.T, space search.Space) (states *search.Pool, rest []int) {
	type edge struct {
		from search.ID
		cost int
	}
	states = search.NewPool(budget.Unlimited().Open(), len(space.Start()))
	add := func(state []uint64) search.ID {
		id, added, err := states.Add(state)
		if err != nil {
			t.Fatal(err)
		}
		if added {
			rest = append(rest, search.Never)
		}
		return id
	}
	into := map[search.ID][]edge{}
	var improved []search.ID
	for id := add(space.Start()); int(id) < states.Len(); id++ {
		if states.Len() > mostStates {
			return nil, nil
		}
		var next search.Successors
		if space.Won(states.State(id)) {
			rest[id], improved = 0, append(improved, id)
		} else {
			space.Expand(states.State(id), &next)
		}
		for i := range next.Len() {
			state, cost := next.At(i)
			child := add(state)
			into[child] = append(into[child], edge{id, cost})
		}
	}
	for ; len(improved) > 0; improved = improved[1:] {
		for _, e := range into[improved[0]] {
			if via := rest[improved[0]] + e.cost; via < rest[e.from] {
				rest[e.from], improved = via, append(improved, e.from)
			}
		}
	}
	return states, rest
}

func TestNeverAboveTheTimeLeft(t *testing.T) {
	var exact, hopeless int
	for seed := range testlevel.Seeds(3000) {
		w, err := world.Resolve(testlevel.Random(seed, testlevel.Everything, 6))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		from, b := testlevel.Wander(seed, rules.Begin(w), int(seed%2*(seed%9))), budget.Unlimited()
		if from.Outcome != rules.Playing {
			continue
		}
		estimator, err := landmarks.New(b, b.Open(), from)
		if err != nil {
			t.Fatal(err)
		}
		space := statespace.New(from, estimator)
		states, rest := listStates(t, space)
		for id, want := range rest {
			switch got := space.Estimate(states.State(search.ID(id))); {
			case got > want:
				t.Fatalf("seed %d, state %d: the estimate is %d, but a win takes %d", seed, id, got, want)
			case got == search.Never:
				hopeless++
			case got == want && got > 2:
				exact++
			}
		}
	}
	if exact < 1000 || hopeless < 1000 {
		t.Errorf("the estimate says little: exact in %d states, hopeless in %d", exact, hopeless)
	}
}

func TestSparesMostOfTheSearch(t *testing.T) {
	for file, least := range map[string]int{"keys-16.json": 145, "heist-8.json": 57, "puzzles-12.json": 30} {
		data, err := os.ReadFile("../../../../../bench/levels/" + file)
		if err != nil {
			t.Fatal(err)
		}
		l, _, err := format.Read(budget.Unlimited(), file, data, format.Options{})
		if err != nil {
			t.Fatal(err)
		}
		w, err := world.Resolve(l)
		if err != nil {
			t.Fatal(err)
		}
		from, guided, blind := rules.Begin(w), budget.Unlimited(), budget.Unlimited()
		estimator, err := landmarks.New(guided, guided.Open(), from)
		if err != nil {
			t.Fatal(err)
		}
		if r := search.AStar(guided, statespace.New(from, estimator), search.Options{}); r.Cost != least {
			t.Fatalf("%s: the least time is %d, not %d", file, least, r.Cost)
		}
		search.AStar(blind, statespace.New(from, nil), search.Options{Work: 10 * int(guided.Expanded()), OldestFirst: true})
		if blind.Expanded() < 2*guided.Expanded() {
			t.Errorf("%s: %d states with the estimate, and %d without", file, guided.Expanded(), blind.Expanded())
		}
	}
}
